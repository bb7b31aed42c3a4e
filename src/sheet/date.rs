//! A number that its cell shows as a date, a time or a duration.

use std::fmt;

use calamine::{ExcelDateTime, ExcelDateTimeType};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Date {
    /// In days, as stored.
    pub number: f64,
    pub is_duration: bool,
    pub counts_from_1904: bool,
}

impl Date {
    pub fn has_day(self) -> bool {
        !self.is_duration && self.number >= 1.0
    }

    pub fn has_time(self) -> bool {
        !self.has_day() || self.number.fract() != 0.0
    }

    /// The number in a workbook that counts from 1900.
    pub fn number_from_1900(self) -> f64 {
        self.number + if self.counts_from_1904 && self.has_day() { 1462.0 } else { 0.0 }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut time = self.number.abs();
        if self.has_day() {
            let day = self.number_from_1900().floor().min(2_958_465.0);
            let (year, month, day, ..) =
                ExcelDateTime::new(day, ExcelDateTimeType::DateTime, false).to_ymd_hms_milli();
            write!(f, "{year}-{month:02}-{day:02}{}", if self.has_time() { " " } else { "" })?;
            time = time.fract();
        }
        if self.has_time() {
            let seconds = (time * 86_400.0).round() as u64;
            write!(f, "{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)?;
        }
        Ok(())
    }
}

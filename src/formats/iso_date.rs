//! Dates, times and durations in ISO 8601, as OpenDocument and strict workbooks hold them.

use crate::sheet::Date;

const SECONDS_A_DAY: f64 = 86_400.0;

/// Reads `2024-03-01`, `2024-03-01T09:30:00` or `PT09H30M00S`.
pub fn parse(text: &str) -> Option<Date> {
    let numbers = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
    let numbers = numbers.filter(|part| !part.is_empty()).map(|part| part.parse().ok());
    let numbers: Vec<f64> = numbers.collect::<Option<_>>()?;
    let (days, time) = match numbers[..] {
        [_, _, _] if text.starts_with("PT") => (0.0, &numbers[..]),
        [year, month, day, ref time @ ..] if year >= 1899.0 => (day_number(year, month, day), time),
        _ => return None,
    };
    let seconds: f64 = time.iter().zip([3600.0, 60.0, 1.0]).map(|(count, unit)| count * unit).sum();
    let number = days + seconds / SECONDS_A_DAY;
    let is_duration = text.starts_with('P') && number >= 1.0;
    (0.0..3e6).contains(&number).then_some(Date { number, is_duration, counts_from_1904: false })
}

/// Counted from 30 December 1899, as spreadsheets do.
fn day_number(year: f64, month: f64, day: f64) -> f64 {
    // In a year that starts with March, the leap day comes last.
    let (year, month) = if month < 3.0 { (year - 1.0, month + 9.0) } else { (year, month - 3.0) };
    let leap_days = (year / 4.0).floor() - (year / 100.0).floor() + (year / 400.0).floor();
    year * 365.0 + leap_days + ((153.0 * month + 2.0) / 5.0).floor() + day - 693_900.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_get_the_numbers_that_spreadsheets_give_them() {
        let number = |text| parse(text).map(|date| date.number);
        assert_eq!(number("1900-01-04"), Some(5.0));
        assert_eq!(number("2024-02-29T18:00:00"), Some(45_351.75));
        assert_eq!(number("PT36H00M00S"), Some(1.5));
        assert_eq!([number("1815-06-18"), number("soon")], [None; 2]);
    }
}

//! A small table, as CSV or at the top of a sheet.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use crate::formats::drawing::clip;
use crate::render::{Datum, Fields, encode};

const WIDEST: usize = 90;
pub const NAVY: u32 = 0x1f3864;

pub struct Table<'a> {
    pub headers: Vec<&'static str>,
    pub rows: Vec<Vec<Datum<'a>>>,
}

impl Table<'_> {
    pub fn into_csv(self) -> Vec<u8> {
        let mut bytes = Vec::new();
        encode::push_csv_header(self.headers.clone(), &mut bytes);
        let fields = |row: Vec<_>| Fields(self.headers.iter().copied().zip(row).collect());
        encode::push_csv_rows(self.rows.into_iter().map(fields), &mut bytes);
        bytes
    }

    /// Draws it from A1, with a header that stays in view and on every page.
    pub fn draw(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let heading = Format::new().set_bold().set_font_color(0xffffff).set_background_color(NAVY);
        for (header, column) in self.headers.iter().zip(0_u16..) {
            let data = || self.rows.iter().map(|row| &row[usize::from(column)]);
            let holds_numbers = data().any(|datum| number(datum).is_some());
            let side = if holds_numbers { FormatAlign::Center } else { FormatAlign::Left };
            let format = heading.clone().set_align(side).set_align(FormatAlign::VerticalCenter);
            sheet.write_string_with_format(0, column, *header, &format)?;
            let widest = data().map(|datum| datum.to_string().width()).max().unwrap_or(0);
            let width = (widest * 11 / 10).max(header.width() + 2).min(WIDEST) + 3;
            sheet.set_column_width(column, width as f64)?;
            for (datum, row) in data().zip(1..) {
                match number(datum) {
                    Some((number, code)) => {
                        let format = ruled().set_align(side).set_num_format(code);
                        sheet.write_number_with_format(row, column, number, &format)
                    }
                    None => sheet.write_string_with_format(
                        row,
                        column,
                        clip(&datum.to_string()),
                        &ruled(),
                    ),
                }?;
            }
        }
        sheet
            .set_row_height(0, 22)?
            .set_freeze_panes(1, 0)?
            .set_repeat_rows(0, 0)?
            .autofilter(0, 0, self.rows.len() as u32, self.headers.len() as u16 - 1)?
            .set_screen_gridlines(false)
            .set_landscape()
            .set_print_fit_to_pages(1, 0);
        Ok(())
    }
}

pub fn ruled() -> Format {
    Format::new().set_border_bottom(FormatBorder::Thin).set_border_bottom_color(0xe3e3e3)
}

/// With the code that shows it.
fn number(datum: &Datum<'_>) -> Option<(f64, String)> {
    match *datum {
        Datum::Count(count) => Some((count as f64, "#,##0".into())),
        Datum::Decimal(_, decimals) => {
            Some((datum.to_string().parse().ok()?, format!("0.{}", "0".repeat(decimals))))
        }
        _ => None,
    }
}

//! Writes one cell of a new workbook.

use std::collections::HashMap;

use rust_xlsxwriter::{Format, Worksheet};

use crate::formats::Fault;
use crate::formats::drawing::{clip, grid_format};
use crate::sheet::{Address, Content, Date, Look, Rgb, Value};

pub const CELL_PIXELS: u32 = 36;

/// A format by the edges of its region, if in a grid, by font colour, fill and boldness, and by its way of showing a date.
type FormatKey = (Option<[bool; 4]>, Option<Rgb>, Option<Rgb>, bool, Option<&'static str>);

#[derive(Default)]
pub struct CellWriter(HashMap<FormatKey, Format>);

impl CellWriter {
    /// Text becomes a number only where nothing is lost by it, and never a formula.
    pub fn write(
        &mut self,
        sheet: &mut Worksheet,
        at: Address,
        value: &Value<'_>,
        edges: Option<[bool; 4]>,
        look: &Look,
    ) -> Result<(), Fault> {
        let is_exact = |number: &f64| match value {
            Value::Text(text) => {
                text.len() <= 15 && number.to_string() == *text
                    || matches!(value.content(), Content::Digit(_))
            }
            _ => number.is_finite(),
        };
        let digit = value.content().digit().map(|digit| f64::from(digit.get()));
        let (number, date_format) = match value {
            // In a grid, a digit or a blank that is formatted as a date is what it stands for.
            Value::Date(date) if edges.is_some() && value.content().is_grid_like() => {
                (Some(date.number), None)
            }
            Value::Date(date) => (Some(date.number_from_1900()), Some(date_format(*date))),
            _ => (digit.or(value.number()), None),
        };
        let (row, column) = (at.row, at.column as u16);
        let format = self.format((edges, look.font, look.fill, look.bold, date_format));
        match (number.filter(is_exact), value) {
            (Some(number), _) => sheet.write_number_with_format(row, column, number, format)?,
            (None, Value::Text(text)) => {
                sheet.write_string_with_format(row, column, clip(text), format)?
            }
            (None, _) => sheet.write_blank(row, column, format)?,
        };
        Ok(())
    }

    fn format(&mut self, key @ (edges, font, fill, is_bold, date_format): FormatKey) -> &Format {
        self.0.entry(key).or_insert_with(|| {
            let mut format = edges.map_or_else(Format::new, grid_format);
            if let Some(font) = font {
                format = format.set_font_color(font.hex());
            }
            if let Some(fill) = fill {
                format = format.set_background_color(fill.hex());
            }
            if let Some(code) = date_format {
                // A grid's narrow column would show `###`.
                format = format.set_num_format(code).set_shrink();
            }
            if is_bold { format.set_bold() } else { format }
        })
    }
}

fn date_format(date: Date) -> &'static str {
    match (date.has_day(), date.has_time()) {
        _ if date.is_duration => "[h]:mm:ss",
        (true, true) => "yyyy-mm-dd hh:mm:ss",
        (true, false) => "yyyy-mm-dd",
        (false, _) => "hh:mm:ss",
    }
}

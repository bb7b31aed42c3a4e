//! Writes every table that our workbooks have.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use rust_xlsxwriter::{
    Format, FormatAlign, FormatBorder, FormatUnderline, Url, Worksheet, XlsxError,
};
use unicode_width::UnicodeWidthStr;

use super::{Datum, Fields, encode};
use crate::formats::drawing::{A4, clip};

const LINE_POINTS: f64 = 15.0;
pub const COUNT: &str = "#,##0";
pub const SECONDS: &str = "0.0000000";

pub struct Column {
    pub heading: String,
    /// In digits. It grows with its text as far as `widest`, and past that the text wraps.
    pub width: usize,
    pub widest: usize,
    pub is_centred: bool,
    /// In place of the one that suits each number.
    pub number_format: Option<&'static str>,
}

impl Column {
    pub fn new(heading: impl Into<String>, width: usize, is_centred: bool) -> Self {
        Self { heading: heading.into(), width, widest: width, is_centred, number_format: None }
    }

    /// As wide as its heading and its text need, within these bounds.
    pub fn fitted(heading: &str, widths: RangeInclusive<usize>, is_centred: bool) -> Self {
        let width = (heading.width() + 4).clamp(*widths.start(), *widths.end());
        Self { widest: *widths.end(), ..Self::new(heading, width, is_centred) }
    }
}

/// What a cell of text has besides.
#[derive(Clone, Copy)]
pub enum Accent<'a> {
    Link(&'a str),
    /// A fill and a font colour.
    Badge((u32, u32)),
}

/// Writes a table from the first column of a sheet, row by row, as streaming requires.
pub struct TableWriter {
    pub columns: Vec<Column>,
    top: u32,
    pub next_row: u32,
    text: Format,
    link: Format,
    /// By a number's code, and by a badge's colours.
    numbers: FxHashMap<&'static str, Format>,
    badges: FxHashMap<(u32, u32), Format>,
}

pub fn ruled() -> Format {
    let format = Format::new().set_align(FormatAlign::Top);
    format.set_border_bottom(FormatBorder::Thin).set_border_bottom_color(0xe3e3e3)
}

pub fn number_format(code: &str) -> Format {
    ruled().set_align(FormatAlign::Center).set_num_format(code)
}

pub fn badge_format((fill, font): (u32, u32)) -> Format {
    ruled()
        .set_align(FormatAlign::Center)
        .set_background_color(fill)
        .set_font_color(font)
        .set_bold()
}

impl TableWriter {
    pub fn new(columns: Vec<Column>, top: u32) -> Self {
        let link = ruled().set_font_color(0x0563c1).set_underline(FormatUnderline::Single);
        let (numbers, badges) = Default::default();
        Self {
            columns,
            top,
            next_row: top + 1,
            text: ruled().set_text_wrap(),
            link,
            numbers,
            badges,
        }
    }

    /// Writes the headings, and makes the next row the first.
    pub fn begin(&mut self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let format =
            Format::new().set_bold().set_font_color(0xffffff).set_background_color(0x1f3864);
        sheet.set_row_height(self.top, 22)?;
        for (Column { heading, is_centred, .. }, index) in self.columns.iter().zip(0..) {
            let side = if *is_centred { FormatAlign::Center } else { FormatAlign::Left };
            let format = format.clone().set_align(FormatAlign::VerticalCenter).set_align(side);
            sheet.write_string_with_format(self.top, index, clip(heading), &format)?;
        }
        self.next_row = self.top + 1;
        Ok(())
    }

    pub fn row<'a>(
        &mut self,
        sheet: &mut Worksheet,
        data: &[Datum<'_>],
        accent_of: impl Fn(usize) -> Option<Accent<'a>>,
    ) -> Result<(), XlsxError> {
        let (row, mut lines) = (self.next_row, 1);
        for ((datum, column), index) in data.iter().zip(&mut self.columns).zip(0_u16..) {
            if let Some((number, code)) = number(datum) {
                let code = column.number_format.unwrap_or(code);
                let format = self.numbers.entry(code).or_insert_with(|| number_format(code));
                sheet.write_number_with_format(row, index, number, format)?;
                continue;
            }
            let text = datum.to_string();
            let length = text.width();
            column.width = column.width.max(length + 3).min(column.widest);
            // A column fits somewhat more letters than digits, by which its width counts.
            lines = lines.max((length * 9 / 10).div_ceil(column.width));
            let format = match accent_of(index.into()).filter(|_| !text.is_empty()) {
                Some(Accent::Badge(colours)) => {
                    self.badges.entry(colours).or_insert_with(|| badge_format(colours))
                }
                // A path too long for a link still gets its row.
                Some(Accent::Link(url))
                    if sheet
                        .write_url_with_format(
                            row,
                            index,
                            Url::new(url).set_text(&text),
                            &self.link,
                        )
                        .is_ok() =>
                {
                    continue;
                }
                _ => &self.text,
            };
            sheet.write_string_with_format(row, index, clip(&text), format)?;
        }
        if lines > 1 {
            sheet.set_row_height(row, (lines as f64 * LINE_POINTS).min(400.0))?;
        }
        self.next_row += 1;
        Ok(())
    }

    pub fn set_widths(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let mut columns = self.columns.iter().zip(0..);
        columns.try_for_each(|(it, index)| sheet.set_column_width(index, it.width as f64).map(drop))
    }

    /// For a table that heads its sheet: gives it filters, and sets the sheet up.
    pub fn finish(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        sheet.autofilter(self.top, 0, self.next_row - 1, self.columns.len() as u16 - 1)?;
        self.set_up(sheet)
    }

    /// Keeps the headings in view and on every page.
    pub fn set_up(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        sheet
            .set_freeze_panes(self.top + 1, 0)?
            .set_repeat_rows(self.top, self.top)?
            .set_screen_gridlines(false)
            .set_landscape()
            .set_paper_size(A4)
            .set_print_fit_to_pages(1, 0);
        self.set_widths(sheet)
    }
}

/// With the code that shows it.
pub fn number(datum: &Datum<'_>) -> Option<(f64, &'static str)> {
    match *datum {
        Datum::Count(count) => Some((count as f64, COUNT)),
        Datum::Seconds(seconds) => Some((seconds, SECONDS)),
        Datum::Decimal(number, decimals) => {
            let scale = 10_f64.powi(decimals as i32);
            Some(((number * scale).round() / scale, &SECONDS[..SECONDS.len().min(2 + decimals)]))
        }
        _ => None,
    }
}

/// Excel takes CSV for the system's code page unless it has a byte-order mark, which plain ASCII is spared.
pub fn for_excel(csv: Vec<u8>) -> Vec<u8> {
    if csv.is_ascii() { csv } else { ["\u{feff}".as_bytes(), &csv].concat() }
}

/// A table that is small enough to be held whole.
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
        for_excel(bytes)
    }

    /// Draws it from A1.
    pub fn draw(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let column = |(index, header): (usize, &&str)| {
            let mut data = self.rows.iter().map(|row| &row[index]);
            let widest = data.clone().map(|datum| datum.to_string().width()).max().unwrap_or(0);
            let width = (widest * 11 / 10).max(header.width() + 2).min(90) + 3;
            Column::new(*header, width, data.any(|datum| number(datum).is_some()))
        };
        let mut writer = TableWriter::new(self.headers.iter().enumerate().map(column).collect(), 0);
        writer.begin(sheet)?;
        self.rows.iter().try_for_each(|row| writer.row(sheet, row, |_| None))?;
        writer.finish(sheet)
    }
}

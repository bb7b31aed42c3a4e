//! Builds the workbooks that users bring.

use rust_xlsxwriter::{Format, FormatBorder, Workbook, Worksheet};

use super::PUZZLE;

pub fn font(colour: u32) -> Format {
    Format::new().set_font_color(colour)
}

pub fn workbook(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet());
    workbook.save_to_buffer().unwrap()
}

/// Writes a grid with its corner at `(top, left)`, from 0, and each cell in the format for its position.
pub fn put(
    sheet: &mut Worksheet,
    (top, left): (u32, u16),
    grid: &str,
    format: impl Fn(usize) -> Format,
) {
    for (index, symbol) in grid.chars().enumerate() {
        let (row, column, format) =
            (top + index as u32 / 9, left + index as u16 % 9, format(index));
        match symbol.to_digit(10) {
            Some(digit) => sheet.write_number_with_format(row, column, digit, &format),
            None if symbol == '.' => sheet.write_blank(row, column, &format),
            None => sheet.write_string_with_format(row, column, symbol.to_string(), &format),
        }
        .unwrap();
    }
}

pub fn bare(_: usize) -> Format {
    Format::new()
}

/// The format with thin lines round the cell and thick ones round its box.
pub fn boxed(format: Format, index: usize) -> Format {
    let line = |is_edge| if is_edge { FormatBorder::Medium } else { FormatBorder::Thin };
    let (row, column) = (index / 9 % 3, index % 3);
    format
        .set_border_top(line(row == 0))
        .set_border_bottom(line(row == 2))
        .set_border_left(line(column == 0))
        .set_border_right(line(column == 2))
}

/// A framed grid at A1, in one format where `clues` has a digit and in another elsewhere.
pub fn two_tone(shown: &str, clues: &str, clue: &Format, other: &Format) -> Vec<u8> {
    let format = |index: usize| {
        boxed(if clues.as_bytes()[index] == b'.' { other } else { clue }.clone(), index)
    };
    workbook(|sheet| put(sheet, (0, 0), shown, format))
}

/// The standard puzzle as the macro keeps it: bold clues, and blue for the rest.
pub fn like_the_macro(shown: &str) -> Vec<u8> {
    two_tone(shown, PUZZLE, &Format::new().set_bold(), &font(0x0000ff))
}

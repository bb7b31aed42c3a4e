//! The `Sudoku marks` sheet, which tells the owner of a marked copy what its marks mean.

use std::ops::Range;

use super::layout::{CellStyle, WriteRow};
use crate::formats::{Fault, Limit};
use crate::sheet::{Address, NewValue, NoteLine, NoteLook, Paint};

pub const NAME: &str = "Sudoku marks";
/// The start of the sheet-scoped name that marks the sheet. A checksum of its text follows.
pub const MARKER: &str = "_SudokuMarks_";
pub const COLUMN_WIDTHS: [(Range<u32>, f64); 2] = [(0..1, 9.0), (1..2, 68.0)];

pub fn lay_out(lines: &[NoteLine], write_row: WriteRow<'_>) -> Result<(), Fault> {
    Limit::SheetRows.check(lines.len())?;
    (0..).zip(lines).try_for_each(|(row, line)| {
        let plain = CellStyle { bold: line.look == NoteLook::Heading, ..CellStyle::default() };
        let paint = if let NoteLook::Sample(paint) = line.look { paint } else { Paint::NONE };
        let cells = [
            (CellStyle { paint, ..plain }, &line.label),
            (CellStyle { is_prose: true, ..plain }, &line.text),
        ];
        let cells = (0..).zip(cells).map(|(column, (style, text))| {
            let value = match text.parse() {
                Ok(digit @ 1..=9) if text.len() == 1 => NewValue::Count(digit),
                _ if text.is_empty() => NewValue::Empty,
                _ => NewValue::Text(text),
            };
            (column, Some(style), value)
        });
        write_row(row, cells.collect())
    })
}

/// Of the text on a sheet, which tells whether anyone has changed it since.
#[derive(Default)]
pub struct Checksum(crc32fast::Hasher);

impl Checksum {
    pub fn of(lines: &[NoteLine]) -> Self {
        let mut checksum = Self::default();
        for (row, line) in (0..).zip(lines) {
            checksum.add(Address { row, column: 0 }, &line.label);
            checksum.add(Address { row, column: 1 }, &line.text);
        }
        checksum
    }

    /// Programs differ in the spaces and control characters that they keep, so only letters and digits count.
    pub fn add(&mut self, address: Address, text: &str) {
        let kept: String = text.chars().filter(|symbol| symbol.is_alphanumeric()).collect();
        if !text.trim().is_empty() {
            self.0.update(format!("{address} {kept}\n").as_bytes());
        }
    }

    pub fn marker(&self) -> String {
        format!("{MARKER}{:08x}", self.0.clone().finalize())
    }
}

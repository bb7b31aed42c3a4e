//! A stretch of a text file that can be read, solved and written back by itself.

use std::ops::{ControlFlow, Range};

use super::dialect::{Dialect, Form};
use super::encoding::Encoding;
use super::fields::lines;
use super::json::{JsonTable, Keys, Piece};
use super::records::{TextRows, is_comment};
use crate::formats::{Fault, Markup};
use crate::sheet::{LineRole, Medium, SheetCell, TextLine, Value};

/// An endless stream reuses the rows from here; only its line numbers matter.
pub(super) const FAR_ROW: u32 = u32::MAX / 2;

pub struct Segment {
    pub(super) text: String,
    pub(super) encoding: Encoding,
    pub(super) dialect: Dialect,
    pub(super) line: u64,
    pub(super) first_row: u32,
    pub(super) is_last: bool,
    /// Where the values stand, in JSON.
    pub(super) pieces: Vec<Piece>,
}

impl Segment {
    pub fn medium(&self) -> Medium {
        self.dialect.medium()
    }

    /// For the first segment, the kind of spreadsheet that the text is the source of.
    pub fn markup(&self) -> Option<Markup> {
        Markup::of(&self.text)
    }

    /// Whether a copy can gain fields beside its puzzles.
    pub fn takes_fields(&self) -> bool {
        self.dialect.form != Form::Markup
    }

    pub fn is_first(&self) -> bool {
        self.first_row == 0
    }

    pub fn is_last(&self) -> bool {
        self.is_last
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    /// No row of an earlier segment is this far down.
    pub fn first_row(&self) -> u32 {
        self.first_row
    }

    /// Moves JSON up to this row, and says by how much. Its rows cannot be counted as it is cut, so they start far down.
    pub fn move_up_to(&mut self, row: u32) -> u32 {
        let lift = if self.is_json() { self.first_row.saturating_sub(row) } else { 0 };
        self.first_row -= lift;
        lift
    }

    pub fn is_json(&self) -> bool {
        self.json().is_some()
    }

    pub(super) fn json(&self) -> Option<(JsonTable<'_>, &Keys)> {
        let Form::Json(keys) = &self.dialect.form else { return None };
        Some((JsonTable { text: &self.text, pieces: &self.pieces }, keys))
    }

    /// The byte-order mark, if any, and the records after it.
    pub(super) fn records(&self) -> (&str, TextRows<'_>) {
        let (mark, text) =
            self.text.split_at(if self.text.starts_with('\u{feff}') { 3 } else { 0 });
        (mark, TextRows::new(text, &self.dialect, self.line, self.first_row()))
    }

    /// Calls `visit` with each line that is a row of the sheet, until it breaks.
    #[inline]
    pub fn visit_lines<B>(
        &self,
        mut visit: impl FnMut(&TextLine<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if let Some((table, keys)) = self.json() {
            return table.visit_lines(keys, (self.first_row, self.line), visit);
        }
        let (_, mut records) = self.records();
        while let (onwards, Some(record)) = (records.rest, records.next()) {
            let Some(row) = record.row else { continue };
            let (text, puzzle) = (record.text, record.puzzle.as_ref());
            let cells = if puzzle.is_some() { Vec::new() } else { records.cells() };
            let is_comment = puzzle.is_none() && (is_comment(text) || !self.takes_fields());
            let role = if is_comment { LineRole::Comment } else { LineRole::Unknown };
            let (number, cells) = (record.line, &cells);
            visit(&TextLine { row, number, text, onwards, puzzle, cells, role })?;
        }
        ControlFlow::Continue(())
    }

    pub fn visit_rows(
        &self,
        mut visit: impl FnMut(u32, &[SheetCell<'_>]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let failure = self.visit_lines(|line| {
            let whole =
                [SheetCell { value: Value::Text(line.text.into()), ..SheetCell::default() }];
            let cells = if line.puzzle.is_some() { &whole } else { line.cells };
            visit(line.row, cells).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        failure.break_value().map_or(Ok(()), Err)
    }

    /// The rows of the sheet in which a grid of this segment can start.
    pub fn rows(&self) -> Range<u32> {
        let count = match self.json() {
            Some((table, _)) => table.len() + usize::from(self.is_first()),
            None => lines(&self.text).count(),
        };
        self.first_row..self.first_row + count as u32
    }
}

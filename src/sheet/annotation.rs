//! What is said of a puzzle on its own sheet: fields beside a list's row, or lines beside a grid.

use super::{GridRange, MAX_COLUMNS, WrittenBlank};

/// The value of a field that `rate` or `inspect` adds to a list, or of a cell that `reset` puts back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Annotation {
    Empty,
    Count(u64),
    Tenths(u8),
    Text(String),
}

/// Hands out a column for the notes of each grid, right of all else on the sheet. Grids that lie
/// side by side get columns side by side.
pub struct NoteColumns {
    first: u32,
    /// For each column so far, the last row that it has given out.
    bottoms: Vec<u32>,
}

impl NoteColumns {
    /// How many digits wide they should be.
    pub const WIDTH: u32 = 60;

    /// What starts a note in CSV, where no style can say that it is ours.
    pub const PREFIX: &str = "sudoku-sheets: ";

    /// A gap is left after the last column in use, so that no one takes a note for part of a grid.
    pub fn after(free_column: u32) -> Self {
        Self { first: free_column + 1, bottoms: Vec::new() }
    }

    /// Grids must come in reading order.
    pub fn next(&mut self, range: GridRange) -> Option<u32> {
        let free = self.bottoms.iter().position(|&bottom| bottom < range.top);
        let index = free.unwrap_or(self.bottoms.len());
        self.bottoms.resize(self.bottoms.len().max(index + 1), 0);
        self.bottoms[index] = range.bottom();
        Some(self.first + index as u32).filter(|&column| column < MAX_COLUMNS)
    }
}

impl From<WrittenBlank> for Annotation {
    fn from(blank: WrittenBlank) -> Self {
        if blank == WrittenBlank::ZERO { Self::Count(0) } else { Self::Text(blank.to_string()) }
    }
}

//! One grid as plain data, on its way in or out.

use serde::{Deserialize, Serialize};

use super::book::Credits;
use crate::grid::{Board, Puzzle, Shape};
use crate::jobs::ReadGrid;
use crate::sheet::{Address, Body, Found, Location, Notation, Place, Symbols};
use crate::words::Failure;

/// A grid as far as someone has come with it. Its lists go by cell, in reading order, with 0 for a
/// blank. All but the clues may be empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BoardState {
    /// Its size and rules.
    pub shape: Shape,
    /// The digits of the puzzle.
    pub clues: Vec<u8>,
    /// The answers. Where a clue was altered, its cell has here what stands there now.
    #[serde(default)]
    pub entries: Vec<u8>,
    /// The pencil marks, where bit 0 stands for the digit 1.
    #[serde(default)]
    pub marks: Vec<u32>,
    /// How each digit is written.
    #[serde(default)]
    pub symbols: Vec<String>,
    /// What its rows are called.
    #[serde(default)]
    pub rows: Vec<String>,
    /// What its columns are called. With letters, a cell is named as on a sheet.
    #[serde(default)]
    pub columns: Vec<String>,
    /// What a book says under it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub credits: Option<Credits>,
}

impl BoardState {
    /// A puzzle that no one has begun.
    pub fn new(clues: &impl Puzzle) -> Self {
        let clues = clues.board();
        let (entries, marks, symbols, rows, columns, credits) = Default::default();
        Self {
            shape: clues.shape().clone(),
            clues: clues.values().into(),
            entries,
            marks,
            symbols,
            rows,
            columns,
            credits,
        }
    }

    /// With every list filled.
    pub(super) fn of(grid: &ReadGrid) -> Self {
        let (names, shape) = (grid.names(), grid.shape());
        let mut marks = vec![0; shape.cell_count()];
        grid.marks().iter().for_each(|&(cell, digits)| marks[cell] = digits);
        Self {
            entries: grid.shown().without(grid.clues.filled() - grid.altered()).values().into(),
            marks,
            symbols: shape.digits().map(|digit| names.symbol(digit)).collect(),
            rows: (0..shape.height()).map(|row| names.row_label(row)).collect(),
            columns: (0..shape.width()).map(|column| names.column_label(column)).collect(),
            credits: Some(Credits::of(&grid.location)).filter(|it| *it != Credits::default()),
            ..Self::new(&grid.clues)
        }
    }

    pub(crate) fn found(&self) -> Result<Found, Failure> {
        let board =
            |values: &[u8]| Board::from_values(&self.shape, values).ok_or(Failure::DamagedBoard);
        let clues = board(&self.clues)?;
        let digits =
            if self.entries.is_empty() { clues.clone() } else { clues.or(&board(&self.entries)?) };
        let all_digits = (1 << self.shape.size()) - 1;
        let marks = digits
            .blanks()
            .iter()
            .filter_map(|cell| Some((cell, self.marks.get(cell)? & all_digits)));
        let is_lettered = self.columns.first().is_some_and(|label| label.parse::<u32>().is_err());
        let is_plain = self
            .symbols
            .iter()
            .zip(self.shape.digits())
            .all(|(it, digit)| *it == digit.to_string());
        let notation = Notation {
            symbols: if is_plain || self.symbols.len() != self.shape.size() {
                Symbols::default()
            } else {
                Symbols::of(self.symbols.clone())
            },
            marks: marks.filter(|&(_, digits)| digits != 0).collect(),
            labels: is_lettered.then(|| (self.rows.clone(), self.columns.clone())),
            ..Notation::default()
        };
        let row = self.credits.as_ref().map(|credits| credits.as_row().into());
        let location = Location { row, ..Location::new(Place::Row(Address::default())) };
        let body = if digits == clues { Body::Puzzle } else { Body::Answered(digits.into()) };
        Ok(Found { location, digits: clues, body, notation: Some(notation.into()) })
    }
}

//! A grid as the page holds it.

use serde::{Deserialize, Serialize};

use super::said::Answer;
use crate::grid::{Board, Shape, Variant};
use crate::jobs::{ReadGrid, Task, Verdict};
use crate::logic::Names;
use crate::sheet::{Address, Body, Found, Location, Notation, Place, column_name};
use crate::words::PageProblem;

#[derive(Deserialize, Serialize)]
struct ShapeData {
    size: usize,
    variant: String,
    regions: Vec<u8>,
}

#[derive(Deserialize, Serialize)]
pub struct Puzzle {
    shape: ShapeData,
    symbols: Vec<String>,
    rows: Vec<String>,
    columns: Vec<String>,
    clues: Vec<u8>,
    entries: Vec<u8>,
    marks: Vec<u32>,
}

/// The shape with these boxes, and the rule of diagonals if `variant` names it.
pub fn with_variant(shape: Shape, variant: &str) -> Answer<Shape> {
    match shape.boxes().filter(|_| variant == Variant::Diagonal.name()) {
        Some((rows, columns)) => Ok(Shape::diagonal(rows, columns)?),
        None => Ok(shape),
    }
}

impl Puzzle {
    /// With the addresses that it would have in the corner of a sheet.
    pub fn of_clues(clues: &Board) -> Self {
        let shape = clues.shape();
        let (size, cells) = (shape.size(), shape.cell_count());
        let numbers: Vec<String> = (1..=size).map(|number| number.to_string()).collect();
        let (variant, regions) = (shape.variant().name().into(), shape.regions().into());
        Self {
            shape: ShapeData { size, variant, regions },
            symbols: numbers.clone(),
            rows: numbers,
            columns: (0..size as u32).map(column_name).collect(),
            clues: clues.values().into(),
            entries: vec![0; cells],
            marks: vec![0; cells],
        }
    }

    /// Where a clue was altered, its cell has the clue and also, as an entry, what stands there now.
    pub fn of_grid(grid: &ReadGrid) -> Self {
        let (names, size) = (grid.names(), grid.shape().size());
        let mut puzzle = Self {
            symbols: (1..=size as u8).map(|digit| names.symbol(digit)).collect(),
            rows: (0..size).map(|row| names.row_label(row)).collect(),
            columns: (0..size).map(|column| names.column_label(column)).collect(),
            entries: grid.shown().without(grid.clues.filled() - grid.altered()).values().into(),
            ..Self::of_clues(&grid.clues)
        };
        for &(cell, marks) in grid.notation.iter().flat_map(|notation| &notation.marks) {
            puzzle.marks[cell] = marks;
        }
        puzzle
    }

    pub fn board(&self, values: &[u8]) -> Answer<Board> {
        let shape = with_variant(Shape::jigsaw(&self.shape.regions)?, &self.shape.variant)?;
        Ok(Board::from_values(&shape, values).ok_or(PageProblem::DamagedBoard)?)
    }

    pub fn clues(&self) -> Answer<Board> {
        self.board(&self.clues)
    }

    /// The clues and the entries.
    pub fn digits(&self) -> Answer<Board> {
        Ok(self.clues()?.or(&self.board(&self.entries)?))
    }

    pub fn names(&self, shape: &Shape) -> Names {
        let is_lettered = self.columns.first().is_some_and(|label| label.parse::<u32>().is_err());
        let labels = is_lettered.then(|| (self.rows.clone(), self.columns.clone()));
        Names::of(shape, labels).with_symbols(self.symbols.clone())
    }

    /// Does a job on it. Its marks count only if every blank has some, as a few are mere jottings.
    pub fn through(&self, task: &Task) -> Answer<Verdict> {
        let (clues, digits) = (self.clues()?, self.digits()?);
        let marks: Vec<(usize, u32)> = digits
            .blanks()
            .iter()
            .filter_map(|cell| Some((cell, *self.marks.get(cell)?)))
            .collect();
        let is_marked = marks.iter().all(|&(_, marks)| marks != 0);
        let location = Location::new(Place::Row(Address::default()));
        let mut found = Found::new(location, clues, Body::Answered(digits.into()));
        found.notation = is_marked.then(|| Box::new(Notation { marks, ..Notation::default() }));
        Ok(task.run(&[found], &[]).swap_remove(0))
    }
}

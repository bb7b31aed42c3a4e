//! What cells, rows, columns and digits are called in sentences.

use crate::grid::{Cell, Shape};

/// How a step's text refers to the grid. The default says `r4c8`, `row 4` and `column 8`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    /// `None` for the classic shape.
    shape: Option<Shape>,
    /// Of the rows, and of the columns.
    labels: Option<(Vec<String>, Vec<String>)>,
    symbols: Vec<String>,
    /// Whether the first column is seen on the right.
    is_mirrored: bool,
}

impl Names {
    /// Names from a sheet's own labels: `H14`, `row 14` and `column H`.
    pub fn new(
        rows: impl IntoIterator<Item = String>,
        columns: impl IntoIterator<Item = String>,
    ) -> Self {
        Self::of(Shape::classic(), Some((Vec::from_iter(rows), Vec::from_iter(columns))))
    }

    /// Names for any shape, from the labels of its rows and of its columns if it lies on a sheet.
    pub(crate) fn of(shape: &Shape, labels: Option<(Vec<String>, Vec<String>)>) -> Self {
        Self {
            shape: (!shape.is_classic()).then(|| shape.clone()),
            labels,
            symbols: Vec::new(),
            is_mirrored: false,
        }
    }

    /// Calls the digits by a file's own symbols, of which the first stands for 1.
    pub(crate) fn with_symbols(self, symbols: Vec<String>) -> Self {
        Self { symbols, ..self }
    }

    pub(crate) fn mirrored(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    /// Where one of `count` things that lie side by side is seen, from the left; and the other way round.
    pub(crate) fn on_screen(&self, index: usize, count: usize) -> usize {
        if self.is_mirrored { count - 1 - index } else { index }
    }

    pub(crate) fn shape(&self) -> &Shape {
        self.shape.as_ref().unwrap_or_else(|| Shape::classic())
    }

    /// The same names on a board of this shape.
    pub(crate) fn on(&self, shape: &Shape) -> Self {
        Self::of(shape, self.labels.clone())
            .with_symbols(self.symbols.clone())
            .mirrored(self.is_mirrored)
    }

    /// What a cell is called.
    pub fn cell(&self, cell: Cell) -> String {
        match &self.labels {
            Some((rows, columns)) => match columns.get(cell.column()).zip(rows.get(cell.row())) {
                Some((column, row)) => [&**column, row].concat(),
                None => cell.to_string(),
            },
            None => cell.to_string(),
        }
    }

    /// What the cell at this position in reading order is called.
    pub(crate) fn cell_at(&self, cell: usize) -> String {
        self.cell(self.shape().cell(cell))
    }

    /// `4`, for a row counted from 0.
    pub(crate) fn row_label(&self, row: usize) -> String {
        label(self.labels.as_ref().map_or(&[], |labels| &labels.0), row)
    }

    /// `H` or `8`, for a column counted from 0.
    pub(crate) fn column_label(&self, column: usize) -> String {
        label(self.labels.as_ref().map_or(&[], |labels| &labels.1), column)
    }

    /// How a digit, from 1, is written.
    pub(crate) fn symbol(&self, digit: u8) -> String {
        label(&self.symbols, usize::from(digit).saturating_sub(1))
    }
}

fn label(labels: &[String], index: usize) -> String {
    labels.get(index).cloned().unwrap_or_else(|| (index + 1).to_string())
}

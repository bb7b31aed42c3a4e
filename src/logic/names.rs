//! What cells, rows, columns and boxes are called in sentences.

use std::fmt::Display;

use crate::grid::{Cell, CellSet, DigitSet, House, HouseKind};

const BOXES: [&str; 9] = [
    "top-left",
    "top-middle",
    "top-right",
    "middle-left",
    "centre",
    "middle-right",
    "bottom-left",
    "bottom-middle",
    "bottom-right",
];

/// How a step's text refers to the grid. The default says `r4c8`, `row 4` and `column 8`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    sheet: Option<Box<Labels>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Labels {
    rows: [String; 9],
    columns: [String; 9],
}

impl Names {
    /// Names from a sheet's own labels: `H14`, `row 14` and `column H`.
    pub fn new(rows: [String; 9], columns: [String; 9]) -> Self {
        Self { sheet: Some(Box::new(Labels { rows, columns })) }
    }

    /// What a cell is called.
    pub fn cell(&self, cell: Cell) -> String {
        match &self.sheet {
            Some(labels) => format!("{}{}", labels.columns[cell.column()], labels.rows[cell.row()]),
            None => cell.to_string(),
        }
    }

    /// `row 4`, `column H` or `the top-left box`.
    pub(crate) fn house(&self, house: House) -> String {
        let label = self.label(house);
        match house.kind() {
            HouseKind::Box => format!("the {label} box"),
            HouseKind::Row => format!("row {label}"),
            HouseKind::Column => format!("column {label}"),
        }
    }

    /// `4`, `H` or `top-left`.
    pub(crate) fn label(&self, house: House) -> String {
        let number = house.number();
        match (house.kind(), &self.sheet) {
            (HouseKind::Box, _) => BOXES[number].to_owned(),
            (HouseKind::Row, Some(labels)) => labels.rows[number].clone(),
            (HouseKind::Column, Some(labels)) => labels.columns[number].clone(),
            (_, None) => (number + 1).to_string(),
        }
    }

    /// `A1, B1 and C1`.
    pub(super) fn all_of(&self, cells: CellSet) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), "and")
    }

    /// `A1, B1 or C1`.
    pub(super) fn one_of(&self, cells: CellSet) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), "or")
    }
}

/// `1, 2 and 3`.
pub(super) fn all_of(digits: DigitSet) -> String {
    list(digits.iter(), "and")
}

/// `1, 2 or 3`.
pub(super) fn one_of(digits: DigitSet) -> String {
    list(digits.iter(), "or")
}

/// Joins the items with commas, and the last two with `conjunction`.
pub(super) fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

//! A grid as it was found, before clues are told from entries.

use std::sync::Arc;

use super::{Address, GridRange, Look};
use crate::grid::{Cell, CellSet, Grid};

#[derive(Clone, Debug)]
pub struct Found {
    pub location: Location,
    /// Every digit that it shows.
    pub digits: Grid,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub enum Body {
    /// An 81-character string.
    Puzzle,
    /// An 81-character string with a second one that holds its answers.
    Answered(Box<Grid>),
    Malformed(Box<Malformed>),
    Block(Box<Block>),
}

/// A string that was meant as a puzzle and is none.
#[derive(Clone, Debug)]
pub struct Malformed {
    pub text: String,
    pub cause: String,
    pub bad: CellSet,
}

/// Nine by nine cells of a sheet.
#[derive(Clone, Debug)]
pub struct Block {
    /// The distinct looks, without borders, and each cell's index among them.
    pub(super) palette: Vec<Look>,
    pub(super) looks: [u8; 81],
    /// The cells that are neither digit nor blank, with what they hold.
    pub bad: Vec<(Cell, String)>,
    /// Formulas and cells under a merge, which must not be overwritten.
    pub locked: CellSet,
    /// Which of the nine cells under the grid may be written.
    pub free_under: [bool; 9],
    /// Which of them hold figures or labels of an earlier run of ours.
    pub ours_under: [bool; 9],
}

impl Block {
    pub fn look(&self, cell: Cell) -> &Look {
        &self.palette[usize::from(self.looks[cell.index()])]
    }

    /// The cells whose look passes the test.
    pub fn cells_where(&self, test: impl Fn(&Look) -> bool) -> CellSet {
        let passing =
            self.palette.iter().rev().fold(0u128, |bits, look| bits << 1 | u128::from(test(look)));
        if passing == 0 {
            return CellSet::EMPTY;
        }
        Cell::all().filter(|cell| passing >> self.looks[cell.index()] & 1 != 0).collect()
    }

    pub fn palette(&self) -> &[Look] {
        &self.palette
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Block(GridRange),
    /// One cell or field of a list.
    Row(Address),
}

impl Place {
    pub fn range(self) -> Option<GridRange> {
        match self {
            Self::Block(range) => Some(range),
            Self::Row(_) => None,
        }
    }

    pub fn start(self) -> Address {
        match self {
            Self::Block(range) => range.area().first,
            Self::Row(address) => address,
        }
    }
}

/// Where in its file a grid was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub(crate) sheet: Option<Arc<str>>,
    pub(crate) hidden: bool,
    pub(crate) place: Place,
    /// Whether the user sees `place` in A1 notation, as in a workbook or CSV grid.
    pub(crate) addressed: bool,
    /// From 1; 0 where the file has no lines.
    pub(crate) line: u64,
}

impl Location {
    pub(crate) fn new(place: Place) -> Self {
        Self { sheet: None, hidden: false, place, addressed: false, line: 0 }
    }

    /// The name of the sheet, in a workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// Whether that sheet is hidden.
    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    /// The cells, such as `B2:J10`, or `A7` for an 81-character string in a workbook.
    pub fn range(&self) -> Option<String> {
        self.addressed.then(|| match self.place {
            Place::Block(range) => range.to_string(),
            Place::Row(address) => address.to_string(),
        })
    }

    /// The line on which the grid starts, from 1, in CSV and text.
    pub fn line(&self) -> Option<u64> {
        (self.line != 0).then_some(self.line)
    }

    /// The range, where each cell of the grid has an address of its own.
    pub(crate) fn grid_range(&self) -> Option<GridRange> {
        self.place.range().filter(|_| self.addressed)
    }
}

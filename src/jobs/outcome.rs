//! What a job found out about one grid.

use std::fmt;

use super::Reading;
use crate::grid::{Cell, CellSet, Grid};
use crate::logic::{Difficulty, Names, Step};
use crate::sheet::{Body, Found, Location, Malformed, column_name};

/// The verdict on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The clues have one solution.
    Solved,
    /// The grid is full and right.
    Correct,
    /// Blanks remain and nothing is wrong.
    Incomplete,
    /// The clues have two or more solutions.
    Multiple,
    /// Nothing clashes, but the entries lead to no solution, or a clue was altered.
    Wrong,
    /// Some digits clash.
    Conflict,
    /// The clues do not clash, yet have no solution.
    Unsolvable,
    /// A cell is neither a digit nor a blank.
    Invalid,
    /// The engine ran out of tries.
    GaveUp,
}

impl Status {
    pub(crate) const ALL: [Self; 9] = [
        Self::Solved,
        Self::Correct,
        Self::Incomplete,
        Self::Multiple,
        Self::Wrong,
        Self::Conflict,
        Self::Unsolvable,
        Self::Invalid,
        Self::GaveUp,
    ];

    /// The name in reports, such as `gave-up`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Correct => "correct",
            Self::Incomplete => "incomplete",
            Self::Multiple => "multiple",
            Self::Wrong => "wrong",
            Self::Conflict => "conflict",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
            Self::GaveUp => "gave-up",
        }
    }

    /// Whether it is `solved`, `correct` or `incomplete`.
    pub const fn is_success(self) -> bool {
        matches!(self, Self::Solved | Self::Correct | Self::Incomplete)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a job found out about one grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// Where the grid was found.
    pub location: Location,
    /// The digits that make the puzzle.
    pub clues: Grid,
    /// The answers that were filled in.
    pub entries: Grid,
    /// The verdict.
    pub status: Status,
    /// 0, 1, or 2 for two or more, from the clues alone.
    pub solutions: u8,
    /// The only solution or, of several, one that keeps the entries.
    pub solution: Option<Grid>,
    /// The try count, when solving.
    pub tries: Option<u64>,
    /// The time that the engine took, when solving.
    pub seconds: Option<f64>,
    /// Digits that repeat an accepted one.
    pub red: CellSet,
    /// Accepted digits that a red one repeats.
    pub magenta: CellSet,
    /// Entries that differ from the only solution.
    pub wrong: CellSet,
    /// Clues that were changed or erased.
    pub altered: CellSet,
    /// Cells that are neither a digit nor a blank.
    pub bad: CellSet,
    /// The steps of a hint or explanation.
    pub steps: Vec<Step>,
    pub(crate) reading: Reading,
    pub(crate) difficulty: Option<Box<Difficulty>>,
    /// Kept apart because few grids have any, and lists run to millions.
    pub(crate) faults: Option<Box<Faults>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Faults {
    /// What stands in place of the altered clues.
    pub replacements: Grid,
    pub bad: Vec<(Cell, String)>,
    pub malformed: Option<Malformed>,
}

impl Faults {
    /// The bad cells, and the faults if there are any.
    fn of(body: &Body) -> (CellSet, Option<Box<Self>>) {
        match body {
            Body::Malformed(malformed) => (
                malformed.bad,
                Some(Box::new(Self { malformed: Some((**malformed).clone()), ..Self::default() })),
            ),
            Body::Block(block) if !block.bad.is_empty() => (
                block.bad.iter().map(|(cell, _)| *cell).collect(),
                Some(Box::new(Self { bad: block.bad.clone(), ..Self::default() })),
            ),
            _ => (CellSet::EMPTY, None),
        }
    }
}

impl Outcome {
    /// Every digit a clue, and `invalid` until a search says otherwise.
    #[inline(always)]
    pub(super) fn of(found: &Found) -> Self {
        let (bad, faults) = match found.body {
            Body::Puzzle => (CellSet::EMPTY, None),
            _ => Faults::of(&found.body),
        };
        Self {
            location: found.location.clone(),
            clues: found.digits,
            entries: Grid::EMPTY,
            status: Status::Invalid,
            solutions: 0,
            solution: None,
            tries: None,
            seconds: None,
            red: CellSet::EMPTY,
            magenta: CellSet::EMPTY,
            wrong: CellSet::EMPTY,
            altered: CellSet::EMPTY,
            bad,
            steps: Vec::new(),
            reading: Reading::AllClues,
            difficulty: None,
            faults,
        }
    }

    /// The rating, from [`Job::Rate`](super::Job::Rate) on a puzzle with one solution.
    pub fn difficulty(&self) -> Option<&Difficulty> {
        self.difficulty.as_deref()
    }

    pub(crate) fn malformed(&self) -> Option<&Malformed> {
        self.faults.as_ref()?.malformed.as_ref()
    }

    pub(crate) fn bad_cells(&self) -> &[(Cell, String)] {
        self.faults.as_ref().map_or(&[], |faults| &faults.bad)
    }

    pub(crate) fn is_readable(&self) -> bool {
        self.bad.is_empty() && self.malformed().is_none()
    }

    /// The digits as the user has them.
    pub(crate) fn shown(&self) -> Grid {
        match &self.faults {
            None => self.clues.or(&self.entries),
            Some(faults) => {
                self.clues.only(!self.altered).or(&self.entries).or(&faults.replacements)
            }
        }
    }

    /// The cells that are to blame for the status.
    pub(crate) fn mistakes(&self) -> CellSet {
        self.red | self.wrong | self.altered | self.bad
    }

    /// What the user calls the grid's rows and columns.
    pub(crate) fn names(&self) -> Names {
        self.location.grid_range().map_or_else(Names::default, |range| {
            Names::new(
                std::array::from_fn(|row| (range.row(row) + 1).to_string()),
                std::array::from_fn(|column| column_name(range.column(column))),
            )
        })
    }
}

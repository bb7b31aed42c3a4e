//! What a picture of a step shows, on a board of any shape.

use super::candidate::{Candidate9, CandidateSet};
use super::reason::{Cluster, Reason};
use crate::grid::{Board, Cells, digit_bit};

/// A [`Candidate`](super::Candidate) as plain numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BoardCandidate {
    /// Where it may go, counted from 0 in reading order.
    pub cell: usize,
    /// What may go there, from 1.
    pub digit: u8,
}

impl From<Candidate9> for BoardCandidate {
    fn from(Candidate9 { cell, digit }: Candidate9) -> Self {
        Self { cell: cell.index(), digit: digit.get() }
    }
}

/// A set of candidates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(Vec<u32>);

impl Marks {
    /// From the digits of each cell, where bit 0 stands for 1.
    pub fn by_cell(digits: Vec<u32>) -> Self {
        Self(digits)
    }

    /// The digits of one cell, where bit 0 stands for 1.
    pub fn of(&self, cell: usize) -> u32 {
        self.0.get(cell).copied().unwrap_or(0)
    }

    pub fn contains(&self, BoardCandidate { cell, digit }: BoardCandidate) -> bool {
        self.of(cell) & digit_bit(digit) != 0
    }

    pub fn cells(&self) -> Cells {
        (0..self.0.len()).filter(|&cell| self.0[cell] != 0).collect()
    }
}

impl FromIterator<BoardCandidate> for Marks {
    fn from_iter<I: IntoIterator<Item = BoardCandidate>>(candidates: I) -> Self {
        let mut digits = Vec::new();
        for BoardCandidate { cell, digit } in candidates {
            digits.resize(digits.len().max(cell + 1), 0);
            digits[cell] |= digit_bit(digit);
        }
        Self(digits)
    }
}

impl From<&CandidateSet> for Marks {
    fn from(candidates: &CandidateSet) -> Self {
        candidates.iter().map(BoardCandidate::from).collect()
    }
}

/// A link of a chain. Each end is a digit in one cell, or in any of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureLink {
    pub from: (u8, Cells),
    pub to: (u8, Cells),
    pub strong: bool,
}

#[derive(Clone, Debug)]
pub struct StepPicture {
    /// The digits before the step.
    pub board: Board,
    /// The pencil marks before the step.
    pub marks: Marks,
    pub placed: Marks,
    pub removed: Marks,
    /// Where to look.
    pub area: Cells,
    pub highlights: Highlights,
}

/// The parts of an argument, as in [`Reason`](super::reason::Reason).
#[derive(Clone, Debug, Default)]
pub struct Highlights {
    pub backdrop: Cells,
    pub pattern: Marks,
    pub ruled_out: Marks,
    pub contradiction: Cells,
    pub forcing: Cells,
    pub colours: Vec<Marks>,
    pub links: Vec<PictureLink>,
}

impl From<&Reason> for Highlights {
    fn from(reason: &Reason) -> Self {
        let end = |Cluster { digit, cells }| (digit.get(), cells.into());
        let links = reason.links.iter().map(|link| PictureLink {
            from: end(link.from),
            to: end(link.to),
            strong: link.strong,
        });
        Self {
            backdrop: reason.backdrop.into(),
            pattern: (&reason.pattern).into(),
            ruled_out: (&reason.ruled_out).into(),
            contradiction: reason.contradiction.into(),
            forcing: reason.forcing.into(),
            colours: reason.colours.iter().map(Marks::from).collect(),
            links: links.collect(),
        }
    }
}

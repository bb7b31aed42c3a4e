//! What alternating chains and almost locked sets are made of.

use super::candidate::{Candidate9, CandidateSet};
use super::cube::Node;
use super::position::{Position, common_peers};
use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, House};

/// The claim that a digit is in one cell, or in one of several cells of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cluster {
    pub digit: Digit9,
    pub cells: CellSet9,
}

impl Cluster {
    pub fn at(cell: Cell9, digit: Digit9) -> Self {
        Self { digit, cells: CellSet9::of(cell) }
    }

    /// The candidate, if there is only one.
    pub fn single(self) -> Option<Candidate9> {
        let cell = self.cells.first().filter(|&cell| self.cells == CellSet9::of(cell))?;
        Some(Candidate9 { cell, digit: self.digit })
    }

    /// The candidates that are false if the claim is true.
    pub(super) fn rivals(self, position: &Position) -> CandidateSet {
        let mut rivals = match self.single() {
            Some(_) => position.candidates().among(!DigitSet::of(self.digit), self.cells),
            None => CandidateSet::EMPTY,
        };
        rivals.add(self.digit, position.seeing(self.digit, self.cells));
        rivals
    }

    /// Whether the two claims cannot both be true.
    pub fn excludes(self, other: Self) -> bool {
        if self.digit == other.digit {
            (other.cells - common_peers(self.cells)).is_empty()
        } else {
            self.cells == other.cells && self.single().is_some()
        }
    }
}

impl From<Node> for Cluster {
    fn from(node: Node) -> Self {
        Self::at(node.cell(), node.digit())
    }
}

/// Cells of a house that have one digit more than they need. If they lose any, they hold all the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlmostLockedSet {
    pub cells: CellSet9,
    pub digits: DigitSet,
}

/// Two claims of which at least one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub from: Cluster,
    pub to: Cluster,
    pub within: Within,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Within {
    /// They are a cell's two candidates.
    Cell,
    /// They are all of a digit's places in the house.
    House(House),
    /// They are all the places of two digits in the set.
    Set(AlmostLockedSet),
}

impl StrongLink {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The link between a cell's two candidates that starts at `digit`.
    pub(super) fn in_cell(position: &Position, cell: Cell9, digit: Digit9) -> Option<Self> {
        let other = (position.digits(cell) - DigitSet::of(digit)).first()?;
        let [from, to] = [digit, other].map(|digit| Cluster::at(cell, digit));
        Some(Self { from, to, within: Within::Cell })
    }

    /// A link each way for each house in which the digit has two places. Lines come before boxes.
    pub(super) fn conjugates(position: &Position, digit: Digit9) -> Vec<Self> {
        let mut links = Vec::new();
        for house in House::all().skip(9).chain(House::all().take(9)) {
            let places = position.places(digit) & house.cells();
            if let Some(first) = places.first().filter(|_| places.len() == 2) {
                let from = Cluster::at(first, digit);
                let to = Cluster { digit, cells: places - from.cells };
                let link = Self { from, to, within: Within::House(house) };
                links.extend([link, link.reversed()]);
            }
        }
        links
    }

    pub fn house(self) -> Option<House> {
        match self.within {
            Within::House(house) => Some(house),
            _ => None,
        }
    }
}

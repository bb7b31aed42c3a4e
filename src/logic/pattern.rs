//! The patterns that steps rest on, as data.

use super::candidate::CandidateSet;
use super::cube::{Cube, Group, Node, Slots};
use super::position::Position;
use crate::grid::{CellSet9, Digit9, DigitSet, House, HouseKind};

/// A house's slots in three runs, which is how rows cross a box and boxes cross a line.
pub const RUNS: [u16; 3] = [0o007, 0o070, 0o700];
/// A box's slots as columns cross it.
pub const STRIPES: [u16; 3] = [0o111, 0o222, 0o444];

/// A digit with two or more places in `source`, all of them in `crossing`.
#[derive(Clone, Copy, Debug)]
pub struct Lock {
    pub source: House,
    pub crossing: House,
    pub digit: Digit9,
}

/// The three slots of `house` that also lie in `other`, a house that crosses it.
fn overlap(house: House, other: House) -> Slots {
    let (across, down) = (other.number() % 3, other.number() / 3);
    Slots::from_bits(match (house.kind(), other.kind()) {
        (HouseKind::Box, HouseKind::Column) => STRIPES[across],
        (HouseKind::Column, _) => RUNS[down],
        _ => RUNS[across],
    })
}

impl Lock {
    pub(super) fn cells(self, position: &Position) -> CellSet9 {
        position.places(self.digit) & self.source.cells()
    }

    /// The nodes that the lock rules out.
    pub fn victims(self, cube: &Cube) -> impl Iterator<Item = Node> + use<> {
        outside(cube, self.crossing, self.source, self.digit)
    }

    /// The nodes of an earlier cube that had to go for the lock to appear.
    pub fn obstacles(self, earlier: &Cube) -> impl Iterator<Item = Node> + use<> {
        outside(earlier, self.source, self.crossing, self.digit)
    }
}

/// The digit's nodes in `house` that are not in `other`.
fn outside(
    cube: &Cube,
    house: House,
    other: House,
    digit: Digit9,
) -> impl Iterator<Item = Node> + use<> {
    let group = Group::of_house(house, digit);
    group.nodes(cube.open(group) - overlap(house, other))
}

#[derive(Clone, Copy, Debug)]
pub enum Plane {
    /// The cells of a house, whose slots are digits.
    Cells(House),
    /// The digits of a house, whose slots are cells.
    Digits(House),
    /// One digit's rows or columns, whose slots are the crossing lines.
    Lines(HouseKind, Digit9),
}

impl Plane {
    #[inline]
    pub fn group(self, member: usize) -> Group {
        match self {
            Self::Cells(house) => Group::of_cell(house.cell(member)),
            Self::Digits(house) => Group::of_house(house, Digit9::from_index(member)),
            Self::Lines(kind, digit) => Group::of_house(House::new(kind, member), digit),
        }
    }

    /// The open slots of each of its groups.
    #[inline(always)]
    pub fn open(self, cube: &Cube) -> [Slots; 9] {
        match self {
            Self::Cells(house) => cube.cells(house),
            Self::Digits(house) => *cube.house(house),
            Self::Lines(..) => std::array::from_fn(|member| cube.open(self.group(member))),
        }
    }
}

/// Some groups of a plane, and the equally many slots in which their open nodes lie.
#[derive(Clone, Copy, Debug)]
pub struct Subset {
    pub plane: Plane,
    pub members: Slots,
    pub options: Slots,
}

impl Subset {
    /// The open nodes of some of the plane's groups in some of their slots.
    fn nodes(self, cube: &Cube, members: Slots, slots: Slots) -> impl Iterator<Item = Node> {
        let groups = members.iter().map(move |member| self.plane.group(member));
        groups.flat_map(move |group| group.nodes(cube.open(group) & slots))
    }

    /// The nodes that the subset rules out.
    pub fn victims(self, cube: &Cube) -> impl Iterator<Item = Node> {
        self.nodes(cube, Slots::ALL - self.members, self.options)
    }

    /// The nodes of an earlier cube that had to go for the subset to appear.
    pub fn obstacles(self, earlier: &Cube) -> impl Iterator<Item = Node> {
        self.nodes(earlier, self.members, Slots::ALL - self.options)
    }

    pub fn pattern(self, cube: &Cube) -> CandidateSet {
        self.nodes(cube, self.members, self.options).map(Node::candidate).collect()
    }
}

/// Columns for rows, and rows for columns.
pub fn crosswise(kind: HouseKind) -> HouseKind {
    if kind == HouseKind::Row { HouseKind::Column } else { HouseKind::Row }
}

/// Cells that must not end up holding only the pair of digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SwapLoop {
    pub cells: CellSet9,
    pub pair: DigitSet,
    /// The cells that have other candidates too, and those candidates.
    pub exits: CellSet9,
    pub extras: DigitSet,
}

/// How the way out of a loop removes candidates.
#[derive(Clone, Copy, Debug)]
pub enum Escape {
    OneCell,
    OneDigit,
    /// The extras and some other cells of a house make a naked subset of these digits.
    Naked(House, CellSet9, DigitSet),
    /// These digits are confined to the exits and some other cells of a house.
    Hidden(House, CellSet9, DigitSet),
    /// One digit of the pair must go in an exit.
    Confined(House, Digit9),
}

//! Locked candidates: a digit whose places in one house all lie in a second house
//! can go nowhere else in the second.

use crate::grid::{CellSet, Digit, House, HouseKind};
use crate::logic::board::{Board, Effect};
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Cube, Group, Node, Slots};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Reason;
use crate::logic::{Names, Technique};

/// The kinds of the source and the crossing house, in the order scanned.
pub(super) type Directions = [(HouseKind, HouseKind); 2];
pub(super) const POINTING: Directions =
    [(HouseKind::Box, HouseKind::Column), (HouseKind::Box, HouseKind::Row)];
pub(super) const CLAIMING: Directions =
    [(HouseKind::Column, HouseKind::Box), (HouseKind::Row, HouseKind::Box)];

/// A digit with two or more places in `source`, all of them in `crossing`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lock {
    pub source: House,
    pub crossing: House,
    pub digit: Digit,
}

pub(super) fn find(board: &Board, search: &mut Search, technique: Technique) -> Flow {
    let directions = if technique == Technique::Pointing { POINTING } else { CLAIMING };
    each_lock(board.cube(), directions, |lock| {
        let removed = lock.victims(board.cube()).map(Node::candidate).collect();
        search.offer(technique, Effect::Remove(removed), || {
            let (digit, cells) = (lock.digit, lock.cells(board));
            Reason::new(lock.source, CandidateSet::of(digit, cells), move |names| {
                let crossing = names.house(lock.crossing);
                format!("In {}, so it can go nowhere else in {crossing}.", lock.words(cells, names))
            })
            .within([lock.source, lock.crossing])
        })
    })
}

/// Visits the locks that rule something out: by source house, crossing house, then digit.
pub(super) fn each_lock(
    cube: &Cube,
    directions: Directions,
    mut visit: impl FnMut(Lock) -> Flow,
) -> Flow {
    for (source_kind, crossing_kind) in directions {
        for source in House::of_kind(source_kind) {
            for third in 0..3 {
                // Slots 0, 4 and 8 lie in three different houses of the crossing kind.
                let cell = source.cell(third * 4);
                let crossing = cell.houses()[crossing_kind as usize];
                let (here, there) = (overlap(source, crossing), overlap(crossing, source));
                let (sources, crossings) = (cube.house(source), cube.house(crossing));
                let locked = Slots::matching(|digit| {
                    (sources[digit] - here).is_empty() & !(crossings[digit] - there).is_empty()
                });
                for digit in locked.digits().iter() {
                    if sources[digit.index()].len() >= 2 {
                        visit(Lock { source, crossing, digit })?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// The three slots of `house` that also lie in `other`, a house that crosses it.
#[inline]
fn overlap(house: House, other: House) -> Slots {
    let (across, down) = (other.number() % 3, other.number() / 3);
    Slots::from_bits(match (house.kind(), other.kind()) {
        (HouseKind::Box, HouseKind::Column) => 0b001_001_001 << across,
        (HouseKind::Column, _) => 0b111 << (3 * down),
        _ => 0b111 << (3 * across),
    })
}

impl Lock {
    pub fn cells(self, board: &Board) -> CellSet {
        board.places(self.digit) & self.source.cells()
    }

    /// The nodes that the lock rules out.
    pub fn victims(self, cube: &Cube) -> impl Iterator<Item = Node> + use<> {
        outside(cube, self.crossing, self.source, self.digit)
    }

    /// The nodes of an earlier cube that had to go for the lock to appear.
    pub fn obstacles(self, earlier: &Cube) -> impl Iterator<Item = Node> + use<> {
        outside(earlier, self.source, self.crossing, self.digit)
    }

    /// `row 1, 5 can only go in A1 or B1`.
    pub fn words(self, cells: CellSet, names: &Names) -> String {
        let source = names.house(self.source);
        format!("{source}, {} can only go in {}", self.digit, names.one_of(cells))
    }
}

/// The digit's nodes in `house` that are not in `other`.
fn outside(
    cube: &Cube,
    house: House,
    other: House,
    digit: Digit,
) -> impl Iterator<Item = Node> + use<> {
    let group = Group::of_house(house, digit);
    group.nodes(cube.open(group) - overlap(house, other))
}

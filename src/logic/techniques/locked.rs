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

/// A house's slots in three runs, which is how rows cross a box and boxes cross a line.
const RUNS: [u16; 3] = [0o007, 0o070, 0o700];
/// A box's slots as columns cross it.
const STRIPES: [u16; 3] = [0o111, 0o222, 0o444];

/// For each set of slots: bit 0, 9 or 18 if it has two or more, all in the first, second or last
/// third. Shifted by digit and united, these list a house's locks in the order scanned.
const fn confinements(thirds: [u16; 3]) -> [u32; 512] {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 3 * 512 {
        let (third, slots) = (index / 512, index as u16 % 512);
        if slots.count_ones() >= 2 && slots & !thirds[third] == 0 {
            table[slots as usize] = 1 << (9 * third);
        }
        index += 1;
    }
    table
}
static IN_ONE_RUN: [u32; 512] = confinements(RUNS);
static IN_ONE_STRIPE: [u32; 512] = confinements(STRIPES);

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
#[inline]
pub(super) fn each_lock(
    cube: &Cube,
    directions: Directions,
    mut visit: impl FnMut(Lock) -> Flow,
) -> Flow {
    for (source_kind, crossing_kind) in directions {
        let table = if crossing_kind == HouseKind::Column { &IN_ONE_STRIPE } else { &IN_ONE_RUN };
        for source in House::of_kind(source_kind) {
            let open = cube.house(source).iter().enumerate();
            let mut locks = open.fold(0, |locks, (digit, open)| locks | table[open.key()] << digit);
            while locks != 0 {
                let bit = locks.trailing_zeros() as usize;
                locks &= locks - 1;
                // Slots 0, 4 and 8 lie in the three thirds, whichever way the house is cut.
                let crossing = source.cell(bit / 9 * 4).houses()[crossing_kind as usize];
                let lock = Lock { source, crossing, digit: Digit::from_index(bit % 9) };
                let count = |house| cube.open(Group::of_house(house, lock.digit)).len();
                if count(crossing) > count(source) {
                    visit(lock)?;
                }
            }
        }
    }
    GO_ON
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

//! A puzzle as a cube of 729 nodes, one for each digit in each cell.
//!
//! Every node lies in four groups of nine: its cell, and its digit's places in its box, row and
//! column. Each group holds exactly one truth, and every technique follows from that.

use std::ops::{BitAnd, BitOr, Range, Sub};

use super::candidate::Candidate9;
use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, House};

/// A candidate as an index, ordered by cell and then by digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node(u16);

impl Node {
    pub const COUNT: usize = 729;

    #[inline]
    pub const fn new(cell: Cell9, digit: Digit9) -> Self {
        Self::from_index(cell.index() * 9 + digit.index())
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn cell(self) -> Cell9 {
        Cell9::from_index(self.index() / 9)
    }

    #[inline]
    pub const fn digit(self) -> Digit9 {
        Digit9::from_index(self.index() % 9)
    }

    #[inline]
    pub const fn candidate(self) -> Candidate9 {
        Candidate9 { cell: self.cell(), digit: self.digit() }
    }

    /// Its cell, box, row and column groups, each with the slot that the node takes there.
    #[inline]
    pub fn seats(self) -> &'static [(Group, Slots); 4] {
        &SEATS[self.index()]
    }
}

/// Nine nodes of which exactly one is true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Group(u16);

impl Group {
    pub const COUNT: usize = 324;
    /// The indices of the groups of houses, and of cells.
    pub const HOUSES: Range<usize> = 0..243;
    pub const CELLS: Range<usize> = 243..Self::COUNT;

    pub fn all() -> impl Iterator<Item = Self> {
        Self::range(0..Self::COUNT)
    }

    pub fn range(indices: Range<usize>) -> impl Iterator<Item = Self> {
        indices.map(|index| Self(index as u16))
    }

    /// The digits of a cell.
    #[inline]
    pub const fn of_cell(cell: Cell9) -> Self {
        Self((Self::CELLS.start + cell.index()) as u16)
    }

    /// The places for a digit in a house.
    #[inline]
    pub const fn of_house(house: House, digit: Digit9) -> Self {
        Self((house.index() * 9 + digit.index()) as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The house, unless this is a cell's group.
    pub fn house(self) -> Option<House> {
        House::all().nth(self.index() / 9)
    }

    #[inline]
    pub fn node(self, slot: usize) -> Node {
        MEMBERS[self.index()][slot]
    }

    #[inline]
    pub fn nodes(self, slots: Slots) -> impl Iterator<Item = Node> + Clone {
        slots.iter().map(move |slot| self.node(slot))
    }

    pub fn cells(self, slots: Slots) -> CellSet9 {
        self.nodes(slots).map(Node::cell).collect()
    }
}

static SEATS: [[(Group, Slots); 4]; Node::COUNT] = {
    let mut seats = [[(Group(0), Slots::EMPTY); 4]; Node::COUNT];
    let mut index = 0;
    while index < Node::COUNT {
        let (cell, digit) = (Node::from_index(index).cell(), Node::from_index(index).digit());
        let [in_box, row, column] = cell.houses();
        seats[index] = [
            (Group::of_cell(cell), Slots::of(digit.index())),
            (Group::of_house(in_box, digit), Slots::of(cell.row() % 3 * 3 + cell.column() % 3)),
            (Group::of_house(row, digit), Slots::of(cell.column())),
            (Group::of_house(column, digit), Slots::of(cell.row())),
        ];
        index += 1;
    }
    seats
};

static MEMBERS: [[Node; 9]; Group::COUNT] = {
    let mut members = [[Node(0); 9]; Group::COUNT];
    let mut index = 0;
    while index < Node::COUNT * 4 {
        let (group, slot) = SEATS[index / 4][index % 4];
        members[group.index()][slot.lowest()] = Node::from_index(index / 4);
        index += 1;
    }
    members
};

/// Where a cell's peers lie.
#[derive(Clone, Copy)]
struct Sight {
    /// Their slots in each house.
    slots: [Slots; 27],
    /// Every slot for each of them, and none for another cell.
    cells: [Slots; 81],
}

static SIGHTS: [Sight; 81] = {
    let mut sights = [Sight { slots: [Slots::EMPTY; 27], cells: [Slots::EMPTY; 81] }; 81];
    let mut index = 0;
    while index < 81 * 27 {
        let (cell, house, slot) = (index / 27, index / 9 % 3, index % 9);
        let peer = Cell9::from_index(cell).houses()[house].cell(slot);
        sights[cell].cells[peer.index()] = Slots::ALL;
        let mut seat = 1;
        while seat < 4 {
            let (group, slot) = SEATS[9 * peer.index()][seat];
            sights[cell].slots[group.index() / 9].0 |= slot.0;
            seat += 1;
        }
        index += 1;
    }
    sights
};

/// Some of the nine slots of a group, or some of the nine groups of a plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slots(u16);

impl Slots {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(0x1ff);

    #[inline]
    pub const fn of(slot: usize) -> Self {
        Self(1 << slot)
    }

    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The slots that pass the test.
    #[inline]
    pub fn matching(test: impl Fn(usize) -> bool) -> Self {
        Self((0..9).fold(0, |bits, slot| bits | u16::from(test(slot)) << slot))
    }

    /// Whether any slot passes the test. It tests them all, so that the compiler can use vectors.
    #[inline]
    pub fn any(test: impl Fn(usize) -> bool) -> bool {
        (0..8).fold(0, |passes, slot| passes | u16::from(test(slot))) != 0 || test(8)
    }

    #[inline]
    pub const fn is_single(self) -> bool {
        // Only the lowest bit and those below it change when one is subtracted.
        self.0 ^ self.0.wrapping_sub(1) > self.0.wrapping_sub(1)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        // Baseline x86-64 has no instruction that counts bits.
        static LENGTHS: [u8; 512] = {
            let mut lengths = [0; 512];
            let mut bits = 0_usize;
            while bits < 512 {
                lengths[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            lengths
        };
        usize::from(LENGTHS[self.key()])
    }

    /// A number below 512, for tables.
    #[inline]
    pub const fn key(self) -> usize {
        (self.0 & Self::ALL.0) as usize
    }

    /// The first slot of a set that is not empty.
    #[inline]
    pub const fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The last slot of a set that is not empty.
    #[inline]
    pub const fn highest(self) -> usize {
        self.0.ilog2() as usize
    }

    /// The members that come before `slot`.
    #[inline]
    pub const fn below(self, slot: usize) -> Self {
        Self(self.0 & ((1 << slot) - 1))
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let slot = (!self.is_empty()).then(|| self.lowest())?;
            self.0 &= self.0 - 1;
            Some(slot)
        })
    }

    /// The slots of a cell's group are digits.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.0)
    }
}

impl BitOr for Slots {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Slots {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Slots {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The open nodes of every group. A group whose truth is placed has none.
#[derive(Clone, Debug)]
pub(crate) struct Cube([Slots; Group::COUNT]);

impl Cube {
    pub const OPEN: Self = Self([Slots::ALL; Group::COUNT]);
    pub const CLOSED: Self = Self([Slots::EMPTY; Group::COUNT]);

    #[inline]
    pub fn open(&self, group: Group) -> Slots {
        self.0[group.index()]
    }

    #[inline]
    pub fn nodes(&self, group: Group) -> impl Iterator<Item = Node> + Clone + use<> {
        group.nodes(self.open(group))
    }

    /// The open places in a house, for each digit.
    #[inline]
    pub fn house(&self, house: House) -> &[Slots; 9] {
        &self.0.as_chunks().0[house.index()]
    }

    /// The open digits of every cell, row by row.
    #[inline]
    pub fn rows(&self) -> &[[Slots; 9]] {
        self.0[Group::CELLS].as_chunks().0
    }

    /// The open digits in a house, for each cell.
    #[inline]
    pub fn cells(&self, house: House) -> [Slots; 9] {
        static GROUPS: [[Group; 9]; 27] = {
            let mut groups = [[Group(0); 9]; 27];
            let mut index = 0;
            while index < 27 * 9 {
                let node = MEMBERS[index / 9 * 9][index % 9];
                groups[index / 9][index % 9] = Group::of_cell(node.cell());
                index += 1;
            }
            groups
        };
        std::array::from_fn(|slot| self.open(GROUPS[house.index()][slot]))
    }

    #[inline]
    pub fn insert(&mut self, node: Node) {
        for &(group, slot) in node.seats() {
            self.0[group.index()] = self.open(group) | slot;
        }
    }

    /// Closes the node and all its rivals. Doing so whether or not they are open needs no jumps.
    #[inline]
    pub fn place(&mut self, node: Node) {
        let (cell, digit) = (node.cell(), node.digit());
        let [(own, digit_slot), houses @ ..] = *node.seats();
        let (by_house, by_cell) = self.0.split_at_mut(Group::CELLS.start);
        let by_house = by_house.as_chunks_mut::<9>().0;
        let sight = &SIGHTS[cell.index()];
        for (open, &seen) in by_house.iter_mut().zip(&sight.slots) {
            open[digit.index()] = open[digit.index()] - seen;
        }
        for (house, (_, slot)) in cell.houses().into_iter().zip(houses) {
            by_house[house.index()].iter_mut().for_each(|open| *open = *open - slot);
        }
        for (open, &seen) in by_cell.iter_mut().zip(&sight.cells) {
            *open = *open - (seen & digit_slot);
        }
        self.0[own.index()] = Slots::EMPTY;
    }

    #[inline]
    pub fn remove(&mut self, node: Node) {
        for &(group, slot) in node.seats() {
            self.0[group.index()] = self.open(group) - slot;
        }
    }
}

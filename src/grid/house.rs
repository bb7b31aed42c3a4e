//! Boxes, rows and columns.

use super::{Cell9, CellSet9};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Box,
    Row,
    Column,
}

/// Nine cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// `number` counts from 0; boxes go in reading order.
    #[inline]
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        Self(kind as u8 * 9 + number as u8)
    }

    /// All 27: boxes, rows, then columns.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    #[inline]
    pub fn of_kind(kind: HouseKind) -> impl Iterator<Item = Self> + Clone {
        (0..9).map(move |number| Self::new(kind, number))
    }

    /// The position in [`House::all`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Box,
            1 => HouseKind::Row,
            _ => HouseKind::Column,
        }
    }

    #[inline]
    pub const fn number(self) -> usize {
        self.index() % 9
    }

    /// The cell at `position`, from 0 in reading order.
    #[inline]
    pub const fn cell(self, position: usize) -> Cell9 {
        let number = self.number();
        match self.kind() {
            HouseKind::Box => {
                Cell9::at(number / 3 * 3 + position / 3, number % 3 * 3 + position % 3)
            }
            HouseKind::Row => Cell9::at(number, position),
            HouseKind::Column => Cell9::at(position, number),
        }
    }

    #[inline]
    pub const fn cells(self) -> CellSet9 {
        CELLS[self.index()]
    }
}

static CELLS: [CellSet9; 27] = {
    let mut sets = [CellSet9::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        let cell = House((index / 9) as u8).cell(index % 9);
        sets[index / 9] = CellSet9::from_bits(sets[index / 9].bits() | 1 << cell.index());
        index += 1;
    }
    sets
};

impl Cell9 {
    /// Its box, row and column, in that order.
    #[inline]
    pub(crate) const fn houses(self) -> [House; 3] {
        [
            House::new(HouseKind::Box, self.box_index()),
            House::new(HouseKind::Row, self.row()),
            House::new(HouseKind::Column, self.column()),
        ]
    }

    /// The 20 other cells that share a house with it.
    #[inline]
    pub(crate) const fn peers(self) -> CellSet9 {
        PEERS[self.index()]
    }
}

static PEERS: [CellSet9; 81] = {
    let mut peers = [CellSet9::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [a, b, c] = Cell9::from_index(index).houses();
        let seen = a.cells().bits() | b.cells().bits() | c.cells().bits();
        peers[index] = CellSet9::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

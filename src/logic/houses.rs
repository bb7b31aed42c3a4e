//! Sets of houses, in the order in which the scale scans them.

use std::ops::{BitAnd, BitOr, Sub};

use crate::grid::{Cell9, CellSet9, House, HouseKind};

/// Where houses are scanned by kind, columns come before rows.
const SCAN_ORDER: [HouseKind; 3] = [HouseKind::Box, HouseKind::Column, HouseKind::Row];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Houses(u32);

impl Houses {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 27) - 1);

    pub const IN_ORDER: [House; 27] = {
        let mut houses = [House::new(HouseKind::Box, 0); 27];
        let mut rank = 0;
        while rank < 27 {
            houses[rank] = House::new(SCAN_ORDER[rank / 9], rank % 9);
            rank += 1;
        }
        houses
    };

    #[inline]
    pub const fn of(house: House) -> Self {
        // The order swaps two kinds, so it is its own inverse.
        Self(1 << Self::IN_ORDER[house.index()].index())
    }

    /// The three houses of a cell.
    #[inline]
    pub fn of_cell(cell: Cell9) -> Self {
        static HOUSES: [Houses; 81] = {
            let mut houses = [Houses::NONE; 81];
            let mut index = 0;
            while index < 81 * 3 {
                houses[index / 3].0 |=
                    Houses::of(Cell9::from_index(index / 3).houses()[index % 3]).0;
                index += 1;
            }
            houses
        };
        HOUSES[cell.index()]
    }

    /// The members that have one of the cells.
    #[inline]
    pub fn meeting(self, cells: CellSet9) -> Self {
        let bit = |house: House| Self::of(house).0 * u32::from(!(house.cells() & cells).is_empty());
        Self(self.iter().fold(0, |bits, house| bits | bit(house)))
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = House> {
        std::iter::from_fn(move || {
            let house = *Self::IN_ORDER.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(house)
        })
    }
}

impl BitOr for Houses {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Houses {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Houses {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

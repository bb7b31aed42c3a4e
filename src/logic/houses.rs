//! Sets of houses, in the order in which the scale scans them.

use crate::grid::{Cell, House, HouseKind};

/// Where houses are scanned by kind, columns come before rows.
const SCAN_ORDER: [HouseKind; 3] = [HouseKind::Box, HouseKind::Column, HouseKind::Row];

#[derive(Clone, Copy, Debug)]
pub struct Houses(u32);

impl Houses {
    pub const IN_ORDER: [House; 27] = {
        let mut houses = [House::new(HouseKind::Box, 0); 27];
        let mut rank = 0;
        while rank < 27 {
            houses[rank] = House::new(SCAN_ORDER[rank / 9], rank % 9);
            rank += 1;
        }
        houses
    };

    /// The houses that pass the test.
    #[inline]
    pub fn matching(test: impl Fn(House) -> bool) -> Self {
        Self(Self::IN_ORDER.iter().rfold(0, |bits, &house| bits << 1 | u32::from(test(house))))
    }

    /// Tests the houses of one cell afresh.
    #[inline]
    pub fn update(&mut self, cell: Cell, test: impl Fn(House) -> bool) {
        for house in cell.houses() {
            // The order swaps two kinds, so it is its own inverse.
            let rank = Self::IN_ORDER[house.index()].index();
            self.0 = self.0 & !(1 << rank) | u32::from(test(house)) << rank;
        }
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

//! Which digits clash, and which of each pair takes the blame.

use super::{Cell, CellSet, Grid};

/// The clashing digits of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflicts {
    /// Digits that repeat an accepted one.
    pub red: CellSet,
    /// Accepted digits that a red one repeats.
    pub magenta: CellSet,
}

impl Grid {
    /// Accepts the digits column by column, each from the top, and reports the repeats.
    pub fn conflicts(&self) -> Conflicts {
        self.conflicts_trusting(&[])
    }

    /// As [`Grid::conflicts`], but accepts each of the `trusted` sets in turn before the rest.
    pub(crate) fn conflicts_trusting(&self, trusted: &[CellSet]) -> Conflicts {
        let mut conflicts = Conflicts::default();
        if !self.has_clash() {
            return conflicts;
        }
        let mut accepted = [CellSet::EMPTY; 9];
        let mut waiting = CellSet::ALL;
        for &group in trusted.iter().chain(&[CellSet::ALL]) {
            let by_columns = (0..81).map(|index| Cell::at(index % 9, index / 9));
            for cell in by_columns.filter(|&cell| (group & waiting).contains(cell)) {
                let Some(digit) = self.get(cell) else { continue };
                if (accepted[digit.index()] & cell.peers()).is_empty() {
                    accepted[digit.index()].insert(cell);
                } else {
                    conflicts.red.insert(cell);
                }
            }
            waiting -= group;
        }
        for (cell, digit) in self.only(conflicts.red).digits() {
            conflicts.magenta |= accepted[digit.index()] & cell.peers();
        }
        conflicts
    }

    /// Whether some house holds a digit twice.
    pub(crate) fn has_clash(&self) -> bool {
        // Each digit marks its three houses in one word; a repeat makes the sum differ from the union.
        let (mut sums, mut unions) = ([0u64; 16], [0u64; 16]);
        for (&value, &houses) in self.values().iter().zip(&HOUSE_BITS) {
            sums[usize::from(value & 15)] += u64::from(houses);
            unions[usize::from(value & 15)] |= u64::from(houses);
        }
        sums[1..10] != unions[1..10]
    }

    /// Whether this grid is full, has no clash and keeps every digit of `clues`.
    pub(crate) fn solves(&self, clues: &Self) -> bool {
        // Nine cells per digit must cover all 27 houses, which leaves no room for a blank or a repeat.
        let mut covered = [0u32; 16];
        for (&value, &houses) in self.values().iter().zip(&HOUSE_BITS) {
            covered[usize::from(value & 15)] |= houses;
        }
        covered[1..10] == [(1 << 27) - 1; 9] && clues.or(self) == *self
    }
}

static HOUSE_BITS: [u32; 81] = {
    let mut bits = [0; 81];
    let mut index = 0;
    while index < 81 {
        let [a, b, c] = Cell::from_index(index).houses();
        bits[index] = 1 << a.index() | 1 << b.index() | 1 << c.index();
        index += 1;
    }
    bits
};

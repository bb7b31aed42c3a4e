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
    #[inline]
    pub fn conflicts(&self) -> Conflicts {
        if self.has_clash() { self.conflicts_trusting(&[]) } else { Conflicts::default() }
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
        // Each digit counts in four bits of its own, so adding up a house counts them all at once.
        const COUNTERS: [u64; 256] = {
            let mut counters = [0; 256];
            let mut digit = 1;
            while digit <= 9 {
                counters[digit] = 1 << (4 * digit);
                digit += 1;
            }
            counters
        };
        let (mut columns, mut any_house) = ([0; 9], 0);
        for band in self.values().as_chunks::<27>().0 {
            let mut boxes = [0; 3];
            for row in band.as_chunks::<9>().0 {
                let mut in_row = 0;
                for (column, &value) in row.iter().enumerate() {
                    let counter = COUNTERS[usize::from(value)];
                    in_row += counter;
                    columns[column] += counter;
                    boxes[column / 3] += counter;
                }
                any_house |= in_row;
            }
            any_house |= boxes[0] | boxes[1] | boxes[2];
        }
        columns.iter().fold(any_house, |any, column| any | column) & 0xeeee_eeee_eeee_eeee != 0
    }
}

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

    /// Whether this grid is full, has no clash and keeps every digit of `clues`.
    #[inline]
    pub(crate) fn solves(&self, clues: &Self) -> bool {
        let alters = |(&value, &clue): (&u8, &u8)| u8::from((clue != 0) & (clue != value));
        self.values().iter().zip(clues.values()).map(alters).fold(0, |any, alters| any | alters)
            == 0
            && self.is_complete()
    }

    /// Whether every house holds every digit. The three bands go side by side in one word.
    fn is_complete(&self) -> bool {
        const BITS: [[u32; 256]; 3] = {
            let mut bits = [[0; 256]; 3];
            let mut bit = 0;
            while bit < 27 {
                bits[bit / 9][bit % 9 + 1] = 1 << bit;
                bit += 1;
            }
            bits
        };
        let values = self.values();
        let at = |row: usize, column: usize| {
            let bit = |band: usize| BITS[band][usize::from(values[27 * band + 9 * row + column])];
            bit(0) | bit(1) | bit(2)
        };
        let (mut rows, mut in_every_box, mut in_every_column) = ([0; 3], u32::MAX, u32::MAX);
        for stack in 0..3 {
            let mut in_box = 0;
            for column in 3 * stack..3 * stack + 3 {
                let cells = [at(0, column), at(1, column), at(2, column)];
                rows = [rows[0] | cells[0], rows[1] | cells[1], rows[2] | cells[2]];
                let thirds = cells[0] | cells[1] | cells[2];
                in_box |= thirds;
                in_every_column &= thirds | thirds >> 9 | thirds >> 18;
            }
            in_every_box &= in_box;
        }
        rows[0] & rows[1] & rows[2] & in_every_box == (1 << 27) - 1
            && in_every_column & 0x1ff == 0x1ff
    }
}

#[cfg(test)]
mod tests {
    use super::Grid;

    const FULL: &str =
        "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

    #[test]
    fn a_solution_is_refused_after_any_swap_or_change_that_spoils_it() {
        let full: Grid = FULL.parse().unwrap();
        assert!(full.solves(&full) && full.solves(&Grid::EMPTY));
        let changed = |change: &dyn Fn(&mut [u8; 81])| {
            let mut values = *full.values();
            change(&mut values);
            Grid::from_values(values)
        };
        for a in 0..81 {
            assert!(!changed(&|values| values[a] = 0).solves(&Grid::EMPTY));
            assert!(!full.solves(&changed(&|values| values[a] = values[a] % 9 + 1)));
            for swapped in (0..81).map(|b| changed(&|values| values.swap(a, b))) {
                assert_eq!(swapped.solves(&Grid::EMPTY), swapped == full, "{swapped}");
            }
        }
        let boxes_alone_wrong =
            changed(&|values| (0..9).for_each(|column| values.swap(column, 36 + column)));
        assert!(!boxes_alone_wrong.solves(&Grid::EMPTY));
    }
}

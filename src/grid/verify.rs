//! The check that every 9x9 solution passes before it is reported.
//!
//! The digits 1 to 8 stand for a bit each, and 9 for none. Nine digits are then all different
//! exactly if their XOR has all eight bits: that takes eight of them, and the ninth must add nothing.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::Grid;

const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
const ONE_ROW: [u8; 16] = [255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0];
const BOX_STARTS: [u8; 16] = [255, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0];

impl Grid {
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
    pub(crate) fn solves(&self, clues: &Self) -> bool {
        dispatch!(Level::new(), simd => fills(simd, self, clues) & has_sound_houses(simd, self))
    }
}

#[inline(always)]
fn fills<S: Simd>(simd: S, grid: &Grid, clues: &Grid) -> bool {
    let mut faults = u8x16::splat(simd, 0).simd_ne(0);
    for start in [0, 16, 32, 48, 64, 65] {
        let (values, clues) = (sixteen(simd, grid, start), sixteen(simd, clues, start));
        faults |= values.simd_eq(0) | !(clues.simd_eq(0) | clues.simd_eq(values));
    }
    faults.all_false()
}

#[inline(always)]
fn has_sound_houses<S: Simd>(simd: S, grid: &Grid) -> bool {
    let one_row = u8x16::from_slice(simd, &ONE_ROW);
    let mut rows = [sixteen(simd, grid, 65).shift_elements_left::<7>(0); 9];
    for (index, row) in rows.iter_mut().enumerate() {
        let values = if index < 8 { sixteen(simd, grid, 9 * index) } else { *row };
        *row = u8x16::from_slice(simd, &BITS).swizzle_dyn(values) & one_row;
    }
    let (mut columns, mut boxes) = (!one_row, u8x16::splat(simd, 255));
    for &[top, middle, bottom] in rows.as_chunks().0 {
        let band = top ^ middle ^ bottom;
        columns ^= band;
        boxes &= band ^ band.shift_elements_left::<1>(0) ^ band.shift_elements_left::<2>(0);
    }
    // Sound columns leave the last row no way to differ from eight sound ones.
    let upper = folded(folded(rows[0], rows[1]), folded(rows[2], rows[3]));
    let lower = folded(folded(rows[4], rows[5]), folded(rows[6], rows[7]));
    let rows = folded(upper, lower);
    let houses = columns & (boxes | !u8x16::from_slice(simd, &BOX_STARTS)) & folded(rows, rows);
    houses.simd_eq(255).all_true()
}

#[inline(always)]
fn sixteen<S: Simd>(simd: S, grid: &Grid, start: usize) -> u8x16<S> {
    u8x16::from_slice(simd, &grid.values()[start..][..16])
}

/// Folds the two halves of each vector together by XOR, and interleaves the results.
#[inline(always)]
fn folded<S: Simd>(one: u8x16<S>, other: u8x16<S>) -> u8x16<S> {
    one.zip_low(other) ^ one.zip_high(other)
}

#[cfg(test)]
mod tests {
    use super::*;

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
        for (a, digit) in (0..81).flat_map(|a| (1..=9).map(move |digit| (a, digit))) {
            let retyped = changed(&|values| values[a] = digit);
            assert_eq!(retyped.solves(&Grid::EMPTY), retyped == full, "{retyped}");
        }
        let boxes_alone_wrong =
            changed(&|values| (0..9).for_each(|column| values.swap(column, 36 + column)));
        assert!(!boxes_alone_wrong.solves(&Grid::EMPTY));
    }
}

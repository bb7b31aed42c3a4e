//! Which cells of a region hold anything, as bits, so that gaps are found for many columns at once.

use std::ops::Range;

pub struct Occupancy {
    first_row: u32,
    first_column: u32,
    /// The bytes of a row, with room to read a word from any of its columns.
    stride: usize,
    bits: Vec<u8>,
}

impl Occupancy {
    /// How many of the columns in a word of bits can be relied on.
    pub const WORD: u32 = 56;

    pub fn new(rows: Range<u32>, columns: Range<u32>) -> Self {
        let stride = columns.len().div_ceil(8) + 8;
        Self {
            bits: vec![0; rows.len() * stride],
            first_row: rows.start,
            first_column: columns.start,
            stride,
        }
    }

    /// Takes the cells of a row that hold anything, each by its distance from the first column.
    #[inline]
    pub fn marker(&mut self, row: u32) -> impl FnMut(usize, bool) {
        let bits = &mut self.bits[(row - self.first_row) as usize * self.stride..][..self.stride];
        |at, is_used| bits[at / 8] |= u8::from(is_used) << (at % 8)
    }

    /// A bit for each empty cell of the row, from this column of the region on.
    #[inline]
    pub fn empty_cells(&self, row: u32, from: u32) -> u64 {
        let at = from.saturating_sub(self.first_column) as usize;
        let start =
            row.checked_sub(self.first_row).map(|line| line as usize * self.stride + at / 8);
        let bytes = start.and_then(|start| self.bits.get(start..)?.first_chunk());
        !(u64::from_le_bytes(*bytes.unwrap_or(&[0; 8])) >> (at % 8))
    }

    /// The same for the columns that are empty in nine rows from `top`.
    #[inline]
    pub fn empty_columns(&self, top: u32, from: u32) -> u64 {
        let mut empty = u64::MAX;
        for row in top..top + 9 {
            empty &= self.empty_cells(row, from);
        }
        empty
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_is_empty_unless_one_of_the_rows_uses_it() {
        let mut occupancy = Occupancy::new(10..20, 5..105);
        let cells = [(10, 5), (12, 20), (12, 60), (19, 104)];
        for (row, column) in cells {
            occupancy.marker(row)(column as usize - 5, true);
        }
        for (top, from) in (5..105).flat_map(|from| [2, 10, 11, 13, 25].map(|top| (top, from))) {
            let word = occupancy.empty_columns(top, from);
            for bit in 0..Occupancy::WORD {
                let is_used = (top..top + 9).any(|row| cells.contains(&(row, from + bit)));
                assert_eq!(word >> bit & 1 == 0, is_used, "{top}, {from} + {bit}");
            }
        }
    }
}

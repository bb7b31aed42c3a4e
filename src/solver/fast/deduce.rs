//! One pass of deduction over every lane at once, without a branch.
//!
//! A *chute* is three boxes in a line: a band of rows or a stack of columns. Its three lines and
//! three boxes cross in nine *segments* of three cells. Every vector here holds one set of digits
//! for each lane, so each operation serves all nine digits of all lanes.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::board::{Board, LANES, LaneMask};
use super::node::ALL_DIGITS;

type Digits<S> = u16x16<S>;

/// By line, then by box.
type Segments<S> = [[Digits<S>; 3]; 3];

/// The lanes that further passes cannot help. No lane is in two of the masks.
pub struct Verdicts {
    pub dead: LaneMask,
    pub solved: LaneMask,
    pub stalled: LaneMask,
}

/// Applies naked singles, locked candidates and hidden singles once.
#[inline(always)]
pub fn pass<S: Simd>(simd: S, board: &mut Board) -> Verdicts {
    let mut sweep = Sweep {
        simd,
        placeable: Digits::splat(simd, ALL_DIGITS),
        least: Digits::splat(simd, ALL_DIGITS),
        sum: Digits::splat(simd, 0),
    };
    for band in board.cells.as_chunks_mut::<27>().0 {
        sweep.band(band);
    }
    for stack in 0..3 {
        sweep.stack(&mut board.cells, stack);
    }
    // Candidates only ever go, and 81 cells cannot overflow the sum: an equal sum is no change.
    let unchanged = mask(sweep.sum.simd_eq(Digits::load_array(simd, board.sums)));
    board.sums = sweep.sum.to_array();
    let dead = mask(sweep.least.simd_eq(0) | !sweep.placeable.simd_eq(ALL_DIGITS));
    let full = mask(sweep.sum.simd_eq(9 * ALL_DIGITS));
    Verdicts { dead, solved: unchanged & !dead & full, stalled: unchanged & !dead & !full }
}

#[inline(always)]
fn mask<S: Simd>(lanes: impl SimdMask<S>) -> LaneMask {
    lanes.to_bitmask() as LaneMask
}

struct Sweep<S: Simd> {
    simd: S,
    /// The digits that fit in every chute so far.
    placeable: Digits<S>,
    /// The least and the sum of the cells that the pass has finished with.
    least: Digits<S>,
    sum: Digits<S>,
}

impl<S: Simd> Sweep<S> {
    /// Clears each solved cell's digit from its row, then locks candidates.
    ///
    /// Locking carries the digit's removal on to the box, and in the stack to the column.
    #[inline(always)]
    fn band(&mut self, cells: &mut [[u16; LANES]; 27]) {
        let none = Digits::splat(self.simd, 0);
        let mut segments = [[none; 3]; 3];
        for (row, segments) in cells.as_chunks_mut::<9>().0.iter_mut().zip(&mut segments) {
            // A sum, where a union would do for a sound row, makes two equal digits clear each other.
            let mut solved = [none; 9];
            let mut in_row = none;
            for (cell, solved) in row.iter().zip(&mut solved) {
                let digits = self.read(cell);
                *solved = (digits & (digits - 1)).simd_eq(0).select(digits, none);
                in_row += *solved;
            }
            for (column, cell) in row.iter_mut().enumerate() {
                let digits = self.read(cell) & !(in_row - solved[column]);
                segments[column / 3] |= digits;
                *cell = digits.to_array();
            }
        }
        let viable = self.viable(&segments);
        for (segment, &viable) in cells.as_chunks_mut::<3>().0.iter_mut().zip(viable.as_flattened())
        {
            for cell in segment {
                *cell = (self.read(cell) & viable).to_array();
            }
        }
    }

    /// Locks candidates, then gives each cell the digit that has no other place in its column.
    ///
    /// Locking has by then turned the hidden singles of rows and boxes into those of columns.
    #[inline(always)]
    fn stack(&mut self, cells: &mut [[u16; LANES]; 81], stack: usize) {
        let none = Digits::splat(self.simd, 0);
        let mut segments = [[none; 3]; 3];
        for (line, segments) in segments.iter_mut().enumerate() {
            for row in 0..9 {
                segments[row / 3] |= self.read(&cells[row * 9 + stack * 3 + line]);
            }
        }
        for (line, viable) in self.viable(&segments).iter().enumerate() {
            for band in 0..3 {
                let top = band * 27 + stack * 3 + line;
                let [a, b, c] = [
                    self.read(&cells[top]),
                    self.read(&cells[top + 9]),
                    self.read(&cells[top + 18]),
                ];
                let repeated = (a & b) | (c & (a | b));
                let elsewhere = viable[(band + 1) % 3] | viable[(band + 2) % 3];
                let lone = viable[band] & !(repeated | elsewhere);
                for (index, digits) in [(top, a), (top + 9, b), (top + 18, c)] {
                    let digits = digits & (digits & lone).simd_eq(0).select(viable[band], lone);
                    self.least = self.least.min(digits);
                    self.sum += digits;
                    cells[index] = digits.to_array();
                }
            }
        }
    }

    /// Keeps a digit in a segment only if the other two lines can share out the other two boxes.
    ///
    /// That is all that locked candidates, pointing and claiming, can ever find in one chute.
    #[inline(always)]
    fn viable(&mut self, segments: &Segments<S>) -> Segments<S> {
        let mut viable = *segments;
        for (line, viable) in viable.iter_mut().enumerate() {
            let (near, far) = (&segments[(line + 1) % 3], &segments[(line + 2) % 3]);
            for (square, viable) in viable.iter_mut().enumerate() {
                let (one, other) = ((square + 1) % 3, (square + 2) % 3);
                *viable &= (near[one] & far[other]) | (near[other] & far[one]);
            }
        }
        self.placeable &= viable[0][0] | viable[0][1] | viable[0][2];
        viable
    }

    #[inline(always)]
    fn read(&self, cell: &[u16; LANES]) -> Digits<S> {
        Digits::load_array_ref(self.simd, cell)
    }
}

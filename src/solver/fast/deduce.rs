//! One pass of deduction over every lane at once, without a branch.
//!
//! A *chute* is three boxes in a line: a band of rows or a stack of columns. Its three lines and
//! three boxes cross in nine *segments* of three cells. Every vector here holds one set of digits
//! for each lane, so each operation serves all nine digits of all lanes.

use fearless_simd::prelude::*;

use super::board::{Board, Digits, LaneMask};
use super::node::ALL_DIGITS;

type Row<S> = [Digits<S>; 9];

/// By line, then by box.
type Segments<S> = [[Digits<S>; 3]; 3];

/// The lanes that further passes cannot help. No lane is in two of the masks.
pub struct Verdicts {
    pub dead: LaneMask,
    pub solved: LaneMask,
    pub stalled: LaneMask,
}

/// Applies naked singles, locked candidates and hidden singles once to the `busy` lanes.
#[inline(always)]
pub fn pass<S: Simd>(simd: S, board: &mut Board<S>, busy: LaneMask) -> Verdicts {
    let (none, all) = (Digits::<S>::splat(simd, 0), Digits::<S>::splat(simd, ALL_DIGITS));
    let mut sweep = Sweep::<S> { none, placeable: all, least: all, sum: none };
    for band in board.rows.as_chunks_mut().0 {
        sweep.band(band);
    }
    for stack in 0..3 {
        sweep.stack(&mut board.rows, stack);
    }
    let dead = busy & mask(sweep.least.simd_eq(none) | !sweep.placeable.simd_eq(all));
    // Candidates only ever go, and 81 cells cannot overflow the sum: an equal sum is no change.
    let settled = busy & !dead & mask(sweep.sum.simd_eq(board.sums));
    board.sums = sweep.sum;
    // Every row of a settled lane has every digit, so this least sum means each just once.
    let solved = settled & mask(sweep.sum.simd_eq(9 * ALL_DIGITS));
    Verdicts { dead, solved, stalled: settled & !solved }
}

#[inline(always)]
fn mask<S: Simd>(lanes: impl SimdMask<S>) -> LaneMask {
    lanes.to_bitmask() as LaneMask
}

struct Sweep<S: Simd> {
    none: Digits<S>,
    /// The digits that fit in every chute so far.
    placeable: Digits<S>,
    /// The least and the sum of the cells that the pass has finished with.
    least: S::u16s,
    sum: S::u16s,
}

impl<S: Simd> Sweep<S> {
    /// Clears each solved cell's digit from its row, then locks candidates.
    ///
    /// Locking carries that on to the box here, and to the column in [`Sweep::stack`].
    #[inline(always)]
    fn band(&mut self, rows: &mut [Row<S>; 3]) {
        let mut segments = [[self.none; 3]; 3];
        for (row, segments) in rows.iter_mut().zip(&mut segments) {
            self.clear_solved_digits(row);
            for (segment, &[a, b, c]) in segments.iter_mut().zip(row.as_chunks().0) {
                *segment = a | b | c;
            }
        }
        for (row, viable) in rows.iter_mut().zip(&self.lock(&segments)) {
            for (column, cell) in row.iter_mut().enumerate() {
                *cell &= viable[column / 3];
            }
        }
    }

    #[inline(always)]
    fn clear_solved_digits(&self, row: &mut Row<S>) {
        let mut solved = [self.none; 9];
        // A union would do for a sound row. A sum also makes two equal digits clear each other.
        let mut in_row = self.none;
        for (&cell, solved) in row.iter().zip(&mut solved) {
            *solved = (cell & (cell - 1)).simd_eq(self.none).select(cell, self.none);
            in_row += *solved;
        }
        for (cell, &own) in row.iter_mut().zip(&solved) {
            *cell &= !(in_row - own);
        }
    }

    /// Locks candidates, then gives each cell the digit that has no other place in its column.
    ///
    /// Locking has by then turned the hidden singles of rows and boxes into those of columns.
    #[inline(always)]
    fn stack(&mut self, rows: &mut [Row<S>; 9], stack: usize) {
        let mut segments = [[self.none; 3]; 3];
        for (band, [a, b, c]) in rows.as_chunks().0.iter().enumerate() {
            for (line, segments) in segments.iter_mut().enumerate() {
                let column = stack * 3 + line;
                segments[band] = a[column] | b[column] | c[column];
            }
        }
        for (line, viable) in self.lock(&segments).iter().enumerate() {
            let column = stack * 3 + line;
            for (band, [a, b, c]) in rows.as_chunks_mut().0.iter_mut().enumerate() {
                let elsewhere = viable[(band + 1) % 3] | viable[(band + 2) % 3];
                let segment = [&mut a[column], &mut b[column], &mut c[column]];
                self.finish_segment(segment, viable[band], elsewhere);
            }
        }
    }

    #[inline(always)]
    fn finish_segment(
        &mut self,
        cells: [&mut Digits<S>; 3],
        viable: Digits<S>,
        elsewhere: Digits<S>,
    ) {
        let (a, b, c) = (*cells[0], *cells[1], *cells[2]);
        let repeated = (a & b) | (c & (a | b));
        let lone = viable & !(repeated | elsewhere);
        for cell in cells {
            *cell &= (*cell & lone).simd_eq(self.none).select(viable, lone);
            self.least = self.least.min(*cell);
            self.sum += *cell;
        }
    }

    /// Keeps a digit in a segment only if the other two lines can share out the other two boxes.
    ///
    /// That is all that locked candidates, pointing and claiming, can ever find in one chute.
    #[inline(always)]
    fn lock(&mut self, segments: &Segments<S>) -> Segments<S> {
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
}

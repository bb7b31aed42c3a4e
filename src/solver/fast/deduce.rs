//! One pass of deduction over every lane of a block, without a branch.
//!
//! A *chute* is three boxes in a line: a band of rows or a stack of columns. Its three lines and
//! three boxes cross in nine *segments* of three cells. Every vector here holds a trio for each
//! lane, so each operation serves all nine digits in all three bands of all lanes.

use fearless_simd::prelude::*;

use super::block::{NodeVector, Trios};
use super::trio::{ALL_DIGITS, SPARES, TrioLanes};
use crate::solver::lanes::{LaneMask, Rested};

type Row<S> = [Trios<S>; 9];

/// Applies naked singles, locked candidates and hidden singles once.
#[inline(always)]
pub fn pass<S: Simd>(simd: S, block: &mut NodeVector<S>) -> Rested {
    let [none, all, spares] = [0, ALL_DIGITS, SPARES].map(|bits| Trios::<S>::splat(simd, bits));
    let mut sweep =
        Sweep::<S> { none, placed: all, placeable: all, filled: spares, twice: none, sum: none };
    let [top, middle, bottom] = sweep.bands(&mut block.rows);
    for stack in 0..3 {
        sweep.stack(&mut block.rows, stack, [top[stack], middle[stack], bottom[stack]]);
    }
    let alive =
        mask((sweep.placeable | sweep.filled).simd_eq(all | spares) & sweep.twice.simd_eq(0));
    let solved = alive & mask(sweep.placed.simd_eq(all));
    // Candidates only ever go, so an equal sum is no change. If it wrapped, a guess just comes early.
    let stalled = alive & !solved & mask(sweep.sum.simd_eq(block.sums));
    block.sums = sweep.sum;
    Rested { dead: !alive, solved, stalled }
}

#[inline(always)]
fn mask<S: Simd>(lanes: impl SimdMask<S>) -> LaneMask {
    lanes.to_bitmask() as LaneMask
}

struct Sweep<S: Simd> {
    none: Trios<S>,
    /// The digits that every row so far has placed.
    placed: Trios<S>,
    /// The digits that fit in every chute so far.
    placeable: Trios<S>,
    /// The spare bit of each band in which no cell has run out of candidates.
    filled: Trios<S>,
    /// Not zero once some row has placed a digit twice.
    twice: Trios<S>,
    /// The sum of the trios that the pass has finished with.
    sum: Trios<S>,
}

impl<S: Simd> Sweep<S> {
    /// Clears each solved cell's digit from its row, and returns what locking leaves to each segment.
    ///
    /// Locking carries the clearing on to the box here, and to the column in [`Sweep::stack`].
    #[inline(always)]
    fn bands(&mut self, rows: &mut [Row<S>; 3]) -> [[Trios<S>; 3]; 3] {
        let mut segments = [[self.none; 3]; 3];
        for (row, segments) in rows.iter_mut().zip(&mut segments) {
            self.clear_solved_digits(row);
            for (segment, &cells) in segments.iter_mut().zip(row.as_chunks().0) {
                *segment = in_any::<S>(cells);
            }
        }
        let mut viable = segments;
        for (line, viable) in viable.iter_mut().enumerate() {
            let (near, far) = (&segments[(line + 1) % 3], &segments[(line + 2) % 3]);
            for (square, viable) in viable.iter_mut().enumerate() {
                let (one, other) = ((square + 1) % 3, (square + 2) % 3);
                *viable = shared_out::<S>([near[one], near[other]], [far[one], far[other]]);
            }
        }
        let ([a, b, c], [for_a, for_b, for_c]) = (segments[0], viable[0]);
        self.placeable &= (a & for_a) | (b & for_b) | (c & for_c);
        viable
    }

    #[inline(always)]
    fn clear_solved_digits(&mut self, row: &mut Row<S>) {
        let mut is_solved = *row;
        let (mut in_row, mut sum) = (self.none, self.none);
        for (&cell, is_solved) in row.iter().zip(&mut is_solved) {
            *is_solved = cell.without_lowest().where_empty();
            in_row |= cell & *is_solved;
            sum += cell & *is_solved;
        }
        self.twice |= sum ^ in_row;
        for (cell, &is_solved) in row.iter_mut().zip(&is_solved) {
            *cell &= is_solved | !in_row;
        }
        self.placed &= in_row;
    }

    /// Locks candidates, then gives each cell the digit that has no other place in its column.
    ///
    /// Locking has by then turned the hidden singles of rows and boxes into those of columns.
    #[inline(always)]
    fn stack(&mut self, rows: &mut [Row<S>; 3], stack: usize, left_to_rows: [Trios<S>; 3]) {
        let mut columns = [left_to_rows; 3];
        let mut segments = [self.none; 3];
        for (line, (cells, segment)) in columns.iter_mut().zip(&mut segments).enumerate() {
            for (cell, row) in cells.iter_mut().zip(rows.iter()) {
                *cell &= row[stack * 3 + line];
                *segment |= *cell;
            }
        }
        let next = [segments[0].next_band(), segments[1].next_band(), segments[2].next_band()];
        let mut viable = segments;
        for (line, viable) in viable.iter_mut().enumerate() {
            let (near, far) = ((line + 1) % 3, (line + 2) % 3);
            *viable &= shared_out::<S>([segments[near], next[near]], [segments[far], next[far]])
                .next_band();
        }
        self.placeable &= in_any::<S>(viable);
        // Once locked, a digit that has one column in a box has no other box in that column.
        let undecided = in_several::<S>(viable);
        for (line, (cells, viable)) in columns.into_iter().zip(viable).enumerate() {
            let lone = viable & !(undecided | in_several::<S>(cells));
            for (row, cell) in rows.iter_mut().zip(cells) {
                let hidden = cell & lone;
                let cell = hidden | (cell & viable & hidden.where_empty());
                self.filled &= cell.less_one();
                self.sum += cell;
                row[stack * 3 + line] = cell;
            }
        }
    }
}

#[inline(always)]
fn in_any<S: Simd>([a, b, c]: [Trios<S>; 3]) -> Trios<S> {
    a | b | c
}

#[inline(always)]
fn in_several<S: Simd>([a, b, c]: [Trios<S>; 3]) -> Trios<S> {
    (a & b) | (c & (a | b))
}

/// The digits that two lines of a chute can place in two of its boxes, one in each.
///
/// No others can stand where the third line crosses the third box. That is all that locked
/// candidates, pointing and claiming, can ever find.
#[inline(always)]
fn shared_out<S: Simd>(near: [Trios<S>; 2], far: [Trios<S>; 2]) -> Trios<S> {
    (near[0] & far[1]) | (near[1] & far[0])
}

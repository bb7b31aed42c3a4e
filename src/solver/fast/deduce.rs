//! One pass of deduction over every lane of a block, without a branch.
//!
//! A *chute* is three boxes in a line: a band of rows or a stack of columns. Its three lines and
//! three boxes cross in nine *segments* of three cells. Every vector here holds a trio for each
//! lane, so each operation serves all nine digits in all three bands of all lanes.

use fearless_simd::prelude::*;

use super::block::{Block, LaneMask, Trios};
use super::trio::{ALL_DIGITS, Fields, SPARES};

type Row<S> = [Trios<S>; 9];

/// The lanes that further passes cannot help. No lane is in two of the masks.
#[derive(Default)]
pub struct Rested {
    pub dead: LaneMask,
    pub solved: LaneMask,
    pub stalled: LaneMask,
}

/// Applies naked singles, locked candidates and hidden singles once.
#[inline(always)]
pub fn pass<S: Simd>(simd: S, block: &mut Block<S>) -> Rested {
    let [none, all, spares] = [0, ALL_DIGITS, SPARES].map(|bits| Trios::<S>::splat(simd, bits));
    let mut sweep = Sweep::<S> { none, placed: all, placeable: all, filled: spares, sum: none };
    let [top, middle, bottom] = sweep.bands(&mut block.rows);
    for stack in 0..3 {
        sweep.stack(&mut block.rows, stack, [top[stack], middle[stack], bottom[stack]]);
    }
    let alive = mask((sweep.placeable | sweep.filled).simd_eq(all | spares));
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
            for (segment, &[a, b, c]) in segments.iter_mut().zip(row.as_chunks().0) {
                *segment = a | b | c;
            }
        }
        let mut viable = segments;
        for (line, viable) in viable.iter_mut().enumerate() {
            let (near, far) = (&segments[(line + 1) % 3], &segments[(line + 2) % 3]);
            for (square, viable) in viable.iter_mut().enumerate() {
                let (one, other) = ((square + 1) % 3, (square + 2) % 3);
                *viable &= shared_out::<S>([near[one], near[other]], [far[one], far[other]]);
            }
        }
        self.placeable &= viable[0][0] | viable[0][1] | viable[0][2];
        viable
    }

    #[inline(always)]
    fn clear_solved_digits(&mut self, row: &mut Row<S>) {
        let mut solved = [self.none; 9];
        // A union would do for a sound row. A sum also makes two equal digits clear each other.
        let mut in_row = self.none;
        for (&cell, solved) in row.iter().zip(&mut solved) {
            *solved = cell & cell.without_lowest().where_empty();
            in_row += *solved;
        }
        for (cell, &own) in row.iter_mut().zip(&solved) {
            *cell &= !(in_row - own);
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
        let others =
            [segments[0].other_bands(), segments[1].other_bands(), segments[2].other_bands()];
        let mut placeable = self.none;
        for line in 0..3 {
            let viable =
                segments[line] & shared_out::<S>(others[(line + 1) % 3], others[(line + 2) % 3]);
            placeable |= viable;
            for (row, cell) in rows.iter_mut().zip(self.finish_column(columns[line], viable)) {
                row[stack * 3 + line] = cell;
            }
        }
        self.placeable &= placeable;
    }

    #[inline(always)]
    fn finish_column(&mut self, mut cells: [Trios<S>; 3], viable: Trios<S>) -> [Trios<S>; 3] {
        let ([a, b, c], [next, last]) = (cells, viable.other_bands());
        let repeated = (a & b) | (c & (a | b));
        let lone = viable & !(repeated | next | last);
        for cell in &mut cells {
            let hidden = *cell & lone;
            *cell = hidden | (*cell & viable & hidden.where_empty());
            self.filled &= cell.less_one();
            self.sum += *cell;
        }
        cells
    }
}

/// The digits that two lines of a chute can place in two of its boxes, one in each.
///
/// No others can stand where the third line crosses the third box. That is all that locked
/// candidates, pointing and claiming, can ever find.
#[inline(always)]
fn shared_out<S: Simd>(near: [Trios<S>; 2], far: [Trios<S>; 2]) -> Trios<S> {
    (near[0] & far[1]) | (near[1] & far[0])
}

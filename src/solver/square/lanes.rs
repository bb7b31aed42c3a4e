//! Boards side by side, one to each lane of a vector, and where to guess in one.

use fearless_simd::prelude::*;

use super::deduce::{BoardVector, Digits, pass};
use super::shared::{SharedRules, regions};
use crate::grid::{Board, CellSet9, Shape, digit_bit};
use crate::solver::lanes::{LaneMask, Lanes, Rested};

/// The 81 cells, and as many more as fill the last vector.
const ROOM: usize = 96;

/// A board and, if one of its solutions is known, a cell and a digit that only that one has.
pub type Query<'a> = (&'a Board, Option<(usize, u8)>);

/// The candidates of each cell, and none past the last.
#[derive(Clone)]
pub struct SquareNode([u16; ROOM]);

impl SquareNode {
    pub fn solution(&self, shape: &Shape) -> Option<Board> {
        let values = self.0.map(|digit| digit.trailing_zeros() as u8 + 1);
        Board::from_values(shape, &values[..shape.cell_count()])
    }

    /// The unsolved cells, and those of them with the fewest candidates.
    #[inline(always)]
    fn open_cells<S: Simd>(&self, simd: S) -> (u128, u128) {
        let mut rest = self.0;
        let unsolved = drop_lowest(simd, &mut rest);
        let mut left = unsolved;
        loop {
            let with_more = drop_lowest(simd, &mut rest);
            if with_more != left || left == 0 {
                return (unsolved, left ^ with_more);
            }
            left = with_more;
        }
    }
}

/// Takes the lowest candidate from each cell, and gives the cells that have any left.
#[inline(always)]
fn drop_lowest<S: Simd>(simd: S, cells: &mut [u16; ROOM]) -> u128 {
    let mut with_some = 0;
    for (index, cells) in cells.chunks_exact_mut(Digits::<S>::LEN).enumerate() {
        let digits = Digits::<S>::from_slice(simd, cells);
        let rest = digits & (digits - 1);
        rest.store_slice(cells);
        with_some |= u128::from(rest.simd_ne(0).to_bitmask()) << (index * Digits::<S>::LEN);
    }
    with_some
}

pub struct SquareLanes<'a, S: Simd> {
    simd: S,
    shared: &'a SharedRules,
    queries: &'a [Query<'a>],
    boards: BoardVector<S>,
    /// The map that each lane holds, and the cells of each of its regions.
    maps: [(&'a [u8], [u128; 9]); LaneMask::BITS as usize],
}

impl<'a, S: Simd> SquareLanes<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, shared: &'a SharedRules, queries: &'a [Query<'a>]) -> Self {
        let none = Digits::<S>::splat(simd, 0);
        let (candidates, regions) = ([none; 81], [none; 81]);
        let boards = BoardVector { candidates, regions, crossed: [[0; 9]; 2], sums: none };
        Self { simd, shared, queries, boards, maps: Default::default() }
    }

    fn hold_map(&mut self, lane: usize, shape: &'a Shape) {
        let (map, cells) = &mut self.maps[lane];
        if *map == shape.regions() {
            return;
        }
        *map = shape.regions();
        for (cells, region) in cells.iter_mut().zip(regions(shape)) {
            *cells = region.cells.to_classic().bits();
        }
        let [rows, columns] = &mut self.boards.crossed;
        for (row, regions) in map.chunks(shape.size()).enumerate() {
            for (column, &region) in regions.iter().enumerate() {
                self.boards.regions[row * shape.size() + column][lane] = region.into();
                rows[row] |= 1 << region;
                columns[column] |= 1 << region;
            }
        }
    }
}

impl<S: Simd> Lanes for SquareLanes<'_, S> {
    type Node = SquareNode;
    const COUNT: usize = Digits::<S>::LEN;

    #[inline(always)]
    fn begin(&mut self, lane: usize, puzzle: usize) -> bool {
        let (board, barred) = self.queries[puzzle];
        let (mut node, every) = (SquareNode([0; ROOM]), (1 << self.shared.size) - 1);
        for (digits, &value) in node.0.iter_mut().zip(board.values()) {
            *digits = if value == 0 { every } else { 1 << (value - 1) };
        }
        for &(cells, allowed) in board.shape().limits() {
            cells.iter().for_each(|cell| node.0[cell] &= allowed as u16);
        }
        if let Some((cell, digit)) = barred {
            node.0[cell] &= !digit_bit(digit) as u16;
        }
        self.join(lane, puzzle, &node);
        barred.is_some()
    }

    #[inline(always)]
    fn join(&mut self, lane: usize, puzzle: usize, node: &SquareNode) {
        self.hold_map(lane, self.queries[puzzle].0.shape());
        self.load(lane, node);
    }

    #[inline(always)]
    fn load(&mut self, lane: usize, node: &SquareNode) {
        let lane = lane % Self::COUNT;
        self.boards.sums[lane] = 0;
        for (cell, &digits) in self.boards.candidates.iter_mut().zip(&node.0) {
            cell[lane] = digits;
        }
    }

    #[inline(always)]
    fn node(&self, lane: usize) -> SquareNode {
        let mut node = SquareNode([0; ROOM]);
        for (cell, digits) in self.boards.candidates.iter().zip(&mut node.0) {
            *digits = cell[lane % Self::COUNT];
        }
        node
    }

    #[inline(always)]
    fn pass(&mut self, busy: LaneMask) -> Rested {
        let Self { simd, shared, boards, .. } = self;
        let Rested { dead, solved, stalled } = match shared.size {
            4 => pass::<S, 4>(*simd, shared, boards),
            6 => pass::<S, 6>(*simd, shared, boards),
            8 => pass::<S, 8>(*simd, shared, boards),
            _ => pass::<S, 9>(*simd, shared, boards),
        };
        Rested { dead: dead & busy, solved: solved & busy, stalled: stalled & busy }
    }

    /// The lowest digit of the cell with the fewest candidates, then the most unsolved peers.
    #[inline(always)]
    fn guess(&mut self, lane: usize, untried: &mut SquareNode) {
        let ((unsolved, tightest), (map, regions)) =
            (untried.open_cells(self.simd), &self.maps[lane]);
        let mut best = 0;
        for cell in CellSet9::from_bits(tightest).iter() {
            let reach = self.shared.reach[cell.index()] | regions[usize::from(map[cell.index()])];
            best = best.max((reach & unsolved).count_ones() << 8 | cell.index() as u32);
        }
        let cell = usize::from(best as u8);
        let digit = untried.0[cell] & untried.0[cell].wrapping_neg();
        untried.0[cell] ^= digit;
        self.boards.candidates[cell][lane] = digit;
    }
}

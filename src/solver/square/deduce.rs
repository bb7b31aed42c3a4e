//! One pass of deduction over every lane, with no branch that depends on a candidate.
//!
//! Each lane may have a map of regions of its own. So a *segment*, where a line crosses a region,
//! is picked out of the line by comparing each cell's region.

use fearless_simd::prelude::*;

use super::shared::SharedRules;
use crate::grid::bits;
use crate::solver::lanes::{LaneMask, Rested};
use crate::solver::overlap::UnitOverlap;

/// A set of digits for each lane, where bit 0 stands for 1.
pub type Digits<S> = <S as Simd>::u16s;

/// As many boards as a vector has lanes.
pub struct BoardVector<S: Simd> {
    pub candidates: [Digits<S>; 81],
    pub regions: [Digits<S>; 81],
    /// For each row and then each column, the regions that it crosses in any lane so far.
    pub crossed: [[u16; 9]; 2],
    /// For each lane, the sum of its candidates after the last pass, or 0 if it is newly loaded.
    pub sums: Digits<S>,
}

/// Applies naked singles, hidden singles and locked candidates once, to boards of `N` digits.
#[inline(always)]
pub fn pass<S: Simd, const N: usize>(
    simd: S,
    shared: &SharedRules,
    boards: &mut BoardVector<S>,
) -> Rested {
    let [none, all] = [0, (1 << N) - 1].map(|bits| Digits::<S>::splat(simd, bits));
    let mut sweep = Sweep::<S, N> { simd, boards, none, all, broken: none };
    for (direction, strides) in [(N, 1), (1, N)].into_iter().enumerate() {
        sweep.lines(direction, strides);
        if direction == 0 {
            sweep.extras(shared);
        }
    }
    for overlap in &shared.overlaps {
        sweep.lock(overlap);
    }
    let (broken, mut sum, mut open, mut least) = (sweep.broken, none, none, all);
    for &cell in &boards.candidates[..N * N] {
        (sum, open, least) = (sum + cell, open | cell & (cell - 1), least.min(cell));
    }
    let alive = (broken.simd_eq(0) & least.simd_ne(0)).to_bitmask() as LaneMask;
    // Candidates only ever go, so an equal sum is no change. That of 81 cells cannot wrap.
    let still = alive & sum.simd_eq(boards.sums).to_bitmask() as LaneMask;
    let solved = still & open.simd_eq(0).to_bitmask() as LaneMask;
    boards.sums = sum;
    Rested { dead: !alive, solved, stalled: still & !solved }
}

/// The digits that some sets hold at least once, and those that they hold at least twice.
#[derive(Clone, Copy)]
struct Seen<S: Simd> {
    once: Digits<S>,
    twice: Digits<S>,
}

impl<S: Simd> Seen<S> {
    #[inline(always)]
    fn add(&mut self, digits: Digits<S>) {
        self.twice |= self.once & digits;
        self.once |= digits;
    }
}

struct Sweep<'a, S: Simd, const N: usize> {
    simd: S,
    boards: &'a mut BoardVector<S>,
    none: Digits<S>,
    all: Digits<S>,
    /// Not zero once a digit is placed twice, or has no place.
    broken: Digits<S>,
}

impl<S: Simd, const N: usize> Sweep<'_, S, N> {
    #[inline(always)]
    fn unseen(&self) -> Seen<S> {
        Seen { once: self.none, twice: self.none }
    }

    /// Places the singles of the rows or the columns, and locks their segments. Locking in both
    /// directions also finds the singles of the regions.
    #[inline(always)]
    fn lines(&mut self, direction: usize, (to_line, to_cell): (usize, usize)) {
        let mut segments = [[self.none; N]; N];
        let (mut in_line, mut in_region) = ([self.unseen(); N], [self.unseen(); N]);
        // For each region, the digits that some line has nowhere else.
        let mut claimed = [self.none; N];
        let crossed = self.boards.crossed[direction];
        let regions_of = |line: usize| bits(crossed[line].into()).map(|region| region.min(N - 1));
        for line in 0..N {
            let place = |at| line * to_line + at * to_cell;
            let cells = self.singles(place);
            for region in regions_of(line) {
                let (number, mut digits) =
                    (Digits::<S>::splat(self.simd, region as u16), self.none);
                for (at, &cell) in cells.iter().enumerate() {
                    let is_in = self.boards.regions[place(at)].simd_eq(number);
                    digits = is_in.select(digits | cell, digits);
                }
                segments[line][region] = digits;
                in_line[line].add(digits);
                in_region[region].add(digits);
            }
            for region in regions_of(line) {
                claimed[region] |= segments[line][region] & !in_line[line].twice;
            }
        }
        for seen in in_region {
            self.broken |= seen.once ^ self.all;
        }
        for line in 0..N {
            let place = |at| line * to_line + at * to_cell;
            // The digits that some region has in this line only.
            let mut pointed = self.none;
            for region in regions_of(line) {
                pointed |= segments[line][region] & !in_region[region].twice;
            }
            let mut cells = self.read(place);
            for region in regions_of(line) {
                let number = Digits::<S>::splat(self.simd, region as u16);
                let lost =
                    (pointed & in_region[region].twice) | (claimed[region] & in_line[line].twice);
                for (at, cell) in cells.iter_mut().enumerate() {
                    let is_in = self.boards.regions[place(at)].simd_eq(number);
                    *cell = is_in.select(*cell & !lost, *cell);
                }
            }
            self.write(place, &cells);
        }
    }

    #[inline(always)]
    fn extras(&mut self, shared: &SharedRules) {
        for unit in &shared.extras {
            self.singles(|at| unit[at].into());
        }
        for group in &shared.groups {
            let mut placed = self.none;
            for &cell in group {
                self.note_if_solved(self.boards.candidates[usize::from(cell)], &mut placed);
            }
            for &cell in group {
                let cell = &mut self.boards.candidates[usize::from(cell)];
                *cell = unless_solved::<S>(*cell, placed);
            }
        }
    }

    /// Places the naked and hidden singles of a unit, and gives its cells.
    #[inline(always)]
    fn singles(&mut self, place: impl Fn(usize) -> usize + Copy) -> [Digits<S>; N] {
        let (mut cells, mut placed, mut seen) = (self.read(place), self.none, self.unseen());
        for &cell in &cells {
            self.note_if_solved(cell, &mut placed);
            seen.add(cell);
        }
        self.broken |= seen.once ^ self.all;
        for cell in &mut cells {
            let hidden = *cell & !seen.twice;
            *cell = hidden.simd_eq(0).select(unless_solved::<S>(*cell, placed), hidden);
        }
        self.write(place, &cells);
        cells
    }

    #[inline(always)]
    fn note_if_solved(&mut self, cell: Digits<S>, placed: &mut Digits<S>) {
        let digit = (cell & (cell - 1)).simd_eq(0).select(cell, self.none);
        self.broken |= *placed & digit;
        *placed |= digit;
    }

    #[inline(always)]
    fn lock(&mut self, UnitOverlap { shared, rests }: &UnitOverlap) {
        let (one, other) = rests.split_at(rests.len() / 2);
        let locked = self.union(shared) & (self.union(one) ^ self.union(other));
        for &cell in rests {
            self.boards.candidates[usize::from(cell)] &= !locked;
        }
    }

    #[inline(always)]
    fn union(&self, cells: &[u16]) -> Digits<S> {
        let mut union = self.none;
        for &cell in cells {
            union |= self.boards.candidates[usize::from(cell)];
        }
        union
    }

    #[inline(always)]
    fn read(&self, place: impl Fn(usize) -> usize) -> [Digits<S>; N] {
        let mut cells = [self.none; N];
        for (at, cell) in cells.iter_mut().enumerate() {
            *cell = self.boards.candidates[place(at)];
        }
        cells
    }

    #[inline(always)]
    fn write(&mut self, place: impl Fn(usize) -> usize, cells: &[Digits<S>; N]) {
        for (at, &cell) in cells.iter().enumerate() {
            self.boards.candidates[place(at)] = cell;
        }
    }
}

/// The cell less these digits, unless it is solved.
#[inline(always)]
fn unless_solved<S: Simd>(cell: Digits<S>, digits: Digits<S>) -> Digits<S> {
    (cell & (cell - 1)).simd_eq(0).select(cell, cell & !digits)
}

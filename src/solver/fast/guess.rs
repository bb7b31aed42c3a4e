//! Where to guess in a node, found by scoring all its cells at once.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::node::{HALVES, SearchNode};
use super::trio::{FIELD_WIDTH, ONE_FIELD, PLACES, SPARE_BIT, SPARES, TrioLanes};

type Halves<S> = [u32x16<S>; 2];

/// A trio in which one cell has been cut down to a single candidate.
pub struct Guess {
    pub place: usize,
    pub trio: u32,
}

impl SearchNode {
    /// Splits on the cell with the fewest candidates, then the most unsolved peers, then the last.
    ///
    /// Returns the guess of its lowest candidate, and keeps its other candidates here.
    #[inline(always)]
    pub fn split<S: Simd>(&mut self, simd: S) -> Guess {
        let [low, high] = self.halves(simd);
        let rest = [low.without_lowest(), high.without_lowest()];
        let best = best_score(simd, first_to_run_out(rest), cells_with_some(rest));
        let (band, place) = (best >> BAND_SHIFT & 3, (best & PLACE_MASK) as usize);
        let candidates = self.0[place] & ONE_FIELD << (FIELD_WIDTH * band);
        self.0[place] ^= candidates & candidates.wrapping_neg();
        Guess { place, trio: self.0[place] ^ candidates }
    }
}

/// The spare bits of the cells with the fewest candidates, among those that have any.
#[inline(always)]
fn first_to_run_out<S: Simd>([mut low, mut high]: Halves<S>) -> Halves<S> {
    let mut emptied = [low, high];
    for _ in 0..8 {
        let had_some = [low.less_one() & SPARES, high.less_one() & SPARES];
        (low, high) = (low.without_lowest(), high.without_lowest());
        emptied = [had_some[0] & !low.less_one(), had_some[1] & !high.less_one()];
        if (emptied[0] | emptied[1]).simd_ne(0).any_true() {
            break;
        }
    }
    emptied
}

/// For each band, a bit for each place whose cell has a candidate.
#[inline(always)]
fn cells_with_some<S: Simd>(halves: Halves<S>) -> [u32; 3] {
    let mut bands = [0; 3];
    for (first, trios) in HALVES.into_iter().zip(halves) {
        for (band, cells) in bands.iter_mut().enumerate() {
            *cells |= (has_spare(trios.less_one(), band).to_bitmask() as u32) << first;
        }
    }
    bands
}

#[inline(always)]
fn has_spare<S: Simd>(trios: u32x16<S>, band: usize) -> fearless_simd::mask32x16<S> {
    (trios << (31 - SPARE_BIT - FIELD_WIDTH * band as u32)).cast_signed().simd_lt(0)
}

// A cell's score holds its unsolved peers, its band and its place, in order of weight.
const PEERS_SHIFT: u32 = 7;
const BAND_SHIFT: u32 = 5;
const PLACE_MASK: u32 = (1 << BAND_SHIFT) - 1;

/// The highest score of the cells whose spare bits are set in `eligible`.
#[inline(always)]
fn best_score<S: Simd>(simd: S, eligible: Halves<S>, unsolved: [u32; 3]) -> u32 {
    // The three bands added up place by place, as two binary digits.
    let [a, b, c] = unsolved;
    let (ones, twos) = (a ^ b ^ c, (a & b) | (c & (a | b)));
    let none = u32x16::splat(simd, 0);
    let mut best = none;
    for (first, eligible) in HALVES.into_iter().zip(eligible) {
        let places = u32x16::from_fn(simd, |index| (first + index) as u32);
        let column = u32x16::from_slice(simd, &COLUMN[first..][..16]);
        let row_and_box = u32x16::from_slice(simd, &ROW_AND_BOX[first..][..16]);
        let in_column = (column & ones).count_ones() + ((column & twos).count_ones() << 1);
        for (band, &cells) in unsolved.iter().enumerate() {
            let peers = in_column + (row_and_box & cells).count_ones();
            let score = peers << PEERS_SHIFT | places | (band as u32) << BAND_SHIFT;
            best = best.max(has_spare(eligible, band).select(score, none));
        }
    }
    best.reduce_max()
}

/// For each place, the places of its column within a band.
const COLUMN: [u32; PLACES] = {
    let (mut sets, mut place) = ([0; PLACES], 0);
    while place < PLACES {
        sets[place] = 0b000000001_000000001_000000001 << (place % 9);
        place += 1;
    }
    sets
};

/// For each place, the places of its row and its box that are outside its column.
const ROW_AND_BOX: [u32; PLACES] = {
    let (mut sets, mut place) = ([0; PLACES], 0);
    while place < PLACES {
        let row = 0b111111111 << (place / 9 * 9);
        let square = 0b000000111_000000111_000000111 << (place % 9 / 3 * 3);
        sets[place] = (row | square) & !COLUMN[place];
        place += 1;
    }
    sets
};

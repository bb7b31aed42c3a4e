//! Finds 9x9 grids in a stream of rows.
//!
//! Rows gather in a [`Buffer`] of bounded height. Each cluster of digits in it becomes a dense
//! [`Slab`], whose 9x9 windows are measured (`evidence`), admitted (`verdict`), scored (`score`), and
//! set against the windows that they overlap (`contest`).

mod buffer;
mod contest;
mod evidence;
mod misgivings;
mod score;
mod slab;
mod surroundings;
mod verdict;

use super::Doubt;
use crate::sheet::{Found, GridRange, Medium, SheetCell};
use buffer::Buffer;
use contest::{Claims, Contest};
use slab::Slab;

/// The rows that must be known below a window's top before it is judged.
const LOOKAHEAD: u32 = 56;
/// The rows above a window that bear on it.
const LOOKBACK: u32 = 24;
const MOST_ROWS: u32 = 512;
const MOST_CELLS: usize = 500_000;

pub struct Finder {
    given: Vec<GridRange>,

    buffer: Buffer,
    /// Windows that start above this row have been judged.
    next_top: u32,
    /// The grids that may still bear on unjudged windows.
    claims: Claims,
    found: Vec<Found>,
    doubts: Vec<Doubt>,
    near_misses: contest::NearMisses,
}

impl Finder {
    pub fn new(ranges: &[GridRange], medium: Medium) -> Self {
        Self {
            given: ranges.to_vec(),

            buffer: Buffer::new(medium),
            next_top: 0,
            claims: Claims::new(),
            found: Vec::new(),
            doubts: Vec::new(),
            near_misses: contest::NearMisses::default(),
        }
    }

    pub fn push_row(&mut self, row: u32, cells: &[SheetCell<'_>]) {
        if self.given.is_empty() {
            let height = self.buffer.first_row().map_or(0, |first| row.saturating_sub(first));
            if height >= MOST_ROWS
                || height >= LOOKBACK + LOOKAHEAD + 16 && self.buffer.cells() >= MOST_CELLS
            {
                self.judge_above(row - LOOKAHEAD, row);
            }
        } else if !self.given.iter().any(|range| (range.top..=range.bottom() + 1).contains(&row)) {
            return;
        }
        self.buffer.push(row, cells);
    }

    /// The grids in reading order, and the doubts.
    pub fn finish(mut self) -> (Vec<Found>, Vec<Doubt>) {
        if self.given.is_empty() {
            self.judge_above(u32::MAX, u32::MAX);
        }
        self.found.extend(self.given.iter().map(|&range| self.buffer.capture(range)));
        self.found.sort_by_key(|found| found.location.place.start());
        self.doubts.extend(self.near_misses.finish());
        (self.found, self.doubts)
    }

    /// Judges the windows that start above row `limit`, knowing every row above `known`.
    fn judge_above(&mut self, limit: u32, known: u32) {
        for cluster in self.buffer.clusters() {
            let slab = Slab::new(&self.buffer, cluster, known);
            let mut contest = Contest::new(slab, &mut self.claims, &mut self.near_misses);
            contest.run(self.next_top..limit);
            self.doubts.extend(contest.ragged(limit).map(Doubt::Ragged));
            for rivals in contest.into_winners() {
                match rivals[..] {
                    [range] => self.found.push(self.buffer.capture(range)),
                    _ => self.doubts.push(Doubt::Ambiguous(rivals)),
                }
            }
        }
        self.next_top = limit;
        let keep_from = limit.saturating_sub(LOOKBACK);
        self.buffer.drop_above(keep_from);
        self.claims.retain(|&(_, bottom), _| bottom >= keep_from);
    }
}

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

use std::fmt;

use super::{Found, GridRange, Medium, Search, SheetCell};
use crate::grid::Grid;
use buffer::Buffer;
use contest::{Claims, Contest};
use slab::Slab;
use verdict::Flaw;

/// Whether a grid has exactly one solution, which chance all but never gives a misplaced window.
pub type IsProper = fn(&Grid) -> bool;

/// The rows that must be known below a window's top before it is judged.
const LOOKAHEAD: u32 = 56;
/// The rows above a window that bear on it.
const LOOKBACK: u32 = 24;
const MOST_ROWS: u32 = 512;
const MOST_CELLS: usize = 500_000;

/// Something that the user should hear of in place of a grid.
#[derive(Clone, Debug)]
pub enum Doubt {
    /// One grid, which could lie at any of these.
    Ambiguous(Vec<GridRange>),
    /// A grid that was read, though it may have a row or column too many or too few.
    Ragged(GridRange),
    /// The block that came closest to being a grid. A `lifelike` one is worth a word even beside real grids.
    Rejected { range: GridRange, flaw: Flaw, digits: usize, lifelike: bool, line: Option<u64> },
}

impl Doubt {
    /// The places where a grid may well be.
    pub fn ranges(&self) -> &[GridRange] {
        match self {
            Self::Ambiguous(ranges) => ranges,
            Self::Rejected { range, lifelike: true, .. } => std::slice::from_ref(range),
            Self::Ragged(_) | Self::Rejected { .. } => &[],
        }
    }

    /// Whether to mention it even where other grids were found.
    pub fn is_worth_a_word(&self) -> bool {
        !self.ranges().is_empty()
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ambiguous(ranges) => {
                let flags: Vec<String> =
                    ranges.iter().map(|range| format!("--range {range}")).collect();
                write!(
                    f,
                    "a grid fits more than one place equally well; say which with {}",
                    flags.join(" or ")
                )
            }
            Self::Ragged(range) => write!(
                f,
                "the cells do not end where the grid read at {range} does; it may have a row or column too many or too few"
            ),
            Self::Rejected { range, flaw, line, .. } => {
                let place =
                    line.map_or(range.to_string(), |line| format!("the block at line {line}"));
                write!(f, "{place}, where {flaw}; --range {range} reads it anyway")
            }
        }
    }
}

pub struct Finder {
    given: Vec<GridRange>,
    is_proper: IsProper,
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
    pub fn new(search: Search<'_>, medium: Medium) -> Self {
        Self {
            given: search.ranges.to_vec(),
            is_proper: search.is_proper,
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
            let mut contest =
                Contest::new(slab, self.is_proper, &mut self.claims, &mut self.near_misses);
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

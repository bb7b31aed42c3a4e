//! The series of puzzles for an order of any shape.

use std::ops::Range;

use web_time::Duration;

use super::board_order::BoardOrder;
use super::objection::ImpossibleOrder;
use super::puzzles::Puzzles;
use super::random::mix;
use super::series::{Maker, Series};
use super::shaped;
use crate::grid::Board;

/// The puzzles of a [`BoardOrder`]. It works as [`Puzzles`] does, and for the classic 9x9 it gives
/// the same puzzles.
#[derive(Debug)]
pub struct Boards(Source);

#[derive(Debug)]
enum Source {
    Classic(Puzzles),
    Shaped(Series<BoardOrder>),
}

impl BoardOrder {
    /// The endless series of puzzles that meet the order.
    ///
    /// # Errors
    ///
    /// If the terms plainly cannot be met. Terms that pass may still be too rare to find.
    pub fn boards(&self) -> Result<Boards, ImpossibleOrder> {
        if self.shapes.is_classic() {
            return self.terms.puzzles().map(|puzzles| Boards(Source::Classic(puzzles)));
        }
        match self.objection() {
            Some(objection) => Err(ImpossibleOrder(objection)),
            None => Ok(Boards(Source::Shaped(Series::new(self.clone())))),
        }
    }
}

impl Maker for BoardOrder {
    type Puzzle = Board;

    const FEWEST_TOGETHER: u64 = 1;
    const MOST_TOGETHER: u64 = 1;

    fn attempt(&self, attempts: Range<u64>) -> Vec<Board> {
        attempts.filter_map(|attempt| shaped::puzzle(self, attempt)).collect()
    }

    fn fingerprint(puzzle: &Board) -> u64 {
        let cells = puzzle.values().iter().zip(puzzle.shape().regions());
        cells.fold(1, |print, (&value, &region)| {
            mix(print ^ u64::from(value) << 8 ^ u64::from(region))
        })
    }
}

impl Boards {
    /// The next puzzle, unless it takes longer than about `limit` to find. A later call goes on.
    pub fn next_within(&mut self, limit: Duration) -> Option<Board> {
        match &mut self.0 {
            Source::Classic(puzzles) => puzzles.next_within(limit).map(Board::from),
            Source::Shaped(series) => series.next_within(limit),
        }
    }

    /// A few of the `wanted` puzzles, after at most one round of attempts. There may be none.
    pub(crate) fn next_few(&mut self, wanted: u64) -> Vec<Board> {
        match &mut self.0 {
            Source::Classic(puzzles) => {
                puzzles.next_few(wanted).into_iter().map(Board::from).collect()
            }
            Source::Shaped(series) => series.next_few(wanted),
        }
    }

    /// The number of grids dug so far, whether or not they met the order.
    pub(crate) fn attempts(&self) -> u64 {
        match &self.0 {
            Source::Classic(puzzles) => puzzles.attempts(),
            Source::Shaped(series) => series.attempts,
        }
    }
}

impl Iterator for Boards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.next_within(Duration::MAX)
    }
}

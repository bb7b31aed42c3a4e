//! The macro's search, one move at a time, for people to watch.

use super::choice::next_cell;
use super::trackers::{BitFlags, Tracker};
use crate::grid::{Cell9, Digit9, DigitSet, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub cell: Cell9,
    pub digit: Digit9,
    /// Otherwise it was taken back.
    pub is_written: bool,
}

/// Yields each move, and ends when the grid is full or every digit has been taken back.
pub struct Replay {
    grid: Grid,
    tracker: BitFlags,
    /// The cells that the search has entered, each with the digits that it has yet to try there.
    path: Vec<(Cell9, DigitSet)>,
}

impl Replay {
    pub fn new(puzzle: &Grid) -> Self {
        let mut replay = Self { grid: *puzzle, tracker: BitFlags::of(puzzle), path: Vec::new() };
        if !puzzle.has_clash() {
            replay.descend();
        }
        replay
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn is_solved(&self) -> bool {
        self.grid.solves(&Grid::EMPTY)
    }

    pub fn is_over(&self) -> bool {
        self.path.is_empty()
    }

    fn descend(&mut self) {
        match next_cell(!self.grid.filled(), &self.tracker) {
            Some(cell) => self.path.push((cell, self.tracker.candidates(cell))),
            None => self.path.clear(),
        }
        self.leave_dead_end();
    }

    fn leave_dead_end(&mut self) {
        self.path.pop_if(|(cell, untried)| untried.is_empty() && self.grid.digit(*cell).is_none());
    }
}

impl Iterator for Replay {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let (cell, untried) = self.path.last_mut()?;
        let cell = *cell;
        if let Some(digit) = self.grid.digit(cell) {
            self.grid.put(cell, None);
            self.tracker.take_back(cell, digit);
            self.leave_dead_end();
            return Some(Move { cell, digit, is_written: false });
        }
        let digit = untried.iter().next()?;
        untried.remove(digit);
        self.grid.put(cell, Some(digit));
        self.tracker.place(cell, digit);
        self.descend();
        Some(Move { cell, digit, is_written: true })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DEFAULT_MAX_TRIES, Engine};

    #[test]
    fn it_makes_the_tries_of_the_engine() {
        let cases = include_str!("../../../tests/data/macro-cases.tsv");
        let puzzles: Vec<Grid> =
            cases.split(['\t', '\n']).filter_map(|field| field.parse().ok()).collect();
        let mut ends = [0; 2];
        for (puzzle, search) in puzzles.iter().zip(Engine::Vba.search(&puzzles, DEFAULT_MAX_TRIES))
        {
            let mut replay = Replay::new(puzzle);
            let tries = replay.by_ref().filter(|made| made.is_written).count();
            assert_eq!(tries as u64, search.tries, "{puzzle}");
            assert_eq!(*replay.grid(), search.solution.unwrap_or(*puzzle));
            assert!(replay.is_over());
            assert_eq!(replay.is_solved(), search.solution.is_some());
            ends[usize::from(replay.is_solved())] += usize::from(tries > 0);
        }
        assert!(ends[0] > 0 && ends[1] > 0, "searches that fail and succeed: {ends:?}");
    }
}

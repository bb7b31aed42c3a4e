//! What the engines that write one digit at a time share: the grid, the try count and its bound.

use web_time::Instant;

use super::search::Search;
use crate::grid::{Cell9, CellSet9, Digit9, Grid};

/// The tries ran out.
pub struct GaveUp;

/// Whether the grid was filled.
pub type Filled = Result<bool, GaveUp>;

/// A grid being filled in.
pub struct Attempt {
    grid: Grid,
    blanks: CellSet9,
    tries: u64,
    max_tries: u64,
}

impl Attempt {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn blanks(&self) -> CellSet9 {
        self.blanks
    }

    /// Writes a digit, which is one try.
    pub fn write(&mut self, cell: Cell9, digit: Digit9) -> Result<(), GaveUp> {
        if self.tries == self.max_tries {
            return Err(GaveUp);
        }
        self.tries += 1;
        self.grid.put(cell, Some(digit));
        self.blanks.remove(cell);
        Ok(())
    }

    pub fn erase(&mut self, cell: Cell9) {
        self.grid.put(cell, None);
        self.blanks.insert(cell);
    }
}

/// Times `fill` on one puzzle. It is not called when the clues clash.
pub fn run(puzzle: &Grid, max_tries: u64, fill: fn(&mut Attempt) -> Filled) -> Search {
    let start = Instant::now();
    let mut attempt = Attempt { grid: *puzzle, blanks: !puzzle.filled(), tries: 0, max_tries };
    let outcome = if puzzle.has_clash() { Ok(false) } else { fill(&mut attempt) };
    let filled = matches!(outcome, Ok(true));
    Search {
        solutions: filled.into(),
        solution: filled.then_some(attempt.grid),
        tries: attempt.tries,
        seconds: start.elapsed().as_secs_f64(),
        gave_up: outcome.is_err(),
    }
}

//! Telling clues from entries, and the jobs: found grids in, outcomes and edits out.

mod against;
mod check;
mod colours;
pub mod edits;
mod explain;
mod outcome;
mod rate;
mod reading;
mod solve;
pub mod timing;

pub use outcome::{Outcome, Status};
pub use reading::{Entries, Reading};

use crate::grid::Grid;
use crate::logic::Limits;
use crate::sheet::{Address, Body, Found, Location, Place};
use crate::solver::{DEFAULT_MAX_TRIES, Engine, solve_all};

/// What to do with each grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Job {
    /// Fill in the unknowns.
    #[default]
    Solve,
    /// Audit the entries, changing no digit.
    Check,
    /// Find the next thing a person could deduce.
    Hint,
    /// Find every step to the end.
    Explain,
    /// Rate the difficulty.
    Rate,
}

/// A job and its settings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Task {
    /// What to do.
    pub job: Job,
    /// Which digits are answers and not clues.
    pub entries: Entries,
    /// The engine whose answer, tries and seconds [`Job::Solve`] reports.
    pub engine: Engine,
    /// Bounds the engines other than [`Engine::Fast`].
    pub max_tries: u64,
    /// Whether [`Job::Solve`] writes the try count and seconds under each grid.
    pub stats: bool,
    /// Bounds the steps of [`Job::Hint`] and [`Job::Explain`].
    pub limits: Limits,
}

impl Task {
    /// The job with its default settings.
    pub fn new(job: Job) -> Self {
        Self {
            job,
            entries: Entries::Auto,
            engine: Engine::Fast,
            max_tries: DEFAULT_MAX_TRIES,
            stats: true,
            limits: Limits::default(),
        }
    }

    /// Does the job on a puzzle and its answers so far, which may repeat the clues or be [`Grid::EMPTY`].
    pub fn run_on(&self, puzzle: &Grid, answers: &Grid) -> Outcome {
        let body =
            if answers.is_empty() { Body::Puzzle } else { Body::Answered(Box::new(*answers)) };
        let found = Found {
            location: Location::new(Place::Row(Address::default())),
            digits: *puzzle,
            body,
        };
        self.run(&[found], None).swap_remove(0)
    }

    /// How many grids to take at a time: enough to fill the solver's lanes, or few enough to share slow work out.
    pub(crate) fn chunk_size(&self) -> usize {
        match (self.job, self.engine) {
            (Job::Solve, Engine::Fast) | (Job::Check, _) => 1024,
            (Job::Rate | Job::Solve, _) => 32,
            (Job::Hint | Job::Explain, _) => 8,
        }
    }

    /// `against` holds the clues: one puzzle for all the grids, or one for each.
    pub(crate) fn run(&self, found: &[Found], against: Option<&[Grid]>) -> Vec<Outcome> {
        let mut outcomes: Vec<Outcome> = found.iter().map(Outcome::of).collect();
        let grids = outcomes.iter_mut().zip(found);
        match against {
            None => {
                grids.for_each(|(outcome, found)| reading::read_into(outcome, found, self.entries))
            }
            Some(puzzles) => grids
                .zip(puzzles.iter().cycle())
                .for_each(|((outcome, found), puzzle)| against::read_into(outcome, found, puzzle)),
        }
        let searches = solve::search_clues(&mut outcomes);
        match self.job {
            Job::Solve => solve::run(&mut outcomes, &searches, self),
            Job::Check => check::run(&mut outcomes),
            Job::Hint => explain::run(&mut outcomes, &self.limits, crate::logic::hint),
            Job::Explain => explain::run(&mut outcomes, &self.limits, crate::logic::explain),
            Job::Rate => rate::run(&mut outcomes),
        }
        outcomes
    }
}

/// The grid's clues and entries, with nothing solved yet.
pub(crate) fn read_only(found: &Found, entries: Entries) -> Outcome {
    reading::read(found, entries)
}

/// The solution of a grid that has exactly one.
fn only_solution(grid: &Grid) -> Option<Grid> {
    if grid.count() < 17 || grid.has_clash() {
        return None;
    }
    solve_all(&[*grid]).pop().filter(|search| search.solutions == 1)?.solution
}

pub(crate) fn is_proper(grid: &Grid) -> bool {
    only_solution(grid).is_some()
}

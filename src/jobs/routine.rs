//! Long plain lists, where making a verdict of each row would take longer than solving it.

use std::ops::Range;

use super::{Briefing, Entries, Job, Status, Task, Verdict, solve};
use crate::grid::Grid;
use crate::sheet::{Found, PlainRows};
use crate::solver::{Engine, Search, solve_all};

/// What a job made of some grids.
#[derive(Default)]
pub struct Judged {
    pub verdicts: Vec<Verdict>,
    /// Empty unless the caller has named some statuses as routine.
    pub routine: Vec<Routine>,
}

/// A classic 9x9 that ends up full, with no mistake in it.
pub struct Routine {
    pub status: Status,
    pub digits: Grid,
    /// How many of the verdicts come before it.
    pub verdicts_before: u32,
}

impl From<Vec<Verdict>> for Judged {
    fn from(verdicts: Vec<Verdict>) -> Self {
        Self { verdicts, routine: Vec::new() }
    }
}

impl Task {
    pub(crate) fn can_skim(&self) -> bool {
        matches!((self.job, self.engine), (Job::Solve, Engine::Fast) | (Job::Check, _))
            && self.entries != Entries::None
    }

    /// As [`Task::run`], but makes no verdict of a row that ends with one of the `routine` statuses.
    pub(crate) fn skim(&self, rows: &PlainRows, range: Range<usize>, routine: &[Status]) -> Judged {
        let puzzles = &rows.puzzles[range.clone()];
        let answers = rows.answers.get(range.clone()).unwrap_or_default();
        let searches = if self.job == Job::Solve { solve_all(puzzles) } else { Vec::new() };
        let (mut plain, mut others) = (Vec::with_capacity(puzzles.len()), Vec::new());
        for (index, puzzle) in puzzles.iter().enumerate() {
            match ending(searches.get(index), answers.get(index)) {
                Some((status, digits)) if routine.contains(&status) && digits.solves(puzzle) => {
                    let verdicts_before = others.len() as u32;
                    plain.push(Routine { status, digits: *digits, verdicts_before });
                }
                _ => others.push(index),
            }
        }
        let found: Vec<Found> =
            others.iter().map(|index| rows.found(range.start + index)).collect();
        let verdicts = if self.job == Job::Solve && answers.is_empty() {
            let puzzles: Vec<Grid> = others.iter().map(|&index| puzzles[index]).collect();
            let searches: Vec<Search> = others.iter().map(|&index| searches[index]).collect();
            solve::judge_searched(&found, &puzzles, &searches)
        } else {
            self.run_stages(&found, Briefing::NONE)
        };
        Judged { verdicts, routine: plain }
    }
}

/// The status and the digits of a row, provided that those digits solve its puzzle.
#[inline(always)]
fn ending<'a>(search: Option<&'a Search>, answers: Option<&'a Grid>) -> Option<(Status, &'a Grid)> {
    let Some(search) = search else { return Some((Status::Correct, answers?)) };
    let solution = search.solution.as_ref()?;
    let status = if search.solutions == 1 { Status::Solved } else { Status::Multiple };
    answers.is_none_or(|answers| answers == solution).then_some((status, solution))
}

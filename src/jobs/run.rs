//! Takes found grids through the stages of a job.

use super::proof::prove;
use super::reading::{read, read_against};
use super::{Job, Task, Verdict, check, explain, inspect, rate, solve};
use crate::grid::Board;
use crate::sheet::{Address, Body, Found, Location, Place};

impl Task {
    /// `against` holds the clues: none, one puzzle for all the grids, or one for each.
    pub(crate) fn run(&self, found: &[Found], against: &[Board]) -> Vec<Verdict> {
        if self.job == Job::Solve
            && against.is_empty()
            && self.pointed.is_empty()
            && let Some(verdicts) = solve::judge_bare_list(found, self)
        {
            return verdicts;
        }
        let mut grids: Vec<_> = if against.is_empty() {
            found.iter().map(|found| read(found, self.entries)).collect()
        } else {
            let read = |(found, puzzle): (&Found, &Board)| match found.digits.shape() {
                shape if shape.size() == puzzle.shape().size() => read_against(found, puzzle),
                _ => read(found, self.entries),
            };
            found.iter().zip(against.iter().cycle()).map(read).collect()
        };
        for pointed in &self.pointed {
            for (found, grid) in found.iter().zip(&mut grids) {
                if let Some(overruled) = pointed.applied(found, grid) {
                    *grid = overruled;
                }
            }
        }
        let proved = prove(grids);
        match self.job {
            Job::Solve => proved.map(|(grid, proof)| solve::judge(grid, proof, self)).collect(),
            Job::Check => proved.map(|(grid, proof)| check::judge(grid, proof)).collect(),
            Job::Hint | Job::Explain => {
                proved.map(|(grid, proof)| explain::judge(grid, proof, self)).collect()
            }
            Job::Inspect => proved.map(|(grid, proof)| inspect::judge(grid, proof, self)).collect(),
            Job::Rate => proved.map(|(grid, proof)| rate::judge(grid, proof, self)).collect(),
        }
    }

    /// Does the job on one puzzle. Its answers so far have its shape, and may repeat the clues.
    pub(crate) fn judge(&self, puzzle: &Board, answers: &Board) -> Verdict {
        let body =
            if answers.is_empty() { Body::Puzzle } else { Body::Answered(answers.clone().into()) };
        let location = Location::new(Place::Row(Address::default()));
        self.run(&[Found::new(location, puzzle.clone(), body)], &[]).swap_remove(0)
    }
}

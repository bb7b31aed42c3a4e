//! What one file held, and whose it is.

use std::collections::BTreeMap;

use crate::jobs::marking::AnswerKey;

use crate::jobs::marking::sender::{Sender, revision};
use crate::jobs::{Reading, Score, Verdict};
use crate::words::{Advice, GradeNote};

/// A key with more puzzles than this for each is a data set, whose grids are not remembered one by one.
pub const MOST_PUZZLES: usize = 50;

/// The answers to a puzzle or, where no key says whose they are, to all of a file's.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub score: Score,
    /// Checksums of the answers in each version that has been marked. The last counts.
    pub versions: Vec<u32>,
    /// For each grid, its puzzle's position in the key and the cells that are wrong.
    pub grids: Vec<(usize, Vec<usize>)>,
    pub advice: Option<Advice>,
}

impl Submission {
    fn of(verdict: &Verdict) -> Self {
        let (grid, score) = (&verdict.grid, verdict.credit());
        let position = grid.matched.as_ref().map(|matched| matched.position);
        let version = crc32fast::hash(grid.shown().values()) ^ score.wrong as u32;
        Self {
            score,
            versions: vec![version],
            grids: Vec::from_iter(position.map(|it| (it, verdict.mistakes().iter().collect()))),
            advice: Advice::of(verdict),
        }
    }

    fn add(&mut self, later: Self) {
        self.score = self.score.plus(later.score);
        let earlier = self.versions.pop().unwrap_or(0).rotate_left(1);
        self.versions.extend(later.versions.last().map(|version| version ^ earlier));
        self.grids
            .extend(later.grids.into_iter().take(MOST_PUZZLES.saturating_sub(self.grids.len())));
        self.advice = Advice::first_of([self.advice.take(), later.advice]);
    }

    pub fn is_untouched(&self) -> bool {
        self.score.right + self.score.wrong == 0
    }
}

#[derive(Default)]
pub struct HandIn {
    pub file: String,
    /// When it was saved, in any unit.
    pub time: u128,
    pub grids: usize,
    pub unmatched: usize,
    pub not_counted: usize,
    pub total: Submission,
    /// A checksum of the clues of all its grids, in any order.
    pub puzzles: u32,
    /// By the puzzle's position in the key. Of two attempts in one file, the fuller counts.
    pub answered: BTreeMap<usize, Submission>,
    pub problems: Vec<String>,
}

impl HandIn {
    /// Says whether the grid counts.
    pub fn add(&mut self, verdict: &Verdict) -> bool {
        let grid = &verdict.grid;
        if grid.location.is_no_work {
            self.not_counted += 1;
            return false;
        }
        self.grids += 1;
        if grid.reading == Reading::Unmatched {
            self.unmatched += 1;
            return false;
        }
        let attempt = Submission::of(verdict);
        self.puzzles = self.puzzles.wrapping_add(crc32fast::hash(grid.clues.values()));
        if let Some(matched) = &grid.matched
            && self
                .answered
                .get(&matched.position)
                .is_none_or(|it| attempt.score.blank < it.score.blank)
        {
            self.answered.insert(matched.position, attempt.clone());
        }
        self.total.add(attempt);
        true
    }

    pub fn notes(&self) -> impl Iterator<Item = GradeNote> {
        let unmatched = (self.unmatched > 0).then_some(GradeNote::Unmatched(self.unmatched));
        let not_counted = (self.not_counted > 0).then_some(GradeNote::NotCounted(self.not_counted));
        let problems = self.problems.iter().cloned().map(GradeNote::Problem);
        unmatched.into_iter().chain(not_counted).chain(problems)
    }

    /// The assignments of which it has a puzzle.
    pub fn assignments(&self, key: &AnswerKey) -> Vec<usize> {
        let mut all: Vec<usize> = self.answered.keys().map(|&at| key.assignment_of(at)).collect();
        all.dedup();
        all
    }

    /// The pupil whom a platform or a folder names. Of namesakes, it is the one whose puzzles it has.
    pub fn sender(&self, key: &AnswerKey) -> Option<usize> {
        let named = key.senders_of(&self.file);
        self.assignments(key).into_iter().find(|it| named.contains(it)).or(named.first().copied())
    }

    /// Higher for a later version.
    pub fn lateness(&self) -> impl Ord + use<> {
        let version = Sender::of(&self.file).map_or(0, |sender| sender.version);
        let filled = self.total.score.right + self.total.score.wrong;
        (filled > 0, version, revision(&self.file), self.time, filled)
    }
}

//! What `export` says of the puzzles that it leaves out or mends.

use super::voice::phrase;
use std::cmp::Reverse;

use super::{Noun, Say, Voice, say};
use crate::inspect::Fix;
use crate::jobs::{ReadGrid, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    Broken(Status),
    Empty,
    Full,
    Clues,
    Level,
    Rating,
    Technique,
    Duplicate,
    /// The format has no place for its rules.
    Rules,
    /// Beyond the number that is wanted.
    Surplus,
}

impl LeftOut {
    /// What follows their number.
    fn say(self, count: u64, voice: Voice) -> String {
        match self {
            Self::Broken(Status::Multiple) => say!(voice, "collecting-broken-multiple"),
            Self::Broken(Status::Conflict) => {
                say!(voice, "collecting-broken-conflict")
            }
            Self::Broken(Status::Unsolvable) => say!(voice, "collecting-broken-unsolvable"),
            Self::Broken(Status::Invalid) => say!(voice, "collecting-broken-invalid"),
            Self::Broken(_) => say!(voice, "collecting-broken"),
            Self::Empty => say!(voice, "collecting-empty"),
            Self::Full => say!(voice, "collecting-full"),
            Self::Clues => say!(voice, "collecting-clues"),
            Self::Level => say!(voice, "collecting-level"),
            Self::Rating => say!(voice, "collecting-rating"),
            Self::Technique => say!(voice, "collecting-technique"),
            Self::Duplicate => say!(voice, "collecting-duplicate", count),
            Self::Rules => phrase!(voice, "collecting-rules").into(),
            Self::Surplus => say!(voice, "collecting-surplus"),
        }
    }
}

/// A broken puzzle, which has been left out or, with a fix, repaired.
#[derive(Clone, Debug)]
pub struct Notice {
    pub file: Option<String>,
    pub grid: ReadGrid,
    pub status: Status,
    pub fix: Option<Fix>,
}

impl Say for Notice {
    fn say(&self, voice: Voice) -> String {
        let place = self.grid.location.say_in(self.file.as_deref(), voice);
        let defect = match (self.grid.malformed(), self.grid.bad().iter().next()) {
            (Some(malformed), _) => malformed.say_in(self.grid.shape(), voice),
            (None, Some(cell)) => {
                say!(voice, "notice-bad-cell", cell = self.grid.names().cell_at(cell))
            }
            (None, None) => self.status.say(voice),
        };
        match &self.fix {
            Some(fix) => {
                say!(voice, "notice-repaired", place, defect, fix = self.grid.say_fix(fix, voice))
            }
            None => say!(voice, "notice-left-out", place, defect),
        }
    }
}

/// What became of all the puzzles.
#[derive(Clone, Debug, Default)]
pub struct Account {
    pub kept: u64,
    pub repaired: u64,
    pub left_out: Vec<(LeftOut, u64)>,
}

impl Account {
    pub fn leave_out(&mut self, reason: LeftOut, count: u64) {
        match self.left_out.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, total)) => *total += count,
            None => self.left_out.extend((count > 0).then_some((reason, count))),
        }
    }

    pub fn has_broken(&self) -> bool {
        self.left_out.iter().any(|(reason, _)| matches!(reason, LeftOut::Broken(_)))
    }

    /// A sentence for each thing that the user should know.
    pub fn sentences(&self, voice: Voice) -> Vec<String> {
        let mut reasons = self.left_out.clone();
        reasons.sort_by_key(|&(_, count)| Reverse(count));
        let left: u64 = reasons.iter().map(|(_, count)| count).sum();
        let left_out = (left > 0).then(|| {
            let each =
                |&(reason, count): &(LeftOut, u64)| voice.tallied(count, &reason.say(count, voice));
            say!(
                voice,
                "account-left-out",
                left,
                all = voice.counted(left + self.kept, Noun::Puzzle),
                reasons = voice.series(reasons.iter().map(each))
            )
        });
        let repaired = (self.repaired > 0).then(|| {
            say!(voice, "account-repaired", count = voice.counted(self.repaired, Noun::Puzzle))
        });

        let nothing = (self.kept == 0).then(|| say!(voice, "account-nothing-left"));
        [repaired, left_out, nothing].into_iter().flatten().collect()
    }
}

impl Voice {
    pub fn sort_for_sections(self) -> String {
        say!(self, "collecting-sort-for-sections")
    }

    pub fn more_notices(self, count: u64) -> String {
        say!(self, "collecting-more-notices", count)
    }
}

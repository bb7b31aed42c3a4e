//! What is said of a class and its marks.

use super::voice::phrase;
use super::{Noun, Say, Voice, say};
use crate::jobs::{Reading, Score, Status, Verdict};
use crate::names::named;

named! {
    /// How a row of the gradebook stands.
    pub enum Standing {
        /// Its grids were marked.
        Marked,
        /// Nothing came back.
        Missing,
        /// What came back could not be read.
        Unreadable,
        /// A puzzle came back more than once.
        Duplicate,
    }
}

impl Say for Standing {
    fn say(&self, voice: Voice) -> String {
        voice.named("standing", self.name()).into()
    }
}

/// What a teacher should know of a row of the gradebook, or of the class.
#[derive(Clone, Debug, PartialEq)]
pub enum GradeNote {
    /// With the numbers of the puzzles.
    NoGridFor(Vec<usize>),
    /// With the number of grids.
    Unmatched(usize),
    /// So many grids are hidden, or are solutions that came with the puzzles.
    NotCounted(usize),
    /// Why the file could not be read, as it was said.
    Problem(String),
    /// With the file that counts.
    CameTwice(String),
    UnderTheNameOf(String),
    /// The pupil has sent this other pupil's puzzles.
    PuzzlesOf(String),
    /// With the version that counts.
    Latest(String),
    /// The gradebook has the marks of a later version.
    LaterStands,
    /// A file that seems to be the pupil's.
    PassedOver(String),
    NothingFrom(Vec<String>),
    /// The file is a photo or the like.
    NoSheet,
    Damaged,
    /// Most of the work matches none of the key's puzzles.
    OtherKey,
    ManyPassedOver {
        files: usize,
        first: String,
    },
}

impl GradeNote {
    /// Whether it says more than the run has said of each file.
    pub fn is_news(&self) -> bool {
        !matches!(
            self,
            Self::Unmatched(_) | Self::NotCounted(_) | Self::Problem(_) | Self::Latest(_)
        )
    }

    pub fn of_passed_over(files: &[String]) -> Option<Self> {
        Some(Self::ManyPassedOver { files: files.len(), first: files.first()?.clone() })
    }
}

/// A longer list of numbers or names is cut short.
const MOST_LISTED: usize = 10;

impl Say for GradeNote {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::NoGridFor(numbers) => say!(
                voice,
                "grade-note-no-grid-for",
                puzzles = voice.some_of(numbers.iter().map(|&number| voice.puzzle_number(number)))
            ),
            Self::NotCounted(grids) => {
                say!(
                    voice,
                    "grade-note-not-counted",
                    grids = voice.counted(*grids as u64, Noun::Grid)
                )
            }
            Self::PuzzlesOf(other) => say!(voice, "grade-note-puzzles-of", other),
            Self::Latest(file) if file.is_empty() => say!(voice, "grade-note-typed-in"),
            Self::Latest(file) => say!(voice, "grade-note-latest", file),
            Self::LaterStands => say!(voice, "grade-note-later-stands", flags = voice.names_flags),
            Self::Unmatched(grids) => say!(
                voice,
                "grade-note-unmatched",
                grids = voice.counted(*grids as u64, Noun::Grid)
            ),
            Self::Problem(cause) => cause.clone(),
            Self::NoSheet => say!(voice, "grade-note-no-sheet"),
            Self::Damaged => say!(voice, "grade-note-damaged"),
            Self::OtherKey => say!(voice, "grade-note-other-key"),
            Self::CameTwice(file) => say!(voice, "grade-note-came-twice", file),
            Self::NothingFrom(names) => {
                say!(voice, "grade-note-nothing-from", names = voice.some_of(names.iter()))
            }
            Self::UnderTheNameOf(other) => {
                say!(voice, "grade-note-under-the-name-of", other)
            }
            Self::PassedOver(file) => {
                say!(voice, "grade-note-passed-over", file)
            }
            Self::ManyPassedOver { files, first } => {
                say!(voice, "grade-note-many-passed-over", files, first)
            }
        }
    }
}

impl Voice {
    /// Such as "1, 2 and 3", or the first few and how many more there are.
    pub fn some_of(self, items: impl ExactSizeIterator<Item: std::fmt::Display>) -> String {
        match items.len().saturating_sub(MOST_LISTED) {
            0 => self.all_of(items),
            more => say!(
                self,
                "grades-some-of",
                first = self.series(items.take(MOST_LISTED)),
                more = more as u64
            ),
        }
    }

    /// Such as "28 marked, 2 missing; 91.5% right on average".
    pub fn standings(
        self,
        counts: impl Iterator<Item = (Standing, usize)>,
        mean: Option<f64>,
    ) -> String {
        let counts =
            self.series(counts.map(|(it, count)| self.tallied(count as u64, &it.say(self))));
        match mean {
            Some(mean) => say!(self, "grades-standings", counts, mean = format!("{mean:.1}")),
            None => counts,
        }
    }

    fn score(self, score: Score) -> String {
        let (right, cells) = (score.right, score.cells());
        say!(self, "grades-score", right, cells)
    }

    /// Such as "In all: 1 of 2 grids correct, 97 of 104 right".
    pub fn total_for_owner(self, verdicts: &[Verdict]) -> String {
        let correct = verdicts.iter().filter(|verdict| verdict.status == Status::Correct).count();
        let scores = verdicts.iter().map(|verdict| verdict.credit());
        say!(
            self,
            "grades-total-for-owner",
            correct,
            grids = verdicts.len(),
            cells = self.score(scores.fold(Score::default(), Score::plus))
        )
    }
}

impl Verdict {
    /// Such as "Not yet: 48 of 51 right".
    pub fn say_to_owner(&self, voice: Voice) -> String {
        let verdict = match self.status {
            _ if self.grid.reading == Reading::Unmatched => {
                return phrase!(voice, "grades-to-owner-not-marked").into();
            }
            Status::Correct => phrase!(voice, "grades-to-owner-correct"),
            Status::Incomplete => phrase!(voice, "grades-to-owner-incomplete"),
            Status::Wrong | Status::Conflict | Status::Invalid => {
                phrase!(voice, "grades-to-owner-has-mistakes")
            }
            _ => return phrase!(voice, "grades-to-owner-cannot-mark").into(),
        };
        match self.credit() {
            // Nothing told the answers from the clues.
            Score { right: 0, wrong: 0, .. } if self.grid.reading != Reading::Against => {
                verdict.into()
            }
            score => say!(voice, "grades-to-owner", verdict, score = voice.score(score)),
        }
    }

    /// Such as "No. 2 (Puzzles, K3:S11)".
    pub fn say_place_for_owner(&self, voice: Voice) -> String {
        let location = &self.grid.location;
        let spot = location.say_spot(voice);
        let place = voice.series([location.sheet(), spot.as_deref()].into_iter().flatten());
        let matched = self.grid.matched.as_ref();
        match matched.map(|matched| voice.puzzle_number(matched.number())) {
            // The sheets that we hand out show their numbers.
            Some(number) if matched.is_some_and(|it| it.assignment().owner.is_some()) => number,
            Some(number) => {
                say!(voice, "grades-place-for-owner", number = number.to_string(), place)
            }
            None => place,
        }
    }
}

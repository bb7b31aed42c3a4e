//! What `bench` says of other people's solvers, and of grids that it leaves out.

use super::voice::phrase;
use super::{Failure, Noun, Say, Voice, duration, say};
use crate::jobs::program::Mishap;

/// Something that `bench` did not time.
pub enum Untimed {
    Solver {
        command: String,
        mishap: Mishap,
    },
    /// With what is wrong with the first.
    Invalid {
        grids: u64,
        first: Failure,
    },
    OtherShapes {
        grids: u64,
    },
}

impl Say for Untimed {
    fn say(&self, voice: Voice) -> String {
        let counted = |grids: &u64| voice.counted(*grids, Noun::Grid);
        match self {
            Self::Solver { command, mishap } => {
                say!(voice, "untimed-solver", command, it = mishap)
            }
            Self::Invalid { grids, first } => {
                say!(voice, "untimed-invalid", grids = counted(grids), first, count = grids)
            }
            Self::OtherShapes { grids } => {
                say!(voice, "untimed-other-shapes", grids = counted(grids))
            }
        }
    }
}

/// It follows the solver's name.
impl Say for Mishap {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::CannotRun(why) => {
                say!(voice, "mishap-cannot-run", why)
            }
            Self::Crashed { code, complaint } => {
                let ending = match code {
                    Some(code) => say!(voice, "mishap-exit-code", code),
                    None => say!(voice, "mishap-signal"),
                };
                if complaint.is_empty() { ending } else { format!("{ending}: {complaint}") }
            }
            Self::TimedOut(limit) => {
                say!(voice, "mishap-timed-out", limit = duration(limit.as_secs_f64()))
            }
            Self::Flooded => {
                say!(voice, "mishap-flooded")
            }
            Self::WrongAnswer(puzzle) => {
                say!(voice, "mishap-wrong-answer", puzzle)
            }
            Self::Miscounted { answers, solvable } => say!(
                voice,
                "mishap-miscounted",
                answers = voice.counted(*answers as u64, Noun::Solution),
                solvable = voice.counted(*solvable as u64, Noun::Puzzle)
            ),
        }
    }
}

impl Mishap {
    /// A word or two, for a table.
    pub fn in_brief(&self, voice: Voice) -> &'static str {
        match self {
            Self::CannotRun(_) | Self::Crashed { .. } => {
                phrase!(voice, "mishap-in-brief-cannot-run")
            }
            Self::TimedOut(_) => phrase!(voice, "mishap-in-brief-timed-out"),
            Self::Flooded | Self::WrongAnswer(_) | Self::Miscounted { .. } => {
                phrase!(voice, "mishap-in-brief-flooded")
            }
        }
    }
}

//! What the command says of its own run.

use super::{Noun, Say, Voice, say};

pub enum Remark<'a> {
    Error,
    Warning,
    Note,
    StandardInput,
    StandardOutput,
    /// At the end of the report.
    Wrote(&'a str),
    WroteMany {
        files: u64,
        first: &'a str,
    },
    /// On standard error.
    Saved(&'a str),
    SavedPuzzles {
        puzzles: u64,
        file: &'a str,
    },
    PassedOver(&'a str),
    Seed(u64),
    KeptOld {
        old: &'a str,
        kept: &'a str,
    },
    ExcelRounds(&'a str),
    PressEnter,
    TimeRanOut {
        found: u64,
        wanted: u64,
        attempts: u64,
    },
    /// These three are templates of the progress bar.
    TimeLeft,
    BytesRead,
    PuzzlesMade,
}

impl Say for Remark<'_> {
    fn say(&self, voice: Voice) -> String {
        match *self {
            Self::Error => say!(voice, "remark-error"),
            Self::Warning => say!(voice, "remark-warning"),
            Self::Note => say!(voice, "remark-note"),
            Self::StandardInput => say!(voice, "remark-standard-input"),
            Self::StandardOutput => say!(voice, "remark-standard-output"),
            Self::Wrote(file) => say!(voice, "remark-wrote", file),
            Self::WroteMany { files, first } => {
                say!(voice, "remark-wrote-many", files = voice.counted(files, Noun::File), first)
            }
            Self::Saved(file) => say!(voice, "remark-saved", file),
            Self::SavedPuzzles { puzzles, file } => say!(
                voice,
                "remark-saved-puzzles",
                puzzles = voice.counted(puzzles, Noun::Puzzle),
                file
            ),
            Self::PassedOver(what) => say!(voice, "remark-passed-over", what),
            Self::KeptOld { old, kept } => say!(voice, "remark-kept-old", old, kept),
            Self::ExcelRounds(file) => say!(voice, "remark-excel-rounds", file),
            Self::PressEnter => say!(voice, "remark-press-enter"),
            Self::Seed(seed) => say!(voice, "remark-seed", seed = seed.to_string()),
            Self::TimeRanOut { found, wanted, attempts } => say!(
                voice,
                "remark-time-ran-out",
                found,
                wanted,
                attempts = voice.counted(attempts, Noun::Attempt)
            ),
            Self::TimeLeft => say!(voice, "remark-time-left"),
            Self::BytesRead => {
                say!(voice, "remark-bytes-read")
            }
            Self::PuzzlesMade => say!(voice, "remark-puzzles-made"),
        }
    }
}

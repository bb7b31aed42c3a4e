//! The ways in which clues are told from entries.

use crate::names::named;
named! {
    /// Which digits are answers and not clues.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Entries {
        /// Read each grid as a person would.
        #[default]
        Auto,
        /// Those in the font colour 0000FF.
        Blue,
        /// Those in any font colour with a hue.
        Coloured,
        /// Those on any fill with a hue.
        Filled,
        /// Those that are not bold.
        NotBold,
        /// Every digit is a clue.
        None,
    }
}

/// How the clues were told from the entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    AllClues,
    /// The digits differ in colour, but nothing says which are the clues.
    Undecided,
    ColouredEntries,
    FilledEntries,
    ColouredClues,
    FilledClues,
    /// By the styles of an earlier run.
    Recorded,
    Chosen(Entries),
    SecondField,
    Against,
    /// It was to be marked against some puzzles, and answers none of them.
    Unmatched,
}

impl Reading {
    /// The name in records.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AllClues => "all-clues",
            Self::Undecided => "undecided",
            Self::ColouredEntries => "coloured-entries",
            Self::FilledEntries => "filled-entries",
            Self::ColouredClues => "coloured-clues",
            Self::FilledClues => "filled-clues",
            Self::Recorded => "recorded",
            Self::Chosen(_) => "chosen",
            Self::SecondField => "second-field",
            Self::Against => "against",
            Self::Unmatched => "unmatched",
        }
    }
}

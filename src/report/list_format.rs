//! The text formats in which puzzles are listed.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListFormat {
    /// The clues alone, a puzzle to a line.
    Lines,
    Jsonl,
    Csv,
}

impl ListFormat {
    /// The extension is in lower case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "txt" | "sdm" => Some(Self::Lines),
            "jsonl" => Some(Self::Jsonl),
            "csv" => Some(Self::Csv),
            _ => None,
        }
    }
}

//! What only the page has to refuse.

use super::{Say, Voice, say};

pub enum PageProblem {
    TooLarge,
    /// The board that the browser kept is no board.
    DamagedBoard,
    OnlyClassic,
    Seed,
}

impl Say for PageProblem {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::TooLarge => say!(voice, "page-problem-too-large"),
            Self::DamagedBoard => say!(voice, "page-problem-damaged-board"),
            Self::OnlyClassic => say!(voice, "page-problem-only-classic"),
            Self::Seed => say!(voice, "page-problem-seed"),
        }
    }
}

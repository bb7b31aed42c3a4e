//! Why a book cannot be drawn.

use crate::words::{Say, Voice};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BookError {
    /// No font has this character of this text.
    MissingGlyph(char, String),
    /// The letters of this text must be joined or reordered, which we cannot do.
    ComplexScript(String),
    /// The font of this name is not one with TrueType or CFF outlines.
    BadFont(String),
    /// A workbook would have too many pages at this many puzzles on each.
    TooManyPages { most: usize, per_page: usize },
}

impl Say for BookError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::MissingGlyph(symbol, text) => voice.missing_glyph(*symbol, text),
            Self::ComplexScript(text) => voice.complex_script(text),
            Self::BadFont(name) => voice.bad_font(name),
            Self::TooManyPages { most, per_page } => voice.too_many_pages(*most, *per_page),
        }
    }
}

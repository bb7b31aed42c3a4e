//! The formats of a book, and its bytes in each.

use std::io::Cursor;

use super::contents::Volume;
use super::fonts::Fonts;
use super::{pdf, png, svg, xlsx};
use crate::formats::drawing;
use crate::words::{BookError, Failure};

/// A slip of the hand should not fill a folder.
const MOST_PICTURES: u64 = 1000;
/// A book is held in memory.
const MOST_IN_PDF: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookFormat {
    Workbook,
    Pdf,
    /// These two make a file of each puzzle.
    Svg,
    Png,
}

impl BookFormat {
    /// The extension is in lower case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "xlsx" => Some(Self::Workbook),
            "pdf" => Some(Self::Pdf),
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }

    pub fn embeds_fonts(self) -> bool {
        matches!(self, Self::Pdf | Self::Png)
    }

    /// Fails if the format cannot hold so many puzzles, at so many on a page.
    pub fn check_room(self, puzzles: u64, per_page: usize) -> Result<(), BookError> {
        match self {
            Self::Workbook => xlsx::check_room(puzzles, per_page),
            Self::Svg | Self::Png if puzzles > MOST_PICTURES => {
                Err(BookError::TooManyPictures(MOST_PICTURES))
            }
            Self::Pdf if puzzles > MOST_IN_PDF => Err(BookError::TooManyForPdf(MOST_IN_PDF)),
            _ => Ok(()),
        }
    }

    pub fn file_count(self, book: Volume<'_>) -> usize {
        if matches!(self, Self::Svg | Self::Png) { book.entries.len() } else { 1 }
    }

    /// One of the book's files, from 0.
    pub fn draw(self, book: Volume<'_>, file: usize, fonts: &Fonts) -> Result<Vec<u8>, Failure> {
        self.check_room(book.entries.len() as u64, book.per_page())?;
        Ok(match self {
            Self::Pdf => pdf::pdf(&[book], fonts)?,
            Self::Svg => svg::svg(book, file, fonts)?,
            Self::Png => png::png(book, file, fonts)?,
            Self::Workbook => {
                let mut bytes = Cursor::new(Vec::new());
                drawing::save(xlsx::workbook(book)?, &mut bytes)?;
                bytes.into_inner()
            }
        })
    }
}

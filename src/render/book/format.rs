//! The formats of a book, and its bytes in each.

use std::io::Cursor;

use super::contents::Volume;
use super::figure::picture;
use super::fonts::{Fonts, Typeset};
use super::pages::Pages;
use super::paper::BOUND_PAGES;
use super::{pdf, png, svg, xlsx};
use crate::formats::drawing;
use crate::words::{BookError, Failure, Remark};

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

    pub fn is_pictures(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    /// What follows the stem of the book's name in that of each file, such as `-07` or `-07-solution`.
    pub fn suffixes(self, book: Volume<'_>) -> Vec<String> {
        if !self.is_pictures() {
            return vec![String::new()];
        }
        let (count, ends) = (book.entries.len(), &["", "-solution"][..files_for_each(book)]);
        let width = book.number(count.saturating_sub(1)).to_string().len();
        let number = |index| {
            if count == 1 { String::new() } else { format!("-{:0width$}", book.number(index)) }
        };
        (0..count).flat_map(|index| ends.iter().map(move |end| number(index) + end)).collect()
    }

    /// Why a press that prints on demand might refuse it.
    pub fn objections(self, book: Volume<'_>) -> Vec<Remark> {
        let Some(pages) = (self == Self::Pdf && book.design.is_black).then(|| Pages::new(book))
        else {
            return Vec::new();
        };
        let (count, (fewest, most)) = (pages.count(), BOUND_PAGES.into_inner());
        let unbound = (!BOUND_PAGES.contains(&count)).then_some(Remark::PagesForPress {
            count,
            fewest,
            most,
        });
        unbound.into_iter().chain(pages.is_cramped().then_some(Remark::TypeForPress)).collect()
    }

    /// One of the book's files, from 0.
    pub fn draw(self, book: Volume<'_>, file: usize, fonts: &Fonts) -> Result<Vec<u8>, Failure> {
        self.check_room(book.entries.len() as u64, book.per_page())?;
        let (index, is_solved) = (file / files_for_each(book), file % files_for_each(book) == 1);
        Ok(match self {
            Self::Pdf => pdf::pdf(&[book], fonts)?,
            Self::Svg | Self::Png => {
                let typeset = Typeset::new(fonts)?;
                let canvas = picture(&book, index, is_solved, &typeset);
                let title = book.design.voice.puzzle_number(book.number(index));
                match self {
                    Self::Svg => svg::markup(&canvas, &title).into_bytes(),
                    _ => png::png(&canvas, &typeset)?,
                }
            }
            Self::Workbook => {
                let mut bytes = Cursor::new(Vec::new());
                drawing::save(xlsx::workbook(book)?, &mut bytes)?;
                bytes.into_inner()
            }
        })
    }
}

/// A puzzle's picture, and perhaps that of its solution.
fn files_for_each(book: Volume<'_>) -> usize {
    1 + usize::from(book.design.has_solutions)
}

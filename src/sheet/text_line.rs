//! A line of CSV or text, as a reader hands it over.

use super::SheetCell;
use crate::grid::Grid;

/// What kind of file rows come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Workbook,
    Delimited,
    /// Text in which every cell of a grid is written out, blanks too.
    FreeText,
}

pub struct TextLine<'a> {
    /// Its row, were the text a sheet. Rules between a grid's boxes take none.
    pub row: u32,
    /// From 1.
    pub number: u64,
    pub text: &'a str,
    /// This line and all after it in its stretch of the file.
    pub onwards: &'a str,
    /// Set, with no cells, when the line is a 9x9 puzzle and nothing else.
    pub puzzle: Option<&'a Grid>,
    pub cells: &'a [SheetCell<'a>],
    pub role: LineRole<'a>,
}

/// What the reader knows of a line before its cells are looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRole<'a> {
    Unknown,
    Comment,
    /// The keys of JSON, which are surely its header.
    Keys,
    /// A line of JSON Lines that is broken, with the parser's words for it.
    Broken(&'a str),
}

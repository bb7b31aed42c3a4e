//! A workbook that draws each step: the grid with its pencil marks, and the words beside it.

mod page;
mod picture;
mod walkthrough;

use std::collections::HashSet;

use rust_xlsxwriter::{Workbook, XlsxError};

use page::{Cursor, Page};
pub(crate) use walkthrough::Walkthrough;

/// The defined name by which our readers know a sheet that we added.
const MARKER: &str = "_SudokuSheets";
/// Walkthroughs after this many share sheets, which are streamed to temporary files.
const OWN_SHEETS: usize = 50;
/// Each streamed sheet holds a file open, and some systems allow only 256.
const MAX_SHEETS: usize = 250;
const MAX_SHEET_NAME: usize = 31;

/// Builds the workbook, one walkthrough at a time.
pub(crate) struct StepsBook {
    workbook: Workbook,
    /// In lower case, as Excel compares them.
    sheet_names: HashSet<String>,
    /// How far the last sheet is filled.
    cursor: Cursor,
}

impl StepsBook {
    pub fn new() -> Self {
        Self { workbook: Workbook::new(), sheet_names: HashSet::new(), cursor: Cursor::default() }
    }

    /// Fails once the book is full, at several hundred thousand steps; it can still be finished.
    pub fn add(&mut self, walkthrough: &Walkthrough) -> Result<(), XlsxError> {
        if self.sheet_names.len() <= OWN_SHEETS || self.cursor.is_full() {
            self.start_sheet(&walkthrough.title)?;
        }
        self.page()?.introduce(walkthrough)?;
        for figure in &walkthrough.figures {
            if self.cursor.is_full() {
                self.start_sheet(&walkthrough.title)?;
            }
            self.page()?.draw(walkthrough, figure)?;
        }
        let Page { sheet, cursor } = self.page()?;
        sheet.set_page_breaks(&cursor.breaks).map(drop)
    }

    pub fn finish(self) -> Workbook {
        self.workbook
    }

    fn page(&mut self) -> Result<Page<'_>, XlsxError> {
        let sheet = self.workbook.worksheet_from_index(self.sheet_names.len() - 1)?;
        Ok(Page { sheet, cursor: &mut self.cursor })
    }

    fn start_sheet(&mut self, title: &str) -> Result<(), XlsxError> {
        if !self.sheet_names.is_empty() {
            let Page { sheet, cursor } = self.page()?;
            sheet.set_page_breaks(&cursor.breaks)?;
        }
        if self.sheet_names.len() == MAX_SHEETS {
            return Err(XlsxError::CustomError("too many steps to draw in one workbook".into()));
        }
        let is_shared = self.sheet_names.len() >= OWN_SHEETS;
        let name = self.claim_name(if is_shared { "More grids" } else { title });
        let sheet = if is_shared {
            self.workbook.add_worksheet_with_constant_memory()?
        } else {
            self.workbook.add_worksheet()
        };
        page::set_up(sheet.set_name(&name)?)?;
        self.workbook.define_name(format!("'{name}'!{MARKER}"), &format!("='{name}'!$A$1"))?;
        self.cursor = Cursor::default();
        Ok(())
    }

    /// A legal sheet name like `title` that no other sheet has.
    fn claim_name(&mut self, title: &str) -> String {
        // Excel allows quotes and `!` inside a name, but they would need escaping in the marker.
        let is_illegal = |c: char| c.is_control() || "[]:*?/\\'\"!\u{fffe}\u{ffff}".contains(c);
        let words = title.replace(is_illegal, " ").split_whitespace().collect::<Vec<_>>().join(" ");
        let is_reserved = words.is_empty() || words.eq_ignore_ascii_case("history");
        let stem = if is_reserved { "Steps" } else { &words };
        let mut suffix = String::new();
        let mut number = 1;
        loop {
            let name = format!("{}{suffix}", clip(stem, MAX_SHEET_NAME - suffix.len()).trim_end());
            if self.sheet_names.insert(name.to_lowercase()) {
                return name;
            }
            number += 1;
            suffix = format!(" ({number})");
        }
    }
}

/// The start of `text`, up to `length` UTF-16 units, which is how Excel counts.
fn clip(text: &str, length: usize) -> &str {
    let mut units = 0;
    let end = text.find(|c: char| {
        units += c.len_utf16();
        units > length
    });
    &text[..end.unwrap_or(text.len())]
}

#[cfg(test)]
mod tests {
    use super::walkthrough::Figure;
    use super::*;
    use crate::grid::Grid;
    use crate::logic::{Limits, Names, hint};
    use crate::render::Reveal;

    #[test]
    fn sheet_names_are_legal_and_unique() {
        let mut book = StepsBook::new();
        assert_eq!(book.claim_name("a.xlsx: 'Mon'!A1:I9"), "a.xlsx Mon A1 I9");
        assert_eq!(book.claim_name("A.XLSX/mon/A1/I9"), "A.XLSX mon A1 I9 (2)");
        assert_eq!(book.claim_name("History"), "Steps");
        assert_eq!(book.claim_name("???"), "Steps (2)");
        assert_eq!(book.claim_name(&"🧩".repeat(40)), "🧩".repeat(15));
    }

    #[test]
    fn later_grids_share_a_sheet() {
        let clues: Grid = format!("12345678{}", ".".repeat(73)).parse().unwrap();
        let steps = hint(&clues, &Grid::EMPTY, &Limits::default());
        let mut book = StepsBook::new();
        for _ in 0..OWN_SHEETS + 5 {
            let (title, names, notes) = ("=1+1".into(), Names::default(), vec!["é".repeat(40_000)]);
            let figures = vec![Figure::of_step(&steps[0], 1, &names, Reveal::All)];
            book.add(&Walkthrough { title, names, clues, notes, figures }).unwrap();
        }
        let mut workbook = book.finish();
        assert_eq!(workbook.worksheets().len(), OWN_SHEETS + 1);
        assert!(workbook.save_to_buffer().unwrap().starts_with(b"PK"));
    }
}

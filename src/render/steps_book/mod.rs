//! A workbook that draws each step: the grid with its pencil marks, and the words beside it.

mod geometry;
mod page;
mod picture;
mod walkthrough;

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::formats::drawing::{
    MOST_STREAMED_SHEETS, SheetNames, add_sheet, mark_as_ours, save_patched,
};
use crate::formats::painter::Painter;
use crate::formats::{Fault, Patch, WriteSeek};
use crate::words::{Failure, Label, Refusal};
use geometry::Geometry;
use page::{Cursor, Page};
pub(crate) use walkthrough::Walkthrough;

/// Walkthroughs after this many share sheets.
const OWN_SHEETS: usize = 50;
/// A small book needs no temporary files, and so is the same as on the page.
const SHEETS_IN_MEMORY: usize = 8;
/// Over all its pictures: 150,000 of a 9x9. Many more would pass the limit on a workbook's size.
const MOST_MARKS: usize = 150_000 * 729;

/// Builds the workbook, one walkthrough at a time.
pub(crate) struct StepsBook {
    workbook: Workbook,
    sheet_names: SheetNames,
    /// How far the last sheet is filled.
    cursor: Cursor,
    painter: Painter,
    /// The merges and the heights of the sheets before it.
    layout: Patch,
    /// How many pencil marks its pictures have room for.
    marks: usize,
}

impl StepsBook {
    pub fn new() -> Self {
        Self {
            workbook: Workbook::new(),
            sheet_names: SheetNames::default(),
            cursor: Cursor::default(),
            painter: Painter::new(Format::new().set_font_size(18).set_text_wrap(), None),
            layout: Patch::default(),
            marks: 0,
        }
    }

    /// Fails once the book is full.
    pub fn add(&mut self, walkthrough: &Walkthrough) -> Result<(), Failure> {
        let shape = walkthrough.clues.shape();
        self.marks += walkthrough.figures.len() * shape.cell_count() * shape.size();
        if self.marks > MOST_MARKS {
            return Err(Refusal::TooManySteps.into());
        }
        let geometry = Geometry::of(shape);
        let has_room = !self.cursor.is_full() && self.cursor.geometry == geometry;
        if self.sheet_names.count() <= OWN_SHEETS || !has_room {
            self.start_sheet(walkthrough, geometry)?;
        }
        self.page()?.introduce(walkthrough)?;
        for figure in &walkthrough.figures {
            if self.cursor.is_full() {
                self.start_sheet(walkthrough, geometry)?;
            }
            self.page()?.draw(walkthrough, figure)?;
        }
        Ok(())
    }

    pub fn save(mut self, out: &mut dyn WriteSeek) -> Result<(), Fault> {
        self.end_sheet()?;
        save_patched(self.workbook, self.layout, "xlsx", out)
    }

    fn end_sheet(&mut self) -> Result<(), XlsxError> {
        let Some(index) = self.sheet_names.count().checked_sub(1) else { return Ok(()) };
        let Cursor { breaks, heights, merges, .. } = std::mem::take(&mut self.cursor);
        self.layout.heights.insert(index, heights);
        self.layout.merges.insert(index, merges);
        self.workbook.worksheet_from_index(index)?.set_page_breaks(&breaks).map(drop)
    }

    fn page(&mut self) -> Result<Page<'_>, XlsxError> {
        let sheet = self.workbook.worksheet_from_index(self.sheet_names.count() - 1)?;
        Ok(Page { sheet, cursor: &mut self.cursor, painter: &mut self.painter })
    }

    fn start_sheet(
        &mut self,
        Walkthrough { title, voice, .. }: &Walkthrough,
        geometry: Geometry,
    ) -> Result<(), Failure> {
        if self.sheet_names.count() == MOST_STREAMED_SHEETS {
            return Err(Refusal::TooManySteps.into());
        }
        self.end_sheet()?;
        let is_shared = self.sheet_names.count() >= OWN_SHEETS;
        let name = self.sheet_names.claim(&if is_shared {
            voice.label(Label::MoreGrids).into()
        } else {
            bare_words(title)
        });
        let is_large = self.sheet_names.count() >= SHEETS_IN_MEMORY;
        let sheet = add_sheet(&mut self.workbook, is_large)?;
        page::set_up(sheet.set_name(&name)?, geometry)?;
        mark_as_ours(&mut self.workbook, &name)?;
        self.cursor = Cursor::new(geometry);
        Ok(())
    }
}

/// The title without the punctuation that a sheet's name has no use for.
fn bare_words(title: &str) -> String {
    title
        .replace(['"', '\'', '!', ':', '/', '\\'], " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::walkthrough::Illustration;
    use super::*;
    use crate::grid::Grid;
    use crate::logic::{Limits, Names, hint};
    use crate::render::Context;
    use crate::words::Voice;

    #[test]
    fn later_grids_share_a_sheet() {
        let clues: Grid = format!("12345678{}", ".".repeat(73)).parse().unwrap();
        let steps = hint(&clues, &Grid::EMPTY, &Limits::default());
        let mut book = StepsBook::new();
        for _ in 0..OWN_SHEETS + 5 {
            let (title, names, notes) = ("=1+1".into(), Names::default(), vec!["é".repeat(40_000)]);
            let figures = vec![Illustration::of_step(&steps[0], 1, &names, &Context::default())];
            book.add(&Walkthrough {
                title,
                names,
                clues: clues.into(),
                notes,
                figures,
                voice: Voice::LIBRARY,
            })
            .unwrap();
        }
        assert_eq!(book.workbook.worksheets().len(), OWN_SHEETS + 1);
        let mut saved = std::io::Cursor::new(Vec::new());
        book.save(&mut saved).unwrap();
        let mut zip = zip::ZipArchive::new(saved).unwrap();
        let last = zip.by_name(&format!("xl/worksheets/sheet{}.xml", OWN_SHEETS + 1)).unwrap();
        let xml = std::io::read_to_string(last).unwrap();
        assert_eq!(xml.matches("<row ").count(), xml.matches(" customHeight=\"1\"").count());
        assert_eq!(xml.matches(" ht=\"34.5\"").count(), 5 * 9);
        assert_eq!(xml.matches("<mergeCell ").count(), 5 * 5);
    }
}

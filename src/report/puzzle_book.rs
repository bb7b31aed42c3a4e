//! New puzzles as a workbook to print or fill in, with their solutions on a second sheet.

use rust_xlsxwriter::{
    DataValidation, DataValidationRule, Format, FormatAlign, Workbook, Worksheet,
};

use crate::formats::Fault;
use crate::formats::drawing::{grid_format, mark_as_ours};
use crate::grid::{Cell, Grid, Shape};
use crate::logic::Level;
use crate::sheet::{GridRange, Rgb};
use crate::words::{Caption, Label, Say, Voice};

/// Excel takes about a thousand page breaks on a sheet.
pub const MOST_PAGES: u32 = 1000;

const PIXELS_PER_INCH: f64 = 96.0;
/// Columns print wider than their pixels say, which assume a rounded width for a digit.
const COLUMN_STRETCH: f64 = 1.06;
/// A digit's size in points for each pixel of its cell.
const DIGIT_SIZE: f64 = 0.45;
/// A title, a grid, and the row in which `solve` puts its figures.
const ROW_PITCH: u32 = 11;
/// A grid and a gap.
const COLUMN_PITCH: u32 = 10;
const MARGIN_INCHES: f64 = 0.6;
/// The share of the room inside the margins that is used, since programs size cells differently.
const FILL: f64 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Excel's number for it, and its width and height in inches.
    fn facts(self) -> (u8, f64, f64) {
        match self {
            Self::A4 => (9, 8.27, 11.69),
            Self::Letter => (1, 8.5, 11.0),
        }
    }
}

/// How the grids of a sheet are arranged on its pages.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    across: u32,
    down: u32,
}

impl Layout {
    /// For 1, 2, 4 or 6 grids to a page.
    pub fn new(per_page: u32) -> Self {
        let across = if per_page > 2 { 2 } else { 1 };
        Self { across, down: per_page / across }
    }

    pub fn per_page(self) -> u32 {
        self.across * self.down
    }

    /// Where the grid at this position, from 0, lies on its sheet.
    pub fn range(self, index: u32) -> GridRange {
        GridRange::at(index / self.across * ROW_PITCH + 1, index % self.across * COLUMN_PITCH)
    }

    /// The rows of one page.
    fn rows(self) -> u32 {
        self.down * ROW_PITCH
    }

    fn columns(self) -> u32 {
        self.across * COLUMN_PITCH - 1
    }

    /// The side of a cell, in pixels, at which a page's grids fill it.
    fn cell_pixels(self, paper: Paper) -> f64 {
        let (_, width, height) = paper.facts();
        let fit = |inches: f64, cells: u32| (inches - 2.0 * MARGIN_INCHES) / f64::from(cells);
        let inches = fit(width, self.columns()).min(fit(height, self.rows()));
        (inches * FILL * PIXELS_PER_INCH).floor()
    }
}

struct Entry {
    clues: Grid,
    solution: Grid,
    level: Level,
}

pub struct PuzzleBook {
    pub layout: Layout,
    paper: Paper,
    has_solutions: bool,
    voice: Voice,
    entries: Vec<Entry>,
}

impl PuzzleBook {
    pub fn new(layout: Layout, paper: Paper, has_solutions: bool, voice: Voice) -> Self {
        Self { layout, paper, has_solutions, voice, entries: Vec::new() }
    }

    pub fn puzzles_sheet(&self) -> &'static str {
        self.voice.label(Label::Puzzles)
    }

    pub fn add(&mut self, clues: Grid, solution: Grid, level: Level) {
        self.entries.push(Entry { clues, solution, level });
    }

    pub fn finish(&self) -> Result<Workbook, Fault> {
        let mut workbook = Workbook::new();
        let puzzles = workbook.add_worksheet().set_name(self.puzzles_sheet())?;
        self.draw(puzzles, self.layout, |entry| &entry.clues)?;
        self.admit_only_digits(puzzles)?;
        if self.has_solutions {
            let solutions =
                workbook.add_worksheet().set_name(self.voice.label(Label::Solutions))?;
            self.draw(solutions, Layout::new(6), |entry| &entry.solution)?;
            mark_as_ours(&mut workbook, self.voice.label(Label::Solutions))?;
        }
        Ok(workbook)
    }

    fn draw(
        &self,
        sheet: &mut Worksheet,
        layout: Layout,
        shown: fn(&Entry) -> &Grid,
    ) -> Result<(), Fault> {
        let digit_size = (layout.cell_pixels(self.paper) * DIGIT_SIZE).round();
        let grid_format = |cell: Cell| {
            grid_format(Shape::classic().region_edges(cell.index())).set_font_size(digit_size)
        };
        let title_format = Format::new().set_bold().set_font_size(12).set_align(FormatAlign::Left);
        let clue_formats: Vec<Format> =
            Cell::all().map(|cell| grid_format(cell).set_bold()).collect();
        let answer_formats: Vec<Format> = Cell::all()
            .map(|cell| grid_format(cell).set_font_color(Rgb::BLUE.hex()).set_unlocked())
            .collect();
        for (index, entry) in (0..).zip(&self.entries) {
            let range = layout.range(index);
            let number = Caption::PuzzleNumber(u64::from(index) + 1).say(self.voice);
            let title = format!("{number} · {}", entry.level.say(self.voice));
            sheet.write_string_with_format(
                range.top - 1,
                range.left as u16,
                title,
                &title_format,
            )?;
            for cell in Cell::all() {
                let (row, column) = (range.row(cell.row()), range.column(cell.column()) as u16);
                let is_clue = entry.clues.get(cell).is_some();
                let format = &(if is_clue { &clue_formats } else { &answer_formats })[cell.index()];
                match shown(entry).get(cell) {
                    Some(digit) => sheet.write_number_with_format(row, column, digit.get(), format),
                    None => sheet.write_blank(row, column, format),
                }?;
            }
        }
        self.set_up_pages(sheet, layout)
    }

    fn set_up_pages(&self, sheet: &mut Worksheet, layout: Layout) -> Result<(), Fault> {
        let pages = (self.entries.len() as u32).div_ceil(layout.per_page()).max(1);
        let (rows, last_column) = (pages * layout.rows(), layout.columns() as u16 - 1);
        let side = layout.cell_pixels(self.paper);
        for row in 0..rows {
            sheet.set_row_height_pixels(row, side as u32)?;
        }
        let breaks: Vec<u32> = (1..pages).map(|page| page * layout.rows()).collect();
        let margin = MARGIN_INCHES;
        sheet
            .set_column_range_width_pixels(0, last_column, (side / COLUMN_STRETCH).round() as u32)?
            .set_screen_gridlines(false)
            .set_print_area(0, 0, rows - 1, last_column)?
            .set_page_breaks(&breaks)?
            .set_paper_size(self.paper.facts().0)
            .set_margins(margin, margin, margin, margin, margin / 2.0, margin / 2.0)
            // Keeps a grid whole where a substitute font widens the columns.
            .set_print_fit_to_pages(1, 0)
            .set_print_center_vertically(true)
            .set_print_center_horizontally(true)
            .protect();
        Ok(())
    }

    fn admit_only_digits(&self, sheet: &mut Worksheet) -> Result<(), Fault> {
        let digits = DataValidation::new()
            .allow_whole_number(DataValidationRule::Between(1, 9))
            .set_error_message(self.voice.label(Label::OnlyDigits))?;
        for range in (0..self.entries.len() as u32).map(|index| self.layout.range(index)) {
            let (left, right) = (range.left as u16, range.right() as u16);
            sheet.add_data_validation(range.top, left, range.bottom(), right, &digits)?;
        }
        Ok(())
    }
}

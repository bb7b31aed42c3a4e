//! A workbook that draws each step: the grid with its pencil marks, and the words beside it.

use std::collections::HashSet;

use rust_xlsxwriter::{
    Color, Format, FormatAlign, FormatBorder, FormatUnderline, Workbook, Worksheet, XlsxError,
};

use crate::grid::{Cell, CellSet, Digit, Grid, House, HouseKind};
use crate::logic::{Candidate, Names, Step};

/// The defined name by which our readers know a sheet that we added.
const MARKER: &str = "_SudokuSheets";
/// Walkthroughs after this many share sheets, which are streamed to temporary files.
const OWN_SHEETS: usize = 50;
/// Each streamed sheet holds a file open, and some systems allow only 256.
const MAX_SHEETS: usize = 250;
/// Excel allows 1,023 page breaks on a sheet, and one long chain may need several.
const MAX_PAGE_BREAKS: usize = 980;
const MAX_SHEET_NAME: usize = 31;
const MAX_HEADING: usize = 2000;

// Columns: the row labels, nine cells, a gap, then the words.
const FIRST_CELL_COLUMN: u16 = 1;
const TEXT_COLUMN: u16 = 11;

// Heights in points. At the print scale, a page of this height fits both A4 and Letter.
const PRINT_SCALE: u16 = 80;
const PAGE_HEIGHT: f64 = 850.0;
const CELL_HEIGHT: f64 = 36.0;
const LINE_HEIGHT: f64 = 14.25;
const HEADING_HEIGHT: f64 = 27.0;
const PICTURE_HEIGHT: f64 = HEADING_HEIGHT + LINE_HEIGHT + 9.0 * CELL_HEIGHT;

// Cautious counts of the characters that fit on a line.
const LINE_BESIDE_GRID: usize = 54;
const LINE_ACROSS_PAGE: usize = 120;

const BLUE: Color = Color::RGB(0x0000FF);
const RED: Color = Color::RGB(0xFF0000);
const GREEN: Color = Color::RGB(0x007A33);
const PURPLE: Color = Color::RGB(0x7030A0);
const GREY: Color = Color::RGB(0x6B6B6B);
const BACKDROP_FILL: Color = Color::RGB(0xE8F0FA);
const PATTERN_FILL: Color = Color::RGB(0xFFF2B3);
const PLACEMENT_FILL: Color = Color::RGB(0xC6EFCE);
const REMOVAL_FILL: Color = Color::RGB(0xFDE3E3);

const LEGEND: &str = "Clues are black and answers blue. A green cell takes its digit in this step. \
    Yellow cells form the pattern, whose pencil marks are green where they count and purple where \
    a link rules them out. Red marks are removed.";

/// The steps for one grid.
pub(crate) struct Walkthrough<'a> {
    pub title: String,
    pub names: Names,
    pub clues: Grid,
    pub steps: &'a [Step],
    /// Shown under the title, such as why there are no steps.
    pub note: Option<String>,
}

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
        for (index, step) in walkthrough.steps.iter().enumerate() {
            if self.cursor.is_full() {
                self.start_sheet(&walkthrough.title)?;
            }
            self.page()?.draw_step(walkthrough, index + 1, step)?;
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
        sheet.set_name(&name)?.set_screen_gridlines(false).set_print_scale(PRINT_SCALE);
        sheet.set_margins(0.4, 0.4, 0.5, 0.5, 0.3, 0.3);
        sheet.set_column_width_pixels(0, 44)?;
        sheet.set_column_range_width_pixels(FIRST_CELL_COLUMN, FIRST_CELL_COLUMN + 8, 48)?;
        sheet.set_column_width_pixels(TEXT_COLUMN - 1, 12)?;
        sheet.set_column_width_pixels(TEXT_COLUMN, 370)?;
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

#[derive(Default)]
struct Cursor {
    row: u32,
    /// The height used on the current page.
    used: f64,
    breaks: Vec<u32>,
}

impl Cursor {
    fn is_full(&self) -> bool {
        self.breaks.len() >= MAX_PAGE_BREAKS
    }

    /// Starts a new page unless this one has room for `height` more.
    fn keep_together(&mut self, height: f64) {
        if self.used > 0.0 && self.used + height > PAGE_HEIGHT {
            self.breaks.push(self.row);
            self.used = 0.0;
        }
    }
}

/// Writes down a sheet row by row, as streaming requires.
struct Page<'a> {
    sheet: &'a mut Worksheet,
    cursor: &'a mut Cursor,
}

impl Page<'_> {
    fn introduce(&mut self, walkthrough: &Walkthrough) -> Result<(), XlsxError> {
        let first_picture = if walkthrough.steps.is_empty() { 0.0 } else { PICTURE_HEIGHT };
        self.cursor.keep_together(10.0 * LINE_HEIGHT + first_picture);
        if self.cursor.used > 0.0 {
            self.next_row(HEADING_HEIGHT)?;
        }
        self.paragraph(clip(&walkthrough.title, MAX_HEADING), &words_format().set_bold())?;
        for line in walkthrough.note.iter().flat_map(|note| note.lines()) {
            self.paragraph(clip(line, MAX_HEADING), &words_format())?;
        }
        if !walkthrough.steps.is_empty() {
            self.paragraph(LEGEND, &words_format().set_font_color(GREY))?;
        }
        Ok(())
    }

    fn draw_step(
        &mut self,
        Walkthrough { names, clues, .. }: &Walkthrough,
        number: usize,
        step: &Step,
    ) -> Result<(), XlsxError> {
        let text = step.text(names);
        let lines: Vec<_> = text.lines().collect();
        let (beside, below) = lines.split_at(lines_beside_grid(&lines));
        self.cursor.keep_together(PICTURE_HEIGHT + LINE_HEIGHT * below.len() as f64);

        let rating = step.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
        let heading = format!("Step {number}: {}{rating}", step.technique.title());
        let row = self.next_row(HEADING_HEIGHT)?;
        self.sheet.merge_range(row, 0, row, TEXT_COLUMN, &heading, &Format::new().set_bold())?;

        let label_format = centred().set_font_size(8).set_font_color(GREY);
        let row = self.next_row(LINE_HEIGHT)?;
        for (column, house) in (FIRST_CELL_COLUMN..).zip(House::of_kind(HouseKind::Column)) {
            self.sheet.write_string_with_format(row, column, names.label(house), &label_format)?;
        }
        for house in House::of_kind(HouseKind::Row) {
            let row = self.next_row(CELL_HEIGHT)?;
            self.sheet.write_string_with_format(row, 0, names.label(house), &label_format)?;
            for (column, cell) in (FIRST_CELL_COLUMN..).zip(house.cells().iter()) {
                self.draw_cell((row, column), step, cell, clues)?;
            }
            if house.number() == 0 {
                let (words, format) = (beside.join("\n"), words_format());
                self.sheet.merge_range(row, TEXT_COLUMN, row + 8, TEXT_COLUMN, &words, &format)?;
            }
        }
        below.iter().try_for_each(|line| self.paragraph(line, &words_format()))
    }

    fn draw_cell(
        &mut self,
        (row, column): (u32, u16),
        step: &Step,
        cell: Cell,
        clues: &Grid,
    ) -> Result<(), XlsxError> {
        let format = cell_format(step, cell);
        // A chain that runs through the cell which it fills needs that cell's marks in view.
        let is_in_chain =
            (step.reason.pattern.cells() | step.reason.ruled_out.cells()).contains(cell);
        let placed = step.placements.iter().find(|placed| placed.cell == cell && !is_in_chain);
        if let Some(digit) = placed.map(|placed| placed.digit).or(step.grid.get(cell)) {
            let colour = if clues.get(cell).is_some() { Color::Black } else { BLUE };
            let format = format.set_font_size(18).set_font_color(colour);
            let format = if placed.is_some() { format.set_bold() } else { format };
            self.sheet.write_number_with_format(row, column, digit.get(), &format)?;
        } else {
            let marks = pencil_marks(step, cell);
            let runs: Vec<_> = marks.iter().map(|(font, text)| (font, text.as_str())).collect();
            self.sheet.write_rich_string_with_format(row, column, &runs, &format)?;
        }
        Ok(())
    }

    /// Writes text across the page, in a row tall enough to show all of it.
    fn paragraph(&mut self, text: &str, format: &Format) -> Result<(), XlsxError> {
        let height = LINE_HEIGHT * wrapped_lines(text, LINE_ACROSS_PAGE) as f64;
        self.cursor.keep_together(height);
        let row = self.next_row(height)?;
        self.sheet.merge_range(row, 0, row, TEXT_COLUMN, text, format).map(drop)
    }

    fn next_row(&mut self, height: f64) -> Result<u32, XlsxError> {
        let row = self.cursor.row;
        self.sheet.set_row_height(row, height)?;
        self.cursor.row += 1;
        self.cursor.used += height;
        Ok(row)
    }
}

fn centred() -> Format {
    Format::new().set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter)
}

fn words_format() -> Format {
    Format::new().set_font_size(10).set_text_wrap().set_align(FormatAlign::Top)
}

fn cell_format(step: &Step, cell: Cell) -> Format {
    let cells_of = |list: &[Candidate]| list.iter().map(|each| each.cell).collect::<CellSet>();
    let fills = [
        (cells_of(&step.placements), PLACEMENT_FILL),
        (step.reason.pattern.cells() | step.reason.ruled_out.cells(), PATTERN_FILL),
        (cells_of(&step.eliminations), REMOVAL_FILL),
        (step.reason.backdrop, BACKDROP_FILL),
    ];
    let fill = fills.iter().find(|fill| fill.0.contains(cell)).map_or(Color::Default, |f| f.1);
    let edge = |line: usize| {
        if line.is_multiple_of(3) { FormatBorder::Medium } else { FormatBorder::Thin }
    };
    centred()
        .set_text_wrap()
        .set_background_color(fill)
        .set_border_top(edge(cell.row()))
        .set_border_bottom(edge(cell.row() + 1))
        .set_border_left(edge(cell.column()))
        .set_border_right(edge(cell.column() + 1))
}

/// A cell's marks as runs of text, laid out like a keypad in a font of fixed width.
fn pencil_marks(step: &Step, cell: Cell) -> Vec<(Format, String)> {
    // Ordinary spaces at the end of a line would be left out of the centring.
    const GAP: char = '\u{a0}';
    let plain = Format::new().set_font_name("Courier New").set_font_size(8).set_font_color(GREY);
    let mut runs = Vec::new();
    let mut plain_text = String::new();
    for digit in Digit::all() {
        let mark = Candidate { cell, digit };
        if !step.candidates.contains(mark) {
            plain_text.push(GAP);
        } else if let Some(font) = highlight(step, mark, &plain) {
            runs.push((plain.clone(), std::mem::take(&mut plain_text)));
            runs.push((font, digit.to_string()));
        } else {
            plain_text.push_str(&digit.to_string());
        }
        match digit.get() {
            3 | 6 => plain_text.push('\n'),
            9 => runs.push((plain.clone(), std::mem::take(&mut plain_text))),
            _ => plain_text.push(GAP),
        }
    }
    runs.retain(|(_, text)| !text.is_empty());
    runs
}

/// The font of a mark that has a part in the step. The parts differ in print without colour too.
fn highlight(step: &Step, mark: Candidate, plain: &Format) -> Option<Format> {
    let bold = |colour| plain.clone().set_bold().set_font_color(colour);
    if step.eliminations.contains(&mark) {
        Some(bold(RED).set_font_strikethrough())
    } else if step.reason.pattern.contains(mark) {
        Some(bold(GREEN).set_underline(FormatUnderline::Single))
    } else {
        step.reason.ruled_out.contains(mark).then(|| bold(PURPLE).set_italic())
    }
}

/// How many of the lines fit beside the grid.
fn lines_beside_grid(lines: &[&str]) -> usize {
    let mut height = 0.0;
    let fits = |line: &&&str| {
        height += LINE_HEIGHT * wrapped_lines(line, LINE_BESIDE_GRID) as f64;
        height <= 9.0 * CELL_HEIGHT
    };
    lines.iter().take_while(fits).count()
}

fn wrapped_lines(text: &str, width: usize) -> usize {
    text.chars().count().div_ceil(width).max(1)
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
    use super::*;
    use crate::logic::{Limits, hint};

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
            let (title, names, note) = ("=1+1".into(), Names::default(), Some("é".repeat(40_000)));
            book.add(&Walkthrough { title, names, clues, steps: &steps, note }).unwrap();
        }
        let mut workbook = book.finish();
        assert_eq!(workbook.worksheets().len(), OWN_SHEETS + 1);
        assert!(workbook.save_to_buffer().unwrap().starts_with(b"PK"));
    }
}

//! A book as a workbook to print or fill in, with its solutions on a second sheet.

use rust_xlsxwriter::{
    DataValidation, DataValidationRule, Format, FormatAlign, FormatBorder, Workbook, Worksheet,
    XlsxError,
};

use super::canvas::{Ink, on_one_line};
use super::contents::{Entry, Volume, joined};

use super::plan::{self, Leaf, PageSlots};
use crate::formats::drawing::{add_sheet, clip, mark_as_ours};
use crate::formats::painter::{Dress, GridRow, Painter, Writing, centred};
use crate::sheet::{Address, GridRange, Rgb};
use crate::words::{BookError, Say};

pub const PUZZLES_SHEET: &str = "Puzzles";
const SOLUTIONS_SHEET: &str = "Solutions";
/// Excel takes about a thousand page breaks on a sheet.
const MOST_PAGES: usize = 1000;
/// A book of more puzzles goes to temporary files as it is drawn.
const MOST_IN_MEMORY: usize = 100;

/// Column widths go by the font, and every system has this one or a twin with the same widths.
const FONT: &str = "Arial";
const PIXELS_PER_POINT: f32 = 96.0 / 72.0;
/// Columns print wider than their pixels say, which assume a rounded width for a digit.
const COLUMN_STRETCH: f32 = 1.06;
/// The share of the height inside the margins that is used, since programs size cells differently.
const FILL: f32 = 0.97;
/// In points.
const SIDE_MARGIN: f32 = 32.0;
const END_MARGIN: f32 = 46.0;
/// In pixels.
const HEADING: f32 = 40.0;
const LABEL: f32 = 24.0;
const NUMBERS: f32 = 22.0;
const CREDITS: f32 = 17.0;
const GUTTER: f32 = 26.0;
/// The row under a grid, in which `solve` puts its figures.
const LEAST_GAP: f32 = 17.0;

/// Fails if a workbook cannot hold so many puzzles, at so many on a page.
pub(super) fn check_room(puzzles: u64, per_page: usize) -> Result<(), BookError> {
    let fits = puzzles <= (MOST_PAGES * per_page) as u64;
    if fits { Ok(()) } else { Err(BookError::TooManyPages { most: MOST_PAGES, per_page }) }
}

/// The book's sheets. A caller may add more before it saves them.
pub fn workbook(book: Volume<'_>) -> Result<Workbook, XlsxError> {
    let mut workbook = empty_workbook()?;
    let is_large = book.entries.len() > MOST_IN_MEMORY;
    let sheet = add_sheet(&mut workbook, is_large)?.set_name(PUZZLES_SHEET)?;
    Layout::of_puzzles(book).draw(sheet)?;
    if book.design.has_solutions {
        let sheet = add_sheet(&mut workbook, is_large)?.set_name(SOLUTIONS_SHEET)?;
        Layout::of_solutions(book).draw(sheet)?;
        mark_as_ours(&mut workbook, SOLUTIONS_SHEET)?;
    }
    Ok(workbook)
}

/// A workbook in the font that a layout's widths go by.
pub fn empty_workbook() -> Result<Workbook, XlsxError> {
    let mut workbook = Workbook::new();
    workbook.set_default_format(&plain(), 17, 64)?;
    Ok(workbook)
}

fn plain() -> Format {
    Format::new().set_font_name(FONT).set_font_size(10)
}

fn line_number() -> Format {
    centred(plain().set_font_size(9).set_font_color(Ink::GREY.0))
}

/// Where the grids of one sheet lie.
pub struct Layout<'a> {
    book: Volume<'a>,
    shows_solutions: bool,
    pages: Vec<Leaf>,
    slots: PageSlots,
    /// The most rows that a grid takes, and the most columns, with any sums beside it.
    height: u32,
    width: u32,
    /// Whether each page starts with a row for its heading. If not, that is printed in the margin.
    has_heading_rows: bool,
    has_credit_rows: bool,
    /// 1 where each grid has a row and a column that number its lines, and otherwise 0.
    numbering: u32,
}

impl<'a> Layout<'a> {
    pub fn of_puzzles(book: Volume<'a>) -> Self {
        let is_wide = book.has_sums() && book.design.per_page.is_none() && book.per_page() > 2;
        let slots = if is_wide {
            PageSlots { across: 1, down: 3 }
        } else {
            PageSlots::new(book.per_page())
        };
        let (design, pages) = (book.design, plan::puzzle_pages(&book, &|_| slots));
        let shapes = book.entries.iter().map(|entry| entry.clues.shape());
        let is_named = design.owner.is_some() || !design.running_head().is_empty();
        Self {
            book,
            shows_solutions: false,
            slots,
            height: shapes.clone().map(|it| it.height() as u32).max().unwrap_or(9),
            width: shapes
                .map(|it| Painter::room_for_sums(it) + it.width() as u32)
                .max()
                .unwrap_or(9),
            has_heading_rows: is_named || pages.iter().any(|page| page.level != pages[0].level),
            has_credit_rows: book.has_credits(),
            numbering: design.numbers_lines().into(),
            pages,
        }
    }

    fn of_solutions(book: Volume<'a>) -> Self {
        let slots =
            PageSlots::new(book.design.solutions_per_page.unwrap_or(if book.largest_size() > 16 {
                2
            } else {
                6
            }));
        let pages = plan::solution_pages(&book, &|_| slots);
        Self {
            shows_solutions: true,
            width: book.largest_size() as u32,
            pages,
            slots,
            has_credit_rows: false,
            ..Self::of_puzzles(book)
        }
    }

    /// The solutions of many sheets, each under its title.
    pub fn of_key(book: Volume<'a>) -> Self {
        Self::of_solutions(book)
    }

    /// Where each entry's grid lies.
    pub fn ranges(&self) -> impl Iterator<Item = GridRange> + '_ {
        let corners = self.pages_with_rows().flat_map(|(page, top)| self.corners_on(page, top));
        corners.zip(self.book.entries).map(|((top, left), entry)| {
            GridRange::of_shape(top, u32::from(left + self.indent(entry)), entry.clues.shape())
        })
    }

    /// The columns before the grid that is filled in.
    fn indent(&self, entry: &Entry) -> u16 {
        if self.shows_solutions { 0 } else { Painter::room_for_sums(entry.clues.shape()) as u16 }
    }

    fn pages_with_rows(&self) -> impl Iterator<Item = (&Leaf, u32)> {
        self.pages
            .iter()
            .scan(0, |next, page| Some((page, std::mem::replace(next, *next + self.rows_of(page)))))
    }

    fn corners_on(&self, page: &Leaf, top: u32) -> impl Iterator<Item = (u32, u16)> + use<> {
        let first = top + u32::from(self.has_heading_rows) + self.label_rows();
        let (across, pitch) = (self.slots.across as u32, self.row_pitch());
        let (left, step) = (self.numbering, self.column_pitch());
        (0..page.entries.len() as u32)
            .map(move |slot| (first + slot / across * pitch, (left + slot % across * step) as u16))
    }

    fn label_rows(&self) -> u32 {
        1 + u32::from(self.has_credit_rows) + self.numbering
    }

    fn column_pitch(&self) -> u32 {
        self.numbering + self.width + 1
    }

    fn row_pitch(&self) -> u32 {
        self.label_rows() + self.height + 1
    }

    fn rows_of(&self, page: &Leaf) -> u32 {
        let bands = page.entries.len().div_ceil(self.slots.across) as u32;
        u32::from(self.has_heading_rows) + bands * self.row_pitch()
    }

    fn last_column(&self) -> u16 {
        (self.slots.across as u32 * self.column_pitch() - 2) as u16
    }

    /// In pixels: the side of a cell at which the grids fill a page, and the height left for each grid.
    fn cell_and_spare(&self) -> (f32, f32) {
        let (width, height) = self.book.design.paper.in_excel().0.size();
        let (across, down) = (self.slots.across as f32, self.slots.down as f32);
        let width = (width - 2.0 * SIDE_MARGIN) * PIXELS_PER_POINT - GUTTER * (across - 1.0);
        let heading = if self.has_heading_rows { HEADING } else { 0.0 };
        let numbers = NUMBERS * self.numbering as f32;
        let labels = LABEL + numbers + if self.has_credit_rows { CREDITS } else { 0.0 };
        let band =
            ((height - 2.0 * END_MARGIN) * PIXELS_PER_POINT * FILL - heading) / down - labels;
        let cell = ((width / across - numbers) / self.width as f32)
            .min((band - LEAST_GAP) / self.height as f32)
            .floor();
        (cell, band - LEAST_GAP - cell * self.height as f32)
    }

    /// Draws every page on the sheet, and sets it up to be printed and filled in.
    pub fn draw(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let (cell, spare) = self.cell_and_spare();
        let (above, below) = ((LABEL + spare * 0.6) as u32, (LEAST_GAP + spare * 0.4) as u32);
        let points = (cell * if self.height > 9 { 0.38 } else { 0.45 }).round();
        let mut painter = Painter::new(plain().set_font_size(points), Some(Rgb::new(Ink::GREY.0)));
        for (page, top) in self.pages_with_rows() {
            if self.has_heading_rows {
                self.draw_heading(sheet, page, top)?;
            }
            let grids = Vec::from_iter(page.entries.clone().zip(self.corners_on(page, top)));
            for band in grids.chunks(self.slots.across) {
                let (_, (top, _)) = band[0];
                sheet.set_row_height_pixels(top - self.label_rows(), above)?;
                for row in top..top + self.height {
                    sheet.set_row_height_pixels(row, cell as u32)?;
                }
                sheet.set_row_height_pixels(top + self.height, below)?;
                self.draw_band(sheet, band, &mut painter)?;
            }
        }
        for column in 0..=self.last_column() {
            let width = match u32::from(column) % self.column_pitch() {
                at if at < self.numbering => NUMBERS,
                at if at == self.column_pitch() - 1 => GUTTER,
                _ => cell,
            } / COLUMN_STRETCH;
            sheet.set_column_width_pixels(column, width.round() as u32)?;
        }
        self.set_up_printing(sheet)
    }

    fn heading(&self, page: &Leaf) -> String {
        let voice = self.book.design.voice;
        if self.shows_solutions {
            voice.solutions_heading().into()
        } else {
            voice.section_heading(page.level)
        }
    }

    fn draw_heading(&self, sheet: &mut Worksheet, page: &Leaf, row: u32) -> Result<(), XlsxError> {
        let (design, ink) = (
            self.book.design,
            if self.book.design.is_black { Ink::BLACK } else { Ink::of_level(page.level) }.0,
        );
        let ruled = plain().set_border_bottom(FormatBorder::Medium).set_border_bottom_color(ink);
        for column in 1..self.last_column() {
            sheet.write_blank(row, column, &ruled)?;
        }
        let large = ruled.clone().set_bold().set_font_size(20).set_font_color(ink);
        let (left, right) = match &design.owner {
            Some(owner) => (
                design.voice.name_line(owner),
                joined([&*design.running_head(), &self.heading(page)]),
            ),
            None => (self.heading(page), design.running_head()),
        };
        let large = if design.owner.is_some() { large.set_font_size(14) } else { large };
        let small = ruled.set_font_color(Ink::GREY.0).set_align(FormatAlign::Right);
        sheet
            .set_row_height_pixels(row, HEADING as u32)?
            .write_string_with_format(row, 0, clip(&on_one_line(&left)), &large)?
            .write_string_with_format(
                row,
                self.last_column(),
                clip(&on_one_line(&right)),
                &small,
            )?;
        Ok(())
    }

    /// Draws grids that stand side by side, row by row, as streaming requires.
    fn draw_band(
        &self,
        sheet: &mut Worksheet,
        band: &[(usize, (u32, u16))],
        painter: &mut Painter,
    ) -> Result<(), XlsxError> {
        let (_, (top, _)) = band[0];
        let entries = || band.iter().map(|&(index, (_, left))| (&self.book.entries[index], left));
        for &(index, (_, left)) in band {
            self.draw_label(sheet, index, top - self.label_rows(), left)?;
        }
        for (entry, left) in entries().filter(|_| self.has_credit_rows) {
            let (credits, small) = (on_one_line(&entry.credits.line()), plain().set_font_size(9));
            let row = top - 1 - self.numbering;
            sheet.set_row_height_pixels(row, CREDITS as u32)?;
            sheet.write_string_with_format(row, left, clip(&credits), &small)?;
        }
        for (entry, left) in entries().filter(|_| self.numbering > 0) {
            sheet.set_row_height_pixels(top - 1, NUMBERS as u32)?;
            for line in 0..entry.clues.shape().width() as u16 {
                let column = left + self.indent(entry) + line;
                sheet.write_number_with_format(top - 1, column, line + 1, &line_number())?;
            }
        }
        for (row, down) in (top..).zip(0..self.height as usize) {
            for (entry, left) in entries().filter(|(it, _)| down < it.clues.shape().height()) {
                let (start, shape) = (Address { row, column: left.into() }, entry.clues.shape());
                self.draw_row(sheet, entry, GridRow { start, shape, down }, painter)?;
            }
        }
        entries().try_for_each(|(entry, left)| {
            self.validate(sheet, entry, top, left + self.indent(entry))
        })
    }

    fn draw_label(
        &self,
        sheet: &mut Worksheet,
        index: usize,
        row: u32,
        left: u16,
    ) -> Result<(), XlsxError> {
        let (entry, voice) = (&self.book.entries[index], self.book.design.voice);
        let rule = voice.variant_label(entry.clues.shape().variant());
        let label = match self.book.design.is_key {
            true => on_one_line(&entry.credits.title),
            false => joined([
                &*voice.puzzle_number(self.book.number(index)),
                &entry.level.say(voice),
                &rule,
            ]),
        };
        let bold = plain().set_bold().set_font_size(12);
        sheet.write_string_with_format(row, left, label, &bold).map(drop)
    }

    fn draw_row(
        &self,
        sheet: &mut Worksheet,
        entry: &Entry,
        row: GridRow<'_>,
        painter: &mut Painter,
    ) -> Result<(), XlsxError> {
        let shown = if self.shows_solutions { &entry.solution } else { &entry.clues };
        if self.indent(entry) > 0 {
            painter.sums_row(sheet, row)?;
        }
        let row = row.moved_right(self.indent(entry).into());
        if self.numbering > 0 {
            let (Address { row, column }, number) = (row.start, row.down as u16 + 1);
            sheet.write_number_with_format(row, column as u16 - 1, number, &line_number())?;
        }
        painter.grid_row(sheet, row, |cell| {
            let is_clue = entry.clues.digit(cell).is_some();
            let font = (!is_clue).then_some(if self.book.design.is_black {
                Rgb::new(Ink::GREY.0)
            } else {
                Rgb::BLUE
            });
            let symbol = shown.digit(cell).and_then(|digit| entry.symbols.listed(digit));
            let own = symbol.map(|it| {
                it.parse::<u8>().map_or(Writing::Text(it), |it| Writing::Number(it.into()))
            });
            (
                own.unwrap_or(Writing::of_digit(shown.digit(cell))),
                Dress { font, is_bold: is_clue, is_open: !is_clue, ..Dress::default() },
            )
        })
    }

    /// Lets only digits be typed in a puzzle.
    fn validate(
        &self,
        sheet: &mut Worksheet,
        entry: &Entry,
        top: u32,
        left: u16,
    ) -> Result<(), XlsxError> {
        let (shape, size) = (entry.clues.shape(), entry.clues.shape().size());
        if !self.shows_solutions && !entry.has_own_symbols() {
            let digits = DataValidation::new()
                .allow_whole_number(DataValidationRule::Between(1, size as i32))
                .set_error_message(self.book.design.voice.enter_a_digit(size))?;
            sheet.add_data_validation(
                top,
                left,
                top + shape.height() as u32 - 1,
                left + shape.width() as u16 - 1,
                &digits,
            )?;
        }
        Ok(())
    }

    fn set_up_printing(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let rows: u32 = self.pages.iter().map(|page| self.rows_of(page)).sum();
        let breaks: Vec<u32> = self.pages_with_rows().skip(1).map(|(_, top)| top).collect();
        let [side, end] = [SIDE_MARGIN, END_MARGIN].map(|points| f64::from(points) / 72.0);
        if let Some(page) = self.pages.first().filter(|_| !self.has_heading_rows) {
            sheet.set_header(format!("&C&B&16 {}", self.heading(page)));
        }
        sheet
            .set_footer("&C&P")
            .set_screen_gridlines(false)
            .set_print_area(0, 0, rows.saturating_sub(1), self.last_column())?
            .set_page_breaks(&breaks)?
            .set_paper_size(self.book.design.paper.in_excel().1)
            .set_margins(side, side, end, end, end / 2.0, end / 2.0)
            // Keeps a grid whole where a substitute font widens the columns.
            .set_print_fit_to_pages(1, 0)
            .set_print_center_horizontally(true)
            .protect();
        Ok(())
    }
}

//! The layout of a sheet of steps, down the screen and across printed pages.

use rust_xlsxwriter::{Format, FormatAlign, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use super::geometry::{GAP_WIDTH, Geometry, LABEL_WIDTH, TEXT_WIDTH};
use super::picture::GREY;
use super::walkthrough::{Illustration, Walkthrough};
use crate::formats::drawing::{A4, clip};
use crate::formats::framing::Framing;
use crate::formats::painter::{Painter, centred};
use crate::sheet::{Address, Area};

/// Excel allows 1,023 page breaks on a sheet, and one long chain may need several.
const MAX_PAGE_BREAKS: usize = 980;

const FIRST_CELL_COLUMN: u16 = 1;

// Heights in points.
const LINE_HEIGHT: f64 = 15.0;
const HEADING_HEIGHT: f64 = 21.0;
const LABELS_HEIGHT: f64 = 12.0;
const MOST_HEIGHT: f64 = 409.0;

// Cautious counts of the characters that fit on a line.
const LINE_BESIDE_GRID: usize = 58;
const LINE_ACROSS_PAGE: usize = 120;

pub fn set_up(sheet: &mut Worksheet, geometry: Geometry) -> Result<(), XlsxError> {
    let text_column = geometry.text_column();
    sheet.set_screen_gridlines(false).set_paper_size(A4).set_print_fit_to_pages(1, 0);
    if geometry.is_landscape() {
        sheet.set_landscape().set_print_fit_to_pages(1, 0);
    }
    sheet.set_margins(0.4, 0.4, 0.35, 0.35, 0.2, 0.2);
    sheet.set_column_width_pixels(0, LABEL_WIDTH)?;
    sheet.set_column_range_width_pixels(
        FIRST_CELL_COLUMN,
        text_column - 2,
        geometry.cell_width(),
    )?;
    sheet.set_column_width_pixels(text_column - 1, GAP_WIDTH)?;
    sheet.set_column_width_pixels(text_column, TEXT_WIDTH)?;
    Ok(())
}

#[derive(Default)]
pub struct Cursor {
    pub geometry: Geometry,
    /// The height used on the current page.
    used: f64,
    pub breaks: Vec<u32>,
    pub heights: Vec<f32>,
    pub merges: Vec<Area>,
}

impl Cursor {
    pub fn new(geometry: Geometry) -> Self {
        Self { geometry, ..Self::default() }
    }

    fn grid_height(&self, size: usize) -> f64 {
        size as f64 * self.geometry.cell_height()
    }

    fn picture_height(&self, size: usize) -> f64 {
        HEADING_HEIGHT + LABELS_HEIGHT + self.grid_height(size)
    }

    pub fn is_full(&self) -> bool {
        self.breaks.len() >= MAX_PAGE_BREAKS
    }

    /// Starts a new page unless this one has room for `height` more.
    fn keep_together(&mut self, height: f64) {
        if self.used > 0.0 && self.used + height > self.geometry.page_height() {
            self.breaks.push(self.heights.len() as u32);
            self.used = 0.0;
        }
    }
}

/// Writes down a sheet row by row, as streaming requires.
pub struct Page<'a> {
    pub sheet: &'a mut Worksheet,
    pub cursor: &'a mut Cursor,
    pub painter: &'a mut Painter,
}

impl Page<'_> {
    pub fn introduce(&mut self, walkthrough: &Walkthrough) -> Result<(), XlsxError> {
        let first_picture = if walkthrough.figures.is_empty() {
            0.0
        } else {
            self.cursor.picture_height(walkthrough.clues.shape().height())
        };
        self.cursor.keep_together(10.0 * LINE_HEIGHT + first_picture);
        if self.cursor.used > 0.0 {
            let row = self.next_row(HEADING_HEIGHT);
            // Only a row that has a cell is given its height.
            self.sheet.write_blank(row, 0, &words_format())?;
        }
        self.paragraph(&walkthrough.title, &words_format().set_bold())?;
        for note in &walkthrough.notes {
            self.paragraph(note, &words_format())?;
        }
        if let Some(figure) = walkthrough.figures.first() {
            self.paragraph(
                walkthrough.voice.label(figure.picture.legend),
                &words_format().set_font_color(GREY),
            )?;
        }
        Ok(())
    }

    pub fn draw(
        &mut self,
        Walkthrough { names, clues, .. }: &Walkthrough,
        Illustration { heading, text, picture }: &Illustration,
    ) -> Result<(), XlsxError> {
        let (shape, geometry) = (clues.shape(), self.cursor.geometry);
        let (size, width, framings) = (shape.height(), shape.width(), Framing::outlined(shape));
        let lines: Vec<_> = text.lines().collect();
        let (beside, below) =
            lines.split_at(lines_beside_grid(&lines, self.cursor.grid_height(size)));
        self.cursor
            .keep_together(self.cursor.picture_height(size) + LINE_HEIGHT * below.len() as f64);

        let row = self.next_row(HEADING_HEIGHT);
        self.merge((row, 0), row, heading, &Format::new().set_bold())?;

        let label_format = centred(Format::new()).set_font_size(8).set_font_color(GREY);
        let row = self.next_row(LABELS_HEIGHT);
        let columns = (FIRST_CELL_COLUMN..).zip(0..width);
        for (column, number) in columns.clone() {
            let label = names.column_label(number);
            self.sheet.write_string_with_format(row, column, label, &label_format)?;
        }
        for number in 0..size {
            let row = self.next_row(geometry.cell_height());
            self.sheet.write_string_with_format(row, 0, names.row_label(number), &label_format)?;
            let cells = columns.clone().map(|(column, across)| (column, number * width + across));
            for (column, cell) in cells.filter(|&(_, cell)| shape.has(cell)) {
                let at = Address { row, column: column.into() };
                picture.draw_cell(
                    (self.sheet, self.painter),
                    (at, framings[cell]),
                    cell,
                    (clues, names),
                )?;
            }
            if number == 0 {
                let (words, format) = (beside.join("\n"), words_format());
                let (first_column, last_row) = (width as u16 + 2, row + size as u32 - 1);
                self.merge((row, first_column), last_row, &words, &format)?;
            }
        }
        below.iter().try_for_each(|line| self.paragraph(line, &words_format()))
    }

    /// Writes text across the page, in a row tall enough to show all of it.
    fn paragraph(&mut self, text: &str, format: &Format) -> Result<(), XlsxError> {
        let text = clip(text);
        let height = LINE_HEIGHT * wrapped_lines(text, LINE_ACROSS_PAGE) as f64;
        self.cursor.keep_together(height);
        let row = self.next_row(height);
        self.merge((row, 0), row, text, format)
    }

    /// Writes text that reaches to the right edge of the page.
    fn merge(
        &mut self,
        (row, column): (u32, u16),
        last_row: u32,
        text: &str,
        format: &Format,
    ) -> Result<(), XlsxError> {
        let last = Address { row: last_row, column: self.cursor.geometry.text_column().into() };
        self.cursor.merges.push(Area { first: Address { row, column: column.into() }, last });
        self.sheet.write_string_with_format(row, column, text, format).map(drop)
    }

    fn next_row(&mut self, height: f64) -> u32 {
        self.cursor.heights.push(height.min(MOST_HEIGHT) as f32);
        self.cursor.used += height;
        self.cursor.heights.len() as u32 - 1
    }
}

fn words_format() -> Format {
    Format::new().set_font_size(11).set_text_wrap().set_align(FormatAlign::Top)
}

/// How many of the lines fit beside the grid.
fn lines_beside_grid(lines: &[&str], grid_height: f64) -> usize {
    let mut height = 0.0;
    let fits = |line: &&&str| {
        height += LINE_HEIGHT * wrapped_lines(line, LINE_BESIDE_GRID) as f64;
        height <= grid_height
    };
    lines.iter().take_while(fits).count()
}

fn wrapped_lines(text: &str, width: usize) -> usize {
    text.width().div_ceil(width).max(1)
}

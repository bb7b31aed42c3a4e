//! The layout of a sheet of steps, down the screen and across printed pages.

use rust_xlsxwriter::{Format, FormatAlign, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use super::picture::GREY;
use super::walkthrough::{Figure, Walkthrough};
use crate::formats::drawing::{centred, clip};
use crate::grid::{House, HouseKind};

/// Excel allows 1,023 page breaks on a sheet, and one long chain may need several.
const MAX_PAGE_BREAKS: usize = 980;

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

pub fn set_up(sheet: &mut Worksheet) -> Result<(), XlsxError> {
    sheet.set_screen_gridlines(false).set_print_scale(PRINT_SCALE);
    sheet.set_margins(0.4, 0.4, 0.5, 0.5, 0.3, 0.3);
    sheet.set_column_width_pixels(0, 44)?;
    sheet.set_column_range_width_pixels(FIRST_CELL_COLUMN, FIRST_CELL_COLUMN + 8, 48)?;
    sheet.set_column_width_pixels(TEXT_COLUMN - 1, 12)?;
    sheet.set_column_width_pixels(TEXT_COLUMN, 370)?;
    Ok(())
}

#[derive(Default)]
pub struct Cursor {
    row: u32,
    /// The height used on the current page.
    used: f64,
    pub breaks: Vec<u32>,
}

impl Cursor {
    pub fn is_full(&self) -> bool {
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
pub struct Page<'a> {
    pub sheet: &'a mut Worksheet,
    pub cursor: &'a mut Cursor,
}

impl Page<'_> {
    pub fn introduce(&mut self, walkthrough: &Walkthrough) -> Result<(), XlsxError> {
        let first_picture = if walkthrough.figures.is_empty() { 0.0 } else { PICTURE_HEIGHT };
        self.cursor.keep_together(10.0 * LINE_HEIGHT + first_picture);
        if self.cursor.used > 0.0 {
            self.next_row(HEADING_HEIGHT)?;
        }
        self.paragraph(&walkthrough.title, &words_format().set_bold())?;
        for note in &walkthrough.notes {
            self.paragraph(note, &words_format())?;
        }
        if let Some(figure) = walkthrough.figures.first() {
            self.paragraph(
                walkthrough.voice.label(figure.picture.legend()),
                &words_format().set_font_color(GREY),
            )?;
        }
        Ok(())
    }

    pub fn draw(
        &mut self,
        Walkthrough { names, clues, .. }: &Walkthrough,
        Figure { heading, text, picture }: &Figure,
    ) -> Result<(), XlsxError> {
        let lines: Vec<_> = text.lines().collect();
        let (beside, below) = lines.split_at(lines_beside_grid(&lines));
        self.cursor.keep_together(PICTURE_HEIGHT + LINE_HEIGHT * below.len() as f64);

        let row = self.next_row(HEADING_HEIGHT)?;
        self.sheet.merge_range(row, 0, row, TEXT_COLUMN, heading, &Format::new().set_bold())?;

        let label_format = centred().set_font_size(8).set_font_color(GREY);
        let row = self.next_row(LINE_HEIGHT)?;
        for (column, house) in (FIRST_CELL_COLUMN..).zip(House::of_kind(HouseKind::Column)) {
            self.sheet.write_string_with_format(
                row,
                column,
                names.column_label(house.number()),
                &label_format,
            )?;
        }
        for house in House::of_kind(HouseKind::Row) {
            let row = self.next_row(CELL_HEIGHT)?;
            self.sheet.write_string_with_format(
                row,
                0,
                names.row_label(house.number()),
                &label_format,
            )?;
            for (column, cell) in (FIRST_CELL_COLUMN..).zip(house.cells().iter()) {
                picture.draw_cell(self.sheet, (row, column), cell, clues)?;
            }
            if house.number() == 0 {
                let (words, format) = (beside.join("\n"), words_format());
                self.sheet.merge_range(row, TEXT_COLUMN, row + 8, TEXT_COLUMN, &words, &format)?;
            }
        }
        below.iter().try_for_each(|line| self.paragraph(line, &words_format()))
    }

    /// Writes text across the page, in a row tall enough to show all of it.
    fn paragraph(&mut self, text: &str, format: &Format) -> Result<(), XlsxError> {
        let text = clip(text);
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

fn words_format() -> Format {
    Format::new().set_font_size(10).set_text_wrap().set_align(FormatAlign::Top)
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
    text.width().div_ceil(width).max(1)
}

//! A new workbook for grids from a format that cannot be patched or has no colours.
//!
//! The cells are laid down plainly here; marks and answers then go on by the same patching
//! that a user's workbook gets.

use std::collections::{BTreeMap, HashMap};
use std::io::{Seek, Write};

use rust_xlsxwriter::{Format, Workbook, Worksheet};

use super::drawing::{SheetNames, add_sheet, clip, grid_format, mark_as_ours, save_patched};
use super::xlsx::Patch;
use super::{Book, Fault, Limit, Reserved, SheetInfo, Visitor};
use crate::grid::Shape;
use crate::sheet::{
    BadValue, Content, Drawing, Edits, GridRange, Look, MAX_ROWS, NewValue, Rgb, SheetCell, Value,
};

/// The first sheet of a workbook made from text.
pub const SHEET_NAME: &str = "Sudoku";
const CELL_PIXELS: u32 = 36;
/// The row for a drawn grid's figures, and a gap.
const ROWS_BETWEEN: u32 = 2;
const GRIDS_PER_PAGE: u32 = 2;

/// A format by the edges of its region, if in a grid, and by font colour, fill and boldness.
type FormatKey = (Option<[bool; 4]>, Option<Rgb>, Option<Rgb>, bool);

/// A grid whose borders are to be drawn.
#[derive(Clone)]
pub struct Frame {
    pub range: GridRange,
    pub shape: Shape,
}

/// A sheet being copied.
struct Copy {
    index: usize,
    /// The row of the source that is the sheet's first.
    origin: u32,
    next_row: u32,
    /// The grids not yet passed, the topmost last.
    waiting: Vec<Frame>,
    open: Vec<Frame>,
    /// The longest text in each column outside the grids, or `None` for a grid's column.
    widths: HashMap<u32, Option<usize>>,
}

pub struct NewWorkbook {
    workbook: Workbook,
    patch: Patch,
    names: SheetNames,
    formats: HashMap<FormatKey, Format>,
    /// Whether sheets go to temporary files as they grow.
    is_large: bool,
    copy: Option<Copy>,
    /// The sheet that takes drawings, and its next free row.
    canvas: Option<(usize, u32)>,
}

impl NewWorkbook {
    pub fn new(is_large: bool) -> Self {
        Self {
            workbook: Workbook::new(),
            patch: Patch::default(),
            names: SheetNames::default(),
            formats: HashMap::new(),
            is_large,
            copy: None,
            canvas: None,
        }
    }

    /// Adds a sheet under the nearest legal name that is free.
    fn add_sheet(&mut self, wanted: &str, is_ours: bool) -> Result<usize, Fault> {
        let name = self.names.claim(wanted);
        let sheet = add_sheet(&mut self.workbook, self.is_large)?;
        sheet.set_name(&name)?.set_print_fit_to_pages(1, 0);
        if is_ours {
            mark_as_ours(&mut self.workbook, &name)?;
        }
        Ok(self.names.count() - 1)
    }

    /// Starts a sheet that copies the source's rows from `origin` on.
    pub fn begin_copy(&mut self, name: &str, origin: u32, is_ours: bool) -> Result<(), Fault> {
        self.end_copy()?;
        let index = self.add_sheet(name, is_ours)?;
        self.copy = Some(Copy {
            index,
            origin,
            next_row: origin,
            waiting: Vec::new(),
            open: Vec::new(),
            widths: HashMap::new(),
        });
        Ok(())
    }

    /// Whether the sheet being copied reaches this row of the source.
    pub fn has_room_for(&self, row: u32) -> bool {
        self.copy.as_ref().is_some_and(|copy| row - copy.origin <= MAX_ROWS)
    }

    /// Announces the grids, in reading order, and the edits of the rows that are about to be copied.
    pub fn expect(&mut self, grids: &[Frame], mut edits: Edits) {
        let Some(copy) = &mut self.copy else { return };
        copy.waiting.splice(0..0, grids.iter().rev().cloned());
        edits.shift_up(copy.origin);
        self.patch.sheets.entry(copy.index).or_default().append(edits);
    }

    pub fn copy_row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        self.frame_rows_above(row)?;
        self.write_row(row, cells)
    }

    /// Draws the frame on the rows of a grid that the source leaves out.
    fn frame_rows_above(&mut self, end: u32) -> Result<(), Fault> {
        while let Some(copy) = &self.copy {
            let unfinished = copy
                .open
                .iter()
                .any(|grid| grid.range.bottom() >= copy.next_row)
                .then_some(copy.next_row);
            match unfinished.or(copy.waiting.last().map(|grid| grid.range.top.max(copy.next_row))) {
                Some(row) if row < end => self.write_row(row, &[])?,
                _ => break,
            }
        }
        Ok(())
    }

    fn write_row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        let Some(copy) = &mut self.copy else { return Ok(()) };
        Limit::SheetRows.check((row - copy.origin) as usize + 1)?;
        copy.next_row = row + 1;
        copy.open.retain(|grid| grid.range.bottom() >= row);
        copy.open.extend(std::iter::from_fn(|| copy.waiting.pop_if(|grid| grid.range.top <= row)));
        let mut framed: HashMap<u32, [bool; 4]> = HashMap::new();
        for Frame { range, shape } in &copy.open {
            if let Some(first) = range.index_of_row(row).map(|index| index * shape.size()) {
                framed.extend(
                    (0..shape.size()).map(|at| (range.column(at), shape.region_edges(first + at))),
                );
            }
        }
        let sheet = self.workbook.worksheet_from_index(copy.index)?;
        let row = row - copy.origin;
        if !framed.is_empty() {
            sheet.set_row_height_pixels(row, CELL_PIXELS)?;
            copy.widths.extend(framed.keys().map(|&column| (column, None)));
        }
        for cell in cells {
            let edges = framed.remove(&cell.column);
            if let (Some(longest), Some(text)) =
                (copy.widths.entry(cell.column).or_insert(Some(0)), cell.value.text())
            {
                *longest = text.len().max(*longest);
            }
            write_cell(
                sheet,
                row,
                cell.column,
                &cell.value,
                format(&mut self.formats, edges, &cell.look),
            )?;
        }
        framed.into_iter().try_for_each(|(column, cell)| {
            write_cell(
                sheet,
                row,
                column,
                &Value::Empty,
                format(&mut self.formats, Some(cell), &Look::default()),
            )
        })
    }

    fn end_copy(&mut self) -> Result<(), Fault> {
        self.frame_rows_above(u32::MAX)?;
        let Some(copy) = self.copy.take() else { return Ok(()) };
        let sheet = self.workbook.worksheet_from_index(copy.index)?;
        for (column, longest) in copy.widths {
            match longest {
                None => sheet.set_column_width_pixels(column as u16, CELL_PIXELS)?,
                Some(longest) => sheet.set_column_width(
                    column as u16,
                    (longest as f64 * 1.08 + 2.0).clamp(5.0, 90.0),
                )?,
            };
        }
        Ok(())
    }

    /// Copies every sheet of a workbook, given the grids and edits of each by its position.
    pub fn copy_book(
        &mut self,
        book: &mut Book,
        sheets: BTreeMap<usize, (Vec<Frame>, Edits)>,
    ) -> Result<(), Fault> {
        book.visit(&mut BookCopier { new: self, sheets })
    }

    /// Draws a grid under the last. Where a sheet is being copied, it is a picture on a sheet of ours.
    pub fn draw(&mut self, drawing: Drawing) -> Result<(), Fault> {
        let shape = drawing.clues.shape();
        let (size, pitch) = (shape.size(), shape.size() as u32 + ROWS_BETWEEN);
        let (index, top) = match self.canvas.filter(|&(_, row)| row + pitch <= MAX_ROWS) {
            Some(canvas) => canvas,
            None => (self.add_canvas()?, 0),
        };
        let sheet = self.workbook.worksheet_from_index(index)?;
        let Some(mut edit) = drawing.edit else {
            self.canvas = Some((index, top + 2));
            return write_cell(sheet, top, 0, &Value::Text(drawing.caption.into()), &Format::new());
        };
        sheet.set_column_range_width_pixels(0, size as u16, CELL_PIXELS)?;
        sheet.write_string(top, size as u16 + 1, clip(&drawing.caption))?;
        for cell in 0..shape.cell_count() {
            let (row, column) = (top + (cell / size) as u32, (cell % size) as u32);
            if column == 0 {
                sheet.set_row_height_pixels(row, CELL_PIXELS)?;
            }
            let clue = drawing.clues.get(cell);
            let digit = clue.or(drawing.entries.get(cell));
            let value = match drawing.bad.iter().find(|(bad, _)| *bad == cell) {
                Some((_, BadValue::Text(text))) => Value::Text(text.into()),
                Some(_) => Value::Text("#N/A".into()),
                None => match digit.map(|digit| NewValue::of_digit(digit, &edit.symbols)) {
                    Some(NewValue::Count(number)) => Value::Number(number as f64),
                    Some(NewValue::Text(symbol)) => Value::Text(symbol.into()),
                    _ => Value::Empty,
                },
            };
            let look = Look { font: clue.is_none().then_some(Rgb::BLUE), ..Look::default() };
            let format = format(&mut self.formats, Some(shape.region_edges(cell)), &look);
            write_cell(sheet, row, column, &value, format)?;
        }
        edit.range.top = top;
        self.patch.sheets.entry(index).or_default().grids.push(edit);
        self.canvas = Some((index, top + pitch));
        Ok(())
    }

    fn add_canvas(&mut self) -> Result<usize, Fault> {
        let is_picture = self.copy.is_some();
        let index =
            self.add_sheet(if is_picture { "Sudoku grids" } else { SHEET_NAME }, is_picture)?;
        let sheet = self.workbook.worksheet_from_index(index)?;
        sheet.set_screen_gridlines(false);
        Ok(index)
    }

    pub fn save(mut self, extension: &str, out: impl Write + Seek + Send) -> Result<(), Fault> {
        self.end_copy()?;
        if let Some((index, _)) = self.canvas {
            // Excel takes about a thousand page breaks on a sheet.
            let tops = self
                .patch
                .sheets
                .get(&index)
                .into_iter()
                .flat_map(|edits| &edits.grids)
                .map(|edit| edit.range.top);
            let breaks: Vec<u32> =
                tops.step_by(GRIDS_PER_PAGE as usize).skip(1).take(1000).collect();
            self.workbook.worksheet_from_index(index)?.set_page_breaks(&breaks)?;
        }
        save_patched(self.workbook, &self.patch, extension, out)
    }
}

struct BookCopier<'a> {
    new: &'a mut NewWorkbook,
    sheets: BTreeMap<usize, (Vec<Frame>, Edits)>,
}

impl Visitor for BookCopier<'_> {
    fn begin(&mut self, sheet: &SheetInfo) -> Result<bool, Fault> {
        self.new.begin_copy(&sheet.name, 0, sheet.ours)?;
        let (grids, edits) = self.sheets.remove(&sheet.index).unwrap_or_default();
        self.new.expect(&grids, edits);
        Ok(true)
    }

    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        self.new.copy_row(row, cells)
    }

    fn end(&mut self, _: Reserved) -> Result<(), Fault> {
        self.new.end_copy()
    }
}

fn format<'a>(
    formats: &'a mut HashMap<FormatKey, Format>,
    edges: Option<[bool; 4]>,
    look: &Look,
) -> &'a Format {
    formats.entry((edges, look.font, look.fill, look.bold)).or_insert_with(|| {
        let mut format = edges.map_or_else(Format::new, grid_format);
        format =
            look.font.into_iter().fold(format, |format, font| format.set_font_color(font.hex()));
        format = look
            .fill
            .into_iter()
            .fold(format, |format, fill| format.set_background_color(fill.hex()));
        if look.bold { format.set_bold() } else { format }
    })
}

/// Text becomes a number only where nothing is lost by it, and never a formula.
fn write_cell(
    sheet: &mut Worksheet,
    row: u32,
    column: u32,
    value: &Value<'_>,
    format: &Format,
) -> Result<(), Fault> {
    let is_exact = |number: &f64| match value {
        Value::Text(text) => {
            text.len() <= 15 && number.to_string() == *text
                || matches!(value.content(), Content::Digit(_))
        }
        _ => number.is_finite(),
    };
    let digit = value.content().digit().map(|digit| f64::from(digit.get()));
    match (digit.or(value.number()).filter(is_exact), value) {
        (Some(number), _) => sheet.write_number_with_format(row, column as u16, number, format)?,
        (None, Value::Text(text)) => {
            sheet.write_string_with_format(row, column as u16, clip(text), format)?
        }
        (None, _) => sheet.write_blank(row, column as u16, format)?,
    };
    Ok(())
}

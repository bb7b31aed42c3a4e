//! A sheet on which grids are drawn one under another.

use rust_xlsxwriter::Worksheet;

use super::copied_cell::{CELL_PIXELS, copied};
use crate::formats::Fault;
use crate::formats::drawing::clip;
use crate::formats::painter::{GridRow, Painter};
use crate::sheet::{
    Address, BadValue, Drawing, GridEdit, Look, MAX_ROWS, NewValue, Rgb, SheetCell, Value,
};

/// The row for a drawn grid's figures, and a gap.
const ROWS_BETWEEN: u32 = 2;
/// In pixels: the room inside the margins of A4, and that which a caption may take.
const PAGE_WIDTH: u32 = 640;
const PAGE_HEIGHT: u32 = 940;
const CAPTION_WIDTH: u32 = 240;

#[derive(Default)]
pub struct DrawnSheet {
    next_row: u32,
    painter: Painter,
}

impl DrawnSheet {
    pub fn has_room_for(&self, drawing: &Drawing) -> bool {
        self.next_row + drawing.clues.shape().height() as u32 + ROWS_BETWEEN <= MAX_ROWS
    }

    /// Gives the drawing's edit, moved to where it now lies.
    pub fn draw(
        &mut self,
        sheet: &mut Worksheet,
        drawing: Drawing,
    ) -> Result<Option<GridEdit>, Fault> {
        let (shape, top) = (drawing.clues.shape(), self.next_row);
        let (height, left) = (shape.height() as u32, Painter::room_for_sums(shape));
        let right = (left as usize + shape.width()) as u16;
        let Some(mut edit) = drawing.edit else {
            self.next_row += 2;
            sheet.write_string(top, 0, clip(&drawing.caption))?;
            return Ok(None);
        };
        sheet.set_column_range_width_pixels(0, right, CELL_PIXELS)?;
        let notes = std::mem::take(&mut edit.notes);
        let notes = if notes.is_empty() { vec![drawing.caption] } else { notes };

        let value_of = |cell| {
            let digit = drawing.clues.digit(cell).or(drawing.entries.digit(cell));
            match drawing.bad.iter().find(|(bad, _)| *bad == cell) {
                Some((_, BadValue::Text(text))) => Value::Text(text.into()),
                Some(_) => Value::Text("#N/A".into()),
                None => match digit.map(|digit| NewValue::of_digit(digit, &edit.symbols)) {
                    Some(NewValue::Count(number)) => Value::Number(number as f64),
                    Some(NewValue::Text(symbol)) => Value::Text(symbol.into()),
                    _ => Value::Empty,
                },
            }
        };
        let cell = |cell| {
            let font = drawing.clues.digit(cell).is_none().then_some(Rgb::BLUE);
            SheetCell {
                value: value_of(cell),
                look: Look { font, ..Look::default() },
                ..SheetCell::default()
            }
        };
        let cells: Vec<SheetCell<'_>> = (0..shape.cell_count()).map(cell).collect();
        for down in 0..shape.height().max(notes.len()) {
            let row = GridRow { start: Address { row: top + down as u32, column: 0 }, shape, down };
            if left > 0 {
                self.painter.sums_row(sheet, row)?;
            }
            self.painter
                .grid_row(sheet, row.moved_right(left), |it| copied(&cells[it], false, true))?;
            if let Some(line) = notes.get(down) {
                sheet.write_string(row.start.row, right + 1, clip(line))?;
            }
        }
        (edit.range.top, edit.range.left) = (top, left);
        edit.compact();
        self.next_row += height + ROWS_BETWEEN;
        Ok(Some(edit))
    }
}

/// Keeps each grid on one page. It takes a scale, since fitting to the page's width would override the breaks.
pub fn break_pages(sheet: &mut Worksheet, grids: &[GridEdit]) -> Result<(), Fault> {
    let size = grids.iter().map(|edit| edit.range.right() + 1).max().unwrap_or(9);
    let percent = (100 * PAGE_WIDTH / ((size + 1) * CELL_PIXELS + CAPTION_WIDTH)).min(100);
    let rows_per_page = 100 * PAGE_HEIGHT / percent / CELL_PIXELS;
    let mut breaks: Vec<u32> = Vec::new();
    for range in grids.iter().map(|edit| edit.range) {
        if range.bottom() + ROWS_BETWEEN > breaks.last().unwrap_or(&0) + rows_per_page {
            breaks.push(range.top);
        }
    }
    // Excel takes about a thousand page breaks on a sheet.
    breaks.truncate(1000);
    sheet.set_print_scale(percent as u16).set_page_breaks(&breaks)?;
    Ok(())
}

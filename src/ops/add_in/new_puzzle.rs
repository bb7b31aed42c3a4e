//! Draws a new puzzle in empty cells, as a book would have it.

use super::errand::new_puzzle;
use super::terms::{Press, Reaction, corners_of};
use crate::formats::cells::{CellBlock, CellChange, CellValue};
use crate::generator::{Order, Symmetry};
use crate::grid::Shape;
use crate::sheet::{Address, Area, GridRange, Rgb};
use crate::words::{Failure, Prompt, Rebuff, Say, Voice};

/// A square selection gives the size, and any other only the corner of a 9x9.
pub fn draw(press: &Press, block: &CellBlock, voice: Voice) -> Result<Reaction, Failure> {
    let selection = Area::of_corners(press.selection);
    let side = selection.height() as usize;
    let size =
        if selection.width() as usize == side && Shape::SIZES.contains(&side) { side } else { 9 };
    let Address { row, column } = selection.first;
    let range =
        GridRange::dense(row.min(Area::SHEET.last.row), column.min(Area::SHEET.last.column), size);
    let area = range.area();
    let written = block.cells.iter().filter(|cell| !cell.text.is_empty() || cell.is_formula);
    let written = written.map(|cell| Area::of(cell.address()));
    if !Area::SHEET.contains(area.last) {
        return Err(Rebuff::OffTheSheet.into());
    }
    if written.clone().chain(block.merged()).any(|it| it.overlaps(area)) {
        return Err(Rebuff::NoRoom(area).into());
    }
    let order = Order {
        size: Some(size),
        level: press.level,
        symmetry: Symmetry::Rotational,
        ..Order::new(press.seed.into())
    };
    let puzzle = new_puzzle(order)?;
    let change = |cell: usize| {
        let (Address { row, column }, clue) = (range.address(cell), puzzle.digit(cell));
        CellChange {
            value: clue.map(|digit| CellValue::Number(digit.into())),
            style: Some(String::new()),
            font: Some(if clue.is_some() { CellChange::NO_COLOUR } else { Rgb::BLUE.hex() as i32 }),
            fill: Some(CellChange::NO_COLOUR),
            underlines: Some(0),
            points: Some(14.0),
            bold: Some(clue.is_some()),
            align: Some("center"),
            number_format: Some(String::new()),
            borders: Some(puzzle.shape().region_edges(cell).map(|is_edge| 1 + u8::from(is_edge))),
            ..CellChange::at(row, column)
        }
    };
    // Narrower columns would hide what else is in them.
    let is_in_its_columns =
        |it: Area| (area.first.column..=area.last.column).contains(&it.first.column);
    Ok(Reaction {
        changes: (0..size * size).map(change).collect(),
        square: (!written.clone().any(is_in_its_columns)).then(|| corners_of(area)),
        select: Some(corners_of(Area::of(area.first))),
        text: Prompt::Drawn(area).say(voice),
        ..Reaction::default()
    })
}

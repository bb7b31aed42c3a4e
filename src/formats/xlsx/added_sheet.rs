//! The `Sudoku results` sheet, for answers and figures that have no room beside their grid.

use std::collections::HashMap;

use super::restyle::Restyler;
use super::sheet_xml::SheetXml;
use crate::formats::xml::DECLARATION;
use crate::formats::{Fault, Limit, Reserved, SheetInfo, Visitor};
use crate::sheet::{
    Address, Field, Formula, GridRange, Line, NewValue, Overflow, Paint, Role, SheetCell, Value,
};

pub const NAME: &str = "Sudoku results";
const HEADINGS: [&str; 5] = ["Sheet", "Range", "Status", "Tries", "Seconds"];
const GRID_COLUMN: u32 = 6;
const NOTE: &str = "Results with no room beside their grid. Each solve rewrites this sheet.";

/// The sheet's XML, for results given with the name of their sheet.
pub fn build<'a>(
    results: impl Iterator<Item = (&'a str, &'a Overflow)>,
    namespace: &str,
    restyler: &mut Restyler,
) -> Result<Vec<u8>, Fault> {
    let mut xml = SheetXml::new("");
    let head = format!(
        "{}<worksheet xmlns=\"{namespace}\"><sheetPr><pageSetUpPr fitToPage=\"1\"/></sheetPr><cols>\
         <col min=\"1\" max=\"1\" width=\"24\" customWidth=\"1\"/><col min=\"2\" max=\"5\" width=\"13\" customWidth=\"1\"/>\
         <col min=\"6\" max=\"15\" width=\"3.3\" customWidth=\"1\"/></cols><sheetData>",
        DECLARATION
    );
    xml.bytes.extend_from_slice(head.as_bytes());
    let bold = restyler.fresh(true, None, Paint::NONE)?;
    let plain = restyler.fresh(false, None, Paint::NONE)?;
    let seconds_style = restyler.fresh(false, None, Paint::of(Role::Field(Field::Seconds)))?;
    write_row(&mut xml, 0, [(0, 0, NewValue::Text(NOTE))]);
    write_row(
        &mut xml,
        1,
        (0..).zip(HEADINGS).map(|(column, heading)| (column, bold, NewValue::Text(heading))),
    );

    let mut grid_styles = HashMap::new();
    let mut row = 2;
    for (sheet, result) in results {
        Limit::ResultRows.check(row as usize + result.range.size() + 1)?;
        let range = result.range.to_string();
        let mut cells = vec![
            (0, plain, NewValue::Text(sheet)),
            (1, plain, NewValue::Text(&range)),
            (2, plain, NewValue::Text(result.status)),
        ];
        cells.extend(result.figures.iter().flat_map(|figures| {
            [
                (3, plain, NewValue::Count(figures.tries)),
                (4, seconds_style, NewValue::Seconds(figures.seconds)),
            ]
        }));
        if let Some([clues, solution]) = result.solved.as_deref() {
            let size = solution.shape().size();
            for (cell, digit) in solution.digits() {
                let (edges, is_answer) =
                    (solution.shape().region_edges(cell), clues.get(cell).is_none());
                let known = grid_styles.entry((edges, is_answer)).or_insert(None);
                let lines = edges.map(|is_edge| if is_edge { Line::Thick } else { Line::Thin });
                let paint = if is_answer { Paint::of(Role::Answer) } else { Paint::NONE };
                let style = known.map_or_else(|| restyler.fresh(false, Some(lines), paint), Ok)?;
                let value = NewValue::of_digit(digit, &result.symbols);
                cells.push((GRID_COLUMN + (cell % size) as u32, *known.insert(style), value));
                if cell % size == size - 1 {
                    write_row(&mut xml, row, cells.drain(..));
                    row += 1;
                }
            }
        } else {
            write_row(&mut xml, row, cells);
        }
        row += 1;
    }
    xml.bytes.extend_from_slice(b"</sheetData><pageSetup fitToHeight=\"0\"/></worksheet>");
    Ok(xml.bytes)
}

/// Reads a results sheet to see whether the user has added anything to it.
#[derive(Default)]
pub struct Inspector {
    pub has_additions: bool,
}

impl Visitor for Inspector {
    fn begin(&mut self, _: &SheetInfo) -> Result<bool, Fault> {
        Ok(true)
    }

    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        let names_range = |cell: &SheetCell<'_>| {
            cell.column == 1
                && cell.value.text().is_some_and(|text| text.parse::<GridRange>().is_ok())
        };
        let is_result = cells.iter().any(names_range);
        let is_ours = |cell: &SheetCell<'_>| match (row, cell.column as usize) {
            _ if cell.value == Value::Empty => true,
            (0, _) => cell.value.text() == Some(NOTE),
            (1, column) => {
                cell.value.text().is_some_and(|text| HEADINGS.get(column) == Some(&text))
            }
            (_, 0..3) => is_result,
            (_, 3..5) => is_result && cell.value.text().is_none(),
            _ => {
                (GRID_COLUMN..GRID_COLUMN + 9).contains(&cell.column)
                    && cell.value.content().digit().is_some()
            }
        };
        self.has_additions |=
            cells.iter().any(|cell| cell.formula != Formula::None || !is_ours(cell));
        Ok(())
    }

    fn end(&mut self, _: Reserved) -> Result<(), Fault> {
        Ok(())
    }
}

fn write_row<'a>(
    xml: &mut SheetXml,
    row: u32,
    cells: impl IntoIterator<Item = (u32, u32, NewValue<'a>)>,
) {
    xml.open_row(row);
    xml.bytes.push(b'>');
    cells
        .into_iter()
        .for_each(|(column, style, value)| xml.cell(Address { row, column }, style, value));
    xml.close("row");
}

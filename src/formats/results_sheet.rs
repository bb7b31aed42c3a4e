//! The `Sudoku results` sheet, for answers and figures that have no room beside their grid.

use std::ops::Range;

use super::{Fault, Limit, Patch, Reserved, SheetInfo, Visitor};

use crate::sheet::{
    Address, Area, Field, Formula, GridRange, Line, NewValue, Overflow, Paint, Role, SheetCell,
    Value,
};

const NAME: &str = "Sudoku results";
const HEADINGS: [&str; 5] = ["Sheet", "Range", "Status", "Tries", "Seconds"];
const GRID_COLUMN: u32 = 6;
const LARGEST_GRID: u32 = 25;
const NOTE: &str = "Results with no room beside their grid. Each solve rewrites this sheet.";

pub const COLUMN_WIDTHS: [(Range<u32>, f64); 3] =
    [(0..1, 24.0), (1..5, 13.0), (5..GRID_COLUMN + LARGEST_GRID, 3.3)];

/// Each with the name of its sheet.
pub type Results<'a> = Vec<(&'a str, &'a Overflow)>;

/// The default style centred, perhaps bold, boxed by top, bottom, left and right lines, and painted.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellStyle {
    pub bold: bool,
    pub lines: Option<[Line; 4]>,
    pub paint: Paint,
}

pub fn gather<'a>(
    sheets: impl IntoIterator<Item = &'a SheetInfo>,
    patch: &'a Patch,
) -> Results<'a> {
    let edited = sheets
        .into_iter()
        .filter_map(|sheet| Some((&*sheet.name, patch.sheets.get(&sheet.index)?)));
    edited
        .flat_map(|(name, edits)| edits.overflow.iter().map(move |result| (name, result)))
        .collect()
}

/// The sheet's name, with a number if it is taken.
pub fn free_name(taken: impl Iterator<Item: AsRef<str>> + Clone) -> String {
    let mut names =
        std::iter::once(NAME.to_owned()).chain((2..).map(|number| format!("{NAME} {number}")));
    names
        .find(|name| !taken.clone().any(|used| used.as_ref().eq_ignore_ascii_case(name)))
        .unwrap_or_default()
}

/// Gives `write_row` each row's cells by column.
pub fn lay_out(
    results: &Results<'_>,
    mut write_row: impl FnMut(u32, Vec<(u32, Option<CellStyle>, NewValue<'_>)>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let plain = CellStyle::default();
    let bold = Some(CellStyle { bold: true, ..plain });
    let seconds_style = CellStyle { paint: Paint::of(Role::Field(Field::Seconds)), ..plain };
    write_row(0, vec![(0, None, NewValue::Text(NOTE))])?;
    write_row(
        1,
        (0..).zip(HEADINGS).map(|(column, text)| (column, bold, NewValue::Text(text))).collect(),
    )?;
    let mut row = 2;
    for (sheet, result) in results {
        Limit::ResultRows.check(row as usize + result.range.size() + 1)?;
        let range = result.range.to_string();
        let texts = (0..).zip([sheet, &*range, result.status]);
        let mut cells: Vec<_> =
            texts.map(|(column, text)| (column, Some(plain), NewValue::Text(text))).collect();
        if let Some(figures) = result.figures {
            cells.push((3, Some(plain), NewValue::Count(figures.tries)));
            cells.push((4, Some(seconds_style), NewValue::Seconds(figures.seconds)));
        }
        if let Some([clues, solution]) = result.solved.as_deref() {
            let size = solution.shape().size();
            for (cell, digit) in solution.digits() {
                let paint =
                    if clues.get(cell).is_none() { Paint::of(Role::Answer) } else { Paint::NONE };
                let lines = solution
                    .shape()
                    .region_edges(cell)
                    .map(|is_edge| if is_edge { Line::Thick } else { Line::Thin });
                let style = CellStyle { bold: false, lines: Some(lines), paint };
                cells.push((
                    GRID_COLUMN + (cell % size) as u32,
                    Some(style),
                    NewValue::of_digit(digit, &result.symbols),
                ));
                if cell % size == size - 1 {
                    write_row(row, std::mem::take(&mut cells))?;
                    row += 1;
                }
            }
        } else {
            write_row(row, cells)?;
        }
        row += 1;
    }
    Ok(())
}

/// Reads a results sheet to see whether the user has added anything to it.
#[derive(Default)]
pub struct Inspector {
    pub has_additions: bool,
    /// Where the grid of the latest result would lie.
    grid: Option<Area>,
}

impl Visitor for Inspector {
    fn begin(&mut self, _: &SheetInfo) -> Result<bool, Fault> {
        Ok(true)
    }

    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        let range = cells
            .iter()
            .find(|cell| cell.column == 1)
            .and_then(|cell| cell.value.text()?.parse::<GridRange>().ok());
        let is_result = range.is_some();
        if let Some(span) = range.map(|range| range.size() as u32 - 1) {
            let last = Address { row: row + span, column: GRID_COLUMN + span };
            self.grid = Some(Area { first: Address { row, column: GRID_COLUMN }, last });
        }
        let is_ours = |cell: &SheetCell<'_>| match (row, cell.column as usize) {
            _ if cell.value == Value::Empty => true,
            (0, _) => cell.value.text() == Some(NOTE),
            (1, column) => {
                cell.value.text().is_some_and(|text| HEADINGS.get(column) == Some(&text))
            }
            (_, 0..3) => is_result,
            (_, 3..5) => is_result && cell.value.text().is_none(),
            _ => {
                let is_symbol = cell.value.to_string().chars().count() <= 2;
                is_symbol
                    && self
                        .grid
                        .is_some_and(|grid| grid.contains(Address { row, column: cell.column }))
            }
        };
        self.has_additions |= cells.iter().any(|cell| {
            cell.formula != Formula::None || cell.look.fill.is_some() || !is_ours(cell)
        });
        Ok(())
    }

    fn end(&mut self, _: Reserved) -> Result<(), Fault> {
        Ok(())
    }
}

//! A small workbook or table held whole, so that what its owner has added can be written again.

use std::collections::BTreeMap;
use std::sync::Arc;

use rust_xlsxwriter::{Formula, Note, Worksheet, XlsxError};

use super::drawing::clip;
use super::finish::Finish;
use super::new_workbook::copied;
use super::painter::{Painter, Writing};
use super::{Book, Document, Fault, Limit, Reserved, SheetInfo, Visitor};
use crate::sheet::{Address, Area, SheetCell, Value};

#[derive(Default)]
pub struct KeptSheet {
    pub name: String,
    /// Whether it has the marker of a sheet that we drew.
    pub is_ours: bool,
    pub is_hidden: bool,
    pub cells: BTreeMap<Address, SheetCell<'static>>,
    pub annex: Annex,
    merges: Vec<Area>,
    finishes: Arc<[Finish]>,
}

/// What a sheet has besides its values and looks.
#[derive(Default)]
pub struct Annex {
    pub formulas: BTreeMap<Address, String>,
    pub comments: Vec<(Address, String)>,
    /// In digits, by column.
    pub widths: BTreeMap<u32, f64>,
}

/// Text is one sheet with no name.
pub fn keep(document: Document) -> Result<Vec<KeptSheet>, Fault> {
    let mut keeper = Keeper::default();
    match document {
        Document::Text(reader) => {
            keeper.sheets.push(KeptSheet::default());
            for segment in reader {
                segment?.visit_rows(|row, cells| keeper.row(row, cells))?;
            }
        }
        Document::Book(mut book) => {
            book.visit(&mut keeper)?;
            if let Book::Xlsx(book) = &mut book {
                let (finishes, annexes) = book.annexes()?;
                let finishes: Arc<[Finish]> = finishes.into();
                for (sheet, annex) in keeper.sheets.iter_mut().zip(annexes) {
                    (sheet.annex, sheet.finishes) = (annex, finishes.clone());
                }
            }
        }
    }
    Ok(keeper.sheets)
}

impl KeptSheet {
    pub fn text(&self, row: u32, column: u32) -> String {
        self.cells
            .get(&Address { row, column })
            .map(|cell| cell.value.to_string())
            .unwrap_or_default()
    }

    pub fn row(&self, row: u32) -> impl Iterator<Item = &SheetCell<'static>> {
        self.cells
            .range(Address { row, column: 0 }..=Address { row, ..Area::SHEET.last })
            .map(|it| it.1)
    }

    /// Just past the last row, and the last column, that hold anything.
    pub fn extent(&self) -> (u32, u32) {
        let filled = self.cells.iter().filter(|(_, cell)| cell.value != Value::Empty);
        filled.fold((0, 0), |(rows, columns), (at, _)| {
            (rows.max(at.row + 1), columns.max(at.column + 1))
        })
    }

    /// Writes the cells that are wanted as they were, and every comment.
    pub fn restore(
        &self,
        sheet: &mut Worksheet,
        is_wanted: impl Fn(Address, &SheetCell<'_>) -> bool,
    ) -> Result<(), XlsxError> {
        let mut painter = Painter::default();
        painter.finishes = self.finishes.clone();
        let is_kept =
            |area: &&Area| self.cells.get(&area.first).is_some_and(|it| is_wanted(area.first, it));
        for Area { first, last } in self.merges.iter().filter(is_kept) {
            let (left, right) = (first.column as u16, last.column as u16);
            // One that overlaps another is left out.
            let _ = sheet.merge_range(first.row, left, last.row, right, "", &Default::default());
        }
        // With no result, LibreOffice computes a formula on opening, as Excel does anyway.
        sheet.set_formula_result_default("");
        for (&at, cell) in self.cells.iter().filter(|(at, cell)| is_wanted(**at, cell)) {
            let (writing, dress) = copied(cell, true, false);
            let formula =
                self.annex.formulas.get(&at).map(|text| Writing::Formula(Formula::new(text)));
            painter.cell(sheet, at, None, formula.unwrap_or(writing), dress)?;
        }
        for (at, text) in &self.annex.comments {
            let note = Note::new(clip(text)).add_author_prefix(false);
            sheet.insert_note(at.row, at.column as u16, &note)?;
        }
        Ok(())
    }

    pub fn restore_widths(
        &self,
        sheet: &mut Worksheet,
        is_wanted: impl Fn(u32) -> bool,
    ) -> Result<(), XlsxError> {
        let mut widths = self.annex.widths.iter().filter(|(column, _)| is_wanted(**column));
        // A stored width takes in the padding, which the writer adds again.
        widths.try_for_each(|(&column, width)| {
            sheet.set_column_width(column as u16, width - 5.0 / 7.0).map(drop)
        })
    }
}

#[derive(Default)]
struct Keeper {
    sheets: Vec<KeptSheet>,
    cells: usize,
}

impl Visitor for Keeper {
    fn begin(&mut self, sheet: &SheetInfo) -> Result<bool, Fault> {
        let (name, is_ours, is_hidden) = (sheet.name.clone(), sheet.ours, sheet.hidden);
        self.sheets.push(KeptSheet { name, is_ours, is_hidden, ..KeptSheet::default() });
        Ok(true)
    }

    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        self.cells += cells.len();
        Limit::KeptCells.check(self.cells)?;
        Limit::SheetColumns.check(cells.last().map_or(0, |cell| cell.column + 1))?;
        let owned = |&SheetCell { column, ref value, formula, look, kind }: &SheetCell<'_>| {
            let value = match *value {
                Value::Text(ref text) => Value::Text(text.to_string().into()),
                Value::Number(number) => Value::Number(number),
                Value::Date(date) => Value::Date(date),
                Value::Empty => Value::Empty,
                Value::Uncomputed => Value::Uncomputed,
            };
            (Address { row, column }, SheetCell { column, value, formula, look, kind })
        };
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.cells.extend(cells.iter().map(owned));
        }
        Ok(())
    }

    fn end(&mut self, reserved: Reserved) -> Result<(), Fault> {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.merges = reserved.merges;
        }
        Ok(())
    }
}

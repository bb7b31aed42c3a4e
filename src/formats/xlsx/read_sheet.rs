//! A sheet's rows: the survey's cells, with calamine's value for each that is not plain.
//!
//! calamine reads only as far as it is asked, which on a sheet of digits and captions is a few rows.

use std::io::BufReader;
use std::ops::Range;

use calamine::XlsxCellReader;

use super::looks::Looks;
use super::survey::{Batch, Detail, SurveyedCell};
use crate::formats::calamine_value::value_of;
use crate::formats::{Damage, Fault, Source, Visitor, guarded};
use crate::sheet::{Address, Formula, SheetCell, Value};

pub type Calamine = calamine::Xlsx<BufReader<Source>>;

/// With its style id.
type CalamineCell<'a> = (Address, u32, Value<'a>);

/// Ends after the first fault.
pub fn calamine_cells<'a>(
    mut reader: XlsxCellReader<'a, BufReader<Source>>,
) -> impl Iterator<Item = Result<CalamineCell<'a>, Fault>> + Send {
    let mut has_ended = false;
    std::iter::from_fn(move || {
        if has_ended {
            return None;
        }
        let next = guarded(|| reader.next_cell_with_style_id().map_err(Fault::reported));
        has_ended = !matches!(next, Ok(Some(_)));
        Some(next.transpose()?.map(|(cell, style)| {
            let (row, column) = cell.get_position();
            (Address { row, column }, style.try_into().unwrap_or(0), value_of(cell.get_value()))
        }))
    })
}

/// Some rows, ready for a visitor.
pub struct Rows<'v> {
    cells: Vec<SheetCell<'v>>,
    /// Each row's index, and where its cells are.
    places: Vec<(u32, Range<usize>)>,
}

impl Rows<'_> {
    pub fn send_to(self, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        self.places.into_iter().try_for_each(|(row, place)| visitor.row(row, &self.cells[place]))
    }
}

pub struct RowMaker<'a, 'v> {
    calamine: &'a mut (dyn Iterator<Item = Result<CalamineCell<'v>, Fault>> + Send),
    /// How many cells have come since the last that calamine was asked for.
    unasked: usize,
    /// By style id, whether calamine has read a number in that style as a number, and not as a date.
    keeps_numbers: Vec<bool>,
    looks: &'a Looks,
    fault: Option<Fault>,
}

impl<'a, 'v> RowMaker<'a, 'v> {
    pub fn new(
        calamine: &'a mut (dyn Iterator<Item = Result<CalamineCell<'v>, Fault>> + Send),
        looks: &'a Looks,
    ) -> Self {
        Self { calamine, unasked: 0, keeps_numbers: vec![false; looks.count()], looks, fault: None }
    }

    /// Gives nothing from the first fault on, which [`Self::finish`] reports.
    pub fn rows_of(&mut self, mut batch: Batch<'v>) -> Option<Rows<'v>> {
        if self.fault.is_none() {
            self.fault = self.fill_in(&mut batch.cells).err();
        }
        self.fault.is_none().then(|| with_looks(batch, self.looks))
    }

    /// calamine reads an untidy sheet to its end, and must find no fault and no further cell.
    pub fn finish(mut self, is_tidy: bool) -> Result<(), Fault> {
        self.fault.take().map_or(Ok(()), Err)?;
        if !is_tidy && let Some((address, ..)) = self.catch_up()? {
            return Err(Damage::MalformedCells(address.row.saturating_add(1)).into());
        }
        Ok(())
    }

    fn fill_in(&mut self, cells: &mut [SurveyedCell<'v>]) -> Result<(), Fault> {
        for cell in cells {
            if self.is_certain(cell) {
                self.unasked += 1;
            } else {
                self.ask(cell)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn is_certain(&self, cell: &SurveyedCell<'_>) -> bool {
        let keeps_numbers = |id| self.keeps_numbers.get(id as usize) == Some(&true);
        // The style comes first, since it is the easier for the processor to foresee.
        cell.value.as_ref().is_some_and(|value| {
            cell.style.is_none_or(keeps_numbers) || !matches!(value, Value::Number(_))
        })
    }

    fn ask(&mut self, surveyed: &mut SurveyedCell<'v>) -> Result<(), Fault> {
        // calamine must meet the cell where the patcher would look for it.
        let (_, style, value) = (self.catch_up()?)
            .filter(|(address, ..)| *address == surveyed.address)
            .ok_or(Damage::MalformedCells(surveyed.address.row + 1))?;
        if let (Some(Value::Number(_)), Value::Number(_)) = (&surveyed.value, &value)
            && let Some(keeps_numbers) = self.keeps_numbers.get_mut(style as usize)
        {
            *keeps_numbers = true;
        }
        (surveyed.style, surveyed.value) = (Some(style), Some(value));
        Ok(())
    }

    /// calamine's cell after those that have come.
    fn catch_up(&mut self) -> Result<Option<CalamineCell<'v>>, Fault> {
        let unasked = std::mem::take(&mut self.unasked);
        (&mut self.calamine).take(unasked).try_for_each(|cell| cell.map(drop))?;
        self.calamine.next().transpose()
    }
}

/// The rows, each cell with its look and details.
fn with_looks<'v>(mut batch: Batch<'v>, looks: &Looks) -> Rows<'v> {
    let mut details = batch.details.iter().peekable();
    let (mut cells, mut places) = (Vec::with_capacity(batch.cells.len()), Vec::new());
    for surveyed in batch.cells.chunk_by_mut(|a, b| a.address.row == b.address.row) {
        let (row, start) = (surveyed[0].address.row, cells.len());
        cells.extend(surveyed.iter_mut().map(|cell| {
            let is_number = matches!(cell.value, Some(Value::Number(_)));
            SheetCell {
                column: cell.address.column,
                look: looks.get(cell.style.unwrap_or(0), is_number),
                value: cell.value.take().unwrap_or_default(),
                formula: Formula::None,
            }
        }));
        for cell in &mut cells[start..] {
            let address = Address { row, column: cell.column };
            while let Some((_, detail)) = details.next_if(|(at, _)| *at == address) {
                amend(cell, detail, looks);
            }
            if cell.value.text().is_some_and(str::is_empty) {
                cell.value = Value::Empty;
            }
        }
        places.push((row, start..cells.len()));
    }
    Rows { cells, places }
}

fn amend(cell: &mut SheetCell<'_>, detail: &Detail, looks: &Looks) {
    match *detail {
        Detail::InheritedStyle(style) => {
            cell.look = looks.get(style, matches!(cell.value, Value::Number(_)));
            cell.look.inherited = true;
        }
        Detail::Font(colour, bold) => (cell.look.font, cell.look.bold) = (colour, bold),
        Detail::Formula(formula, ref unsaved) => {
            cell.formula = formula;
            if cell.value == Value::Empty {
                cell.value = unsaved.as_deref().cloned().unwrap_or(Value::Uncomputed);
            }
        }
    }
}

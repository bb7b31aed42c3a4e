//! Sends on a sheet's rows: the survey's cells, with calamine's value for each that is not plain.
//!
//! calamine reads only as far as it is asked, which on a sheet of digits and captions is a few rows.

use std::io::BufReader;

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

pub struct RowSender<'a, 'v> {
    calamine: &'a mut dyn Iterator<Item = Result<CalamineCell<'v>, Fault>>,
    /// How many cells have been sent since the last that calamine was asked for.
    unasked: usize,
    /// By style id, whether calamine has read a number in that style as a number, and not as a date.
    keeps_numbers: Vec<bool>,
    looks: &'a Looks,
    row: u32,
    cells: Vec<SheetCell<'v>>,
}

impl<'a, 'v> RowSender<'a, 'v> {
    pub fn new(
        calamine: &'a mut dyn Iterator<Item = Result<CalamineCell<'v>, Fault>>,
        looks: &'a Looks,
    ) -> Self {
        let keeps_numbers = vec![false; looks.count()];
        Self { calamine, unasked: 0, keeps_numbers, looks, row: 0, cells: Vec::new() }
    }

    pub fn send(&mut self, batch: Batch<'v>, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        let mut details = batch.details.iter().peekable();
        for surveyed in batch.cells {
            let address = surveyed.address;
            if address.row != self.row {
                self.end_row(visitor)?;
                self.row = address.row;
            }
            let (style, value) = match surveyed.plain_value {
                Some(value) if self.is_certain(&value, surveyed.style) => {
                    self.unasked += 1;
                    (surveyed.style.unwrap_or(0), value)
                }
                _ => self.ask(&surveyed)?,
            };
            let look = self.looks.get(style, matches!(value, Value::Number(_)));
            let mut cell =
                SheetCell { column: address.column, value, formula: Formula::None, look };
            while let Some((_, detail)) = details.next_if(|(at, _)| *at == address) {
                amend(&mut cell, detail, self.looks);
            }
            if cell.value.text().is_some_and(str::is_empty) {
                cell.value = Value::Empty;
            }
            self.cells.push(cell);
        }
        self.end_row(visitor)
    }

    /// Has calamine read the rest of the sheet, in which it must find no fault and no further cell.
    pub fn confirm_end(mut self) -> Result<(), Fault> {
        match self.catch_up()? {
            Some((address, ..)) => {
                Err(Damage::MalformedCells(address.row.saturating_add(1)).into())
            }
            None => Ok(()),
        }
    }

    fn end_row(&mut self, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        if !self.cells.is_empty() {
            visitor.row(self.row, &self.cells)?;
            self.cells.clear();
        }
        Ok(())
    }

    #[inline]
    fn is_certain(&self, value: &Value<'_>, style: Option<u32>) -> bool {
        !matches!(value, Value::Number(_))
            || style.is_none_or(|id| self.keeps_numbers.get(id as usize) == Some(&true))
    }

    fn ask(&mut self, surveyed: &SurveyedCell<'_>) -> Result<(u32, Value<'v>), Fault> {
        // calamine must meet the cell where the patcher would look for it.
        let (_, style, value) = (self.catch_up()?)
            .filter(|(address, ..)| *address == surveyed.address)
            .ok_or(Damage::MalformedCells(surveyed.address.row + 1))?;
        if let (Some(Value::Number(_)), Value::Number(_)) = (&surveyed.plain_value, &value)
            && let Some(keeps_numbers) = self.keeps_numbers.get_mut(style as usize)
        {
            *keeps_numbers = true;
        }
        Ok((style, value))
    }

    /// calamine's cell after those that have been sent.
    fn catch_up(&mut self) -> Result<Option<CalamineCell<'v>>, Fault> {
        let unasked = std::mem::take(&mut self.unasked);
        (&mut self.calamine).take(unasked).try_for_each(|cell| cell.map(drop))?;
        self.calamine.next().transpose()
    }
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

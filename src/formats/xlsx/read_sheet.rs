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
    cells: Vec<SheetCell<'v>>,
}

impl<'a, 'v> RowSender<'a, 'v> {
    pub fn new(
        calamine: &'a mut dyn Iterator<Item = Result<CalamineCell<'v>, Fault>>,
        looks: &'a Looks,
    ) -> Self {
        let keeps_numbers = vec![false; looks.count()];
        Self { calamine, unasked: 0, keeps_numbers, looks, cells: Vec::new() }
    }

    pub fn send(&mut self, mut batch: Batch<'v>, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        let mut details = batch.details.iter().peekable();
        for surveyed in batch.cells.chunk_by_mut(|a, b| a.address.row == b.address.row) {
            let row = surveyed[0].address.row;
            for cell in &mut *surveyed {
                if self.is_certain(cell) {
                    self.unasked += 1;
                } else {
                    self.ask(cell)?;
                }
            }
            self.cells.clear();
            self.cells.extend(surveyed.iter_mut().map(|cell| {
                let is_number = matches!(cell.value, Some(Value::Number(_)));
                SheetCell {
                    column: cell.address.column,
                    look: self.looks.get(cell.style.unwrap_or(0), is_number),
                    value: cell.value.take().unwrap_or_default(),
                    formula: Formula::None,
                }
            }));
            for cell in &mut self.cells {
                let address = Address { row, column: cell.column };
                while let Some((_, detail)) = details.next_if(|(at, _)| *at == address) {
                    amend(cell, detail, self.looks);
                }
                if cell.value.text().is_some_and(str::is_empty) {
                    cell.value = Value::Empty;
                }
            }
            visitor.row(row, &self.cells)?;
        }
        Ok(())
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

//! A sheet's rows: calamine's cells, with the details that the survey has found.

use std::io::BufReader;
use std::ops::Range;

use calamine::XlsxCellReader;

use super::survey::{Detail, SurveyedRows};
use crate::formats::calamine_value::value_of;
use crate::formats::hidden_lines::HiddenRun;
use crate::formats::looks::Looks;
use crate::formats::{Damage, Fault, Source, Visitor, guarded};
use crate::sheet::{Address, Look, SheetCell, Value};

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
pub struct SheetRows<'v> {
    cells: Vec<SheetCell<'v>>,
    /// Each row's index, and where its cells are.
    places: Vec<(u32, Range<usize>)>,
    hidden: Vec<HiddenRun>,
}

impl SheetRows<'_> {
    pub fn send_to(self, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        self.hidden.into_iter().for_each(|(axis, lines)| visitor.hide(axis, lines));
        self.places.into_iter().try_for_each(|(row, place)| visitor.row(row, &self.cells[place]))
    }
}

pub struct RowMaker<'a, 'v> {
    calamine: &'a mut (dyn Iterator<Item = Result<CalamineCell<'v>, Fault>> + Send),

    looks: &'a Looks,
    fault: Option<Fault>,
}

impl<'a, 'v> RowMaker<'a, 'v> {
    pub fn new(
        calamine: &'a mut (dyn Iterator<Item = Result<CalamineCell<'v>, Fault>> + Send),
        looks: &'a Looks,
    ) -> Self {
        Self { calamine, looks, fault: None }
    }

    /// Gives nothing from the first fault on, which [`Self::finish`] reports.
    pub fn rows_of(&mut self, batch: SurveyedRows) -> Option<SheetRows<'v>> {
        if self.fault.is_some() {
            return None;
        }
        self.read(batch).map_err(|fault| self.fault = Some(fault)).ok()
    }

    /// calamine must find no fault and no further cell.
    pub fn finish(self) -> Result<(), Fault> {
        self.fault.map_or(Ok(()), Err)?;
        match self.calamine.next().transpose()? {
            Some((address, ..)) => {
                Err(Damage::MalformedCells(address.row.saturating_add(1)).into())
            }
            None => Ok(()),
        }
    }

    fn read(&mut self, batch: SurveyedRows) -> Result<SheetRows<'v>, Fault> {
        let mut details = batch.details.iter().peekable();
        let (mut cells, mut places) = (Vec::with_capacity(batch.cells.len()), Vec::new());
        for row in batch.cells.chunk_by(|one, next| one.row == next.row) {
            places.push((row[0].row, cells.len()..cells.len() + row.len()));
            for &address in row {
                // calamine must meet the cell where the patcher would look for it.
                let Some((_, style, value)) =
                    self.calamine.next().transpose()?.filter(|it| it.0 == address)
                else {
                    return Err(Damage::MalformedCells(address.row + 1).into());
                };
                let look = self.looks.get(style, matches!(value, Value::Number(_)));
                let mut cell =
                    SheetCell { column: address.column, value, look, ..SheetCell::default() };
                while let Some((_, detail)) = details.next_if(|(at, _)| *at == address) {
                    amend(&mut cell, detail, self.looks);
                }
                if cell.value.text().is_some_and(str::is_empty) {
                    cell.value = Value::Empty;
                }
                cells.push(cell);
            }
        }
        Ok(SheetRows { cells, places, hidden: batch.hidden })
    }
}

fn amend(cell: &mut SheetCell<'_>, detail: &Detail, looks: &Looks) {
    match *detail {
        Detail::InheritedStyle(style) => {
            cell.look = looks.get(style, matches!(cell.value, Value::Number(_)));
            cell.look.inherited = true;
        }
        Detail::Font { colour, bold, italic, size } => {
            let size = size.unwrap_or(cell.look.size);
            cell.look = Look { font: colour, bold, italic, size, ..cell.look };
        }
        Detail::Formula(formula, ref unsaved) => {
            cell.formula = formula;
            if cell.value == Value::Empty {
                cell.value = unsaved.as_deref().cloned().unwrap_or(Value::Uncomputed);
            }
        }
    }
}

//! A sheet's cells: calamine's values and styles, joined with the details of the survey.

use std::io::BufReader;

use calamine::{XlsxCellReader, XlsxError};

use super::looks::Looks;
use super::survey::Detail;
use crate::formats::calamine_value::value_of;
use crate::formats::{Damage, Fault, Source, Visitor, guarded};
use crate::sheet::{Address, Formula, SheetCell, Value};

const BATCH_CELLS: usize = 4096;

pub type Calamine = calamine::Xlsx<BufReader<Source>>;

/// Cells with their style ids.
pub type Batch<'a> = Vec<(Address, u32, Value<'a>)>;

pub fn batches<'a>(
    reader: XlsxCellReader<'a, BufReader<Source>>,
) -> impl Iterator<Item = Result<Batch<'a>, Fault>> + Send {
    let mut unfinished = Some(reader);
    std::iter::from_fn(move || {
        let mut reader = unfinished.take()?;
        let batch = guarded(|| read_batch(&mut reader).map_err(Fault::reported));
        unfinished = batch.as_ref().is_ok_and(|batch| batch.len() == BATCH_CELLS).then_some(reader);
        Some(batch)
    })
}

fn read_batch<'a>(
    reader: &mut XlsxCellReader<'a, BufReader<Source>>,
) -> Result<Batch<'a>, XlsxError> {
    let mut batch = Vec::with_capacity(BATCH_CELLS);
    while batch.len() < BATCH_CELLS
        && let Some((cell, style)) = reader.next_cell_with_style_id()?
    {
        let (row, column) = cell.get_position();
        let style = style.try_into().unwrap_or(0);
        batch.push((Address { row, column }, style, value_of(cell.get_value())));
    }
    Ok(batch)
}

pub fn send_rows<'a>(
    batches: impl Iterator<Item = Result<Batch<'a>, Fault>>,
    details: &[(Address, Detail)],
    looks: &Looks,
    visitor: &mut dyn Visitor,
) -> Result<(), Fault> {
    let mut details = details.iter().peekable();
    let (mut cells, mut last) = (Vec::new(), None::<Address>);
    for batch in batches {
        for (address, style, value) in batch? {
            match last.replace(address) {
                Some(last) if last >= address => {
                    return Err(Damage::MalformedCells(last.row + 1).into());
                }
                Some(last) if last.row < address.row => {
                    visitor.row(last.row, &cells)?;
                    cells.clear();
                }
                _ => {}
            }
            let look = looks.get(style, matches!(value, Value::Number(_)));
            let mut cell =
                SheetCell { column: address.column, value, formula: Formula::None, look };
            while let Some((_, detail)) = details.next_if(|(at, _)| *at == address) {
                amend(&mut cell, detail, looks);
            }
            if cell.value.text() == Some("") {
                cell.value = Value::Empty;
            }
            cells.push(cell);
        }
    }
    match (details.next(), last) {
        // calamine has not met a cell where the patcher would look for it.
        (Some((address, _)), _) => Err(Damage::MalformedCells(address.row + 1).into()),
        (None, Some(last)) => visitor.row(last.row, &cells),
        (None, None) => Ok(()),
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

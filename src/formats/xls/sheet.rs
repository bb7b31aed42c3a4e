//! The format of each cell of a sheet, and of its rows and columns.

use std::collections::BTreeMap;
use std::ops::Range;

use super::conditional;
use super::records::{RecordBytes, records};
use crate::formats::hidden_lines::HiddenLines;
use crate::formats::looks::Looks;
use crate::formats::{Fault, Reserved, Visitor};
use crate::sheet::{Address, Axis, Formula, Look, SheetCell, Value};

const FORMULA: u16 = 0x0006;
const COLUMNS: u16 = 0x007d;
const NUMBERS: u16 = 0x00bd;
const BLANKS: u16 = 0x00be;
const CONDITIONAL_FORMAT: u16 = 0x01b0;
const CONDITIONAL_RULE: u16 = 0x01b1;
const ROW: u16 = 0x0208;
const DEFAULT_ROW: u16 = 0x0225;
const WINDOW: u16 = 0x023e;
/// A blank, a truth value or error, two kinds of number and three of text.
const SINGLE_CELLS: [u16; 7] = [0x0201, 0x0205, 0x0203, 0x027e, 0x0204, 0x00fd, 0x00d6];

const SHEET_ROWS: u32 = 1 << 16;
const SHEET_COLUMNS: u32 = 1 << 8;
/// How far past the last value a grid's blank columns may reach.
const BLANK_MARGIN: u32 = 9;

#[derive(Clone, Copy)]
struct StyledCell {
    row: u16,
    column: u16,
    format: u16,
    is_formula: bool,
}

/// Some rows or columns that the sheet lists.
struct Lines {
    lines: Range<u32>,
    /// That of the cells which have no record.
    format: Option<u16>,
    is_hidden: bool,
}

pub struct SheetFormatting<'a> {
    looks: &'a Looks,
    /// In reading order.
    cells: Vec<StyledCell>,
    rows: BTreeMap<u32, Lines>,
    /// By the first of each.
    columns: BTreeMap<u32, Lines>,
    hides_unlisted_rows: bool,
    right_to_left: Option<bool>,
    /// Each with its rules.
    conditional_formats: Vec<(RecordBytes<'a>, Vec<RecordBytes<'a>>)>,
}

impl<'a> SheetFormatting<'a> {
    pub(super) fn read(bytes: &'a [u8], looks: &'a Looks) -> Self {
        let mut sheet = Self {
            looks,
            cells: Vec::new(),
            rows: BTreeMap::new(),
            columns: BTreeMap::new(),
            hides_unlisted_rows: false,
            right_to_left: None,
            conditional_formats: Vec::new(),
        };
        for (kind, fields) in records(bytes) {
            sheet.add(kind, fields);
        }
        sheet.cells.sort_by_key(|cell| (cell.row, cell.column));
        sheet
    }

    fn add(&mut self, kind: u16, fields: RecordBytes<'a>) -> Option<()> {
        match kind {
            FORMULA => self.add_cells(fields, fields.word(4).into_iter(), true)?,
            _ if SINGLE_CELLS.contains(&kind) => {
                self.add_cells(fields, fields.word(4).into_iter(), false)?
            }
            NUMBERS | BLANKS => {
                // The last column's number follows the cells.
                let cells = RecordBytes(fields.0.get(4..fields.0.len().checked_sub(2)?)?);
                let cells = cells.items(if kind == BLANKS { 2 } else { 6 });
                self.add_cells(fields, cells.filter_map(|cell| cell.word(0)), false)?
            }
            ROW => {
                let (row, height) = (u32::from(fields.word(0)?), fields.word(6)? & 0x7fff);
                let (flags, format) = (fields.word(12)?, fields.word(14)? & 0x0fff);
                let [is_hidden, has_height, has_format] =
                    [5, 6, 7].map(|bit| flags >> bit & 1 != 0);
                let is_hidden = is_hidden || has_height && height == 0;
                let format = has_format.then_some(format);
                self.rows.insert(row, Lines { lines: row..row + 1, format, is_hidden });
            }
            COLUMNS => {
                let lines = u32::from(fields.word(0)?)..u32::from(fields.word(2)?) + 1;
                let is_hidden = fields.word(8)? & 1 != 0 || fields.word(4)? == 0;
                self.columns
                    .insert(lines.start, Lines { lines, format: fields.word(6), is_hidden });
            }
            DEFAULT_ROW => self.hides_unlisted_rows = fields.word(0)? & 2 != 0,
            WINDOW => _ = self.right_to_left.get_or_insert(fields.word(0)? & 0x40 != 0),
            CONDITIONAL_FORMAT => self.conditional_formats.push((fields, Vec::new())),
            CONDITIONAL_RULE => self.conditional_formats.last_mut()?.1.push(fields),
            _ => {}
        }
        Some(())
    }

    /// Cells side by side, from the place that the record starts with.
    fn add_cells(
        &mut self,
        record: RecordBytes<'_>,
        formats: impl Iterator<Item = u16>,
        is_formula: bool,
    ) -> Option<()> {
        let (row, first) = (record.word(0)?, record.word(2)?);
        let cells = (first..SHEET_COLUMNS as u16).zip(formats);
        self.cells.extend(cells.map(|(column, format)| StyledCell {
            row,
            column,
            format,
            is_formula,
        }));
        Some(())
    }

    /// Sends the rows of values, which ascend, with their looks and the styled blanks among them.
    /// `spare_blanks` is how many of those the workbook may still have.
    pub fn send<'v>(
        self,
        rows: impl Iterator<Item = (u32, Vec<SheetCell<'v>>)>,
        spare_blanks: &mut usize,
        visitor: &mut dyn Visitor,
    ) -> Result<Reserved, Fault> {
        let mut rows: BTreeMap<u32, Vec<SheetCell<'v>>> = rows.collect();
        let widest = rows.values().filter_map(|cells| Some(cells.last()?.column + 1)).max();
        let width = widest.map_or(0, |widest| (widest + BLANK_MARGIN).min(SHEET_COLUMNS));
        let column_looks: Vec<_> = (0..width).map(|at| self.inherited(&self.columns, at)).collect();
        for row in self.cells.iter().map(|cell| cell.row.into()).chain(self.rows.keys().copied()) {
            rows.entry(row).or_default();
        }
        self.send_hidden(rows.keys().copied(), visitor);

        let mut lost_formulas = Vec::new();
        let mut styled = self.cells.iter().peekable();
        for (row, values) in rows {
            let row_look = self.inherited(&self.rows, row);
            let unlisted = (0..).zip(&column_looks).filter_map(|(column, look)| {
                Some(SheetCell { column, look: row_look.or(*look)?, ..SheetCell::default() })
            });
            let mut cells: BTreeMap<u32, SheetCell<'v>> = unlisted
                .take(*spare_blanks)
                .chain(values)
                .map(|cell| (cell.column, cell))
                .collect();
            while let Some(own) = styled.next_if(|cell| u32::from(cell.row) == row) {
                let column = u32::from(own.column);
                let cell =
                    cells.entry(column).or_insert(SheetCell { column, ..SheetCell::default() });
                cell.look =
                    self.looks.get(own.format.into(), matches!(cell.value, Value::Number(_)));
                if own.is_formula {
                    cell.formula = Formula::Live;
                    lost_formulas.push(Address { row, column });
                }
            }
            let is_sent = |cell: &SheetCell<'_>| {
                let is_styled = (cell.look.has_style || cell.look.unlocked) && *spare_blanks > 0;
                let is_blank = cell.value == Value::Empty && cell.formula == Formula::None;
                *spare_blanks -= usize::from(is_blank && is_styled);
                !is_blank || is_styled
            };
            let cells: Vec<SheetCell<'v>> = cells.into_values().filter(is_sent).collect();
            if !cells.is_empty() {
                visitor.row(row, &cells)?;
            }
        }
        let formats = self.conditional_formats.iter();
        Ok(Reserved {
            lost_formulas,
            conditional_formats: formats
                .filter_map(|(it, rules)| conditional::read(*it, rules))
                .collect(),
            right_to_left: self.right_to_left == Some(true),
            ..Reserved::default()
        })
    }

    /// The look that a row or column gives its cells, unless it is plain.
    fn inherited(&self, listed: &BTreeMap<u32, Lines>, line: u32) -> Option<Look> {
        let (_, Lines { lines, format, .. }) = listed.range(..=line).next_back()?;
        let look = self.looks.get(format.filter(|_| lines.contains(&line))?.into(), false);
        (look.has_style || look.unlocked).then_some(Look { inherited: true, ..look })
    }

    /// A row with cells is in use even if it has no record, and so is not hidden as the rest may be.
    fn send_hidden(&self, used_rows: impl Iterator<Item = u32>, visitor: &mut dyn Visitor) {
        let columns = self.columns.values().map(|it| (it.lines.clone(), it.is_hidden));
        let rows =
            used_rows.map(|row| (row..row + 1, self.rows.get(&row).is_some_and(|it| it.is_hidden)));
        let columns = HiddenLines::new(Axis::Columns, false).all(columns.collect(), SHEET_COLUMNS);
        let rows =
            HiddenLines::new(Axis::Rows, self.hides_unlisted_rows).all(rows.collect(), SHEET_ROWS);
        columns.into_iter().chain(rows).for_each(|(axis, lines)| visitor.hide(axis, lines));
    }
}

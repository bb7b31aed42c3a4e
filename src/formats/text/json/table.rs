//! The records in a stretch of JSON as the rows of a sheet.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::cursor::Piece;
use super::record::{Home, JsonField, JsonRecord, is_ours};
use super::records;
use super::values::KeyValue;
use crate::formats::text::fields::{count_line_ends, offset_in};
use crate::sheet::{LineRole, Look, MAX_COLUMNS, SheetCell, TextLine, Value};

/// How many records give their keys to the header, and how many keys it takes.
const SAMPLE_RECORDS: usize = 5000;
const MOST_KEYS: usize = 1000;

/// The header: the keys of the first records, in the order in which they occur.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys(Arc<[String]>);

#[derive(Clone, Copy)]
pub struct JsonTable<'a> {
    pub text: &'a str,
    pub pieces: &'a [Piece],
}

impl Keys {
    /// Each field with its column. A key that the header lacks goes past its end, unless it is ours.
    pub(super) fn columns<'e, 'a>(
        &self,
        fields: &'e [JsonField<'a>],
    ) -> impl Iterator<Item = (u32, &'e JsonField<'a>)> {
        let mut spare = self.0.len() as u32..MAX_COLUMNS;
        fields.iter().filter_map(move |field| {
            let known = self.0.iter().position(|key| *key == field.name).map(|it| it as u32);
            Some((known.or_else(|| spare.next().filter(|_| !is_ours(&field.name)))?, field))
        })
    }
}

impl<'a> JsonTable<'a> {
    /// In the order of the text.
    pub(super) fn records(self) -> impl Iterator<Item = JsonRecord<'a>> {
        let text = move |span: &std::ops::Range<usize>| &self.text[span.clone()];
        self.pieces.iter().flat_map(move |piece| {
            let mut records = match piece {
                Piece::Value(value) => records::of_top_value(text(value)),
                Piece::Unparsed(line) => records::of_line(text(line)),
                Piece::Elements(all) => {
                    records::of_elements(&Vec::from_iter(all.iter().map(text)), 0)
                }
                Piece::Members(all) => {
                    let member =
                        |[key, value]: &[_; 2]| KeyValue { key: text(key), value: text(value) };
                    records::of_members(&Vec::from_iter(all.iter().map(member)))
                }
                Piece::Line(line, cause) => vec![JsonRecord::line(text(line), cause.clone())],
            };
            records.sort_by_key(|record| record.home.text().as_ptr());
            for record in &mut records {
                if !matches!(record.home, Home::Line(..)) {
                    record.name_puzzle("puzzle".into());
                }
                record.fields.sort_by_key(|field| field.json.as_ptr());
            }
            records
        })
    }

    pub fn has_grid(self) -> bool {
        self.records().any(|record| record.grid.is_some())
    }

    pub fn len(self) -> usize {
        self.records().count()
    }

    pub fn keys(self) -> Keys {
        let mut keys: Vec<String> = Vec::new();
        let records = self.records().filter(|record| record.grid.is_some()).take(SAMPLE_RECORDS);
        for JsonField { name, .. } in records.flat_map(|record| record.fields) {
            if keys.len() < MOST_KEYS && keys.iter().all(|key| *key != name) {
                keys.push(name.into());
            }
        }
        Keys(keys.into())
    }

    /// Calls `visit` with each record from this row and line on, and first with the keys if the row is 0.
    pub fn visit_lines<B>(
        self,
        keys: &Keys,
        (first_row, mut number): (u32, u64),
        mut visit: impl FnMut(&TextLine<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let blank = TextLine {
            row: 0,
            number,
            text: "",
            onwards: "",
            puzzle: None,
            cells: &[],
            role: LineRole::Keys,
        };
        if first_row == 0 {
            let cells =
                Vec::from_iter((0..).zip(keys.0.iter()).map(|(column, key)| cell(column, key)));
            visit(&TextLine { cells: &cells, ..blank })?;
        }
        let mut counted = 0;
        for (record, row) in self.records().zip(first_row.max(1)..) {
            let (text, start) = (record.home.text(), offset_in(self.text, record.home.text()));
            number += count_line_ends(
                &self.text.as_bytes()[std::mem::replace(&mut counted, start)..start],
            );
            let mut cells = Vec::with_capacity(record.fields.len());
            cells.extend(
                keys.columns(&record.fields).map(|(column, field)| cell(column, &field.text)),
            );
            cells.sort_by_key(|cell| cell.column);
            cells.dedup_by_key(|cell| cell.column);
            let role = match &record.home {
                Home::Line(_, Some(cause)) => LineRole::Broken(cause),
                _ => LineRole::Unknown,
            };
            visit(&TextLine { row, number, text, cells: &cells, role, ..blank })?;
        }
        ControlFlow::Continue(())
    }
}

fn cell(column: u32, text: &str) -> SheetCell<'_> {
    let value = if text.trim().is_empty() { Value::Empty } else { Value::Text(text.into()) };
    SheetCell {
        column,
        value,
        look: Look { has_style: true, ..Look::default() },
        ..SheetCell::default()
    }
}

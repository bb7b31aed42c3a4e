//! Streams a sheet's XML through, changing only the edited cells.

use std::io::Read;

use super::formula::constant;
use super::restyle::Restyler;
use super::rich_text::RichStrings;
use super::row::{RawCell, Row};
use super::sheet_head::SheetHead;
use super::sheet_xml::SheetXml;
use crate::formats::{Damage, Fault};
use crate::sheet::{Address, CellEdit, Change, Edits, Field, NewValue, Paint};

const CHUNK_BYTES: usize = 1 << 17;

/// The patched sheet, in chunks.
pub fn patch<'a>(
    source: impl Read + Send + 'a,
    edits: &'a Edits,
    strings: &'a RichStrings,
    restyler: &'a mut Restyler,
) -> Result<impl Iterator<Item = Result<Vec<u8>, Fault>> + Send + 'a, Fault> {
    let (mut head, mut rows) = SheetHead::read(source)?;
    if !head.has_rows_element() {
        return Err(Damage::NoPlaceForRows.into());
    }
    if let Some(area) = edits.extent() {
        head.extend_dimension(area);
    }
    for (field, column) in edits.field_columns() {
        head.suggest_width(column, if field == Field::Solution { 90 } else { 17 });
    }
    let mut xml = SheetXml::new(&rows.prefix);
    xml.bytes.extend_from_slice(head.to_xml().as_bytes());
    xml.open("sheetData>");

    let mut patcher = RowPatcher { head, strings, restyler, xml };
    let mut changes = edits.by_row().peekable();
    let (mut expected, mut has_ended) = (0, false);
    let mut next_chunk = move || {
        while !has_ended && patcher.xml.bytes.len() < CHUNK_BYTES {
            let bytes = rows.next()?;
            let row = bytes.map(|bytes| Row::parse(bytes, expected)).transpose()?;
            let index = row.as_ref().map_or(u32::MAX, |row| row.index);
            while let Some((absent, cells)) = changes.next_if(|(changed, _)| *changed < index) {
                patcher.write_row(absent, None, &cells)?;
            }
            match (bytes, changes.next_if(|(changed, _)| *changed == index)) {
                (_, Some((_, cells))) => patcher.write_row(index, row, &cells)?,
                (Some(bytes), None) => patcher.xml.bytes.extend_from_slice(bytes),
                (None, None) => {
                    patcher.xml.close("sheetData");
                    patcher.xml.bytes.extend_from_slice(rows.tail()?.as_bytes());
                    has_ended = true;
                }
            }
            expected = index.saturating_add(1);
        }
        let next = Vec::with_capacity(if has_ended { 0 } else { CHUNK_BYTES * 9 / 8 });
        Ok(Some(std::mem::replace(&mut patcher.xml.bytes, next)).filter(|chunk| !chunk.is_empty()))
    };
    Ok(std::iter::from_fn(move || next_chunk().transpose()))
}

struct RowPatcher<'a> {
    head: SheetHead,
    strings: &'a RichStrings,
    restyler: &'a mut Restyler,
    xml: SheetXml,
}

impl RowPatcher<'_> {
    fn write_row(
        &mut self,
        index: u32,
        mut old: Option<Row<'_>>,
        changes: &[CellEdit<'_>],
    ) -> Result<(), Fault> {
        self.xml.open_row(index);
        // `spans` is only a hint, and leaving it out is always true.
        let kept = old
            .iter()
            .flat_map(|row| row.tag.attributes())
            .filter(|(name, ..)| !matches!(*name, b"r" | b"spans"));
        kept.for_each(|(.., written)| self.xml.bytes.extend_from_slice(written));
        self.xml.bytes.push(b'>');

        let row_style = old.as_ref().and_then(|row| row.style);
        let mut changes = changes.iter().peekable();
        loop {
            let cell = old.as_mut().map(Row::next_cell).transpose()?.flatten();
            let column = cell.as_ref().map_or(u32::MAX, |cell| cell.column);
            while let Some(&CellEdit { column, change }) =
                changes.next_if(|edit| edit.column < column)
            {
                let inherited = row_style.or(self.head.column_style(column)).unwrap_or(0);
                let style = self.restyler.derive(inherited, None, &change)?;
                self.xml.cell(
                    Address { row: index, column },
                    style,
                    change.value.unwrap_or(NewValue::Empty),
                );
            }
            let Some(cell) = cell else { break };
            match changes.next_if(|edit| edit.column == column) {
                Some(edit) => {
                    self.change_cell(Address { row: index, column }, &cell, edit.change, row_style)?
                }
                None => self.xml.bytes.extend_from_slice(cell.bytes),
            }
        }
        self.xml.bytes.extend_from_slice(old.as_ref().map_or(&[], Row::rest));
        self.xml.close("row");
        Ok(())
    }

    fn change_cell(
        &mut self,
        address: Address,
        cell: &RawCell<'_>,
        change: Change<'_>,
        row_style: Option<u32>,
    ) -> Result<(), Fault> {
        if change.value.is_some() && cell.formula.is_some_and(|formula| constant(formula).is_none())
        {
            self.xml.bytes.extend_from_slice(cell.bytes);
            return Ok(());
        }
        // A cell that names no style shows its row's or column's in some programs, and keeps that look when it has nothing else to show.
        let is_bare = cell.value.is_none() && cell.inline.is_none();
        let base = cell
            .style
            .or(row_style.or(self.head.column_style(address.column)).filter(|_| is_bare))
            .unwrap_or(0);

        let recolours =
            change.value.is_none() && change.paint.mark.is_some() || change.drops_font_colour;
        let rich = if recolours { self.strings.of_cell(cell)? } else { None };
        let (text, run) = rich.map(|rich| (rich.text, rich.colour)).unzip();
        let style = self.restyler.derive(base, run, &change)?;
        match change.value.or(text.as_deref().map(NewValue::Text)) {
            Some(value) => self.xml.cell(address, style, value),
            None if style == base && change.paint == Paint::NONE => {
                self.xml.bytes.extend_from_slice(cell.bytes)
            }
            None => self.xml.restyled(cell, style),
        }
        Ok(())
    }
}

//! Streams a sheet's XML through, changing only the edited cells.

use std::io::{Read, Write};

use super::read_sheet::constant;
use super::restyle::Restyler;
use super::row::{RawCell, Row, Tag};
use super::sheet_head::SheetHead;
use super::strings::Strings;
use crate::formats::{Damage, Fault, xml};
use crate::sheet::{Address, CellEdit, Change, Edits, Field, NewValue, Paint};

const FLUSH_AT: usize = 1 << 16;

pub fn patch(
    source: impl Read,
    edits: &Edits,
    strings: &Strings,
    restyler: &mut Restyler<'_>,
    out: &mut dyn Write,
) -> Result<(), Fault> {
    let (mut head, mut rows) = SheetHead::read(source)?;
    if !head.has_rows_element() {
        return Err(Damage::NoPlaceForRows.into());
    }
    edits.extent().inspect(|&area| head.extend_dimension(area));
    for (field, column) in edits.field_columns() {
        head.suggest_width(column, if field == Field::Solution { 90 } else { 17 });
    }
    let mut xml = SheetXml::new(&rows.prefix);
    xml.bytes.extend_from_slice(head.to_xml().as_bytes());
    xml.open("sheetData");
    xml.bytes.push(b'>');

    let mut patcher = RowPatcher { head: &head, strings, restyler, xml };
    let mut changes = edits.by_row().peekable();
    let mut expected = 0;
    loop {
        let piece = rows.next()?;
        let row = piece.map(|bytes| Row::parse(bytes, expected)).transpose()?;
        let index = row.as_ref().map_or(u32::MAX, |row| row.index);
        while let Some((absent, cells)) = changes.next_if(|(changed, _)| *changed < index) {
            patcher.write_row(absent, None, &cells)?;
            patcher.xml.flush_some(out)?;
        }
        let Some(bytes) = piece else { break };
        match changes.next_if(|(changed, _)| *changed == index) {
            Some((_, cells)) => patcher.write_row(index, row, &cells)?,
            None => patcher.xml.bytes.extend_from_slice(bytes),
        }
        patcher.xml.flush_some(out)?;
        expected = index + 1;
    }
    patcher.xml.close("sheetData");
    out.write_all(&patcher.xml.bytes)?;
    Ok(out.write_all(rows.tail()?.as_bytes())?)
}

struct RowPatcher<'a, 'b> {
    head: &'a SheetHead,
    strings: &'a Strings,
    restyler: &'a mut Restyler<'b>,
    xml: SheetXml,
}

impl RowPatcher<'_, '_> {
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
        let (text, run) = rich.and_then(|(text, run)| Some((text, run?.colour))).unzip();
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

/// Writes rows and cells under a sheet's namespace prefix.
pub struct SheetXml {
    pub bytes: Vec<u8>,
    prefix: String,
}

impl SheetXml {
    pub fn new(prefix: &str) -> Self {
        Self { bytes: Vec::new(), prefix: prefix.to_owned() }
    }

    fn flush_some(&mut self, out: &mut dyn Write) -> Result<(), Fault> {
        if self.bytes.len() >= FLUSH_AT {
            out.write_all(&self.bytes)?;
            self.bytes.clear();
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    #[inline]
    fn name(&mut self, name: &str) {
        if !self.prefix.is_empty() {
            self.bytes.extend_from_slice(self.prefix.as_bytes());
        }
        self.push(name);
    }

    /// Starts a tag and leaves it open for attributes.
    #[inline]
    fn open(&mut self, name: &str) {
        self.push("<");
        self.name(name);
    }

    #[inline]
    pub fn close(&mut self, name: &str) {
        self.push("</");
        self.name(name);
        self.push(">");
    }

    pub fn open_row(&mut self, index: u32) {
        self.open("row r=\"");
        self.push(itoa::Buffer::new().format(index + 1));
        self.push("\"");
    }

    #[inline]
    fn style(&mut self, style: u32) {
        if style != 0 {
            self.push(" s=\"");
            self.push(itoa::Buffer::new().format(style));
            self.push("\"");
        }
    }

    pub fn cell(&mut self, address: Address, style: u32, value: NewValue<'_>) {
        self.open("c r=\"");
        address.push_to(&mut self.bytes);
        self.push("\"");
        self.style(style);
        match value {
            NewValue::Empty => return self.push("/>"),
            NewValue::Count(_) | NewValue::Seconds(_) => {
                self.push(">");
                self.open("v>");
                value.push_to(&mut self.bytes);
                self.close("v");
            }
            NewValue::Text(_) | NewValue::Grid(_) => {
                self.push(" t=\"inlineStr\">");
                self.open("is>");
                match value {
                    NewValue::Text(text) => {
                        self.open(if text.trim() == text {
                            "t>"
                        } else {
                            "t xml:space=\"preserve\">"
                        });
                        self.push(&xml::escape(text));
                    }
                    _ => {
                        self.open("t>");
                        value.push_to(&mut self.bytes);
                    }
                }
                self.close("t");
                self.close("is");
            }
        }
        self.close("c");
    }

    /// The cell as it was, in another style.
    fn restyled(&mut self, cell: &RawCell<'_>, style: u32) {
        let Some(tag) = Tag::next(cell.bytes, 0) else { return };
        self.push("<");
        self.bytes.extend_from_slice(tag.prefix());
        self.push("c");
        let (addresses, others): (Vec<_>, Vec<_>) = tag
            .attributes()
            .filter(|(name, ..)| *name != b"s")
            .partition(|(name, ..)| *name == b"r");
        addresses.iter().for_each(|(.., written)| self.bytes.extend_from_slice(written));
        self.style(style);
        others.iter().for_each(|(.., written)| self.bytes.extend_from_slice(written));
        self.push(if tag.is_empty() { "/>" } else { ">" });
        self.bytes.extend_from_slice(&cell.bytes[tag.span.end..]);
    }
}

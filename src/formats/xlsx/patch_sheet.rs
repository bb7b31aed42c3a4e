//! Streams a sheet's XML through, changing only the edited cells.

use std::io::{Read, Write};

use super::formula::constant;
use super::plan::SheetPlan;
use super::restyle::Restyler;
use super::rich_text::RichStrings;
use super::row::{RawCell, Row};
use super::sheet_head::SheetHead;
use super::sheet_tail::SheetTail;
use super::sheet_xml::SheetXml;
use crate::formats::formula::covers;
use crate::formats::repack::CHUNK_BYTES;
use crate::formats::{Damage, Fault, Limit};
use crate::sheet::{Address, Area, CellEdit, Change, NewValue, Paint};

/// The patched sheet, in chunks.
pub fn patch<'a>(
    source: impl Read + Send + 'a,
    plan: &'a SheetPlan<'a>,
    strings: &'a RichStrings,
    restyler: &'a mut Restyler,
) -> Result<impl Iterator<Item = Result<Vec<u8>, Fault>> + Send + 'a, Fault> {
    let edits = plan.edits;
    let (mut head, mut rows) = SheetHead::read(source)?;
    if !head.has_rows_element() {
        return Err(Damage::NoPlaceForRows.into());
    }
    if let Some(area) = edits.extent() {
        head.extend_dimension(area);
    }
    for (column, width) in edits.column_widths() {
        head.suggest_width(column, width);
    }
    let mut xml = SheetXml::new(&rows.prefix);
    xml.bytes.extend_from_slice(head.to_xml().as_bytes());
    xml.open("sheetData>");

    let mut patcher = RowPatcher { head, plan, strings, restyler, xml, marked: Vec::new() };
    let mut changes = edits.by_row().peekable();
    let (mut expected, mut has_ended) = (0, false);
    let mut next_chunk = move || {
        while !has_ended && patcher.xml.bytes.len() < CHUNK_BYTES {
            let bytes = rows.next()?;
            let row = bytes.map(|bytes| Row::parse(bytes, expected)).transpose()?;
            let index = row.as_ref().map_or(u32::MAX, |row| row.index);
            while let Some((absent, cells)) = changes.next_if(|(changed, _)| *changed < index) {
                patcher.write_row(absent, None, &cells, &[])?;
            }
            let stale = bytes.map(|_| plan.stale.in_rows(index..index + 1)).unwrap_or_default();
            match (bytes, changes.next_if(|(changed, _)| *changed == index)) {
                (_, Some((_, cells))) => patcher.write_row(index, row, &cells, &stale)?,
                (Some(_), None) if !stale.is_empty() => {
                    patcher.write_row(index, row, &[], &stale)?
                }
                (Some(mut bytes), None) => {
                    if let Some((row, points)) = row.as_ref().zip(plan.heights.get(index as usize))
                    {
                        let start;
                        (start, bytes) =
                            bytes.split_at(row.tag.span.end - 1 - usize::from(row.tag.is_empty()));
                        patcher.xml.bytes.extend_from_slice(start);
                        write!(patcher.xml.bytes, " ht=\"{points}\" customHeight=\"1\"")?;
                    }
                    if let Some(mut row) = row.filter(|_| plan.shields_marks) {
                        while let Some(cell) = row.next_cell()? {
                            patcher.note_old_mark(index, cell);
                        }
                    }
                    patcher.xml.bytes.extend_from_slice(bytes);
                }
                (None, None) => {
                    patcher.xml.close("sheetData");
                    patcher.write_tail(rows.tail()?)?;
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
    plan: &'a SheetPlan<'a>,
    strings: &'a RichStrings,
    restyler: &'a mut Restyler,
    xml: SheetXml,
    /// The cells that hold a mark, if the plan shields them.
    marked: Vec<Address>,
}

impl RowPatcher<'_> {
    fn write_row(
        &mut self,
        index: u32,
        mut old: Option<Row<'_>>,
        changes: &[CellEdit<'_>],
        stale: &[Area],
    ) -> Result<(), Fault> {
        self.xml.open_row(index);
        // `spans` is only a hint, and leaving it out is always true.
        let kept = old
            .iter()
            .flat_map(|row| row.tag.attributes())
            .filter(|(name, ..)| !matches!(*name, b"r" | b"spans"));
        for (.., written) in kept {
            self.xml.bytes.extend_from_slice(written);
        }
        self.xml.bytes.push(b'>');

        let row_style = old.as_ref().and_then(|row| row.style);

        let plan = self.plan;
        let mut changes = changes
            .iter()
            .filter(|edit| edit.change.value.is_none() || !plan.is_table_header(index, edit.column))
            .peekable();
        loop {
            let cell = match &mut old {
                Some(row) => row.next_cell()?,
                None => None,
            };
            let column = cell.map_or(u32::MAX, |cell| cell.column);
            while let Some(&CellEdit { column, change }) =
                changes.next_if(|edit| edit.column < column)
            {
                let inherited = row_style.or(self.head.column_style(column)).unwrap_or(0);
                let style = self.restyler.derive(inherited, None, &change)?;
                self.note_mark(Address { row: index, column }, change.paint.is_marking());
                self.xml.cell(
                    Address { row: index, column },
                    style,
                    &change.value.unwrap_or(NewValue::Empty),
                );
            }
            let Some(cell) = cell else { break };
            let address = Address { row: index, column };
            let is_stale = covers(stale, Area::of(address));
            let is_live = || cell.formula.is_some_and(|formula| constant(formula).is_none());
            let edit = changes.next_if(|edit| edit.column == column);
            if let Some(edit) = edit.filter(|edit| edit.change.value.is_none() || !is_live()) {
                self.change_cell(address, cell, &edit.change, row_style, is_stale)?;
            } else {
                self.note_old_mark(index, cell);
                self.keep(cell, is_stale);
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
        change: &Change<'_>,
        row_style: Option<u32>,
        is_stale: bool,
    ) -> Result<(), Fault> {
        self.note_mark(address, change.paint.is_marking());
        // A cell that names no style shows its row's or column's in some programs, and keeps that look when it has nothing else to show.
        let is_bare = cell.value.is_none() && cell.inline.is_none();
        let base = cell
            .style
            .or(row_style.or(self.head.column_style(address.column)).filter(|_| is_bare))
            .unwrap_or(0);

        let recolours =
            change.value.is_none() && change.paint.mark.is_some() || change.drops_font_colour;
        if recolours && let Some(rich) = self.strings.of_cell(cell)? {
            let style = self.restyler.derive(base, Some(rich.colour), change)?;
            self.xml.cell(
                address,
                style,
                change.value.as_ref().unwrap_or(&NewValue::Text(&rich.text)),
            );
            return Ok(());
        }
        let style = self.restyler.derive(base, None, change)?;
        match &change.value {
            Some(value) => self.xml.cell(address, style, value),
            None if style == base && change.paint == Paint::NONE => self.keep(cell, is_stale),
            None => self.xml.rewritten(cell, style, is_stale),
        }
        Ok(())
    }

    #[inline]
    fn keep(&mut self, cell: &RawCell<'_>, is_stale: bool) {
        if is_stale {
            self.xml.rewritten(cell, cell.style.unwrap_or(0), true);
        } else {
            self.xml.bytes.extend_from_slice(cell.bytes);
        }
    }

    #[inline]
    fn note_mark(&mut self, address: Address, is_marked: bool) {
        if self.plan.shields_marks && is_marked {
            self.marked.push(address);
        }
    }

    #[inline]
    fn note_old_mark(&mut self, row: u32, cell: &RawCell<'_>) {
        if self.plan.shields_marks
            && cell.style.is_some_and(|style| self.restyler.is_marking(style))
        {
            self.marked.push(Address { row, column: cell.column });
        }
    }

    fn write_tail(&mut self, mut text: String) -> Result<(), Fault> {
        let SheetPlan { filter_end, merges, shields_marks, .. } = *self.plan;
        if filter_end.is_some() || !merges.is_empty() || shields_marks {
            let mut tail = SheetTail::parse(self.head.start_tag(), &text)?;
            if let Some(column) = filter_end {
                tail.end_filter_at(column);
            }
            if !merges.is_empty() {
                tail.merge(merges);
            }
            if shields_marks {
                tail.shield(&self.marked, || self.restyler.plain_conditional_format());
            }
            text = tail.to_xml();
            Limit::BytesAfterRows.check(text.len())?;
        }
        self.xml.bytes.extend_from_slice(text.as_bytes());
        Ok(())
    }
}

//! Writes JSON back with our keys, leaving every other byte as it was.

use std::ops::Range;

use super::record::{Home, JsonRecord, WRAPPED, is_ours};
use super::table::{JsonTable, Keys};
use super::values::KeyValue;
use crate::formats::text::fields::offset_in;
use crate::sheet::{Address, Annotation, Edits, Field, NewValue, RowEdit};

impl JsonTable<'_> {
    /// `first_row` is that of the first record.
    pub fn patched(self, keys: &Keys, first_row: u32, edits: &Edits) -> Vec<u8> {
        let mut splices = Splices { text: self.text, new: Vec::new(), all: Vec::new() };
        let (mut rows, mut restored) = (&edits.rows[..], &edits.restored[..]);
        for (record, row) in self.records().zip(first_row..) {
            if let Some(edit) = take_row(&mut rows, row, |edit| edit.row).first() {
                splices.add_keys(&record.home, edit);
            }
            let cells = take_row(&mut restored, row, |(address, _)| address.row);
            if !cells.is_empty() {
                splices.restore(&record, keys, cells);
            }
        }
        splices.applied()
    }
}

/// Takes off the items up to this row, and gives those that are in it.
fn take_row<'a, T>(items: &mut &'a [T], row: u32, row_of: impl Fn(&T) -> u32) -> &'a [T] {
    let (taken, rest) = items.split_at(items.iter().take_while(|it| row_of(it) <= row).count());
    *items = rest;
    &taken[taken.partition_point(|it| row_of(it) < row)..]
}

/// Changes to a text, in any order.
struct Splices<'a> {
    text: &'a str,
    new: Vec<u8>,
    /// A span of the text, and the span of `new` that takes its place.
    all: Vec<[Range<usize>; 2]>,
}

impl Splices<'_> {
    fn span(&self, part: &str) -> Range<usize> {
        offset_in(self.text, part)..offset_in(self.text, part) + part.len()
    }

    fn replace(&mut self, span: Range<usize>, write: impl FnOnce(&mut Vec<u8>)) {
        let start = self.new.len();
        write(&mut self.new);
        self.all.push([span, start..self.new.len()]);
    }

    fn applied(mut self) -> Vec<u8> {
        self.all.sort_by_key(|[old, _]| (old.start, old.end));
        let (mut out, mut copied) = (Vec::with_capacity(self.text.len() + self.new.len()), 0);
        for [old, new] in self.all {
            // Our keys are both emptied and removed.
            if old.start >= copied {
                out.extend_from_slice(&self.text.as_bytes()[copied..old.start]);
                out.extend_from_slice(&self.new[new]);
                copied = old.end;
            }
        }
        out.extend_from_slice(&self.text.as_bytes()[copied..]);
        out
    }

    /// Those of an earlier run keep their places.
    fn add_keys(&mut self, home: &Home<'_>, edit: &RowEdit) {
        let (members, end, (gap, colon)) = match home {
            Home::Object(_, members) | Home::Wrapper(_, members) => {
                let Some(last) = members.last() else { return };
                (&members[..], self.span(last.value).end, spacing(self.text, members))
            }
            Home::Bare(value) => {
                let Range { start, end } = self.span(value);
                self.replace(start..start, |out| out.extend(format!("{{\"{WRAPPED}\": ").bytes()));
                (&[][..], end, (" ", ": "))
            }
            Home::Line(..) => return,
        };
        let mut new = Vec::with_capacity(Field::ALL.len());
        for (name, value) in Field::ALL.iter().filter_map(|&it| Some((it.name(), edit.value(it)?)))
        {
            match members.iter().find(|member| member.is_named(name)) {
                Some(old) => self.replace(self.span(old.value), |out| push_value(value, out)),
                None => new.push((name, value)),
            }
        }
        self.replace(end..end, |out| {
            for (name, value) in new {
                for text in [",", gap, "\"", name, "\"", colon] {
                    out.extend_from_slice(text.as_bytes());
                }
                push_value(value, out);
            }
            out.extend(members.is_empty().then_some(b'}'));
        });
    }

    /// Takes our keys away, and gives these cells their new text or none.
    fn restore(&mut self, record: &JsonRecord<'_>, keys: &Keys, cells: &[(Address, Annotation)]) {
        for (column, field) in keys.columns(&record.fields) {
            if let Some((_, value)) = cells.iter().find(|(address, _)| address.column == column) {
                let is_text = *value == Annotation::Empty && field.json.starts_with('"');
                let value = if is_text { NewValue::Text("") } else { value.into() };
                self.replace(self.span(field.json), |out| push_value(value, out));
            }
        }
        let (Home::Object(object, members) | Home::Wrapper(object, members)) = &record.home else {
            return;
        };
        let kept: Vec<&KeyValue<'_>> = members.iter().filter(|it| !is_ours(&it.name())).collect();
        let Some(first) = kept.first() else { return };
        if let (Home::Wrapper(..), [only]) = (&record.home, &kept[..]) {
            let (outer, inner) = (self.span(object), self.span(only.value));
            self.replace(outer.start..inner.start, |_| {});
            return self.replace(inner.end..outer.end, |_| {});
        }
        self.replace(self.span(members[0].key).start..self.span(first.key).start, |_| {});
        for pair in members.windows(2).filter(|pair| is_ours(&pair[1].name())) {
            if pair[1].key.as_ptr() > first.key.as_ptr() {
                self.replace(self.span(pair[0].value).end..self.span(pair[1].value).end, |_| {});
            }
        }
    }
}

/// What the object has before its last key, and between that and its value.
fn spacing<'a>(text: &'a str, members: &[KeyValue<'_>]) -> (&'a str, &'a str) {
    let last = members[members.len() - 1];
    let (key, value) = (offset_in(text, last.key), offset_in(text, last.value));
    let gap = &text[text[..key].trim_end().len()..key];
    let colon = if text[key + last.key.len()..value].len() > 1 { ": " } else { ":" };
    (if gap.is_empty() && members.len() == 1 { &colon[1..] } else { gap }, colon)
}

fn push_value(value: NewValue<'_>, out: &mut Vec<u8>) {
    match value {
        NewValue::Empty => out.extend_from_slice(b"null"),
        NewValue::Count(_) | NewValue::Seconds(_) | NewValue::Tenths(_) => value.push_to(out),
        NewValue::Text(text) => serde_json::to_writer(out, text).expect("a vector takes any bytes"),
        NewValue::Board(..) => {
            out.push(b'"');
            value.push_to(out);
            out.push(b'"');
        }
    }
}

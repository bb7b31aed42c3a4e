//! A sheet's XML to cells.

use std::borrow::Cow;
use std::io::Read;

use quick_xml::escape::unescape;
use quick_xml::events::Event;

use super::pieces::utf8;
use super::row::{RawCell, Row, Tag, whole_number};
use super::sheet_head::SheetHead;
use super::strings::Strings;
use super::styles::Styles;
use crate::formats::xml::{attribute, local, walk};
use crate::formats::{Fault, Reserved, Visitor};
use crate::sheet::{Area, Formula, SheetCell, Value};

/// Sends the sheet to `visitor`, and says whether it has a formula that is a bare constant.
pub fn read(
    source: impl Read,
    styles: &Styles,
    strings: &Strings,
    visitor: &mut dyn Visitor,
) -> Result<bool, Fault> {
    let (head, mut rows) = SheetHead::read(source)?;
    let mut reserved = Reserved::default();
    let (mut expected, mut width, mut has_constants) = (0, 0, false);
    while let Some(bytes) = rows.next()? {
        let mut row = Row::parse(bytes, expected)?;
        expected = row.index + 1;
        let mut cells = Vec::with_capacity(width);
        while let Some(raw) = row.next_cell()? {
            let inherited =
                row.style.or(head.column_style(raw.column)).filter(|_| raw.style.is_none());
            let mut cell = read_cell(&raw, raw.style.or(inherited).unwrap_or(0), styles, strings)?;
            cell.look.inherited = inherited.is_some();
            if let Some(formula) = raw.formula {
                read_formula(formula, &raw, &mut cell);
                reserved.spills.extend(spill(formula));
                has_constants |= cell.formula == Formula::Constant;
            }
            cells.push(cell);
        }
        width = cells.len();
        visitor.row(row.index, &cells)?;
    }
    walk(&(head.start_tag() + &rows.tail()?), |event, _| {
        if let Event::Start(tag) | Event::Empty(tag) = &event
            && local(tag.name().0) == "mergeCell"
        {
            reserved
                .merges
                .extend(attribute(tag, "ref").and_then(|area| Area::parse(area.as_bytes())));
        }
        Ok(())
    })?;
    visitor.end(reserved)?;
    Ok(has_constants)
}

#[inline]
fn read_cell<'a>(
    raw: &RawCell<'a>,
    style: u32,
    styles: &Styles,
    strings: &'a Strings,
) -> Result<SheetCell<'a>, Fault> {
    let mut run = None;
    let value = match (raw.kind, raw.value) {
        (b"", None) if raw.inline.is_none() => Value::Empty,
        (b"" | b"n", Some(text)) if !text.is_empty() => match whole_number(text) {
            Some(number) => Value::Number(number.into()),
            None => text_of(text)
                .map(|text| text.trim().parse().map_or(Value::Text(text), Value::Number))?,
        },
        (b"b", Some(text)) => Value::Text(if text == b"0" { "FALSE" } else { "TRUE" }.into()),
        _ => match (strings.of_cell(raw)?, raw.value) {
            (Some((text, rich)), _) => {
                run = rich;
                Value::Text(text)
            }
            (None, Some(text)) if !text.is_empty() => Value::Text(text_of(text)?),
            (None, _) => Value::Empty,
        },
    };
    let mut look = styles.look(style, matches!(value, Value::Number(_)));
    if let Some(run) = run {
        (look.font, look.bold) = (styles.palette.resolve(&run.colour), run.bold);
    }
    let is_empty = value.text().is_some_and(str::is_empty);
    Ok(SheetCell {
        column: raw.column,
        value: if is_empty { Value::Empty } else { value },
        formula: Formula::None,
        look,
    })
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let text = utf8(bytes)?;
    Ok(unescape(text).unwrap_or(text.into()))
}

fn read_formula<'a>(formula: &'a [u8], raw: &RawCell<'a>, cell: &mut SheetCell<'a>) {
    let constant = constant(formula);
    cell.formula = if constant.is_some() { Formula::Constant } else { Formula::Live };
    let has_result = cell.value != Value::Empty || raw.kind == b"str" && raw.value.is_some();
    if !has_result {
        cell.value = constant.unwrap_or(Value::Uncomputed);
    }
}

/// The value of a formula such as `=0` or `=""`, unless other cells share or spill from it.
pub fn constant(formula: &[u8]) -> Option<Value<'static>> {
    let tag = Tag::next(formula, 0)
        .filter(|tag| tag.attribute("t").is_none_or(|kind| kind == b"normal"))?;
    let text = text_of(formula.get(tag.span.end..memchr::memrchr(b'<', formula)?)?).ok()?;
    let text = text.trim().trim_start_matches('=');
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some("") => Some(Value::Empty),
        Some(inner) => (!inner.contains('"')).then(|| Value::Text(inner.to_owned().into())),
        None => text.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Number),
    }
}

/// The cells that an array formula or data table fills.
fn spill(formula: &[u8]) -> Option<Area> {
    let tag = Tag::next(formula, 0)
        .filter(|tag| matches!(tag.attribute("t"), Some(b"array" | b"dataTable")))?;
    Area::parse(tag.attribute("ref")?).filter(|area| area.first != area.last)
}

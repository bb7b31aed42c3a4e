//! What a cell's `f` element says.

use std::borrow::Cow;
use std::collections::HashMap;

use calamine::expand_shared_formula;
use quick_xml::escape::unescape;

use super::escapes::decode;
use super::row::RawCell;
use super::tag::Tag;
use crate::formats::formula::constant_of;
use crate::sheet::{Address, Area, Value};

pub fn text(formula: &[u8]) -> Option<Cow<'_, str>> {
    let inside = formula.get(Tag::next(formula, 0)?.span.end..memchr::memrchr(b'<', formula)?)?;
    unescape(std::str::from_utf8(inside).ok()?).ok()
}

/// The value of a formula such as `=0` or `=""`, unless other cells share or spill from it.
pub fn constant(formula: &[u8]) -> Option<Value<'static>> {
    Tag::next(formula, 0).filter(|tag| tag.attribute("t").is_none_or(|kind| kind == b"normal"))?;
    constant_of(&text(formula)?)
}

/// The formulas that later cells share, by their number, each with its own cell.
#[derive(Default)]
pub struct SharedFormulas(HashMap<Vec<u8>, (Address, String)>);

impl SharedFormulas {
    /// The text of the formula as it stands in this cell; empty if that cannot be told.
    pub fn text(&mut self, address: Address, formula: &[u8]) -> String {
        let own = text(formula).unwrap_or_default().into_owned();
        let Some(number) = Tag::next(formula, 0).and_then(|tag| tag.attribute("si")) else {
            return own;
        };
        if !own.is_empty() {
            self.0.insert(number.into(), (address, own.clone()));
            return own;
        }
        let moved = self.0.get(number).and_then(|(origin, text)| {
            expand_shared_formula(text, (origin.row, origin.column), (address.row, address.column))
                .ok()
        });
        moved.unwrap_or_default()
    }
}

/// The result that is saved in a formula's cell.
pub fn saved_result(cell: &RawCell<'_>) -> Value<'static> {
    let text = cell.value.and_then(|value| unescape(std::str::from_utf8(value).ok()?).ok());
    match (cell.kind, text) {
        (b"" | b"n", Some(text)) => text.trim().parse().map_or(Value::Uncomputed, Value::Number),
        (b"b", Some(text)) => Value::Text(if text == "0" { "FALSE" } else { "TRUE" }.into()),
        (b"str" | b"e" | b"d", Some(text)) => Value::Text(decode(&text).into()),
        _ => Value::Uncomputed,
    }
}

/// The cells that an array formula or data table fills.
pub fn spill(formula: &[u8]) -> Option<Area> {
    let tag = Tag::next(formula, 0)
        .filter(|tag| matches!(tag.attribute("t"), Some(b"array" | b"dataTable")))?;
    Area::parse(tag.attribute("ref")?).filter(|area| area.first != area.last)
}

//! What a cell's `f` element says.

use std::borrow::Cow;

use quick_xml::escape::unescape;

use super::tag::Tag;
use crate::formats::formula::constant_of;
use crate::sheet::{Area, Value};

pub fn text(formula: &[u8]) -> Option<Cow<'_, str>> {
    let inside = formula.get(Tag::next(formula, 0)?.span.end..memchr::memrchr(b'<', formula)?)?;
    unescape(std::str::from_utf8(inside).ok()?).ok()
}

/// The value of a formula such as `=0` or `=""`, unless other cells share or spill from it.
pub fn constant(formula: &[u8]) -> Option<Value<'static>> {
    Tag::next(formula, 0).filter(|tag| tag.attribute("t").is_none_or(|kind| kind == b"normal"))?;
    constant_of(&text(formula)?)
}

/// The cells that an array formula or data table fills.
pub fn spill(formula: &[u8]) -> Option<Area> {
    let tag = Tag::next(formula, 0)
        .filter(|tag| matches!(tag.attribute("t"), Some(b"array" | b"dataTable")))?;
    Area::parse(tag.attribute("ref")?).filter(|area| area.first != area.last)
}

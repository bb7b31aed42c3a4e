//! Takes valid JSON apart, leaving each value as it was written.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::grid::Shape;
use crate::sheet::{is_puzzle_text, narrow};

/// Both are JSON, so the key has its quotes.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

impl<'a> Member<'a> {
    pub fn name(&self) -> Cow<'a, str> {
        text_of(self.key)
    }
}

/// In their order, and with any repeated keys.
pub fn members(object: &str) -> Vec<Member<'_>> {
    struct InOrder;
    impl<'de> Visitor<'de> for InOrder {
        type Value = Vec<Member<'de>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut members = Vec::with_capacity(8);
            while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
                members.push(Member { key: key.get(), value: value.get() });
            }
            Ok(members)
        }
    }
    serde_json::Deserializer::from_str(object).deserialize_map(InOrder).unwrap_or_default()
}

pub fn elements(array: &str) -> Vec<&str> {
    let elements: Vec<&RawValue> = serde_json::from_str(array).unwrap_or_default();
    elements.into_iter().map(RawValue::get).collect()
}

/// A value as a cell would hold it.
pub fn text_of(json: &str) -> Cow<'_, str> {
    match json.as_bytes() {
        b"null" => "".into(),
        [b'"', inner @ .., b'"'] if !inner.contains(&b'\\') => json[1..json.len() - 1].into(),
        [b'"', ..] => serde_json::from_str::<String>(json).map_or(json.into(), Cow::Owned),
        _ => json.into(),
    }
}

/// The string for an array of cells or of rows, if it has about the measures of a grid.
pub fn spelled_grid(elements: &[&str]) -> Option<String> {
    let is_near = |count: usize, wanted: usize| count.abs_diff(wanted) <= usize::from(wanted == 9);
    let cells = match elements.iter().map(|it| cell(it)).collect::<Option<String>>() {
        Some(cells) => cells,
        None => {
            let size = *Shape::SIZES.iter().rfind(|&&size| is_near(elements.len(), size))?;
            let rows: Vec<String> =
                elements.iter().map(|it| row(it, size)).collect::<Option<_>>()?;
            let widths = || rows.iter().map(|row| row.chars().count());
            // Ten rows of nine are a 9x9 with a slip.
            let size = if size == 10 && widths().all(|width| width == 9) { 9 } else { size };
            if widths().filter(|&width| width != size).count() * 2 > size {
                return None;
            }
            // A long row is cut, so that it cannot make up for a short one.
            let most = if widths().any(|width| width < size) { size } else { usize::MAX };
            rows.iter().flat_map(|row| row.chars().take(most)).collect()
        }
    };
    // Above 9x9 a zero may be a digit.
    let cells = if cells.len() < 100 { cells.replace('0', ".") } else { cells };
    is_puzzle_text(&cells).then_some(cells)
}

fn row(json: &str, size: usize) -> Option<String> {
    match json.as_bytes()[0] {
        b'[' => elements(json).into_iter().map(cell).collect(),
        b'"' => {
            let text = text_of(json);
            // Sixteen strings of sixteen may be as many small puzzles.
            match text.chars().count() == size {
                _ if is_puzzle_text(&text) && text.len() > 20 => None,
                true if size == 16 && !text.contains(|it: char| it > '4' && it != 'x') => None,
                true => Some(text.replace(' ', ".")),
                false => {
                    let words = text.split([' ', ',', '|']).filter(|word| !word.is_empty());
                    if size > 9 { words.map(symbol).collect() } else { Some(words.collect()) }
                }
            }
        }
        _ => None,
    }
}

fn cell(json: &str) -> Option<char> {
    match json.as_bytes() {
        &[digit] => Some(digit.into()),
        [b'[' | b'{', ..] => None,
        _ => symbol(&text_of(json)),
    }
}

fn symbol(text: &str) -> Option<char> {
    match text.trim() {
        "" | "-1" => Some('.'),
        text => text.parse().ok().or_else(|| {
            let number: f64 = narrow(text).parse().ok()?;
            let whole = Some(number as u32).filter(|&whole| f64::from(whole) == number)?;
            Some(char::from_digit(whole, 26)?.to_ascii_uppercase())
        }),
    }
}

//! JSON Lines as a table: an object to a row, and a key to a column.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::fields::Token;
use crate::sheet::{Field, NewValue, RowEdit, is_puzzle_text};

/// The members of an object in their order, each with the place of its value in the line.
fn members(line: &str) -> Option<Vec<(String, Range<usize>)>> {
    struct InOrder;
    impl<'de> Visitor<'de> for InOrder {
        type Value = Vec<(String, &'de RawValue)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    let mut parser = serde_json::Deserializer::from_str(line);
    let members = parser.deserialize_map(InOrder).ok().filter(|_| parser.end().is_ok())?;
    let span = |value: &str| {
        let start = value.as_ptr().addr() - line.as_ptr().addr();
        start..start + value.len()
    };
    Some(members.into_iter().map(|(key, value)| (key, span(value.get()))).collect())
}

/// The keys in the order in which they first occur, if the lines start with an object and some object holds a puzzle.
pub fn keys(sample: &[&str]) -> Option<Vec<String>> {
    members(sample.iter().find(|line| !line.trim().is_empty())?)?;
    let (mut keys, mut has_puzzle) = (Vec::new(), false);
    for line in sample {
        for (key, span) in members(line).unwrap_or_default() {
            has_puzzle = has_puzzle || is_puzzle_text(&text_of(&line[span]));
            if !keys.contains(&key) && keys.len() < 1000 {
                keys.push(key);
            }
        }
    }
    has_puzzle.then_some(keys)
}

/// A token for each key. `None` for a line that is no object.
pub fn tokens<'a>(line: &'a str, keys: &[String]) -> Option<Vec<Token<'a>>> {
    let mut tokens = vec![Token { text: "".into(), span: 0..0 }; keys.len()];
    for (key, span) in members(line)? {
        if let Some(column) = keys.iter().position(|known| *known == key) {
            tokens[column] = Token { text: text_of(&line[span.clone()]), span };
        }
    }
    Some(tokens)
}

/// A value as a cell would hold it. The cells of an array, or of an array of rows, run together.
fn text_of(json: &str) -> Cow<'_, str> {
    match json.as_bytes() {
        b"null" => "".into(),
        [b'"', .., b'"'] if !json.contains('\\') => json[1..json.len() - 1].into(),
        [b'"', ..] => serde_json::from_str::<String>(json).map_or(json.into(), Cow::Owned),
        [b'[', ..] => {
            let cells = serde_json::from_str(json).ok().and_then(|array| run_together(&array));
            cells.filter(|cells| is_puzzle_text(cells)).map_or(json.into(), Cow::Owned)
        }
        _ => json.into(),
    }
}

fn run_together(value: &Value) -> Option<String> {
    match value {
        Value::Array(cells) => cells.iter().map(run_together).collect(),
        Value::Null => Some(".".into()),
        Value::String(text) => Some(if text.trim().is_empty() { "." } else { text }.into()),
        _ => Some(
            char::from_digit(u32::try_from(value.as_u64()?).ok()?, 26)?.to_ascii_uppercase().into(),
        ),
    }
}

/// Appends the object with our fields as members, in place of those of an earlier run.
pub fn push_with_fields(line: &str, edit: &RowEdit, out: &mut Vec<u8>) {
    let members = members(line).unwrap_or_default();
    let Some(end) = members.last().map(|(_, span)| span.end) else {
        return out.extend_from_slice(line.as_bytes());
    };
    let annotated =
        edit.annotations.as_ref().map(|all| all.iter().map(|(field, _)| *field).collect());
    let (mut copied, mut missing) = (0, annotated.unwrap_or(Field::IN_TEXT.to_vec()));
    for (key, span) in members {
        if let Some(index) = missing.iter().position(|field| field.name() == key) {
            out.extend_from_slice(&line.as_bytes()[copied..span.start]);
            push_value(edit.value(missing.remove(index)), out);
            copied = span.end;
        }
    }
    out.extend_from_slice(&line.as_bytes()[copied..end]);
    for field in missing {
        out.extend_from_slice(format!(",\"{}\":", field.name()).as_bytes());
        push_value(edit.value(field), out);
    }
    out.extend_from_slice(&line.as_bytes()[end..]);
}

fn push_value(value: Option<NewValue<'_>>, out: &mut Vec<u8>) {
    match value {
        None | Some(NewValue::Empty) => out.extend_from_slice(b"null"),
        Some(number @ (NewValue::Count(_) | NewValue::Seconds(_) | NewValue::Tenths(_))) => {
            number.push_to(out)
        }
        Some(NewValue::Text(text)) => out.extend(serde_json::Value::from(text).to_string().bytes()),
        Some(text) => {
            out.push(b'"');
            text.push_to(out);
            out.push(b'"');
        }
    }
}

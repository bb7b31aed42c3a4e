//! One value of a record, which JSON, CSV and workbooks each show in their own way.

use std::borrow::Cow;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::grid::{Board, Cells, Shape};
use crate::sheet::{Annotation, NewValue};
use crate::words::printable;

#[derive(Clone, Debug)]
pub enum Datum<'a> {
    Null,
    Flag(bool),
    Count(u64),
    /// Rounded to this many decimals.
    Decimal(f64, usize),
    Seconds(f64),
    /// Text of ours or of the user's.
    Text(Cow<'a, str>),
    Board(&'a Board),
    Cells(Cells, &'a Shape),
    List(Vec<Datum<'a>>),
    /// A list within a list, whose items have only a space between them as text.
    Group(Vec<Datum<'a>>),
    Object(Fields<'a>),
    /// An object whose keys are the user's too.
    Pairs(Vec<(Cow<'a, str>, &'a str)>),
    /// An object, and the sentence that stands for it where there is room only for text.
    Told(Fields<'a>, String),
}

/// Keys and their values, in order.
#[derive(Clone, Debug, Default)]
pub struct Fields<'a>(pub Vec<(&'static str, Datum<'a>)>);

impl<'a> Datum<'a> {
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(text.into())
    }

    /// The datum for a value, or null for none.
    pub fn maybe<T>(value: Option<T>, datum: impl FnOnce(T) -> Self) -> Self {
        value.map_or(Self::Null, datum)
    }

    pub fn list<T>(items: impl IntoIterator<Item = T>, datum: impl FnMut(T) -> Self) -> Self {
        Self::List(items.into_iter().map(datum).collect())
    }
}

impl From<Datum<'_>> for Annotation {
    fn from(datum: Datum<'_>) -> Self {
        match datum {
            Datum::Count(count) => Self::Count(count),
            Datum::Decimal(rating, 1) => Self::Tenths((rating * 10.0).round() as u8),
            other => Some(other.to_string())
                .filter(|text| !text.is_empty())
                .map_or(Self::Empty, Self::Text),
        }
    }
}

/// The datum as one piece of text that cannot steer a terminal.
impl fmt::Display for Datum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn joined(pieces: impl Iterator<Item = String>, separator: &str) -> String {
            pieces.collect::<Vec<_>>().join(separator)
        }
        match self {
            Self::Null => Ok(()),
            Self::Flag(flag) => flag.fmt(f),
            Self::Count(count) => count.fmt(f),
            Self::Decimal(number, decimals) => write!(f, "{:.decimals$}", finite(*number)),
            Self::Seconds(seconds) => {
                let mut text = Vec::new();
                NewValue::Seconds(*seconds).push_to(&mut text);
                f.write_str(&String::from_utf8_lossy(&text))
            }
            Self::Text(text) => f.write_str(&printable(text)),
            Self::Told(_, text) => f.write_str(&printable(text)),
            Self::Board(board) => board.fmt(f),
            Self::Cells(cells, shape) => {
                f.write_str(&joined(cells.iter().map(|cell| shape.cell_key(cell)), " "))
            }
            Self::List(items) => f.write_str(&joined(items.iter().map(Self::to_string), "; ")),
            Self::Group(items) => f.write_str(&joined(items.iter().map(Self::to_string), " ")),
            Self::Pairs(pairs) => f.write_str(&printable(&joined(
                pairs.iter().map(|(name, text)| format!("{name}:{text}")),
                "; ",
            ))),
            Self::Object(Fields(fields)) => f.write_str(&joined(
                fields.iter().map(|(key, datum)| format!("{key}:{datum}")),
                " ",
            )),
        }
    }
}

fn finite(number: f64) -> f64 {
    if number.is_finite() { number } else { 0.0 }
}

impl Serialize for Datum<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_none(),
            Self::Flag(flag) => out.serialize_bool(*flag),
            Self::Count(count) => out.serialize_u64(*count),
            Self::Decimal(number, decimals) => {
                let scale = 10_f64.powi(*decimals as i32);
                out.serialize_f64((finite(*number) * scale).round() / scale)
            }
            Self::Seconds(seconds) => out.serialize_f64((seconds * 1e9).floor().max(1.0) / 1e9),
            Self::Text(text) => out.serialize_str(text),
            Self::Board(board) => out.collect_str(board),
            Self::Cells(cells, shape) => {
                out.collect_seq(cells.iter().map(|cell| shape.cell_key(cell)).collect::<Vec<_>>())
            }
            Self::List(items) | Self::Group(items) => out.collect_seq(items),
            Self::Pairs(pairs) => out.collect_map(pairs.iter().map(|(name, text)| (name, text))),
            Self::Object(fields) | Self::Told(fields, _) => fields.serialize(out),
        }
    }
}

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|(key, datum)| (key, datum)))
    }
}

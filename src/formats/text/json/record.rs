//! A puzzle in JSON, with its answers and whatever else is said of it.

use std::borrow::Cow;

use super::values::{KeyValue, text_of};
use crate::sheet::{ColumnRole, Field, ProseGrids, PuzzleString, Value, read_field};

/// The key under which a puzzle with no object of its own is given one.
pub const WRAPPED: &str = "sudoku_puzzle";

/// The name of what a model says in a chat.
pub const REPLY: &str = "assistant";

pub struct JsonRecord<'a> {
    pub fields: Vec<JsonField<'a>>,
    pub home: Home<'a>,
    /// The sparsest of its grids.
    pub grid: Option<PuzzleString>,
}

/// A field of the record's row.
pub struct JsonField<'a> {
    /// Empty until a key is known.
    pub name: Cow<'a, str>,
    /// As it stands in the file.
    pub json: &'a str,
    pub text: Cow<'a, str>,
}

/// Where our keys go.
pub enum Home<'a> {
    Object(&'a str, Vec<KeyValue<'a>>),
    /// A string or an array, which must first be wrapped in an object.
    Bare(&'a str),
    /// The object that an earlier run has wrapped it in.
    Wrapper(&'a str, Vec<KeyValue<'a>>),
    /// A line that is no JSON, with what the parser says if it was meant as such.
    Line(&'a str, Option<String>),
}

impl<'a> Home<'a> {
    pub fn text(&self) -> &'a str {
        let (Self::Object(text, _)
        | Self::Bare(text)
        | Self::Wrapper(text, _)
        | Self::Line(text, _)) = self;
        text
    }
}

pub fn is_ours(name: &str) -> bool {
    name.starts_with("sudoku_") && Field::ALL.iter().any(|field| field.name() == name)
}

impl<'a> JsonField<'a> {
    pub fn new(name: impl Into<Cow<'a, str>>, json: &'a str) -> Self {
        Self { name: name.into(), json, text: text_of(json) }
    }

    pub fn role(&self) -> Option<ColumnRole> {
        ColumnRole::of(&self.name)
    }

    pub fn grid(&self) -> Option<PuzzleString> {
        // A container that is still JSON has been searched, and only a very long number is a puzzle.
        let may_hold = match self.json.as_bytes()[0] {
            b'"' => true,
            b'[' | b'{' => matches!(self.text, Cow::Owned(_)),
            _ => self.json.len() > 64,
        };
        if !may_hold || is_ours(&self.name) {
            return None;
        }
        let is_reply = || self.role().is_some_and(ColumnRole::answers);
        let pick = |grids: ProseGrids| if is_reply() { grids.answer() } else { grids.puzzle() };
        read_field(&Value::Text(self.text.as_ref().into()), None, pick)
            .filter(|grid| !grid.is_mask())
    }
}

impl<'a> JsonRecord<'a> {
    pub fn bare(field: JsonField<'a>, grid: Option<PuzzleString>) -> Self {
        let home = Home::Bare(field.json);
        Self { fields: vec![JsonField { name: "".into(), ..field }], home, grid }
    }

    pub fn line(text: &'a str, cause: Option<String>) -> Self {
        let field = JsonField { name: "".into(), json: text, text: text.into() };
        Self { fields: vec![field], home: Home::Line(text, cause), grid: None }
    }

    pub fn is_bare(&self) -> bool {
        matches!(self.home, Home::Bare(_) | Home::Wrapper(..))
    }

    /// Gives the name to the puzzle, if that has none.
    pub fn name_puzzle(&mut self, name: Cow<'a, str>) {
        if let Some(field) = self.fields.iter_mut().find(|field| field.name.is_empty()) {
            field.name = name;
        }
    }

    /// Takes the grids of a record that stands under this key.
    pub fn absorb(&mut self, key: &str, other: Self) {
        let mut fields = other.fields;
        fields
            .retain(|field| field.name.is_empty() || field.name == REPLY || field.grid().is_some());
        let is_alone = fields.len() == 1;
        self.fields.extend(fields.into_iter().map(|field| {
            let is_main = is_alone || field.name.is_empty();
            let name = if is_main { key.into() } else { format!("{key}.{}", field.name) };
            JsonField { name: name.into(), ..field }
        }));
    }
}

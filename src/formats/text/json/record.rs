//! A puzzle in JSON, with its answers and whatever else is said of it.

use std::borrow::Cow;

use super::values::{Member, text_of};
use crate::sheet::{ColumnRole, Field, ProseGrids, PuzzleString, Value, read_field};

/// The key under which a puzzle with no object of its own is given one.
pub const WRAPPED: &str = "sudoku_puzzle";

/// The name of what a model says in a chat.
pub const REPLY: &str = "assistant";

pub struct Record<'a> {
    pub entries: Vec<Entry<'a>>,
    pub home: Home<'a>,
    /// The sparsest of its grids.
    pub grid: Option<PuzzleString>,
}

/// A field of the record's row.
pub struct Entry<'a> {
    /// Empty until a key is known.
    pub name: Cow<'a, str>,
    /// As it stands in the file.
    pub json: &'a str,
    pub text: Cow<'a, str>,
}

/// Where our keys go.
pub enum Home<'a> {
    Object(&'a str, Vec<Member<'a>>),
    /// A string or an array, which must first be wrapped in an object.
    Bare(&'a str),
    /// The object that an earlier run has wrapped it in.
    Wrapper(&'a str, Vec<Member<'a>>),
    /// A line that is no JSON, with what the parser says if it was meant as such.
    Line(&'a str, Option<&'a str>),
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

impl<'a> Entry<'a> {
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
        let is_reply = self.role().is_some_and(ColumnRole::answers);
        let pick = if is_reply { ProseGrids::answer } else { ProseGrids::puzzle };
        read_field(&Value::Text(self.text.as_ref().into()), None, pick)
    }
}

impl<'a> Record<'a> {
    pub fn bare(entry: Entry<'a>, grid: Option<PuzzleString>) -> Self {
        let home = Home::Bare(entry.json);
        Self { entries: vec![Entry { name: "".into(), ..entry }], home, grid }
    }

    pub fn line(text: &'a str, cause: Option<&'a str>) -> Self {
        let entry = Entry { name: "".into(), json: text, text: text.into() };
        Self { entries: vec![entry], home: Home::Line(text, cause), grid: None }
    }

    pub fn is_bare(&self) -> bool {
        matches!(self.home, Home::Bare(_) | Home::Wrapper(..))
    }

    /// Gives the name to the puzzle, if that has none.
    pub fn name_puzzle(&mut self, name: Cow<'a, str>) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.name.is_empty()) {
            entry.name = name;
        }
    }

    /// Takes the grids of a record that stands under this key.
    pub fn absorb(&mut self, key: &str, other: Self) {
        let mut entries = other.entries;
        entries
            .retain(|entry| entry.name.is_empty() || entry.name == REPLY || entry.grid().is_some());
        let is_alone = entries.len() == 1;
        self.entries.extend(entries.into_iter().map(|entry| {
            let is_main = is_alone || entry.name.is_empty();
            let name = if is_main { key.into() } else { format!("{key}.{}", entry.name) };
            Entry { name: name.into(), ..entry }
        }));
    }
}

//! A puzzle and its answers that come by themselves, as fields of a table in memory.

use super::Guide;
use super::listed::{RowRules, found_of, guide_with_rules};
use crate::grid::Grid;
use crate::sheet::{
    Expected, Found, Location, Malformation, ProseGrids, PuzzleString, SheetCell, Value, read_field,
};

/// One field of a table in memory.
#[derive(Clone, Copy, Debug)]
pub enum Sample<'a> {
    /// Nothing.
    Missing,
    /// A grid as a string, or a text that holds one.
    Text(&'a str),
    /// A number for each cell, with 0 for a blank.
    Digits(&'a [u8]),
}

impl<'a> Sample<'a> {
    /// If it is nothing but the digits and blanks of a 9x9.
    #[inline]
    pub(crate) fn plain(self) -> Option<Grid> {
        match self {
            Self::Missing => None,
            Self::Text(text) => Grid::from_ascii(text.as_bytes().try_into().ok()?),
            Self::Digits(values) => {
                let values: [u8; 81] = values.try_into().ok()?;
                (values.iter().fold(0, |most, &it| it.max(most)) <= 9)
                    .then(|| Grid::from_values(values))
            }
        }
    }

    fn text(self) -> Option<&'a str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    fn string(
        self,
        expected: &[Option<Expected<'_>>],
        pick: fn(ProseGrids) -> Option<PuzzleString>,
    ) -> Option<PuzzleString> {
        let text = match self {
            Self::Digits(values) => return Some(PuzzleString::of_values(values)),
            other => other.text().filter(|text| !text.trim().is_empty())?,
        };
        let read = expected.iter().find_map(|&it| read_field(&Value::Text(text.into()), it, pick));
        let size = expected.iter().flatten().next().map_or(9, |it| it.size);
        Some(read.unwrap_or_else(|| {
            PuzzleString::malformed(size, text, Malformation::OtherText(text.chars().count()))
        }))
    }
}

/// `rules` are a record's `variant`, `regions` and `rules`. They may also follow the puzzle after tabs, as on a line.
pub fn found_in(
    location: Location,
    puzzle: Sample<'_>,
    answers: Sample<'_>,
    rules: [Sample<'_>; 3],
    guide: &Guide,
) -> Found {
    let line = puzzle
        .text()
        .filter(|text| text.contains('\t'))
        .into_iter()
        .flat_map(|text| text.split('\t'));
    let cells = Vec::from_iter((0..).zip(line).map(|(column, text)| SheetCell {
        column,
        value: Value::Text(text.trim_end().into()),
        ..SheetCell::default()
    }));
    let on_line = RowRules::default().or_unnamed(&cells);
    let puzzle = cells
        .first()
        .filter(|_| on_line.has_any())
        .and_then(|it| it.value.text())
        .map_or(puzzle, Sample::Text);
    let guide = on_line.guide_for(&cells, guide);
    let guide = guide_with_rules(rules.map(Sample::text), &guide);

    let nine = Some(Expected { size: 9, alphabet: None });
    let puzzle = puzzle.string(&[None, nine], ProseGrids::puzzle);
    let puzzle = puzzle.unwrap_or_else(|| PuzzleString::malformed(9, "", Malformation::Length(0)));
    let (size, cells) = (puzzle.size(), puzzle.values().len());
    let fitting = |answers: PuzzleString| match answers.values().len() {
        length if length == cells || !answers.is_sound() => answers,
        length => PuzzleString::malformed(size, "", Malformation::Length(length)),
    };
    let answers =
        answers.string(&[Some(Expected { size, alphabet: puzzle.alphabet() })], ProseGrids::answer);
    found_of(location, puzzle, answers.map(fitting), None, &guide)
}

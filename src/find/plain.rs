//! Reads the usual shapes of a long list, `puzzle` and `puzzle,answers`, without making cells of them.

use crate::grid::Grid;
use crate::sheet::{Body, Found, PlainRows};

const CELLS: usize = 81;
const SEPARATORS: &[u8] = b",;\t :|";

/// Reads every line of `text` in the way that its first one was read as `model`.
///
/// Fails with the number of lines that it has looked at, if one is laid out otherwise or they are few.
pub fn rows_like(model: &Found, text: &str) -> Result<PlainRows, usize> {
    let text = text.as_bytes();
    let separator = text.get(CELLS).filter(|byte| SEPARATORS.contains(byte)).copied();
    let mut rows =
        PlainRows { first: model.location.clone(), puzzles: Vec::new(), answers: Vec::new() };
    let mut rest =
        push_row(&mut rows, text, separator).filter(|_| starts_as(&rows, model)).ok_or(0_usize)?;
    let expected = rest.len() / (text.len() - rest.len());
    rows.puzzles.reserve(expected + 1);
    rows.answers.reserve(separator.map_or(0, |_| expected + 1));
    while !rest.is_empty() {
        rest = push_row(&mut rows, rest, separator).ok_or(rows.puzzles.len())?;
    }
    if rows.puzzles.len() < PlainRows::FEWEST { Err(rows.puzzles.len()) } else { Ok(rows) }
}

fn starts_as(rows: &PlainRows, model: &Found) -> bool {
    let has_body = match (&model.body, rows.answers.first()) {
        (Body::Puzzle, None) => true,
        (Body::Answered(read), Some(answers)) => read.as_grid() == Some(answers),
        _ => false,
    };
    has_body
        && model.digits.as_grid() == rows.puzzles.first()
        && model.notation.is_none()
        && model.location.place.start().column == 0
}

/// Gives the text after the row.
#[inline(always)]
fn push_row<'a>(rows: &mut PlainRows, text: &'a [u8], separator: Option<u8>) -> Option<&'a [u8]> {
    let mut rest = push_grid(&mut rows.puzzles, text)?;
    if let Some(separator) = separator {
        rest = push_grid(&mut rows.answers, rest.strip_prefix(&[separator])?)?;
        // A sparser one may be the puzzle to the first field's answers, or another puzzle.
        rows.answers.last().filter(|answers| 2 * answers.count() > CELLS)?;
    }
    match rest {
        [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] | next @ [] => Some(next),
        _ => None,
    }
}

#[inline(always)]
fn push_grid<'a>(grids: &mut Vec<Grid>, text: &'a [u8]) -> Option<&'a [u8]> {
    let (symbols, rest) = text.split_first_chunk()?;
    grids.push(Grid::EMPTY);
    grids.last_mut()?.read_digits_and_dots(symbols).then_some(rest)
}

//! Reads the usual shapes of a long list, `puzzle` and `puzzle,answers`, without making cells of them.

use crate::grid::Grid;
use crate::sheet::{Body, Found, PlainRows};

const CELLS: usize = 81;
const SEPARATORS: &[u8] = b",;\t :|";

/// Reads every line of `text` in the way that its first one was read as `model`.
///
/// Fails with the number of lines that could be, if one is laid out otherwise or they are few.
pub fn rows_like(model: &Found, text: &str) -> Result<PlainRows, usize> {
    let mut rest = text.as_bytes();
    let separator = rest.get(CELLS).filter(|byte| SEPARATORS.contains(byte)).copied();
    let first = next_row(&mut { rest }, separator).filter(|row| is_read_as(row, model));
    let most = rest.len() / if first.ok_or(0_usize)?.1.is_some() { 2 * CELLS } else { CELLS };
    let mut rows = PlainRows {
        first: model.location.clone(),
        puzzles: Vec::with_capacity(most),
        answers: Vec::with_capacity(separator.map_or(0, |_| most)),
    };
    while !rest.is_empty() {
        let (puzzle, answers) = next_row(&mut rest, separator).ok_or(rows.puzzles.len())?;
        rows.puzzles.push(puzzle);
        rows.answers.extend(answers);
    }
    if rows.puzzles.len() < PlainRows::FEWEST { Err(rows.puzzles.len()) } else { Ok(rows) }
}

fn is_read_as((puzzle, answers): &(Grid, Option<Grid>), model: &Found) -> bool {
    let has_body = match (&model.body, answers) {
        (Body::Puzzle, None) => true,
        (Body::Answered(read), Some(answers)) => read.as_grid() == Some(answers),
        _ => false,
    };
    has_body
        && model.digits.as_grid() == Some(puzzle)
        && model.notation.is_none()
        && model.location.place.start().column == 0
}

#[inline(always)]
fn next_row(rest: &mut &[u8], separator: Option<u8>) -> Option<(Grid, Option<Grid>)> {
    let puzzle = next_grid(rest)?;
    let answers = match separator {
        None => None,
        Some(separator) => {
            *rest = rest.strip_prefix(&[separator])?;
            // A sparser one may be the puzzle to the first field's answers, or another puzzle.
            Some(next_grid(rest).filter(|answers| 2 * answers.count() > CELLS)?)
        }
    };
    *rest = match *rest {
        [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] => next,
        end @ [] => end,
        _ => return None,
    };
    Some((puzzle, answers))
}

#[inline(always)]
fn next_grid(rest: &mut &[u8]) -> Option<Grid> {
    let (text, after) = rest.split_first_chunk()?;
    *rest = after;
    let (grid, is_plain) = Grid::from_digits_and_dots(text);
    is_plain.then_some(grid)
}

//! Reads one 81-character string, or says what is wrong with it.

use std::borrow::Cow;

use super::{Malformation, Malformed, Value, narrow};
use crate::grid::{Cell, Digit, Grid};

/// Whether the text is a puzzle, or near enough to be reported as a malformed one.
pub fn is_puzzle_text(text: &str) -> bool {
    read_puzzle(&Value::Text(text.into()), false).is_some()
}

/// A puzzle, or its readable digits and its fault.
pub type PuzzleString = Result<Grid, (Grid, Box<Malformed>)>;

/// `None` for a value that was never meant as a puzzle. In a list's own column, less is needed.
pub fn read_puzzle(value: &Value<'_>, in_column: bool) -> Option<PuzzleString> {
    let malformed =
        |digits, cause| Some(Err((digits, Malformed::boxed(&value.to_string(), cause))));
    let rounded = || malformed(Grid::EMPTY, Malformation::Rounded(value.to_string()));
    let puzzle_sized = |number: f64| (if in_column { 1e15 } else { 1e60 }..1e81).contains(&number);
    let text = match value {
        Value::Number(number) if puzzle_sized(*number) => return rounded(),
        Value::Text(text) if text.len() >= 4 => unwrap_text(text),
        _ => return None,
    };
    let is_rule = || !text.bytes().any(|byte| byte.is_ascii_digit() || byte == b'.');
    if let Some(grid) = text.as_bytes().try_into().ok().and_then(Grid::from_ascii) {
        return (!is_rule()).then_some(Ok(grid));
    }
    if text.len() < 30
        && text.contains(['E', 'e'])
        && text.replace(',', ".").parse().is_ok_and(puzzle_sized)
    {
        return rounded();
    }
    let fits = |symbol: char| symbol.is_ascii_digit() || Grid::is_blank_symbol(symbol);
    let length = text.chars().count();
    let lengths = if in_column { 12..1000 } else { 70..93 };
    let has_digits = || text.bytes().filter(u8::is_ascii_digit).count() >= 2;
    if !lengths.contains(&length)
        || !has_digits()
        || text.chars().filter(|&symbol| fits(symbol)).count() * 10 < length * 9
    {
        return None;
    }
    if length != 81 {
        if !in_column && text.contains(' ') {
            return None;
        }
        return malformed(Grid::EMPTY, Malformation::Length(length));
    }
    let (mut digits, mut strangers) = (Grid::EMPTY, Vec::new());
    for (cell, symbol) in Cell::all().zip(text.chars()) {
        digits.set(cell, symbol.to_digit(10).and_then(|digit| Digit::new(digit as u8)));
        if !fits(symbol) && symbol != ' ' {
            strangers.push((cell.index(), symbol));
        }
    }
    if strangers.is_empty() {
        Some(Ok(digits))
    } else {
        malformed(digits, Malformation::Symbols(strangers))
    }
}

/// Takes off the `'` or `="…"` that keeps a spreadsheet from rounding a long number.
fn unwrap_text(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    let quoted =
        text.trim_start_matches('=').strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
    narrow(quoted.unwrap_or_else(|| text.trim_matches('\'')))
}

//! Reads a puzzle that is written as one string, or says what is wrong with it.

use std::borrow::Cow;

use super::ruled_strings::read_ruled;
use super::spellings::{Spelled, read_9x9};
use super::{Alphabet, Malformation, Malformed, Script, SymbolCounts, Value, narrow};
use crate::grid::{Grid, Shape};

/// What a string that was meant as a puzzle turns out to be.
#[derive(Clone, Debug)]
pub enum PuzzleString {
    /// 81 digits and blanks, as nearly all are.
    Plain(Grid),
    Spelled(Box<Spelled>),
    /// With as many values as a puzzle has: those that could be read.
    Malformed(Vec<u8>, Box<Malformed>),
}

impl PuzzleString {
    /// From a number for each cell.
    pub fn of_values(values: &[u8]) -> Self {
        let size = Some(values.len().isqrt())
            .filter(|size| size * size == values.len() && Shape::SIZES.contains(size));
        let is_bad = |&(_, &value): &(usize, &u8)| usize::from(value) > size.unwrap_or(9);
        let symbol = |&value: &u8| char::from_digit(value.into(), 10).unwrap_or('#');
        let text = || values.iter().map(symbol).collect::<String>();
        let bad = Vec::from_iter(
            values.iter().enumerate().filter(is_bad).map(|(cell, it)| (cell, symbol(it))),
        );
        match (size, values.try_into()) {
            (None, _) => match read_ruled(&text()) {
                Some(Ok(overlapping)) => Self::Spelled(overlapping.into()),
                _ => Self::malformed(9, &text(), Malformation::Length(values.len())),
            },
            _ if !bad.is_empty() => {
                let mut readable = values.to_vec();
                bad.iter().for_each(|&(cell, _)| readable[cell] = 0);
                Self::Malformed(readable, Malformed::boxed(&text(), Malformation::Symbols(bad)))
            }
            (_, Ok(classic)) => Self::Plain(Grid::from_values(classic)),
            _ => Self::Spelled(Spelled::of(values.into()).into()),
        }
    }

    /// In reading order, with 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        match self {
            Self::Plain(grid) => grid.values(),
            Self::Spelled(spelled) => &spelled.values,
            Self::Malformed(values, _) => values,
        }
    }

    /// Where the string itself says what rules it has.
    pub fn shape(&self) -> Option<&Shape> {
        if let Self::Spelled(spelled) = self { spelled.shape.as_ref() } else { None }
    }

    pub fn size(&self) -> usize {
        self.shape().map_or(self.values().len().isqrt(), Shape::size)
    }

    /// The number of digits.
    pub fn count(&self) -> usize {
        self.values().iter().filter(|&&value| value != 0).count()
    }

    /// Whether it is zeros and ones, which only say which cells are clues.
    pub fn is_mask(&self) -> bool {
        self.values().iter().all(|&value| value <= 1) && self.count() > self.size()
    }

    pub(super) fn in_script(self, script: Option<Script>) -> Self {
        let spelled = match self {
            Self::Plain(grid) if script.is_some() => Spelled::of(grid.values().into()),
            Self::Spelled(spelled) if script.is_some() => *spelled,
            _ => return self,
        };
        Self::Spelled(Spelled { script, ..spelled }.into())
    }

    /// `None` for the digits 1 to 9.
    pub fn alphabet(&self) -> Option<&Alphabet> {
        if let Self::Spelled(spelled) = self { spelled.alphabet.as_ref() } else { None }
    }

    /// Whether it is a 9x9 in digits, or was meant as one.
    pub fn is_in_digits_to_nine(&self) -> bool {
        self.values().len() == 81 && self.alphabet().is_none()
    }

    pub fn is_sound(&self) -> bool {
        !matches!(self, Self::Malformed(..))
    }

    pub fn malformed(size: usize, text: &str, cause: Malformation) -> Self {
        Self::Malformed(vec![0; size * size], Malformed::boxed(text, cause))
    }
}

/// What a list's column holds, as its earlier rows or a line that lists the symbols have shown.
#[derive(Clone, Copy, Debug)]
pub struct Expected<'a> {
    pub size: usize,
    pub alphabet: Option<&'a Alphabet>,
}

/// Whether the text is a puzzle, or near enough to be reported as a malformed one.
pub fn is_puzzle_text(text: &str) -> bool {
    read_puzzle(&Value::Text(text.into()), None).is_some()
}

/// `None` for a value that was never meant as a puzzle. In a list's own column, less is needed.
#[inline]
pub fn read_puzzle(value: &Value<'_>, column: Option<Expected<'_>>) -> Option<PuzzleString> {
    match value {
        Value::Text(text) if text.len() >= 4 => {
            let plain = text.as_bytes().try_into().ok().and_then(Grid::from_ascii);
            match plain
                .filter(|_| text.starts_with(|first: char| first == '.' || first.is_ascii_digit()))
            {
                Some(grid) => Some(PuzzleString::Plain(grid)),
                None => read_text(text, column),
            }
        }
        Value::Number(number) => rounded(*number, &value.to_string(), column),
        _ => None,
    }
}

fn rounded(number: f64, shown: &str, column: Option<Expected<'_>>) -> Option<PuzzleString> {
    let (least, size) = column.map_or((1e60, 9), |column| (1e15, column.size));
    (least..1e81)
        .contains(&number)
        .then(|| PuzzleString::malformed(size, shown, Malformation::Rounded(shown.into())))
}

fn read_text(whole: &str, column: Option<Expected<'_>>) -> Option<PuzzleString> {
    if whole.len() < 30
        && whole.contains(['E', 'e'])
        && let Ok(number) = whole.trim().replace(',', ".").parse()
    {
        return rounded(number, whole, column);
    }
    if whole.len() < 12 {
        return None;
    }
    let text = unwrap_text(whole);
    if let Some(ruled) = (text.len() >= 32).then(|| read_ruled(&text)).flatten() {
        return Some(match ruled {
            Ok(spelled) => PuzzleString::Spelled(spelled.into()),
            Err(cause) => PuzzleString::malformed(9, whole, cause),
        });
    }
    let string = read_sound(&text, column).or_else(|| {
        let dotted = with_dots_for_sign(&text);
        let sound = dotted.as_ref().and_then(|dotted| read_sound(dotted, column));
        let text = dotted.as_deref().unwrap_or(&text);
        sound.or_else(|| read_malformed(whole, text, column))
    })?;
    Some(if whole.is_ascii() { string } else { string.in_script(Script::of_most(whole)) })
}

fn is_rule(text: &str) -> bool {
    !text.bytes().any(|byte| {
        byte.is_ascii_digit()
            || byte == b'.'
            || byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'x')
    })
}

fn read_sound(text: &str, column: Option<Expected<'_>>) -> Option<PuzzleString> {
    if is_rule(text) {
        return None;
    }
    if let Some(grid) = text.as_bytes().try_into().ok().and_then(Grid::from_ascii) {
        return Some(PuzzleString::Plain(grid));
    }
    let spelled =
        read_9x9(text).or_else(|| read_any_size(text, column.and_then(|column| column.alphabet)));
    spelled.map(|spelled| PuzzleString::Spelled(spelled.into()))
}

/// The text with a dot for each blank, if it has none of the usual blanks and one sign is commoner than a digit can be.
fn with_dots_for_sign(text: &str) -> Option<String> {
    if text.len() > 2500
        || text.bytes().any(|byte| matches!(byte, b'.' | b'0' | b'_' | b'*' | b'?'))
        || text.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ')
    {
        return None;
    }
    let has_digits = text.contains(|symbol: char| symbol.is_ascii_digit());
    let may_be_blank = |symbol: &char| {
        !symbol.is_whitespace()
            && !"123456789/|,[]".contains(*symbol)
            && (has_digits || !symbol.is_alphabetic())
    };
    let mut signs: Vec<char> = text.chars().filter(may_be_blank).collect();
    signs.sort_unstable();
    let commonest = signs.chunk_by(char::eq).max_by_key(|run| run.len())?;
    let symbols = text.matches(|it: char| it != commonest[0] && it.is_ascii_alphanumeric()).count();
    let size = (symbols + commonest.len()).isqrt();
    (commonest.len() > size && symbols >= size).then(|| text.replace(commonest[0], "."))
}

/// A symbol or a blank for each cell of a grid of some size.
fn read_any_size(text: &str, listed: Option<&Alphabet>) -> Option<Spelled> {
    let size = Some(text.len().isqrt())
        .filter(|size| size * size == text.len() && Shape::SIZES.contains(size))?;
    let counts = SymbolCounts::of_string(text);
    let listed = listed.filter(|listed| listed.size() == size && listed.covers(&counts));
    let alphabet = listed.cloned().unwrap_or_else(|| Alphabet::infer(size, &counts, true));
    let values = Vec::from_iter(text.bytes().map(|byte| alphabet.digit_of_byte(byte)));
    let is_known = |(byte, &value): (u8, &u8)| (value != 0) | Grid::is_blank_symbol(byte.into());
    text.bytes().zip(&values).fold(true, |all, it| all & is_known(it)).then_some(())?;
    Some(Spelled { alphabet: Some(alphabet), ..Spelled::of(values) })
}

fn value_of(symbol: char, alphabet: &Alphabet) -> Option<u8> {
    let digit = alphabet.digit_of_byte(symbol.try_into().ok()?);
    (digit != 0 || Grid::is_blank_symbol(symbol)).then_some(digit)
}

fn read_malformed(whole: &str, text: &str, column: Option<Expected<'_>>) -> Option<PuzzleString> {
    let (size, length) = (column.map_or(9, |column| column.size), text.chars().count());
    if !if column.is_some() { 12..1000 } else { 70..93 }.contains(&length) {
        return unsupported(whole, text);
    }
    let alphabet = match column.and_then(|column| column.alphabet) {
        Some(alphabet) => alphabet.clone(),
        None if size == 9 => Alphabet::numbers(size),
        None => Alphabet::infer(size, &SymbolCounts::of_string(text), true),
    };
    let values: Vec<Option<u8>> = text.chars().map(|symbol| value_of(symbol, &alphabet)).collect();
    let fitting = text
        .chars()
        .zip(&values)
        .filter(|(symbol, value)| value.is_some() || symbol.is_ascii_digit())
        .count();
    let symbols = text
        .chars()
        .zip(&values)
        .filter(|(symbol, value)| symbol.is_ascii_digit() || value.is_some_and(|value| value > 0))
        .count();
    if symbols < 2 || fitting * 10 < length * 9 {
        return None;
    }
    if length != size * size {
        let may_lack_zeros = length < size * size
            && text.bytes().all(|byte| byte.is_ascii_digit())
            && text.contains('0')
            && !text.starts_with('0');
        let cause = if may_lack_zeros {
            Malformation::LostZeros(length)
        } else {
            Malformation::Length(length)
        };
        let malformed = (column.is_some() || !text.contains(' '))
            .then(|| PuzzleString::malformed(size, whole, cause));
        return unsupported(whole, text).or(malformed);
    }
    let strangers: Vec<(usize, char)> = text
        .chars()
        .enumerate()
        .filter(|&(cell, symbol)| values[cell].is_none() && symbol != ' ')
        .collect();
    let values = values.into_iter().map(Option::unwrap_or_default).collect();
    Some(match strangers.is_empty() {
        true => PuzzleString::Spelled(Spelled::of(values).into()),
        false => PuzzleString::Malformed(
            values,
            Malformed::boxed(whole, Malformation::Symbols(strangers)),
        ),
    })
}

/// The strings of the giant sizes.
fn unsupported(whole: &str, text: &str) -> Option<PuzzleString> {
    let cause = match text.len() {
        length @ (196 | 225 | 324 | 400 | 900 | 1296 | 2401) => {
            Malformation::UnsupportedSize(length.isqrt())
        }
        _ => return None,
    };
    let blanks = text.bytes().filter(|byte| matches!(byte, b'.' | b'0')).count();
    let is_symbol = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '.';
    let kinds = SymbolCounts::of_string(text).kinds().count();
    (blanks * 5 >= text.len() && kinds >= 8 && text.chars().all(is_symbol))
        .then(|| PuzzleString::malformed(9, whole, cause))
}

/// Takes off the `'` or `="…"` that keeps a spreadsheet from rounding a long number.
fn unwrap_text(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    let quoted =
        text.trim_start_matches('=').strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
    narrow(quoted.unwrap_or_else(|| text.trim_matches('\'')))
}

//! What a cell holds, and what that means in a Sudoku.

use std::borrow::Cow;
use std::fmt;

use super::script::{Script, is_invisible, is_unseen};
use super::{Date, Look, WrittenBlank};
use crate::grid::{Digit9, DigitSet, Grid};

/// A cell as a reader hands it over.
#[derive(Clone, Debug, Default)]
pub struct SheetCell<'a> {
    pub column: u32,
    pub value: Value<'a>,
    pub formula: Formula,
    pub look: Look,
    /// Only the readers of formats that are copied tell it.
    pub kind: TextKind,
}

/// What a value that shows as text really is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextKind {
    #[default]
    Plain,
    Truth(bool),
    Error,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value<'a> {
    #[default]
    Empty,
    Number(f64),
    /// It counts as a number only where that is a digit.
    Date(Date),
    /// Also errors and truth values, as the sheet shows them.
    Text(Cow<'a, str>),
    /// A formula with no cached result.
    Uncomputed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Formula {
    #[default]
    None,
    /// Such as `=0`, which an answer may replace.
    Constant,
    Live,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Empty,
    /// A written blank, such as `0` or `.`.
    Blank,
    /// Pencil marks. People write them in ascending order; ordinary numbers often are not.
    Marks {
        ascending: bool,
    },
    Digit(Digit9),
    Bad,
}

impl Content {
    pub fn digit(self) -> Option<Digit9> {
        match self {
            Self::Digit(digit) => Some(digit),
            _ => None,
        }
    }

    /// Whether something is written here that a grid could hold.
    pub fn is_grid_like(self) -> bool {
        !matches!(self, Self::Empty | Self::Bad)
    }
}

impl Value<'_> {
    #[inline]
    pub fn content(&self) -> Content {
        match self {
            Self::Empty => Content::Empty,
            Self::Uncomputed => Content::Bad,
            Self::Number(number) => number_content(*number),
            Self::Date(date) => match number_content(date.number) {
                Content::Marks { .. } => Content::Bad,
                other => other,
            },
            Self::Text(text) => text_content(text),
        }
    }

    /// The pencil marks that it holds, with bit 0 for the digit 1.
    pub fn marks(&self) -> Option<u32> {
        let text = self.to_string();
        let digits = narrow(&text)
            .bytes()
            .filter(|byte| matches!(byte, b'1'..=b'9'))
            .fold(0, |marks, byte| marks | 1 << (byte - b'1'));
        matches!(self.content(), Content::Marks { .. }).then_some(digits)
    }

    /// The number, whether stored as one or as text.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => match text.as_bytes() {
                [digit @ b'0'..=b'9'] => Some(f64::from(digit - b'0')),
                _ => narrow(text).parse().ok().filter(|number: &f64| number.is_finite()),
            },
            _ => None,
        }
    }

    #[inline]
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty | Self::Uncomputed => Ok(()),
            Self::Number(number) if number.abs() >= 1e15 => {
                write!(f, "{}", format!("{number:E}").replace('E', "E+"))
            }
            Self::Number(number) => number.fmt(f),
            Self::Date(date) => date.fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// The text trimmed and without invisible marks, with numerals, full-width and look-alike characters as ASCII.
pub fn narrow(text: &str) -> Cow<'_, str> {
    let text = text.trim_matches(is_unseen);
    if text.is_ascii() {
        return text.into();
    }
    let mut ascii = String::with_capacity(text.len());
    for symbol in text.chars().filter(|&symbol| !is_invisible(symbol)) {
        match symbol {
            '！'..='～' => ascii.push(char::from((symbol as u32 - 0xfee0) as u8)),
            '\u{3000}' | '\u{a0}' => ascii.push(' '),
            '、' | '،' => ascii.push(','),
            '·' | '・' | '･' | '٫' => ascii.push('.'),
            '–' | '—' | '−' => ascii.push('-'),
            '…' => ascii.push_str("..."),
            _ => match Script::read(symbol) {
                Some((_, number)) => ascii.push_str(itoa::Buffer::new().format(number)),
                None => ascii.push(symbol),
            },
        }
    }
    ascii.into()
}

#[inline]
fn number_content(number: f64) -> Content {
    let whole = number as i32;
    match whole {
        0..=9 if f64::from(whole) == number => {
            Digit9::new(whole as u8).map_or(Content::Blank, Content::Digit)
        }
        _ => marks_in_number(number),
    }
}

fn marks_in_number(number: f64) -> Content {
    match number as u32 {
        whole if f64::from(whole) == number => pencil_marks(itoa::Buffer::new().format(whole)),
        _ => two_runs_of_marks(&number.to_string()),
    }
}

fn text_content(whole: &str) -> Content {
    if let [digit @ b'1'..=b'9'] = whole.as_bytes() {
        return Digit9::new(digit - b'0').map_or(Content::Bad, Content::Digit);
    }
    let text = narrow(whole);
    match *text.as_bytes() {
        [] => Content::Empty,
        [symbol] if Grid::is_blank_symbol(symbol.into()) => Content::Blank,
        [symbol] => Digit9::new(symbol.wrapping_sub(b'0')).map_or(Content::Bad, Content::Digit),
        [digit @ b'0'..=b'9', b'.' | b',', ref zeros @ ..]
            if !zeros.is_empty() && zeros.iter().all(|&byte| byte == b'0') =>
        {
            number_content(f64::from(digit - b'0'))
        }
        [b'[', .., b']'] | [b'{', .., b'}'] | [b'(', .., b')'] => {
            pencil_marks(&text[1..text.len() - 1])
        }
        _ if text.bytes().filter(u8::is_ascii_digit).count() < 2 => Content::Bad,
        _ if whole.contains(['・', '·', '･']) => pencil_marks(&text.replace('.', ",")),
        _ if text.contains('.') => two_runs_of_marks(&text),
        _ if is_date(&text) => Content::Bad,
        _ => pencil_marks(&text),
    }
}

/// Such as `27.2347`, where a point parts the likeliest candidates from the rest. `2.5` is a mere number.
fn two_runs_of_marks(text: &str) -> Content {
    let is_run = |run: &str| {
        run.len() >= 2
            && run.bytes().all(|byte| byte.is_ascii_digit())
            && pencil_marks(run) == Content::Marks { ascending: true }
    };
    match text.split_once('.') {
        Some((first, second)) if is_run(first) && is_run(second) => {
            Content::Marks { ascending: false }
        }
        _ => Content::Bad,
    }
}

/// Such as `3/14` or `1/2/34`. Marks that slashes part have one digit each.
fn is_date(text: &str) -> bool {
    text.contains('/') && text.split('/').any(|piece| piece.trim().len() > 1)
}

fn pencil_marks(text: &str) -> Content {
    let mut seen = DigitSet::EMPTY;
    let mut ascending = true;
    for byte in text.bytes().filter(|byte| !byte.is_ascii_whitespace() && !b",;/".contains(byte)) {
        match Digit9::new(byte.wrapping_sub(b'0')) {
            Some(digit) if !seen.contains(digit) => {
                ascending &= seen.bits() < DigitSet::of(digit).bits();
                seen.insert(digit);
            }
            _ => return Content::Bad,
        }
    }
    Content::Marks { ascending }
}

impl Value<'_> {
    /// The value as a way of writing a blank.
    pub fn as_blank(&self) -> Option<WrittenBlank> {
        match self {
            Self::Text(text) => WrittenBlank::of_sign(text.trim().parse().ok()?),
            other => (other.number() == Some(0.0)).then_some(WrittenBlank::ZERO),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn content(text: &str) -> Content {
        Value::Text(text.into()).content()
    }

    #[test]
    fn digits_come_in_many_spellings() {
        for text in
            ["5", " 5 ", "5.0", "5,00", "５", "\u{a0}5", "۵", "\u{200f}٥\u{200e}", "五", "⑤"]
        {
            assert_eq!(content(text).digit(), Digit9::new(5), "{text:?}");
        }
        assert_eq!(Value::Number(5.0).content().digit(), Digit9::new(5));
    }

    #[test]
    fn symbols_and_pencil_marks_are_blanks() {
        for text in ["0", ".", "_", "-", "*", "?", "x", "X", "0.0", "０"] {
            assert_eq!(content(text), Content::Blank, "{text:?}");
        }
        for text in ["1249", "4,7,8", "[1, 3]", "[7]", "1 2\n3"] {
            assert_eq!(content(text), Content::Marks { ascending: true }, "{text:?}");
        }
        assert_eq!(Value::Number(91.0).content(), Content::Marks { ascending: false });
    }

    #[test]
    fn marks_are_kept_in_every_spelling() {
        let marks = |text: &str| Value::Text(text.into()).marks();
        assert_eq!(["26", "2・6", "2/6", "[6, 2]"].map(marks), [Some(0b10_0010); 4]);
        assert_eq!([marks("27.2347"), Value::Number(27.2347).marks()], [Some(0b100_1110); 2]);
        assert_eq!(["2", "2.6", "3/14", "1/2/34"].map(marks), [None; 4]);
    }

    #[test]
    fn anything_else_is_bad() {
        for text in ["10", "55", "a", "2.5", "#N/A", "-5", "[5", "5,", "TRUE"] {
            assert_eq!(content(text), Content::Bad, "{text:?}");
        }
        for number in [10.0, 2.5, -1.0, 1e80, f64::NAN] {
            assert_eq!(Value::Number(number).content(), Content::Bad, "{number}");
        }
    }
}

//! Tells what a line of free text is: a rule, a row of a grid, or words.

use super::records::{Token, whole};
use crate::sheet::{Content, MAX_COLUMNS, Value, is_puzzle_text, narrow};

pub enum FreeLine<'a> {
    Rule,
    Row(Vec<Token<'a>>),
    /// A title, a header, or a puzzle with whatever stands beside it.
    Words(Vec<Token<'a>>),
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || "|!+:,;[](){}\"'｜".contains(symbol)
        || ('\u{2500}'..='\u{257f}').contains(&symbol)
}

/// The stretches of the line between separators, empty ones too.
fn split(line: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Token<'_>> {
    line.split(is_separator).map(move |piece| {
        let start = piece.as_ptr().addr() - line.as_ptr().addr();
        Token { text: piece.into(), span: start..start + piece.len() }
    })
}

impl<'a> FreeLine<'a> {
    pub fn of(line: &'a str) -> Self {
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'x');
        if line.len() < 70
            && line.bytes().filter(is_letter).count() > 12
            && !line.contains("sudoku_")
        {
            return Self::Words(vec![whole(line)]);
        }
        let words: Vec<Token<'a>> =
            split(line, is_separator).filter(|word| !word.text.is_empty()).take(200).collect();
        let is_cell = |text: &str| Value::Text(text.into()).content() != Content::Bad;
        let is_listed = words.iter().any(|word| is_puzzle_text(&word.text));
        if is_listed || line.contains("sudoku_") {
            // Our fields follow after tabs, and some of them may be empty.
            let after_tab =
                |word: &Token<'_>| !word.text.is_empty() || line[..word.span.start].ends_with('\t');
            let words = split(line, |symbol| symbol.is_whitespace() || ",;:|".contains(symbol))
                .filter(after_tab);
            return Self::Words(words.take(MAX_COLUMNS as usize).collect());
        }
        let symbols = || line.char_indices().filter(|&(_, symbol)| !is_separator(symbol));
        let dashes =
            symbols().filter(|(_, symbol)| matches!(symbol, '-' | '=' | '_' | '~')).count();
        let count = symbols().count();
        let is_blank_row = count == 9 && dashes == 9 && !line.contains(['+', '=']);
        let is_rule = !line.contains(|symbol: char| symbol.is_alphanumeric())
            && (dashes * 3 > count * 2 || count != 9 && !line.contains('.'));
        if is_rule && !is_blank_row {
            return Self::Rule;
        }
        if (9..=11).contains(&words.len()) && count < 70
            || words.len() == 9 && words.iter().any(|word| word.text.len() != 9)
        {
            let foreign = words.iter().filter(|word| !is_cell(&word.text)).count();
            if foreign <= 3 || count == words.len() {
                return Self::Row(words);
            }
        }
        let token = |(start, symbol): (usize, char)| {
            let span = start..start + symbol.len_utf8();
            Token { text: line[span.clone()].into(), span }
        };
        let foreign = symbols().take(100).map(token).filter(|cell| !is_cell(&cell.text)).count();
        match count {
            7..=12 if foreign <= 2 => Self::Row(symbols().map(token).collect()),
            78..=84 if foreign <= 2 => {
                let joined: String = symbols().map(|(_, symbol)| symbol).collect();
                let span = 0..line.trim_end().len();
                Self::Words(vec![Token { text: narrow(&joined).into_owned().into(), span }])
            }
            _ => Self::Words(vec![whole(line)]),
        }
    }
}

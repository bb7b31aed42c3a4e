//! How a text file separates its fields and lines.

use super::records::{Fields, lines};
use crate::sheet::{Medium, is_puzzle_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    /// `None` for free text.
    pub delimiter: Option<u8>,
    pub line_end: &'static str,
}

/// Pencil marks hold commas, so the comma comes last.
const DELIMITERS: [u8; 4] = *b"\t;|,";

impl Dialect {
    pub fn of(text: &str) -> Self {
        let sample: Vec<(&str, &str)> = lines(text).take(500).collect();
        let line_end = ["\r\n", "\r"]
            .into_iter()
            .find(|end| sample.first().is_some_and(|(_, first)| first == end))
            .unwrap_or("\n");
        let declared = sample.first().and_then(|(line, _)| declared_delimiter(line));
        let score =
            |delimiter: u8| sample.iter().map(|(line, _)| evidence(line, delimiter)).sum::<i32>();
        let best = DELIMITERS
            .into_iter()
            .rev()
            .map(|delimiter| (score(delimiter), delimiter))
            .max_by_key(|&(score, _)| score);
        Self {
            delimiter: declared
                .or(best.filter(|&(score, _)| score >= 3).map(|(_, delimiter)| delimiter)),
            line_end,
        }
    }

    pub fn medium(self) -> Medium {
        if self.delimiter.is_some() { Medium::Delimited } else { Medium::FreeText }
    }
}

/// The delimiter that a first line such as `sep=;` declares.
pub fn declared_delimiter(line: &str) -> Option<u8> {
    match line.trim_start_matches('\u{feff}').trim_matches('"').as_bytes().split_at_checked(4)? {
        (start, &[delimiter])
            if start.eq_ignore_ascii_case(b"sep=") && !delimiter.is_ascii_alphanumeric() =>
        {
            Some(delimiter)
        }
        _ => None,
    }
}

/// How strongly one line speaks for the delimiter.
fn evidence(line: &str, delimiter: u8) -> i32 {
    let line = line.trim_start_matches('\u{feff}');
    if delimiter == b'|' && line.contains("---") && line.contains('+') {
        return -9;
    }
    if !line.as_bytes().contains(&delimiter) {
        return 0;
    }
    let fields: Vec<_> = Fields::new(line, delimiter).take(200).map(|field| field.text).collect();
    let first_long = fields.iter().find(|field| field.len() >= 70 || is_puzzle_text(field));
    let is_source_code = delimiter == b',' && line.trim_start().starts_with(['[', '{', '(']);
    match fields.len() {
        _ if is_source_code => 0,
        2.. if first_long.is_some_and(|field| is_puzzle_text(field)) => 3,
        2.. if first_long.is_some_and(|field| field.split_whitespace().any(is_puzzle_text)) => -3,
        9.. => 2,
        5.. if delimiter != b'|' => 1,
        _ => 0,
    }
}

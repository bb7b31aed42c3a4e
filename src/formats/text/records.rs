//! Splits text into rows of fields, each with its place in the text, so that one can be replaced alone.

use std::borrow::Cow;
use std::ops::Range;

use super::dialect::declared_delimiter;
use super::free_line::FreeLine;
use crate::grid::Grid;
use crate::sheet::{Look, MAX_COLUMNS, SheetCell, Value};

/// Each line, and the line end after it.
pub fn lines(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (length, ending) = line_length(text.as_bytes(), 0);
        let (line, rest) = text.split_at(length);
        let (line_end, rest) = rest.split_at(ending);
        text = rest;
        (length + ending > 0).then_some((line, line_end))
    })
}

/// Where the line that holds `from` ends, and the length of its line end.
#[inline]
pub fn line_length(bytes: &[u8], from: usize) -> (usize, usize) {
    match memchr::memchr2(b'\n', b'\r', &bytes[from..]) {
        Some(offset) => {
            (from + offset, if bytes[from + offset..].starts_with(b"\r\n") { 2 } else { 1 })
        }
        None => (bytes.len(), 0),
    }
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub text: Cow<'a, str>,
    /// Where the value stands in its record: inside any quotes, and without padding.
    pub span: Range<usize>,
}

/// The fields of one CSV record, which ends at the first line end outside quotes.
pub struct Fields<'a> {
    text: &'a str,
    delimiter: u8,
    /// Where the next field starts, and after the last one where the record ends.
    at: usize,
    done: bool,
}

impl<'a> Fields<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        Self { text, delimiter, at: 0, done: false }
    }

    /// The closing quote of a field that opens with one, if a delimiter or line end follows it soon enough.
    fn closing_quote(&self, open: usize) -> Option<usize> {
        const LONGEST_FIELD: usize = 1 << 16;
        let bytes = self.text.as_bytes();
        let bytes = &bytes[..bytes.len().min(open + LONGEST_FIELD)];
        let mut at = open + 1;
        loop {
            at += memchr::memchr(b'"', bytes.get(at..)?)?;
            match bytes[at + 1..].iter().find(|&&byte| byte != b' ') {
                Some(b'"') if bytes[at + 1] == b'"' => at += 2,
                None | Some(b'\r' | b'\n') => return Some(at),
                Some(&next) => return (next == self.delimiter).then_some(at),
            }
        }
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        if self.done {
            return None;
        }
        let bytes = self.text.as_bytes();
        let padding = bytes[self.at..]
            .iter()
            .take_while(|&&byte| byte == b' ' && byte != self.delimiter)
            .count();
        let start = self.at + padding;
        let closing =
            (bytes.get(start) == Some(&b'"')).then(|| self.closing_quote(start)).flatten();
        let from = closing.unwrap_or(start);
        let is_end = |&byte: &u8| byte == self.delimiter || byte == b'\r' || byte == b'\n';
        let short = bytes[from..].iter().take(4).position(is_end);
        let end = short
            .or_else(|| memchr::memchr3(self.delimiter, b'\r', b'\n', &bytes[from..]))
            .map_or(bytes.len(), |offset| from + offset);
        self.done = bytes.get(end) != Some(&self.delimiter);
        self.at = end + usize::from(!self.done);
        let span = match closing {
            Some(closing) => start + 1..closing,
            // A field of spaces keeps its width when its last one becomes a digit.
            None if start == end => start - padding.min(1)..end,
            None => start..start + self.text[start..end].trim_end().len(),
        };
        let text = &self.text[span.clone()];
        Some(Token {
            text: if closing.is_some() && text.contains('"') {
                text.replace("\"\"", "\"").into()
            } else {
                text.into()
            },
            span,
        })
    }
}

/// One line, or for CSV one record.
pub struct Record<'a> {
    pub text: &'a str,
    pub line_end: &'a str,
    pub line: u64,
    /// Its row on the sheet; rules and the like have none.
    pub row: Option<u32>,
    /// Set, with no tokens, when the line is a puzzle and nothing else.
    pub puzzle: Option<Grid>,
}

pub struct Records<'a> {
    rest: &'a str,
    delimiter: Option<u8>,
    line: u64,
    row: u32,
    /// In free text, the grid rows since the last title, and since the last blank line.
    in_block: usize,
    in_paragraph: usize,
    /// The tokens of the record last read.
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, delimiter: Option<u8>, line: u64, row: u32) -> Self {
        Self { rest: text, delimiter, line, row, in_block: 0, in_paragraph: 0, tokens: Vec::new() }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Record<'a>> {
        let bytes = self.rest.as_bytes();
        if bytes.is_empty() {
            return None;
        }
        self.tokens.clear();
        let line = self.line;
        // A line that starts with another blank may be a rule, and takes the long way.
        let puzzle = match (bytes.first_chunk::<81>(), bytes.get(81)) {
            (Some(text @ [b'.' | b'0'..=b'9', ..]), None | Some(b'\n' | b'\r')) => {
                Grid::from_ascii(text)
            }
            _ => None,
        };
        let (length, has_row) = if puzzle.is_some() { (81, true) } else { self.read_tokens() };
        let ending = match bytes[length..] {
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        let (text, rest) = self.rest.split_at(length);
        let (line_end, rest) = rest.split_at(ending);
        let row = has_row.then_some(self.row);
        (self.rest, self.line, self.row) = (rest, self.line + 1, self.row + u32::from(has_row));
        Some(Record { text, line_end, line, row, puzzle })
    }

    /// Reads the next record's tokens, and gives its length and whether it is a row of the sheet.
    fn read_tokens(&mut self) -> (usize, bool) {
        let length = line_length(self.rest.as_bytes(), 0).0;
        let line = &self.rest[..length];
        if self.line == 1 && declared_delimiter(line).is_some() {
            return (length, false);
        }
        let Some(delimiter) = self.delimiter else { return (length, self.read_free(line)) };
        if is_comment(line) && !line.as_bytes().contains(&delimiter)
            || delimiter == b'|' && line.contains("---")
        {
            self.tokens.push(whole(line));
            return (length, delimiter != b'|');
        }
        let mut fields = Fields::new(self.rest, delimiter);
        self.tokens.extend(fields.by_ref().take(MAX_COLUMNS as usize));
        fields.by_ref().for_each(drop);
        if fields.at > length {
            self.line += lines(&self.rest[..fields.at]).count().saturating_sub(1) as u64;
        }
        (fields.at, true)
    }

    fn read_free(&mut self, line: &'a str) -> bool {
        let within_grid = !self.in_block.is_multiple_of(9);
        if line.trim().is_empty() {
            // A blank line after each row or band only spaces the grid out.
            let is_spacing = within_grid && matches!(self.in_paragraph, 0 | 1 | 3);
            self.in_paragraph = 0;
            self.in_block = if is_spacing { self.in_block } else { 0 };
            return !is_spacing;
        }
        if is_comment(line) {
            return !within_grid;
        }
        match FreeLine::of(line) {
            FreeLine::Rule => return false,
            FreeLine::Row(tokens) => {
                self.tokens = tokens;
                (self.in_block, self.in_paragraph) = (self.in_block + 1, self.in_paragraph + 1);
            }
            FreeLine::Words(tokens) => {
                self.tokens = tokens;
                (self.in_block, self.in_paragraph) = (0, 0);
            }
        }
        true
    }

    /// The tokens of the record last read, as cells.
    pub fn cells(&self) -> Vec<SheetCell<'_>> {
        let look = Look { has_style: true, ..Look::default() };
        let value = |token: &'_ Token<'a>| token.text.trim().is_empty();
        let cells = self.tokens.iter().zip(0..).map(|(token, column)| SheetCell {
            column,
            value: if value(token) {
                Value::Empty
            } else {
                Value::Text(Cow::Borrowed(&token.text))
            },
            look,
            ..SheetCell::default()
        });
        if self.tokens.len() == 1 && value(&self.tokens[0]) { Vec::new() } else { cells.collect() }
    }
}

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('#') || line.starts_with("//")
}

pub fn whole(line: &str) -> Token<'_> {
    Token { text: line.into(), span: 0..line.len() }
}

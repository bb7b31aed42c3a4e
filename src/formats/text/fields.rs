//! Splits text into lines and CSV into fields, each with its place in the text, so that one can be replaced alone.

use std::borrow::Cow;
use std::ops::Range;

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

pub fn count_line_ends(bytes: &[u8]) -> u64 {
    let lone_returns =
        memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n')).count();
    (memchr::memchr_iter(b'\n', bytes).count() + lone_returns) as u64
}

/// Where a slice of the text starts in it.
#[inline]
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub text: Cow<'a, str>,
    /// Where the value stands in its record: inside any quotes, and without padding.
    pub span: Range<usize>,
}

/// The fields of one CSV record, which ends at the first line end outside quotes.
pub struct CsvFields<'a> {
    text: &'a str,
    delimiter: u8,
    /// Where the next field starts, and after the last one where the record ends.
    pub at: usize,
    done: bool,
}

impl<'a> CsvFields<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        Self { text, delimiter, at: 0, done: false }
    }

    /// The closing quote of a field that opens with one, if a delimiter or line end follows it soon enough.
    fn closing_quote(&self, open: usize) -> Option<usize> {
        const LONGEST_FIELD: usize = 1 << 20;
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

impl<'a> Iterator for CsvFields<'a> {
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

pub fn whole(line: &str) -> Token<'_> {
    Token { text: line.into(), span: 0..line.len() }
}

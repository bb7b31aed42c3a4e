//! Cuts a stream of JSON between values. serde_json parses them; this only steps into those too large to hold.

use std::ops::Range;

use serde::de::IgnoredAny;

use super::values::words_of;
use crate::formats::Limit;
use crate::formats::text::fields::line_length;
use crate::sheet::ColumnRole;

/// A longer array is a list, and no grid or record.
const LONGEST_ARRAY: usize = 256 << 10;
/// An object is held longer, as it may have its puzzles under one key and their answers under another.
const LONGEST_OBJECT: usize = Limit::JsonPairedBytes.most();

/// Where in a stretch of text some whole values stand.
pub enum Piece {
    Value(Range<usize>),
    /// A line of JSON Lines that has not been parsed yet, so that any thread can.
    Unparsed(Range<usize>),
    /// Some of a large array.
    Elements(Vec<Range<usize>>),
    /// Some keys and values of a large object.
    Members(Vec<[Range<usize>; 2]>),
    /// A line of JSON Lines that is words, or that is broken in this way.
    Line(Range<usize>, Option<String>),
}

/// What follows the bytes at hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    More,
    /// They end where an earlier walk over them did.
    Cut,
    End,
}

/// Why a walk can go no further.
pub enum Stop {
    Unfinished,
    /// It has covered as much as was wanted.
    Enough,
    Broken {
        at: usize,
        cause: String,
    },
    Limit(Limit),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Expected {
    #[default]
    ItemOrEnd,
    Item,
    CommaOrEnd,
}

/// Where a stream stands between two stretches.
#[derive(Clone, Default)]
pub struct JsonCursor {
    /// The closing brackets of the containers that have been stepped into.
    open: Vec<u8>,
    expected: Expected,
    /// Whether the last value had a line to itself.
    is_in_lines: bool,
    /// Whether an object that has been stepped into has had a list of puzzles, and one of answers.
    has_lists: [bool; 2],
}

pub struct JsonWalk<'a> {
    cursor: JsonCursor,
    bytes: &'a [u8],
    sequel: Sequel,
    /// Whether the last piece is of the innermost open container.
    is_in_run: bool,
    pub pieces: Vec<Piece>,
    /// The bytes that the pieces cover, with what lies between them.
    pub length: usize,
}

impl JsonCursor {
    pub fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Goes on until it has covered `enough` bytes. A whole stream ends as [`Stop::Unfinished`] with none left.
    pub fn walk<'a>(&self, bytes: &'a [u8], sequel: Sequel, enough: usize) -> (JsonWalk<'a>, Stop) {
        let cursor = self.clone();
        let mut walk =
            JsonWalk { cursor, bytes, sequel, is_in_run: false, pieces: Vec::new(), length: 0 };
        loop {
            match walk.step() {
                Ok(length) if length >= enough => {
                    return (JsonWalk { length, ..walk }, Stop::Enough);
                }
                Ok(length) => walk.length = length,
                Err(stop) => return (walk, stop),
            }
        }
    }
}

impl JsonWalk<'_> {
    pub fn into_parts(self) -> (JsonCursor, Vec<Piece>) {
        (self.cursor, self.pieces)
    }

    fn step(&mut self) -> Result<usize, Stop> {
        let (at, rest) = (self.length, &self.bytes[self.length..]);
        let Some(&closer) = self.cursor.open.last() else { return self.step_outside(at) };
        match (rest.first(), self.cursor.expected) {
            (None, _) => Err(self.broken(at, "EOF before the closing bracket")),
            (Some(byte), _) if byte.is_ascii_whitespace() => self.after_spaces(at),
            (Some(&byte), Expected::ItemOrEnd | Expected::CommaOrEnd) if byte == closer => {
                self.cursor.open.pop();
                (self.cursor.expected, self.is_in_run) = (Expected::CommaOrEnd, false);
                Ok(at + 1)
            }
            (Some(b','), Expected::CommaOrEnd) => {
                self.cursor.expected = Expected::Item;
                Ok(at + 1)
            }
            (_, Expected::CommaOrEnd) => {
                Err(self.broken(at, &format!("expected `,` or `{}`", char::from(closer))))
            }
            _ if closer == b']' => self.item(None, at),
            (Some(b'"'), _) => {
                let key = at..self.value_end(at)?;
                let colon = self.next_symbol(key.end);
                match self.bytes.get(colon) {
                    Some(b':') => self.item(Some(key), self.next_symbol(colon + 1)),
                    _ => Err(self.broken(colon, "expected `:`")),
                }
            }
            _ => Err(self.broken(at, "key must be a string")),
        }
    }

    /// Between the values of the stream itself there may be commas, comments and, in JSON Lines, anything.
    fn step_outside(&mut self, at: usize) -> Result<usize, Stop> {
        match self.bytes[at..] {
            [] => Err(Stop::Unfinished),
            [byte, ..] if byte.is_ascii_whitespace() => self.after_spaces(at),
            [b',', ..] => Ok(at + 1),
            [0xef, 0xbb, 0xbf, ..] => Ok(at + 3),
            [b'{', ..] if let Some(end) = self.end_of_object_line(at) => {
                self.pieces.push(Piece::Unparsed(at..end));
                self.cursor.is_in_lines = true;
                Ok(end)
            }
            [b'{' | b'[' | b'"', ..] => {
                self.item(None, at).or_else(|stop| self.pass_line(at, stop))
            }
            ref line if is_remark(line) => self.line_end(at),
            _ => {
                let end = self.line_end(at)?;
                if !self.cursor.is_in_lines {
                    return Err(self.broken(at, "trailing characters"));
                }
                self.pieces.push(Piece::Line(at..end, None));
                Ok(end)
            }
        }
    }

    /// No value goes on with `{` after `}`, so a line that ends so stands by itself.
    fn end_of_object_line(&self, start: usize) -> Option<usize> {
        let is_line_start = self.bytes[..start].last().is_none_or(|byte| b"\r\n".contains(byte));
        let (end, ending) = is_line_start.then(|| line_length(self.bytes, start))?;
        let is_whole = self.bytes[end - 1] == b'}' && self.bytes.get(end + ending) == Some(&b'{');
        (is_whole && end - start < LONGEST_ARRAY).then_some(end)
    }

    /// One broken line of JSON Lines does not spoil the others.
    fn pass_line(&mut self, start: usize, stop: Stop) -> Result<usize, Stop> {
        let Stop::Broken { at, cause } = &stop else { return Err(stop) };
        let end = self.line_end(start)?;
        let next = self.bytes[end..].iter().find(|byte| !b"\r\n".contains(byte));
        let is_in_lines =
            self.cursor.is_in_lines || [self.bytes.get(start), next] == [Some(&b'{'); 2];
        // A line that is cut short may swallow the next, but a longer value is no line.
        let later = self.bytes[end..end.max(*at)].trim_ascii();
        if !is_in_lines || end == start + 1 || memchr::memchr(b'\n', later).is_some() {
            return Err(stop);
        }
        let alone = serde_json::from_slice::<IgnoredAny>(&self.bytes[start..end]).err();
        let cause = alone.map_or(cause.clone(), |error| words_of(&error));
        self.pieces.push(Piece::Line(start..end, Some(cause)));
        self.cursor.is_in_lines = true;
        Ok(end)
    }

    /// Answers that lie too far from their puzzles to be paired would pass for finished grids.
    fn note_list(&mut self, key: Range<usize>, start: usize) -> Result<(), Stop> {
        let name = String::from_utf8_lossy(&self.bytes[key]);
        if let (Some(role), Some(b'[' | b'{')) =
            (ColumnRole::of(name.trim_matches('"')), self.bytes.get(start))
        {
            self.cursor.has_lists[0] |= role.sets_puzzle();
            self.cursor.has_lists[1] |= role.answers();
        }
        if self.cursor.has_lists == [true; 2] {
            Err(Stop::Limit(Limit::JsonPairedBytes))
        } else {
            Ok(())
        }
    }

    fn item(&mut self, key: Option<Range<usize>>, start: usize) -> Result<usize, Stop> {
        key.clone().map_or(Ok(()), |key| self.note_list(key, start))?;
        let value = match self.value_end(start) {
            Err(Stop::Unfinished) => return self.step_into(start),
            end => start..end?,
        };
        let (is_outside, end) = (self.cursor.open.is_empty(), value.end);
        if is_outside {
            self.cursor.is_in_lines = memchr::memchr(b'\n', &self.bytes[value.clone()]).is_none();
        }
        match (self.pieces.last_mut().filter(|_| self.is_in_run), key) {
            _ if is_outside => self.pieces.push(Piece::Value(value)),
            (Some(Piece::Members(members)), Some(key)) => members.push([key, value]),
            (Some(Piece::Elements(elements)), None) => elements.push(value),
            (_, Some(key)) => self.pieces.push(Piece::Members(vec![[key, value]])),
            (_, None) => self.pieces.push(Piece::Elements(vec![value])),
        }
        (self.cursor.expected, self.is_in_run) = (Expected::CommaOrEnd, true);
        Ok(end)
    }

    /// For a value that goes on past the bytes at hand.
    fn step_into(&mut self, start: usize) -> Result<usize, Stop> {
        let held = self.bytes.len() - start;
        let closer = match self.bytes.get(start) {
            Some(b'[') if held >= LONGEST_ARRAY || self.sequel == Sequel::Cut => b']',
            Some(b'{') if held >= LONGEST_OBJECT || self.sequel == Sequel::Cut => b'}',
            _ if held >= LONGEST_OBJECT => return Err(Stop::Limit(Limit::JsonStringBytes)),
            _ => return Err(Stop::Unfinished),
        };
        Limit::JsonDepth.check(self.cursor.open.len() + 1).map_err(Stop::Limit)?;
        self.cursor.open.push(closer);
        (self.cursor.expected, self.cursor.is_in_lines) = (Expected::ItemOrEnd, false);
        self.is_in_run = false;
        Ok(start + 1)
    }

    fn value_end(&self, start: usize) -> Result<usize, Stop> {
        let rest = &self.bytes[start..];
        let mut values = serde_json::Deserializer::from_slice(rest).into_iter::<IgnoredAny>();
        match values.next() {
            // A number may have more digits to come.
            Some(Ok(_))
                if self.sequel == Sequel::More
                    && values.byte_offset() == rest.len()
                    && rest.last().is_some_and(u8::is_ascii_digit) =>
            {
                Err(Stop::Unfinished)
            }
            Some(Ok(_)) => Ok(start + values.byte_offset()),
            Some(Err(error)) => {
                let line = error
                    .line()
                    .checked_sub(2)
                    .and_then(|it| memchr::memchr_iter(b'\n', rest).nth(it));
                let read = line.map_or(0, |end| end + 1) + error.column();
                // What breaks at the very last byte may only have been cut there.
                let at =
                    if error.is_eof() || read >= rest.len() { rest.len() } else { read.max(1) - 1 };
                Err(self.broken(start + at, &words_of(&error)))
            }
            None => Err(self.broken(self.bytes.len(), "EOF while parsing a value")),
        }
    }

    fn broken(&self, at: usize, cause: &str) -> Stop {
        match at < self.bytes.len() || self.sequel == Sequel::End {
            true => Stop::Broken { at, cause: cause.into() },
            false => Stop::Unfinished,
        }
    }

    fn next_symbol(&self, at: usize) -> usize {
        self.bytes.len() - self.bytes[at..].trim_ascii_start().len()
    }

    /// A carriage return at the very end may be the first half of a line end.
    fn after_spaces(&self, at: usize) -> Result<usize, Stop> {
        let end = self.next_symbol(at);
        let is_half = self.sequel == Sequel::More && self.bytes[end - 1..] == *b"\r";
        Some(end - usize::from(is_half)).filter(|&end| end > at).ok_or(Stop::Unfinished)
    }

    fn line_end(&self, at: usize) -> Result<usize, Stop> {
        let (end, ending) = line_length(self.bytes, at);
        if ending > 0 || self.sequel != Sequel::More {
            return Ok(end);
        }
        Limit::LineBytes.check(end - at).map_err(Stop::Limit)?;
        Err(Stop::Unfinished)
    }
}

/// Whether the line is a comment, or the fence of a block of code.
pub fn is_remark(line: &[u8]) -> bool {
    matches!(line, [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..])
}

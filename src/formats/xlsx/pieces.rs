//! Cuts a large XML part into its head, the children of one element, and its tail.
//!
//! Nearly all of a big workbook is rows and shared strings. Taking each as a slice of bytes lets
//! most be copied or read without an XML parser, in memory that does not grow with the part.

use std::io::Read;
use std::ops::Range;

use memchr::memmem::Finder;

use super::row::Tag;
use crate::formats::{Damage, Fault, Limit};

pub struct Pieces<R> {
    source: R,
    buffer: Vec<u8>,
    /// The unread bytes of `buffer`.
    unread: Range<usize>,
    child: &'static str,
    /// The namespace prefix, with its colon, of the container.
    pub prefix: String,
    child_end: Finder<'static>,
    /// Whether the container has ended, or was an empty element.
    done: bool,
}

impl<R: Read> Pieces<R> {
    /// Reads up to and including the start tag of `container`, and gives what stood before it.
    /// The flag is false if the part has no such element.
    pub fn open(
        source: R,
        container: &str,
        child: &'static str,
    ) -> Result<(Self, String, bool), Fault> {
        let mut pieces = Self {
            source,
            buffer: vec![0; 1 << 14],
            unread: 0..0,
            child,
            prefix: String::new(),
            child_end: Finder::new(""),
            done: true,
        };
        let mut at = 0;
        let (head_end, found) = loop {
            match Tag::next(pieces.bytes(), at) {
                Some(tag) if tag.is_start(container) => {
                    let (prefix, done, span) = (
                        String::from_utf8_lossy(tag.prefix()).into_owned(),
                        tag.is_empty(),
                        tag.span.clone(),
                    );
                    (pieces.prefix, pieces.done, at) = (prefix, done, span.end);
                    break (span.start, true);
                }
                Some(tag) => at = tag.span.end,
                None => {
                    if !pieces.fill(Limit::BytesBeforeRows)? {
                        at = pieces.unread.len();
                        break (at, false);
                    }
                }
            }
        };
        let head = utf8(&pieces.bytes()[..head_end])?.to_owned();
        pieces.unread.start += at;
        pieces.child_end = Finder::new(&format!("</{}{child}", pieces.prefix)).into_owned();
        Ok((pieces, head, found))
    }

    fn bytes(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// Reads more, and says whether there was any.
    fn fill(&mut self, limit: Limit) -> Result<bool, Fault> {
        limit.check(self.unread.len())?;
        self.buffer.copy_within(self.unread.clone(), 0);
        let kept = self.unread.len();
        // Doubling keeps the rescanning of a long piece linear.
        if kept * 2 > self.buffer.len()
            || self.unread.end == self.buffer.len() && self.buffer.len() < 1 << 17
        {
            self.buffer.resize(
                (self.buffer.len() * 2).min(limit.most() + (1 << 17)).max(self.buffer.len()),
                0,
            );
        }
        self.unread = 0..kept;
        while self.unread.end < self.buffer.len() {
            match self.source.read(&mut self.buffer[self.unread.end..]).map_err(Fault::unpacking)? {
                0 => break,
                read => self.unread.end += read,
            }
        }
        Ok(self.unread.end > kept)
    }

    /// The next child, from its start tag to its end tag.
    pub fn next(&mut self) -> Result<Option<&[u8]>, Fault> {
        while !self.done {
            let bytes = self.bytes();
            let Some(tag) = Tag::next(bytes, 0) else {
                self.need_more()?;
                continue;
            };
            let (start, mut end) = (tag.span.start, Some(tag.span.end));
            if tag.is_start(self.child) {
                if !tag.is_empty() {
                    let closing = self
                        .child_end
                        .find(&bytes[tag.span.end..])
                        .map(|found| tag.span.end + found);
                    end = closing.and_then(|closing| {
                        Some(closing + memchr::memchr(b'>', &bytes[closing..])? + 1)
                    });
                }
                let Some(end) = end else {
                    self.need_more()?;
                    continue;
                };
                let piece = self.unread.start + start..self.unread.start + end;
                self.unread.start = piece.end;
                return Ok(Some(&self.buffer[piece]));
            }
            // Comments are passed over; any other tag ends the run of children.
            let (consumed, is_comment) = (
                if tag.is_end() || tag.is_comment() { tag.span.end } else { start },
                tag.is_comment(),
            );
            if !is_comment && !tag.is_end() && self.child == "row" {
                return Err(Damage::StrayAmongRows.into());
            }
            self.done = !is_comment;
            self.unread.start += consumed;
        }
        Ok(None)
    }

    fn need_more(&mut self) -> Result<(), Fault> {
        if self.fill(Limit::RowBytes)? { Ok(()) } else { Err(Damage::XmlEndsEarly.into()) }
    }

    /// All that follows the container's end tag.
    pub fn tail(mut self) -> Result<String, Fault> {
        while self.fill(Limit::BytesAfterRows)? {}
        Ok(utf8(self.bytes())?.to_owned())
    }
}

pub fn utf8(bytes: &[u8]) -> Result<&str, Fault> {
    std::str::from_utf8(bytes).map_err(|_| Damage::NotUtf8.into())
}

//! Cuts a large XML part into its head, the children of one element, and its tail.
//!
//! Nearly all of a big workbook is rows and shared strings. Taking each as a slice of bytes lets
//! most be copied or read without an XML parser, in memory that does not grow with the part.

use std::io::Read;
use std::ops::Range;

use memchr::memmem::Finder;

use super::tag::Tag;
use crate::formats::{Damage, Fault, Limit};

pub struct Slicer<R> {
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

impl<R: Read> Slicer<R> {
    /// Reads up to and including the start tag of `container`, and gives what stood before it.
    /// The flag is false if the part has no such element.
    pub fn open(
        source: R,
        container: &'static str,
        child: &'static str,
    ) -> Result<(Self, String, bool), Fault> {
        let mut slicer = Self {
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
            match Tag::next(slicer.bytes(), at) {
                Some(tag) if tag.is_start(container) => {
                    let (prefix, done, span) = (
                        String::from_utf8_lossy(tag.prefix()).into_owned(),
                        tag.is_empty(),
                        tag.span.clone(),
                    );
                    (slicer.prefix, slicer.done, at) = (prefix, done, span.end);
                    break (span.start, true);
                }
                Some(tag) => at = tag.span.end,
                None => {
                    if !slicer.fill(Limit::BytesBeforeRows)? {
                        at = slicer.unread.len();
                        break (at, false);
                    }
                }
            }
        };
        let head = utf8(&slicer.bytes()[..head_end])?.to_owned();
        slicer.unread.start += at;
        slicer.child_end = Finder::new(&format!("</{}{child}", slicer.prefix)).into_owned();
        Ok((slicer, head, found))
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
            let start = tag.span.start;
            if tag.is_start(self.child) {
                let Some(end) = self.end_of(&tag) else {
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

    /// Where the child that starts with `tag` ends, if enough has been read to tell.
    /// Some programs repeat a row's element for each of its cells; that is one child.
    fn end_of(&self, tag: &Tag<'_>) -> Option<usize> {
        let (bytes, number) = (self.bytes(), tag.attribute("r"));
        let (mut end, mut is_empty) = (tag.span.end, tag.is_empty());
        loop {
            if !is_empty {
                end += self.child_end.find(&bytes[end..])?;
                end += memchr::memchr(b'>', &bytes[end..])? + 1;
            }
            let next = Tag::next(bytes, end)?;
            if number.is_none() || !next.is_start(self.child) || next.attribute("r") != number {
                return Some(end);
            }
            (end, is_empty) = (next.span.end, next.is_empty());
        }
    }

    fn need_more(&mut self) -> Result<(), Fault> {
        if self.fill(Limit::RowBytes)? { Ok(()) } else { Err(Damage::XmlEndsEarly.into()) }
    }

    /// All that follows the container's end tag.
    pub fn tail(&mut self) -> Result<String, Fault> {
        while self.fill(Limit::BytesAfterRows)? {}
        Ok(utf8(self.bytes())?.to_owned())
    }
}

pub fn utf8(bytes: &[u8]) -> Result<&str, Fault> {
    std::str::from_utf8(bytes).map_err(|_| Damage::NotUtf8.into())
}

//! Finds XML tags in bytes, without copying.

use std::ops::Range;

/// One tag, comment or CDATA section.
pub struct Tag<'a> {
    /// Where it stands, brackets included.
    pub span: Range<usize>,
    /// The text between the brackets.
    inside: &'a [u8],
    /// Where the name lies in `inside`, after its prefix.
    name: Range<usize>,
}

impl<'a> Tag<'a> {
    /// The first whole tag at or after `from`.
    #[inline]
    pub fn next(bytes: &'a [u8], from: usize) -> Option<Self> {
        let rest = bytes.get(from..)?;
        let start =
            from + if rest.first() == Some(&b'<') { 0 } else { memchr::memchr(b'<', rest)? };
        let rest = &bytes[start + 1..];
        let mut name = usize::from(*rest.first()? == b'/')..0;
        if rest[0] == b'!' {
            let closer: &[u8] = if *rest.get(1)? == b'-' {
                b"-->"
            } else if rest[1] == b'[' {
                b"]]>"
            } else {
                b">"
            };
            let end = memchr::memmem::find(rest, closer)? + closer.len() - 1;
            return Some(Self { span: start..start + end + 2, inside: &rest[..end], name: 0..0 });
        }
        let mut at = name.start;
        loop {
            match *rest.get(at)? {
                b':' => name.start = at + 1,
                b'>' | b'/' | ..=b' ' => break,
                _ => {}
            }
            at += 1;
        }
        name.end = at;
        loop {
            match *rest.get(at)? {
                b'>' => {
                    return Some(Self { span: start..start + at + 2, inside: &rest[..at], name });
                }
                quote @ (b'"' | b'\'') => {
                    at += rest[at + 1..].iter().position(|&byte| byte == quote)? + 2
                }
                _ => at += 1,
            }
        }
    }

    #[inline]
    pub fn name(&self) -> &'a [u8] {
        &self.inside[self.name.clone()]
    }

    pub fn prefix(&self) -> &'a [u8] {
        &self.inside[..self.name.start]
    }

    #[inline]
    pub fn is_start(&self, name: &str) -> bool {
        !self.is_end() && self.name() == name.as_bytes()
    }

    #[inline]
    pub fn is_end(&self) -> bool {
        self.inside.first() == Some(&b'/')
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.inside.last() == Some(&b'/')
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.inside.first(), Some(b'!' | b'?'))
    }

    /// Each attribute's name, its escaped value, and the whole of it as written.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = (&'a [u8], &'a [u8], &'a [u8])> + use<'a> {
        let mut rest = &self.inside[self.name.end..];
        std::iter::from_fn(move || {
            let open = rest.iter().position(|&byte| byte == b'"' || byte == b'\'')?;
            let close = open + 1 + rest[open + 1..].iter().position(|&byte| byte == rest[open])?;
            let name = rest[..open].trim_ascii_end().strip_suffix(b"=")?.trim_ascii();
            let attribute = (name, &rest[open + 1..close], &rest[..=close]);
            rest = &rest[close + 1..];
            Some(attribute)
        })
    }

    pub fn attribute(&self, wanted: &str) -> Option<&'a [u8]> {
        self.attributes().find(|(name, ..)| *name == wanted.as_bytes()).map(|(_, value, _)| value)
    }
}

#[inline]
pub fn whole_number(text: &[u8]) -> Option<u32> {
    let push = |number: u32, byte: &u8| {
        byte.is_ascii_digit().then(|| number * 10 + u32::from(byte - b'0'))
    };
    if (1..=9).contains(&text.len()) { text.iter().try_fold(0, push) } else { None }
}

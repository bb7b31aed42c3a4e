//! Splits a workbook's stream into records.

pub const BOF: u16 = 0x0809;
const EOF: u16 = 0x000a;

/// The bytes of a record or of a part of one. Numbers have their low byte first.
#[derive(Clone, Copy)]
pub struct RecordBytes<'a>(pub &'a [u8]);

impl<'a> RecordBytes<'a> {
    pub fn byte(self, at: usize) -> Option<u8> {
        self.0.get(at).copied()
    }

    pub fn word(self, at: usize) -> Option<u16> {
        Some(u16::from_le_bytes(*self.after(at).0.first_chunk()?))
    }

    pub fn long(self, at: usize) -> Option<u32> {
        Some(u32::from_le_bytes(*self.after(at).0.first_chunk()?))
    }

    /// What follows this many bytes, if anything does.
    pub fn after(self, count: usize) -> Self {
        Self(self.0.get(count..).unwrap_or_default())
    }

    /// Whole items of this many bytes each.
    pub fn items(self, length: usize) -> impl Iterator<Item = RecordBytes<'a>> {
        self.0.chunks_exact(length).map(Self)
    }
}

/// The kind and fields of each record in the first substream, without those of the charts within it.
pub fn records(stream: &[u8]) -> impl Iterator<Item = (u16, RecordBytes<'_>)> {
    let (mut rest, mut depth) = (RecordBytes(stream), 0usize);
    std::iter::from_fn(move || {
        loop {
            let (kind, length) = (rest.word(0)?, usize::from(rest.word(2)?));
            let fields = RecordBytes(rest.0.get(4..4 + length)?);
            rest = rest.after(4 + length);
            match kind {
                BOF => depth += 1,
                EOF if depth <= 1 => return None,
                EOF => depth -= 1,
                _ => {}
            }
            if depth <= 1 && kind != EOF {
                return Some((kind, fields));
            }
        }
    })
}

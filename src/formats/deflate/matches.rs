//! Finds the repeats in some bytes, greedily and with one look for each place.
//!
//! Only a repeat of a whole word counts. In a sheet's XML a shorter one is mere markup, and to take
//! it is to miss the longer one that starts inside it.

const WORD_BYTES: usize = size_of::<u64>();
const WINDOW_BYTES: usize = 1 << 15;
const LONGEST: usize = 256;
const HASH_BITS: u32 = 13;

/// Some bytes that stand for themselves, and then `length` that repeat those `distance` before them.
#[derive(Clone, Copy)]
pub struct Match {
    pub literals: u32,
    pub length: u16,
    pub distance: u16,
}

/// Calls `found` for each match in turn, with its literals, and gives the literals after the last.
#[inline]
pub fn find(bytes: &[u8], mut found: impl FnMut(&[u8], Match)) -> &[u8] {
    let mut last_seen = [0u32; 1 << HASH_BITS];
    let (mut at, mut covered) = (1, 0);
    while let Some(word) = word_at(bytes, at) {
        let earlier = std::mem::replace(&mut last_seen[hash(word)], at as u32) as usize;
        if word_at(bytes, earlier) != Some(word) || at - earlier > WINDOW_BYTES {
            at += 1;
            continue;
        }
        let (literals, length) = (&bytes[covered..at], common_length(bytes, earlier, at));
        let (count, distance) = (literals.len() as u32, (at - earlier) as u16);
        found(literals, Match { literals: count, length: length as u16, distance });
        at += length;
        covered = at;
    }
    &bytes[covered..]
}

#[inline]
fn word_at(bytes: &[u8], at: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

#[inline]
fn hash(word: u64) -> usize {
    (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - HASH_BITS)) as usize
}

/// For two places whose first words agree. It may stop a few bytes short of the end.
#[inline]
fn common_length(bytes: &[u8], earlier: usize, at: usize) -> usize {
    let mut length = WORD_BYTES;
    while length < LONGEST
        && let (Some(old), Some(new)) =
            (word_at(bytes, earlier + length), word_at(bytes, at + length))
    {
        if old != new {
            return length + (old ^ new).trailing_zeros() as usize / 8;
        }
        length += WORD_BYTES;
    }
    length
}

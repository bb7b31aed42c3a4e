//! Sets of a graph's nodes.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// One bit for each lane.
#[derive(Clone, Copy)]
pub struct NodeBits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> NodeBits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline]
    fn by_word(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; WORDS];
        for (index, each) in words.iter_mut().enumerate() {
            *each = word(index);
        }
        Self(words)
    }

    #[inline]
    pub fn only(lane: usize) -> Self {
        Self::by_word(|word| u64::from(word == lane / 64) << (lane % 64))
    }

    #[inline]
    pub fn first(count: usize) -> Self {
        Self::by_word(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32))
    }

    #[inline]
    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    #[inline]
    pub fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }

    /// What the members' rows hold between them.
    #[inline]
    pub fn union_of(self, rows: &[Self]) -> Self {
        self.iter().fold(Self::NONE, |all, lane| all | rows[lane])
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut word, mut rest) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while rest == 0 {
                word += 1;
                rest = *self.0.get(word)?;
            }
            let lane = 64 * word + rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(lane)
        })
    }
}

impl<const WORDS: usize> BitOr for NodeBits<WORDS> {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::by_word(|word| self.0[word] | other.0[word])
    }
}

impl<const WORDS: usize> BitOrAssign for NodeBits<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAnd for NodeBits<WORDS> {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::by_word(|word| self.0[word] & other.0[word])
    }
}

impl<const WORDS: usize> Sub for NodeBits<WORDS> {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::by_word(|word| self.0[word] & !other.0[word])
    }
}

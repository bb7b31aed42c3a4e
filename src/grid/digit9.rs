//! The digits 1 to 9, and sets of them.

use std::fmt;
use std::num::NonZeroU8;

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit9(NonZeroU8);

impl Digit9 {
    /// The digit with this value, if it is 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 9 => Some(Self(value)),
            _ => None,
        }
    }

    /// The value, 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// All nine, ascending.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Display for Digit9 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits; bit 0 stands for 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

impl DigitSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(0x1ff);

    #[inline]
    pub const fn of(digit: Digit9) -> Self {
        Self(1 << digit.index())
    }

    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    pub const fn contains(self, digit: Digit9) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    #[inline]
    pub fn insert(&mut self, digit: Digit9) {
        *self |= Self::of(digit);
    }

    #[inline]
    pub fn remove(&mut self, digit: Digit9) {
        *self -= Self::of(digit);
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn first(self) -> Option<Digit9> {
        (self.0 != 0).then(|| Digit9::from_index(self.0.trailing_zeros() as usize))
    }

    /// The members, ascending.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Digit9> + Clone {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

super::set_operators!(DigitSet, Digit9);

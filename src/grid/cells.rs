//! A set of cells on a board of any size.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{CellSet9, set_bits};

const WORDS: usize = 12;

/// A set of cells, each by its position in reading order, from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells([u64; WORDS]);

impl Cells {
    /// No cell.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// No board has more positions, its gaps included.
    pub const ROOM: usize = 64 * WORDS;

    /// Whether the cell is a member.
    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.0.get(cell / 64).is_some_and(|word| word >> (cell % 64) & 1 != 0)
    }

    /// The number of members.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has every cell of `other`.
    #[inline]
    pub fn includes(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// Whether there is no member.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The lowest member.
    #[inline]
    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The members, ascending.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bits = self.0[word];
            self.0[word] &= bits - 1;
            Some(word * 64 + bits.trailing_zeros() as usize)
        })
    }

    /// So many positions in a row, fewer than 64. Those beyond the largest board are left out.
    #[inline]
    pub(crate) fn run(first: usize, length: usize) -> Self {
        let (mut cells, bits) = (Self::EMPTY, ((1_u128 << length) - 1) << (first % 64));
        for (word, bits) in cells.0.iter_mut().skip(first / 64).zip([bits, bits >> 64]) {
            *word = bits as u64;
        }
        cells
    }

    /// The positions at which the flags are set.
    #[inline]
    pub(crate) fn of_flags(mut flags: impl Iterator<Item = bool>) -> Self {
        let mut cells = Self::EMPTY;
        for word in &mut cells.0 {
            for bit in 0..64 {
                let Some(flag) = flags.next() else { return cells };
                *word |= u64::from(flag) << bit;
            }
        }
        cells
    }

    /// Quicker than [`Cells::iter`], since it need not copy the set.
    #[inline]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, &word) in self.0.iter().enumerate() {
            set_bits(word).for_each(|bit| visit(index * 64 + bit as usize));
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: usize) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    /// The members that pass the test.
    #[inline]
    pub(crate) fn filter(self, mut keep: impl FnMut(usize) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }

    /// The same cells of a 9x9.
    #[inline]
    pub(crate) fn to_classic(self) -> CellSet9 {
        CellSet9::from_bits(u128::from(self.0[0]) | u128::from(self.0[1]) << 64)
    }
}

impl From<CellSet9> for Cells {
    #[inline]
    fn from(cells: CellSet9) -> Self {
        let mut words = [0; WORDS];
        (words[0], words[1]) = (cells.bits() as u64, (cells.bits() >> 64) as u64);
        Self(words)
    }
}

/// Positions beyond the largest board are left out.
impl FromIterator<usize> for Cells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut cells = Self::EMPTY;
        for member in members.into_iter().filter(|&member| member < 64 * WORDS) {
            cells.insert(member);
        }
        cells
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for Cells {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    $bits
                }))
            }
        }

        impl $assign for Cells {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_come_back_in_order_across_words() {
        let cells: Cells = [624, 0, 63, 64, 300].into_iter().collect();
        assert_eq!(cells.iter().collect::<Vec<_>>(), [0, 63, 64, 300, 624]);
        assert_eq!((cells - [63, 300].into_iter().collect()).len(), 3);
        assert_eq!(Cells::from(CellSet9::ALL).to_classic(), CellSet9::ALL);
    }
}

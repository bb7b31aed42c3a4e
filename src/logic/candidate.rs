//! A digit in a cell, and sets of them.

use std::ops::{BitAnd, BitOr};

use crate::grid::{Cell9, CellSet9, Digit9, DigitSet};

/// A digit that may go in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate9 {
    /// Where it may go.
    pub cell: Cell9,
    /// What may go there.
    pub digit: Digit9,
}

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CandidateSet([CellSet9; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet9::EMPTY; 9]);

    pub const ALL: Self = Self([CellSet9::ALL; 9]);

    /// One digit in each of the cells.
    pub fn of(digit: Digit9, cells: CellSet9) -> Self {
        let mut set = Self::EMPTY;
        set.add(digit, cells);
        set
    }

    /// The cells in which the digit is a member.
    #[inline]
    pub fn places(&self, digit: Digit9) -> CellSet9 {
        self.0[digit.index()]
    }

    pub fn cells(&self) -> CellSet9 {
        self.0.iter().fold(CellSet9::EMPTY, |all, &cells| all | cells)
    }

    pub fn digits(&self) -> DigitSet {
        Digit9::all().filter(|&digit| !self.places(digit).is_empty()).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn contains(&self, candidate: Candidate9) -> bool {
        self.places(candidate.digit).contains(candidate.cell)
    }

    #[inline]
    pub fn add(&mut self, digit: Digit9, cells: CellSet9) {
        self.0[digit.index()] |= cells;
    }

    #[inline]
    pub fn subtract(&mut self, digit: Digit9, cells: CellSet9) {
        self.0[digit.index()] -= cells;
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate9) {
        self.0[candidate.digit.index()].remove(candidate.cell);
    }

    /// The members that are one of `digits` in one of `cells`.
    pub fn among(&self, digits: DigitSet, cells: CellSet9) -> Self {
        let mut kept = Self::EMPTY;
        for digit in digits.iter() {
            kept.add(digit, self.places(digit) & cells);
        }
        kept
    }

    /// The members, digit by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate9> {
        Digit9::all()
            .flat_map(|digit| self.places(digit).iter().map(move |cell| Candidate9 { cell, digit }))
    }
}

impl FromIterator<Candidate9> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate9>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.add(member.digit, CellSet9::of(member.cell)));
        set
    }
}

impl BitOr for CandidateSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] | other.0[digit]))
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] & other.0[digit]))
    }
}

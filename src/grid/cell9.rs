//! The 81 cells, and sets of them.

use std::fmt;

/// One of a grid's 81 cells. Prints as `r1c1` to `r9c9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell9(u8);

impl Cell9 {
    /// The cell in this row and column, both counted from 0, if they are below 9.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::at(row, column)) } else { None }
    }

    /// All 81, in reading order.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The position in reading order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    #[inline]
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::from_index(row * 9 + column)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The box, from 0 in reading order.
    #[inline]
    pub(crate) const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }
}

impl fmt::Display for Cell9 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet9(u128);

impl CellSet9 {
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// Every cell.
    pub const ALL: Self = Self((1 << 81) - 1);

    /// Whether the cell is a member.
    #[inline]
    pub const fn contains(self, cell: Cell9) -> bool {
        self.0 >> cell.0 & 1 != 0
    }

    /// The number of members.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The members, in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell9> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    #[inline]
    pub(crate) const fn of(cell: Cell9) -> Self {
        Self(1 << cell.0)
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u128) -> Self {
        Self(bits & Self::ALL.0)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u128 {
        self.0
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell9) {
        *self |= Self::of(cell);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell9) {
        *self -= Self::of(cell);
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Cell9> {
        (self.0 != 0).then(|| Cell9(self.0.trailing_zeros() as u8))
    }

    /// The members that pass the test.
    #[inline]
    pub(crate) fn filter(self, mut keep: impl FnMut(Cell9) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }
}

super::set_operators!(CellSet9, Cell9);

impl fmt::Debug for CellSet9 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.iter().map(|cell| cell.to_string());
        f.debug_set().entries(names).finish()
    }
}

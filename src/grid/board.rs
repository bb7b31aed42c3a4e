//! The digits on a board of any shape.

use crate::grid::digit_bit;
use std::fmt;

use super::classic::values_in;
use super::{Cell, Cells, Digit, Grid, ParseGridError, Shape};
use crate::rules::{Sum, Unit};

/// Digits and blanks in a [`Shape`]. The digits may clash.
///
/// It prints as a character for each cell: `1` to `9`, then `A` to `P`, and `.` for a blank. Where grids
/// overlap, a gap is a space. It parses from the same, in the usual boxes of the size that the length gives.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board(Digits);

/// The classic 9x9 needs no allocation, since lists of them run to millions.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Digits {
    Classic(Grid),
    Other(Shape, Box<[u8]>),
}

/// The clashing digits of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clashes {
    /// Digits that repeat an accepted one.
    pub red: Cells,
    /// Accepted digits that a red one repeats.
    pub magenta: Cells,
}

impl Board {
    /// The board with no digit.
    pub fn empty(shape: &Shape) -> Self {
        Self(match shape.is_classic() {
            true => Digits::Classic(Grid::EMPTY),
            false => Digits::Other(shape.clone(), vec![0; shape.cell_count()].into()),
        })
    }

    /// The board with these values, 0 for a blank, if there is one for each cell and none is too large.
    pub fn from_values(shape: &Shape, values: &[u8]) -> Option<Self> {
        let largest = values.iter().fold(0, |most, &value| value.max(most));
        let keeps_gaps = || (0..values.len()).all(|cell| shape.has(cell) || values[cell] == 0);
        let is_sound = usize::from(largest) <= shape.size() && (!shape.overlaps() || keeps_gaps());
        (values.len() == shape.cell_count() && is_sound).then(|| match values.try_into() {
            Ok(values) if shape.is_classic() => Grid::from_values(values).into(),
            _ => Self(Digits::Other(shape.clone(), values.into())),
        })
    }

    /// Reads the form in which a board prints. Letters may be in lower case, and any of `.0_-*?xX` is a blank.
    ///
    /// # Errors
    ///
    /// If the text has not a digit or a blank for each cell.
    pub fn parse(shape: &Shape, text: &str) -> Result<Self, ParseGridError> {
        let mut board = Self::empty(shape);
        for (cell, value) in shape.all().iter().zip(values_in(shape, text)?) {
            board.values_mut()[cell] = value;
        }
        Ok(board)
    }

    /// The digit in a cell, or `None` for a blank or a cell that it lacks.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values()[self.shape().index(cell)?])
    }

    /// Writes a digit or a blank. Gives `false`, and changes nothing, if it lacks that cell or digit.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> bool {
        let value = digit.map_or(0, Digit::get);
        let index = self.shape().index(cell).filter(|_| usize::from(value) <= self.shape().size());
        index.map(|index| self.values_mut()[index] = value).is_some()
    }

    /// Its size and rules.
    #[inline]
    pub fn shape(&self) -> &Shape {
        match &self.0 {
            Digits::Classic(_) => Shape::classic(),
            Digits::Other(shape, _) => shape,
        }
    }

    /// The grid, if this is a classic 9x9.
    #[inline]
    pub fn as_grid(&self) -> Option<&Grid> {
        match &self.0 {
            Digits::Classic(grid) => Some(grid),
            Digits::Other(..) => None,
        }
    }

    /// The values in reading order, 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        match &self.0 {
            Digits::Classic(grid) => grid.values(),
            Digits::Other(_, values) => values,
        }
    }

    #[inline]
    pub(crate) fn values_mut(&mut self) -> &mut [u8] {
        match &mut self.0 {
            Digits::Classic(grid) => grid.values_mut(),
            Digits::Other(_, values) => values,
        }
    }

    /// Cells count from 0 in reading order, and digits from 1.
    #[inline]
    pub(crate) fn digit(&self, cell: usize) -> Option<u8> {
        self.values().get(cell).copied().filter(|&value| value != 0)
    }

    /// The digit must be within the size.
    #[inline]
    pub(crate) fn put(&mut self, cell: usize, digit: Option<u8>) {
        debug_assert!(usize::from(digit.unwrap_or(0)) <= self.shape().size());
        self.values_mut()[cell] = digit.unwrap_or(0);
    }

    /// The number of digits.
    #[inline]
    pub fn count(&self) -> usize {
        let counted = || self.values().iter().filter(|&&value| value != 0).count();
        self.as_grid().map_or_else(counted, Grid::count)
    }

    /// The cells that hold a digit.
    #[inline]
    pub(crate) fn filled(&self) -> Cells {
        match &self.0 {
            Digits::Classic(grid) => grid.filled().into(),
            Digits::Other(_, values) => Cells::of_flags(values.iter().map(|&value| value != 0)),
        }
    }

    pub(crate) fn blanks(&self) -> Cells {
        self.shape().all() - self.filled()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.as_grid().map_or_else(|| self.count() == 0, Grid::is_empty)
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.count() == self.as_grid().map_or_else(|| self.shape().all().len(), |_| 81)
    }

    /// Whether it sets no puzzle, having neither digits nor sums.
    pub(crate) fn is_bare(&self) -> bool {
        self.is_empty() && self.shape().sums().is_empty()
    }

    /// The fewest clues that it must gain to have one solution: two digits that it lacks could trade
    /// places, unless sums or parity tell them apart.
    pub(crate) fn clues_lacking(&self) -> usize {
        let shape = self.shape();
        let shown = self.values().iter().fold(0_u32, |seen, value| seen | 1 << value >> 1);
        let may_lack = if shape.limits().is_empty() { 1 } else { 2 };
        let lacking = (shape.size() - shown.count_ones() as usize).saturating_sub(may_lack);
        if shape.sums().is_empty() { lacking } else { 0 }
    }

    /// The empty board of the same shape.
    #[inline]
    pub(crate) fn cleared(&self) -> Self {
        match &self.0 {
            Digits::Classic(_) => Grid::EMPTY.into(),
            Digits::Other(shape, _) => Self::empty(shape),
        }
    }

    /// The digits, each with its cell, in reading order.
    pub(crate) fn digits(&self) -> impl Iterator<Item = (usize, u8)> + '_ {
        self.values().iter().copied().enumerate().filter(|&(_, value)| value != 0)
    }

    /// This board with every cell outside `cells` blank.
    pub(crate) fn only(&self, cells: Cells) -> Self {
        let mut kept = self.cleared();
        let (from, to) = (self.values(), kept.values_mut());
        for cell in cells.iter() {
            to[cell] = from[cell];
        }
        kept
    }

    /// This board with `cells` blank.
    pub(crate) fn without(&self, cells: Cells) -> Self {
        let mut kept = self.clone();
        let values = kept.values_mut();
        for cell in cells.iter() {
            values[cell] = 0;
        }
        kept
    }

    /// This board with every cell blank that `other` has a digit in.
    #[inline]
    pub(crate) fn outside(&self, other: &Self) -> Self {
        match (self.as_grid(), other.as_grid()) {
            (Some(grid), Some(other)) => grid.outside(other).into(),
            _ => self.without(other.filled()),
        }
    }

    /// This board with its blanks taken from `other`.
    #[inline]
    pub(crate) fn or(&self, other: &Self) -> Self {
        if let (Some(grid), Some(other)) = (self.as_grid(), other.as_grid()) {
            return grid.or(other).into();
        }
        let mut both = self.clone();
        for (value, &fallback) in both.values_mut().iter_mut().zip(other.values()) {
            *value = if *value == 0 { fallback } else { *value };
        }
        both
    }

    /// The cells whose digit `other` does not have.
    #[inline]
    pub(crate) fn disagreements(&self, other: &Self) -> Cells {
        match (self.as_grid(), other.as_grid()) {
            (Some(grid), Some(other)) => grid.disagreements(other).into(),
            _ => {
                let others = other.values().iter().chain(std::iter::repeat(&0));
                let pairs = self.values().iter().zip(others);
                Cells::of_flags(pairs.map(|(&own, &other)| (own != 0) & (own != other)))
            }
        }
    }

    /// The digits that the cell may hold and no peer of it has, where bit 0 stands for 1.
    pub(crate) fn allowed(&self, cell: usize) -> u32 {
        let seen = self.shape().peers(cell).iter().filter_map(|peer| self.digit(peer));
        seen.fold(self.shape().allowed(cell), |left, digit| left & !digit_bit(digit))
    }

    /// The digits that their cells may not hold.
    pub(crate) fn misfits(&self) -> Cells {
        let misfits = |&(cells, allowed): &(Cells, u32)| {
            cells.filter(|cell| self.digit(cell).is_some_and(|it| allowed & digit_bit(it) == 0))
        };
        self.shape().limits().iter().map(misfits).fold(Cells::EMPTY, |all, more| all | more)
    }

    /// The sums that their digits miss or, with blanks left, have already reached; and what those come to.
    pub(crate) fn broken_sums(&self) -> impl Iterator<Item = (&Sum, u32)> {
        self.shape().sums().iter().filter_map(|sum| {
            let values = sum.cells.iter().map(|cell| u32::from(self.values()[cell]));
            let (made, is_full) =
                (values.clone().sum(), values.into_iter().all(|value| value != 0));
            (if is_full { made != sum.total } else { made >= sum.total }).then_some((sum, made))
        })
    }

    /// Whether its digits plainly break a rule.
    pub(crate) fn has_clash(&self) -> bool {
        let Digits::Other(shape, values) = &self.0 else {
            return self.as_grid().is_some_and(Grid::has_clash);
        };
        let repeats = |unit: &Unit| {
            let (mut seen, mut twice) = (0, 0);
            unit.cells.for_each(|cell| {
                let digit = 1u32 << values[cell] >> 1;
                (seen, twice) = (seen | digit, twice | seen & digit);
            });
            twice != 0
        };

        let plain = if shape.overlaps() { 0 } else { 3 * shape.size() };
        plain > 0 && shape.has_plain_repeat(values)
            || shape.units()[plain..].iter().chain(shape.groups()).any(repeats)
            || !self.misfits().is_empty()
            || self.broken_sums().next().is_some()
    }

    /// Accepts each of the `trusted` sets in turn and then the rest, each column by column from the
    /// top, and reports the repeats. Of a broken sum, the least trusted digits are red and the others magenta.
    pub(crate) fn clashes(&self, trusted: &[Cells]) -> Clashes {
        let mut clashes = Clashes::default();
        if !self.has_clash() {
            return clashes;
        }
        let shape = self.shape();
        let (width, height) = (shape.width(), shape.height());
        let mut accepted = vec![Cells::EMPTY; shape.size() + 1];
        let mut waiting = self.filled();
        clashes.red = self.misfits();
        for &group in trusted.iter().chain(&[shape.all()]) {
            let due = group & waiting;
            let by_columns =
                (0..width * height).map(|index| index % height * width + index / height);
            for cell in by_columns.filter(|&cell| due.contains(cell)) {
                let same_digit = &mut accepted[usize::from(self.values()[cell])];
                if (*same_digit & shape.peers(cell)).is_empty() && !clashes.red.contains(cell) {
                    same_digit.insert(cell);
                } else {
                    clashes.red.insert(cell);
                }
            }
            waiting -= group;
        }
        for cell in clashes.red.iter() {
            clashes.magenta |= accepted[usize::from(self.values()[cell])] & shape.peers(cell);
        }
        for (sum, _) in self.broken_sums() {
            let digits = sum.cells & self.filled();
            let less = |left: Cells, &trusted: &Cells| {
                if trusted.includes(left) { left } else { left - trusted }
            };
            if (digits & clashes.red).is_empty() {
                clashes.red |= trusted.iter().fold(digits, less);
            }
            clashes.magenta |= digits;
        }
        clashes.magenta -= clashes.red;
        clashes
    }

    /// Whether this board is full, has no clash and keeps every digit of `clues`.
    #[inline]
    pub(crate) fn solves(&self, clues: &Self) -> bool {
        match (self.as_grid(), clues.as_grid()) {
            (Some(grid), Some(clues)) => grid.solves(clues),
            _ => {
                self.shape() == clues.shape()
                    && self.is_full()
                    && (clues.values().iter().zip(self.values()))
                        .fold(true, |kept, (&clue, &own)| kept & ((clue == 0) | (clue == own)))
                    && !self.has_clash()
            }
        }
    }

    /// Appends the form in which it prints.
    #[inline]
    pub(crate) fn push_to(&self, out: &mut Vec<u8>) {
        match &self.0 {
            Digits::Classic(grid) => out.extend_from_slice(&grid.to_ascii()),
            Digits::Other(shape, values) => {
                let symbols = b".123456789ABCDEFGHIJKLMNOP";
                let symbol = |(cell, &value)| {
                    if shape.has(cell) { symbols[usize::from(value)] } else { b' ' }
                };
                out.extend(values.iter().enumerate().map(symbol));
            }
        }
    }
}

impl From<Grid> for Board {
    #[inline]
    fn from(grid: Grid) -> Self {
        Self(Digits::Classic(grid))
    }
}

impl std::str::FromStr for Board {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let length = text.trim().chars().count();
        let nearest = Shape::SIZES.iter().min_by_key(|&size| length.abs_diff(size * size));
        let shape = nearest.and_then(|&size| Shape::of_size(size).ok());
        Self::parse(shape.as_ref().unwrap_or(Shape::classic()), text)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.push_to(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_digits_print_as_letters() {
        let shape = Shape::of_size(25).unwrap();
        let text = format!("9AP{}", ".".repeat(622));
        let board = Board::parse(&shape, &text.to_lowercase()).unwrap();
        assert_eq!((&board.values()[..4], board.to_string()), (&[9, 10, 25, 0][..], text.clone()));
        assert_eq!(text.parse(), Ok(board));
        assert!("5...............".parse::<Board>().is_err());
    }

    #[test]
    fn a_diagonal_clashes_only_under_its_rule() {
        let text = "1.........1.....";
        assert!(!Board::parse(&Shape::boxed(2, 2).unwrap(), text).unwrap().has_clash());
        let clashes = Board::parse(&Shape::diagonal(2, 2).unwrap(), text).unwrap().clashes(&[]);
        assert_eq!((clashes.red.iter().next(), clashes.magenta.iter().next()), (Some(10), Some(0)));
    }
}

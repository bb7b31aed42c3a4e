//! What the 81 cells of a window hold.

use super::slab::Slab;
use crate::grid::{Cell, DigitSet, Grid, House, HouseKind};
use crate::sheet::{Address, Content, Formula, GridRange, Medium};

#[derive(Default)]
pub struct Contents {
    pub grid: Grid,
    pub digits: usize,
    pub distinct: usize,
    /// Digits that repeat an earlier one in a row, column or box.
    pub clashes: usize,
    /// Blanks written as a symbol.
    pub blanks: usize,
    pub marks: usize,
    /// Pencil marks out of order, which are more likely ordinary numbers.
    pub unordered_marks: usize,
    /// The numbers 10 to 16, which fill a 16x16 puzzle.
    pub teens: usize,
    pub bad: usize,
    /// The bad cells that hold a word.
    pub words: usize,
    pub formulas: usize,
    /// Rows and columns with nothing written in them, as bits.
    pub empty_rows: u16,
    pub empty_columns: u16,
}

impl Contents {
    pub fn of(slab: &Slab, range: GridRange) -> Self {
        let mut contents = Self { empty_rows: 0x1ff, empty_columns: 0x1ff, ..Self::default() };
        let mut seen = DigitSet::EMPTY;
        let (mut rows, mut columns, mut boxes) =
            ([DigitSet::EMPTY; 9], [DigitSet::EMPTY; 9], [DigitSet::EMPTY; 9]);
        for row in 0..9 {
            for column in 0..9 {
                let spot = slab.at(range.row(row), range.column(column));
                contents.formulas += usize::from(spot.formula == Formula::Live);
                match spot.content {
                    Content::Digit(digit) => {
                        contents.grid.set(Cell::at(row, column), Some(digit));
                        contents.digits += 1;
                        seen.insert(digit);
                        let houses = [
                            &mut rows[row],
                            &mut columns[column],
                            &mut boxes[row / 3 * 3 + column / 3],
                        ];
                        if houses.iter().any(|house| house.contains(digit)) {
                            contents.clashes += 1;
                        } else {
                            houses.into_iter().for_each(|house| house.insert(digit));
                        }
                    }
                    Content::Blank => contents.blanks += 1,
                    Content::Marks { ascending } => {
                        contents.marks += 1;
                        contents.unordered_marks += usize::from(!ascending);
                    }
                    Content::Bad => {
                        contents.bad += 1;
                        contents.words += usize::from(spot.is_word);
                    }
                    Content::Empty => {
                        contents.bad += usize::from(slab.medium == Medium::FreeText);
                        continue;
                    }
                }
                contents.teens +=
                    usize::from(spot.number.is_some_and(|number| (10.0..=16.0).contains(&number)));
                if spot.is_grid_like() {
                    contents.empty_rows &= !(1 << row);
                    contents.empty_columns &= !(1 << column);
                }
            }
        }
        // A number alone above the first column, or after a word, is as likely a title as a clue.
        let top = |column| slab.at(range.top, range.column(column));
        let title_width = if top(0).is_word { 2 } else { 1 };
        if (title_width..9).all(|column| top(column).content == Content::Empty) {
            contents.empty_rows |= 1;
        }
        contents.distinct = seen.len();
        contents
    }

    /// The cells left empty although blanks are otherwise written out.
    pub fn holes(&self) -> usize {
        let holes = 81 - self.digits - self.blanks - self.marks - self.bad;
        if self.blanks > holes { holes } else { 0 }
    }

    /// Whether all but a few cells hold a digit or a written blank.
    pub fn is_written_out(&self) -> bool {
        self.digits + self.blanks >= 78
    }

    pub fn empty_lines(&self) -> u32 {
        self.empty_rows.count_ones() + self.empty_columns.count_ones()
    }

    pub fn has_empty_edge(&self) -> bool {
        (self.empty_rows | self.empty_columns) & 0x101 != 0
    }

    /// Enough digits, with so few clashes that a table would hardly have them by chance.
    pub fn is_convincing(&self) -> bool {
        self.digits >= 17
            && self.bad <= 2
            && self.clashes * if self.digits >= 45 { 8 } else { 20 } <= self.digits
    }

    /// Whether two kinds of house are nearly free of repeats, as in an answer that forgot the boxes.
    pub fn is_latin(&self) -> bool {
        let repeats = |house: House| {
            let part = self.grid.only(house.cells());
            part.count() - part.digits().map(|(_, digit)| digit).collect::<DigitSet>().len()
        };
        let is_clean = |kind: &HouseKind| House::of_kind(*kind).map(repeats).sum::<usize>() <= 4;
        self.digits >= 60
            && [HouseKind::Box, HouseKind::Row, HouseKind::Column]
                .into_iter()
                .filter(is_clean)
                .count()
                >= 2
    }

    /// Whether the digits sit on the sheet as on a keypad, over and over, as in a lattice of pencil marks.
    pub fn is_keypads(&self, range: GridRange) -> bool {
        let mut by_shift = [0; 9];
        for (cell, digit) in self.grid.digits() {
            let Address { row, column } = range.address(cell.index());
            let (down, across) =
                (row as usize + 3 - digit.index() / 3, column as usize + 3 - digit.index() % 3);
            by_shift[down % 3 * 3 + across % 3] += 1;
        }
        by_shift.iter().any(|&count| count >= 6 && count * 2 > self.digits)
    }
}

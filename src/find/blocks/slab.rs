//! A cluster of digits and its margin, laid out densely for fast windows.

use super::buffer::{Buffer, Spot};
use crate::sheet::{Area, GridRange, Line, MAX_COLUMNS, MAX_ROWS, Medium};

/// A window reaches 10 cells past a digit, and its surroundings a little further.
const MARGIN: u32 = 12;

pub struct Slab {
    pub medium: Medium,
    /// The area that holds the digits.
    pub cluster: Area,
    /// Whether any cell has a border or a fill.
    pub is_drawn: bool,
    /// Rows from this one on have not been read yet.
    known: u32,
    top: u32,
    left: u32,
    height: u32,
    width: u32,
    spots: Vec<Spot>,
    claimed: Vec<bool>,
    /// The number of digits above and to the left of each corner between cells.
    digit_sums: Vec<u32>,
    nothing: Spot,
}

impl Slab {
    pub fn new(buffer: &Buffer, cluster: Area, known: u32) -> Self {
        let (top, left) =
            (cluster.first.row.saturating_sub(MARGIN), cluster.first.column.saturating_sub(MARGIN));
        let (height, width) =
            (cluster.last.row + MARGIN + 1 - top, cluster.last.column + MARGIN + 1 - left);
        let (rows, columns) = (height as usize, width as usize);
        let mut spots = vec![Spot::default(); rows * columns];
        let mut is_drawn = false;
        for row in buffer.rows().filter(|row| (top..top + height).contains(&row.index)) {
            for (column, spot) in
                row.from(left).iter().take_while(|(column, _)| *column < left + width)
            {
                let look = &spot.look;
                is_drawn |= look.fill.is_some()
                    || [look.top, look.bottom, look.left, look.right] != [Line::None; 4];
                spots[(row.index - top) as usize * columns + (column - left) as usize] = *spot;
            }
        }
        let mut digit_sums = vec![0; (rows + 1) * (columns + 1)];
        for (row, line) in spots.chunks(columns).enumerate() {
            let mut in_row = 0;
            for (column, spot) in line.iter().enumerate() {
                in_row += u32::from(spot.is_digit());
                digit_sums[(row + 1) * (columns + 1) + column + 1] =
                    digit_sums[row * (columns + 1) + column + 1] + in_row;
            }
        }
        let claimed = vec![false; spots.len()];
        Self {
            medium: buffer.medium,
            cluster,
            is_drawn,
            known,
            top,
            left,
            height,
            width,
            spots,
            claimed,
            digit_sums,
            nothing: Spot::default(),
        }
    }

    /// Coordinates may have wrapped below zero; such cells are outside like any other.
    fn index(&self, row: u32, column: u32) -> Option<usize> {
        let (row, column) = (row.wrapping_sub(self.top), column.wrapping_sub(self.left));
        (row < self.height && column < self.width)
            .then(|| row as usize * self.width as usize + column as usize)
    }

    pub fn at(&self, row: u32, column: u32) -> &Spot {
        self.index(row, column).map_or(&self.nothing, |index| &self.spots[index])
    }

    pub fn is_claimed(&self, row: u32, column: u32) -> bool {
        self.index(row, column).is_some_and(|index| self.claimed[index])
    }

    /// The cell, or nothing if a grid has claimed it.
    pub fn unclaimed(&self, row: u32, column: u32) -> &Spot {
        if self.is_claimed(row, column) { &self.nothing } else { self.at(row, column) }
    }

    pub fn claim(&mut self, area: Area) {
        for row in area.first.row..=area.last.row {
            for column in area.first.column..=area.last.column {
                if let Some(index) = self.index(row, column) {
                    self.claimed[index] = true;
                }
            }
        }
    }

    /// Whether the window lies on the sheet, in rows already read, and clear of every claim.
    pub fn is_open(&self, range: GridRange) -> bool {
        // Claims are at least 9 by 9, so one that overlaps the window covers one of these points.
        let touches = |row| {
            [0, 4, 8].iter().any(|&column| self.is_claimed(range.row(row), range.column(column)))
        };
        let on_sheet = self.medium != Medium::Workbook
            || range.bottom() < MAX_ROWS && range.right() < MAX_COLUMNS;
        ![8, 0, 4].into_iter().any(touches) && on_sheet && range.bottom() + 2 < self.known
    }

    /// The digits in rows `top..=bottom` and columns `left..=right`.
    pub fn digits(&self, top: u32, left: u32, bottom: u32, right: u32) -> u32 {
        let row = |row: u32| row.saturating_sub(self.top).min(self.height) as usize;
        let column = |column: u32| column.saturating_sub(self.left).min(self.width) as usize;
        let sum = |r, c| self.digit_sums[row(r) * (self.width as usize + 1) + column(c)];
        sum(bottom + 1, right + 1) + sum(top, left) - sum(top, right + 1) - sum(bottom + 1, left)
    }

    pub fn digits_in(&self, range: GridRange) -> u32 {
        self.digits(range.top, range.left, range.bottom(), range.right())
    }

    /// Whether the window's spacer rows and columns, if any, are free of digits.
    pub fn has_clear_spacers(&self, range: GridRange) -> bool {
        let row_is_clear = |index| {
            self.digits(range.row(index) + 1, range.left, range.row(index) + 1, range.right()) == 0
        };
        let column_is_clear = |index| {
            self.digits(range.top, range.column(index) + 1, range.bottom(), range.column(index) + 1)
                == 0
        };
        (range.rows.is_dense() || row_is_clear(2) && row_is_clear(5))
            && (range.columns.is_dense() || column_is_clear(2) && column_is_clear(5))
    }
}

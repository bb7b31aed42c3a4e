//! Singles, which are far cheaper to find before a board is encoded than after.

use crate::grid::{Board, Shape};

/// The cells of each unit and the units of each cell, as lists.
pub struct UnitLists {
    pub size: usize,
    cells: Vec<u16>,
    /// Row, column, region and two diagonals. A cell off a diagonal repeats its row there.
    units: Vec<[u8; 5]>,
}

impl UnitLists {
    pub fn of(shape: &Shape) -> Self {
        let size = shape.size();
        let mut units: Vec<_> =
            (0..size).flat_map(|row| std::iter::repeat_n([row as u8; 5], size)).collect();
        let mut cells = Vec::with_capacity(shape.units().len() * size);
        for (index, unit) in shape.units().iter().enumerate() {
            let slot = if index < 3 * size { index / size } else { 3 + unit.number };
            for cell in unit.cells.iter() {
                cells.push(cell as u16);
                units[cell][slot] = index as u8;
            }
        }
        Self { size, cells, units }
    }

    /// In the order of [`Shape::units`].
    pub fn units(&self) -> impl Iterator<Item = &[u16]> {
        self.cells.chunks_exact(self.size)
    }

    pub fn region_of(&self, cell: usize) -> usize {
        usize::from(self.units[cell][2]) - 2 * self.size
    }
}

/// A board with the candidates of its blanks. Bit 0 stands for the digit 1.
pub struct Narrowed {
    pub board: Board,
    /// Nothing for a filled cell.
    pub candidates: Vec<u32>,
    /// For each unit, its digits.
    placed: Vec<u32>,
}

impl Narrowed {
    /// Places singles until there are none, with one digit barred from one cell if that is asked.
    /// Returns `None` if that shows that there is no solution.
    pub fn of(board: &Board, layout: &UnitLists, barred: Option<(usize, u8)>) -> Option<Self> {
        let every_digit = (1 << layout.size) - 1;
        let mut narrowed = Self {
            board: board.clone(),
            candidates: vec![every_digit; board.values().len()],
            placed: vec![0; layout.units().count()],
        };
        if let Some((cell, digit)) = barred {
            narrowed.candidates[cell] &= !(1 << (digit - 1));
        }
        for (cell, digit) in board.digits() {
            narrowed.place(layout, cell, 1 << (digit - 1))?;
        }
        while narrowed.place_naked_singles(layout)? || narrowed.place_hidden_singles(layout)? {}
        Some(narrowed)
    }

    fn seen_from(&self, layout: &UnitLists, cell: usize) -> u32 {
        layout.units[cell].iter().fold(0, |seen, &unit| seen | self.placed[usize::from(unit)])
    }

    fn place(&mut self, layout: &UnitLists, cell: usize, digit: u32) -> Option<()> {
        if self.candidates[cell] & !self.seen_from(layout, cell) & digit == 0 {
            return None;
        }
        layout.units[cell].iter().for_each(|&unit| self.placed[usize::from(unit)] |= digit);
        self.candidates[cell] = 0;
        self.board.put(cell, Some(digit.trailing_zeros() as u8 + 1));
        Some(())
    }

    /// Also brings the candidates up to date. Returns whether it placed any.
    fn place_naked_singles(&mut self, layout: &UnitLists) -> Option<bool> {
        let mut any = false;
        for cell in 0..self.candidates.len() {
            if self.candidates[cell] != 0 {
                let left = self.candidates[cell] & !self.seen_from(layout, cell);
                self.candidates[cell] = left;
                if left & left.wrapping_sub(1) == 0 {
                    self.place(layout, cell, left)?;
                    any = true;
                }
            }
        }
        Some(any)
    }

    fn place_hidden_singles(&mut self, layout: &UnitLists) -> Option<bool> {
        let mut any = false;
        for (unit, cells) in layout.units().enumerate() {
            let (mut once, mut twice) = (0, 0);
            for &cell in cells {
                twice |= once & self.candidates[usize::from(cell)];
                once |= self.candidates[usize::from(cell)];
            }
            if (once | self.placed[unit]).count_ones() as usize != layout.size {
                return None;
            }
            let singles = once & !twice & !self.placed[unit];
            for &cell in cells.iter().filter(|_| singles != 0) {
                let digits = self.candidates[usize::from(cell)] & singles;
                if digits != 0 {
                    self.place(layout, cell.into(), 1 << digits.trailing_zeros())?;
                    any = true;
                }
            }
        }
        Some(any)
    }
}

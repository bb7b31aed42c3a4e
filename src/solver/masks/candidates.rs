//! The digits that each cell may still hold, and what has yet to follow from the latest changes.

use super::incidence::{Concerns, Incidence};
use crate::grid::{Board, Shape, bits, digit_bit};

/// Whether the set has one member or none.
#[inline]
pub fn is_settled(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// A method that returns `None` has met a contradiction.
pub struct CandidateMasks {
    /// Bit 0 stands for the digit 1.
    pub masks: Vec<u32>,
    pub due: Concerns,
    /// Solved cells whose digits their peers may still have.
    pub singles: Vec<u16>,
}

impl CandidateMasks {
    /// Those that the clues leave, with one digit barred from one cell if that is asked.
    pub fn of(board: &Board, lists: &Incidence, barred: Option<(usize, u8)>) -> Option<Self> {
        let mut masks = lists.allowed.clone();
        if let Some((cell, digit)) = barred {
            masks[cell] &= !digit_bit(digit);
        }
        for (cell, digit) in board.digits() {
            masks[cell] &= digit_bit(digit);
            lists.peers(cell).iter().for_each(|&it| masks[usize::from(it)] &= !digit_bit(digit));
        }
        let mut singles = Vec::with_capacity(masks.len());
        let is_new = |&cell: &usize| is_settled(masks[cell]) & (board.values()[cell] == 0);
        singles.extend((0..masks.len()).filter(is_new).map(|cell| cell as u16));
        let due = lists.all();
        (!masks.contains(&0)).then_some(Self { masks, due, singles })
    }

    /// The solved cells.
    pub fn board(&self, shape: &Shape) -> Board {
        let value = |&digits: &u32| {
            if is_settled(digits) { (32 - digits.leading_zeros()) as u8 } else { 0 }
        };
        let mut board = Board::empty(shape);
        board.values_mut().iter_mut().zip(&self.masks).for_each(|(it, digits)| *it = value(digits));
        if shape.overlaps() { board.only(shape.all()) } else { board }
    }

    /// Goes back to masks for which nothing was due.
    pub fn restore(&mut self, masks: &[u32]) {
        self.masks.copy_from_slice(masks);
        self.due = Concerns::default();
        self.singles.clear();
    }

    #[inline]
    pub fn at(&self, cell: u16) -> u32 {
        self.masks[usize::from(cell)]
    }

    #[inline]
    pub fn union(&self, cells: &[u16]) -> u32 {
        cells.iter().fold(0, |union, &cell| union | self.at(cell))
    }

    /// Leaves the cell no digits but these.
    #[inline(always)]
    pub fn keep(&mut self, lists: &Incidence, cell: u16, digits: u32) -> Option<()> {
        let mask = &mut self.masks[usize::from(cell)];
        if *mask & !digits != 0 {
            *mask &= digits;
            let concerns = &lists.concerns[usize::from(cell)];
            self.due.units |= concerns.units;
            self.due.equations |= concerns.equations;
            if *mask == 0 {
                return None;
            } else if is_settled(*mask) {
                self.singles.push(cell);
            }
        }
        Some(())
    }

    /// Takes the digits from all of the cells.
    #[inline]
    pub fn strike(&mut self, lists: &Incidence, cells: &[u16], digits: u32) -> Option<()> {
        for cells in cells.chunks(32) {
            // Which cells have them cannot be foreseen, so those are found without a branch.
            let has = |&cell: &u16| u32::from(self.at(cell) & digits != 0);
            let holders = cells.iter().rfold(0, |holders, cell| holders << 1 | has(cell));
            bits(holders).try_for_each(|at| self.keep(lists, cells[at], !digits))?;
        }
        Some(())
    }
}

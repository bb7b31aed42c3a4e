//! A puzzle being dug, and two quick proofs that settle most removals without a search.

use crate::grid::{Cell, CellSet, DigitSet, Grid};

/// A solution, and which of its cells are clues.
pub struct Site {
    solution: Grid,
    clues: CellSet,
    /// For each digit, its nine cells.
    cells_of: [CellSet; 9],
    /// The solution with only its clues.
    puzzle: Grid,
    /// For each house, one bit for each digit that is a clue there.
    given: [u16; 27],
}

static HOUSES: [[u8; 3]; 81] = {
    let mut houses = [[0; 3]; 81];
    let mut index = 0;
    while index < 81 {
        let [a, b, c] = Cell::from_index(index).houses();
        houses[index] = [a.index() as u8, b.index() as u8, c.index() as u8];
        index += 1;
    }
    houses
};

fn houses(cell: Cell) -> [usize; 3] {
    HOUSES[cell.index()].map(usize::from)
}

impl Site {
    /// Every cell starts as a clue.
    pub fn new(solution: Grid) -> Self {
        let mut site = Self {
            solution,
            clues: CellSet::ALL,
            cells_of: [CellSet::EMPTY; 9],
            puzzle: solution,
            given: [0x1ff; 27],
        };
        for cell in Cell::all() {
            let digit = site.digit(cell);
            site.cells_of[digit].insert(cell);
        }
        site
    }

    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub fn clue_count(&self) -> usize {
        self.clues.len()
    }

    /// Removes the cell's clue, or puts it back.
    pub fn toggle(&mut self, cell: Cell) {
        if self.clues.contains(cell) {
            self.clues.remove(cell);
            self.puzzle.set(cell, None);
        } else {
            self.clues.insert(cell);
            self.puzzle.set(cell, self.solution.get(cell));
        }
        let bit = 1 << self.digit(cell);
        houses(cell).into_iter().for_each(|house| self.given[house] ^= bit);
    }

    /// Whether the clues make this blank a naked or hidden single, so that it needs no clue.
    pub fn is_single(&self, blank: Cell) -> bool {
        let digit = self.digit(blank);
        let seen = self.seen_from(blank);
        if seen | 1 << digit == 0x1ff {
            return true;
        }
        let mut rivals = blank.peers() - self.clues;
        for clue in (self.cells_of[digit] & self.clues).iter() {
            rivals -= clue.peers();
        }
        blank.houses().into_iter().any(|house| (house.cells() & rivals).is_empty())
    }

    /// Whether this blank and some others can trade digits, which gives a second solution.
    pub fn can_swap(&self, blank: Cell) -> bool {
        let seen = self.seen_from(blank);
        let others = DigitSet::from_bits(!(seen | 1 << self.digit(blank)));
        others.iter().any(|other| self.can_swap_digits(blank, other.index()))
    }

    /// Swapping two digits in one cell forces the same in its houses, and so on until it closes.
    fn can_swap_digits(&self, start: Cell, other: usize) -> bool {
        let both = self.cells_of[self.digit(start)] | self.cells_of[other];
        let (mut reached, mut waiting) = (CellSet::of(start), CellSet::of(start));
        while let Some(cell) = waiting.first() {
            let forced = (cell.peers() & both) - reached;
            if !(forced & self.clues).is_empty() {
                return false;
            }
            reached |= forced;
            waiting = (waiting | forced) - CellSet::of(cell);
        }
        true
    }

    /// One bit for each digit that is a clue in a house of the cell.
    fn seen_from(&self, cell: Cell) -> u16 {
        houses(cell).into_iter().fold(0, |seen, house| seen | self.given[house])
    }

    /// The solution's digit, from 0.
    fn digit(&self, cell: Cell) -> usize {
        usize::from(self.solution.values()[cell.index()]) - 1
    }
}

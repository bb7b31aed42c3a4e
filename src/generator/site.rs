//! A puzzle being dug, and two quick proofs that settle most removals without a search.
//!
//! Their loops have fixed lengths: which cells are clues is random, so a branch on it is often mispredicted.

use crate::grid::{Cell9, CellSet9, DigitSet, Grid};

/// A solution, and which of its cells are clues.
pub struct Site {
    solution: Grid,
    clues: CellSet9,
    clue_count: usize,
    /// For each digit, its nine cells.
    cells_of: [CellSet9; 9],
    /// For each digit and row, the index of its cell if that is a clue, or else [`NO_CLUE`].
    clue_in_row: [[u8; 9]; 9],
    /// The solution with only its clues.
    puzzle: Grid,
    /// For each house, one bit for each digit that is a clue there.
    given: [u16; 27],
}

/// What the quick proofs say of a blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blank {
    /// The clues make it a naked or hidden single, so it needs no clue.
    Single,
    /// It and some other blanks can trade digits, which gives a second solution.
    Swappable,
    InDoubt,
}

const NO_CLUE: u8 = 81;

static HOUSES: [[u8; 3]; 81] = {
    let mut houses = [[0; 3]; 81];
    let mut index = 0;
    while index < 81 {
        let [a, b, c] = Cell9::from_index(index).houses();
        houses[index] = [a.index() as u8, b.index() as u8, c.index() as u8];
        index += 1;
    }
    houses
};

/// The peers of each cell, and none for [`NO_CLUE`].
static PEERS: [CellSet9; 128] = {
    let mut peers = [CellSet9::EMPTY; 128];
    let mut index = 0;
    while index < 81 {
        peers[index] = Cell9::from_index(index).peers();
        index += 1;
    }
    peers
};

fn houses(cell: Cell9) -> [usize; 3] {
    HOUSES[cell.index()].map(usize::from)
}

impl Site {
    /// Every cell starts as a clue.
    pub fn new(solution: Grid) -> Self {
        let mut site = Self {
            solution,
            clues: CellSet9::ALL,
            clue_count: 81,
            cells_of: [CellSet9::EMPTY; 9],
            clue_in_row: [[NO_CLUE; 9]; 9],
            puzzle: solution,
            given: [0x1ff; 27],
        };
        for cell in Cell9::all() {
            let digit = site.digit(cell);
            site.cells_of[digit].insert(cell);
            site.clue_in_row[digit][cell.index() / 9] = cell.index() as u8;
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
        self.clue_count
    }

    /// The cell must be a clue.
    #[inline]
    pub fn remove(&mut self, cell: Cell9) {
        self.clues.remove(cell);
        self.clue_count -= 1;
        self.puzzle.put(cell, None);
        self.note_change(cell, NO_CLUE);
    }

    /// The cell must be a blank.
    #[inline]
    pub fn restore(&mut self, cell: Cell9) {
        self.clues.insert(cell);
        self.clue_count += 1;
        self.puzzle.put(cell, self.solution.digit(cell));
        self.note_change(cell, cell.index() as u8);
    }

    #[inline]
    fn note_change(&mut self, cell: Cell9, clue: u8) {
        let digit = self.digit(cell);
        self.clue_in_row[digit][cell.index() / 9] = clue;
        houses(cell).into_iter().for_each(|house| self.given[house] ^= 1 << digit);
    }

    #[inline]
    pub fn judge(&self, blank: Cell9) -> Blank {
        let digit = self.digit(blank);
        let seen =
            houses(blank).into_iter().fold(1 << digit, |seen, house| seen | self.given[house]);
        let closed = self.clue_in_row[digit]
            .iter()
            .fold(self.clues, |closed, &clue| closed | PEERS[usize::from(clue) % PEERS.len()]);
        // The other places for its digit in its houses.
        let rivals = blank.peers() - closed;
        let is_hidden = blank
            .houses()
            .into_iter()
            .fold(false, |is_hidden, house| is_hidden | (house.cells() & rivals).is_empty());
        if is_hidden | (seen == 0x1ff) {
            return Blank::Single;
        }
        // A digit can trade with it only if each of that digit's cells in its houses is such a place.
        let fixed_peers = blank.peers() - rivals;
        let partners = self.cells_of.iter().rev().fold(0, |partners, &cells| {
            partners << 1 | u16::from((cells & fixed_peers).is_empty())
        });
        let partners = DigitSet::from_bits(partners & !seen);
        match partners.iter().any(|other| self.can_swap(blank, other.index())) {
            true => Blank::Swappable,
            false => Blank::InDoubt,
        }
    }

    /// Swapping two digits in one cell forces the same in its houses, and so on until it closes.
    fn can_swap(&self, start: Cell9, other: usize) -> bool {
        let both = self.cells_of[self.digit(start)] | self.cells_of[other];
        let (mut reached, mut waiting) = (CellSet9::of(start), CellSet9::of(start));
        while let Some(cell) = waiting.first() {
            let forced = (cell.peers() & both) - reached;
            if !(forced & self.clues).is_empty() {
                return false;
            }
            reached |= forced;
            waiting = (waiting | forced) - CellSet9::of(cell);
        }
        true
    }

    /// The solution's digit, from 0.
    fn digit(&self, cell: Cell9) -> usize {
        usize::from(self.solution.values()[cell.index()]) - 1
    }
}

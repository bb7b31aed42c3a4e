//! Which of some solutions of a puzzle have each digit in each cell.

use rustc_hash::FxHashSet;

use crate::grid::{Board, Shape};

/// A cell and a digit.
pub type Clue = (usize, u8);

/// A bit for each solution.
pub type Choice = Vec<u64>;

pub struct Sightings {
    digits: usize,
    having: Vec<Choice>,
    solutions: FxHashSet<Board>,
}

impl Sightings {
    pub fn new(shape: &Shape) -> Self {
        let having = vec![Choice::new(); shape.cell_count() * shape.size()];
        Self { digits: shape.size(), having, solutions: FxHashSet::default() }
    }

    /// Numbers the solutions that are new, in order.
    pub fn extend(&mut self, solutions: &[Board]) {
        let words = (self.solutions.len() + solutions.len()).div_ceil(64);
        self.having.iter_mut().for_each(|choice| choice.resize(words, 0));
        for solution in solutions {
            let number = self.solutions.len();
            if self.solutions.insert(solution.clone()) {
                for clue in solution.digits() {
                    let place = self.place(clue);
                    self.having[place][number / 64] |= 1 << (number % 64);
                }
            }
        }
    }

    fn place(&self, (cell, digit): Clue) -> usize {
        cell * self.digits + usize::from(digit) - 1
    }

    pub fn of(&self, clue: Clue) -> &[u64] {
        &self.having[self.place(clue)]
    }

    pub fn has(&self, clue: Clue) -> bool {
        self.of(clue).iter().any(|&word| word != 0)
    }

    /// Whether two of the solutions have both clues.
    pub fn has_twice(&self, [one, other]: [Clue; 2]) -> bool {
        let both = self.of(one).iter().zip(self.of(other)).map(|(one, other)| one & other);
        let mut both = both.filter(|&word| word != 0);
        both.next().is_some_and(|word| !word.is_power_of_two() || both.next().is_some())
    }
}

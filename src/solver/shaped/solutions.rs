//! The solutions of a board, one after another.

use super::encoding::encode;
use super::learner::{Learner, OutOfDeadEnds};
use super::literal::Literal;
use super::narrow::{Narrowed, UnitLists};
use crate::grid::Board;

/// The bound on work for one board.
pub const MAX_DEAD_ENDS: u64 = 200_000;

/// Every solution once, in an order that depends on the board alone. It ends after a [`OutOfDeadEnds`].
pub struct Solutions {
    /// `None` if singles alone show that there is no solution.
    search: Option<Encoded>,
    most_dead_ends: u64,
    gave_up: bool,
}

struct Encoded {
    /// With its singles placed.
    board: Board,
    meanings: Vec<(u16, u8)>,
    learner: Learner,
}

impl Solutions {
    /// Gives up after so many dead ends in all.
    pub fn within(board: &Board, most_dead_ends: u64) -> Self {
        Self::barring(board, None, most_dead_ends)
    }

    /// Only the solutions that do not have this digit in this cell.
    pub fn without(board: &Board, cell: usize, digit: u8, most_dead_ends: u64) -> Self {
        Self::barring(board, Some((cell, digit)), most_dead_ends)
    }

    fn barring(board: &Board, barred: Option<(usize, u8)>, most_dead_ends: u64) -> Self {
        let layout = UnitLists::of(board.shape());
        let search = Narrowed::of(board, &layout, barred).map(|narrowed| {
            let (groups, meanings) = encode(&layout, &narrowed);
            let learner = Learner::new(groups, narrowed.board.blanks().len());
            Encoded { board: narrowed.board, meanings, learner }
        });
        Self { search, most_dead_ends, gave_up: false }
    }

    pub fn guesses(&self) -> u64 {
        self.search.as_ref().map_or(0, |search| search.learner.guesses)
    }
}

impl Iterator for Solutions {
    type Item = Result<Board, OutOfDeadEnds>;

    fn next(&mut self) -> Option<Self::Item> {
        let Encoded { board, meanings, learner } =
            self.search.as_mut().filter(|_| !self.gave_up)?;
        let found = learner.next_solution(self.most_dead_ends).transpose()?;
        self.gave_up = found.is_err();
        Some(found.map(|literals| {
            let mut solution = board.clone();
            for literal in literals.into_iter().filter(|&it| it == Literal::of(it.variable())) {
                if let Some(&(cell, digit)) = meanings.get(literal.variable()) {
                    solution.put(cell.into(), Some(digit));
                }
            }
            solution
        }))
    }
}

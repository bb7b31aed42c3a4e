//! The solutions of a board of any shape, one after another, from the engines that suit it.

use rustc_hash::FxHashSet;

use super::masks::Descent;
use super::search::OutOfDeadEnds;
use super::shaped::EncodedBoard;
use crate::grid::Board;

/// The bound on work for one board.
pub const MAX_DEAD_ENDS: u64 = 200_000;

/// So many steps of a descent take about as long as one of the learner's dead ends.
const STEPS_PER_DEAD_END: u64 = 1_000;
/// The quick stage ends after so many steps without a solution, about what the next takes to set up.
const PATIENCE: u64 = 4_000;
/// Larger boards skip the quick stage. Their seeds depend on just where the learner gives up.
const MOST_DIGITS_FOR_QUICK: usize = 9;

/// Every solution once, in an order that depends on the board alone. It ends after an [`OutOfDeadEnds`].
pub struct Solutions {
    board: Board,
    barred: Option<(usize, u8)>,
    most_dead_ends: u64,
    /// `None` once there is no more to find.
    stage: Option<SearchStage>,
    /// What the quick stage found, which a later one will find again.
    given: Vec<Board>,
    /// The same, once a later stage has begun.
    skipped: FxHashSet<Board>,
    guesses: u64,
}

pub(super) enum SearchStage {
    /// Most boards are done before either of the others would have been set up.
    Quick(Descent),
    Balanced(Descent),
    Learning(Box<EncodedBoard>),
}

impl SearchStage {
    pub fn thorough(board: &Board, barred: Option<(usize, u8)>) -> Option<Self> {
        match board.shape().sums() {
            [] => EncodedBoard::new(board, barred).map(Box::new).map(Self::Learning),
            _ => Descent::balanced(board, barred).map(Self::Balanced),
        }
    }

    fn guesses(&self) -> u64 {
        match self {
            Self::Quick(descent) | Self::Balanced(descent) => descent.guesses,
            Self::Learning(encoded) => encoded.guesses(),
        }
    }

    pub fn next_solution(&mut self, most_dead_ends: u64) -> Result<Option<Board>, OutOfDeadEnds> {
        let most_steps = most_dead_ends.saturating_mul(STEPS_PER_DEAD_END);
        match self {
            Self::Quick(descent) => descent.next_solution(most_steps.min(descent.steps + PATIENCE)),
            Self::Balanced(descent) => descent.next_solution(most_steps),
            Self::Learning(encoded) => encoded.next_solution(most_dead_ends),
        }
    }
}

/// A solution of a sparse board, if one is found within the bound. Seeds depend on which it is.
pub fn first_solution(board: &Board, most_dead_ends: u64) -> Option<Board> {
    SearchStage::thorough(board, None)?.next_solution(most_dead_ends).ok()?
}

impl Solutions {
    /// Gives up after so many dead ends in all, or after work that takes about as long.
    pub fn within(board: &Board, most_dead_ends: u64) -> Self {
        Self::barring(board, None, most_dead_ends)
    }

    /// Only the solutions that do not have this digit in this cell.
    pub fn without(board: &Board, cell: usize, digit: u8, most_dead_ends: u64) -> Self {
        Self::barring(board, Some((cell, digit)), most_dead_ends)
    }

    fn barring(board: &Board, barred: Option<(usize, u8)>, most_dead_ends: u64) -> Self {
        let stage = match board.shape().size() {
            ..=MOST_DIGITS_FOR_QUICK => Descent::new(board, barred).map(SearchStage::Quick),
            _ => SearchStage::thorough(board, barred),
        };
        let (given, skipped) = Default::default();
        Self { board: board.clone(), barred, most_dead_ends, stage, given, skipped, guesses: 0 }
    }

    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    pub(super) fn go_thorough(&mut self) {
        self.skipped.extend(self.given.drain(..));
        self.stage = SearchStage::thorough(&self.board, self.barred);
    }
}

impl Iterator for Solutions {
    type Item = Result<Board, OutOfDeadEnds>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let stage = self.stage.as_mut()?;
            let (is_quick, before) = (matches!(stage, SearchStage::Quick(_)), stage.guesses());
            let found = stage.next_solution(self.most_dead_ends);
            self.guesses += stage.guesses() - before;
            match found {
                Ok(Some(solution)) if self.skipped.contains(&solution) => {}
                Ok(Some(solution)) => {
                    self.given.extend(is_quick.then(|| solution.clone()));
                    return Some(Ok(solution));
                }
                Err(_) if is_quick => self.go_thorough(),
                end => {
                    self.stage = None;
                    return end.transpose();
                }
            }
        }
    }
}

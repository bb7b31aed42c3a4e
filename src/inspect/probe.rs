//! Trying many variations of a puzzle, within a bound on the work.

use crate::grid::{Board, Cells, digits_of};
use crate::solver::{BoardSearch, search_in_lanes, search_within, suits_lanes};

/// About 200,000 searches of a classic 9x9. Work is counted, not timed, so that results repeat.
const WORK: u64 = 2_000_000;
const WORK_IN_A_LANE: u64 = 10;
const WORK_OF_A_STALL: u64 = 4_000;
const DEAD_ENDS: u64 = 20_000;
/// Enough to fill the solver's lanes.
const AT_A_TIME: usize = 256;

pub struct Probe {
    work_left: u64,
}

impl Probe {
    pub fn new() -> Self {
        Self { work_left: WORK }
    }

    /// For what every faulty grid of a long list may need.
    pub fn brief() -> Self {
        Self { work_left: WORK / 40 }
    }

    pub fn is_spent(&self) -> bool {
        self.work_left == 0
    }

    /// The boards with exactly one solution, until there are `enough`.
    pub fn unique(&mut self, boards: impl Iterator<Item = Board>, enough: usize) -> Vec<Board> {
        self.select(boards, enough, |solutions| solutions == 1)
    }

    pub fn solvable(&mut self, boards: impl Iterator<Item = Board>) -> Vec<Board> {
        self.select(boards, usize::MAX, |solutions| solutions > 0)
    }

    fn select(
        &mut self,
        mut boards: impl Iterator<Item = Board>,
        enough: usize,
        is_wanted: fn(u8) -> bool,
    ) -> Vec<Board> {
        let mut wanted = Vec::new();
        while wanted.len() < enough {
            let searched = self.search_next(&mut boards);
            if searched.is_empty() {
                break;
            }
            let searched = searched.into_iter().filter(|(_, search)| is_wanted(search.solutions));
            wanted.extend(searched.map(|(board, _)| board));
        }
        wanted
    }

    /// Searches some of the boards. It gives none once they or the work are spent.
    pub fn search_next(
        &mut self,
        boards: impl Iterator<Item = Board>,
    ) -> Vec<(Board, BoardSearch)> {
        let batch = Vec::from_iter(boards.take(if self.is_spent() { 0 } else { AT_A_TIME }));
        let boards = Vec::from_iter(&batch);
        let in_lanes = search_in_lanes(&boards).zip(&batch);
        let searches =
            Vec::from_iter(in_lanes.map_while(|(found, board)| self.settle(board, found)));
        batch.into_iter().zip(searches).collect()
    }

    /// Pays for a search in lanes, or else for one of the board alone. `None` once the work is spent.
    fn settle(&mut self, board: &Board, in_lanes: Option<BoardSearch>) -> Option<BoardSearch> {
        let guesses = |search: &BoardSearch| search.tries - board.blanks().len() as u64;
        if let Some(search) = in_lanes {
            self.spend(
                WORK_IN_A_LANE + if board.as_grid().is_some() { 0 } else { guesses(&search) },
            );
            return Some(search);
        }
        let search = (!self.is_spent()).then(|| search_within(board, DEAD_ENDS))?;
        let stalled = if suits_lanes(board.shape()) { WORK_OF_A_STALL } else { 0 };
        self.spend(stalled + board.values().len() as u64 + 4 * guesses(&search));
        Some(search)
    }

    fn spend(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }
}

/// The board with one other digit that does not clash, in any one of these cells.
pub fn with_a_digit(board: Board, cells: Cells) -> impl Iterator<Item = Board> {
    cells.iter().flat_map(move |cell| {
        let board = board.clone();
        let present = board.digit(cell);
        digits_of(board.allowed(cell)).filter(move |&digit| Some(digit) != present).map(
            move |digit| {
                let mut changed = board.clone();
                changed.put(cell, Some(digit));
                changed
            },
        )
    })
}

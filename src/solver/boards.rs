//! Searching boards of any shape, each with the engine that suits it.

use web_time::Instant;

use super::fast::solve_all;
use super::lanes::{LEVEL, MAX_GUESSES};
use super::search::BoardSearch;
use super::solutions::{MAX_DEAD_ENDS, Solutions};
use super::square::{self, Query};
use crate::grid::{Board, Grid};

/// Enough for a puzzle that is meant for people, and some tens of milliseconds at most.
const DEAD_ENDS_AT_A_GLANCE: u64 = 2_000;
/// The hardest killers that are known take nearly the usual bound.
const DEAD_ENDS_WITH_SUMS: u64 = 3 * MAX_DEAD_ENDS;

/// Searches each board to its second solution. Those that can share the lanes of a vector do.
pub fn search_boards(boards: &[&Board]) -> Vec<BoardSearch> {
    let searches = search_in_lanes(boards).zip(boards);
    searches.map(|(search, board)| search.unwrap_or_else(|| search_alone(board))).collect()
}

/// `None` for a board that lanes do not suit, or that stalls them.
#[inline]
pub fn search_in_lanes(boards: &[&Board]) -> impl Iterator<Item = Option<BoardSearch>> {
    let grids: Vec<Grid> = boards.iter().filter_map(|board| board.as_grid().copied()).collect();
    let others = boards.iter().filter(|board| board.as_grid().is_none());
    let others = Vec::from_iter(others.map(|&board| (board, None)));
    let mut classic = solve_all(&grids).into_iter();
    let mut square = square::search(*LEVEL, &others).into_iter();
    boards.iter().map(move |board| match board.as_grid() {
        Some(_) => classic.next().map(Into::into),
        None => square.next().flatten(),
    })
}

/// Whether each board has one solution, or `None` where lanes do not tell.
pub fn are_unique_in_lanes(queries: &[Query<'_>]) -> Vec<Option<bool>> {
    let searches = square::search(*LEVEL, queries).into_iter();
    searches.map(|search| search.map(|it| it.solutions == 1)).collect()
}

fn search_alone(board: &Board) -> BoardSearch {
    let has_sums = !board.shape().sums().is_empty();
    let mut search =
        search_within(board, if has_sums { DEAD_ENDS_WITH_SUMS } else { MAX_DEAD_ENDS });
    if square::suits(board.shape()) {
        search.tries += u64::from(MAX_GUESSES);
    }
    search
}

/// The solution, if a short search proves that there is exactly one.
pub fn only_solution(board: &Board) -> Option<Board> {
    let search = (board.clues_lacking() == 0 && !board.has_clash()).then(|| glance(board))?;
    search.solution.filter(|_| search.solutions == 1)
}

/// 0, 1, or 2 for more. A search that is not short counts as more.
pub fn solutions_at_a_glance(board: &Board) -> u8 {
    let search = glance(board);
    if search.gave_up { 2 } else { search.solutions }
}

fn glance(board: &Board) -> BoardSearch {
    match board.as_grid() {
        Some(grid) => solve_all(&[*grid])[0].into(),
        None => search_within(board, DEAD_ENDS_AT_A_GLANCE),
    }
}

/// Searches one board by itself, and gives up after so many dead ends.
pub fn search_within(board: &Board, most_dead_ends: u64) -> BoardSearch {
    let start = Instant::now();
    let mut solutions = Solutions::within(board, most_dead_ends);
    let found: Result<Vec<Board>, _> = solutions.by_ref().take(2).collect();
    let gave_up = found.is_err();
    let found = found.unwrap_or_default();
    BoardSearch {
        solutions: found.len() as u8,
        solution: found.into_iter().next(),
        tries: board.blanks().len() as u64 + solutions.guesses(),
        seconds: start.elapsed().as_secs_f64(),
        gave_up,
    }
}

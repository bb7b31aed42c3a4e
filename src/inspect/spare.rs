//! The clues that a puzzle can do without.

use crate::grid::{Board, Cells};
use crate::solver::{MAX_DEAD_ENDS, Solutions, search_boards, suits_lanes};

/// The clues of a puzzle with one solution that could go, each taken alone. `None` if the solver
/// gave up on one.
pub fn spare_clues(puzzle: &Board) -> Option<Cells> {
    let clues = puzzle.filled();
    let verdicts: Option<Vec<bool>> = if suits_lanes(puzzle.shape()) {
        let smaller: Vec<Board> = clues.iter().map(|cell| without(puzzle, cell)).collect();
        let searches = search_boards(&smaller.iter().collect::<Vec<_>>());
        searches.iter().map(|search| (!search.gave_up).then_some(search.solutions == 1)).collect()
    } else {
        clues.iter().map(|cell| is_spare(puzzle, cell)).collect()
    };
    Some(
        clues
            .iter()
            .zip(verdicts?)
            .filter(|&(_, is_spare)| is_spare)
            .map(|(cell, _)| cell)
            .collect(),
    )
}

/// A puzzle with one solution, less clues until none can go.
pub fn minimised(puzzle: &Board) -> Board {
    // A clue that is needed now is needed all the more when others have gone.
    let spare = puzzle.as_grid().and_then(|_| spare_clues(puzzle)).unwrap_or(puzzle.filled());
    // Reading order would strip the top bare. A prime above any size makes this a permutation.
    let mut order: Vec<usize> = spare.iter().collect();
    order.sort_by_key(|cell| cell * 61 % puzzle.values().len());
    trimmed(puzzle, order)
}

/// A puzzle with one solution, less each of these clues in turn that can go.
pub fn trimmed(puzzle: &Board, clues: impl IntoIterator<Item = usize>) -> Board {
    clues.into_iter().fold(puzzle.clone(), |puzzle, cell| match is_spare(&puzzle, cell) {
        Some(true) => without(&puzzle, cell),
        _ => puzzle,
    })
}

fn is_spare(puzzle: &Board, cell: usize) -> Option<bool> {
    let smaller = without(puzzle, cell);
    if puzzle.as_grid().is_some() {
        return Some(search_boards(&[&smaller])[0].solutions == 1);
    }
    let other = Solutions::without(&smaller, cell, puzzle.digit(cell)?, MAX_DEAD_ENDS).next();
    other.transpose().ok().map(|other| other.is_none())
}

fn without(puzzle: &Board, cell: usize) -> Board {
    puzzle.without(Cells::from_iter([cell]))
}

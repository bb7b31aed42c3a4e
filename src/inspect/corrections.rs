//! The fewest changes to a puzzle with no solution, whether or not its clues clash.

use super::additions::one_by_one;
use super::probe::{Probe, with_a_digit};
use crate::grid::{Board, Cells};
use crate::solver::search_boards;

const ENOUGH: usize = 32;
/// Beyond this many wrong clues, sets of them are too many to try.
const MOST_WRONG: usize = 3;

/// Puzzles with one solution, each as few changes away as can be found.
///
/// Every way to make one or two changes is tried, as far as the probe's work allows.
pub fn corrections(puzzle: &Board, probe: &mut Probe) -> Vec<Board> {
    let mut one_opened = Vec::new();
    for wrong in 1..=MOST_WRONG {
        let opened = probe.solvable(openings(puzzle, wrong));
        let enough = if wrong == 1 { usize::MAX } else { ENOUGH };
        let mut found = probe.unique(opened.iter().flat_map(|it| refilled(puzzle, it)), enough);
        match wrong {
            1 => one_opened = opened,
            // One clue changed and another added, which also mends a clue typed in the wrong cell.
            2 => {
                let changed = one_opened.iter().flat_map(|it| refilled(puzzle, it));
                let added = changed.flat_map(|changed| with_a_digit(changed, puzzle.blanks()));
                found.extend(probe.unique(added, ENOUGH));
            }
            _ => {}
        }
        if !found.is_empty() {
            return found;
        }
    }
    let kept = solvable_part(puzzle);
    one_by_one(&kept, puzzle.filled() - kept.filled())
}

/// The puzzle less so many clues, in every way that leaves no clash.
fn openings(puzzle: &Board, count: usize) -> impl Iterator<Item = Board> + '_ {
    subsets(puzzle, count, puzzle.filled()).map(|cells| puzzle.without(cells))
}

/// Sets of `count` cells among those `allowed` whose loss leaves no clash.
fn subsets(board: &Board, count: usize, allowed: Cells) -> Box<dyn Iterator<Item = Cells>> {
    if count == 0 {
        return Box::new((!board.has_clash()).then_some(Cells::EMPTY).into_iter());
    }
    // One of two clashing clues must go, which spares trying all the others.
    let firsts = first_clash(board).map_or(allowed, |pair| pair & allowed);
    let board = board.clone();
    Box::new(firsts.iter().flat_map(move |first| {
        let (gone, tried) = (Cells::from_iter([first]), firsts.filter(|cell| cell <= first));
        subsets(&board.without(gone), count - 1, allowed - tried).map(move |rest| rest | gone)
    }))
}

fn first_clash(board: &Board) -> Option<Cells> {
    board.has_clash().then(|| {
        board.digits().find_map(|(cell, digit)| {
            let twin =
                board.shape().peers(cell).iter().find(|&peer| board.digit(peer) == Some(digit));
            Some(Cells::from_iter([cell, twin?]))
        })
    })?
}

/// The opened puzzle, with each cell that lost its clue blank or holding another digit.
fn refilled(puzzle: &Board, opened: &Board) -> Vec<Board> {
    let mut boards = vec![opened.clone()];
    for cell in (puzzle.filled() - opened.filled()).iter() {
        let filled = boards.clone().into_iter();
        let filled = filled.flat_map(|board| with_a_digit(board, Cells::from_iter([cell])));
        boards.extend(filled.filter(|board| board.digit(cell) != puzzle.digit(cell)));
    }
    boards
}

/// Takes each clue that leaves a solution, and those in a clash last.
fn solvable_part(puzzle: &Board) -> Board {
    let clashes = puzzle.clashes(&[]);
    let suspect = clashes.red | clashes.magenta;
    let (mut kept, mut solution) = (puzzle.cleared(), puzzle.cleared());
    for cell in (puzzle.filled() - suspect).iter().chain(suspect.iter()) {
        kept.put(cell, puzzle.digit(cell));
        if solution.digit(cell) != puzzle.digit(cell) {
            match search_boards(&[&kept]).pop().and_then(|search| search.solution) {
                Some(another) => solution = another,
                None => kept.put(cell, None),
            }
        }
    }
    kept
}

//! Which digits to blame where a grid has no solution.

use super::probe::Probe;
use crate::grid::{Board, Cells};
use crate::solver::{search_boards, solutions_at_a_glance};

/// Sets of more slips than this are too many to try, and are found one slip at a time.
const MOST_TRIED_TOGETHER: usize = 12;

/// The smallest set of the `changeable` digits without which the board has a solution, as far as a short search finds.
pub fn fewest_slips(board: &Board, changeable: Cells) -> Cells {
    let (mut probe, changeable) = (Probe::brief(), changeable & board.filled());
    let later = board.clashes(&[]).red;
    for count in separate_clashes(board).max(1)..=MOST_TRIED_TOGETHER {
        let opened = subsets(board, count, changeable).map(|cells| board.without(cells));
        let mut solvable = probe.solvable(opened);
        if solvable.len() > 1 {
            let unique = Probe::brief().unique(solvable.iter().cloned(), usize::MAX);
            solvable = if unique.is_empty() { solvable } else { unique };
        }
        let slips = solvable.iter().map(|opened| board.filled() - opened.filled());
        match slips.max_by_key(|&slips| (slips & later).len()) {
            Some(slips) => return slips,
            None if probe.is_spent() => break,
            None => {}
        }
    }
    let clashing = worst_clashers(board, changeable);
    let rest = board.without(clashing);
    match board.shape().size() <= 9 && solutions_at_a_glance(&rest) == 0 {
        true => {
            board.filled()
                - solvable_part(board, &[board.filled() - changeable, rest.filled()]).filled()
        }
        false => clashing,
    }
}

/// The `changeable` digits of which any one, if it were changed, would let the board have a solution.
pub fn suspects(board: &Board, changeable: Cells) -> Cells {
    let opened = subsets(board, 1, changeable & board.filled()).map(|cell| board.without(cell));
    let solvable = Probe::brief().solvable(opened);
    solvable.iter().fold(Cells::EMPTY, |all, opened| all | (board.filled() - opened.filled()))
}

/// Sets of `count` cells among those `allowed` whose loss leaves no clash.
pub fn subsets(board: &Board, count: usize, allowed: Cells) -> Box<dyn Iterator<Item = Cells>> {
    if separate_clashes(board) > count {
        return Box::new(std::iter::empty());
    } else if count == 0 {
        return Box::new(std::iter::once(Cells::EMPTY));
    }
    // One of two clashing digits must go, which spares trying all the others.
    let firsts = clashing_pairs(board).next().map_or(allowed, |pair| pair & allowed);
    let board = board.clone();
    Box::new(firsts.iter().flat_map(move |first| {
        let (gone, tried) = (Cells::from_iter([first]), firsts.filter(|cell| cell <= first));
        subsets(&board.without(gone), count - 1, allowed - tried).map(move |rest| rest | gone)
    }))
}

/// Takes each digit that leaves a solution: those of each `trusted` set in turn, and then the rest.
pub fn solvable_part(board: &Board, trusted: &[Cells]) -> Board {
    let (mut kept, mut solution) = (board.cleared(), board.cleared());
    let mut waiting = board.filled();
    for &group in trusted.iter().chain(&[board.filled()]) {
        for cell in (group & waiting).iter() {
            kept.put(cell, board.digit(cell));
            if solution.digit(cell) != board.digit(cell) {
                match search_boards(&[&kept]).pop().and_then(|search| search.solution) {
                    Some(another) => solution = another,
                    None => kept.put(cell, None),
                }
            }
        }
        waiting -= group;
    }
    kept
}

/// By digit, the cells that hold it.
fn places(board: &Board) -> Vec<Cells> {
    let mut places = vec![Cells::EMPTY; board.shape().size() + 1];
    board.digits().for_each(|(cell, digit)| places[usize::from(digit)].insert(cell));
    places
}

/// Pairs that clash and share no cell.
fn clashing_pairs(board: &Board) -> impl Iterator<Item = Cells> {
    let mut unpaired = if board.has_clash() { places(board) } else { Vec::new() };
    board.digits().filter_map(move |(cell, digit)| {
        let alike = unpaired.get_mut(usize::from(digit)).filter(|alike| alike.contains(cell))?;
        let pair = Cells::from_iter([cell, (*alike & board.shape().peers(cell)).iter().next()?]);
        *alike -= pair;
        Some(pair)
    })
}

/// Each needs a change of its own.
fn separate_clashes(board: &Board) -> usize {
    clashing_pairs(board).count()
}

/// Takes out the digit that clashes with the most others, until none clashes.
fn worst_clashers(board: &Board, changeable: Cells) -> Cells {
    let mut taken = Cells::EMPTY;
    for mut alike in places(board) {
        let clashes = |cell: usize, alike: Cells| (alike & board.shape().peers(cell)).len();
        while let Some(worst) = (alike & changeable).iter().max_by_key(|&cell| clashes(cell, alike))
            && clashes(worst, alike) > 0
        {
            alike.remove(worst);
            taken.insert(worst);
        }
    }
    taken
}

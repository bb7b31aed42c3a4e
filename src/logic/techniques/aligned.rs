//! Aligned exclusion: try every way to fill two or three base cells.
//!
//! A way fails if it repeats a digit between peers, or takes all the candidates of an excluder,
//! a cell that sees the whole base. A candidate that is part of no remaining way is false.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::board::{Board, Effect, common_peers, peers_in_order, shared_houses};
use crate::logic::candidate::CandidateSet;
use crate::logic::names::list;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Reason;
use crate::logic::{Candidate, Names, Technique};

pub(super) fn pairs(board: &Board, search: &mut Search) -> Flow {
    each_pair(board, board.cells_with(2), |first, second, excluders| {
        examine(board, search, Technique::AlignedPair, [first, second], excluders)
    })
}

pub(super) fn triples(board: &Board, search: &mut Search) -> Flow {
    let small = board.cells_with(2) | board.cells_with(3);
    each_pair(board, small, |first, second, excluders| {
        let thirds = (small & seeing_two(excluders)) - CellSet::from_iter([first, second]);
        let beyond_first = peers_in_order(second, thirds - first.peers());
        for third in peers_in_order(first, thirds).chain(beyond_first) {
            let was_examined = third < second
                && small.contains(second)
                && (first.peers() | third.peers()).contains(second);
            if !was_examined {
                let (base, excluders) = ([first, second, third], excluders & third.peers());
                examine(board, search, Technique::AlignedTriple, base, excluders)?;
            }
        }
        GO_ON
    })
}

/// Visits the pairs of cells that both see two or more of `small`, with those cells.
fn each_pair(
    board: &Board,
    small: CellSet,
    mut visit: impl FnMut(Cell, Cell, CellSet) -> Flow,
) -> Flow {
    let mut earlier = CellSet::EMPTY;
    for second in (board.empty_cells() - board.cells_with(1)).iter() {
        let seen = small & second.peers();
        for first in (earlier & seeing_two(seen)).iter() {
            visit(first, second, seen & first.peers())?;
        }
        earlier.insert(second);
    }
    GO_ON
}

/// The cells that see at least two of `cells`.
fn seeing_two(cells: CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in cells.iter() {
        twice |= once & cell.peers();
        once |= cell.peers();
    }
    twice
}

fn examine<const N: usize>(
    board: &Board,
    search: &mut Search,
    technique: Technique,
    base: [Cell; N],
    excluders: CellSet,
) -> Flow {
    // Within one house this is a subset, which the scale has tried already.
    if shared_houses(excluders | CellSet::from_iter(base)).next().is_some() {
        return GO_ON;
    }
    let options = base.map(|cell| board.digits(cell));
    let mut unused = options;
    strike_used(board, &base, excluders, &options, DigitSet::EMPTY, &mut unused);
    if unused.iter().all(|digits| digits.is_empty()) {
        return GO_ON;
    }
    let removed: CandidateSet = (base.into_iter().zip(unused))
        .flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate { cell, digit }))
        .collect();
    search.offer(technique, Effect::Remove(removed), || reason(board, &base, removed))
}

/// Fills the base cells in every way, and strikes from `unused` the digits of the ways that work.
fn strike_used(
    board: &Board,
    base: &[Cell],
    excluders: CellSet,
    options: &[DigitSet],
    taken: DigitSet,
    unused: &mut [DigitSet],
) -> bool {
    let mut allowed = options[0];
    for excluder in excluders.iter() {
        let left = board.digits(excluder) - taken;
        if left.len() == 1 {
            allowed -= left;
        }
    }
    if base.len() == 1 {
        unused[0] -= allowed;
        return !allowed.is_empty();
    }
    let mut works = false;
    for digit in allowed.iter() {
        let mut rest = [DigitSet::EMPTY; 2];
        for index in 1..base.len() {
            rest[index - 1] = options[index];
            if base[0].peers().contains(base[index]) {
                rest[index - 1].remove(digit);
            }
        }
        let taken = taken | DigitSet::of(digit);
        if strike_used(board, &base[1..], excluders, &rest, taken, &mut unused[1..]) {
            unused[0].remove(digit);
            works = true;
        }
    }
    works
}

/// Lists the ways that use a removed candidate, and why each one fails.
fn reason(board: &Board, base: &[Cell], removed: CandidateSet) -> Reason {
    let mut ways = vec![Vec::new()];
    for &cell in base {
        let extend = |way: Vec<Candidate>| {
            board
                .digits(cell)
                .iter()
                .map(move |digit| [&way[..], &[Candidate { cell, digit }]].concat())
        };
        ways = ways.into_iter().flat_map(extend).collect();
    }
    ways.retain(|way| way.iter().any(|&candidate| removed.contains(candidate)));

    let cells: CellSet = base.iter().copied().collect();
    let excluders = common_peers(cells) & board.empty_cells();
    let emptied_by = |way: &[Candidate]| {
        let taken: DigitSet = way.iter().map(|candidate| candidate.digit).collect();
        excluders.iter().find(|&cell| (board.digits(cell) - taken).is_empty())
    };
    let failures: Vec<(Vec<Digit>, Option<Cell>)> = (ways.iter())
        .map(|way| (way.iter().map(|candidate| candidate.digit).collect(), emptied_by(way)))
        .collect();
    let involved = cells | failures.iter().filter_map(|failure| failure.1).collect();

    let base = base.to_vec();
    let words = move |names: &Names| {
        let lines = failures.iter().map(|(digits, emptied)| {
            let digits = list(digits, "and");
            match emptied {
                Some(cell) => format!("\n{digits} would leave nothing for {}.", names.cell(*cell)),
                None => format!("\n{digits} would repeat a digit in a house."),
            }
        });
        let uses = removed.iter().map(|it| format!("{} in {}", it.digit, names.cell(it.cell)));
        format!(
            "Every way to fill {} with {} fails:{}",
            list(base.iter().map(|&cell| names.cell(cell)), "and"),
            list(uses, "or"),
            lines.collect::<String>(),
        )
    };
    Reason::around(removed.cells(), board.candidates().among(DigitSet::ALL, involved), words)
}

//! Remote pairs: cells that hold the same two digits, each seeing the next, take them by turns.

use std::collections::VecDeque;

use crate::grid::{Cell9, CellSet9, DigitSet};
use crate::logic::argument::Argument;
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::position::{Effect, Position, seeing_any};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

pub fn find(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let bivalue = position.cells_with(2);
    let mut paths = Vec::new();
    for start in bivalue.iter() {
        let alike = bivalue.filter(|cell| position.digits(cell) == position.digits(start));
        if alike.len() >= 4 {
            paths.extend(shortest_paths(start, alike));
        }
    }
    paths.retain(|path| path.len() >= 4 && 2 * path.len() <= inquiry.max_nodes());
    paths.sort_by_key(Vec::len);
    for path in paths {
        let pair = position.digits(path[0]);
        let halves: [CellSet9; 2] =
            [0, 1].map(|first| path.iter().copied().skip(first).step_by(2).collect());
        let onlookers = (seeing_any(halves[0]) & seeing_any(halves[1])) - halves[0] - halves[1];
        let removed = position.candidates().among(pair, onlookers);
        inquiry.offer(Technique::RemotePair, Effect::Remove(removed), || {
            reason(position, &path, pair, halves)
        })?;
    }
    GO_ON
}

/// A shortest path to each of the cells that can be reached.
fn shortest_paths(start: Cell9, cells: CellSet9) -> Vec<Vec<Cell9>> {
    let mut unvisited = cells - CellSet9::of(start);
    let (mut queue, mut paths) = (VecDeque::from([vec![start]]), Vec::new());
    while let Some(path) = queue.pop_front() {
        let next = unvisited & path[path.len() - 1].peers();
        unvisited -= next;
        queue.extend(next.iter().map(|cell| [&path[..], &[cell]].concat()));
        paths.push(path);
    }
    paths
}

fn reason(position: &Position, path: &[Cell9], pair: DigitSet, halves: [CellSet9; 2]) -> Reason {
    let argument = Argument::RemotePair { path: path.to_vec(), pair, halves };
    let mut reason = Reason::coloured(halves.map(|it| position.marks_in(it)), argument);
    for (step, digit) in path.windows(2).zip(pair.iter().cycle()) {
        reason.draw_weak(digit, CellSet9::of(step[0]), CellSet9::of(step[1]));
    }
    reason
}

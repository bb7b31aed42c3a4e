//! Square boards of up to nine digits and no sums, one to each lane of a vector.
//! See `docs/solver.md`.

mod deduce;
mod lanes;
mod shared;

use fearless_simd::{Level, dispatch};
use web_time::Instant;

pub use self::lanes::Query;
use self::lanes::{SquareLanes, SquareNode};
use self::shared::SharedRules;
use super::lanes::{self as driver, SearchEnd};
use super::search::BoardSearch;
use crate::grid::Shape;

/// A list may mix a few kinds of puzzle. To look further back would make many kinds quadratic.
const OPEN_BATCHES: usize = 16;

/// Whether boards of this shape can go into lanes.
pub fn suits(shape: &Shape) -> bool {
    shape.size() <= 9 && !shape.overlaps() && shape.sums().is_empty()
}

/// Searches each board to its second solution. `None` for one that does not suit, or stalls the lanes.
pub fn search(level: Level, queries: &[Query<'_>]) -> Vec<Option<BoardSearch>> {
    let shape = |index: usize| queries[index].0.shape();
    let mut batches: Vec<Vec<usize>> = Vec::new();
    for index in (0..queries.len()).filter(|&index| suits(shape(index))) {
        let mut open = batches.iter_mut().rev().take(OPEN_BATCHES);
        match open.find(|batch| SharedRules::serves_both(shape(batch[0]), shape(index))) {
            Some(batch) => batch.push(index),
            None => batches.push(vec![index]),
        }
    }
    let mut searches = vec![None; queries.len()];
    for batch in batches {
        let alike = Vec::from_iter(batch.iter().map(|&index| queries[index]));
        for (index, search) in batch.into_iter().zip(search_alike(level, &alike)) {
            searches[index] = search;
        }
    }
    searches
}

fn search_alike(level: Level, queries: &[Query<'_>]) -> Vec<Option<BoardSearch>> {
    let start = Instant::now();
    let shared = SharedRules::of(queries[0].0.shape());
    let (endings, solved) = dispatch!(level, simd => {
        driver::search(SquareLanes::new(simd, &shared, queries), queries.len())
    });
    let passes: u64 = endings.iter().map(|ending| ending.passes).sum();
    let seconds_per_pass = start.elapsed().as_secs_f64() / passes as f64;
    let conclude = |(SearchEnd { tally, passes }, (board, _)): (SearchEnd, &Query<'_>)| {
        let solution = |index: u32| SquareNode::solution(&solved[index as usize], board.shape());
        (!tally.is_out_of_guesses()).then(|| BoardSearch {
            solutions: tally.solutions,
            solution: tally.first_solution.and_then(solution),
            tries: (board.values().len() - board.count()) as u64 + u64::from(tally.guesses),
            seconds: passes as f64 * seconds_per_pass,
            gave_up: false,
        })
    };
    endings.into_iter().zip(queries).map(conclude).collect()
}

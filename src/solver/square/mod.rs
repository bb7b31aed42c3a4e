//! Square boards of up to nine digits and no sums, one to each lane of a vector.
//! See `docs/solver.md`.

mod deduce;
mod lanes;
mod plan;

use fearless_simd::{Level, dispatch};
use web_time::Instant;

use self::lanes::{SquareLanes, SquareNode};
use self::plan::Plan;
use super::lanes::{self as driver, Ending};
use super::search::BoardSearch;
use crate::grid::{Board, Shape};

/// A list may mix a few kinds of puzzle. To look further back would make many kinds quadratic.
const OPEN_BATCHES: usize = 16;

/// A board and, if one of its solutions is known, a cell and a digit that only that one has.
pub type Question<'a> = (&'a Board, Option<(usize, u8)>);

/// Whether boards of this shape can go into lanes.
pub fn suits(shape: &Shape) -> bool {
    shape.size() <= 9 && !shape.overlaps() && shape.sums().is_empty()
}

/// Searches each board to its second solution. `None` for one that does not suit, or stalls the lanes.
pub fn search(level: Level, questions: &[Question<'_>]) -> Vec<Option<BoardSearch>> {
    let shape = |index: usize| questions[index].0.shape();
    let mut batches: Vec<Vec<usize>> = Vec::new();
    for index in (0..questions.len()).filter(|&index| suits(shape(index))) {
        let mut open = batches.iter_mut().rev().take(OPEN_BATCHES);
        match open.find(|batch| Plan::serves_both(shape(batch[0]), shape(index))) {
            Some(batch) => batch.push(index),
            None => batches.push(vec![index]),
        }
    }
    let mut searches = vec![None; questions.len()];
    for batch in batches {
        let alike = Vec::from_iter(batch.iter().map(|&index| questions[index]));
        for (index, search) in batch.into_iter().zip(search_alike(level, &alike)) {
            searches[index] = search;
        }
    }
    searches
}

fn search_alike(level: Level, questions: &[Question<'_>]) -> Vec<Option<BoardSearch>> {
    let start = Instant::now();
    let plan = Plan::of(questions[0].0.shape());
    let (endings, solved) = dispatch!(level, simd => {
        driver::search(SquareLanes::new(simd, &plan, questions), questions.len())
    });
    let passes: u64 = endings.iter().map(|ending| ending.passes).sum();
    let seconds_per_pass = start.elapsed().as_secs_f64() / passes as f64;
    let conclude = |(Ending { tally, passes }, (board, _)): (Ending, &Question<'_>)| {
        let solution = |index: u32| SquareNode::solution(&solved[index as usize], board.shape());
        (!tally.is_out_of_guesses()).then(|| BoardSearch {
            solutions: tally.solutions,
            solution: tally.first_solution.and_then(solution),
            tries: (board.values().len() - board.count()) as u64 + u64::from(tally.guesses),
            seconds: passes as f64 * seconds_per_pass,
            gave_up: false,
        })
    };
    endings.into_iter().zip(questions).map(conclude).collect()
}

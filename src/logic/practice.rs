//! Finding where on the way to a solution a technique is the next step.

use super::inquiry::{Limits, StepOrder};
use super::position::{Effect, Position};
use super::rating::Rating;
use super::technique::Technique;
use super::techniques::Scanner;
use crate::grid::{Cell9, Grid};

/// Where a walk stops: at a wanted technique, or for want of any step that comes before one.
struct Stop {
    grid: Grid,
    /// The removals since the last digit, or `None` if no wanted technique came up.
    removals: Option<usize>,
}

/// Whether an explanation in the human order uses one of the techniques before any that comes later.
pub fn player_needs(puzzle: &Grid, wanted: &[Technique]) -> bool {
    walk(puzzle, wanted, StepOrder::Human).removals.is_some()
}

/// The puzzle with more digits of its solution, so that the very next step is of a wanted technique.
///
/// It needs no pencil mark to be removed first. The order is the human one, unless that has none
/// of the techniques.
pub fn practice_position(puzzle: &Grid, solution: &Grid, wanted: &[Technique]) -> Option<Grid> {
    let is_human = wanted.iter().any(|&technique| StepOrder::Human.has(technique));
    let order = if is_human { StepOrder::Human } else { StepOrder::Rating };
    let with = |mut grid: Grid, cell: Cell9| {
        grid.put(cell, solution.digit(cell));
        grid
    };
    let mut grid = *puzzle;
    loop {
        grid = match walk(&grid, wanted, order) {
            stop if stop.removals.is_none() => with(stop.grid, (!stop.grid.filled()).first()?),
            stop if stop.grid != grid => stop.grid,
            Stop { removals: Some(0), .. } => return Some(grid),
            // Giving away a digit may do the work of the removals that are in the way.
            _ => {
                (!grid.filled())
                    .iter()
                    .map(|cell| walk(&with(grid, cell), wanted, order))
                    .filter(|stop| stop.removals.is_some())
                    .min_by_key(|stop| (stop.removals, stop.grid.count()))?
                    .grid
            }
        };
    }
}

fn walk(puzzle: &Grid, wanted: &[Technique], order: StepOrder) -> Stop {
    let mut scanner = Scanner::new(&Limits { order, ..Limits::default() }).up_to(wanted);
    let (mut position, mut removals) = (Position::new(puzzle), 0);
    while !position.is_full()
        && let Some(step) = scanner.first(&position, Rating::MAX)
    {
        if wanted.contains(&step.technique) {
            return Stop { grid: *position.grid(), removals: Some(removals) };
        }
        removals = if matches!(step.effect, Effect::Place(_)) { 0 } else { removals + 1 };
        position.apply(&step.effect);
    }
    Stop { grid: *position.grid(), removals: None }
}

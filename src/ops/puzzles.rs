//! Reads an input only for its puzzles.

use super::doubts::ClosestMiss;
use super::{Opened, Request};
use crate::grid::Board;
use crate::jobs::{self, ReadGrid};
use crate::words::Failure;

/// The clues of every grid. One that cannot be read is left out if `spare` gives no error.
pub fn read_puzzles_sparing(
    opened: Opened,
    request: &Request,
    spare: impl FnMut(Failure) -> Result<(), Failure>,
) -> Result<Vec<Board>, Failure> {
    let mut puzzles = Vec::new();
    visit_puzzles(opened, request, spare, |grid| puzzles.push(grid.clues))?;
    Ok(puzzles)
}

/// Gives `visit` each grid that can be read, and `spare` the failure of each that cannot.
pub fn visit_puzzles(
    opened: Opened,
    request: &Request,
    mut spare: impl FnMut(Failure) -> Result<(), Failure>,
    mut visit: impl FnMut(ReadGrid),
) -> Result<(), Failure> {
    let (mut grids, mut closest) = (0, ClosestMiss::default());
    for part in opened.parts {
        let mut part = part?.find();
        for doubt in part.take_doubts() {
            closest.weigh(doubt)?;
        }
        for found in &part.grids.found {
            let grid = jobs::read(found, request.task.entries);
            grids += 1;
            if grid.is_readable() {
                visit(grid);
            } else {
                spare(Failure::InvalidPuzzle(grids, grid.into()))?;
            }
        }
    }
    if grids == 0 { Err(closest.into_failure()) } else { Ok(()) }
}

pub fn holds_grids(opened: Opened) -> bool {
    let mut parts = opened.parts.map_while(Result::ok);
    parts.any(|part| !part.find().grids.found.is_empty())
}

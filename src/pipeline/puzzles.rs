//! Reads an input only for its puzzles.

use super::doubts::ClosestMiss;
use super::{Opened, Request};
use crate::grid::Board;
use crate::jobs;
use crate::words::Failure;

/// The clues of every grid, all of which must be readable.
pub fn read_puzzles(opened: Opened, request: &Request) -> Result<Vec<Board>, Failure> {
    read_puzzles_sparing(opened, request, Err)
}

/// As [`read_puzzles`], but a grid that cannot be read is left out if `spare` gives no error.
pub fn read_puzzles_sparing(
    opened: Opened,
    request: &Request,
    mut spare: impl FnMut(Failure) -> Result<(), Failure>,
) -> Result<Vec<Board>, Failure> {
    let mut grids = 0;
    let (mut puzzles, mut closest) = (Vec::new(), ClosestMiss::default());
    for part in opened.parts {
        let mut part = part?.find();
        for doubt in part.take_doubts() {
            closest.weigh(doubt)?;
        }
        for found in &part.grids.found {
            let grid = jobs::read(found, request.task.entries);
            grids += 1;
            if grid.is_readable() {
                puzzles.push(grid.clues);
            } else {
                spare(Failure::InvalidPuzzle(grids, grid.into()))?;
            }
        }
    }
    if grids == 0 { Err(closest.into_failure()) } else { Ok(puzzles) }
}

pub fn holds_grids(opened: Opened) -> bool {
    let mut parts = opened.parts.map_while(Result::ok);
    parts.any(|part| !part.find().grids.found.is_empty())
}

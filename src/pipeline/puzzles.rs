//! Reads an input only for its puzzles.

use super::doubts::ClosestMiss;
use super::{Opened, Request};
use crate::grid::Board;
use crate::jobs;
use crate::words::Failure;

/// The clues of every grid, all of which must be readable.
pub fn read_puzzles(opened: Opened, request: &Request) -> Result<Vec<Board>, Failure> {
    let (mut puzzles, mut closest) = (Vec::new(), ClosestMiss::default());
    for part in opened.parts {
        let mut part = part?.find(request, opened.provenance.delivery);
        for doubt in part.take_doubts() {
            closest.weigh(doubt)?;
        }
        for found in &part.grids.found {
            let grid = jobs::read(found, request.task.entries);
            if !grid.is_readable() {
                return Err(Failure::InvalidPuzzle(puzzles.len() + 1, grid.into()));
            }
            puzzles.push(grid.clues);
        }
    }
    if puzzles.is_empty() { Err(closest.into_failure()) } else { Ok(puzzles) }
}

pub fn holds_grids(opened: Opened, request: &Request) -> bool {
    let mut parts = opened.parts.map_while(Result::ok);
    parts.any(|part| !part.find(request, opened.provenance.delivery).grids.found.is_empty())
}

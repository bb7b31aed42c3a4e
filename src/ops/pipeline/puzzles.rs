//! Reads an input only for its puzzles.

use super::doubts::ClosestMiss;
use super::{Opened, Settings};

use crate::jobs::{self, ReadGrid};
use crate::words::Failure;

/// Gives `visit` each grid that can be read, and `spare` the failure of each that cannot.
pub fn visit_puzzles(
    opened: Opened,
    settings: &Settings,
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
            let grid = jobs::read(found, settings.task.entries);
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

//! Reads an input only for its puzzles.

use super::doubts::ClosestMiss;
use super::parts::{BarrenText, Part};
use super::{Opened, Settings};
use crate::render::grades::key_book;

use super::seen::lines_passed_over;
use crate::jobs::{self, ReadGrid};
use crate::words::{Failure, Warning};

/// Gives `visit` each grid that can be read, and `spare` the failure of each that cannot.
/// Returns the warning about lines that hold no puzzle.
pub fn visit_puzzles(
    opened: Opened,
    settings: &Settings,
    mut spare: impl FnMut(Failure) -> Result<(), Failure>,
    mut visit: impl FnMut(ReadGrid),
) -> Result<Option<Warning>, Failure> {
    let mut passed_lines = Vec::new();
    let (mut grids, mut closest) = (0, ClosestMiss::default());
    let mut barren = BarrenText::default();
    for part in opened.parts {
        let mut part = part?.find();
        barren.add(&part, part.grids.found.len())?;
        passed_lines.append(&mut part.grids.passed_lines);
        for doubt in part.take_doubts() {
            closest.weigh(doubt)?;
        }
        for found in &part.grids.found {
            let mut grid = jobs::read(found, settings.task.entries);
            grid.set_bad_answers_aside();
            grids += 1;
            if grid.is_readable() {
                visit(grid);
            } else {
                spare(Failure::InvalidPuzzle(grids, grid.into()))?;
            }
        }
    }
    if grids == 0 { Err(closest.into_failure()) } else { Ok(lines_passed_over(&passed_lines)) }
}

/// What a file has in it, as far as that bears on replacing it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holding {
    Key,
    Grids,
    Other,
}

impl Holding {
    pub fn of(opened: Opened) -> Self {
        let (mut held, mut barren) = (Self::Other, BarrenText::default());
        for part in opened.parts.map_while(Result::ok).map(Part::find) {
            match &part.grids.found[..] {
                [] if barren.add(&part, 0).is_err() => break,
                [] => {}
                found if found.iter().any(|it| key_book::is_row(&it.location)) => return Self::Key,
                // Text has one header, and may go on for long.
                _ if part.segment.is_some() => return Self::Grids,
                _ => held = Self::Grids,
            }
        }
        held
    }
}

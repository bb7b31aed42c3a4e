//! Tracing loops cell by cell, as the scale does. That settles their order, and misses a few.

use super::sides::Sides;
use crate::grid::{Cell9, CellSet9, DigitSet, HouseKind};
use crate::logic::pattern::SwapLoop;
use crate::logic::position::Position;

/// Those of the loops that the scale discovers, in the order in which it does.
pub(super) fn in_order(position: &Position, loops: &[SwapLoop]) -> Vec<SwapLoop> {
    let mut found = Vec::new();
    let starts = loops.iter().fold(CellSet9::EMPTY, |all, each| all | (each.cells - each.exits));
    for start in starts.iter() {
        let pair = position.digits(start);
        let mut sought = loops.to_vec();
        sought.retain(|each| {
            each.pair == pair && each.cells.contains(start) && !found.contains(each)
        });
        let usable = sought.iter().fold(CellSet9::EMPTY, |all, each| all | each.cells);
        let path = Path {
            sides: Sides::among(usable).with(0, start),
            length: 1,
            arrived_by: None,
            exits: 0,
            extras: DigitSet::EMPTY,
        };
        let holders = position.holding_all(pair);
        Tracer { position, start, pair, holders, sought, found: &mut found }.visit(start, path);
    }
    found
}

struct Tracer<'a> {
    position: &'a Position,
    start: Cell9,
    pair: DigitSet,
    /// The cells that hold both digits.
    holders: CellSet9,
    sought: Vec<SwapLoop>,
    found: &'a mut Vec<SwapLoop>,
}

#[derive(Clone, Copy)]
struct Path {
    sides: Sides,
    length: usize,
    arrived_by: Option<HouseKind>,
    exits: usize,
    /// As the scale has it, this includes the extras of alternatives examined along the way.
    extras: DigitSet,
}

impl Path {
    fn allows_exit(&self) -> bool {
        self.exits < 2 || self.extras.bits().is_power_of_two()
    }
}

impl Tracer<'_> {
    /// Goes on from `cell`, the last of the path.
    fn visit(&mut self, cell: Cell9, mut path: Path) {
        let (side, arrived_by) = (path.length % 2, path.arrived_by);
        for house in cell.houses().into_iter().filter(|house| Some(house.kind()) != arrived_by) {
            for next in (house.cells() & self.holders & cell.peers()).iter() {
                if self.sought.is_empty() {
                    return;
                }
                if next == self.start {
                    self.record(path.sides.cells);
                } else if !path.sides.cells.contains(next) {
                    let extras = self.position.digits(next) - self.pair;
                    path.extras |= extras;
                    if (extras.is_empty() || path.allows_exit()) && path.sides.admits(side, next) {
                        let longer = Path {
                            sides: path.sides.with(side, next),
                            length: path.length + 1,
                            arrived_by: Some(house.kind()),
                            exits: path.exits + usize::from(!extras.is_empty()),
                            extras: path.extras,
                        };
                        self.visit(next, longer);
                    }
                }
            }
        }
    }

    fn record(&mut self, cells: CellSet9) {
        self.found.extend(self.sought.extract_if(.., |each| each.cells == cells));
    }
}

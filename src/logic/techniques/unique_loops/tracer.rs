//! Finding the loops of cells in which two digits could swap.

use crate::grid::{Cell, CellSet, DigitSet, HouseKind};
use crate::logic::houses::Houses;
use crate::logic::pattern::SwapLoop;
use crate::logic::position::{Position, has_several, seeing_any};

/// The loops through each cell with two candidates, in the order of their discovery.
pub(super) fn loops(position: &Position) -> Vec<SwapLoop> {
    let mut found = Vec::new();
    let (bivalue, trivalue) = (position.cells_with(2), position.cells_with(3));
    for start in bivalue.iter() {
        let pair = position.digits(start);
        let holders = pair.iter().fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
        let bare = holders & bivalue;
        let usable = usable_with_two_exits(start, holders, bare)
            | usable_with_one_extra(position, start, holders & trivalue, bare);
        if !usable.is_empty() {
            let mut tracer = Tracer { position, start, pair, holders, bare, found: &mut found };
            tracer.visit(start, Path { spare: [usable; 2], ..Path::default() });
        }
    }
    found
}

/// The cells that could lie on a loop through `start` of which at most two are not `bare`.
fn usable_with_two_exits(start: Cell, holders: CellSet, bare: CellSet) -> CellSet {
    if !has_several(bare) {
        return CellSet::EMPTY;
    }
    if bare.len() >= 4 {
        // An exit has a partner in each of its three houses, and the other exit is in two at most.
        return without_dead_ends(holders & seeing_any(bare) | bare, start);
    }
    // That leaves rectangles, each of which is known by the corner opposite `start`.
    let mut usable = CellSet::EMPTY;
    let [_, row, column] = start.houses().map(|house| house.cells() & holders & start.peers());
    for across in row.iter() {
        for down in column.iter() {
            let others = CellSet::from_iter([across, down, Cell::at(down.row(), across.column())]);
            let is_in_two_boxes = (across.box_index() == start.box_index())
                != (down.box_index() == start.box_index());
            if is_in_two_boxes & (others - holders).is_empty() & !(others & bare).is_empty() {
                usable |= others | CellSet::of(start);
            }
        }
    }
    usable
}

/// As above, for loops with more exits. Those must all have the same single extra digit.
fn usable_with_one_extra(
    position: &Position,
    start: Cell,
    exits: CellSet,
    bare: CellSet,
) -> CellSet {
    let mut usable = CellSet::EMPTY;
    if has_several(exits) && has_partners(start, bare | exits) {
        for extra in (position.digits_in(exits) - position.digits(start)).iter() {
            usable |= without_dead_ends(bare | exits & position.places(extra), start);
        }
    }
    usable
}

fn has_partners(cell: Cell, cells: CellSet) -> bool {
    let others = cells & cell.peers();
    cell.houses().iter().fold(true, |all, house| all & !(house.cells() & others).is_empty())
}

/// Drops cells until each has a partner in all three of its houses. None is left if `start` has to go.
fn without_dead_ends(mut cells: CellSet, start: Cell) -> CellSet {
    while has_partners(start, cells) {
        let kept = cells.filter(|cell| has_partners(cell, cells));
        if kept == cells {
            return cells;
        }
        cells = kept;
    }
    CellSet::EMPTY
}

struct Tracer<'a> {
    position: &'a Position,
    start: Cell,
    pair: DigitSet,
    /// The cells that hold both digits.
    holders: CellSet,
    /// Those of them that have no extras.
    bare: CellSet,
    found: &'a mut Vec<SwapLoop>,
}

#[derive(Clone, Copy, Default)]
struct Path {
    cells: CellSet,
    length: usize,
    /// The houses of the even-numbered cells, and of the odd-numbered ones.
    houses: [Houses; 2],
    /// The cells that could still join each of those two sides.
    spare: [CellSet; 2],
    arrived_by: Option<HouseKind>,
    exits: usize,
    /// As the scale has it, this includes the extras of alternatives examined along the way.
    extras: DigitSet,
}

impl Path {
    fn add(&mut self, cell: Cell) {
        let side = self.length % 2;
        self.houses[side] = self.houses[side] | Houses::of_cell(cell);
        self.spare[side] -= cell.peers();
        self.spare.iter_mut().for_each(|spare| spare.remove(cell));
        self.cells.insert(cell);
        self.length += 1;
    }

    /// Whether each house with only one cell of the path has a spare cell for the other side.
    fn could_close(&self, bare: CellSet) -> bool {
        let allowed = if self.allows_exit() { CellSet::ALL } else { bare };
        (0..2).all(|side| {
            let wanting = self.houses[1 - side] - self.houses[side];
            wanting.meeting(self.spare[side] & allowed) == wanting
        })
    }

    fn allows_exit(&self) -> bool {
        self.exits < 2 || self.extras.bits().is_power_of_two()
    }
}

impl Tracer<'_> {
    fn visit(&mut self, cell: Cell, mut path: Path) {
        path.add(cell);
        if !path.could_close(self.bare) {
            return;
        }
        let is_closed = path.houses[0] == path.houses[1];
        let others = self.holders - CellSet::of(cell);
        let arrived_by = path.arrived_by;
        for house in cell.houses().into_iter().filter(|house| Some(house.kind()) != arrived_by) {
            for next in (house.cells() & others).iter() {
                if next == self.start && path.length >= 4 && is_closed {
                    self.record(path.cells);
                } else if !path.cells.contains(next) {
                    let extras = self.position.digits(next) - self.pair;
                    path.extras |= extras;
                    if (extras.is_empty() || path.allows_exit())
                        && path.spare[path.length % 2].contains(next)
                    {
                        let exits = path.exits + usize::from(!extras.is_empty());
                        self.visit(next, Path { exits, arrived_by: Some(house.kind()), ..path });
                    }
                }
            }
        }
    }

    fn record(&mut self, cells: CellSet) {
        let exits = cells.filter(|cell| self.position.digits(cell) != self.pair);
        let extras = self.position.digits_in(exits) - self.pair;
        let closed = SwapLoop { cells, pair: self.pair, exits, extras };
        if !self.found.contains(&closed) {
            self.found.push(closed);
        }
    }
}

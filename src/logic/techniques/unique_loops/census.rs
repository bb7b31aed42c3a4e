//! Finding the loops of cells in which two digits could swap, each once and in no special order.

use super::sides::Sides;
use crate::grid::{Cell9, CellSet9, DigitSet};
use crate::logic::pattern::SwapLoop;
use crate::logic::position::{Position, has_several};

/// Visits each loop that has a cell without extras, and either two exits at most or a single extra
/// digit.
pub(super) fn each_loop(position: &Position, mut visit: impl FnMut(SwapLoop)) {
    let (bivalue, trivalue) = (position.cells_with(2), position.cells_with(3));
    let mut later = bivalue;
    for start in bivalue.iter() {
        later.remove(start);
        let pair = position.digits(start);
        let holders = position.holding_all(pair);
        let bare = holders & later;
        let exits = if bare.is_empty() { holders & trivalue } else { holders - bivalue };
        if has_partners(start, bare | exits) {
            let mut census = Census { position, pair, bare, trivalue, visit: &mut visit };
            census.close(
                Sides::among(bare | exits).with(0, start),
                CellSet9::EMPTY,
                DigitSet::EMPTY,
            );
        }
    }
}

fn has_partners(cell: Cell9, cells: CellSet9) -> bool {
    let others = cells & cell.peers();
    cell.houses().iter().fold(true, |all, house| all & !(house.cells() & others).is_empty())
}

struct Census<'a> {
    position: &'a Position,
    pair: DigitSet,
    /// The cells that hold only the pair.
    bare: CellSet9,
    trivalue: CellSet9,
    visit: &'a mut dyn FnMut(SwapLoop),
}

impl Census<'_> {
    fn close(&mut self, sides: Sides, exits: CellSet9, extras: DigitSet) {
        let Some((side, mut options)) = sides.gap() else {
            return (self.visit)(SwapLoop { cells: sides.cells, pair: self.pair, exits, extras });
        };
        if has_several(exits) {
            let only_extra = extras.first().filter(|_| extras.bits().is_power_of_two());
            let alike = only_extra.map_or(CellSet9::EMPTY, |extra| self.position.places(extra));
            options &= self.bare | alike & self.trivalue;
        }
        for cell in options.iter() {
            let exits = exits | (CellSet9::of(cell) - self.bare);
            let extras = extras | (self.position.digits(cell) - self.pair);
            self.close(sides.with(side, cell), exits, extras);
        }
    }
}

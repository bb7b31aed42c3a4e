//! Sue de Coq: cells where a box meets a line, with more cells of each, that have just enough digits.
//!
//! A digit of the shared cells can be used only once if the helpers of just one house have it. When
//! the uses that are possible are no more than the cells, every one of them is needed.

use crate::grid::{CellSet9, DigitSet, House, HouseKind};
use crate::logic::argument::Argument;
use crate::logic::inquiry::{Inquiry, Sought};
use crate::logic::position::{Effect, Position, subsets_of};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

/// Cells of one house, which take up `spare` of the shared cells' digits.
struct Helpers {
    cells: CellSet9,
    digits: DigitSet,
    spare: usize,
}

pub fn find(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let mut steps = Vec::new();
    for the_box in House::of_kind(HouseKind::Box) {
        for line in House::all().filter(|line| line.kind() != HouseKind::Box) {
            for shared in subsets_of(the_box.cells() & line.cells() & position.empty_cells()) {
                let digits = position.digits_in(shared);
                if shared.len() < 2 || digits.len() < shared.len() + 2 {
                    continue;
                }
                let in_box = helpers(position, the_box, shared, digits);
                for one in helpers(position, line, shared, digits) {
                    let completes = |other: &&Helpers| {
                        (one.digits & other.digits & digits).is_empty()
                            && shared.len() + one.spare + other.spare == digits.len()
                    };
                    for other in in_box.iter().filter(completes) {
                        let sides = [
                            (line, one.cells, (digits - other.digits) | one.digits),
                            (the_box, other.cells, (digits - one.digits) | other.digits),
                        ];
                        steps.push((shared, digits, sides));
                    }
                }
            }
        }
    }
    steps.sort_by_key(|(shared, _, sides)| (*shared | sides[0].1 | sides[1].1).len());
    steps.into_iter().try_for_each(|(shared, digits, sides)| {
        let [in_line, in_box] = sides.map(|(house, helpers, used)| {
            position.candidates().among(used, house.cells() - helpers - shared)
        });
        inquiry.offer(Technique::SueDeCoq, Effect::Remove(in_line | in_box), || {
            let parts = [shared, sides[0].1, sides[1].1].map(|cells| position.marks_in(cells));
            let sides = sides.map(|(house, cells, _)| (house, cells, position.digits_in(cells)));
            Reason::coloured(parts, Argument::SueDeCoq { shared, digits, sides })
                .within(sides.map(|side| side.0))
        })
    })
}

/// The sets of other cells in the house that must take some of `digits`.
fn helpers(position: &Position, house: House, shared: CellSet9, digits: DigitSet) -> Vec<Helpers> {
    let weigh = |cells: CellSet9| {
        let own = position.digits_in(cells);
        let spare = cells.len().saturating_sub((own - digits).len());
        (spare > 0 && !(digits - own).is_empty()).then_some(Helpers { cells, digits: own, spare })
    };
    subsets_of((house.cells() & position.empty_cells()) - shared).filter_map(weigh).collect()
}

//! Locks, subsets and fish on the classic 9x9, and the singles that they uncover.

use super::common::Confinement;
use super::narrator::Narrator;
use crate::grid::{CellSet9, House};
use crate::logic::area::StepArea;
use crate::logic::candidate::Candidate9;
use crate::logic::cube::Slots;
use crate::logic::pattern::{Lock, Plane, Subset, crosswise};
use crate::words::places::unit_of;
use crate::words::voice::say;

impl Narrator<'_> {
    pub fn lock(self, lock: Lock, cells: CellSet9) -> String {
        self.tell_lock(unit_of(lock.source), unit_of(lock.crossing), lock.digit.get(), cells.into())
    }

    pub fn direct_lock(
        self,
        lock: Lock,
        cells: CellSet9,
        house: House,
        single: Candidate9,
    ) -> String {
        let (lock, house) = (self.lock(lock, cells), self.house(house));
        let (cell, digit) = self.parts(single);
        say!(self.voice, "step-direct-lock", lock, house, cell, digit)
    }

    /// `row 1, 2 and 5 can only go in A1 and B1`.
    pub fn confinement(self, subset: Subset) -> String {
        told(subset, |confinement| self.tell_confinement(confinement))
    }

    pub fn subset(self, subset: Subset) -> String {
        told(subset, |confinement| self.tell_subset(confinement))
    }

    pub fn direct_subset(self, subset: Subset, single: Candidate9) -> String {
        let (subset, (cell, digit)) = (self.subset(subset), self.parts(single));
        say!(self.voice, "step-direct-subset", subset, cell, digit)
    }
}

fn told(
    Subset { plane, members, options }: Subset,
    tell: impl Fn(&Confinement<'_>) -> String,
) -> String {
    let parts = |house: House, slots: Slots, digits: Slots| {
        let cells = slots.iter().map(|slot| house.cell(slot).index()).collect();
        (unit_of(house), cells, digits.digits().bits().into())
    };
    let lines =
        |kind, numbers| StepArea::new(kind, numbers).houses().map(unit_of).collect::<Vec<_>>();
    match plane {
        Plane::Cells(house) => {
            let (unit, cells, digits) = parts(house, members, options);
            tell(&Confinement::Cells { unit, cells, digits })
        }
        Plane::Digits(house) => {
            let (unit, cells, digits) = parts(house, options, members);
            tell(&Confinement::Digits { unit, cells, digits })
        }
        Plane::Lines(kind, digit) => {
            let (base, cover) = (&lines(kind, members), &lines(crosswise(kind), options));
            tell(&Confinement::Lines { digit: digit.get(), base, cover })
        }
    }
}

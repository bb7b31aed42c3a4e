//! Four ways to keep track of the digits in use.

use std::collections::HashMap;

use crate::grid::{Cell9, Digit9, DigitSet, Grid};

/// Knows which digits a blank can still take.
pub trait Tracker: Sized {
    /// The tracker of the empty grid.
    fn new() -> Self;

    fn candidates(&self, blank: Cell9) -> DigitSet;

    fn place(&mut self, cell: Cell9, digit: Digit9);

    /// Undoes the latest [`Tracker::place`] that still stands.
    fn take_back(&mut self, cell: Cell9, digit: Digit9);

    fn of(grid: &Grid) -> Self {
        let mut tracker = Self::new();
        for (cell, digit) in grid.digits() {
            tracker.place(cell, digit);
        }
        tracker
    }
}

/// For each house, one bit for each digit in use.
pub struct BitFlags([DigitSet; 27]);

impl Tracker for BitFlags {
    fn new() -> Self {
        Self([DigitSet::EMPTY; 27])
    }

    fn candidates(&self, blank: Cell9) -> DigitSet {
        blank.houses().iter().fold(DigitSet::ALL, |free, house| free - self.0[house.index()])
    }

    fn place(&mut self, cell: Cell9, digit: Digit9) {
        for house in cell.houses() {
            self.0[house.index()].insert(digit);
        }
    }

    fn take_back(&mut self, cell: Cell9, digit: Digit9) {
        for house in cell.houses() {
            self.0[house.index()].remove(digit);
        }
    }
}

/// For each house, a map from each digit in use to its cell.
pub struct HashMaps([HashMap<Digit9, Cell9>; 27]);

impl Tracker for HashMaps {
    fn new() -> Self {
        Self(Default::default())
    }

    fn candidates(&self, blank: Cell9) -> DigitSet {
        let houses = blank.houses();
        !houses.iter().flat_map(|house| self.0[house.index()].keys().copied()).collect::<DigitSet>()
    }

    fn place(&mut self, cell: Cell9, digit: Digit9) {
        for house in cell.houses() {
            self.0[house.index()].insert(digit, cell);
        }
    }

    fn take_back(&mut self, cell: Cell9, digit: Digit9) {
        for house in cell.houses() {
            self.0[house.index()].remove(&digit);
        }
    }
}

/// For each house and digit, whether it is in use.
pub struct LookupArrays([[bool; 9]; 27]);

impl Tracker for LookupArrays {
    fn new() -> Self {
        Self([[false; 9]; 27])
    }

    fn candidates(&self, blank: Cell9) -> DigitSet {
        let houses = blank.houses();
        let is_free =
            |digit: &Digit9| houses.iter().all(|house| !self.0[house.index()][digit.index()]);
        Digit9::all().filter(is_free).collect()
    }

    fn place(&mut self, cell: Cell9, digit: Digit9) {
        for house in cell.houses() {
            self.0[house.index()][digit.index()] = true;
        }
    }

    fn take_back(&mut self, cell: Cell9, digit: Digit9) {
        for house in cell.houses() {
            self.0[house.index()][digit.index()] = false;
        }
    }
}

/// Every cell's candidates, with a copy from before each placement.
pub struct History {
    current: [DigitSet; 81],
    saved: Vec<[DigitSet; 81]>,
}

impl Tracker for History {
    fn new() -> Self {
        Self { current: [DigitSet::ALL; 81], saved: Vec::with_capacity(81) }
    }

    fn candidates(&self, blank: Cell9) -> DigitSet {
        self.current[blank.index()]
    }

    fn place(&mut self, cell: Cell9, digit: Digit9) {
        self.saved.push(self.current);
        for peer in cell.peers().iter() {
            self.current[peer.index()].remove(digit);
        }
    }

    fn take_back(&mut self, _: Cell9, _: Digit9) {
        if let Some(earlier) = self.saved.pop() {
            self.current = earlier;
        }
    }
}

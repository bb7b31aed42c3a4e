//! The rules that the boards of a batch have in common: all but their regions and allowed digits.

use crate::grid::{Cells, Shape};
use crate::rules::Unit;
use crate::solver::overlap::{UnitOverlap, listed};

pub struct SharedRules {
    pub size: usize,
    /// The units that are neither lines nor regions.
    pub extras: Vec<Vec<u16>>,
    /// Where those cross any unit, save the regions of a jigsaw.
    pub overlaps: Vec<UnitOverlap>,
    /// Further cells that must differ.
    pub groups: Vec<Vec<u16>>,
    /// For each cell, itself and the cells that it must differ from, whatever its region.
    pub reach: [u128; 81],
}

impl SharedRules {
    pub fn serves_both(one: &Shape, other: &Shape) -> bool {
        (one.size(), one.boxes()) == (other.size(), other.boxes())
            && (one == other || extras(one) == extras(other) && one.groups() == other.groups())
    }

    pub fn of(shape: &Shape) -> Self {
        let size = shape.size();
        let cells_of = |units: &[Unit]| Vec::from_iter(units.iter().map(|unit| unit.cells));
        let (extras, groups) = (cells_of(extras(shape)), cells_of(shape.groups()));
        let lines = cells_of(&shape.units()[..2 * size]);
        let boxes = cells_of(shape.boxes().map_or(&[], |_| regions(shape)));
        let mut reach = [0; 81];
        for &cells in lines.iter().chain(&extras).chain(&groups) {
            cells.iter().for_each(|cell| reach[cell] |= cells.to_classic().bits());
        }
        let units = [&lines[..], &boxes, &extras].concat();
        let overlaps = UnitOverlap::among(&units, units.len() - extras.len());
        let lists = |sets: Vec<Cells>| sets.into_iter().map(listed).collect();
        Self { size, overlaps, extras: lists(extras), groups: lists(groups), reach }
    }
}

pub fn regions(shape: &Shape) -> &[Unit] {
    &shape.units()[2 * shape.size()..3 * shape.size()]
}

fn extras(shape: &Shape) -> &[Unit] {
    &shape.units()[3 * shape.size()..]
}

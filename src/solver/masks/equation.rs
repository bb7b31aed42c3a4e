//! A sum or a balance, split into parts whose cells all differ.

use crate::grid::{Cells, Shape};
use crate::solver::overlap::listed;

/// An addend's further crossings are left out.
pub const MOST_CROSSINGS: usize = 8;

/// Its parts, some of them subtracted, come to `total`.
#[derive(Clone)]
pub struct SumEquation {
    pub cells: Vec<u16>,
    pub parts: Vec<Addend>,
    pub total: i32,
}

/// Cells that are all peers of each other.
#[derive(Clone)]
pub struct Addend {
    pub cells: Vec<u16>,
    pub is_subtracted: bool,
    pub crossings: Vec<UnitCrossing>,
}

/// A unit that has several cells of an addend.
#[derive(Clone)]
pub struct UnitCrossing {
    /// The cells of the addend that the unit lacks.
    pub beyond: Vec<u16>,
    /// The cells of the unit that the addend lacks.
    pub rest: Vec<u16>,
}

impl SumEquation {
    pub fn new(shape: &Shape, added: Cells, subtracted: Cells, total: i32) -> Self {
        let mut parts = Vec::new();
        for (mut left, is_subtracted) in [(added, false), (subtracted, true)] {
            while !left.is_empty() {
                let cells = mutual_peers(shape, left);
                parts.push(Addend::new(shape, cells, is_subtracted));
                left -= cells;
            }
        }
        Self { cells: listed(added | subtracted), parts, total }
    }
}

/// The first cell, and each later one that is a peer of all those taken before it.
pub fn mutual_peers(shape: &Shape, mut eligible: Cells) -> Cells {
    let next = || eligible.first().inspect(|&cell| eligible &= shape.peers(cell));
    std::iter::from_fn(next).take(shape.size()).collect()
}

impl Addend {
    fn new(shape: &Shape, cells: Cells, is_subtracted: bool) -> Self {
        let members = listed(cells);
        let shared = |unit: &Cells| members.iter().filter(|&&it| unit.contains(it.into())).count();
        let units = shape.units().iter().map(|unit| &unit.cells).filter(|unit| shared(unit) > 1);
        let crossing =
            |&unit| UnitCrossing { beyond: listed(cells - unit), rest: listed(unit - cells) };
        let crossings = units.take(MOST_CROSSINGS).map(crossing).collect();
        Self { cells: members, is_subtracted, crossings }
    }
}

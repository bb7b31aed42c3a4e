//! Which formulas read a cell, and so which go stale when it changes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use crate::sheet::{Address, Area};

/// A sheet, a row and a column, all of which an `f32` holds exactly.
type Corner = [f32; 3];

/// Cells that a formula reads, with its position in the list. A table is read by none.
pub type Precedents = GeomWithData<Rectangle<Corner>, Option<u32>>;

/// For each sheet, the first cell of each formula whose saved result no longer holds.
pub type Stale = BTreeMap<usize, BTreeSet<Address>>;

fn point(sheet: usize, Address { row, column }: Address) -> Corner {
    [sheet as f32, row as f32, column as f32]
}

fn block([first, last]: [usize; 2], area: Area) -> AABB<Corner> {
    AABB::from_corners(point(first, area.first), point(last, area.last))
}

pub fn reading(sheets: [usize; 2], area: Area, formula: Option<usize>) -> Precedents {
    Precedents::new(block(sheets, area).into(), formula.map(|formula| formula as u32))
}

#[derive(Clone, Debug, Default)]
pub struct Dependents {
    /// The sheet and cells that each formula fills.
    formulas: Vec<(usize, Area)>,
    readings: RTree<Precedents>,
    /// The formulas that may read any cell.
    unpredictable: Vec<usize>,
}

impl Dependents {
    pub fn new(
        formulas: Vec<(usize, Area)>,
        readings: Vec<Precedents>,
        unpredictable: Vec<usize>,
    ) -> Self {
        Self { formulas, readings: RTree::bulk_load(readings), unpredictable }
    }

    fn is_read(&self, cells: AABB<Corner>) -> bool {
        self.readings.locate_in_envelope_intersecting(cells).next().is_some()
    }

    pub fn reads_sheet(&self, sheet: usize) -> bool {
        self.is_read(block([sheet; 2], Area::SHEET))
    }

    /// The formulas that depend on the changed cells, directly or through others.
    pub fn stale(mut self, changed: impl Iterator<Item = (usize, Area)>) -> Stale {
        let mut stale = Stale::new();
        if self.formulas.is_empty() {
            return stale;
        }
        for (sheet, area) in changed {
            let mut waiting = std::mem::take(&mut self.unpredictable);
            self.take_readers(sheet, area, &mut waiting);
            while let Some(formula) = waiting.pop() {
                let (sheet, area) = self.formulas[formula];
                if stale.entry(sheet).or_default().insert(area.first) {
                    self.take_readers(sheet, area, &mut waiting);
                }
            }
        }
        stale
    }

    /// Each reading is removed as it is met, so that the work is done once however many cells change.
    fn take_readers(&mut self, sheet: usize, area: Area, readers: &mut Vec<usize>) {
        let cells = block([sheet; 2], area);
        if self.is_read(cells) {
            let readings = self.readings.drain_in_envelope_intersecting(cells);
            readers.extend(readings.filter_map(|reading| Some(reading.data? as usize)));
        }
    }
}

/// The cells of a sheet that lie in a table or that a formula reads.
#[derive(Debug, Default)]
pub struct Watched {
    pub(in crate::formats) dependents: Arc<Dependents>,
    pub(in crate::formats) sheet: usize,
}

impl Watched {
    pub fn is_empty(&self) -> bool {
        self.dependents.readings.size() == 0
    }

    pub fn contains(&self, address: Address) -> bool {
        self.dependents.is_read(block([self.sheet; 2], Area::of(address)))
    }
}

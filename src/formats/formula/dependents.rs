//! Which formulas read a cell, and so which go stale when it changes.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, Envelope, RTree, RTreeObject};

use crate::sheet::{Address, Area};

/// A sheet, a row and a column, all of which an `f32` holds exactly.
type Corner = [f32; 3];

/// Cells that a formula reads, with its position in the list. A table is read by none.
pub type Precedents = GeomWithData<Rectangle<Corner>, Option<u32>>;

/// The cells of one sheet whose saved results no longer hold.
#[derive(Default)]
pub struct Stale(RTree<Rectangle<Corner>>);

impl Stale {
    pub fn is_empty(&self) -> bool {
        self.0.size() == 0
    }

    #[inline]
    pub fn touches_rows(&self, rows: Range<u32>) -> bool {
        let first = Address { row: rows.start, column: 0 };
        let last = Address { row: rows.end - 1, ..Area::SHEET.last };
        !self.is_empty() && self.touching(Area { first, last }).next().is_some()
    }

    /// Whether one formula fills all these cells.
    pub fn covers(&self, area: Area) -> bool {
        self.touching(area).any(|cells| cells.envelope().contains_envelope(&block([0; 2], area)))
    }

    fn touching(&self, area: Area) -> impl Iterator<Item = &Rectangle<Corner>> {
        self.0.locate_in_envelope_intersecting(block([0; 2], area))
    }
}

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

    /// Whether a formula reads any of these cells.
    pub fn needs(&self, sheet: usize, area: Area) -> bool {
        let mut readings = self.readings.locate_in_envelope_intersecting(block([sheet; 2], area));
        readings.any(|reading| reading.data.is_some())
    }

    /// By sheet, the formulas that depend on the changed cells, directly or through others.
    pub fn stale(mut self, changed: impl Iterator<Item = (usize, Area)>) -> BTreeMap<usize, Stale> {
        let mut stale: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        let mut is_met = vec![false; self.formulas.len()];
        let has_formulas = !self.formulas.is_empty();
        for (sheet, area) in changed.take_while(|_| has_formulas) {
            let mut waiting = std::mem::take(&mut self.unpredictable);
            self.take_readers(sheet, area, &mut waiting);
            while let Some(formula) = waiting.pop() {
                let (sheet, area) = self.formulas[formula];
                if !std::mem::replace(&mut is_met[formula], true) {
                    stale.entry(sheet).or_default().push(block([0; 2], area).into());
                    self.take_readers(sheet, area, &mut waiting);
                }
            }
        }
        stale.into_iter().map(|(sheet, cells)| (sheet, Stale(RTree::bulk_load(cells)))).collect()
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

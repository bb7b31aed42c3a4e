//! Which formulas read a cell, and so which go stale when it changes.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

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

    /// The cells of each formula that reaches into these rows, from the left.
    #[inline]
    pub fn in_rows(&self, rows: Range<u32>) -> Vec<Area> {
        if self.is_empty() {
            return Vec::new();
        }
        let first = Address { row: rows.start, column: 0 };
        let last = Address { row: rows.end - 1, ..Area::SHEET.last };
        let address = |[_, row, column]: Corner| Address { row: row as u32, column: column as u32 };
        let touching = self.0.locate_in_envelope_intersecting(block([0; 2], Area { first, last }));
        let mut areas = Vec::from_iter(
            touching.map(|it| Area { first: address(it.lower()), last: address(it.upper()) }),
        );
        areas.sort_unstable_by_key(|area| area.first.column);
        areas
    }
}

/// Whether one of the formulas that [`Stale::in_rows`] gave fills all these cells.
#[inline]
pub fn covers(formulas: &[Area], cells: Area) -> bool {
    let before = formulas.partition_point(|it| it.first.column <= cells.first.column);
    formulas[..before].iter().rev().any(|it| it.contains(cells.first) && it.contains(cells.last))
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

        // Changes come row by row, and most rows have no readers left after their first.
        let mut unread_rows = None;
        for (sheet, area) in changed.take_while(|_| has_formulas) {
            let [first, last] =
                [(area.first.row, Area::SHEET.first), (area.last.row, Area::SHEET.last)]
                    .map(|(row, edge)| Address { row, ..edge });
            let rows = block([sheet; 2], Area { first, last });
            if unread_rows == Some(rows) {
                continue;
            }
            let mut waiting = std::mem::take(&mut self.unpredictable);
            self.take_readers(sheet, area, &mut waiting);
            while let Some(formula) = waiting.pop() {
                let (sheet, area) = self.formulas[formula];
                if !std::mem::replace(&mut is_met[formula], true) {
                    stale.entry(sheet).or_default().push(block([0; 2], area).into());
                    self.take_readers(sheet, area, &mut waiting);
                }
            }
            unread_rows = (!self.is_read(rows)).then_some(rows);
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

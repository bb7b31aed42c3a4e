//! One pass over a sheet's rows that yields all its puzzles, as blocks or in a list.

use super::blocks::Finder;
use super::{Doubt, ListReader};
use crate::sheet::{
    Address, Area, Body, Found, GridRange, ListLayout, MAX_COLUMNS, MAX_ROWS, Medium, SheetCell,
    Value,
};

#[derive(Debug, Default)]
pub struct FoundGrids {
    /// In reading order.
    pub found: Vec<Found>,
    pub doubts: Vec<Doubt>,
    pub list: ListLayout,
    /// The lines amid a list that hold words and no puzzle.
    pub passed_lines: Vec<u64>,
}

pub struct Scanner {
    finder: Finder,
    /// Where the user names the grids, this finds the others, so that nothing is written inside them.
    bystander: Option<Finder>,
    list: Option<ListReader>,
    listed: Vec<Found>,
    medium: Medium,
    free_column: u32,
}

impl Scanner {
    /// `ranges` are where the user says that the grids are, or empty to find them.
    pub fn new(ranges: &[GridRange], medium: Medium) -> Self {
        Self::with_list(ranges, medium, ListReader::default())
    }

    /// `list` carries what earlier rows of the same file showed of a list's columns.
    pub(super) fn with_list(ranges: &[GridRange], medium: Medium, list: ListReader) -> Self {
        let list = ranges.is_empty().then_some(list);
        let bystander = list.is_none().then(|| Finder::new(&[], medium));
        Self {
            finder: Finder::new(ranges, medium),
            bystander,
            list,
            listed: Vec::new(),
            medium,
            free_column: 0,
        }
    }

    /// Takes a row, with its cells from the left, and says whether it is a puzzle of a list.
    /// Rows must ascend.
    pub fn push_row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> bool {
        let is_used =
            |cell: &&SheetCell<'_>| cell.value != Value::Empty || self.medium != Medium::Workbook;
        self.free_column =
            self.free_column.max(cells.iter().rfind(is_used).map_or(0, |cell| cell.column + 1));
        let tabular = self.medium != Medium::FreeText;
        let listed = self.list.as_mut().and_then(|list| list.read(row, cells, tabular));
        // A row wide enough for a grid may hold one beside the string.
        if listed.is_none() || cells.len() >= 9 && tabular {
            self.finder.push_row(row, cells);
            self.bystander.iter_mut().for_each(|finder| finder.push_row(row, cells));
        }
        let is_listed = listed.is_some();
        self.listed.extend(listed);
        is_listed
    }

    /// Takes a puzzle that the reader has recognised by itself.
    #[inline]
    pub fn push_found(&mut self, found: Found) {
        self.listed.push(found);
    }

    pub fn reserve(&mut self, puzzles: usize) {
        self.listed.reserve(puzzles);
    }

    /// `merges` and `spills` (array formulas) are areas of the sheet that must not be overwritten.
    pub fn finish(self, merges: &[Area], spills: &[Area]) -> FoundGrids {
        let (mut blocks, doubts) = self.finder.finish();
        let mut grids: Vec<Area> =
            blocks.iter().filter_map(range_of).map(GridRange::area).collect();
        let (others, other_doubts) = self.bystander.map(Finder::finish).unwrap_or_default();
        let possible = doubts
            .iter()
            .chain(&other_doubts)
            .flat_map(Doubt::ranges)
            .copied()
            .chain(others.iter().filter_map(range_of));
        let is_another = |area: &Area| {
            others.is_empty() && other_doubts.is_empty()
                || !grids.iter().any(|grid| grid.overlaps(*area))
        };
        let possible: Vec<Area> = possible.map(GridRange::area).filter(is_another).collect();
        grids.extend(possible);
        for &area in merges {
            reserve(&mut blocks, area, |address| address != area.first);
        }
        for &area in spills {
            reserve(&mut blocks, area, |_| true);
        }
        for &area in &grids {
            reserve(&mut blocks, area, |_| false);
        }
        if self.medium == Medium::Workbook {
            let beyond = |column| Address { row: MAX_ROWS, column };
            reserve(&mut blocks, Area { first: beyond(0), last: beyond(MAX_COLUMNS) }, |_| false);
        }

        let mut list = self.list.map(|list| list.layout).unwrap_or_default();
        let beside = merges.iter().chain(spills).chain(&grids).map(|area| area.last.column + 1);
        list.free_column = beside.fold(self.free_column, u32::max);
        let mut found = self.listed;
        if !blocks.is_empty() {
            blocks.append(&mut found);
            blocks.sort_by_key(|found| found.location.place.start());
            found = blocks;
        }
        FoundGrids { found, doubts, list, passed_lines: Vec::new() }
    }
}

fn range_of(found: &Found) -> Option<GridRange> {
    found.location.place.range()
}

/// Keeps figures out of `area`, and answers out of those of its cells that `locks` picks.
fn reserve(blocks: &mut [Found], area: Area, locks: impl Fn(Address) -> bool) {
    let top = |found: &Found| found.location.place.start().row;
    let start = blocks.partition_point(|found| top(found) + GridRange::MOST_LINES < area.first.row);
    for found in blocks[start..].iter_mut().take_while(|found| top(found) <= area.last.row) {
        let (Some(range), Body::Block(block)) = (range_of(found), &mut found.body) else {
            continue;
        };
        if range.right() < area.first.column
            || range.left > area.last.column
            || range.area() == area && !locks(area.last)
        {
            continue;
        }
        for index in (0..range.size()).filter(|&index| area.contains(range.under(index))) {
            block.free_under.remove(index);
            block.ours_under.remove(index);
        }
        if range.area().overlaps(area) {
            let is_locked = |address| area.contains(address) && locks(address);
            block.locked |=
                found.digits.shape().all().filter(|cell| is_locked(range.address(cell)));
        }
    }
}

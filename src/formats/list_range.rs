//! Keeps the columns that we add to a list inside its tables or filter, so that a sort moves whole rows.

use std::ops::Range;

use crate::sheet::{Address, Area, Edits, MAX_COLUMNS, MAX_ROWS};

/// For each column, the rows that hold anything.
#[derive(Default)]
pub struct Occupancy {
    columns: Vec<Vec<Range<u32>>>,
    /// Only a sheet with several ranges needs to know of the gaps in a column.
    knows_gaps: bool,
}

impl Occupancy {
    pub fn for_ranges(count: usize) -> Self {
        Self { columns: Vec::new(), knows_gaps: count > 1 }
    }

    #[inline]
    pub fn add(&mut self, Area { first, last }: Area) {
        let columns = first.column as usize..last.column as usize + 1;
        if self.columns.len() < columns.end {
            self.columns.resize(columns.end, Vec::new());
        }
        for runs in &mut self.columns[columns] {
            match runs.last_mut() {
                Some(run) if !self.knows_gaps || run.end == first.row => {
                    *run = run.start.min(first.row)..run.end.max(last.row + 1)
                }
                _ => runs.push(first.row..last.row + 1),
            }
        }
    }

    fn is_clear(&self, Area { first, last }: Area) -> bool {
        let columns =
            self.columns.iter().take(last.column as usize + 1).skip(first.column as usize);
        last.column < MAX_COLUMNS
            && columns.flatten().all(|run| run.end <= first.row || run.start > last.row)
    }
}

/// A table or a filter.
#[derive(Clone, Copy)]
pub struct ListRange {
    pub area: Area,
    /// Whether its first row must hold the names of its columns.
    pub needs_header: bool,
    /// Whether its columns may change at all.
    pub is_elastic: bool,
}

#[derive(Default)]
pub struct Fitting {
    pub resized: Vec<Resized>,
    /// Whether some range could not take in our columns.
    pub leaves_some_out: bool,
}

pub struct Resized {
    /// Among the ranges.
    pub position: usize,
    pub area: Area,
    /// The names of the columns that it gains.
    pub gained: Vec<String>,
}

/// Says how the ranges must grow or, on a reset, shrink. `is_read` tells the cells that formulas need.
pub fn fit(
    edits: &mut Edits,
    ranges: &[ListRange],
    occupancy: &Occupancy,
    is_read: impl Fn(Area) -> bool,
) -> Fitting {
    if edits.is_reset { shrink(edits, ranges, is_read) } else { grow(edits, ranges, occupancy) }
}

fn span(columns: Range<u32>, top: u32, bottom: u32) -> Area {
    let first = Address { row: top, column: columns.start };
    Area { first, last: Address { row: bottom, column: columns.end - 1 } }
}

/// Puts the list's new columns next to the widest of its ranges, if there is room.
fn grow(edits: &mut Edits, ranges: &[ListRange], occupancy: &Occupancy) -> Fitting {
    let first_puzzle = |(position, range): (usize, &ListRange)| {
        let Area { first, last } = range.area;
        let below = &edits.rows[edits.rows.partition_point(|edit| edit.row < first.row)..];
        let mut within = below.iter().take_while(|edit| edit.row <= last.row);
        let edit = within.find(|edit| (first.column..=last.column).contains(&edit.column))?;
        Some((edit.row, position))
    };
    let mut holders: Vec<(u32, usize)> =
        ranges.iter().enumerate().filter_map(first_puzzle).collect();
    holders.sort_unstable();
    let others = (0..ranges.len()).filter(|at| !holders.iter().any(|holder| holder.1 == *at));
    let ends = others.map(|at| ranges[at].area.last.column + 1).filter(|&end| end < MAX_COLUMNS);
    edits.list.free_column = ends.fold(edits.list.free_column, u32::max);
    let mut fitting = Fitting::default();
    let Some(&(first_row, first)) = holders.first() else { return fitting };
    let top = ranges[first].area.first.row;
    if ranges[first].needs_header && top < first_row {
        edits.list.header_row.get_or_insert(top);
    }
    let is_clear =
        |area| occupancy.is_clear(area) && !ranges.iter().any(|range| range.area.overlaps(area));
    let beside = holders.iter().map(|&(_, at)| ranges[at].area.last.column + 1).fold(0, u32::max);
    let outside = edits.field_columns().iter().filter(|&&(_, column)| column >= beside).count();
    let highest = top.min(edits.list.header_row.unwrap_or(edits.rows[0].row));
    if outside > 0 && is_clear(span(beside..beside + outside as u32, highest, MAX_ROWS - 1)) {
        edits.list.free_column = beside;
    }

    let fields = edits.field_columns();
    let end = fields.iter().map(|&(_, column)| column + 1).fold(0, u32::max);
    let field_in = |column| fields.iter().find(|field| field.1 == column).map(|field| field.0);
    for (first_row, position) in holders {
        let ListRange { mut area, needs_header, is_elastic } = ranges[position];
        let (top, bottom, new) = (area.first.row, area.last.row, area.last.column + 1..end);
        // A narrower range takes in the empty columns between it and ours.
        let is_ours_or_gap = |column| {
            field_in(column).is_some()
                || column < beside && is_clear(span(column..column + 1, top, bottom))
        };
        if new.is_empty() {
            continue;
        }
        if !is_elastic || !new.clone().all(is_ours_or_gap) || needs_header && top == first_row {
            fitting.leaves_some_out = true;
            continue;
        }
        let mut gained = Vec::new();
        for column in new {
            let field = field_in(column);
            let name = field.map_or(format!("sudoku_gap{}", column + 1), |it| it.name().into());
            let is_headed = field.is_some() && edits.list.header_row == Some(top);
            if !is_headed && top < first_row {
                edits.remarks.push((Address { row: top, column }, Some(name.clone())));
            }
            gained.push(name);
        }
        area.last.column = end - 1;
        fitting.resized.push(Resized { position, area, gained });
    }
    edits.remarks.sort();
    fitting
}

fn shrink(edits: &Edits, ranges: &[ListRange], is_read: impl Fn(Area) -> bool) -> Fitting {
    let shrunk = |(position, range): (usize, &ListRange)| {
        let Area { first, last } = range.area;
        let emptied = &edits.restored[edits.restored.partition_point(|it| it.0.row < first.row)..];
        let is_ours = |&column: &u32| {
            let mut emptied = emptied.iter().take_while(|it| it.0.row <= last.row);
            let is_field =
                edits.list.own.contains(&Some(column)) && emptied.any(|it| it.0.column == column);
            (is_field || edits.remarks.binary_search(&(Address { column, ..first }, None)).is_ok())
                && !is_read(span(column..column + 1, first.row, last.row))
        };
        let start = (first.column + 1..=last.column).rev().take_while(is_ours).last()?;
        let area = span(first.column..start, first.row, last.row);
        range.is_elastic.then_some(Resized { position, area, gained: Vec::new() })
    };
    Fitting {
        resized: ranges.iter().enumerate().filter_map(shrunk).collect(),
        ..Fitting::default()
    }
}

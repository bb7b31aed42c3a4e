//! Keeps the columns that we add to a list inside its table or filter, so that a sort moves whole rows.

use crate::sheet::{Address, Area, Edits, Field, MAX_COLUMNS};

/// For each column, the row after the last that holds anything.
#[derive(Default)]
pub struct ColumnEnds(Vec<u32>);

impl ColumnEnds {
    #[inline]
    pub fn add(&mut self, area: Area) {
        let columns = area.first.column as usize..area.last.column as usize + 1;
        if self.0.len() < columns.end {
            self.0.resize(columns.end, 0);
        }
        for end in &mut self.0[columns] {
            *end = (*end).max(area.last.row + 1);
        }
    }

    fn is_clear_from(&self, Address { row, column }: Address) -> bool {
        column < MAX_COLUMNS && self.0.get(column as usize).is_none_or(|&end| end <= row)
    }
}

/// A table or a filter.
#[derive(Clone, Copy)]
pub struct ListRange {
    pub area: Area,
    /// Whether its first row must hold the names of its columns.
    pub needs_header: bool,
    pub can_grow: bool,
}

pub enum Growth {
    /// The list lies in no range, or its range has our columns already.
    Needless,
    /// The range at this position gains these fields, and then covers this area.
    Grown(usize, Vec<Field>, Area),
    Impossible,
}

/// Puts the list's new columns next to its range if there is room, and says how that must grow.
pub fn fit(edits: &mut Edits, ranges: &[ListRange], ends: &ColumnEnds) -> Growth {
    let (Some(first), Some(last)) = (edits.rows.first(), edits.rows.last()) else {
        return Growth::Needless;
    };
    let (first_row, last_row, column) = (first.row, last.row, first.column);
    let list =
        Area { first: Address { row: first_row, column }, last: Address { row: last_row, column } };
    let Some(position) = ranges.iter().position(|range| range.area.overlaps(list)) else {
        return Growth::Needless;
    };
    let ListRange { mut area, needs_header, can_grow } = ranges[position];
    let (top, beside) = (area.first.row, area.last.column + 1);
    if needs_header && top < first_row {
        edits.list.header_row.get_or_insert(top);
    }

    let outside = |edits: &Edits| {
        let mut fields = edits.field_columns();
        fields.retain(|&(_, column)| column >= beside);
        fields.sort_by_key(|&(_, column)| column);
        fields
    };
    let row = top.min(edits.list.header_row.unwrap_or(first_row));
    if (beside..)
        .take(outside(edits).len())
        .all(|column| ends.is_clear_from(Address { row, column }))
    {
        edits.list.free_column = beside;
    }
    let fields = outside(edits);
    let are_beside = fields.iter().zip(beside..).all(|(&(_, column), next)| column == next);
    if fields.is_empty() {
        Growth::Needless
    } else if can_grow && are_beside && (!needs_header || edits.list.header_row == Some(top)) {
        area.last.column += fields.len() as u32;
        Growth::Grown(position, fields.into_iter().map(|(field, _)| field).collect(), area)
    } else {
        Growth::Impossible
    }
}

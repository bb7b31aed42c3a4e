//! What a row of a list holds besides its puzzle.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Field, column_name};

/// The names in a list's header as they were typed, by column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ColumnNames(Arc<[(u32, String)]>);

impl ColumnNames {
    pub fn new(names: impl IntoIterator<Item = (u32, String)>) -> Self {
        Self(names.into_iter().collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &str)> {
        self.0.iter().map(|(column, name)| (*column, name.as_str()))
    }

    /// A column without a name goes by its letter.
    pub fn of(&self, column: u32) -> Cow<'_, str> {
        let named = self.iter().find(|&(known, _)| known == column);
        named.map_or_else(|| column_name(column).into(), |(_, name)| name.into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListRow {
    pub names: ColumnNames,
    /// The column from which the grid's answers come.
    pub answers: Option<u32>,
    /// Whether the row gives further grids, with the answers of other columns.
    pub is_shared: bool,
    /// The columns of our fields from an earlier run.
    pub own: [Option<u32>; Field::ALL.len()],
    /// The other fields, such as an id, by column. None is one of ours.
    pub others: Vec<(u32, Box<str>)>,
}

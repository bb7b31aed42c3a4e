//! The row of names above a list.

use crate::sheet::{ColumnNames, ColumnRole, Field, ListLayout, SheetCell};

#[derive(Clone, Debug)]
pub struct Header {
    row: u32,
    /// By column, in lower case.
    names: Vec<(u32, String)>,
    /// Every cell of the row, as typed.
    pub typed: ColumnNames,
    /// Whether it is known to be a header, whatever its names.
    is_certain: bool,
}

impl Header {
    /// `None` for a row with no names in it.
    pub fn of(row: u32, cells: &[SheetCell<'_>]) -> Option<Self> {
        Some(Self::new(row, cells, false)).filter(|header| !header.names.is_empty())
    }

    pub fn of_keys(row: u32, cells: &[SheetCell<'_>]) -> Self {
        Self::new(row, cells, true)
    }

    fn new(row: u32, cells: &[SheetCell<'_>], is_certain: bool) -> Self {
        let is_name = |text: &&str| {
            text.len() > 1 && text.len() <= 64 && text.chars().any(char::is_alphabetic)
        };
        let name = |cell: &SheetCell<'_>| {
            Some((cell.column, cell.value.text().filter(is_name)?.trim().to_lowercase()))
        };
        let names: Vec<(u32, String)> = cells.iter().filter_map(name).collect();
        let typed =
            cells.iter().map(|cell| (cell.column, cell.value.to_string().trim().to_owned()));
        let typed = typed.filter(|(_, name)| !name.is_empty());
        Self { row, names, typed: ColumnNames::new(typed), is_certain }
    }

    /// The columns whose names say what they hold.
    pub fn roles(&self) -> Vec<(u32, ColumnRole)> {
        // A nested key is known by its last part.
        let role = |name: &str| ColumnRole::of(name.rsplit('.').next()?);
        self.names.iter().filter_map(|(column, name)| Some((*column, role(name)?))).collect()
    }

    /// The first column with one of these names.
    pub fn column_of(&self, wanted: &[&str]) -> Option<u32> {
        self.names
            .iter()
            .find(|(_, name)| wanted.contains(&name.as_str()))
            .map(|(column, _)| *column)
    }

    pub fn puzzle_column(&self) -> Option<u32> {
        self.column_of(ColumnRole::Puzzle.names())
    }

    /// The column of the answers and, in a report of ours, that of the solutions beside them.
    pub fn answer_columns(&self) -> (Option<u32>, Option<u32>) {
        match self.column_of(&["entries"]).filter(|_| self.column_of(&["clues"]).is_some()) {
            Some(entries) => (Some(entries), self.column_of(&["solution"])),
            None => (self.column_of(ColumnRole::Answers.names()), None),
        }
    }

    /// Whether this is the header of a list whose first string is in `column`, and no mere title.
    pub fn heads_list(&self, column: u32, tabular: bool) -> bool {
        let is_over_puzzles = self.names.iter().any(|(named, _)| *named == column);
        self.is_certain
            || is_over_puzzles
                && match tabular {
                    true => {
                        self.names.len() > 1 || self.roles().iter().any(|it| it.1.sets_puzzle())
                    }
                    false => self.puzzle_column() == Some(0),
                }
    }

    pub fn lay_out(&self, layout: &mut ListLayout) {
        layout.header_row = Some(self.row);
        layout.own = Field::ALL.map(|field| self.column_of(&[field.name()]));
    }
}

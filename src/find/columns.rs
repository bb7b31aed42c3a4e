//! The columns of a list that the user has chosen, and what a row holds in the others.

use crate::sheet::{Address, ColumnNames, ListRow, SheetCell, Value};

/// More fields than this are a grid's cells, and no labels.
const MOST_FIELDS: usize = 64;

/// Each is a header, a letter or a number from 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ColumnChoice {
    pub puzzle: Option<String>,
    pub answers: Vec<String>,
}

/// What the user should hear of a list's columns, by their headers or letters.
#[derive(Clone, Debug)]
pub enum ColumnRemark {
    Unknown { asked: String, known: Vec<String> },
    Unread { read: Vec<String>, unread: Vec<String> },
}

impl ColumnChoice {
    pub(super) fn is_named_in(&self, names: &ColumnNames) -> bool {
        self.puzzle.iter().chain(&self.answers).any(|asked| named(asked, names).is_some())
    }

    /// The column of the puzzles and those of the answers, in a list this wide.
    pub(super) fn resolve(
        &self,
        names: &ColumnNames,
        width: u32,
    ) -> Result<(Option<u32>, Vec<u32>), ColumnRemark> {
        let width = names.iter().map(|(column, _)| column + 1).fold(width, u32::max);
        let column = |asked: &String| {
            let numbered = || asked.trim().parse::<u32>().ok()?.checked_sub(1);
            let lettered = || {
                let letters = Some(asked.trim())
                    .filter(|it| it.bytes().all(|byte| byte.is_ascii_alphabetic()))?;
                Some(Address::parse(format!("{}1", letters.to_uppercase()).as_bytes())?.column)
            };
            let found = named(asked, names).or_else(numbered).or_else(lettered);
            found.filter(|&column| column < width).ok_or_else(|| {
                let known = (0..width).take(MOST_FIELDS).map(|column| names.of(column).into());
                ColumnRemark::Unknown { asked: asked.clone(), known: known.collect() }
            })
        };
        let mut answers = Vec::new();
        for asked in &self.answers {
            let column = column(asked)?;
            answers.extend((!answers.contains(&column)).then_some(column));
        }
        Ok((self.puzzle.as_ref().map(column).transpose()?, answers))
    }
}

fn named(asked: &str, names: &ColumnNames) -> Option<u32> {
    let exact = names.iter().find(|(_, name)| *name == asked.trim());
    let in_any_case =
        || names.iter().find(|(_, name)| name.to_lowercase() == asked.trim().to_lowercase());
    exact.or_else(in_any_case).map(|(column, _)| column)
}

/// A row with the text of every column that is not `taken`. One with a header is there even if it is empty.
pub(super) fn row_of(
    cells: &[SheetCell<'_>],
    names: &ColumnNames,
    taken: impl Fn(u32) -> bool,
) -> ListRow {
    let filled = cells.iter().filter(|cell| cell.value != Value::Empty && !taken(cell.column));
    let mut others: Vec<(u32, Box<str>)> = filled
        .take(MOST_FIELDS)
        .map(|cell| (cell.column, cell.value.to_string().trim().into()))
        .collect();
    for (column, _) in names.iter().filter(|&(column, _)| !taken(column)).take(MOST_FIELDS) {
        if let Err(place) = others.binary_search_by_key(&column, |&(column, _)| column) {
            others.insert(place, (column, Box::default()));
        }
    }
    ListRow { names: names.clone(), others, ..ListRow::default() }
}

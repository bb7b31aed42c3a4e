//! Lists: one 81-character puzzle to a row, perhaps with its answers and a header.

use super::puzzle_string::{Reading, read_puzzle};
use super::{
    Address, Body, Found, Location, MAX_COLUMNS, Malformed, Place, Role, SheetCell, Value,
};
use crate::grid::{CellSet, Grid};

/// A field that we add to a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Solution,
    Status,
    Tries,
    Seconds,
    Mistakes,
}

impl Field {
    pub const ALL: [Self; 5] =
        [Self::Solution, Self::Status, Self::Tries, Self::Seconds, Self::Mistakes];
    /// The fields of a text list, which always stand together.
    pub const IN_TEXT: [Self; 4] = [Self::Solution, Self::Status, Self::Tries, Self::Seconds];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solution => "sudoku_solution",
            Self::Status => "sudoku_status",
            Self::Tries => "sudoku_tries",
            Self::Seconds => "sudoku_seconds",
            Self::Mistakes => "sudoku_mistakes",
        }
    }
}

/// Where a list keeps its header and our fields.
#[derive(Clone, Copy, Debug, Default)]
pub struct ListLayout {
    pub header_row: Option<u32>,
    /// The columns of our fields from an earlier run, in the order of [`Field::ALL`].
    pub own: [Option<u32>; 5],
    /// The first column to the right of everything else.
    pub free_column: u32,
    /// Whether some row has a further puzzle-like field, which is not read.
    pub has_unread_field: bool,
}

impl ListLayout {
    /// The column of each field: the one it has, or else the next free one.
    pub fn columns(&self, fields: impl Iterator<Item = Field>) -> Vec<(Field, u32)> {
        let mut free = self.free_column..MAX_COLUMNS;
        fields
            .filter_map(|field| Some((field, self.own[field as usize].or_else(|| free.next())?)))
            .collect()
    }
}

const PUZZLE_NAMES: [&str; 10] = [
    "puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "clues", "givens", "sudoku",
    "grid",
];
const STATUS_NAMES: [&str; 9] = [
    "solved",
    "multiple",
    "unsolvable",
    "conflict",
    "invalid",
    "gave-up",
    "correct",
    "incomplete",
    "wrong",
];

/// Picks the puzzles out of a sheet's rows.
#[derive(Clone, Debug, Default)]
pub struct ListReader {
    pub layout: ListLayout,
    /// The row of text that is the header if a puzzle comes next, and its names by column.
    heading: Option<(u32, Vec<(u32, String)>)>,
    /// The column of the puzzles, once there has been one.
    column: Option<u32>,
    /// The column of their answers, once there has been one.
    answers_column: Option<u32>,
    /// Whether the header names the puzzles' column.
    named: bool,
}

impl ListReader {
    pub fn has_started(&self) -> bool {
        self.column.is_some()
    }

    /// Whether this row of text names a puzzle column, as a header does.
    pub fn is_header(cells: &[SheetCell<'_>]) -> bool {
        cells
            .iter()
            .filter_map(|cell| cell.value.text())
            .any(|text| PUZZLE_NAMES.contains(&&*text.trim().to_lowercase()))
    }

    /// The puzzle in this row, if it has one. `tabular` is false where a row's cells are mere words.
    pub fn read(&mut self, row: u32, cells: &[SheetCell<'_>], tabular: bool) -> Option<Found> {
        if !self.has_started() {
            // Most rows of most sheets hold small numbers and nothing else.
            if cells.iter().all(|cell| matches!(cell.value, Value::Empty | Value::Number(..1e15))) {
                self.heading.take_if(|_| cells.iter().any(|cell| cell.value != Value::Empty));
                return None;
            }
            let Some(first) = cells.iter().find(|cell| read_puzzle(&cell.value, false).is_some())
            else {
                self.note_heading(row, cells);
                return None;
            };
            self.start(first.column, tabular);
        }
        let own = self.own_columns(cells);
        let known = [self.column, self.answers_column.filter(|_| tabular)];
        let mut puzzles =
            cells.iter().filter(|cell| !own.contains(&Some(cell.column))).filter_map(|cell| {
                Some((cell.column, read_puzzle(&cell.value, known.contains(&Some(cell.column)))?))
            });
        let (mut first, mut second) = (puzzles.next()?, puzzles.next());
        if let Some(second) = &mut second {
            let reversed = match (&first.1, &second.1) {
                _ if self.named => Some(second.0) == self.column,
                (Ok(first), Ok(second)) => {
                    first.count() == 81 && second.count() <= 40 && second.or(first) == *first
                }
                _ => false,
            };
            if reversed {
                std::mem::swap(&mut first, second);
            }
        }
        let is_another_puzzle = |(_, second): &mut (u32, Reading)| matches!((&first.1, second), (Ok(first), Ok(second)) if are_unrelated(first, second));
        self.layout.has_unread_field |=
            second.take_if(is_another_puzzle).is_some() || puzzles.next().is_some();
        self.answers_column = self.answers_column.or(second.as_ref().map(|(column, _)| *column));
        if second.is_none() && Some(first.0) == known[1] {
            let cause = "the row has answers and no puzzle".into();
            first.1 = Err((
                Grid::EMPTY,
                Box::new(Malformed { text: String::new(), cause, bad: CellSet::EMPTY }),
            ));
        }
        let our_solution =
            cells.iter().find(|cell| Some(cell.column) == own[Field::Solution as usize]);
        let our_solution = our_solution.and_then(|cell| read_puzzle(&cell.value, false)?.ok());

        let (digits, body) = match (first.1, second.map(|(_, answers)| answers)) {
            (Err((digits, malformed)), _) => (digits, Body::Malformed(malformed)),
            (Ok(digits), Some(Err((_, mut malformed)))) => {
                malformed.cause = format!("in its answers, {}", malformed.cause);
                malformed.text = digits.to_string();
                (digits, Body::Malformed(malformed))
            }
            (Ok(digits), answers) => match (answers.and_then(Result::ok), our_solution) {
                (None, None) => (digits, Body::Puzzle),
                (theirs, ours) => (
                    digits,
                    Body::Answered(Box::new(
                        theirs.unwrap_or_default().or(&ours.unwrap_or_default()),
                    )),
                ),
            },
        };
        Some(Found {
            location: Location::new(Place::Row(Address { row, column: first.0 })),
            digits,
            body,
        })
    }

    fn note_heading(&mut self, row: u32, cells: &[SheetCell<'_>]) {
        let is_name = |text: &&str| {
            text.len() <= 64 && text.len() > 1 && text.chars().any(char::is_alphabetic)
        };
        let names = cells.iter().filter_map(|cell| {
            Some((cell.column, cell.value.text().filter(is_name)?.trim().to_lowercase()))
        });
        if cells.iter().any(|cell| cell.value != Value::Empty) {
            self.heading = Some((row, names.collect()));
        }
    }

    fn start(&mut self, column: u32, tabular: bool) {
        self.column = Some(column);
        let Some((row, names)) = self.heading.take() else { return };
        let column_of = |wanted: &[&str]| {
            names
                .iter()
                .find(|(_, name)| wanted.contains(&name.as_str()))
                .map(|(column, _)| *column)
        };
        let over_puzzles = names.iter().any(|(named, _)| *named == column);
        let named = column_of(&PUZZLE_NAMES)
            .filter(|_| tabular || names[0].0 == 0 && PUZZLE_NAMES.contains(&names[0].1.as_str()));
        if over_puzzles && (named.is_some() || tabular && names.len() > 1) {
            self.layout.header_row = Some(row);
            self.layout.own = Field::ALL.map(|field| column_of(&[field.name()]));
            self.named = named.is_some();
            self.column = named.filter(|&named| named >= column).or(self.column);
        }
    }

    /// The columns of our fields in this row: by header, by style, or else by their pattern.
    fn own_columns(&mut self, cells: &[SheetCell<'_>]) -> [Option<u32>; 5] {
        for cell in cells {
            if let Some(Role::Field(field)) = cell.look.paint.role {
                self.layout.own[field as usize].get_or_insert(cell.column);
            }
        }
        let mut own = self.layout.own;
        let may_hold_pattern =
            self.layout.header_row.is_none() || own[Field::Status as usize].is_some();
        if may_hold_pattern && let Some(start) = own_fields_start(cells) {
            for (column, field) in (start..).zip(Field::IN_TEXT) {
                own[field as usize] = Some(column);
            }
        }
        own
    }
}

/// Whether the second grid is a puzzle of its own: as sparse as one, and at odds with the first.
fn are_unrelated(first: &Grid, second: &Grid) -> bool {
    let shared = first.filled() & second.filled();
    let differing = (first.disagreements(second) & shared).len();
    second.count() <= 40 && differing >= 3 && differing * 2 > shared.len()
}

/// The column where the row ends in our four text fields: solution, status, tries and seconds.
pub fn own_fields_start(cells: &[SheetCell<'_>]) -> Option<u32> {
    let status = cells
        .iter()
        .rposition(|cell| cell.value.text().is_some_and(|text| STATUS_NAMES.contains(&text)))?;
    let [_, solution, _, tries, seconds] = cells.get(status.checked_sub(2)?..status + 3)? else {
        return None;
    };
    let is_figure = |cell: &SheetCell<'_>| {
        cell.value == Value::Empty || cell.value.text().is_some() && cell.value.number().is_some()
    };
    let is_solution = match &solution.value {
        Value::Text(text) => {
            text.len() == 81 && text.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
        }
        other => *other == Value::Empty,
    };
    // A user's own seconds are neither this precise nor this small.
    let is_ours =
        seconds.value.text().is_none_or(|text| {
            text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 9)
        }) || seconds.value.number().is_some_and(|seconds| seconds < 0.01);
    (is_solution && is_figure(tries) && is_figure(seconds) && is_ours).then_some(solution.column)
}

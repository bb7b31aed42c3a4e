//! Lists: one 81-character puzzle to a row, perhaps with its answers and a header.

use crate::grid::Grid;
use crate::sheet::{
    Address, Body, Field, Found, ListLayout, Location, Malformation, Malformed, Place,
    PuzzleString, Role, SheetCell, Value, own_fields_start, read_puzzle,
};

const PUZZLE_NAMES: [&str; 10] = [
    "puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "clues", "givens", "sudoku",
    "grid",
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
        let is_another_puzzle = |(_, second): &mut (u32, PuzzleString)| matches!((&first.1, second), (Ok(first), Ok(second)) if are_unrelated(first, second));
        self.layout.has_unread_field |=
            second.take_if(is_another_puzzle).is_some() || puzzles.next().is_some();
        self.answers_column = self.answers_column.or(second.as_ref().map(|(column, _)| *column));
        if second.is_none() && Some(first.0) == known[1] {
            first.1 = Err((Grid::EMPTY, Malformed::boxed("", Malformation::AnswersOnly)));
        }
        let our_solution =
            cells.iter().find(|cell| Some(cell.column) == own[Field::Solution as usize]);
        let our_solution = our_solution.and_then(|cell| read_puzzle(&cell.value, false)?.ok());

        let (digits, body) = match (first.1, second.map(|(_, answers)| answers)) {
            (Err((digits, malformed)), _) => (digits, Body::Malformed(malformed)),
            (Ok(digits), Some(Err((_, mut malformed)))) => {
                malformed.is_in_answers = true;
                malformed.text = digits.to_string();
                (digits, Body::Malformed(malformed))
            }
            (Ok(digits), answers) => match (answers.and_then(Result::ok), our_solution) {
                (None, None) => (digits, Body::Puzzle),
                (theirs, ours) => (
                    digits,
                    Body::Answered(Box::new(
                        theirs.unwrap_or_default().or(&ours.unwrap_or_default()).into(),
                    )),
                ),
            },
        };
        let location = Location::new(Place::Row(Address { row, column: first.0 }));
        Some(Found::new(location, digits.into(), body))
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

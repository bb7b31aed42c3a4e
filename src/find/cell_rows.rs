//! Lists that give each puzzle a row and each of its cells a column, perhaps with as many more for its answers.

use super::guide::Guide;
use super::header::Header;
use super::listed::found_of;
use super::order::{LONG_ODDS, Orderliness, fewest_clues};
use super::rules::has_one_solution;
use crate::grid::{Grid, Shape};
use crate::sheet::{
    Address, Content, Found, ListLayout, Location, Malformation, Malformed, Place, PuzzleString,
    SheetCell, Value, own_solution,
};

const CELLS: usize = 81;
/// The columns that ids, notes and gaps may take before a puzzle, or between it and its answers.
const MOST_OTHER_COLUMNS: usize = 12;
const WIDEST_ROW: usize = 2 * CELLS + 3 * MOST_OTHER_COLUMNS;
/// The rows that are weighed together, and how often that is tried before a sheet is taken for something else.
const SAMPLE_ROWS: usize = 16;
const MOST_SAMPLES: usize = 3;

#[derive(Clone, Debug)]
struct WideRow {
    row: u32,
    /// By column: the digit, or 0.
    values: Vec<u8>,
    /// The columns that hold something else, and its first character.
    strangers: Vec<(usize, char)>,
    /// The column of the first digit or blank.
    start: usize,
    /// The solution that an earlier run wrote.
    ours: Option<PuzzleString>,
}

/// The first columns of the puzzles and of their answers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Columns {
    puzzle: usize,
    answers: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct CellRows {
    pub layout: ListLayout,
    columns: Option<Columns>,
    sample: Vec<WideRow>,
    samples: usize,
}

impl CellRows {
    pub fn has_started(&self) -> bool {
        self.columns.is_some()
    }

    pub fn is_undecided(&self) -> bool {
        !self.sample.is_empty()
    }

    /// Takes a row, and says whether it is known to be a puzzle. The first few are held back until enough have been seen.
    pub fn push(
        &mut self,
        row: u32,
        cells: &[SheetCell<'_>],
        guide: &Guide,
        found: &mut Vec<Found>,
    ) -> bool {
        let last = cells
            .iter()
            .rfind(|cell| cell.value != Value::Empty)
            .map_or(0, |cell| cell.column as usize);
        if last < CELLS * 2 / 3
            || last >= WIDEST_ROW && !self.has_started()
            || self.samples >= MOST_SAMPLES
        {
            return false;
        }
        let mut wide = WideRow::of(row, cells);
        if wide.strangers.len() > CELLS / 2 {
            if !self.has_started() && self.sample.is_empty() {
                self.layout.header_row = Some(row);
                Header::of(row, cells).inspect(|header| header.lay_out(&mut self.layout));
            }
            return false;
        }
        let own = self.layout.own_columns(cells);
        wide.ours = own_solution(cells, own, None);
        if let Some(columns) = self.columns {
            let puzzle = wide.read(columns, guide);
            return puzzle.map(|puzzle| found.push(puzzle)).is_some();
        }
        if count(&wide.values) >= fewest_clues(9) {
            self.sample.push(wide);
        }
        if self.sample.len() == SAMPLE_ROWS {
            self.weigh_sample(guide, found);
        }
        false
    }

    /// Decides on the rows that are still held back.
    pub fn weigh_sample(&mut self, guide: &Guide, found: &mut Vec<Found>) {
        let sample = std::mem::take(&mut self.sample);
        if sample.is_empty() {
            return;
        }
        self.columns = columns_of(&sample);
        match self.columns {
            Some(columns) => {
                self.layout.least_width = columns.puzzle.max(columns.answers.unwrap_or(0)) + CELLS;
                found.extend(sample.iter().filter_map(|row| row.read(columns, guide)));
            }
            None => (self.samples, self.layout) = (self.samples + 1, ListLayout::default()),
        }
    }
}

impl WideRow {
    fn of(row: u32, cells: &[SheetCell<'_>]) -> Self {
        let mut wide = Self {
            row,
            values: vec![0; WIDEST_ROW + CELLS],
            strangers: Vec::new(),
            start: usize::MAX,
            ours: None,
        };
        for cell in cells.iter().take_while(|cell| (cell.column as usize) < WIDEST_ROW) {
            let column = cell.column as usize;
            match cell.value.content() {
                Content::Empty => continue,
                Content::Blank => {}
                Content::Digit(digit) => wide.values[column] = digit.get(),
                Content::Marks { .. } | Content::Bad => {
                    let text = cell.value.to_string();
                    wide.strangers.push((
                        column,
                        text.chars().next().filter(|_| text.chars().count() == 1).unwrap_or('…'),
                    ));
                    continue;
                }
            }
            wide.start = wide.start.min(column);
        }
        wide
    }

    fn values_from(&self, column: usize) -> &[u8] {
        &self.values[column..column + CELLS]
    }

    fn strangers_from(&self, start: usize) -> Vec<(usize, char)> {
        let within =
            self.strangers.iter().filter(|(column, _)| (start..start + CELLS).contains(column));
        within.map(|&(column, symbol)| (column - start, symbol)).collect()
    }

    fn string_from(&self, start: usize) -> Option<PuzzleString> {
        let (grid, strangers) = (
            Grid::from_values(self.values_from(start).try_into().ok()?),
            self.strangers_from(start),
        );
        match strangers.is_empty() {
            true => (!grid.is_empty()).then_some(PuzzleString::Plain(grid)),
            false => Some(PuzzleString::Malformed(
                grid.values().into(),
                Malformed::boxed(&grid.to_string(), Malformation::Symbols(strangers)),
            )),
        }
    }

    /// `None` for a row of something else, such as totals.
    fn read(&self, columns: Columns, guide: &Guide) -> Option<Found> {
        let puzzle =
            self.string_from(columns.puzzle).filter(|puzzle| count(puzzle.values()) >= 8)?;
        let mut location =
            Location::new(Place::Row(Address { row: self.row, column: columns.puzzle as u32 }));
        location.columns = CELLS as u8;
        let answers = columns.answers.and_then(|start| self.string_from(start));
        Some(found_of(location, puzzle, answers, self.ours.clone(), guide))
    }
}

fn count(values: &[u8]) -> usize {
    values.iter().filter(|&&value| value != 0).count()
}

/// Where most of these rows hold a sound grid, if that is beyond chance and can be said of only one place.
fn columns_of(sample: &[WideRow]) -> Option<Columns> {
    let start = sample.iter().map(|row| row.start).min()?;
    let starts =
        start.saturating_sub(MOST_OTHER_COLUMNS)..=(start + MOST_OTHER_COLUMNS).min(WIDEST_ROW);
    let first = best_start(sample, starts)?;
    let agrees = |row: &WideRow, start: usize| {
        let pairs = row
            .values_from(first)
            .iter()
            .zip(row.values_from(start))
            .filter(|&(&a, &b)| a != 0 && b != 0);
        pairs.clone().count() >= 12 && pairs.filter(|(a, b)| a != b).count() <= 2
    };
    let agreeing = |start: &usize| sample.iter().filter(|row| agrees(row, *start)).count();
    let second = (first + CELLS..=(first + CELLS + MOST_OTHER_COLUMNS).min(WIDEST_ROW))
        .max_by_key(agreeing)
        .filter(|start| agreeing(start) > 0);
    let digits = |start| sample.iter().map(|row| count(row.values_from(start))).sum::<usize>();
    Some(match second {
        Some(second)
            if digits(first) == CELLS * sample.len() && digits(second) * 2 < digits(first) =>
        {
            Columns { puzzle: second, answers: Some(first) }
        }
        answers => Columns { puzzle: first, answers },
    })
}

fn best_start(sample: &[WideRow], starts: std::ops::RangeInclusive<usize>) -> Option<usize> {
    let merit = |start: usize| {
        let orders = sample
            .iter()
            .filter(|row| row.strangers_from(start).is_empty())
            .map(|row| (row, Orderliness::of(row.values_from(start), Shape::classic())));
        let sound: Vec<_> =
            orders.filter(|(_, order)| order.clashes() == 0 && order.is_orderly()).collect();
        if sound.len() * 2 < sample.len() {
            return None;
        }
        let proven = sound
            .iter()
            .filter(|(row, _)| has_one_solution(row.values_from(start), Shape::classic()))
            .count();
        let (odds, digits) = sound.iter().fold((0.0, 0), |(odds, digits), (_, order)| {
            (odds + order.odds(), digits + order.digits)
        });
        (proven > 0 || odds >= 2.0 * LONG_ODDS).then_some((proven, sound.len(), digits))
    };
    let merits: Vec<_> = starts.filter_map(|start| Some((merit(start)?, start))).collect();
    let &(best, start) = merits.iter().max()?;
    (merits.iter().filter(|(merit, _)| *merit == best).count() == 1).then_some(start)
}

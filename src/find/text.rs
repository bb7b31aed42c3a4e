//! Finds the puzzles in a stretch of CSV or text, and gives each its line.

use super::{Doubt, FoundGrids, ListReader, Scanner};
use crate::grid::Grid;
use crate::sheet::{
    Address, Body, Found, GridRange, Location, Malformation, Malformed, Medium, Place, SheetCell,
    TextLine, Value,
};

/// A list must start within this many rows for its header to count.
const MOST_ROWS_BEFORE_LIST: usize = 1000;

/// What the first lines of a file say of the list in it, which every later stretch needs to know.
#[derive(Default)]
pub struct ListStart {
    reader: ListReader,
    widths: Vec<usize>,
}

impl ListStart {
    /// Takes a line, and says whether more are wanted.
    pub fn push(&mut self, line: &TextLine<'_>, medium: Medium) -> bool {
        let whole = [SheetCell { value: Value::Text(line.text.into()), ..SheetCell::default() }];
        let cells = if line.puzzle.is_some() { &whole } else { line.cells };
        self.reader.read(line.row, cells, medium == Medium::Delimited);
        self.widths.push(cells.len());
        !self.reader.has_started() && self.widths.len() < MOST_ROWS_BEFORE_LIST
    }

    fn header_row(&self) -> Option<u32> {
        self.reader.layout.header_row
    }
}

pub struct TextScanner<'a> {
    scanner: Scanner,
    start: &'a ListStart,
    medium: Medium,
    finds_lists: bool,
    /// The line of each row is its number plus an offset that changes rarely.
    offsets: Vec<(u32, u64)>,
    /// The rows that hold something, but no puzzle of a list.
    others: Vec<(u32, String)>,
}

impl<'a> TextScanner<'a> {
    pub fn new(ranges: &[GridRange], medium: Medium, start: &'a ListStart, bytes: usize) -> Self {
        let list = Some(&start.reader).filter(|reader| reader.has_started());
        let mut scanner = Scanner::with_list(ranges, medium, list.cloned().unwrap_or_default());
        scanner.reserve(bytes / 82);
        let (offsets, others) = Default::default();
        Self { scanner, start, medium, finds_lists: ranges.is_empty(), offsets, others }
    }

    #[inline]
    pub fn push(&mut self, line: &TextLine<'_>) {
        let TextLine { row, cells, .. } = *line;
        let offset = line.number - u64::from(row);
        if self.offsets.last().is_none_or(|&(_, last)| last != offset) {
            self.offsets.push((row, offset));
        }
        if let Some(&digits) = line.puzzle.filter(|_| self.finds_lists) {
            self.scanner.push_found(Found::new(at_row(row), digits.into(), Body::Puzzle));
        } else if self.start.header_row() != Some(row)
            && !self.scanner.push_row(row, cells)
            && !cells.iter().all(|cell| cell.value == Value::Empty)
            && !line.is_comment
            && !ListReader::is_header(cells)
        {
            self.others.push((row, line.text.to_owned()));
        }
    }

    /// With `answers_every_line`, as in a filter, a line of a list that is no puzzle is an invalid one.
    pub fn finish(self, is_first: bool, answers_every_line: bool) -> FoundGrids {
        let Self { start, offsets, others, .. } = self;
        let mut grids = self.scanner.finish(&[], &[]);
        let header_width = start.header_row().map_or(0, |row| start.widths[row as usize]);
        grids.list.header_width = header_width;
        grids.list.free_column = grids.list.free_column.max(header_width.max(1) as u32);
        grids.list.header_row = start.header_row().filter(|_| is_first);
        let line_of = |row: u32| {
            let known = offsets.partition_point(|&(start, _)| start <= row);
            u64::from(row) + offsets.get(known.saturating_sub(1)).map_or(1, |&(_, offset)| offset)
        };
        let has_words_amid_list = !others.is_empty()
            && grids.doubts.iter().all(|doubt| !doubt.is_worth_a_word())
            && grids.found.iter().all(|found| matches!(found.location.place, Place::Row(_)));
        if has_words_amid_list && answers_every_line {
            grids.found.extend(others.iter().map(|(row, text)| not_a_puzzle(*row, text)));
            grids.found.sort_by_key(|found| found.location.place.start());
            grids.doubts.clear();
        } else if has_words_amid_list && let Some(first) = grids.found.first() {
            let is_amid = |row: &u32| !is_first || *row > first.location.place.start().row;
            let rows = others.iter().map(|&(row, _)| row);
            grids.passed_lines = rows.filter(is_amid).map(line_of).collect();
        }
        for doubt in &mut grids.doubts {
            if let Doubt::Rejected { range, line, .. } = doubt {
                *line = Some(line_of(range.top));
            }
        }
        for Found { location, .. } in &mut grids.found {
            location.line = line_of(location.place.start().row);
            location.addressed =
                self.medium == Medium::Delimited && matches!(location.place, Place::Block(_));
        }
        grids
    }
}

fn at_row(row: u32) -> Location {
    Location::new(Place::Row(Address { row, column: 0 }))
}

fn not_a_puzzle(row: u32, text: &str) -> Found {
    let malformed = Malformed::boxed(text, Malformation::OtherText(text.trim().chars().count()));
    Found::new(at_row(row), Grid::EMPTY.into(), Body::Malformed(malformed))
}

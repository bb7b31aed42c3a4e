//! Finds the puzzles in a stretch of CSV or text, and gives each its line.

use std::ops::ControlFlow;

use super::doubt::Doubt;
use super::guide::Guide;
use super::list::ListReader;
use super::plain::rows_like;
use super::scan::{FoundGrids, ListReaders, SheetScanner};
use crate::grid::Grid;
use crate::sheet::{
    Address, Body, Found, LineRole, Location, Malformation, Malformed, Medium, Place, PlainRows,
    SheetCell, TextLine, Value,
};

/// A list must start within this many rows for its header to count.
const MOST_ROWS_BEFORE_LIST: usize = 1000;

/// What the first lines of a file say of the list in it, which every later stretch needs to know.
#[derive(Default)]
pub struct ListStart {
    lists: ListReaders,
    widths: Vec<usize>,
}

impl ListStart {
    /// Takes a line, and says whether more are wanted.
    pub fn push(&mut self, line: &TextLine<'_>, medium: Medium, guide: &Guide) -> bool {
        let whole = [SheetCell { value: Value::Text(line.text.into()), ..SheetCell::default() }];
        let cells = if line.puzzle.is_some() { &whole } else { line.cells };
        let ListReaders { strings, cell_rows } = &mut self.lists;
        if line.role == LineRole::Keys {
            strings.read_keys(line.row, cells);
        } else {
            cell_rows.push(line.row, cells, guide, &mut Vec::new());
            strings.read(line.row, cells, medium == Medium::Delimited, guide, &mut Vec::new());
        }
        self.widths.push(cells.len());
        (self.size().is_none() || self.lists.cell_rows.is_undecided())
            && self.widths.len() < MOST_ROWS_BEFORE_LIST
    }

    /// Call it after the last line.
    pub fn finish(mut self, guide: &Guide) -> Self {
        self.lists.cell_rows.weigh_sample(guide, &mut Vec::new());
        if self.lists.cell_rows.has_started() || self.size().is_none() {
            self.lists.strings = ListReader::default();
        }
        if !self.lists.cell_rows.has_started() {
            self.lists.cell_rows = Default::default();
        }
        self
    }

    /// The size of the first puzzle, if the file starts with a list.
    pub fn size(&self) -> Option<usize> {
        self.lists.cell_rows.has_started().then_some(9).or(self.lists.strings.size())
    }

    fn header_row(&self) -> Option<u32> {
        self.lists.cell_rows.layout.header_row.or(self.lists.strings.layout.header_row)
    }
}

pub struct TextScanner<'a> {
    scanner: SheetScanner,
    start: &'a ListStart,
    medium: Medium,
    /// Whether a line that is a 9x9 and nothing else needs no further look.
    takes_plain_lines: bool,
    /// The line of each row is its number plus an offset that changes rarely.
    offsets: Vec<(u32, u64)>,
    /// The rows that hold something, but no puzzle of a list.
    others: Vec<(u32, String)>,
    /// The line at which it is next worth looking for plain rows.
    plain_from: u64,
    plain: Option<PlainRows>,
}

impl<'a> TextScanner<'a> {
    pub fn new(guide: &Guide, medium: Medium, start: &'a ListStart) -> Self {
        let scanner = SheetScanner::with_lists(guide.clone(), medium, start.lists.clone());
        let (offsets, others, plain_from, plain) = Default::default();
        let takes_plain_lines = guide.ranges.is_empty() && guide.leaves_9x9_classic();
        Self { scanner, start, medium, takes_plain_lines, offsets, others, plain_from, plain }
    }

    /// Takes a line, and breaks if it has taken all the others with it.
    #[inline]
    pub fn push(&mut self, line: &TextLine<'_>) -> ControlFlow<()> {
        let before = self.scanner.listed().len();
        self.push_alone(line);
        if let [model] = &self.scanner.listed()[before..]
            && self.takes_plain_lines
            && line.number >= self.plain_from
        {
            match rows_like(model, line.onwards) {
                Ok(rows) => self.plain = Some(rows),
                Err(alike) => self.plain_from = line.number + (alike + PlainRows::FEWEST) as u64,
            }
        }
        if self.plain.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    #[inline]
    fn push_alone(&mut self, line: &TextLine<'_>) {
        let offset = line.number.wrapping_sub(line.row.into());
        if self.offsets.last().is_none_or(|&(_, last)| last != offset) {
            self.offsets.push((line.row, offset));
        }
        if let (LineRole::Broken(cause), Some(_)) = (line.role, self.start.size()) {
            let cause = Malformation::BrokenJson(cause.into());
            return self.scanner.push_found(not_a_puzzle(line.row, line.text, cause));
        }
        match line.puzzle {
            Some(&digits) if self.takes_plain_lines => {
                self.scanner.push_found(Found::new(at_row(line.row), digits.into(), Body::Puzzle));
            }
            Some(_) => self.push_cells(
                line,
                &[SheetCell { value: Value::Text(line.text.into()), ..SheetCell::default() }],
            ),
            None => self.push_cells(line, line.cells),
        }
    }

    fn push_cells(&mut self, line: &TextLine<'_>, cells: &[SheetCell<'_>]) {
        if self.start.header_row() != Some(line.row)
            && !self.scanner.push_row(line.row, cells)
            && !cells.iter().all(|cell| cell.value == Value::Empty)
            && !matches!(line.role, LineRole::Comment | LineRole::Keys)
            && (cells.len() >= 9 && self.start.size().is_none() || !ListReader::is_heading(cells))
        {
            self.others.push((line.row, line.text.to_owned()));
        }
    }

    /// With `answers_every_line`, as in a filter, a line of a list that is no puzzle is an invalid one.
    pub fn finish(self, is_first: bool, answers_every_line: bool) -> FoundGrids {
        let Self { start, offsets, others, plain, .. } = self;
        let mut grids = self.scanner.finish(&[], &[]);
        let header_width = start.header_row().map_or(0, |row| start.widths[row as usize]);
        grids.list.header_width = header_width;
        grids.list.free_column = grids.list.free_column.max(header_width.max(1) as u32);
        grids.list.header_row = start.header_row().filter(|_| is_first);
        let line_of = |row: u32| {
            let known = offsets.partition_point(|&(start, _)| start <= row);
            u64::from(row)
                .wrapping_add(offsets.get(known.saturating_sub(1)).map_or(1, |&(_, offset)| offset))
        };
        let has_words_amid_list = !others.is_empty()
            && grids.doubts.iter().all(|doubt| doubt.areas().is_empty())
            && grids.found.iter().all(|found| matches!(found.location.place, Place::Row(_)));
        if has_words_amid_list && answers_every_line {
            grids.found.extend(others.iter().map(|(row, text)| {
                not_a_puzzle(*row, text, Malformation::OtherText(text.trim().chars().count()))
            }));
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
            location.addressed = self.medium == Medium::Delimited
                && (location.columns > 1 || matches!(location.place, Place::Block(_)));
        }
        // The first of the plain rows was read like any other, and is the last that was.
        grids.plain =
            plain.and_then(|rows| Some(PlainRows { first: grids.found.pop()?.location, ..rows }));
        grids
    }
}

fn at_row(row: u32) -> Location {
    Location::new(Place::Row(Address { row, column: 0 }))
}

fn not_a_puzzle(row: u32, text: &str, cause: Malformation) -> Found {
    let malformed = Malformed::boxed(text, cause);
    Found::new(at_row(row), Grid::EMPTY.into(), Body::Malformed(malformed))
}

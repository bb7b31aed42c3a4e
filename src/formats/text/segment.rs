//! A stretch of a text file that can be read, solved and written back by itself.

use std::sync::Arc;

use super::dialect::Dialect;
use super::encoding::Encoding;
use super::records::{Record, Records, is_comment};
use crate::formats::Fault;
use crate::grid::{CellSet, Grid};
use crate::sheet::{
    Address, Body, Doubt, Findings, Found, GridRange, ListReader, Location, Malformed, Medium,
    Place, Scanner, Search, SheetCell, Value,
};

/// What the start of a file says about all of it.
pub struct Context {
    pub dialect: Dialect,
    /// The list's header and columns, if the file starts with a list.
    pub list: ListReader,
    pub header_width: usize,
}

impl Context {
    pub fn of(text: &str) -> Self {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let dialect = Dialect::of(text);
        let mut records = Records::new(text, dialect.delimiter, 1, 0);
        let mut list = ListReader::default();
        let mut widths = Vec::new();
        while let Some(record) =
            records.next().filter(|_| !list.has_started() && widths.len() < 1000)
        {
            if let Some(row) = record.row {
                let cells = cells_of(&record, &records);
                list.read(row, &cells, dialect.delimiter.is_some());
                widths.push(cells.len());
            }
        }
        let header_width = list.layout.header_row.map_or(0, |row| widths[row as usize]);
        Self {
            dialect,
            list: if list.has_started() { list } else { ListReader::default() },
            header_width,
        }
    }
}

fn cells_of<'a>(record: &Record<'a>, records: &'a Records<'_>) -> Vec<SheetCell<'a>> {
    match record.puzzle {
        Some(_) => {
            vec![SheetCell { value: Value::Text(record.text.into()), ..SheetCell::default() }]
        }
        None => records.cells(),
    }
}

pub struct Segment {
    pub(super) text: String,
    pub(super) encoding: Encoding,
    pub(super) context: Arc<Context>,
    pub(super) line: u64,
    pub(super) is_last: bool,
}

impl Segment {
    pub fn medium(&self) -> Medium {
        self.context.dialect.medium()
    }

    pub fn is_last(&self) -> bool {
        self.is_last
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    /// No row of an earlier segment is this far down.
    pub fn first_row(&self) -> u32 {
        // An endless stream reuses the last rows; only its line numbers matter.
        (self.line - 1).min(u64::from(u32::MAX / 2)) as u32
    }

    /// The byte-order mark, if any, and the records after it.
    pub(super) fn records(&self) -> (&str, Records<'_>) {
        let (mark, text) =
            self.text.split_at(if self.text.starts_with('\u{feff}') { 3 } else { 0 });
        (mark, Records::new(text, self.context.dialect.delimiter, self.line, self.first_row()))
    }

    pub fn visit_rows(
        &self,
        mut visit: impl FnMut(u32, &[SheetCell<'_>]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (_, mut records) = self.records();
        while let Some(record) = records.next() {
            record.row.map_or(Ok(()), |row| visit(row, &cells_of(&record, &records)))?;
        }
        Ok(())
    }

    /// An upper bound on the row after the last.
    pub fn end_row(&self) -> u32 {
        self.first_row() + super::records::lines(&self.text).count() as u32 + 9
    }

    /// Finds the puzzles. With `every_line`, as in a filter, a line of a list that is no puzzle is an invalid one.
    pub fn find(&self, search: Search<'_>, every_line: bool) -> Findings {
        let rows = self.first_row()..if self.is_last || search.ranges.is_empty() {
            u32::MAX
        } else {
            self.end_row() - 9
        };
        let ranges: Vec<GridRange> =
            search.ranges.iter().copied().filter(|range| rows.contains(&range.top)).collect();
        if ranges.is_empty() != search.ranges.is_empty() {
            return Findings::default();
        }
        let context = &self.context;
        let mut scanner =
            Scanner::new(Search { ranges: &ranges, ..search }, self.medium(), context.list.clone());
        scanner.reserve(self.text.len() / 82);
        // The line of each row is its number plus an offset that changes rarely.
        let mut offsets: Vec<(u32, u64)> = Vec::new();
        let mut others = Vec::new();
        let (_, mut records) = self.records();
        while let Some(record) = records.next() {
            let Some(row) = record.row else { continue };
            let offset = record.line - u64::from(row);
            if offsets.last().is_none_or(|&(_, last)| last != offset) {
                offsets.push((row, offset));
            }
            let location = || Location::new(Place::Row(Address { row, column: 0 }));
            if let Some(digits) = record.puzzle.filter(|_| ranges.is_empty()) {
                scanner.push_found(Found { location: location(), digits, body: Body::Puzzle });
                continue;
            }
            let cells = records.cells();
            let is_header = context.list.layout.header_row == Some(row);
            if !is_header
                && !scanner.push_row(row, &cells)
                && !cells.iter().all(|cell| cell.value == Value::Empty)
                && !is_comment(record.text)
                && !ListReader::is_header(&cells)
            {
                others.push((row, record.text));
            }
        }
        let mut findings = scanner.finish(&[], &[]);
        findings.list.free_column =
            findings.list.free_column.max(context.header_width.max(1) as u32);
        findings.list.header_row = context.list.layout.header_row.filter(|_| self.line == 1);
        let is_list = findings.doubts.iter().all(|doubt| !doubt.is_worth_a_word())
            && (others.is_empty()
                || findings
                    .found
                    .iter()
                    .all(|found| matches!(found.location.place, Place::Row(_))));
        if is_list && every_line && !others.is_empty() {
            findings.found.extend(others.iter().map(|&(row, text)| not_a_puzzle(row, text)));
            findings.found.sort_by_key(|found| found.location.place.start());
            findings.doubts.clear();
        }
        let line_of = |row: u32| {
            let known = offsets.partition_point(|&(start, _)| start <= row);
            u64::from(row) + offsets.get(known.saturating_sub(1)).map_or(1, |&(_, offset)| offset)
        };
        if is_list
            && !every_line
            && let Some(first) = findings.found.first()
        {
            let after_first = |row: u32| self.line > 1 || row > first.location.place.start().row;
            findings.passed_lines = others
                .iter()
                .filter(|(row, _)| after_first(*row))
                .map(|&(row, _)| line_of(row))
                .collect();
        }
        for doubt in &mut findings.doubts {
            if let Doubt::Rejected { range, line, .. } = doubt {
                *line = Some(line_of(range.top));
            }
        }
        for found in &mut findings.found {
            found.location.line = line_of(found.location.place.start().row);
            found.location.addressed = self.medium() == Medium::Delimited
                && matches!(found.location.place, Place::Block(_));
        }
        findings
    }
}

fn not_a_puzzle(row: u32, text: &str) -> Found {
    let cause = format!(
        "it has {} characters, and a puzzle has 81 digits and blanks",
        text.trim().chars().count()
    );
    let body =
        Body::Malformed(Box::new(Malformed { text: text.to_owned(), cause, bad: CellSet::EMPTY }));
    Found {
        location: Location::new(Place::Row(Address { row, column: 0 })),
        digits: Grid::EMPTY,
        body,
    }
}

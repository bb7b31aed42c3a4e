//! Reads a class list from a workbook, CSV or text.

use std::ops::ControlFlow;

use super::names::{RosterTable, is_header};
use crate::formats::text::TextReader;
use crate::formats::{Document, Fault, Reserved, SheetInfo, Visitor};
use crate::ops::peek::with_first_input;
use crate::ops::session::Session;
use crate::ops::{Error, Pupil};
use crate::sheet::LineRole;
use crate::sheet::SheetCell;
use crate::words::{Failure, Remark};

/// A longer list is some other file, named by mistake.
pub const MOST_NAMES: usize = 10_000;
const MOST_COLUMNS: u32 = 200;

type Rows = Vec<Vec<String>>;

/// The pupils in the request's first input. `column` is that of their names, if the user has said.
pub fn read_roster(session: &Session<'_>, column: Option<&str>) -> Result<Vec<Pupil>, Error> {
    with_first_input(session, |input| {
        let table = table_of(input.document(session.host)?, &input.extension(), column)?;
        table.pupils(|heading| session.warn(None, Remark::UnreadColumn(heading.into())))
    })
}

/// Of a workbook's sheets, the first with a header of names is taken, or else the first with any.
///
/// `extension` is in lower case.
fn table_of(
    document: Document,
    extension: &str,
    column: Option<&str>,
) -> Result<RosterTable, Failure> {
    let mut sheets = Sheets::default();
    match document {
        Document::Text(reader) => sheets.0.push(split(&lines(reader)?, extension == "csv")),
        Document::Book(mut book) => book.visit(&mut sheets)?,
    }
    sheets.0.sort_by_key(|rows| !rows.iter().any(|row| is_header(row)));
    let mut tables = sheets.0.iter().map(|rows| RosterTable::of(rows, column));
    let table =
        tables.find(|it| !it.as_ref().is_ok_and(|it| it.len() == 0)).ok_or(Failure::NoNames)??;
    if table.len() > MOST_NAMES { Err(Failure::TooManyNames(MOST_NAMES)) } else { Ok(table) }
}

fn lines(reader: TextReader) -> Result<Vec<String>, Fault> {
    let mut lines = Vec::new();
    for segment in reader {
        let flow = segment?.visit_lines(|line| {
            lines.extend(
                (line.role != LineRole::Comment || line.text.contains([',', ';', '\t']))
                    .then(|| line.text.into()),
            );
            if lines.len() > 2 * MOST_NAMES {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if flow.is_break() {
            break;
        }
    }
    Ok(lines)
}

/// Takes the separator that gives a header or, without one, that most lines have.
fn split(lines: &[String], is_csv: bool) -> Rows {
    let by = |delimiter: u8| -> Rows {
        let text = lines.join("\n");
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        reader.into_records().flatten().map(|row| row.iter().map(String::from).collect()).collect()
    };
    let tables = b"\t;,".map(by);
    let has_header = |rows: &&Rows| rows.iter().any(|row| row.len() > 1 && is_header(row));
    let is_split = |rows: &&Rows| rows.iter().filter(|row| row.len() > 1).count() * 2 > rows.len();
    // In plain text, a comma stands between a surname and a first name.
    let may_split = &tables[..if is_csv || lines.len() == 1 { 3 } else { 2 }];
    tables.iter().find(has_header).or(may_split.iter().find(is_split)).unwrap_or(&tables[0]).clone()
}

#[derive(Default)]
struct Sheets(Vec<Rows>);

impl Visitor for Sheets {
    fn begin(&mut self, sheet: &SheetInfo) -> Result<bool, Fault> {
        self.0.push(Rows::new());
        Ok(!sheet.hidden)
    }

    fn row(&mut self, _: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        let mut row = Vec::new();
        for cell in cells.iter().take_while(|cell| cell.column < MOST_COLUMNS) {
            row.resize(cell.column as usize, String::new());
            row.push(cell.value.to_string());
        }
        if let Some(rows) = self.0.last_mut().filter(|rows| rows.len() <= 2 * MOST_NAMES) {
            rows.push(row);
        }
        Ok(())
    }

    fn end(&mut self, _: Reserved) -> Result<(), Fault> {
        Ok(())
    }
}

//! The gradebook's table of marks, as its teacher has left it and as a run changes it.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::trace::Trace;
use crate::formats::kept::KeptSheet;
use crate::formats::text::export::{inert, typed};
use crate::jobs::Score;
use crate::render::Datum;
use crate::sheet::{Address, Value};
use crate::words::Standing;

/// A title may stand above the header.
const MOST_TITLE_ROWS: u32 = 20;

/// Our columns, in the order in which a new gradebook has them.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Heading {
    Name,
    File,
    Status,
    Right,
    Wrong,
    Blank,
    Percent,
    Assignment,
    Notes,
    LookAgain,
    Record,
}

/// No cell ever moves, so the teacher's formulas and comments keep their meaning.
pub struct MarksTable {
    pub old: KeptSheet,
    /// The row of the header.
    pub top: u32,
    /// Just past the last row, and the last column.
    pub bottom: u32,
    pub width: u32,
    columns: Vec<u32>,
    written: BTreeMap<Address, Datum<'static>>,
    pub first_new_row: u32,
}

fn column_of(sheet: &KeptSheet, row: u32, heading: Heading) -> Option<u32> {
    let is_it = |text: &str| text.trim().eq_ignore_ascii_case(heading.into());
    sheet.row(row).find(|cell| cell.value.text().is_some_and(is_it)).map(|cell| cell.column)
}

impl MarksTable {
    /// The row of the header, if the sheet is a gradebook's.
    pub fn header_of(sheet: &KeptSheet) -> Option<u32> {
        let has = |row, heading| column_of(sheet, row, heading).is_some();
        let is_header = |&row: &u32| {
            has(row, Heading::Name)
                && has(row, Heading::Percent)
                && (has(row, Heading::Right) || has(row, Heading::Record))
        };
        (0..MOST_TITLE_ROWS).find(is_header)
    }

    /// Those of our columns that it lacks are added on the right.
    pub fn new(old: KeptSheet) -> Self {
        let (top, (bottom, mut width)) = (Self::header_of(&old).unwrap_or(0), old.extent());
        let mut written = BTreeMap::new();
        let place = |&heading: &Heading| {
            column_of(&old, top, heading).unwrap_or_else(|| {
                written.insert(
                    Address { row: top, column: width },
                    Datum::text(<&str>::from(heading)),
                );
                width += 1;
                width - 1
            })
        };
        let columns = Heading::VARIANTS.iter().map(place).collect();
        Self {
            old,
            top,
            bottom: bottom.max(top + 1),
            width,
            columns,
            written,
            first_new_row: bottom.max(top + 1),
        }
    }

    pub fn rows(&self) -> std::ops::Range<u32> {
        self.top + 1..self.bottom
    }

    pub fn add_row(&mut self) -> u32 {
        self.bottom += 1;
        self.bottom - 1
    }

    pub fn column(&self, heading: Heading) -> u32 {
        self.columns[heading as usize]
    }

    pub fn heading(&self, column: u32) -> Option<Heading> {
        Some(Heading::VARIANTS[self.columns.iter().position(|&ours| ours == column)?])
    }

    pub fn set(&mut self, row: u32, heading: Heading, datum: Datum<'static>) {
        self.written.insert(Address { row, column: self.column(heading) }, datum);
    }

    pub fn is_written(&self, at: Address) -> bool {
        self.written.contains_key(&at)
    }

    pub fn datum(&self, at: Address) -> Datum<'_> {
        let old =
            || match (self.old.cells.get(&at).map(|cell| &cell.value), self.heading(at.column)) {
                (None | Some(Value::Empty | Value::Uncomputed), _) => Datum::Null,
                (Some(&Value::Number(number)), Some(Heading::Percent)) => Datum::Decimal(number, 1),
                (Some(&Value::Number(number)), _) if number >= 0.0 && number.fract() == 0.0 => {
                    Datum::Count(number as u64)
                }
                (Some(value), _) => Datum::text(value.to_string()),
            };
        self.written.get(&at).cloned().unwrap_or_else(old)
    }

    pub fn text(&self, row: u32, heading: Heading) -> String {
        let at = Address { row, column: self.column(heading) };
        match self.written.get(&at) {
            Some(datum) => datum.to_string(),
            None => typed(self.old.text(at.row, at.column).trim()).into(),
        }
    }

    /// Some languages write a decimal comma.
    pub fn number(&self, row: u32, heading: Heading) -> Option<f64> {
        self.text(row, heading)
            .trim_end_matches('%')
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|it: &f64| it.is_finite())
    }

    pub fn score(&self, row: u32) -> Option<Score> {
        let [right, wrong, blank] = [Heading::Right, Heading::Wrong, Heading::Blank]
            .map(|it| Some(self.number(row, it)? as usize));
        Some(Score { right: right?, wrong: wrong.unwrap_or(0), blank: blank.unwrap_or(0) })
    }

    pub fn standing(&self, row: u32) -> Option<Standing> {
        self.text(row, Heading::Status).parse().ok()
    }

    pub fn trace(&self, row: u32) -> Option<Trace> {
        Trace::parse(&self.text(row, Heading::Record))
    }

    /// The teacher's fields stay as they were typed, formulas too.
    pub fn to_csv(&self) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let field = |at: Address| match self.written.get(&at) {
            Some(datum) => inert(&datum.to_string()).into_owned(),
            None => self.old.text(at.row, at.column),
        };
        for row in 0..self.bottom {
            let fields = (0..self.width).map(|column| field(Address { row, column }));
            writer.write_record(fields).expect("memory takes rows of equal length");
        }
        crate::render::table::for_excel(writer.into_inner().unwrap_or_default())
    }
}

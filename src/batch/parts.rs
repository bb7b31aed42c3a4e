//! Cuts an input into parts that can be worked on apart: segments of text, or a sheet's grids.

use super::target::Shape;
use super::{Input, Options, Origin};
use crate::formats::text::Segment;
use crate::formats::{Book, Document, Fault, Format, Reserved, SheetInfo, Visitor};
use crate::jobs::is_proper;
use crate::sheet::{Body, Doubt, Findings, Found, ListReader, Medium, Scanner, Search, SheetCell};

const GRIDS_PER_PART: usize = 4096;

pub enum Part {
    /// Text whose grids the worker that takes it will find.
    Unread(Segment),
    Found(FoundPart),
}

pub struct FoundPart {
    pub findings: Findings,
    pub segment: Option<Segment>,
    pub sheet: Option<SheetInfo>,
    /// The share of the input's size that this stands for.
    pub bytes: u64,
    /// How many grids of the input come before these, where that has been counted.
    pub first: usize,
}

impl Part {
    pub fn into_found(self, input: &Input, options: &Options) -> FoundPart {
        match self {
            Self::Found(part) => part,
            Self::Unread(segment) => {
                let mut findings = segment.find(search(options), input.path().is_none());
                if matches!(input.origin, Origin::Literal(_)) {
                    findings.found.iter_mut().for_each(|found| found.location.line = 0);
                }
                FoundPart {
                    findings,
                    bytes: segment.bytes() as u64,
                    segment: Some(segment),
                    sheet: None,
                    first: 0,
                }
            }
        }
    }
}

fn search(options: &Options) -> Search<'_> {
    Search { ranges: &options.ranges, is_proper }
}

pub type Parts = Box<dyn Iterator<Item = Result<Part, Fault>> + Send>;

pub struct Opened {
    pub shape: Shape,
    /// The workbook, to write a copy from.
    pub book: Option<Book>,
    pub parts: Parts,
}

pub fn open(input: &Input, options: &Options) -> Result<Opened, Fault> {
    match input.open()? {
        Document::Text(mut reader) => {
            let first = reader.next().transpose()?;
            let shape = Shape {
                format: Format::Text,
                medium: first.as_ref().map_or(Medium::FreeText, Segment::medium),
                has_macros: false,
            };
            let rest = first.as_ref().is_some_and(|first| !first.is_last()).then_some(reader);
            let parts = first
                .map(Ok)
                .into_iter()
                .chain(rest.into_iter().flatten())
                .map(|segment| segment.map(Part::Unread));
            Ok(Opened { shape, book: None, parts: Box::new(parts) })
        }
        Document::Book(mut book) => {
            let mut sheets = Sheets { options, open: None, read: Vec::new(), names: Vec::new() };
            book.use_threads(options.threads != 1);
            book.visit(&mut sheets)?;
            let has_macros = matches!(&book, Book::Xlsx(book) if book.has_macros());
            let shape = Shape { format: book.format(), medium: Medium::Workbook, has_macros };
            Ok(Opened {
                shape,
                book: Some(book),
                parts: Box::new(sheets.into_parts(input.size.unwrap_or(0))?.into_iter().map(Ok)),
            })
        }
    }
}

/// Finds the grids of each wanted sheet.
struct Sheets<'a> {
    options: &'a Options,
    open: Option<(SheetInfo, Scanner)>,
    read: Vec<(SheetInfo, Findings)>,
    names: Vec<String>,
}

fn same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

impl Visitor for Sheets<'_> {
    fn begin(&mut self, sheet: &SheetInfo) -> Result<bool, Fault> {
        self.names.push(sheet.name.clone());
        let asked = &self.options.sheets;
        let is_wanted = if asked.is_empty() {
            !sheet.ours
        } else {
            asked.iter().any(|name| same_name(name, &sheet.name))
        };
        self.open = is_wanted.then(|| {
            (
                sheet.clone(),
                Scanner::new(search(self.options), Medium::Workbook, ListReader::default()),
            )
        });
        Ok(is_wanted)
    }

    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        self.open.as_mut().map(|(_, scanner)| scanner.push_row(row, cells));
        Ok(())
    }

    fn end(&mut self, reserved: Reserved) -> Result<(), Fault> {
        if let Some((sheet, scanner)) = self.open.take() {
            let mut findings = scanner.finish(&reserved.merges, &reserved.spills);
            let name: std::sync::Arc<str> = sheet.name.as_str().into();
            for Found { location, .. } in &mut findings.found {
                (location.sheet, location.hidden, location.addressed) =
                    (Some(name.clone()), sheet.hidden, true);
            }
            self.read.push((sheet, findings));
        }
        Ok(())
    }
}

impl Sheets<'_> {
    fn into_parts(mut self, bytes: u64) -> Result<Vec<Part>, Fault> {
        let is_missing = |asked: &&String| !self.names.iter().any(|name| same_name(name, asked));
        if let Some(missing) = self.options.sheets.iter().find(is_missing) {
            return Err(Fault::Refused(format!(
                "there is no sheet \"{missing}\"; its sheets are \"{}\"",
                self.names.join("\", \"")
            )));
        }
        if !self.options.ranges.is_empty() && self.options.sheets.is_empty() {
            self.keep_ranges_to_likely_sheets();
        }
        let total =
            self.read.iter().map(|(_, findings)| findings.found.len()).sum::<usize>().max(1);
        let mut parts = Vec::new();
        // From the back, so that each part takes its grids off the end of the sheet's.
        for (sheet, mut findings) in self.read.into_iter().rev() {
            loop {
                let start =
                    findings.found.len().saturating_sub(1) / GRIDS_PER_PART * GRIDS_PER_PART;
                let found = findings.found.split_off(start);
                findings.found.shrink_to_fit();
                let bytes = bytes * found.len() as u64 / total as u64;
                let doubts =
                    if start == 0 { std::mem::take(&mut findings.doubts) } else { Vec::new() };
                let findings =
                    Findings { found, doubts, list: findings.list, passed_lines: Vec::new() };
                parts.push(Part::Found(FoundPart {
                    findings,
                    segment: None,
                    sheet: Some(sheet.clone()),
                    bytes,
                    first: 0,
                }));
                if start == 0 {
                    break;
                }
            }
        }
        parts.reverse();
        Ok(parts)
    }

    /// A range without a sheet means the sheets that have digits there or, if none has, the first.
    fn keep_ranges_to_likely_sheets(&mut self) {
        let has_digits = |found: &Found| matches!(&found.body, Body::Block(block) if !found.digits.is_empty() && found.digits.count() > block.bad.len());
        if self.read.iter().any(|(_, findings)| findings.found.iter().any(has_digits)) {
            self.read.retain(|(_, findings)| findings.found.iter().any(has_digits));
        } else {
            self.read.truncate(1);
        }
    }
}

pub fn describe(doubt: &Doubt, sheet: Option<&SheetInfo>) -> String {
    sheet.map_or_else(|| doubt.to_string(), |sheet| format!("on sheet \"{}\", {doubt}", sheet.name))
}

/// Sorts the finder's doubts into warnings and errors, and remembers the closest miss.
#[derive(Default)]
pub struct Doubts {
    closest: Option<(usize, String)>,
}

impl Doubts {
    /// A warning for each block passed over, and an error for each grid whose place is in doubt.
    pub fn take_from(
        &mut self,
        findings: &mut Findings,
        sheet: Option<&SheetInfo>,
    ) -> Vec<Result<String, Fault>> {
        let mut said = Vec::new();
        for doubt in findings.doubts.drain(..) {
            let text = describe(&doubt, sheet);
            let Doubt::Rejected { digits, lifelike, .. } = doubt else {
                said.push(if matches!(doubt, Doubt::Ragged(_)) {
                    Ok(text)
                } else {
                    Err(Fault::Refused(text))
                });
                continue;
            };
            said.extend(lifelike.then(|| Ok(format!("passed over {text}"))));
            let closeness = digits + if lifelike { 81 } else { 0 };
            if self.closest.as_ref().is_none_or(|(closest, _)| closeness > *closest) {
                self.closest = Some((closeness, text));
            }
        }
        said
    }

    pub fn has_any(&self) -> bool {
        self.closest.is_some()
    }

    pub fn no_grid(self) -> Fault {
        Fault::NoGrid(match self.closest {
            Some((_, closest)) => format!("the closest is {closest}"),
            None => "it has no block of digits and no 81-character puzzle".into(),
        })
    }
}

//! An input as parts that can be worked on apart: segments of text, or some of a sheet's grids.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::sheets::read_sheets;
use super::{InputKind, Request};
use crate::find::{Doubt, FoundGrids, ListStart, TextScanner};
use crate::formats::text::Segment;
use crate::formats::{Book, Document, Fault, Format, SheetInfo};
use crate::sheet::{GridRange, Medium};
use crate::words::{Failure, SheetDoubt};

const GRIDS_PER_PART: usize = 4096;

/// What is known of an input besides its bytes.
#[derive(Clone, Debug)]
pub struct Provenance {
    /// In lower case, or empty.
    pub extension: String,
    /// `None` for a pipe.
    pub size: Option<u64>,
    pub delivery: Delivery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    File,
    /// As to a filter, which answers every line and takes no lines for an empty list.
    StandardInput,
    /// One puzzle, on no line at all.
    Argument,
}

pub enum Part {
    /// Text whose grids the worker that takes it will find.
    Unread(Segment, Arc<ListStart>),
    Found(FoundPart),
}

#[derive(Default)]
pub struct FoundPart {
    pub grids: FoundGrids,
    pub segment: Option<Segment>,
    pub sheet: Option<SheetInfo>,
    /// The share of the input's size that this stands for.
    pub bytes: u64,
    /// How many grids of the input come before these, where that has been counted.
    pub first: usize,
}

impl FoundPart {
    pub fn take_doubts(&mut self) -> impl Iterator<Item = SheetDoubt> {
        let sheet = self.sheet.as_ref().map(|sheet| &sheet.name);
        self.grids.doubts.drain(..).map(move |doubt| SheetDoubt { sheet: sheet.cloned(), doubt })
    }
}

impl Part {
    pub fn find(self, request: &Request, delivery: Delivery) -> FoundPart {
        match self {
            Self::Found(part) => part,
            Self::Unread(segment, start) => FoundPart {
                grids: find_in_text(&segment, &start, &request.ranges, delivery),
                bytes: segment.bytes() as u64,
                segment: Some(segment),
                ..FoundPart::default()
            },
        }
    }
}

fn find_in_text(
    segment: &Segment,
    start: &ListStart,
    ranges: &[GridRange],
    delivery: Delivery,
) -> FoundGrids {
    let starts_here = |range: &GridRange| {
        segment.rows().contains(&range.top) || segment.is_last() && range.top >= segment.first_row()
    };
    let own: Vec<GridRange> = ranges.iter().copied().filter(starts_here).collect();
    if own.is_empty() != ranges.is_empty() {
        return FoundGrids::default();
    }
    let mut scanner = TextScanner::new(&own, segment.medium(), start, segment.bytes());
    let _: ControlFlow<()> = segment.visit_lines(|line| {
        scanner.push(line);
        ControlFlow::Continue(())
    });
    let mut grids = scanner.finish(segment.is_first(), delivery != Delivery::File);
    if delivery == Delivery::Argument {
        grids.found.iter_mut().for_each(|found| found.location.line = 0);
    }
    grids
}

pub type Parts = Box<dyn Iterator<Item = Result<Part, Failure>> + Send>;

pub struct Opened {
    pub kind: InputKind,
    pub provenance: Provenance,
    /// The workbook, to make a copy from.
    pub(super) book: Option<Book>,
    pub(super) parts: Parts,
}

impl Opened {
    /// A workbook's grids are all found now, and those of text as it is read.
    pub fn new(
        document: Document,
        provenance: Provenance,
        request: &Request,
    ) -> Result<Self, Failure> {
        let (kind, book, parts) = match document {
            Document::Text(reader) => {
                let mut reader = reader.in_encoding(request.encoding);
                let first = reader.next().transpose()?;
                let medium = first.as_ref().map_or(Medium::FreeText, Segment::medium);
                let start = Arc::new(first.as_ref().map(list_start).unwrap_or_default());
                if let Some(first) = &first
                    && let Some(markup) = first.markup()
                    && find_in_text(first, &start, &[], Delivery::File).found.is_empty()
                {
                    return Err(Fault::Markup(markup).into());
                }
                let rest = first.as_ref().is_some_and(|first| !first.is_last()).then_some(reader);
                let segments = first.map(Ok).into_iter().chain(rest.into_iter().flatten());
                let parts = segments.map(move |segment| Ok(Part::Unread(segment?, start.clone())));
                let kind = InputKind { format: Format::Text, medium, has_macros: false };
                (kind, None, Box::new(parts) as Parts)
            }
            Document::Book(mut book) => {
                let parts = split(read_sheets(&mut book, request)?, provenance.size.unwrap_or(0));
                let has_macros = matches!(&book, Book::Xlsx(book) if book.has_macros());
                let kind =
                    InputKind { format: book.format(), medium: Medium::Workbook, has_macros };
                (kind, Some(book), Box::new(parts.into_iter().map(Part::Found).map(Ok)) as Parts)
            }
        };
        let opened = Self { kind, provenance, book, parts };
        if request.against.len() > 1 { opened.counted(request) } else { Ok(opened) }
    }

    /// Finds all the grids first, so that none is reported unless there is a puzzle to set against each.
    fn counted(self, request: &Request) -> Result<Self, Failure> {
        let (mut all, mut grids, puzzles) = (Vec::new(), 0, request.against.len());
        for part in self.parts {
            let mut part =
                FoundPart { first: grids, ..part?.find(request, self.provenance.delivery) };
            if part.grids.doubts.iter().any(Doubt::is_error) {
                let doubt = part.take_doubts().find(|it| it.doubt.is_error());
                return Err(doubt.map_or(Failure::NoGrid(None), |it| Failure::InDoubt(it.into())));
            }
            grids += part.grids.found.len();
            all.push(Ok(Part::Found(part)));
        }
        if grids != puzzles && grids > 0 {
            return Err(Failure::CountsDiffer { grids, puzzles });
        }
        Ok(Self { parts: Box::new(all.into_iter()), ..self })
    }
}

fn list_start(first: &Segment) -> ListStart {
    let mut start = ListStart::default();
    let _ = first.visit_lines(|line| match start.push(line, first.medium()) {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    });
    start
}

/// Cuts each sheet's grids into parts, and shares the workbook's size out among them.
fn split(sheets: Vec<(SheetInfo, FoundGrids)>, bytes: u64) -> Vec<FoundPart> {
    let total = sheets.iter().map(|(_, grids)| grids.found.len() as u64).sum::<u64>().max(1);
    let mut parts = Vec::new();
    for (sheet, FoundGrids { found, mut doubts, list, .. }) in sheets {
        let count = found.len().div_ceil(GRIDS_PER_PART).max(1);
        let mut rest = found.into_iter();
        parts.extend((0..count).map(|_| {
            let found: Vec<_> = rest.by_ref().take(GRIDS_PER_PART).collect();
            let (bytes, doubts) = (bytes * found.len() as u64 / total, std::mem::take(&mut doubts));
            let grids = FoundGrids { found, doubts, list, ..FoundGrids::default() };
            FoundPart { grids, sheet: Some(sheet.clone()), bytes, ..FoundPart::default() }
        }));
    }
    parts
}

//! An input as parts that can be worked on apart: segments of text, or some of a sheet's grids.

use std::sync::Arc;

use super::sheets::read_sheets;
use super::text_plan::{Delivery, TextPlan};
use super::{InputKind, Settings};
use crate::find::FoundGrids;
use crate::formats::text::{Segment, TextReader};
use crate::formats::{Book, Document, Fault, Format, Limit, SheetInfo};
use crate::jobs::marking::{AnswerKey, Match};
use crate::sheet::{Found, Medium};
use crate::words::{Failure, SheetDoubt};

const GRIDS_PER_PART: usize = 4096;

/// What is known of an input besides its bytes.
#[derive(Clone, Debug)]
pub struct Provenance {
    /// What reports call it, which may tell whose work it is.
    pub name: String,
    /// In lower case, or empty.
    pub extension: String,
    /// `None` for a pipe.
    pub size: Option<u64>,
    pub delivery: Delivery,
}

pub enum Part {
    /// Text whose grids the worker that takes it will find.
    Unread(Segment, Arc<TextPlan>),
    Found(Box<FoundPart>),
}

#[derive(Default)]
pub struct FoundPart {
    pub grids: FoundGrids,
    pub segment: Option<Segment>,
    pub sheet: Option<SheetInfo>,
    /// The share of the input's size that this stands for.
    pub bytes: u64,
    /// For each grid of a workbook, the puzzle of the key that it answers. Empty where there is no key.
    pub matches: Vec<Option<Match>>,
}

impl FoundPart {
    fn of_text(grids: FoundGrids, segment: Segment) -> Self {
        Self { grids, bytes: segment.bytes() as u64, segment: Some(segment), ..Self::default() }
    }

    pub fn take_doubts(&mut self) -> impl Iterator<Item = SheetDoubt> {
        let sheet = self.sheet.as_ref().map(|sheet| &sheet.name);
        self.grids.doubts.drain(..).map(move |doubt| SheetDoubt { sheet: sheet.cloned(), doubt })
    }
}

/// How much text has gone by since the last puzzle.
#[derive(Default)]
pub struct BarrenText(u64);

impl BarrenText {
    pub fn add(&mut self, part: &FoundPart, grids: usize) -> Result<(), Limit> {
        self.0 = if grids == 0 && part.segment.is_some() { self.0 + part.bytes } else { 0 };
        Limit::BarrenBytes.check(self.0)
    }
}

impl Part {
    pub fn find(self) -> FoundPart {
        let part = self.skim();
        FoundPart { grids: part.grids.spelled_out(), ..part }
    }

    /// As [`Part::find`], but leaves plain rows as they are.
    pub fn skim(self) -> FoundPart {
        match self {
            Self::Found(part) => *part,
            Self::Unread(segment, plan) => FoundPart::of_text(plan.skim(&segment), segment),
        }
    }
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
    /// Of one grid that needs no finding.
    pub fn of_grid(found: Found, provenance: Provenance, settings: &Settings) -> Self {
        let grids = FoundGrids { found: vec![found], ..FoundGrids::default() };
        let mut part =
            FoundPart { grids, bytes: provenance.size.unwrap_or(0), ..FoundPart::default() };
        match_together(std::slice::from_mut(&mut part), &settings.against, &provenance.name);
        // It has no text of its own that a copy could keep.
        let kind = InputKind {
            format: Format::Text,
            medium: Medium::FreeText,
            has_macros: false,
            is_json: false,
            is_markup: true,
        };
        Self {
            kind,
            provenance,
            book: None,
            parts: Box::new(std::iter::once(Ok(Part::Found(part.into())))),
        }
    }

    /// Keeps the segments that start in one of some equal stretches, and says whether there are any.
    pub fn narrow_to(&mut self, (index, count): (u64, u64), is_divisible: bool) -> bool {
        let is_divisible = is_divisible && self.book.is_none() && count > 1;
        let Some(size) = self.provenance.size.filter(|_| is_divisible) else { return index == 0 };
        let parts = std::mem::replace(&mut self.parts, Box::new(std::iter::empty()));
        let numbered = parts.scan(0, move |passed: &mut u64, part| {
            let stretch = (passed.saturating_mul(count) / size.max(1)).min(count - 1);
            if let Ok(Part::Unread(segment, _)) = &part {
                *passed += segment.bytes() as u64;
            }
            (stretch <= index).then(|| (stretch == index).then_some(part))
        });
        let mut own = numbered.flatten().peekable();
        let has_any = own.peek().is_some() || index == 0;
        self.parts = Box::new(own);
        has_any
    }

    /// A workbook's grids are all found now, and those of text as it is read.
    pub fn new(
        document: Document,
        provenance: Provenance,
        settings: &Settings,
    ) -> Result<Self, Failure> {
        let (kind, book, parts) = match document {
            Document::Text(reader) => {
                let (kind, parts) = text_parts(
                    reader.in_encoding(settings.encoding),
                    settings,
                    provenance.delivery,
                )?;
                (kind, None, parts)
            }
            Document::Book(mut book) => {
                let mut parts =
                    split(read_sheets(&mut book, settings)?, provenance.size.unwrap_or(0));
                match_together(&mut parts, &settings.against, &provenance.name);
                let has_macros = matches!(&book, Book::Xlsx(book) if book.has_macros());
                let kind = InputKind {
                    format: book.format(),
                    medium: Medium::Workbook,
                    has_macros,
                    is_json: false,
                    is_markup: false,
                };
                (
                    kind,
                    Some(book),
                    Box::new(parts.into_iter().map(|part| Ok(Part::Found(part.into())))) as Parts,
                )
            }
        };
        Ok(Self { kind, provenance, book, parts })
    }
}

/// A workbook's sheets are one person's work, so each can help to tell whose.
fn match_together(parts: &mut [FoundPart], key: &AnswerKey, name: &str) {
    let mut matches =
        key.match_grids(parts.iter().flat_map(|part| &part.grids.found), name).into_iter();
    for part in parts {
        part.matches.extend(matches.by_ref().take(part.grids.found.len()));
    }
}

fn text_parts(
    mut reader: TextReader,
    settings: &Settings,
    delivery: Delivery,
) -> Result<(InputKind, Parts), Failure> {
    let mut kind = InputKind {
        format: Format::Text,
        medium: Medium::FreeText,
        has_macros: false,
        is_json: false,
        is_markup: false,
    };
    let Some(first) = reader.next().transpose()? else {
        return Ok((kind, Box::new(std::iter::empty())));
    };
    (kind.medium, kind.is_json) = (first.medium(), first.is_json());
    kind.is_markup = !first.takes_fields();
    let plan = TextPlan::new(&first, settings.guide.clone(), delivery);
    if let Some(markup) = first.markup()
        && plan.find_in(&first).found.is_empty()
    {
        return Err(Fault::Markup(markup).into());
    }
    let (rest, plan) = ((!first.is_last()).then_some(reader).into_iter().flatten(), Arc::new(plan));
    let unread = move |segment: Result<Segment, Fault>| Ok(Part::Unread(segment?, plan.clone()));
    Ok((kind, Box::new(std::iter::once(Ok(first)).chain(rest).map(unread))))
}

/// Cuts each sheet's grids into parts, and shares the workbook's size out among them.
fn split(sheets: Vec<(SheetInfo, FoundGrids)>, bytes: u64) -> Vec<FoundPart> {
    let total = sheets.iter().map(|(_, grids)| grids.found.len() as u64).sum::<u64>().max(1);
    let mut parts = Vec::new();
    for (sheet, FoundGrids { found, mut doubts, mut remarks, list, .. }) in sheets {
        let count = found.len().div_ceil(GRIDS_PER_PART).max(1);
        // Cut from the end, so that the grids are never held twice.
        let mut rest = found;
        let cut = |part| {
            let found = rest.split_off(part * GRIDS_PER_PART);
            rest.shrink_to_fit();
            found
        };
        let pieces: Vec<_> = (0..count).rev().map(cut).collect();
        parts.extend(pieces.into_iter().rev().map(|found| {
            let (bytes, doubts) = (bytes * found.len() as u64 / total, std::mem::take(&mut doubts));
            let remarks = std::mem::take(&mut remarks);
            let grids = FoundGrids { found, doubts, remarks, list, ..FoundGrids::default() };
            FoundPart { grids, sheet: Some(sheet.clone()), bytes, ..FoundPart::default() }
        }));
    }
    parts
}

//! What every sink is given, and what it must do.

use crate::formats::new_workbook::{Frame, NewWorkbook};
use crate::formats::{Caveat, Format, Notes};
use crate::grid::Cells;
use crate::jobs::{Verdict, edits};
use crate::ops::pipeline::parts::FoundPart;
use crate::ops::pipeline::{CopyKind, Provenance, Settings};
use crate::render::{Context, annotations};
use crate::sheet::{Address, Annotation, Body, Edits, Found, GridEdit, Look};
use crate::words::{Failure, Warning};
use std::borrow::Cow;

/// From this input size, a new workbook's sheets go to temporary files as they grow.
const LARGE_INPUT_BYTES: u64 = 256 << 10;

pub use crate::formats::WriteSeek;

/// Where a copy goes. It is opened late, so that an input with no grid leaves no trace.
pub trait Destination: Send {
    /// The same writer each time.
    fn open(&mut self) -> Result<&mut dyn WriteSeek, Failure>;
}

pub enum WantedCopy<'a> {
    None,
    File {
        kind: CopyKind,
        /// In lower case.
        extension: String,
        is_in_place: bool,
        destination: &'a mut dyn Destination,
    },
    /// No copy, but the changes that a block of cells needs.
    Changes(&'a mut Vec<crate::formats::cells::CellChange>),
}

/// What is known of a run before its first part.
pub struct Plan<'a> {
    pub settings: &'a Settings,
    pub input: Format,
    pub provenance: &'a Provenance,
    pub kind: Option<CopyKind>,
    /// The copy's.
    pub extension: &'a str,
    pub is_in_place: bool,
    pub threads: usize,
}

impl Plan<'_> {
    /// What the job writes where the grids were found.
    pub(super) fn edits(&self, found: &[Found], verdicts: &[Verdict]) -> Edits {
        let task = &self.settings.task;
        match task.job.rates() {
            true => annotations::in_place(found, verdicts, task, &self.context()),
            false => edits::in_place(found, verdicts, task),
        }
    }

    pub(super) fn context(&self) -> Context<'_> {
        Context {
            file: Some(&self.provenance.name),
            voice: self.settings.voice,
            ..Context::default()
        }
    }

    /// Whether the copy leaves a list's puzzles as strings, and draws none of them.
    pub fn keeps_strings(&self) -> bool {
        match self.kind {
            Some(CopyKind::Copied) => self.input != Format::Text,
            kind => matches!(kind, Some(CopyKind::Patched | CopyKind::Text)),
        }
    }

    pub(super) fn new_workbook(&self) -> NewWorkbook {
        NewWorkbook::new(self.provenance.size.is_none_or(|size| size > LARGE_INPUT_BYTES))
    }
}

/// `prepare` and `assemble` run on the worker threads, and `accept` gets the parts in order.
pub trait Sink: Send {
    /// What the copy gains from some grids.
    type Chunk: Send;
    /// What it gains from a whole part.
    type Piece: Send;

    fn prepare(plan: &Plan<'_>, found: &[Found], verdicts: &[Verdict]) -> Self::Chunk;

    fn assemble(plan: &Plan<'_>, part: &FoundPart, chunks: Vec<Self::Chunk>) -> Self::Piece;

    /// `has_grids` says whether the input has had any so far.
    fn accept(
        &mut self,
        plan: &Plan<'_>,
        part: FoundPart,
        piece: Self::Piece,
        has_grids: bool,
    ) -> Result<(), Failure>;

    /// Completes the copy, and says what the user should know of it.
    fn finish(self, plan: &Plan<'_>, notes: Notes) -> Result<Vec<Warning>, Failure>;
}

pub struct NoCopy;

impl Sink for NoCopy {
    type Chunk = ();
    type Piece = ();

    fn prepare(_: &Plan<'_>, _: &[Found], _: &[Verdict]) {}

    fn assemble(_: &Plan<'_>, _: &FoundPart, _: Vec<()>) {}

    fn accept(&mut self, _: &Plan<'_>, _: FoundPart, (): (), _: bool) -> Result<(), Failure> {
        Ok(())
    }

    fn finish(self, _: &Plan<'_>, _: Notes) -> Result<Vec<Warning>, Failure> {
        Ok(Vec::new())
    }
}

/// The edits of a part's chunks as one.
pub fn joined(part: &FoundPart, chunks: impl IntoIterator<Item = Edits>) -> Edits {
    let mut all = Edits::default();
    chunks.into_iter().for_each(|chunk| all.append(chunk));
    let list = part.grids.list;
    if let Some(row) = list.header_row.filter(|_| !all.restored.is_empty()) {
        let headings = list
            .own
            .into_iter()
            .flatten()
            .map(|column| (Address { row, column }, Annotation::Empty));
        all.restored.extend(headings);
        all.restored.sort_by_key(|(address, _)| address.row);
    }
    if all.is_reset {
        all.remarks.extend(part.grids.remarks.iter().map(|&address| (address, None)));
    }
    Edits { list, ..all }
}

/// The frames and edits for cells that are copied with their own looks, without the paint of any earlier run.
pub fn for_new_cells(
    plan: &Plan<'_>,
    found: &[Found],
    verdicts: &[Verdict],
) -> (Vec<Frame>, Edits) {
    // Conditional formats are not copied, so styles must record whatever only they told.
    let mut edits = plan.edits(&without_conditional_looks(found), verdicts);
    edits.grids.iter_mut().for_each(GridEdit::paint_afresh);
    let frame = |found: &Found| {
        let sizes = looks_of(found).iter().map(|look| look.size);
        let size = sizes.filter(|&size| size != 0).min().unwrap_or(0);
        Some(Frame {
            range: found.location.place.range()?,
            shape: found.digits.shape().clone(),
            size,
        })
    };
    (found.iter().filter_map(frame).collect(), edits)
}

fn looks_of(found: &Found) -> &[Look] {
    if let Body::Block(block) = &found.body { block.palette() } else { &[] }
}

fn without_conditional_looks(found: &[Found]) -> Cow<'_, [Found]> {
    let mut plain = Cow::Borrowed(found);
    for (index, grid) in found.iter().enumerate() {
        if looks_of(grid).iter().any(|look| look.conditional)
            && let Body::Block(block) = &mut plain.to_mut()[index].body
        {
            block.set_conditional(Cells::EMPTY);
        }
    }
    plain
}

pub fn copy_warnings(
    has_overflow: bool,
    caveats: impl IntoIterator<Item = Caveat>,
) -> Vec<Warning> {
    let overflow = has_overflow.then_some(Warning::OnResultsSheet);
    overflow.into_iter().chain(caveats.into_iter().map(Warning::Written)).collect()
}

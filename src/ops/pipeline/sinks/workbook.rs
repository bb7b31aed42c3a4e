//! Copies of workbooks. Their edits are gathered, and then the input is read a second time.

use std::collections::BTreeMap;

use super::sink::{Destination, Plan, Sink, copy_warnings, for_new_cells, joined};
use crate::formats::new_workbook::Frame;
use crate::formats::{Book, Notes, Patch};

use crate::jobs::{Job, Verdict};
use crate::ops::pipeline::parts::FoundPart;

use crate::sheet::{Edits, Found, GridEdit};
use crate::words::{Failure, Warning};

fn sheet_index(part: &FoundPart) -> usize {
    part.sheet.as_ref().map_or(0, |sheet| sheet.index)
}

/// The workbook itself, with only the edited parts changed.
pub struct PatchedBook<'a> {
    book: Book,
    sheets: BTreeMap<usize, Edits>,
    out: &'a mut dyn Destination,
}

impl<'a> PatchedBook<'a> {
    pub fn new(book: Book, out: &'a mut dyn Destination) -> Self {
        Self { book, sheets: BTreeMap::new(), out }
    }
}

impl Sink for PatchedBook<'_> {
    type Chunk = Edits;
    type Piece = Edits;

    fn prepare(plan: &Plan<'_>, found: &[Found], verdicts: &[Verdict]) -> Edits {
        let mut edits = plan.edits(found, verdicts);
        edits.grids.iter_mut().for_each(GridEdit::compact);
        edits
    }

    fn assemble(_: &Plan<'_>, part: &FoundPart, chunks: Vec<Edits>) -> Edits {
        joined(part, chunks)
    }

    fn accept(
        &mut self,
        _: &Plan<'_>,
        part: FoundPart,
        edits: Edits,
        _: bool,
    ) -> Result<(), Failure> {
        self.sheets.entry(sheet_index(&part)).or_default().append(edits);
        Ok(())
    }

    fn finish(self, plan: &Plan<'_>, notes: Notes) -> Result<Vec<Warning>, Failure> {
        let has_overflow = self.sheets.values().any(|edits| !edits.overflow.is_empty());

        let patch = Patch {
            sheets: self.sheets,
            renews_results: plan.settings.task.job == Job::Solve,
            notes,
            removes_results: plan.settings.task.job == Job::Reset,
            is_in_place: plan.is_in_place,
            threads: plan.threads,
            ..Patch::default()
        };
        let new_extension = Some(plan.extension).filter(|new| *new != plan.provenance.extension);
        let caveats = self.book.write_patched(patch, new_extension, self.out.open()?)?;
        Ok(copy_warnings(has_overflow, caveats))
    }
}

/// A new workbook with the cells of one that cannot be patched.
pub struct CopiedBook<'a> {
    book: Book,
    sheets: BTreeMap<usize, (Vec<Frame>, Edits)>,
    out: &'a mut dyn Destination,
}

impl<'a> CopiedBook<'a> {
    pub fn new(book: Book, out: &'a mut dyn Destination) -> Self {
        Self { book, sheets: BTreeMap::new(), out }
    }
}

impl Sink for CopiedBook<'_> {
    type Chunk = (Vec<Frame>, Edits);
    type Piece = (Vec<Frame>, Edits);

    fn prepare(plan: &Plan<'_>, found: &[Found], verdicts: &[Verdict]) -> Self::Chunk {
        for_new_cells(plan, found, verdicts)
    }

    fn assemble(_: &Plan<'_>, part: &FoundPart, chunks: Vec<Self::Chunk>) -> Self::Piece {
        let (frames, edits): (Vec<_>, Vec<_>) = chunks.into_iter().unzip();
        (frames.concat(), joined(part, edits))
    }

    fn accept(
        &mut self,
        _: &Plan<'_>,
        part: FoundPart,
        piece: Self::Piece,
        _: bool,
    ) -> Result<(), Failure> {
        let (frames, edits) = self.sheets.entry(sheet_index(&part)).or_default();
        frames.extend(piece.0);
        edits.append(piece.1);
        Ok(())
    }

    fn finish(mut self, plan: &Plan<'_>, notes: Notes) -> Result<Vec<Warning>, Failure> {
        let has_overflow = self.sheets.values().any(|(_, edits)| !edits.overflow.is_empty());
        let mut new = plan.new_workbook();
        new.copy_book(&mut self.book, self.sheets)?;
        let caveat = new.save(plan.extension, notes, self.out.open()?)?;
        Ok(copy_warnings(has_overflow, caveat))
    }
}

//! The changes to a block of cells, for whoever holds the sheet to make.

use super::sink::{Plan, Sink, joined};
use crate::formats::Notes;
use crate::formats::cells::{CellBlock, CellChange};
use crate::jobs::Verdict;
use crate::ops::pipeline::parts::FoundPart;
use crate::sheet::{Edits, Found};
use crate::words::{Failure, Warning};

pub struct EditedCells<'a> {
    pub block: &'a CellBlock,
    pub edits: Edits,
    pub out: &'a mut Vec<CellChange>,
}

impl Sink for EditedCells<'_> {
    type Chunk = Edits;
    type Piece = Edits;

    fn prepare(plan: &Plan<'_>, found: &[Found], verdicts: &[Verdict]) -> Edits {
        plan.edits(found, verdicts)
    }

    fn assemble(_: &Plan<'_>, part: &FoundPart, chunks: Vec<Edits>) -> Edits {
        joined(part, chunks)
    }

    fn accept(&mut self, _: &Plan<'_>, _: FoundPart, edits: Edits, _: bool) -> Result<(), Failure> {
        self.edits.append(edits);
        Ok(())
    }

    fn finish(self, _: &Plan<'_>, _: Notes) -> Result<Vec<Warning>, Failure> {
        *self.out = self.block.changes(&self.edits);
        Ok(Vec::from_iter((!self.edits.overflow.is_empty()).then_some(Warning::NoRoomInCells)))
    }
}

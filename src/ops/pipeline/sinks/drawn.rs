//! Workbooks made from CSV and text, which have no colours of their own to mark with.

use super::sink::{Destination, Plan, Sink, copy_warnings, for_new_cells, joined};
use crate::formats::Notes;
use crate::formats::new_workbook::{Frame, NewWorkbook, SHEET_NAME};
use crate::jobs::{Status, Verdict, edits};
use crate::ops::pipeline::parts::FoundPart;
use crate::render::annotations;
use crate::sheet::{Drawing, Edits, Found, GridRange};
use crate::words::{Failure, Warning};

/// A list that becomes a workbook keeps its rows, and this many of its grids are drawn beside it.
const MOST_PICTURES: usize = 500;

fn drawing(plan: &Plan<'_>, verdict: &Verdict) -> Drawing {
    let mut drawing =
        edits::drawing(verdict, &plan.settings.task, verdict.say_caption(plan.settings.voice));
    if let Some(edit) = drawing.edit.as_mut().filter(|_| verdict.job.rates()) {
        edit.notes = annotations::notes(verdict, &plan.context());
    }
    drawing
}

/// The grids of plain text, drawn one under another.
pub struct DrawnBook<'a> {
    book: NewWorkbook,
    out: &'a mut dyn Destination,
}

impl<'a> DrawnBook<'a> {
    pub fn new(plan: &Plan<'_>, out: &'a mut dyn Destination) -> Self {
        Self { book: plan.new_workbook(), out }
    }
}

impl Sink for DrawnBook<'_> {
    type Chunk = Vec<Drawing>;
    type Piece = Vec<Vec<Drawing>>;

    fn prepare(plan: &Plan<'_>, _: &[Found], verdicts: &[Verdict]) -> Self::Chunk {
        verdicts.iter().map(|verdict| drawing(plan, verdict)).collect()
    }

    fn assemble(_: &Plan<'_>, _: &FoundPart, chunks: Vec<Self::Chunk>) -> Self::Piece {
        chunks
    }

    fn accept(
        &mut self,
        _: &Plan<'_>,
        _: FoundPart,
        piece: Self::Piece,
        _: bool,
    ) -> Result<(), Failure> {
        Ok(piece.into_iter().flatten().try_for_each(|drawing| self.book.draw(drawing))?)
    }

    fn finish(self, plan: &Plan<'_>, notes: Notes) -> Result<Vec<Warning>, Failure> {
        self.book.save(plan.extension, notes, self.out.open()?)?;
        Ok(Vec::new())
    }
}

/// The fields of a CSV file as cells, where they were.
pub struct CopiedText<'a> {
    book: NewWorkbook,
    pictures: usize,
    next_row: u32,
    has_overflow: bool,
    out: &'a mut dyn Destination,
}

pub struct Additions {
    frames: Vec<Frame>,
    edits: Edits,
    /// Of the rows of a list that are not correct.
    pictures: Vec<Drawing>,
}

impl<'a> CopiedText<'a> {
    pub fn new(plan: &Plan<'_>, out: &'a mut dyn Destination) -> Self {
        Self { book: plan.new_workbook(), pictures: 0, next_row: 0, has_overflow: false, out }
    }
}

impl Sink for CopiedText<'_> {
    type Chunk = Additions;
    type Piece = Additions;

    fn prepare(plan: &Plan<'_>, found: &[Found], verdicts: &[Verdict]) -> Additions {
        let is_worth_drawing = |verdict: &&Verdict| {
            verdict.grid.location.place.range().is_none()
                && verdict.grid.malformed().is_none()
                && verdict.status != Status::Correct
                && !(verdict.job.rates() && verdict.status == Status::Solved)
        };
        let worthy = verdicts.iter().filter(is_worth_drawing).take(MOST_PICTURES);
        let (frames, edits) = for_new_cells(plan, found, verdicts);
        Additions {
            frames,
            edits,
            pictures: worthy.map(|verdict| drawing(plan, verdict)).collect(),
        }
    }

    fn assemble(_: &Plan<'_>, part: &FoundPart, chunks: Vec<Additions>) -> Additions {
        let (mut frames, mut pictures) = (Vec::new(), Vec::new());
        let edits = chunks.into_iter().map(|chunk| {
            frames.extend(chunk.frames);
            pictures.extend(chunk.pictures);
            chunk.edits
        });
        Additions { edits: joined(part, edits), frames, pictures }
    }

    fn accept(
        &mut self,
        _: &Plan<'_>,
        part: FoundPart,
        mut piece: Additions,
        _: bool,
    ) -> Result<(), Failure> {
        let Some(mut segment) = part.segment else { return Ok(()) };
        let lift = segment.move_up_to(self.next_row);
        piece.edits.shift_up(lift);
        piece.frames.iter_mut().for_each(|frame| frame.range.top -= lift);
        self.next_row = segment.rows().end;
        // A grid's last rows may be blank, and so missing from the text.
        if !self.book.has_room_for(self.next_row + GridRange::MOST_LINES) {
            self.book.begin_copy(SHEET_NAME, segment.first_row(), false)?;
        }
        self.has_overflow |= !piece.edits.overflow.is_empty();
        self.book.expect(&piece.frames, piece.edits);
        segment.visit_rows(|row, cells| self.book.copy_row(row, cells))?;
        for picture in piece.pictures.into_iter().take(MOST_PICTURES - self.pictures) {
            self.book.draw(picture)?;
            self.pictures += 1;
        }
        Ok(())
    }

    fn finish(self, plan: &Plan<'_>, notes: Notes) -> Result<Vec<Warning>, Failure> {
        let caveat = self.book.save(plan.extension, notes, self.out.open()?)?;
        Ok(copy_warnings(self.has_overflow, caveat))
    }
}

//! Gathers the edits of an input's parts into its output file.

use std::collections::BTreeMap;
use std::io::Write;

use super::inputs::extension_of;
use super::parts::FoundPart;
use super::safe_file::{SafeFile, not_written, write_whole};
use super::target::{Kind, Target};
use super::{Error, Input, Options, Output};
use crate::formats::new_workbook::{NewWorkbook, SHEET_NAME};
use crate::formats::text::export::{Layout, push_list_header, push_list_row};
use crate::formats::xlsx::Patch;
use crate::formats::{Book, Fault, guarded};
use crate::grid::Grid;
use crate::jobs::{Job, Outcome, Status, Task, edits};
use crate::sheet::{Drawing, Edits, Found, GridEdit, GridRange, Place};

/// A list that becomes a workbook keeps its rows, and this many of its grids are drawn beside it.
const MOST_PICTURES: usize = 500;
/// From this input size, a new workbook's sheets go to temporary files as they grow.
const LARGE_INPUT_BYTES: u64 = 256 << 10;

/// What the output gains from some grids, made on a worker thread.
#[derive(Default)]
pub struct Payload {
    edits: Edits,
    grids: Vec<GridRange>,
    drawings: Vec<Drawing>,
    bytes: Vec<u8>,
    /// Whether `bytes` starts with a row of a list, which needs a header.
    starts_list: bool,
}

impl Payload {
    pub fn new(
        kind: Kind,
        found: &[Found],
        outcomes: &[Outcome],
        task: &Task,
        is_text: bool,
    ) -> Self {
        let mut payload = Self::default();
        let is_listed = |outcome: &Outcome| matches!(outcome.location.place, Place::Row(_));
        match kind {
            Kind::Patched | Kind::Text => payload.edits = edits::in_place(found, outcomes, task),
            Kind::Copied => {
                payload.edits = edits::in_place(found, outcomes, task);
                // The copy has the cells' own looks, without the paint of any earlier run.
                payload.edits.grids.iter_mut().for_each(GridEdit::paint_afresh);
                payload.grids =
                    outcomes.iter().filter_map(|outcome| outcome.location.place.range()).collect();
                let is_worth_drawing = |outcome: &&Outcome| {
                    is_text
                        && is_listed(outcome)
                        && outcome.malformed().is_none()
                        && outcome.status != Status::Correct
                };
                payload.drawings = outcomes
                    .iter()
                    .filter(is_worth_drawing)
                    .take(MOST_PICTURES)
                    .map(|outcome| edits::drawing(outcome, task))
                    .collect();
            }
            Kind::Drawn => {
                payload.drawings =
                    outcomes.iter().map(|outcome| edits::drawing(outcome, task)).collect()
            }
            Kind::Export(layout) => {
                payload.starts_list = outcomes.first().is_some_and(is_listed);
                outcomes
                    .iter()
                    .for_each(|outcome| payload.export(layout, outcome, is_listed(outcome), task));
            }
        }
        payload
    }

    fn export(&mut self, layout: Layout, outcome: &Outcome, is_listed: bool, task: &Task) {
        let Layout::Delimited(delimiter) = layout else {
            return layout.push_grid(&final_grid(outcome, task), &mut self.bytes);
        };
        if !is_listed {
            return layout.push_grid(&final_grid(outcome, task), &mut self.bytes);
        }
        let puzzle = outcome
            .malformed()
            .map_or_else(|| outcome.clues.to_string(), |malformed| malformed.text.clone());
        let answers = (outcome.shown() != outcome.clues).then(|| outcome.shown());
        push_list_row(
            &puzzle,
            answers.as_ref(),
            &edits::row_edit(0, outcome, task),
            delimiter,
            &mut self.bytes,
        );
    }

    pub fn append(&mut self, mut later: Self) {
        self.starts_list |= self.bytes.is_empty() && later.starts_list;
        self.edits.append(later.edits);
        self.grids.append(&mut later.grids);
        self.drawings.append(&mut later.drawings);
        self.bytes.append(&mut later.bytes);
    }

    /// Does what is left to do once the part's payloads are joined and can still be done in parallel.
    pub fn seal(&mut self, target: &Target, part: &FoundPart) {
        self.edits.list = part.findings.list;
        if let (Kind::Text, Some(segment)) = (target.kind, &part.segment) {
            let separator = if extension_of(&target.path) == "csv" { b',' } else { b'\t' };
            self.bytes = segment.patched(std::mem::take(&mut self.edits), separator);
        }
    }
}

fn final_grid(outcome: &Outcome, task: &Task) -> Grid {
    outcome.solution.filter(|_| task.job == Job::Solve).unwrap_or_else(|| outcome.shown())
}

pub struct Writer<'a> {
    target: &'a Target,
    book: Option<Book>,
    options: &'a Options,
    same_extension: bool,
    /// The first failure. The grids are still reported, and the error comes last.
    failure: Option<Fault>,
    file: Option<SafeFile>,
    /// Text that came before the first grid, kept so that a file with none leaves no trace.
    held: Vec<u8>,
    /// For each sheet of a workbook, its grids and edits.
    sheets: BTreeMap<usize, (Vec<GridRange>, Edits)>,
    new: NewWorkbook,
    pictures: usize,
    has_overflow: bool,
}

impl<'a> Writer<'a> {
    pub fn new(
        target: &'a Target,
        input: &Input,
        book: Option<Book>,
        options: &'a Options,
    ) -> Self {
        Self {
            target,
            book,
            options,
            same_extension: input.extension() == extension_of(&target.path),
            failure: None,
            file: None,
            held: Vec::new(),
            sheets: BTreeMap::new(),
            new: NewWorkbook::new(input.size.is_none_or(|size| size > LARGE_INPUT_BYTES)),
            pictures: 0,
            has_overflow: false,
        }
    }

    pub fn accept(&mut self, part: FoundPart, payload: Payload, has_grids: bool) {
        self.has_overflow |= !payload.edits.overflow.is_empty();
        if self.failure.is_none() {
            self.failure = guarded(|| self.take(part, payload, has_grids)).err();
        }
    }

    fn take(
        &mut self,
        part: FoundPart,
        mut payload: Payload,
        has_grids: bool,
    ) -> Result<(), Fault> {
        match (self.target.kind, part.segment, part.sheet) {
            (Kind::Text | Kind::Export(_), ..) => {
                if let (Kind::Export(Layout::Delimited(delimiter)), true, None) =
                    (self.target.kind, payload.starts_list, &self.file)
                {
                    push_list_header(delimiter, &mut self.held);
                }
                if !has_grids && self.held.len() < 8 << 20 {
                    self.held.append(&mut payload.bytes);
                    return Ok(());
                }
                let file = match &mut self.file {
                    Some(file) => file,
                    None => self.file.insert(SafeFile::create(&self.target.path)?),
                };
                file.writer.write_all(&std::mem::take(&mut self.held))?;
                file.writer.write_all(&payload.bytes)?;
            }
            (Kind::Drawn, ..) => {
                payload.drawings.into_iter().try_for_each(|drawing| self.new.draw(drawing))?
            }
            (_, Some(segment), _) => {
                if !self.new.has_room_for(segment.end_row()) {
                    self.new.begin_copy(SHEET_NAME, segment.first_row(), false)?;
                }
                self.new.expect(&payload.grids, payload.edits);
                segment.visit_rows(|row, cells| self.new.copy_row(row, cells))?;
                payload.drawings.truncate(MOST_PICTURES - self.pictures);
                self.pictures += payload.drawings.len();
                payload.drawings.into_iter().try_for_each(|drawing| self.new.draw(drawing))?;
            }
            (_, None, sheet) => {
                let (grids, edits) =
                    self.sheets.entry(sheet.map_or(0, |sheet| sheet.index)).or_default();
                grids.append(&mut payload.grids);
                edits.append(payload.edits);
            }
        }
        Ok(())
    }

    /// Completes the file, and gives a note about it if one is due.
    pub fn finish(mut self) -> Result<Option<String>, Error> {
        let path = &self.target.path;
        self.failure.map_or(Ok(()), |fault| Err(not_written(path, &fault)))?;
        if let Some(file) = self.file {
            drop(self.book);
            return file.commit().map(|()| None).map_err(|fault| not_written(path, &fault));
        }
        let extension = extension_of(path);
        write_whole(path, |out| match self.book {
            Some(Book::Xlsx(book)) => {
                let sheets =
                    self.sheets.into_iter().map(|(index, (_, edits))| (index, edits)).collect();
                book.write_patched(
                    &Patch {
                        sheets,
                        renews_results: self.options.task.job == Job::Solve,
                        is_in_place: self.options.output == Output::InPlace,
                        has_spare_thread: self.options.threads != 1,
                    },
                    (!self.same_extension).then_some(&*extension),
                    out,
                )
            }
            Some(mut book) => {
                self.new.copy_book(&mut book, self.sheets)?;
                self.new.save(&extension, out)
            }
            None => self.new.save(&extension, out),
        })?;
        Ok(self.has_overflow.then(|| "some answers or figures had no room beside their grid, so they are on the sheet \"Sudoku results\"".into()))
    }
}

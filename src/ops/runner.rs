//! Takes the parts of an input through the job.

use std::ops::ControlFlow;

use rayon::ThreadPool;
use rayon::prelude::*;

use super::doubts::ClosestMiss;
use super::feedback::Feedback;
use super::parts::{FoundPart, Part, Parts};
use super::sinks::{
    CopiedBook, CopiedText, DrawnBook, Export, NoCopy, PatchedBook, PatchedText, Plan, Sink,
};
use super::{CopyKind, Delivery, Opened, Request, WantedCopy};
use crate::find::ColumnRemark;
use crate::formats::{Format, guarded};
use crate::jobs::{Job, Judged, Ledger, Status};
use crate::sheet::PlainRows;
use crate::threads::{Flow, in_order};
use crate::words::{Failure, Refusal, Warning};

/// A pool of this many threads, or for 0 of one per core.
pub fn thread_pool(threads: usize) -> Result<ThreadPool, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|error| Failure::NoThreads(threads, error))
}

pub struct Runner<'a, T> {
    pub request: &'a Request,
    /// `None` for the current one.
    pub pool: Option<&'a ThreadPool>,
    /// How many parts may be under way at once.
    pub lanes: usize,
    /// Called with each number of input bytes dealt with.
    pub progress: &'a (dyn Fn(u64) + Sync),
    /// Turns verdicts into whatever the caller reports, on the worker threads.
    pub summarise: &'a (dyn Fn(Judged) -> T + Sync),
    /// The statuses of which the caller needs no verdict, but just the digits.
    pub routine: &'a [Status],
}

/// What happens as an input is read, in its order.
pub enum Event<T> {
    /// The summary of some grids.
    Grids(T),
    /// Something could not be read, and the rest goes on.
    Failed(Failure),
}

pub enum Ending {
    /// The caller wanted no more events.
    Stopped,
    /// There is no grid, and nothing more to be said about that.
    Empty,
    /// Every grid has been reported. Unless `copied` fails, the copy that was wanted is complete.
    Done { warnings: Vec<Warning>, copied: Result<(), Failure> },
}

type Emit<'a, T> = &'a mut (dyn FnMut(Event<T>) -> Flow + Send);

/// A part after its job.
struct Worked<T, P> {
    part: FoundPart,
    summaries: Vec<T>,
    piece: P,
    feedback: Vec<Feedback>,
    grids: usize,
    has_conflict: bool,
    has_unpencilled: bool,
}

/// What has been seen of the input so far.
#[derive(Default)]
struct Seen {
    grids: usize,
    closest: ClosestMiss,
    feedback: Feedback,
    /// Held back until it is known that the input has a grid at all.
    warnings: Vec<Warning>,
    passed_lines: Vec<u64>,
    about_columns: Option<ColumnRemark>,
    has_failure: bool,
    has_conflict: bool,
    has_unpencilled: bool,
}

impl<T: Send> Runner<'_, T> {
    pub fn run(
        &self,
        opened: Opened,
        copy: Option<WantedCopy<'_>>,
        emit: Emit<'_, T>,
    ) -> Result<Ending, Failure> {
        let Opened { kind: input, provenance, book, parts } = opened;
        let plan = Plan {
            request: self.request,
            input: input.format,
            provenance: &provenance,
            kind: copy.as_ref().map(|copy| copy.kind),
            extension: copy.as_ref().map_or("", |copy| copy.extension),
            is_in_place: copy.as_ref().is_some_and(|copy| copy.is_in_place),
            threads: self
                .pool
                .map_or_else(rayon::current_num_threads, ThreadPool::current_num_threads),
        };
        let Some(WantedCopy { kind, destination: out, .. }) = copy else {
            return self.drive(parts, &plan, NoCopy, emit);
        };
        match (kind, book) {
            (CopyKind::Export(_), _) if self.request.task.job.rates() => {
                Err(Refusal::NoPlaceForResults.into())
            }
            (CopyKind::Export(_), _) => self.drive(parts, &plan, Export::new(out), emit),
            (CopyKind::Text, _) => self.drive(parts, &plan, PatchedText::new(out), emit),
            (CopyKind::Drawn, _) => self.drive(parts, &plan, DrawnBook::new(&plan, out), emit),
            (_, None) => self.drive(parts, &plan, CopiedText::new(&plan, out), emit),
            (CopyKind::Patched, Some(book)) => {
                self.drive(parts, &plan, PatchedBook::new(book, out), emit)
            }
            (_, Some(book)) => self.drive(parts, &plan, CopiedBook::new(book, out), emit),
        }
    }

    fn drive<S: Sink>(
        &self,
        parts: Parts,
        plan: &Plan<'_>,
        sink: S,
        emit: Emit<'_, T>,
    ) -> Result<Ending, Failure> {
        // After the sink fails the grids are still reported, and its failure comes last.
        let (mut sink, mut seen, mut unreadable) = (Ok(sink), Seen::default(), None);
        let work = |part: Result<Part, Failure>| {
            part.map(|part| match self.pool {
                Some(pool) => pool.install(|| self.work::<S>(part, plan)),
                None => self.work::<S>(part, plan),
            })
        };
        let lanes = if self.request.ledger.is_some() { 1 } else { self.lanes };
        let flow = in_order(parts, lanes, work, |worked| {
            let Ok(mut worked) = worked.map_err(|failure| unreadable = Some(failure)) else {
                return ControlFlow::Break(());
            };
            seen.grids += worked.grids;
            worked.feedback.into_iter().for_each(|more| seen.feedback.append(more));
            seen.has_conflict |= worked.has_conflict;
            seen.has_unpencilled |= worked.has_unpencilled;
            for failure in seen.take_from(&mut worked.part) {
                emit(Event::Failed(failure))?;
            }
            if let Ok(open) = &mut sink
                && let Err(failure) =
                    shielded(|| open.accept(plan, worked.part, worked.piece, seen.grids > 0))
            {
                sink = Err(failure);
            }
            worked.summaries.into_iter().try_for_each(|summary| emit(Event::Grids(summary)))
        });
        unreadable.map_or(Ok(()), Err)?;
        let is_empty_list =
            plan.provenance.delivery == Delivery::StandardInput && seen.closest.is_none();
        match seen.grids {
            _ if flow.is_break() => Ok(Ending::Stopped),
            0 if seen.has_failure || is_empty_list => Ok(Ending::Empty),
            0 => Err(seen.closest.into_failure()),
            _ => {
                let notes = seen.feedback.notes(plan.request);
                let mut warnings = seen.into_warnings(plan);
                let copied = sink.and_then(|sink| shielded(|| sink.finish(plan, notes)));
                let copied = copied.map(|about_copy| warnings.extend(about_copy));
                Ok(Ending::Done { warnings, copied })
            }
        }
    }

    fn work<S: Sink>(&self, part: Part, plan: &Plan<'_>) -> Worked<T, S::Piece> {
        let Request { task, against, .. } = self.request;
        let skims = !self.routine.is_empty()
            && plan.kind.is_none()
            && against.is_empty()
            && task.can_skim();
        let mut part = if skims { part.skim() } else { part.find() };
        let plain = part.grids.plain.take();
        let found = std::mem::take(&mut part.grids.found);
        let matches = match part.segment {
            Some(_) => against.match_grids(&found, &plan.provenance.name),
            None => std::mem::take(&mut part.matches),
        };
        let earlier = self.request.ledger.as_ref().map(|ledger| ledger.enter(&found, task.entries));
        let grids = found.len() + plain.as_ref().map_or(0, |rows| rows.puzzles.len());
        // Halves of a short list keep two cores busy, at some cost in lanes.
        let most = task.chunk_size();
        let size = grids.div_ceil(plan.threads).clamp(most.div_ceil(8), most);
        let advance = |done: usize| (self.progress)(part.bytes * done as u64 / grids as u64);
        let (mut summaries, chunks, conflicts, feedback): (Vec<T>, Vec<_>, Vec<bool>, Vec<_>) =
            found
                .par_chunks(size)
                .enumerate()
                .map(|(index, found)| {
                    let mut verdicts =
                        task.run(found, matches.get(index * size..).unwrap_or_default());
                    if let Some(earlier) = &earlier {
                        Ledger::tell(&mut verdicts, &earlier[index * size..]);
                    }
                    let chunk = S::prepare(plan, found, &verdicts);
                    let has_conflict = verdicts.iter().any(|it| it.status == Status::Conflict);
                    advance(found.len());
                    let feedback = Feedback::of(&verdicts, plan);
                    ((self.summarise)(verdicts.into()), chunk, has_conflict, feedback)
                })
                .collect::<Vec<_>>()
                .into_iter()
                .collect();
        summaries.extend(plain.iter().flat_map(|rows| self.skim(rows, size, advance)));
        let (piece, has_conflict) = (S::assemble(plan, &part, chunks), conflicts.contains(&true));
        let has_unpencilled = task.job == Job::Pencil
            && plan.keeps_strings()
            && found.iter().any(|grid| grid.location.place.range().is_none());
        Worked { part, summaries, piece, feedback, grids, has_conflict, has_unpencilled }
    }

    fn skim(&self, rows: &PlainRows, size: usize, advance: impl Fn(usize) + Sync) -> Vec<T> {
        let chunks = rows.puzzles.par_chunks(size).enumerate();
        let summarise = |(index, chunk): (usize, &[_])| {
            let range = index * size..index * size + chunk.len();
            let judged = self.request.task.skim(rows, range, self.routine);
            advance(chunk.len());
            (self.summarise)(judged)
        };
        chunks.map(summarise).collect()
    }
}

/// Turns a library's panic on a damaged file or a full disk into a failure.
pub fn shielded<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    guarded(|| Ok(work()))?
}

impl Seen {
    /// Gives the part's failures, and keeps its warnings.
    fn take_from(&mut self, part: &mut FoundPart) -> Vec<Failure> {
        self.passed_lines.append(&mut part.grids.passed_lines);
        let mut failures = Vec::new();
        match part.grids.about_columns.take() {
            Some(unknown @ ColumnRemark::Unknown { .. }) if !self.has_failure => {
                failures.push(Failure::Columns(unknown))
            }
            Some(unread @ ColumnRemark::Unread { .. }) => {
                _ = self.about_columns.get_or_insert(unread)
            }
            _ => {}
        }
        for doubt in part.take_doubts() {
            match self.closest.weigh(doubt) {
                Ok(warning) => self.warnings.extend(warning),
                Err(failure) => failures.push(failure),
            }
        }
        self.has_failure |= !failures.is_empty();
        failures
    }

    fn into_warnings(self, plan: &Plan<'_>) -> Vec<Warning> {
        let passed_lines = self.passed_lines.split_first();
        let is_copy_plain = plan.kind.is_some_and(|kind| !kind.is_workbook());
        let closing = [
            passed_lines.map(|(&first, rest)| Warning::LinesPassedOver { first, more: rest.len() }),
            self.about_columns.map(Warning::Columns),
            matches!(plan.input, Format::Xls | Format::Xlsb).then_some(Warning::UnreadColours),
            self.has_unpencilled.then_some(Warning::NoCellsForMarks),
            (self.has_conflict && is_copy_plain).then_some(Warning::ConflictsUnseen),
        ];
        self.warnings.into_iter().chain(closing.into_iter().flatten()).collect()
    }
}

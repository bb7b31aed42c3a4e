//! Takes one input through a job: find, work, report, write.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::SystemTime;

use rayon::prelude::*;

use super::ordered::{Flow, GO_ON, in_order};
use super::parts::{self, Doubts, FoundPart, Opened, Part};
use super::target::{Kind, Target};
use super::writer::{Payload, Writer};
use super::{Digest, Error, Event, Input, Origin, Output, Run, Source};
use crate::formats::{Fault, Format, guarded};
use crate::jobs::Status;
use crate::sheet::Doubt;

type Emit<'a, T> = &'a mut (dyn FnMut(Event<T>) -> Flow + Send);

/// A part after its job.
struct Worked<T> {
    part: FoundPart,
    digests: Vec<T>,
    payload: Payload,
    grids: usize,
    has_conflict: bool,
}

/// `lanes` is how many parts of the input may be under way at once.
pub fn process<T: Send>(
    run: &Run<'_>,
    input: &Input,
    lanes: usize,
    digest: Digest<'_, T>,
    emit: Emit<'_, T>,
) -> Flow {
    let processed = guarded(|| {
        FileRun::open(run, input)
            .and_then(|(file, opened)| file.finish(opened, lanes, digest, emit))
    });
    let fault = match processed {
        Ok(flow) => return flow,
        Err(fault) => fault,
    };
    if input.is_bystander(&fault) {
        emit(Event::Note(
            Arc::new(Source { input: input.clone(), output: None }),
            format!("passed over: {fault}"),
        ))
    } else {
        emit(Event::Failed(Error::about(input, fault)))
    }
}

struct FileRun<'a> {
    run: &'a Run<'a>,
    source: Arc<Source>,
    target: Option<Target>,
    /// The input's size and time when it was opened.
    stamp: Option<(u64, SystemTime)>,
}

/// What has been seen of the input so far.
#[derive(Default)]
struct Progress {
    grids: usize,
    doubts: Doubts,
    /// Warnings, held back until it is known that the input has a grid at all.
    notes: Vec<String>,
    passed_lines: Vec<u64>,
    has_unread_field: bool,
    is_ambiguous: bool,
    has_conflict: bool,
}

fn stamp(input: &Input) -> Option<(u64, SystemTime)> {
    let about = input.path()?.metadata().ok()?;
    Some((about.len(), about.modified().ok()?))
}

impl<'a> FileRun<'a> {
    fn open(run: &'a Run<'a>, input: &Input) -> Result<(Self, Opened), Fault> {
        let stamp = stamp(input);
        let mut opened = parts::open(input, run.options)?;
        if let Some(puzzles) = run.against.as_ref().filter(|puzzles| puzzles.len() > 1) {
            opened.parts = counted(opened.parts, input, run, puzzles.len())?;
        }
        let target = run.outputs.plan(input, opened.shape)?;
        let source = Arc::new(Source {
            input: input.clone(),
            output: target.as_ref().map(|target| target.path.clone()),
        });
        Ok((Self { run, source, target, stamp }, opened))
    }

    fn finish<T: Send>(
        self,
        opened: Opened,
        lanes: usize,
        digest: Digest<'_, T>,
        emit: Emit<'_, T>,
    ) -> Result<Flow, Fault> {
        let input = &self.source.input;
        if let Some(Err(refusal)) =
            self.target.as_ref().map(|target| self.run.outputs.admit(input, target))
        {
            return Ok(emit(Event::Failed(refusal)));
        }
        let Opened { shape, book, parts } = opened;
        let mut writer =
            self.target.as_ref().map(|target| Writer::new(target, input, book, self.run.options));
        let mut seen = Progress::default();
        let mut failure = None;
        let work = |part: Result<Part, Fault>| {
            part.map(|part| self.run.pool.install(|| self.work(part, digest)))
        };
        let flow = in_order(parts, lanes, work, |worked| match worked {
            Ok(worked) => self.accept(worked, &mut seen, writer.as_mut(), emit),
            Err(fault) => {
                failure = Some(fault);
                ControlFlow::Break(())
            }
        });
        failure.map_or(Ok(()), Err)?;
        if flow.is_break() {
            return Ok(flow);
        }
        if seen.grids == 0 {
            // An empty pipe is an empty list, as for any filter.
            let is_empty_pipe = matches!(input.origin, Origin::Stdin) && !seen.doubts.has_any();
            return if seen.is_ambiguous || is_empty_pipe {
                Ok(GO_ON)
            } else {
                Err(seen.doubts.no_grid())
            };
        }
        if self.run.options.output == Output::InPlace && stamp(input) != self.stamp {
            return Err(Fault::Refused(
                "it changed while it was being read, so it is not replaced".into(),
            ));
        }
        let mut notes = self.closing_notes(seen, shape.format);
        let last = match writer.map(Writer::finish).transpose() {
            Ok(note) => {
                notes.extend(note.flatten());
                Event::Finished(self.source.clone())
            }
            Err(error) => Event::Failed(error),
        };
        Ok(notes
            .into_iter()
            .map(|note| Event::Note(self.source.clone(), note))
            .chain([last])
            .try_for_each(emit))
    }

    fn work<T: Send>(&self, part: Part, digest: Digest<'_, T>) -> Worked<T> {
        let (run, task) = (self.run, &self.run.options.task);
        let mut part = part.into_found(&self.source.input, run.options);
        let found = std::mem::take(&mut part.findings.found);
        // Halves of a short list keep two cores busy, at some cost in lanes.
        let size = task
            .chunk_size()
            .min(found.len().div_ceil(run.pool.current_num_threads()).max(task.chunk_size() / 8));
        let chunks: Vec<(T, Payload, bool)> = found
            .par_chunks(size)
            .enumerate()
            .map(|(index, found)| {
                let against = run.against.as_deref().map(|all| {
                    if all.len() == 1 { all } else { &all[part.first + index * size..] }
                });
                let outcomes = task.run(found, against);
                let payload = self.target.as_ref().map(|target| {
                    Payload::new(target.kind, found, &outcomes, task, part.segment.is_some())
                });
                let has_conflict =
                    outcomes.iter().any(|outcome| matches!(outcome.status, Status::Conflict));
                (digest(&self.source, outcomes), payload.unwrap_or_default(), has_conflict)
            })
            .inspect(|_| (run.progress)(part.bytes / found.len().div_ceil(size) as u64))
            .collect();
        let mut worked = Worked {
            part,
            digests: Vec::new(),
            payload: Payload::default(),
            grids: found.len(),
            has_conflict: false,
        };
        for (digest, payload, has_conflict) in chunks {
            worked.digests.push(digest);
            worked.payload.append(payload);
            worked.has_conflict |= has_conflict;
        }
        if let Some(target) = &self.target {
            worked.payload.seal(target, &worked.part);
        }
        worked
    }

    fn accept<T>(
        &self,
        worked: Worked<T>,
        seen: &mut Progress,
        writer: Option<&mut Writer<'_>>,
        emit: Emit<'_, T>,
    ) -> Flow {
        let Worked { mut part, digests, payload, grids, has_conflict } = worked;
        seen.grids += grids;
        seen.has_conflict |= has_conflict;
        seen.has_unread_field |= part.findings.list.has_unread_field;
        seen.passed_lines.append(&mut part.findings.passed_lines);
        for doubt in seen.doubts.take_from(&mut part.findings, part.sheet.as_ref()) {
            match doubt {
                Ok(note) => seen.notes.push(note),
                Err(fault) => {
                    seen.is_ambiguous = true;
                    emit(Event::Failed(Error::about(&self.source.input, fault)))?;
                }
            }
        }
        if let Some(writer) = writer {
            writer.accept(part, payload, seen.grids > 0);
        }
        digests.into_iter().try_for_each(|digest| emit(Event::Grids(self.source.clone(), digest)))
    }

    fn closing_notes(&self, seen: Progress, format: Format) -> Vec<String> {
        let mut notes = seen.notes;
        match seen.passed_lines[..] {
            [] => {}
            [line] => notes.push(format!("passed over line {line}, which holds no puzzle")),
            [first, ref rest @ ..] => notes.push(format!(
                "passed over line {first} and {} more that hold no puzzle",
                rest.len()
            )),
        }
        if seen.has_unread_field {
            notes.push("some rows hold a further 81-character field, which is not read: a row has one puzzle and perhaps its answers".into());
        }
        if matches!(format, Format::Xls | Format::Xlsb) {
            notes.push("the colours of .xls and .xlsb are not read, so every digit counts as a clue; save it as .xlsx to have them read".into());
        }
        if seen.has_conflict
            && self
                .target
                .as_ref()
                .is_some_and(|target| matches!(target.kind, Kind::Text | Kind::Export(_)))
        {
            notes.push(
                "CSV and text cannot show colours; add -o NAME.xlsx to see the conflicts marked"
                    .into(),
            );
        }
        notes
    }
}

/// Finds all the grids first, so that none is reported unless there are as many as `--against` has puzzles.
fn counted(
    parts: parts::Parts,
    input: &Input,
    run: &Run<'_>,
    puzzles: usize,
) -> Result<parts::Parts, Fault> {
    let (mut all, mut grids) = (Vec::new(), 0);
    for part in parts {
        let part = FoundPart { first: grids, ..part?.into_found(input, run.options) };
        if let Some(doubt) =
            part.findings.doubts.iter().find(|doubt| matches!(doubt, Doubt::Ambiguous(_)))
        {
            return Err(Fault::Refused(parts::describe(doubt, part.sheet.as_ref())));
        }
        grids += part.findings.found.len();
        all.push(Ok(Part::Found(part)));
    }
    if grids != puzzles && grids > 0 {
        let holds = if grids == 1 { "1 grid".into() } else { format!("{grids} grids") };
        return Err(Fault::Refused(format!(
            "it holds {holds}, but --against has {puzzles} puzzles to match in order"
        )));
    }
    Ok(Box::new(all.into_iter()))
}

//! Takes many inputs through a job, and reports on them in order.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use rayon::ThreadPool;

use super::key::read_key;
use super::target::Targets;
use super::{Input, Inputs, Options, Outputs, SafeFile, extension_of};
use crate::jobs::marking::AnswerKey;
use crate::jobs::{Judged, Status};
use crate::ops::{self, Ending, Error, Request, Runner, WantedCopy, shielded, thread_pool};
use crate::threads::{Flow, GO_ON, in_order};
use crate::words::{Failure, Refusal, Warning};

/// Files up to this size are worked on side by side; a larger one has all the threads to itself.
const SMALL_FILE_BYTES: u64 = 256 << 10;

/// An input as the reports know it.
#[derive(Debug)]
pub struct Subject {
    pub input: Input,
    /// The copy that is being written of it.
    pub copy: Option<PathBuf>,
}

/// What happens during a run, in input order.
pub enum Event<T> {
    /// The summary of some grids.
    Grids(Arc<Subject>, T),
    Warning(Arc<Subject>, Warning),
    /// The input's grids have all been reported and its copy, if any, is written.
    Finished(Arc<Subject>),
    Failed(Error),
}

/// Turns verdicts into whatever the caller reports, on the worker threads.
type Summarise<'a, T> = &'a (dyn Fn(&Subject, Judged) -> T + Sync);
type Emit<'a, T> = &'a mut (dyn FnMut(Event<T>) -> Flow + Send);

pub struct Batch<'a> {
    request: Request,
    inputs: &'a Inputs,
    outputs: &'a Outputs<'a>,
    targets: Targets,
    pool: ThreadPool,
    /// Called with each number of input bytes dealt with.
    pub progress: &'a (dyn Fn(u64) + Sync),
    /// The statuses of which the caller needs no verdict, but just the digits.
    pub routine: &'a [Status],
}

impl<'a> Batch<'a> {
    pub fn new(
        inputs: &'a Inputs,
        outputs: &'a Outputs<'a>,
        options: &Options,
    ) -> Result<Self, Error> {
        let targets = Targets::new(options, inputs, outputs)?;
        let mut request = options.request().for_one_run();
        if options.against.is_some() {
            let everywhere = Request {
                sheets: Vec::new(),
                ranges: Vec::new(),
                puzzle_column: None,
                answer_columns: Vec::new(),
                ..options.request()
            };
            request.against = read_key(inputs.against(), &everywhere)?;
        }
        let pool = thread_pool(options.threads).map_err(Error::general)?;
        Ok(Self { request, inputs, outputs, targets, pool, progress: &|_| {}, routine: &[] })
    }

    /// The puzzles that the inputs are marked against.
    pub fn key(&self) -> &AnswerKey {
        &self.request.against
    }

    /// Works through the inputs until they end or `emit` breaks.
    pub fn run<T: Send>(&self, summarise: Summarise<'_, T>, emit: Emit<'_, T>) {
        let threads = self.pool.current_num_threads();
        let is_small = |input: &Input| input.size.is_some_and(|size| size <= SMALL_FILE_BYTES);
        let events_of = |input| {
            let mut events = Vec::new();
            let mut keep = |event| {
                events.push(event);
                GO_ON
            };
            let _ = self.pool.install(|| self.process(input, 1, summarise, &mut keep));
            events
        };
        let mut groups = self
            .inputs
            .all()
            .chunk_by(|a, b| is_small(a) && is_small(b) && self.request.ledger.is_none());
        let _ = groups.try_for_each(|group| match group {
            // Handing each part to another thread would move it from one core's cache to another's.
            [input] if threads == 1 => {
                self.pool.install(|| self.process(input, 1, summarise, emit))
            }
            [input] => self.process(input, threads, summarise, emit),
            // Twice the threads, as each also waits for the disk and for its turn.
            _ => in_order(group.iter(), 2 * threads, events_of, |events| {
                events.into_iter().try_for_each(&mut *emit)
            }),
        });
    }

    fn process<T: Send>(
        &self,
        input: &Input,
        lanes: usize,
        summarise: Summarise<'_, T>,
        emit: Emit<'_, T>,
    ) -> Flow {
        match shielded(|| self.try_process(input, lanes, summarise, emit)) {
            Ok(flow) => flow,
            Err(failure) if input.is_bystander(&failure) => {
                let subject = Arc::new(Subject { input: input.clone(), copy: None });
                emit(Event::Warning(subject, Warning::FilePassedOver(failure)))
            }
            Err(failure) => emit(Event::Failed(input.error(failure, &self.request))),
        }
    }

    /// Fails for a fault of the input. One of its copy is an event, since it names another file.
    fn try_process<T: Send>(
        &self,
        input: &Input,
        lanes: usize,
        summarise: Summarise<'_, T>,
        emit: Emit<'_, T>,
    ) -> Result<Flow, Failure> {
        let (request, stamp_before) = (&self.request, stamp(input));
        if let Some(ledger) = &request.ledger {
            ledger.begin(input.name().as_deref());
        }
        let opened = input.open(request)?;
        let target = self.targets.plan(input, opened.kind, request.task.job)?;
        let claim = target.as_ref().map(|target| self.targets.claim(input, target, self.outputs));
        let mut file = match claim.transpose() {
            Ok(file) => file.map(|file| file.copy_of(input.path())),
            Err(refusal) => return Ok(emit(Event::Failed(refusal))),
        };
        let is_in_place = matches!(self.targets, Targets::InPlace);
        let extension =
            target.as_ref().map(|target| extension_of(&target.path)).unwrap_or_default();
        let copy = target.as_ref().zip(file.as_mut()).map(|(target, destination)| WantedCopy {
            kind: target.kind,
            extension: &extension,
            is_in_place,
            destination,
        });
        let subject = Arc::new(Subject { input: input.clone(), copy: target.map(|it| it.path) });
        let runner = Runner {
            request,
            pool: Some(&self.pool),
            lanes,
            progress: self.progress,
            summarise: &|judged| summarise(&subject, judged),
            routine: self.routine,
        };
        let ending = runner.run(opened, copy, &mut |event| match event {
            ops::Event::Grids(summary) => emit(Event::Grids(subject.clone(), summary)),
            ops::Event::Failed(failure) => emit(Event::Failed(input.error(failure, request))),
        });
        let (warnings, copied) = match ending? {
            Ending::Stopped => return Ok(ControlFlow::Break(())),
            Ending::Empty => return Ok(GO_ON),
            Ending::Done { warnings, copied } => (warnings, copied),
        };
        if is_in_place && stamp(input) != stamp_before {
            return Err(Refusal::ChangedWhileRead.into());
        }
        let commit = |file: SafeFile| match copied {
            Ok(()) => file.commit(),
            Err(cause) => Err(Error::not_written(file.path(), cause)),
        };
        let last = file.map(commit).transpose();
        let last = last.map_or_else(Event::Failed, |_| Event::Finished(subject.clone()));
        let warnings = warnings.into_iter().map(|warning| Event::Warning(subject.clone(), warning));
        Ok(warnings.chain([last]).try_for_each(emit))
    }
}

/// The input's size and time.
fn stamp(input: &Input) -> Option<(u64, SystemTime)> {
    let about = input.path()?.metadata().ok()?;
    Some((about.len(), about.modified().ok()?))
}

//! Takes many inputs through a job, and reports on them in order.

use std::borrow::Cow;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use super::class::read_key;
use super::inputs::Inputs;
use super::listed::{ListedInput, extension_of};
use super::outputs::{OutputFile, Outputs};
use super::pipeline::{CopyKind, Ending, Runner, Settings, WantedCopy, Yield};
use super::session::Session;
use super::target::{Target, Targets};
use super::{Error, Event, GridPlace, Measure, Output, shielded};
use crate::formats::cells::CellChange;
use crate::jobs::{Job, Judged, Status};
use crate::threads::{Flow, GO_ON, Pool, in_order};
use crate::words::{Failure, Refusal, Warning};

/// Files up to this size are worked on side by side; a larger one has all the threads to itself.
const SMALL_FILE_BYTES: u64 = 256 << 10;

/// An input as the reports know it.
#[derive(Debug)]
pub struct Subject {
    pub input: ListedInput,
    /// The copy that is being written of it.
    pub copy: Option<PathBuf>,
}

/// What becomes of the inputs, in their order.
pub enum News<T> {
    /// What the caller has made of some grids.
    Grids(Arc<Subject>, T),
    Warning(Arc<Subject>, Warning),
    /// The input's grids have all been reported. Its copy is written, or its cells need these changes.
    Finished(Arc<Subject>, Option<Vec<CellChange>>),
    Failed(Error),
}

/// Turns verdicts into whatever the caller reports, on the worker threads.
type Digester<'a, T> = &'a (dyn Fn(&Subject, Judged) -> T + Sync);
type Listener<'a, T> = &'a mut (dyn FnMut(News<T>) -> Flow + Send);

pub struct Batch<'a> {
    session: &'a Session<'a>,
    pub settings: Settings,
    inputs: &'a Inputs,
    outputs: &'a Outputs<'a>,
    targets: Targets<'a>,
    pub pool: Pool,
    progress: Box<dyn Fn(u64) + Sync + 'a>,
    /// The statuses of which the caller needs no verdict, but just the digits.
    pub routine: &'a [Status],
}

impl<'a> Batch<'a> {
    pub fn new(
        mut settings: Settings,
        inputs: &'a Inputs,
        outputs: &'a Outputs<'a>,
        output: &Output,
    ) -> Result<Self, Error> {
        let (session, targets) = (outputs.session, Targets::new(output, inputs, outputs)?);
        settings.against = match &inputs.against[..] {
            [] => session.request.key.clone(),
            files => read_key(session.host, files, &settings)?,
        };
        settings.guide.expected = settings.against.expected();
        let pool = session.pool(session.request.threads)?;
        let progress = Box::new(session.meter(inputs.bytes(), Measure::Bytes));
        Ok(Self { session, settings, inputs, outputs, targets, pool, progress, routine: &[] })
    }

    /// Works through the inputs until they end, the host stops the run, or `listen` breaks.
    pub fn run<T: Send>(&self, digest: Digester<'_, T>, listen: Listener<'_, T>) {
        let listen = &mut |news| {
            listen(news)?;
            self.session.flow()
        };
        let threads = self.pool.threads();
        let is_small =
            |input: &ListedInput| input.size.is_some_and(|size| size <= SMALL_FILE_BYTES);
        let news_of = |input| {
            let mut all = Vec::new();
            let mut keep = |news| {
                all.push(news);
                GO_ON
            };
            let _ = self.pool.install(|| self.process(input, 1, digest, &mut keep));
            all
        };
        let is_shared = |a: &_, b: &_| is_small(a) && is_small(b) && self.settings.ledger.is_none();
        let _ = self.inputs.all.chunk_by(is_shared).try_for_each(|group| match group {
            // Handing each part to another thread would move it from one core's cache to another's.
            [input] if threads == 1 => self.pool.install(|| self.process(input, 1, digest, listen)),
            [input] => self.process(input, threads, digest, listen),
            // Twice the threads, as each also waits for the disk and for its turn.
            _ => in_order(group.iter(), 2 * threads, news_of, |all| {
                all.into_iter().try_for_each(&mut *listen)
            }),
        });
    }

    fn process<T: Send>(
        &self,
        input: &ListedInput,
        lanes: usize,
        digest: Digester<'_, T>,
        listen: Listener<'_, T>,
    ) -> Flow {
        match shielded(|| self.try_process(input, lanes, digest, listen)) {
            Ok(flow) => flow,
            Err(failure) if input.is_bystander(&failure) => {
                let subject = Arc::new(Subject { input: input.clone(), copy: None });
                listen(News::Warning(subject, Warning::FilePassedOver(failure)))
            }
            Err(failure) => listen(News::Failed(input.error(failure, self.settings.voice))),
        }
    }

    /// With what the user has said of this input alone.
    fn settings_for(&self, input: &ListedInput) -> Cow<'_, Settings> {
        let overrides = input.name().and_then(|name| self.session.request.overrides.get(&*name));
        let Some(overrides) = overrides else { return Cow::Borrowed(&self.settings) };
        let mut settings = Settings { pointed: overrides.roles.clone(), ..self.settings.clone() };
        if let Some(job) = overrides.job {
            (settings.task.job, settings.guide.writes) = (job, job.writes_copy());
            if !matches!(job, Job::Check | Job::Reset) {
                (settings.against, settings.guide.expected) = Default::default();
            }
        }
        for GridPlace { sheet, range } in overrides.places.clone() {
            match sheet {
                Some(sheet) => settings.places.push((sheet, range)),
                None => settings.guide.ranges.push(range),
            }
        }
        Cow::Owned(settings)
    }

    /// Fails for a fault of the input. One of its copy is news, since it names another file.
    fn try_process<T: Send>(
        &self,
        input: &ListedInput,
        lanes: usize,
        digest: Digester<'_, T>,
        listen: Listener<'_, T>,
    ) -> Result<Flow, Failure> {
        let (session, settings) = (self.session, &*self.settings_for(input));
        let is_in_place = matches!(self.targets, Targets::InPlace);
        let version =
            || input.path().filter(|_| is_in_place).and_then(|path| session.host.about(path));
        let version_before = version();
        if let Some(ledger) = &settings.ledger {
            ledger.begin(input.name().as_deref());
        }
        let mut opened = input.open(session.host, settings)?;
        let (mut file, mut changes) = (None, None);
        let target = self.targets.plan(input, opened.kind, settings.task.job)?;
        if let Some(portion) = session.request.portion {
            let is_divisible = settings.ledger.is_none()
                && matches!(target, Target::Nowhere | Target::File(_, CopyKind::Text));
            if !opened.narrow_to(portion, is_divisible) {
                return Ok(GO_ON);
            }
        }
        let (copy, path) = match target {
            Target::Nowhere => (WantedCopy::None, None),
            Target::Cells => (WantedCopy::Changes(changes.insert(Vec::new())), None),
            Target::File(path, kind) => {
                let destination = match self.targets.claim(input, &path, self.outputs) {
                    Ok(claimed) => file.insert(claimed),
                    Err(refusal) => return Ok(listen(News::Failed(refusal))),
                };
                (
                    WantedCopy::File {
                        kind,
                        extension: extension_of(&path),
                        is_in_place,
                        destination,
                    },
                    Some(path),
                )
            }
        };
        let subject = Arc::new(Subject { input: input.clone(), copy: path });
        let runner = Runner {
            settings,
            pool: &self.pool,
            lanes,
            progress: &*self.progress,
            watch: &|deep| {
                session.tell(Event::Activity(session.message(deep)));
                session.flow()
            },
            digest: &|judged| digest(&subject, judged),
            routine: self.routine,
        };
        let ending = runner.run(opened, copy, &mut |yielded| match yielded {
            Yield::Grids(digest) => listen(News::Grids(subject.clone(), digest)),
            Yield::Failed(failure) => listen(News::Failed(input.error(failure, settings.voice))),
        });
        let (warnings, copied) = match ending? {
            Ending::Done { warnings, copied, erases_work } if !session.is_stopped() => {
                if erases_work && !session.request.force {
                    file.iter_mut().for_each(OutputFile::keep_old);
                }
                (warnings, copied)
            }
            Ending::Empty => return Ok(GO_ON),
            _ => return Ok(ControlFlow::Break(())),
        };
        if version() != version_before {
            return Err(Refusal::ChangedWhileRead.into());
        }
        let commit = |file: OutputFile<'_>| match copied {
            Ok(()) => file.commit(),
            Err(cause) => Err(Error::not_written(&file.path, cause)),
        };
        let last = file
            .map(commit)
            .transpose()
            .map_or_else(News::Failed, |_| News::Finished(subject.clone(), changes));
        let warnings = warnings.into_iter().map(|warning| News::Warning(subject.clone(), warning));
        Ok(warnings.chain([last]).try_for_each(listen))
    }
}

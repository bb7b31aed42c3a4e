//! Streams files through a job in parallel, and reports on them in order.

mod error;
mod file;
mod inputs;
mod options;
mod ordered;
mod parts;
mod safe_file;
mod target;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use error::Error;
pub use inputs::{Input, Inputs, Origin, extension_of, is_signed};
pub use options::{Options, Output};
pub use safe_file::{SafeFile, not_written, refuse_if_open, resolved, write_whole};

use crate::formats::{Fault, guarded};
use crate::grid::Grid;
use crate::jobs::{Job, Outcome, read_only};
use ordered::{Flow, GO_ON, in_order};

/// Files up to this size are worked on side by side; a larger one has all the threads to itself.
const SMALL_FILE_BYTES: u64 = 256 << 10;

/// An input as the reports know it.
#[derive(Debug)]
pub struct Source {
    pub input: Input,
    /// The file that is being written for it.
    pub output: Option<PathBuf>,
}

/// What happens during a run, in input order.
pub enum Event<T> {
    /// What the digest made of some grids.
    Grids(Arc<Source>, T),
    Note(Arc<Source>, String),
    /// The input's grids have all been reported and its output, if any, is written.
    Finished(Arc<Source>),
    Failed(Error),
}

/// Turns outcomes into whatever the caller reports, on the worker threads.
pub type Digest<'a, T> = &'a (dyn Fn(&Source, Vec<Outcome>) -> T + Sync);

pub struct Run<'a> {
    options: &'a Options,
    inputs: &'a Inputs,
    against: Option<Vec<Grid>>,
    outputs: target::Outputs<'a>,
    pool: rayon::ThreadPool,
    /// Called with each number of input bytes dealt with.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

impl<'a> Run<'a> {
    pub fn new(inputs: &'a Inputs, options: &'a Options) -> Result<Self, Error> {
        let outputs = target::Outputs::new(inputs, options)?;
        let against = options
            .against
            .as_ref()
            .map(|path| read_puzzles(&Input::named(path), options))
            .transpose()?;
        Ok(Self {
            options,
            inputs,
            against,
            outputs,
            pool: thread_pool(options.threads)?,
            progress: &|_| {},
        })
    }

    /// Works through the inputs until they end or `emit` breaks.
    pub fn drive<T: Send>(
        &self,
        digest: Digest<'_, T>,
        emit: &mut (dyn FnMut(Event<T>) -> Flow + Send),
    ) {
        let threads = self.pool.current_num_threads();
        let is_small = |input: &Input| input.size.is_some_and(|size| size <= SMALL_FILE_BYTES);
        for group in self.inputs.all().chunk_by(|a, b| is_small(a) && is_small(b)) {
            let flow = match group {
                [input] => file::process(self, input, threads, digest, emit),
                _ => {
                    let work = |input| {
                        let mut events = Vec::new();
                        let _ = self.pool.install(|| {
                            file::process(self, input, 1, digest, &mut |event| {
                                events.push(event);
                                GO_ON
                            })
                        });
                        events
                    };
                    // Twice the threads, as each also waits for the disk and for its turn.
                    in_order(group.iter(), 2 * threads, work, |events| {
                        events.into_iter().try_for_each(&mut *emit)
                    })
                }
            };
            if flow.is_break() {
                break;
            }
        }
    }
}

/// A pool of this many threads, or for 0 of one per core.
pub fn thread_pool(threads: usize) -> Result<rayon::ThreadPool, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|error| Error::usage(format!("cannot start {threads} threads: {error}")))
}

/// The clues of every grid in an input, all of which must be readable.
pub fn read_puzzles(input: &Input, options: &Options) -> Result<Vec<Grid>, Error> {
    let everywhere = Options { sheets: Vec::new(), ranges: Vec::new(), ..options.clone() };
    let options = if options.against.is_some() { &everywhere } else { options };
    let read = || -> Result<Vec<Grid>, Fault> {
        let (mut puzzles, mut doubts) = (Vec::new(), parts::Doubts::default());
        for part in parts::open(input, options)?.parts {
            let mut findings = part?.into_found(input, options).findings;
            if let Some(ambiguity) =
                doubts.take_from(&mut findings, None).into_iter().find_map(Result::err)
            {
                return Err(ambiguity);
            }
            for outcome in findings.found.iter().map(|found| read_only(found, options.task.entries))
            {
                if !outcome.is_readable() {
                    let cause = outcome.malformed().map_or_else(
                        || {
                            format!(
                                "{} is a bad cell",
                                outcome.names().cell(outcome.bad_cells()[0].0)
                            )
                        },
                        |malformed| malformed.cause.clone(),
                    );
                    return Err(Fault::Refused(format!(
                        "puzzle {} is invalid: {cause}",
                        puzzles.len() + 1
                    )));
                }
                puzzles.push(outcome.clues);
            }
        }
        if puzzles.is_empty() { Err(doubts.no_grid()) } else { Ok(puzzles) }
    };
    guarded(read).map_err(|fault| Error::about(input, fault))
}

/// Whether the file would be read as an input with some grid in it.
pub fn holds_grids(path: &Path) -> bool {
    let (input, options) = (Input::named(path), Options::new(Job::Check));
    let has_grid = |part: parts::Part| !part.into_found(&input, &options).findings.found.is_empty();
    let search = || Ok(parts::open(&input, &options)?.parts.map_while(Result::ok).any(has_grid));
    path.is_file() && guarded(search).unwrap_or(false)
}

/// What [`process_file`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct FileReport {
    /// One for each grid, by sheet and then in reading order.
    pub outcomes: Vec<Outcome>,
    /// The file that was written, if any.
    pub output: Option<PathBuf>,
    /// Warnings, such as a block of digits that was passed over.
    pub notes: Vec<String>,
}

/// Finds the grids in a file, does the job on them, and writes the output that `options` asks for.
///
/// # Errors
///
/// If the file cannot be read, holds no grid or one whose place is in doubt, or the output cannot be written.
pub fn process_file(path: impl AsRef<Path>, options: &Options) -> Result<FileReport, Error> {
    let inputs = Inputs::one_file(path.as_ref(), options);
    let mut report = FileReport::default();
    let mut failure = None;
    Run::new(&inputs, options)?.drive(&|_, outcomes| outcomes, &mut |event| {
        match event {
            Event::Grids(_, mut outcomes) => report.outcomes.append(&mut outcomes),
            Event::Note(_, note) => report.notes.push(note),
            Event::Finished(source) => report.output.clone_from(&source.output),
            Event::Failed(error) => drop(failure.get_or_insert(error)),
        }
        GO_ON
    });
    failure.map_or(Ok(report), Err)
}

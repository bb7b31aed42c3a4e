//! Runs a job over the inputs, and sends its outcomes to the terminal and the report files.

use std::borrow::Cow;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::Exit;
use super::arguments::{Common, Format};
use super::console::{self, Console, Progress};
use super::report_file::ReportFile;
use super::steps_file::StepsFile;
use crate::batch::{Error, Event, Inputs, Options, Origin, Output, Run, Source};
use crate::jobs::{Outcome, Status};
use crate::render::tally::Tally;
use crate::render::words::{self, counted, printable};
use crate::render::{Context, Reveal, human, line, record};

pub struct Session {
    pub common: Common,
    pub options: Options,
    pub reveal: Reveal,
    pub require_complete: bool,
    /// Where to draw the steps.
    pub steps: Option<PathBuf>,
}

/// What the worker threads make of some outcomes.
#[derive(Default)]
struct Digest {
    tally: Tally,
    text: Vec<u8>,
    /// For CSV its header; for people the grids drawn, in case they turn out to be few.
    alternative: Vec<u8>,
    lacks_entries: bool,
    /// The outcomes themselves, if a file needs them.
    outcomes: Vec<Outcome>,
}

impl Session {
    pub fn new(common: Common, options: Options) -> Self {
        Self { common, options, reveal: Reveal::All, require_complete: false, steps: None }
    }

    fn format(&self) -> Format {
        let is_filter = self.common.reading.inputs.iter().all(|input| input == Path::new("-"));
        self.common.format.unwrap_or(if is_filter { Format::Line } else { Format::Human })
    }

    pub fn run(mut self) -> Result<Exit, Error> {
        self.steps.take_if(|_| self.common.dry_run);
        let written: Vec<&Path> = [&self.common.report, &self.steps]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
            .collect();
        let inputs = Inputs::expand(&self.common.reading.inputs, &self.options, &written);
        let report = self
            .common
            .report
            .as_ref()
            .map(|path| ReportFile::create(path, &inputs, &self.options))
            .transpose()?;
        let steps = self
            .steps
            .as_ref()
            .map(|path| StepsFile::create(path, &inputs, self.common.report.as_deref()))
            .transpose()?;

        let template = if inputs.bytes().is_some() {
            "[{wide_bar}] {percent}%, {eta} left"
        } else {
            "{spinner} {bytes} read"
        };
        let progress = Progress::new(inputs.bytes(), template);
        let advance = |bytes| progress.advance(bytes);
        let mut run = Run::new(&inputs, &self.options)?;
        run.progress = &advance;

        let mut reporter = Reporter {
            session: &self,
            console: Console::new(),
            report,
            steps,
            seen: Seen::default(),
        };
        let format = self.format();
        run.drive(&|source, outcomes| self.digest(format, source, outcomes), &mut |event| {
            progress.aside(|| reporter.take(event))
        });
        progress.clear();
        reporter.finish()
    }

    fn context<'a>(&self, file: Option<&'a str>) -> Context<'a> {
        Context { job: self.options.task.job, reveal: self.reveal, file }
    }

    fn digest(&self, format: Format, source: &Source, outcomes: Vec<Outcome>) -> Digest {
        let file = file_name(source);
        let context = self.context(file.as_deref());
        let mut digest = Digest::default();
        outcomes.iter().for_each(|outcome| digest.tally.count(outcome));
        match format {
            Format::Line => {
                digest.text.reserve(outcomes.len() * 92);
                outcomes.iter().for_each(|outcome| line::push(outcome, &context, &mut digest.text));
            }
            Format::Jsonl => outcomes.iter().for_each(|outcome| {
                record::push_json_line(&record::of_outcome(outcome, &context), &mut digest.text)
            }),
            Format::Csv => {
                outcomes.first().inspect(|first| {
                    record::push_csv_header(
                        &record::of_outcome(first, &context),
                        &mut digest.alternative,
                    )
                });
                outcomes.iter().for_each(|outcome| {
                    record::push_csv_row(&record::of_outcome(outcome, &context), &mut digest.text)
                });
            }
            Format::Human => {
                let (mut brief, mut full) = (String::new(), String::new());
                // Writing to a string cannot fail.
                let _ = outcomes
                    .iter()
                    .try_for_each(|outcome| human::in_brief(outcome, &context, &mut brief));
                let _ = outcomes
                    .iter()
                    .filter(|_| outcomes.len() <= human::FEW)
                    .try_for_each(|outcome| human::in_full(outcome, &context, &mut full));
                digest.lacks_entries =
                    outcomes.iter().any(|outcome| words::lacks_entries(outcome, context.job));
                (digest.text, digest.alternative) = (brief.into(), full.into());
            }
        }
        if self.common.report.is_some() || self.steps.is_some() {
            digest.outcomes = outcomes;
        }
        digest
    }
}

fn file_name(source: &Source) -> Option<Cow<'_, str>> {
    match &source.input.origin {
        Origin::File(path) | Origin::Unreadable(path, _) => Some(path.to_string_lossy()),
        Origin::Stdin => Some("-".into()),
        Origin::Literal(_) => None,
    }
}

#[derive(Default)]
struct Seen {
    tally: Tally,
    files: u64,
    written: Vec<PathBuf>,
    has_failure: bool,
    has_passed_over: bool,
    lacks_entries: bool,
    /// Both forms of the human report, until it is known whether the grids are few.
    brief: Vec<u8>,
    full: Vec<u8>,
    /// Warnings that wait with it, so that they follow the grids that they are about.
    warnings: Vec<String>,
}

struct Reporter<'a> {
    session: &'a Session,
    console: Console,
    report: Option<ReportFile>,
    steps: Option<StepsFile>,
    seen: Seen,
}

impl Reporter<'_> {
    fn is_holding(&self) -> bool {
        self.session.format() == Format::Human && self.seen.tally.grids() <= human::FEW as u64
    }

    fn take(&mut self, event: Event<Digest>) -> ControlFlow<()> {
        match event {
            Event::Grids(source, digest) => self.take_grids(&source, digest),
            Event::Note(source, note) => {
                self.seen.has_passed_over = true;
                self.seen.warnings.push(
                    file_name(&source).map_or(note.clone(), |file| format!("{file}: {note}")),
                );
            }
            Event::Finished(source) => {
                self.seen.files += 1;
                self.seen.written.extend(source.output.clone());
                match self
                    .steps
                    .as_mut()
                    .map(|steps| steps.finish_input(&source.input, self.session.options.task.job))
                {
                    Some(Err(error)) => self.fail(&error),
                    Some(Ok(path)) => self.seen.written.extend(path),
                    None => {}
                }
            }
            Event::Failed(error) => {
                self.report.iter_mut().for_each(|report| report.add_failure(&error));
                self.fail(&error);
            }
        }
        if !self.is_holding() {
            self.seen.warnings.drain(..).for_each(|warning| console::warning(&warning));
        }
        // Once no one reads the report, only the files are a reason to go on.
        let reads_files =
            self.session.common.reading.inputs.iter().any(|input| input != Path::new("-"));
        let writes = self.report.is_some()
            || self.steps.is_some()
            || match self.session.options.output {
                Output::None => false,
                Output::Beside => reads_files,
                _ => true,
            };
        if self.console.is_open() || writes {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    fn fail(&mut self, error: &Error) {
        self.seen.has_failure = true;
        console::error(error);
    }

    fn take_grids(&mut self, source: &Source, mut digest: Digest) {
        let format = self.session.format();
        if format == Format::Csv && self.seen.tally.grids() == 0 {
            self.console.print(&digest.alternative);
        }
        self.seen.tally.add(&digest.tally);
        self.seen.lacks_entries |= digest.lacks_entries;
        if self.is_holding() {
            self.seen.brief.append(&mut digest.text);
            self.seen.full.append(&mut digest.alternative);
        } else if format == Format::Human {
            self.console.print_styled(&std::mem::take(&mut self.seen.brief));
            self.console.print_styled(&digest.text);
        } else {
            self.console.print(&digest.text);
        }
        let file = file_name(source);
        let context = self.session.context(file.as_deref());
        self.report.iter_mut().for_each(|report| report.add(source, &digest.outcomes, &context));
        self.steps.iter_mut().for_each(|steps| steps.add(&digest.outcomes, &context));
    }

    fn finish(mut self) -> Result<Exit, Error> {
        let mut extras = Vec::new();
        for saved in
            [self.report.take().map(ReportFile::finish), self.steps.take().map(StepsFile::finish)]
                .into_iter()
                .flatten()
        {
            match saved {
                Ok(path) => extras.extend(path),
                Err(error) => self.fail(&error),
            }
        }
        if self.session.format() == Format::Human {
            self.print_ending(&extras);
        }
        self.seen.warnings.iter().for_each(|warning| console::warning(warning));
        let seen = &self.seen;
        self.console.finish()?;
        if seen.tally.grids() == 0 && seen.has_passed_over && !seen.has_failure {
            return Err(Error::usage("no grid found in any file"));
        }
        let is_fine = |status: Status| {
            status.is_success() && !(self.session.require_complete && status == Status::Incomplete)
        };
        Ok(match seen.tally.statuses().all(|(status, _)| is_fine(status)) {
            _ if seen.has_failure => Exit::Trouble,
            true => Exit::Success,
            false => Exit::Findings,
        })
    }

    fn print_ending(&mut self, extras: &[PathBuf]) {
        let seen = &self.seen;
        let mut ending = String::new();
        if self.is_holding() {
            self.console.print_styled(&seen.full);
        } else if seen.lacks_entries {
            ending += &format!("In some grids: {}.\n", words::NO_ENTRIES.replacen("No", "no", 1));
        }
        if seen.tally.grids() > 1 {
            ending += &human::summary(&seen.tally, seen.files);
        }
        let name = |path: &PathBuf| printable(&path.to_string_lossy()).into_owned();
        let named = if seen.written.len() > human::FEW { &[][..] } else { &seen.written };
        if let (true, Some(first)) = (named.is_empty(), seen.written.first()) {
            ending += &format!(
                "Wrote {}, such as {}\n",
                counted(seen.written.len() as u64, "file"),
                name(first)
            );
        }
        ending.extend(named.iter().chain(extras).map(|path| format!("Wrote {}\n", name(path))));
        self.console.print_styled(ending.as_bytes());
    }
}

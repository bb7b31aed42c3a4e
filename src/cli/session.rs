//! Runs a job over the inputs, and renders its outcomes on the worker threads.

use std::path::{Path, PathBuf};

use super::Exit;
use super::arguments::{Common, Format};
use super::console::Progress;
use super::report_file::ReportFile;
use super::reporter::Reporter;
use super::steps_file::StepsFile;
use crate::batch::{Error, Inputs, Options, Run, Source};
use crate::jobs::Outcome;
use crate::render::tally::Tally;
use crate::render::words;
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
pub struct Digest {
    pub tally: Tally,
    pub text: Vec<u8>,
    /// For CSV its header; for people the grids drawn, in case they turn out to be few.
    pub alternative: Vec<u8>,
    pub lacks_entries: bool,
    /// The outcomes themselves, if a file needs them.
    pub outcomes: Vec<Outcome>,
}

impl Session {
    pub fn new(common: Common, options: Options) -> Self {
        Self { common, options, reveal: Reveal::All, require_complete: false, steps: None }
    }

    pub fn format(&self) -> Format {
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

        let mut reporter = Reporter::new(&self, report, steps);
        let format = self.format();
        run.drive(&|source, outcomes| self.digest(format, source, outcomes), &mut |event| {
            progress.aside(|| reporter.take(event))
        });
        progress.clear();
        reporter.finish()
    }

    pub fn context<'a>(&self, file: Option<&'a str>) -> Context<'a> {
        Context { job: self.options.task.job, reveal: self.reveal, file }
    }

    fn digest(&self, format: Format, source: &Source, outcomes: Vec<Outcome>) -> Digest {
        let file = source.input.name();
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

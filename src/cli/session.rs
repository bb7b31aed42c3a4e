//! Runs a job over the inputs, with its reports.

use std::path::{Path, PathBuf};

use super::arguments::{Common, Format};
use super::console::{self, Progress};
use super::exit::Exit;
use super::marking::{Marking, MarkingArgs};
use super::reporter::Reporter;
use super::summary::Style;
use super::voices;
use crate::disk::{Batch, Inputs, Options, Output, Outputs, ReportFile, StepsFile};
use crate::jobs::onlooker::Onlooker;
use crate::jobs::{Job, Reveal};
use crate::ops::Error;
use crate::words::{Remark, Say};

pub struct Session {
    pub common: Common,
    pub options: Options,
    pub reveal: Reveal,
    pub require_complete: bool,
    pub marking: MarkingArgs,
    /// Where to draw the steps.
    pub steps: Option<PathBuf>,
}

impl Session {
    pub fn new(common: Common, options: Options) -> Self {
        Self {
            common,
            options,
            reveal: Reveal::All,
            require_complete: false,
            marking: MarkingArgs::default(),
            steps: None,
        }
    }

    pub fn run(mut self) -> Result<Exit, Error> {
        let (common, options) = (&self.common, &mut self.options);
        let job = options.task.job;
        let (report, steps) =
            (common.report.as_deref(), self.steps.as_deref().filter(|_| !common.dry_run));
        let written: Vec<&Path> =
            report.into_iter().chain(steps).chain(self.marking.files()).collect();
        let inputs = Inputs::expand(&common.reading.inputs, options, &written)?;
        let outputs = Outputs::new(&inputs, options.force, console::announcer());
        let template = if inputs.bytes().is_some() { Remark::TimeLeft } else { Remark::BytesRead };
        let mut template = template.say(voices::for_people());
        if options.task.limits.deep {
            // One puzzle may take seconds, so the time left cannot be told from the bytes.
            template = "{spinner} {elapsed} [{bar:20}] {wide_msg}".into();
        }
        let progress = Progress::new(inputs.bytes(), &template);
        let bar = progress.clone();
        options.task.onlooker = Onlooker::new(move |deep| bar.remark(&deep));
        let advance = |bytes| progress.advance(bytes);
        let mut batch = Batch::new(&inputs, &outputs, options)?;
        batch.progress = &advance;

        let marking = match job {
            Job::Check => Marking::new(&self.marking, batch.key(), &inputs, &outputs)?,
            _ => Marking::default(),
        };

        let is_filter = common.reading.inputs.iter().all(|input| input == Path::new("-"));
        let style = Style {
            format: common.format.unwrap_or(if is_filter { Format::Line } else { Format::Human }),
            reveal: self.reveal,
            keeps_verdicts: report.or(steps).is_some() || marking.needs_verdicts(),
            measures_accuracy: self.marking.summary.is_some(),
        };
        let writes_copies = match options.output {
            Output::None => false,
            Output::Beside => !is_filter,
            _ => true,
        };
        let mut reporter = Reporter::new(job, style, writes_copies || !written.is_empty());
        reporter.marking = marking;
        let voices = [voices::for_people(), voices::for_records()];
        reporter.report =
            report.map(|path| ReportFile::create(path, &outputs, job, voices)).transpose()?;
        reporter.steps = steps.map(|path| StepsFile::create(path, &outputs)).transpose()?;
        batch.routine = style.routine();
        batch.run(
            &|subject, judged| style.summarise(subject.input.name().as_deref(), judged),
            &mut |event| progress.aside(|| reporter.take(event)),
        );
        progress.clear();
        reporter.finish(self.require_complete)
    }
}

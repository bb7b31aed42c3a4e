//! Takes a run's events in order, prints them, feeds the report files, and settles the exit code.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use super::arguments::Format;
use super::console::{self, Console};
use super::exit::Exit;
use super::marking::Marking;
use super::summary::{Style, Summary};
use super::voices;
use crate::disk::{Event, ReportFile, StepsFile, Subject};
use crate::jobs::{Job, Status};
use crate::ops::Error;
use crate::render::tally::Tally;
use crate::render::{encode, human, record};
use crate::words::{Failure, Remark, Say, Warning, printable};

pub struct Reporter<'a> {
    job: Job,
    style: Style,
    /// Once no one reads the report, only files are a reason to go on.
    writes_files: bool,
    pub report: Option<ReportFile>,
    pub steps: Option<StepsFile<'a>>,
    pub marking: Marking,
    console: Console,
    tally: Tally,
    files: u64,
    written: Vec<PathBuf>,
    has_failure: bool,
    has_warning: bool,
    lacks_entries: bool,
    held: Held,
}

/// What waits until it is known whether the grids are few.
#[derive(Default)]
struct Held {
    in_brief: Vec<u8>,
    in_full: String,
    /// They wait so that they follow the grids that they are about.
    warnings: Vec<(Arc<Subject>, Warning)>,
}

impl Reporter<'_> {
    pub fn new(job: Job, style: Style, writes_files: bool) -> Self {
        Self {
            job,
            style,
            writes_files,
            report: None,
            steps: None,
            marking: Marking::default(),
            console: Console::new(),
            tally: Tally::default(),
            files: 0,
            written: Vec::new(),
            has_failure: false,
            has_warning: false,
            lacks_entries: false,
            held: Held::default(),
        }
    }

    fn is_holding(&self) -> bool {
        self.style.format == Format::Human && self.tally.grids() <= human::FEW as u64
    }

    pub fn take(&mut self, event: Event<Summary>) -> ControlFlow<()> {
        self.marking.take(&event);
        match event {
            Event::Grids(subject, summary) => self.take_grids(&subject, summary),
            Event::Warning(subject, warning) => {
                self.has_warning = true;
                if let (Some(report), Warning::FilePassedOver(cause)) = (&mut self.report, &warning)
                    && self.marking.is_of_class
                {
                    report.add_passed_over(&subject.input.name().unwrap_or_default(), cause);
                }
                self.held.warnings.push((subject, warning));
            }
            Event::Finished(subject) => {
                self.files += 1;
                self.written.extend(subject.copy.clone());
                if let Some(steps) = &mut self.steps {
                    let saved = steps.finish_input(&subject.input, self.job);
                    let path = self.unless_failed(saved).flatten();
                    self.written.extend(path);
                }
            }
            Event::Failed(error) => {
                if let Some(report) = &mut self.report {
                    report.add_failure(&error);
                }
                self.unless_failed::<()>(Err(error));
            }
        }
        if !self.is_holding() {
            self.print_warnings();
        }
        match self.console.is_open() || self.writes_files {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    }

    fn unless_failed<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        self.has_failure |= result.is_err();
        result.inspect_err(console::error).ok()
    }

    fn print_warnings(&mut self) {
        for (subject, warning) in self.held.warnings.drain(..) {
            console::warning(subject.input.name().as_deref(), &warning);
        }
    }

    fn take_grids(&mut self, subject: &Subject, summary: Summary) {
        if self.style.format == Format::Csv && self.tally.grids() == 0 {
            let mut header = Vec::new();
            encode::push_csv_header(record::keys(self.job), &mut header);
            self.console.print(&header);
        }
        self.tally.add(&summary.tally);
        self.lacks_entries |= summary.lacks_entries;
        if self.is_holding() {
            self.held.in_brief.extend(summary.text);
            self.held.in_full += &summary.in_full;
        } else if self.style.format == Format::Human {
            self.console.print_styled(&std::mem::take(&mut self.held.in_brief));
            self.console.print_styled(&summary.text);
        } else {
            self.console.print(&summary.text);
        }
        let file = subject.input.name();
        let context = self.style.context(file.as_deref());
        if let Some(report) = &mut self.report {
            report.add(subject, &summary.verdicts, &context);
        }
        if let Some(steps) = &mut self.steps {
            steps.add(&summary.verdicts, &context);
        }
    }

    pub fn finish(mut self, require_complete: bool) -> Result<Exit, Error> {
        let (passed_over, is_of_class) =
            (self.marking.passed_over.take(), self.marking.is_of_class);
        if let Some((report, count)) = self.report.as_mut().zip(passed_over.as_ref())
            && is_of_class
        {
            report.add_passed_over("", count);
        }
        let mut marked = std::mem::take(&mut self.marking).finish();
        let report = self.report.take().map(ReportFile::finish);
        let steps = self.steps.take().and_then(|steps| steps.finish().transpose());
        let saved = report.into_iter().chain(steps).chain(std::mem::take(&mut marked.saved));
        let reports: Vec<PathBuf> = saved.filter_map(|saved| self.unless_failed(saved)).collect();
        if self.style.format == Format::Human {
            let passed_over = passed_over.map(|count| count.say(voices::for_people()));
            self.print_ending([marked.headline(), passed_over], &reports);
        } else if let Some(count) = passed_over.filter(|_| is_of_class) {
            console::note(&count);
        }
        self.print_warnings();
        let lacks_work = marked.warn() && require_complete;
        self.console.finish()?;
        if self.tally.grids() == 0 && self.has_warning && !self.has_failure {
            return Err(Error::general(Failure::NoGridAnywhere));
        }
        let is_fine = |status: Status| {
            status.is_success() && !(require_complete && status == Status::Incomplete)
        };
        Ok(match self.tally.statuses().all(|(status, _)| is_fine(status)) {
            _ if self.has_failure => Exit::Trouble,
            true if !lacks_work => Exit::Success,
            _ => Exit::Findings,
        })
    }

    fn print_ending(&mut self, totals: [Option<String>; 2], reports: &[PathBuf]) {
        let voice = voices::for_people();
        let mut ending = match self.is_holding() {
            true => std::mem::take(&mut self.held.in_full),
            false if self.lacks_entries => {
                format!("{}{}\n", voice.no_entries(true), voice.full_stop())
            }
            false => String::new(),
        };
        if self.tally.grids() > 1 {
            ending += &human::summary(&self.tally, self.files, voice);
        }
        if self.tally.needs_depth {
            ending += &format!("{}{}\n", voice.try_deep(self.job), voice.full_stop());
        }
        ending.extend(totals.iter().flatten().map(|line| format!("{}\n", printable(line))));
        let mut say =
            |remark: Remark<'_>| ending += &format!("{}\n", printable(&remark.say(voice)));
        let copies = match &self.written[..] {
            many @ [first, ..] if many.len() > human::FEW => {
                say(Remark::WroteMany {
                    files: many.len() as u64,
                    first: &first.to_string_lossy(),
                });
                &[]
            }
            few => few,
        };
        for path in copies.iter().chain(reports) {
            say(Remark::Wrote(&path.to_string_lossy()));
        }
        self.console.print_styled(ending.as_bytes());
    }
}

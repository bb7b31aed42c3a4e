//! Takes a run's events in order, prints them, feeds the report files, and settles the exit code.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::Exit;
use super::arguments::Format;
use super::console::{self, Console};
use super::report_file::ReportFile;
use super::session::{Digest, Session};
use super::steps_file::StepsFile;
use crate::batch::{Error, Event, Output, Source};
use crate::jobs::Status;
use crate::render::human;
use crate::render::tally::Tally;
use crate::render::words::{self, counted, printable};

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

pub struct Reporter<'a> {
    session: &'a Session,
    console: Console,
    report: Option<ReportFile>,
    steps: Option<StepsFile>,
    seen: Seen,
}

impl<'a> Reporter<'a> {
    pub fn new(session: &'a Session, report: Option<ReportFile>, steps: Option<StepsFile>) -> Self {
        Self { session, console: Console::new(), report, steps, seen: Seen::default() }
    }

    fn is_holding(&self) -> bool {
        self.session.format() == Format::Human && self.seen.tally.grids() <= human::FEW as u64
    }

    pub fn take(&mut self, event: Event<Digest>) -> ControlFlow<()> {
        match event {
            Event::Grids(source, digest) => self.take_grids(&source, digest),
            Event::Note(source, note) => {
                self.seen.has_passed_over = true;
                self.seen.warnings.push(
                    source.input.name().map_or(note.clone(), |file| format!("{file}: {note}")),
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
        let file = source.input.name();
        let context = self.session.context(file.as_deref());
        self.report.iter_mut().for_each(|report| report.add(source, &digest.outcomes, &context));
        self.steps.iter_mut().for_each(|steps| steps.add(&digest.outcomes, &context));
    }

    pub fn finish(mut self) -> Result<Exit, Error> {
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

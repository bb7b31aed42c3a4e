//! Takes the news of a job in order, tells the host, feeds the report files, and settles how the run ends.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use super::abridged::Abridged;
use super::batch::{News, Subject};
use super::digest::Digest;
use super::marking::Marking;
use super::report_file::ReportFile;
use super::session::Session;
use super::steps_file::StepsFile;
use super::{Error, Event, Exit, Summary, TextFormat};
use crate::jobs::Job;
use crate::jobs::Status;
use crate::render::tally::Tally;
use crate::render::{Context, Records, encode, human, record};
use crate::threads::{Flow, GO_ON};
use crate::words::{Failure, Remark, Say, Warning, printable};

pub struct Printer<'a> {
    session: &'a Session<'a>,
    /// Once no one reads the text, only this is a reason to go on.
    has_other_products: bool,
    pub report: Option<ReportFile<'a>>,
    pub steps: Option<StepsFile<'a>>,
    pub marking: Marking<'a>,
    so_far: SoFar,
}

#[derive(Default)]
struct SoFar {
    tally: Tally,
    files: u64,
    copies: Vec<PathBuf>,
    has_warning: bool,
    lacks_entries: bool,
    /// These wait until it is known whether the grids are few.
    in_brief: Vec<u8>,
    in_full: String,
    abridged: Abridged,
    /// And these, so that they follow the grids that they are about.
    warnings: Vec<(Arc<Subject>, Warning)>,
}

impl<'a> Printer<'a> {
    pub fn new(session: &'a Session<'a>, has_other_products: bool) -> Self {
        let (report, steps, marking, so_far) = Default::default();
        Self { session, has_other_products, report, steps, marking, so_far }
    }

    fn is_for_people(&self) -> bool {
        self.session.request.print == Some(TextFormat::Human)
    }

    fn is_holding(&self) -> bool {
        self.is_for_people() && self.so_far.tally.grids() <= human::FEW as u64
    }

    pub fn take(&mut self, news: News<Digest>) -> Flow {
        let session = self.session;
        self.marking.take(&news, session.voice());
        match news {
            News::Grids(subject, digest) => self.take_grids(&subject, digest),
            News::Warning(subject, warning) => {
                self.so_far.has_warning = true;
                if let (Some(report), Warning::FilePassedOver(cause)) = (&mut self.report, &warning)
                    && self.marking.is_of_class
                {
                    report.add_passed_over(&subject.input.name().unwrap_or_default(), cause);
                }
                self.so_far.warnings.push((subject, warning));
            }
            News::Finished(subject, changes) => {
                self.so_far.files += 1;
                self.so_far.copies.extend(subject.copy.clone());
                if let Some(changes) = changes {
                    session.tell(Event::Edits {
                        sheet: &subject.input.name().unwrap_or_default(),
                        changes,
                    });
                }
                let saved =
                    self.steps.as_mut().and_then(|steps| steps.finish_input(&subject.input));
                self.so_far.copies.extend(saved.and_then(|saved| session.unless_failed(saved)));
            }
            News::Failed(error) => {
                if let Some(report) = &mut self.report {
                    report.add_failure(&error);
                }
                session.fail(error);
            }
        }
        if !self.is_holding() {
            self.release_warnings();
        }
        if session.is_unread() && !self.has_other_products { ControlFlow::Break(()) } else { GO_ON }
    }

    fn release_warnings(&mut self) {
        for (subject, warning) in self.so_far.warnings.drain(..) {
            self.session.warn(subject.input.name().as_deref(), warning);
        }
    }

    fn take_grids(&mut self, subject: &Subject, digest: Digest) {
        let (session, request) = (self.session, self.session.request);
        if request.print == Some(TextFormat::Csv) && self.so_far.tally.grids() == 0 {
            let mut header = Vec::new();
            encode::push_csv_header(record::keys(request.task.job), &mut header);
            session.print(&header, false);
        }
        self.so_far.tally.add(&digest.tally);
        self.so_far.lacks_entries |= digest.lacks_entries;
        let is_abridged =
            self.is_for_people() && !matches!(request.task.job, Job::Hint | Job::Explain);
        let text = match is_abridged {
            true => {
                self.so_far.abridged.take(&digest.text, &digest.ends, self.so_far.tally.grids())
            }
            false => &digest.text,
        };
        if self.is_holding() {
            self.so_far.in_brief.extend(text);
            // Grids of an input that then failed may have counted against these.
            let brief = || String::from_utf8_lossy(&digest.text).into_owned();
            self.so_far.in_full += &digest.in_full.unwrap_or_else(brief);
        } else {
            session.print(&std::mem::take(&mut self.so_far.in_brief), true);
            session.print(text, self.is_for_people());
        }
        let file = subject.input.name();
        let context =
            Context { file: file.as_deref(), reveal: request.reveal, voice: session.voice() };
        if let Some(report) = &mut self.report {
            // An input in memory will not lie beside the report.
            let original = subject.input.path().filter(|it| session.host.real_path(it).has_root());
            report.add(subject.copy.as_deref().or(original), &digest.verdicts, &context);
        }
        if let Some(steps) = &mut self.steps {
            steps.add(&digest.verdicts, &context);
        }
        if request.records {
            let context = Context { voice: session.record_voice(), ..context };
            session.tell(Event::Records(Records::new(digest.verdicts, &context)));
        }
    }

    pub fn finish(mut self) -> Result<Summary, Error> {
        let session = self.session;
        // Half a report would pass for a whole one.
        if session.is_stopped() {
            return Ok(self.so_far.summary(Exit::Trouble));
        }
        let mut marking = std::mem::take(&mut self.marking);
        // An empty report must not take the place of a full one.
        if self.so_far.tally.grids() == 0 {
            self.report = None;
            marking.write_nothing();
        }
        let passed_over = marking.passed_over.take();
        if let Some((report, count)) = self.report.as_mut().zip(passed_over.as_ref())
            && marking.is_of_class
        {
            report.add_passed_over("", count);
        }
        let mut marked = marking.finish(session.voice());
        let report = self.report.take().map(ReportFile::finish);
        let steps = self.steps.take().and_then(StepsFile::finish);
        let saved = report.into_iter().chain(steps).chain(std::mem::take(&mut marked.saved));
        let reports: Vec<PathBuf> =
            saved.filter_map(|saved| session.unless_failed(saved)).collect();
        if self.is_for_people() {
            let totals =
                [marked.headline(session.voice()), passed_over.map(|it| it.say(session.voice()))];
            self.print_ending(totals, &reports);
        } else if let Some(count) = passed_over.filter(|_| marked.is_of_class) {
            session.note(count);
        }
        self.release_warnings();
        let must_be_complete = session.request.require_complete;
        let lacks_work = marked.warn(session) && must_be_complete;
        let SoFar { tally, has_warning, .. } = &self.so_far;
        if tally.grids() == 0 && *has_warning && !session.has_failure() {
            return Err(Error::general(Failure::NoGridAnywhere));
        }
        let is_fine = |(status, _): (Status, u64)| {
            status.is_success() && !(must_be_complete && status == Status::Incomplete)
        };
        let exit = if tally.statuses().all(is_fine) && !lacks_work {
            Exit::Success
        } else {
            Exit::Findings
        };
        Ok(Summary { grades: marked.grades.as_ref().map(Into::into), ..self.so_far.summary(exit) })
    }

    fn print_ending(&mut self, totals: [Option<String>; 2], reports: &[PathBuf]) {
        let (voice, job) = (self.session.voice(), self.session.request.task.job);
        let mut ending = match self.is_holding() {
            true => std::mem::take(&mut self.so_far.in_full),
            false if self.so_far.lacks_entries => {
                format!("{}{}\n", voice.no_entries(true), voice.full_stop())
            }
            false => String::new(),
        };
        match std::mem::take(&mut self.so_far.abridged).finish(self.so_far.tally.grids()) {
            Ok(rest) => self.session.print(&rest, true),
            Err(count) => ending += &format!("{}\n", Remark::Untold(count).say(voice)),
        }
        let SoFar { tally, files, copies, .. } = &self.so_far;
        if tally.grids() > 1 {
            ending += &human::summary(tally, *files, voice);
        }
        if tally.needs_depth && voice.names_flags {
            ending += &format!("{}{}\n", voice.try_deep(job), voice.full_stop());
        }
        let name = |path: &PathBuf| path.to_string_lossy().into_owned();
        let copies = match &copies[..] {
            many @ [first, ..] if many.len() > human::FEW => {
                vec![Remark::WroteMany { files: many.len() as u64, first: name(first) }]
            }
            few => few.iter().map(name).map(Remark::Wrote).collect(),
        };
        let wrote = copies.into_iter().chain(reports.iter().map(name).map(Remark::Wrote));
        let lines = totals.into_iter().flatten().chain(wrote.map(|remark| remark.say(voice)));
        ending.extend(lines.map(|line| format!("{}\n", printable(&line))));
        self.session.print(ending.as_bytes(), true);
    }
}

impl SoFar {
    fn summary(&self, exit: Exit) -> Summary {
        Summary {
            exit,
            counts: self.tally.statuses().collect(),
            duplicates: self.tally.duplicates,
            ..Summary::default()
        }
    }
}

//! The operation that does a job on each grid of the inputs.

use std::path::Path;

use super::batch::Batch;
use super::class::{set_keys_aside, take_mended_copies};
use super::digest::Wishes;
use super::inputs::{Inputs, path_of};
use super::listed::extension_of;
use super::marking::Marking;
use super::outputs::Outputs;
use super::printer::Printer;
use super::report_file::ReportFile;
use super::session::Session;
use super::steps_file::StepsFile;
use super::{About, Error, Input, Output, Summary};
use crate::jobs::Job;
use crate::words::Failure;

/// What a request's output stands for, which depends on its job.
struct Products<'a> {
    copies: &'a Output,
    report: Option<&'a Path>,
    steps: Option<&'a Path>,
}

impl<'a> Products<'a> {
    fn of(session: &Session<'a>) -> Self {
        let request = session.request;
        let none = Self { copies: &Output::None, report: request.report.as_deref(), steps: None };
        match (request.task.job, &request.output) {
            (job, Output::Path(path)) if job.rates() && names_report(session, path) => {
                Self { report: Some(path), ..none }
            }
            _ if request.dry_run => none,
            (Job::Hint | Job::Explain, Output::Path(path)) => Self { steps: Some(path), ..none },
            (job, Output::Usual) if !job.writes_copy() => none,
            (_, copies) => Self { copies, ..none },
        }
    }
}

/// The results of `rate` and `inspect` go in a copy of the input where the file can be one, and
/// otherwise make a report.
fn names_report(Session { request, host, .. }: &Session<'_>, output: &Path) -> bool {
    let only_input = match &request.inputs[..] {
        [Input::File(path)] if path != "-" => {
            matches!(host.about(path), Some(About::File { .. })).then(|| extension_of(path))
        }
        [_] => Some(String::new()),
        _ => None,
    };
    match (&*extension_of(output), only_input.as_deref()) {
        _ if request.report.is_some() || host.about(output) == Some(About::Folder) => false,
        ("csv", Some("csv")) | ("xlsx", Some(_)) => false,
        (extension, _) => matches!(extension, "xlsx" | "csv"),
    }
}

pub fn run(session: &Session<'_>) -> Result<Summary, Error> {
    let (request, Products { copies, report, steps }) = (session.request, Products::of(session));
    let (job, settings) = (request.task.job, session.settings(request.task.job)?);
    let written = [report, steps, request.gradebook.as_deref(), request.summary.as_deref()];
    let written: Vec<&Path> = written.into_iter().flatten().collect();
    let mut inputs =
        Inputs::list(session, &request.inputs, &request.against, &written, job == Job::Check)?;
    if inputs.several && matches!(job, Job::Check | Job::Reset) {
        set_keys_aside(session, &mut inputs);
    }
    if !inputs.against.is_empty() || request.gradebook.is_some() {
        take_mended_copies(session.host, &mut inputs);
    }
    if inputs.all.is_empty() && inputs.several {
        return Err(Error::general(Failure::NoGridAnywhere));
    }
    let outputs = Outputs::new(session, &inputs);
    let mut batch = Batch::new(settings, &inputs, &outputs, copies)?;
    let key = batch.settings.against.clone();

    let is_filter = request.inputs.iter().all(|input| path_of(input) == Some(Path::new("-")));
    let writes_copies = match copies {
        Output::None => false,
        Output::Usual | Output::Beside => !is_filter,
        _ => true,
    };
    let mut printer =
        Printer::new(session, writes_copies || !written.is_empty() || request.records);
    printer.marking = Marking::new(&key, &inputs, &outputs)?;
    printer.report = report.map(|path| ReportFile::create(path, &outputs, job)).transpose()?;
    printer.steps = steps.map(|path| StepsFile::create(path, &outputs)).transpose()?;

    let keeps_verdicts =
        request.records || report.or(steps).is_some() || printer.marking.needs_verdicts();
    let sheds_steps =
        steps.is_some() && !request.records && report.is_none() && !request.task.limits.deep;
    let wishes = Wishes { session, keeps_verdicts, sheds_steps, count: 0.into() };
    batch.routine = wishes.routine();
    batch.run(
        &|subject, judged| wishes.digest(subject.input.name().as_deref(), judged),
        &mut |news| printer.take(news),
    );
    Ok(Summary { key, ..printer.finish()? })
}

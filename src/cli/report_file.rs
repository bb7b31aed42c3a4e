//! `--report`: a row for each grid, as a workbook or CSV.

use std::io::{Read, Write};
use std::path::{Component, Path, PathBuf};

use crate::batch::{
    Error, Inputs, Options, Output, SafeFile, Source, extension_of, holds_grids, is_signed,
    not_written, refuse_if_open, resolved, write_whole,
};
use crate::formats::{Fault, drawing, guarded, new_workbook};
use crate::grid::Grid;
use crate::jobs::{Job, Outcome, Task};
use crate::render::record::{self, Datum, Record};
use crate::render::report_book::{self, Link, ReportBook};
use crate::render::{Context, Reveal, words};

enum Body {
    Book(Box<ReportBook>),
    Csv(SafeFile),
}

pub struct ReportFile {
    path: PathBuf,
    job: Job,
    /// The first failure takes the body's place, and is reported at the end.
    body: Result<Body, Fault>,
}

/// Fails unless `path` is a file that may be written beside this run's inputs.
pub fn admit(path: &Path, inputs: &Inputs) -> Result<(), Error> {
    inputs.refuse_as_output(path)?;
    refuse_if_open(path).map_err(|fault| not_written(path, &fault))?;
    let is_our_csv = || {
        let mut start = Vec::new();
        std::fs::File::open(path).and_then(|file| file.take(32).read_to_end(&mut start)).is_ok()
            && [b"file,sheet,range,lin", b"file,engine,threads,"]
                .iter()
                .any(|header| start.starts_with(*header))
    };
    if !path.is_file() || is_signed(path) || is_our_csv() {
        return Ok(());
    }
    let reason = if inputs.passed_over(path) {
        "it lies in a folder of inputs"
    } else if holds_grids(path) {
        // Forgetting the name after the flag puts the first input in its place.
        "it holds Sudoku grids"
    } else {
        return Ok(());
    };
    let cause = format!("{reason} and is not as this program wrote it, so it is not replaced");
    Err(Error::at(path, Fault::Refused(cause)))
}

/// Whether the report is to be a workbook rather than CSV. Fails if its name says neither.
pub fn is_workbook(path: &Path) -> Result<bool, Error> {
    match extension_of(path).as_str() {
        "xlsx" => Ok(true),
        "csv" => Ok(false),
        _ => Err(Error::at(path, Fault::Refused("a report must end in .xlsx or .csv".into()))),
    }
}

/// Fails, naming `path`, if the report and `-o` are one file.
pub fn refuse_if_same(path: &Path, other: &Path) -> Result<(), Error> {
    if resolved(path) == resolved(other) {
        return Err(Error::at(path, Fault::Refused("-o and --report name the same file".into())));
    }
    Ok(())
}

impl ReportFile {
    pub fn create(path: &Path, inputs: &Inputs, options: &Options) -> Result<Self, Error> {
        admit(path, inputs)?;
        if let Output::Path(output) = &options.output {
            refuse_if_same(path, output)?;
        }
        let job = options.task.job;
        let body = if is_workbook(path)? {
            guarded(|| ReportBook::new(job)).map(|book| Body::Book(Box::new(book)))
        } else {
            SafeFile::create(path).and_then(|mut file| {
                let mut header = Vec::new();
                record::push_csv_header(&blank_row(job), &mut header);
                file.writer.write_all(&header)?;
                Ok(Body::Csv(file))
            })
        };
        Ok(Self { path: path.to_owned(), job, body })
    }

    fn write(&mut self, write: impl FnOnce(&mut Body) -> Result<(), Fault>) {
        if let Ok(body) = &mut self.body
            && let Err(fault) = guarded(|| write(body))
        {
            self.body = Err(fault);
        }
    }

    pub fn add(&mut self, source: &Source, outcomes: &[Outcome], context: &Context<'_>) {
        let copy = source.output.as_deref().or(source.input.path());
        let link_path = copy.map(|copy| relative(&resolved(&self.path), &resolved(copy)));
        let is_workbook = copy.is_some_and(|copy| extension_of(copy).starts_with("xl"));
        self.write(|body| match body {
            Body::Book(book) => outcomes.iter().try_for_each(|outcome| {
                let sheet = outcome.location.sheet().unwrap_or(new_workbook::SHEET_NAME).to_owned();
                let place =
                    outcome.location.range().filter(|_| is_workbook).map(|range| (sheet, range));
                book.add(
                    outcome,
                    context,
                    link_path.clone().map(|path| Link { path, place }).as_ref(),
                )
            }),
            Body::Csv(file) => {
                let mut rows = Vec::new();
                outcomes.iter().for_each(|outcome| {
                    record::push_csv_row(&csv_row(outcome, context), &mut rows)
                });
                Ok(file.writer.write_all(&rows)?)
            }
        });
    }

    pub fn add_failure(&mut self, error: &Error) {
        let (file, cause) =
            (error.path().unwrap_or(Path::new("")).to_string_lossy(), error.cause().to_string());
        let mut row = blank_row(self.job);
        self.write(|body| match body {
            Body::Book(book) => book.add_failure(&file, &cause),
            Body::Csv(csv) => {
                for (key, datum) in &mut row {
                    *datum = match *key {
                        "file" => Datum::text(file.to_string()),
                        "status" => Datum::text("error"),
                        "findings" => Datum::text(cause.clone()),
                        _ => Datum::Null,
                    };
                }
                let mut bytes = Vec::new();
                record::push_csv_row(&row, &mut bytes);
                Ok(csv.writer.write_all(&bytes)?)
            }
        });
    }

    pub fn finish(self) -> Result<Option<PathBuf>, Error> {
        match self.body.map_err(|fault| not_written(&self.path, &fault))? {
            Body::Book(book) => write_whole(&self.path, |out| drawing::save(book.finish()?, out))?,
            Body::Csv(file) => file.commit().map_err(|fault| not_written(&self.path, &fault))?,
        }
        Ok(Some(self.path))
    }
}

fn csv_row<'a>(outcome: &'a Outcome, context: &Context<'a>) -> Record<'a> {
    let mut row = record::of_outcome(outcome, context);
    let counts = words::score(outcome).map(|count| Datum::Count(count as u64));
    row.extend(["cells_right", "cells_wrong", "cells_blank"].into_iter().zip(counts));
    row.push(("mistakes", Datum::text(report_book::mistakes(outcome))));
    row
}

/// The keys of the job's rows, with no values.
fn blank_row(job: Job) -> Record<'static> {
    let sample = Task::new(job).run_on(&Grid::EMPTY, &Grid::EMPTY);
    csv_row(&sample, &Context { job, reveal: Reveal::All, file: None })
        .into_iter()
        .map(|(key, _)| (key, Datum::Null))
        .collect()
}

/// The way from the report to a file, so that links hold when the two are moved together.
fn relative(report: &Path, file: &Path) -> String {
    let folder: Vec<Component<'_>> =
        report.parent().into_iter().flat_map(Path::components).collect();
    let shared = folder.iter().zip(file.components()).take_while(|(a, b)| *a == b).count();
    if shared == 0 {
        return file.to_string_lossy().trim_start_matches(r"\\?\").to_owned();
    }
    let steps = std::iter::repeat_n(Component::ParentDir, folder.len() - shared)
        .chain(file.components().skip(shared));
    steps.map(|step| step.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

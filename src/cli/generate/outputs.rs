//! Where new puzzles go: standard output, the `-o` file and the report.

use std::io::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::Args;
use crate::batch::{
    Error, Input, Inputs, Options, Output, SafeFile, Source, extension_of, is_signed, not_written,
    refuse_if_open, write_whole,
};
use crate::cli::arguments::Format;
use crate::cli::console::{self, Console, Progress};
use crate::cli::report_file::ReportFile;
use crate::formats::{Fault, drawing};
use crate::grid::Grid;
use crate::jobs::{Job, Outcome, Task};
use crate::render::puzzle_book::{MOST_PAGES, PUZZLES_SHEET, PuzzleBook};
use crate::render::record::{self, Datum};
use crate::render::words::{counted, grouped};
use crate::render::{Context, Reveal, human};
use crate::sheet::{Location, Place};

/// A new puzzle is described as `rate` would describe it.
const AS_RATED: Context<'static> = Context { job: Job::Rate, reveal: Reveal::All, file: None };

pub struct Outputs {
    seed: u64,
    count: u64,
    console: Console,
    /// What standard output gets, if anything.
    format: Option<Format>,
    file: Option<PuzzleFile>,
    report: Option<ReportFile>,
}

impl Outputs {
    /// Fails now, and not after a long search, if a file plainly cannot be written.
    pub fn open(args: &Args, seed: u64) -> Result<Self, Error> {
        let file = args.output.as_deref().map(|path| PuzzleFile::create(path, args)).transpose()?;
        let output = args.output.clone().map_or(Output::None, Output::Path);
        let options = Options { output, ..Options::new(Job::Rate) };
        let no_inputs = Inputs::expand(&[], &options, &[]);
        let report =
            args.report.as_ref().map(|path| ReportFile::create(path, &no_inputs, &options));
        let format = args.format.or(file.is_none().then_some(Format::Line));
        let (console, report) = (Console::new(), report.transpose()?);
        Ok(Self { seed, count: 0, console, format, file, report })
    }

    /// The number of puzzles added.
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn is_listening(&self) -> bool {
        self.console.is_open() || self.file.is_some() || self.report.is_some()
    }

    pub fn add(&mut self, puzzles: &[Grid], progress: &Progress) -> Result<(), Error> {
        let rate = |puzzle| Task::new(Job::Rate).run_on(puzzle, &Grid::EMPTY);
        let outcomes =
            if self.needs_ratings() { puzzles.par_iter().map(rate).collect() } else { Vec::new() };
        let batch = Batch { seed: self.seed, earlier: self.count, puzzles, outcomes };
        self.count += puzzles.len() as u64;

        match self.format {
            Some(format @ Format::Human) => {
                progress.aside(|| self.console.print_styled(&batch.text(format)));
            }
            Some(format) => progress.aside(|| self.console.print(&batch.text(format))),
            None => {}
        }
        self.file.as_mut().map_or(Ok(()), |file| file.add(&batch))?;
        self.add_to_report(batch);
        Ok(())
    }

    /// Rating takes far longer than digging, and plain lines do without.
    fn needs_ratings(&self) -> bool {
        let is_plain = |file: &PuzzleFile| matches!(file.body, Body::Text(_, Format::Line));
        self.format.is_some_and(|format| format != Format::Line)
            || !self.file.as_ref().is_none_or(is_plain)
            || self.report.is_some()
    }

    /// Each row says where its puzzle is, in the file or else in the lines on standard output.
    fn add_to_report(&mut self, mut batch: Batch<'_>) {
        let Some(report) = &mut self.report else { return };
        let path = self.file.as_ref().map(|file| file.path.as_path());
        for (index, outcome) in (batch.earlier..).zip(&mut batch.outcomes) {
            match self.file.as_ref().map(|file| &file.body) {
                Some(Body::Book(book)) => {
                    outcome.location = Location {
                        sheet: Some(PUZZLES_SHEET.into()),
                        addressed: true,
                        ..Location::new(Place::Block(book.layout.range(index as u32)))
                    };
                }
                Some(Body::Text(_, Format::Csv)) => outcome.location.line = index + 2,
                _ => outcome.location.line = index + 1,
            }
        }
        let source = Source { input: Input::named(path.unwrap_or(Path::new("-"))), output: None };
        let name = path.map(Path::to_string_lossy);
        report.add(&source, &batch.outcomes, &Context { file: name.as_deref(), ..AS_RATED });
    }

    /// With no puzzle to keep, no file is written and an older one stays.
    pub fn finish(self) -> Result<(), Error> {
        if self.count > 0 {
            if let Some(file) = self.file {
                let path = file.finish()?;
                let puzzles = counted(self.count, "puzzle");
                console::note(&format!("wrote {puzzles} to {}", path.display()));
            }
            if let Some(path) = self.report.map_or(Ok(None), ReportFile::finish)? {
                console::note(&format!("wrote {}", path.display()));
            }
        }
        self.console.finish()
    }
}

/// Some puzzles on their way out.
struct Batch<'a> {
    seed: u64,
    /// The number of puzzles that went before.
    earlier: u64,
    puzzles: &'a [Grid],
    /// One for each puzzle, or none if nothing needs a rating.
    outcomes: Vec<Outcome>,
}

impl Batch<'_> {
    fn text(&self, format: Format) -> Vec<u8> {
        let mut out = Vec::new();
        let records = self.outcomes.iter().map(|outcome| {
            let mut record = record::of_outcome(outcome, &AS_RATED);
            record.push(("seed", Datum::Count(self.seed)));
            record
        });
        match format {
            Format::Line => self.puzzles.iter().for_each(|puzzle| {
                out.extend(puzzle.to_ascii());
                out.push(b'\n');
            }),
            Format::Jsonl => records.for_each(|record| record::push_json_line(&record, &mut out)),
            Format::Csv => (self.earlier..).zip(records).for_each(|(index, record)| {
                if index == 0 {
                    record::push_csv_header(&record, &mut out);
                }
                record::push_csv_row(&record, &mut out);
            }),
            Format::Human => {
                (self.earlier + 1..).zip(&self.outcomes).for_each(|(number, outcome)| {
                    let (title, mut text) = (format!("No. {number}"), String::new());
                    // Writing to a string cannot fail.
                    let _ = human::in_full(
                        outcome,
                        &Context { file: Some(&title), ..AS_RATED },
                        &mut text,
                    );
                    out.extend(text.into_bytes());
                })
            }
        }
        out
    }
}

struct PuzzleFile {
    path: PathBuf,
    body: Body,
}

enum Body {
    Book(PuzzleBook),
    Text(SafeFile, Format),
}

impl PuzzleFile {
    fn create(path: &Path, args: &Args) -> Result<Self, Error> {
        let text = |format| SafeFile::create(path).map(|file| Body::Text(file, format));
        let body = refuse_if_open(path).and_then(|()| match extension_of(path).as_str() {
            "xlsx" => new_book(path, args).map(Body::Book),
            "csv" => text(Format::Csv),
            "jsonl" => text(Format::Jsonl),
            "txt" | "sdm" => text(Format::Line),
            _ => {
                Err(Fault::Refused("the name must end in .xlsx, .csv, .jsonl, .txt or .sdm".into()))
            }
        });
        Ok(Self { path: path.to_owned(), body: body.map_err(|fault| not_written(path, &fault))? })
    }

    fn add(&mut self, batch: &Batch<'_>) -> Result<(), Error> {
        match &mut self.body {
            Body::Book(book) => {
                for outcome in &batch.outcomes {
                    if let Some((solution, rated)) = outcome.solution.zip(outcome.difficulty()) {
                        book.add(outcome.clues, solution, rated.level);
                    }
                }
                Ok(())
            }
            Body::Text(file, format) => {
                let written = file.writer.write_all(&batch.text(*format));
                written.map_err(|error| not_written(&self.path, &error.into()))
            }
        }
    }

    fn finish(self) -> Result<PathBuf, Error> {
        match self.body {
            Body::Book(book) => write_whole(&self.path, |out| drawing::save(book.finish()?, out))?,
            Body::Text(file, _) => {
                file.commit().map_err(|fault| not_written(&self.path, &fault))?
            }
        }
        Ok(self.path)
    }
}

fn new_book(path: &Path, args: &Args) -> Result<PuzzleBook, Fault> {
    let layout = args.book.per_page;
    let room = u64::from(MOST_PAGES * layout.per_page());
    if args.count > room {
        return Err(Fault::Refused(format!(
            "a book has at most {}, which hold {} puzzles at --per-page {}",
            counted(MOST_PAGES.into(), "page"),
            grouped(room),
            layout.per_page(),
        )));
    }
    // Dropped at once: it only proves that the place can be written.
    SafeFile::create(path)?;
    if path.exists() && !is_signed(path) && !args.book.force {
        return Err(Fault::Refused(
            "another program has saved it, so it may hold answers; --force replaces it".into(),
        ));
    }
    Ok(PuzzleBook::new(layout, args.book.paper, !args.book.no_solutions))
}

//! Where new puzzles go: standard output, the `-o` file and the report.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::values;
use crate::cli::arguments::Format;
use crate::cli::console::{self, Console, Progress};
use crate::cli::voices;
use crate::files::{
    Input, Inputs, Naming, Options, Outputs, ReportFile, SafeFile, Subject, extension_of,
};
use crate::formats::drawing;
use crate::grid::{Board, Grid};
use crate::jobs::{Job, Task, Verdict};
use crate::pipeline::Error;
use crate::report::puzzle_book::{Layout, MOST_PAGES, Paper, PuzzleBook};
use crate::report::{Context, Datum, encode, human, record};
use crate::sheet::{Location, Place};
use crate::words::{Caption, Purpose, Refusal, Remark, Say};

#[derive(clap::Args)]
#[command(next_help_heading = "Workbook")]
pub struct BookArgs {
    #[arg(long, value_name = "N", default_value = "4", value_parser = values::layout())]
    per_page: Layout,
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = values::paper())]
    paper: Paper,
    #[arg(long)]
    no_solutions: bool,
    #[arg(long)]
    force: bool,
}

pub struct Recipients {
    seed: u64,
    count: u64,
    console: Console,
    /// What standard output gets, if anything.
    format: Option<Format>,
    file: Option<PuzzleFile>,
    report: Option<ReportFile>,
}

impl Recipients {
    /// Fails now, and not after a long search, if a file plainly cannot be written.
    pub fn open(
        seed: u64,
        count: u64,
        format: Option<Format>,
        output: Option<&Path>,
        report: Option<&Path>,
        book: &BookArgs,
    ) -> Result<Self, Error> {
        let no_inputs = Inputs::expand(&[], &Options::new(Job::Rate), &[]);
        let outputs = Outputs::new(&no_inputs, book.force);
        let file =
            output.map(|path| PuzzleFile::create(path, &outputs, count, book)).transpose()?;
        // A new puzzle is described as `rate` would describe it.
        let voices = [voices::for_people(), voices::for_records()];
        let report =
            report.map(|path| ReportFile::create(path, &outputs, Job::Rate, voices)).transpose()?;
        let format = format.or(file.is_none().then_some(Format::Line));
        Ok(Self { seed, count: 0, console: Console::new(), format, file, report })
    }

    /// The number of puzzles added.
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn is_listening(&self) -> bool {
        self.console.is_open() || self.file.is_some() || self.report.is_some()
    }

    pub fn add(&mut self, puzzles: &[Grid], progress: &Progress) -> Result<(), Error> {
        let rate = |&puzzle: &Grid| Task::new(Job::Rate).judge(&puzzle.into(), &Grid::EMPTY.into());
        let verdicts =
            if self.needs_ratings() { puzzles.par_iter().map(rate).collect() } else { Vec::new() };
        let delivery = Delivery { seed: self.seed, earlier: self.count, puzzles, verdicts };
        self.count += puzzles.len() as u64;

        match self.format {
            Some(format @ Format::Human) => {
                progress.aside(|| self.console.print_styled(&delivery.text(format)));
            }
            Some(format) => progress.aside(|| self.console.print(&delivery.text(format))),
            None => {}
        }
        self.file.as_mut().map_or(Ok(()), |file| file.add(&delivery))?;
        self.add_to_report(delivery);
        Ok(())
    }

    /// Rating takes far longer than digging, and plain lines do without.
    fn needs_ratings(&self) -> bool {
        let is_plain = |file: &PuzzleFile| matches!(file.content, Content::Text(Format::Line));
        self.format.is_some_and(|format| format != Format::Line)
            || !self.file.as_ref().is_none_or(is_plain)
            || self.report.is_some()
    }

    /// Each row says where its puzzle is, in the file or else in the lines on standard output.
    fn add_to_report(&mut self, mut delivery: Delivery<'_>) {
        let Some(report) = &mut self.report else { return };
        let path = self.file.as_ref().map(|file| file.file.path());
        for (index, verdict) in (delivery.earlier..).zip(&mut delivery.verdicts) {
            match self.file.as_ref().map(|file| &file.content) {
                Some(Content::Book(book)) => {
                    verdict.grid.location = Location {
                        sheet: Some(book.puzzles_sheet().into()),
                        addressed: true,
                        ..Location::new(Place::Block(book.layout.range(index as u32)))
                    };
                }
                Some(Content::Text(Format::Csv)) => verdict.grid.location.line = index + 2,
                _ => verdict.grid.location.line = index + 1,
            }
        }
        let subject = Subject { input: Input::named(path.unwrap_or(Path::new("-"))), copy: None };
        let name = path.map(Path::to_string_lossy);
        report.add(
            &subject,
            &delivery.verdicts,
            &Context { file: name.as_deref(), ..Context::default() },
        );
    }

    /// With no puzzle to keep, no file is written and an older one stays.
    pub fn finish(self) -> Result<(), Error> {
        if self.count > 0 {
            if let Some(file) = self.file {
                let path = file.finish()?;
                console::note(&Remark::SavedPuzzles {
                    puzzles: self.count,
                    file: &path.to_string_lossy(),
                });
            }
            if let Some(report) = self.report {
                console::note(&Remark::Saved(&report.finish()?.to_string_lossy()));
            }
        }
        self.console.finish()
    }
}

/// Some puzzles on their way out.
struct Delivery<'a> {
    seed: u64,
    /// The number of puzzles that went before.
    earlier: u64,
    puzzles: &'a [Grid],
    /// One for each puzzle, or none if nothing needs a rating.
    verdicts: Vec<Verdict>,
}

impl Delivery<'_> {
    fn text(&self, format: Format) -> Vec<u8> {
        let mut out = Vec::new();
        let context = Context { voice: voices::for_records(), ..Context::default() };
        let records = self.verdicts.iter().map(|verdict| {
            let mut record = record::fields(verdict, &context);
            record.0.push(("seed", Datum::Count(self.seed)));
            record
        });
        match format {
            Format::Line => {
                for puzzle in self.puzzles {
                    out.extend(puzzle.to_ascii());
                    out.push(b'\n');
                }
            }
            Format::Jsonl => encode::push_json_lines(records, &mut out),
            Format::Csv => {
                if self.earlier == 0 && !self.puzzles.is_empty() {
                    encode::push_csv_header(record::keys(Job::Rate).chain(["seed"]), &mut out);
                }
                encode::push_csv_rows(records, &mut out);
            }
            Format::Human => {
                let (voice, mut text) = (voices::for_people(), String::new());
                for (number, verdict) in (self.earlier + 1..).zip(&self.verdicts) {
                    let title = Caption::PuzzleNumber(number).say(voice);
                    // Writing to a string cannot fail.
                    let _ = human::in_full(
                        verdict,
                        &Context { file: Some(&title), voice, ..context },
                        &mut text,
                    );
                }
                out = text.into_bytes();
            }
        }
        out
    }
}

struct PuzzleFile {
    file: SafeFile,
    content: Content,
}

enum Content {
    Book(PuzzleBook),
    Text(Format),
}

impl PuzzleFile {
    fn create(
        path: &Path,
        outputs: &Outputs<'_>,
        count: u64,
        book: &BookArgs,
    ) -> Result<Self, Error> {
        let mut file = outputs.claim(path, Purpose::Puzzles, Naming::User)?;
        let per_page = book.per_page.per_page();
        let content = match extension_of(path).as_str() {
            "xlsx" if count > u64::from(MOST_PAGES * per_page) => {
                return Err(Error::not_written(
                    path,
                    Refusal::TooManyPages { pages: MOST_PAGES, per_page },
                ));
            }
            "xlsx" => Content::Book(PuzzleBook::new(
                book.per_page,
                book.paper,
                !book.no_solutions,
                voices::for_people(),
            )),
            "csv" => Content::Text(Format::Csv),
            "jsonl" => Content::Text(Format::Jsonl),
            "txt" | "sdm" => Content::Text(Format::Line),
            _ => return Err(Error::not_written(path, Refusal::UnknownPuzzlesFormat)),
        };
        // Writing nothing proves that the place can be written.
        file.write(|_| Ok(()))?;
        Ok(Self { file, content })
    }

    fn add(&mut self, delivery: &Delivery<'_>) -> Result<(), Error> {
        match &mut self.content {
            Content::Book(book) => {
                for (&puzzle, verdict) in delivery.puzzles.iter().zip(&delivery.verdicts) {
                    let solution = verdict.solution.as_ref().and_then(Board::as_grid);
                    if let Some((&solution, rated)) = solution.zip(verdict.difficulty()) {
                        book.add(puzzle, solution, rated.level);
                    }
                }
                Ok(())
            }
            Content::Text(format) => {
                self.file.write(|out| Ok(out.write_all(&delivery.text(*format))?))
            }
        }
    }

    fn finish(mut self) -> Result<PathBuf, Error> {
        if let Content::Book(book) = self.content {
            self.file.write(|out| Ok(drawing::save(book.finish()?, out)?))?;
        }
        self.file.commit()
    }
}

//! Where new puzzles go: standard output, the `-o` file and the report.

use std::path::Path;

use rayon::prelude::*;

use crate::cli::arguments::Format;
use crate::cli::console::{self, Console, Progress};
use crate::cli::puzzle_file::{BookArgs, PuzzleFile};
use crate::cli::voices;
use crate::disk::{Input, Outputs, ReportFile, Subject};
use crate::grid::Board;
use crate::jobs::{Job, Task, Verdict};
use crate::ops::Error;
use crate::render::book::{BookFormat, Credits, Entry, xlsx};
use crate::render::{Context, ListFormat, human, record};
use crate::sheet::{Location, Place};
use crate::words::{Refusal, Remark};

/// What the flags ask for.
pub struct Destinations<'a> {
    pub format: Option<Format>,
    pub output: Option<&'a Path>,
    pub report: Option<&'a Path>,
    pub book: &'a BookArgs,
    pub is_graded: bool,
    /// Whether the caller takes the puzzles at the end.
    pub keeps_puzzles: bool,
}

pub struct Recipients {
    seed: u64,
    count: u64,
    console: Console,
    /// What standard output gets, if anything.
    format: Option<Format>,
    file: Option<PuzzleFile>,
    report: Option<ReportFile>,
    pub kept: Option<Vec<Board>>,
    /// Rows of the report. Where a puzzle lies in a workbook is known only once all are in.
    unreported: Vec<Verdict>,
}

impl Recipients {
    /// Fails now, and not after a long search, if a file plainly cannot be written.
    pub fn open(
        seed: u64,
        count: u64,
        to: &Destinations<'_>,
        outputs: &Outputs<'_>,
    ) -> Result<Self, Error> {
        let create = |path| PuzzleFile::create(path, outputs, to.book, to.is_graded);
        let file = to.output.map(create).transpose()?;
        if let Some(PuzzleFile::Book(file)) = &file {
            let room = file.format.check_room(count, file.book().per_page());
            room.map_err(|cause| Error::not_written(file.path(), cause))?;
        }
        // A new puzzle is described as `rate` would describe it.
        let voices = [voices::for_people(), voices::for_records()];
        let report = to
            .report
            .map(|path| ReportFile::create(path, outputs, Job::Rate, voices))
            .transpose()?;
        let format = to.format.or((file.is_none() && !to.keeps_puzzles).then_some(Format::Line));
        Ok(Self {
            seed,
            count: 0,
            console: Console::new(),
            format,
            file,
            report,
            kept: to.keeps_puzzles.then(Vec::new),
            unreported: Vec::new(),
        })
    }

    /// The number of puzzles added.
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn is_listening(&self) -> bool {
        self.console.is_open() || self.file.is_some() || self.report.is_some()
    }

    pub fn add(&mut self, puzzles: &[Board], progress: &Progress) -> Result<(), Error> {
        let rate = |puzzle: &Board| Task::new(Job::Rate).judge(puzzle, &puzzle.cleared());
        let verdicts =
            if self.needs_ratings() { puzzles.par_iter().map(rate).collect() } else { Vec::new() };
        let delivery = Delivery { seed: self.seed, earlier: self.count, puzzles, verdicts };
        self.count += puzzles.len() as u64;
        if let Some(kept) = &mut self.kept {
            kept.extend_from_slice(puzzles);
        }

        match self.format {
            Some(format @ Format::Human) => {
                progress.aside(|| self.console.print_styled(&delivery.text(format)));
            }
            Some(format) => progress.aside(|| self.console.print(&delivery.text(format))),
            None => {}
        }
        match &mut self.file {
            Some(PuzzleFile::Book(book)) => {
                let entry = |verdict| Entry::of(verdict, Credits::default());
                book.entries.extend(delivery.verdicts.iter().filter_map(entry));
            }
            Some(PuzzleFile::List(file, format)) => {
                if let Some(unfit) = puzzles.iter().find(|it| !format.can_hold(it.shape())) {
                    let refusal = Refusal::NoPlaceForRules(unfit.shape().rule_set());
                    return Err(Error::not_written(file.path(), refusal));
                }
                let text = delivery.listed(*format);
                file.write(|out| Ok(out.write_all(&text)?))?;
            }
            None => {}
        }
        if self.report.is_some() {
            self.unreported.extend(delivery.verdicts);
        }
        if !matches!(self.file, Some(PuzzleFile::Book(_))) {
            self.add_to_report();
        }
        Ok(())
    }

    /// Rating takes far longer than digging, and plain lines do without.
    fn needs_ratings(&self) -> bool {
        self.format.is_some_and(|format| format != Format::Line)
            || self
                .file
                .as_ref()
                .is_some_and(|file| file.list_format().is_none_or(ListFormat::has_records))
            || self.report.is_some()
    }

    /// Each row says where its puzzle is: its cells in a workbook, and otherwise its line or number.
    fn add_to_report(&mut self) {
        let Some(report) = &mut self.report else { return };
        let mut verdicts = std::mem::take(&mut self.unreported);
        if let Some(PuzzleFile::Book(file)) = &self.file
            && file.format == BookFormat::Workbook
        {
            for (verdict, range) in
                verdicts.iter_mut().zip(xlsx::Layout::of_puzzles(file.book()).ranges())
            {
                verdict.grid.location = Location {
                    sheet: Some(xlsx::PUZZLES_SHEET.into()),
                    addressed: true,
                    ..Location::new(Place::Block(range))
                };
            }
        } else {
            let format =
                self.file.as_ref().and_then(PuzzleFile::list_format).unwrap_or(ListFormat::Lines);
            for (number, verdict) in (self.count - verdicts.len() as u64 + 1..).zip(&mut verdicts) {
                verdict.grid.location.line = format.line_of(number, verdict.grid.shape().size());
            }
        }
        let path = self.file.as_ref().map(PuzzleFile::path);
        let subject = Subject { input: Input::named(path.unwrap_or(Path::new("-"))), copy: None };
        let name = path.map(Path::to_string_lossy);
        report.add(&subject, &verdicts, &Context { file: name.as_deref(), ..Context::default() });
    }

    /// With no puzzle to keep, no file is written and an older one stays.
    pub fn finish(mut self, outputs: &Outputs<'_>) -> Result<(), Error> {
        if self.count > 0 {
            self.add_to_report();
            self.file.map(|file| file.finish(self.count, outputs)).transpose()?;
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
    puzzles: &'a [Board],
    /// One for each puzzle, or none if nothing needs a rating.
    verdicts: Vec<Verdict>,
}

impl Delivery<'_> {
    fn text(&self, format: Format) -> Vec<u8> {
        match format {
            Format::Line => self.listed(ListFormat::Lines),
            Format::Jsonl => self.listed(ListFormat::Jsonl),
            Format::Csv => self.listed(ListFormat::Csv),
            Format::Human => self.drawn(),
        }
    }

    fn listed(&self, format: ListFormat) -> Vec<u8> {
        let is_first = self.earlier == 0 && !self.puzzles.is_empty();
        let mut out = if is_first { format.header(record::generated_keys()) } else { Vec::new() };
        let context = Context { voice: voices::for_records(), ..Context::default() };
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            let record = self
                .verdicts
                .get(index)
                .map(|verdict| record::generated_fields(verdict, &context, self.seed));
            format.push(puzzle, record, &mut out);
        }
        out
    }

    fn drawn(&self) -> Vec<u8> {
        let (voice, mut text) = (voices::for_people(), String::new());
        for (number, verdict) in (self.earlier + 1..).zip(&self.verdicts) {
            let title = voice.puzzle_number(number as usize);
            let context = Context { file: Some(&title), voice, ..Context::default() };
            // Writing to a string cannot fail.
            let _ = human::in_full(verdict, &context, &mut text);
        }
        text.into_bytes()
    }
}

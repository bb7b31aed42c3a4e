//! `export`

use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::ValueHint;

use super::arguments::{ReadingArgs, thread_parser};
use super::console::{self, Progress};
use super::exit::Exit;
use super::puzzle_file::{BookArgs, PuzzleFile};
use super::values::{self, AnyOf};
use super::voices;
use crate::disk::{Batch, Event, Inputs, Options, Outputs, Subject};
use crate::jobs::Judged;
use crate::logic::{Level, Rating};
use crate::ops::Error;
use crate::ops::collect::{Collection, Item, Selection, Sieve, Sifted, SortKey};
use crate::render::Context;
use crate::words::{Failure, Remark, Say};

/// Broken puzzles that are left out are named up to this many. Every repair is told.
const MOST_NAMED: u64 = 20;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets export submissions.xlsx --unique --repair --sort rating --title Winter -o book.pdf
  sudoku-sheets export archive/ --level hard --technique x-wing -n 20 -o twenty.xlsx
  sudoku-sheets export old.txt new.csv --unique -o all.txt
  sudoku-sheets export puzzles.xlsx --range B2:J10 -o cover.png")]
pub struct Args {
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    #[arg(short = 'j', long, value_name = "N", value_parser = thread_parser())]
    threads: Option<usize>,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    book: BookArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzles")]
struct Terms {
    #[arg(long, ignore_case = true, value_parser = values::level())]
    level: Option<Level>,
    #[arg(long, value_name = "RANGE", value_parser = values::ratings)]
    rating: Option<RangeInclusive<Rating>>,
    #[arg(long, value_name = "NAME", value_parser = values::techniques)]
    technique: Option<AnyOf>,
    #[arg(long, value_name = "RANGE", value_parser = values::clues)]
    clues: Option<RangeInclusive<usize>>,
    #[arg(long)]
    unique: bool,
    #[arg(long, value_name = "KEY", ignore_case = true, value_parser = values::sort_key())]
    sort: Option<SortKey>,
    #[arg(short = 'n', long, value_name = "N", value_parser = values::count)]
    count: Option<u64>,
    #[arg(long)]
    repair: bool,
    #[arg(long, alias = "minimize")]
    minimise: bool,
}

impl From<Terms> for Selection {
    fn from(terms: Terms) -> Self {
        let Terms { level, rating, technique, clues, unique, sort, count, repair, minimise } =
            terms;
        let techniques = technique.map(|any_of| any_of.0).unwrap_or_default();
        Self { level, rating, techniques, clues, unique, sort, first: count, repair, minimise }
    }
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let options =
        Options { threads: args.threads.unwrap_or(0), ..args.reading.options(Sieve::JOB)? };
    let inputs = Inputs::expand(&args.reading.inputs, &options, &[&args.output])?;
    let outputs = Outputs::new(&inputs, args.book.force, console::announcer());
    let file = PuzzleFile::create(&args.output, &outputs, &args.book, true)?;
    let selection = Selection::from(args.terms);
    let sieve = Sieve { selection: &selection, list: file.list_format() };
    let collection = Collection::new(&selection);
    let mut exporter =
        Exporter { file, collection, broken: 0, has_failure: false, unwritten: None };
    exporter.file.add([Item::Text(sieve.header().into())])?;

    let template = if inputs.bytes().is_some() { Remark::TimeLeft } else { Remark::BytesRead };
    let progress = Progress::new(inputs.bytes(), &template.say(voices::for_people()));
    let advance = |bytes| progress.advance(bytes);
    let mut batch = Batch::new(&inputs, &outputs, &options)?;
    batch.progress = &advance;
    let is_full = AtomicBool::new(false);
    let sift = |subject: &Subject, Judged { verdicts, .. }| {
        if is_full.load(Ordering::Relaxed) {
            return Portion::Surplus(verdicts.len());
        }
        let file = subject.input.name();
        let context =
            Context { file: file.as_deref(), voice: voices::for_records(), ..Context::default() };
        Portion::Sifted(verdicts.into_iter().map(|verdict| sieve.sift(verdict, &context)).collect())
    };
    batch.run(&sift, &mut |event| {
        progress.aside(|| exporter.take(event));
        is_full.store(exporter.collection.is_full(), Ordering::Relaxed);
        if exporter.unwritten.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    progress.clear();
    exporter.finish(&outputs, &selection)
}

/// Some puzzles of an input.
enum Portion {
    Sifted(Vec<Sifted>),
    /// So many, which came after the last that is wanted.
    Surplus(usize),
}

struct Exporter<'a> {
    file: PuzzleFile,
    collection: Collection<'a>,
    broken: u64,
    has_failure: bool,
    unwritten: Option<Error>,
}

impl Exporter<'_> {
    fn take(&mut self, event: Event<Portion>) {
        match event {
            Event::Grids(_, Portion::Sifted(sifted)) => {
                let mut notices = Vec::new();
                self.unwritten = self.file.add(self.collection.take(sifted, &mut notices)).err();
                for notice in notices {
                    self.broken += u64::from(notice.fix.is_none());
                    match notice.fix {
                        Some(_) => console::note(&notice),
                        None if self.broken <= MOST_NAMED => console::warning(None, &notice),
                        None => {}
                    }
                }
            }
            Event::Grids(_, Portion::Surplus(count)) => self.collection.pass_over(count),
            Event::Warning(subject, warning) => {
                console::warning(subject.input.name().as_deref(), &warning)
            }
            Event::Finished(_) => {}
            Event::Failed(error) => {
                self.has_failure = true;
                console::error(&error);
            }
        }
    }

    fn finish(mut self, outputs: &Outputs<'_>, selection: &Selection) -> Result<Exit, Error> {
        self.unwritten.map_or(Ok(()), Err)?;
        let ((sorted, account), voice) = (self.collection.finish(), voices::for_people());
        if account.kept == 0 && account.left_out.is_empty() {
            return if self.has_failure {
                Ok(Exit::Trouble)
            } else {
                Err(Error::general(Failure::NoGridAnywhere))
            };
        }
        self.file.add(sorted)?;
        if self.broken > MOST_NAMED {
            console::warning(None, &voice.more_notices(self.broken - MOST_NAMED));
        }
        for sentence in account.sentences(voice) {
            console::note(&sentence);
        }
        if selection.sort.is_none() && self.file.mixes_levels() {
            console::note(&voice.sort_for_sections());
        }
        if account.kept > 0 {
            self.file.finish(account.kept, outputs)?;
        }
        Ok(match account.kept == 0 || account.has_broken() {
            _ if self.has_failure => Exit::Trouble,
            true => Exit::Findings,
            false => Exit::Success,
        })
    }
}

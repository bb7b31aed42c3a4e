//! The flags that several commands share.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, ValueHint};

use super::shape_flags::ShapeArgs;
use super::voices;
use crate::disk::{Options, Output};
use crate::formats::text::Encoding;
use crate::jobs::{Entries, Job};
use crate::ops::Error;
use crate::sheet::GridRange;
use crate::solver::Engine;
use crate::words::{Say, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Human,
    Jsonl,
    Csv,
    Line,
}

#[derive(Clone, Copy, ValueEnum)]
enum EntriesFlag {
    Auto,
    Blue,
    #[value(alias = "colored")]
    Coloured,
    Filled,
    NotBold,
    None,
}

/// Parses a value, and objects in the user's language.
pub fn parsed<T: FromStr<Err: Say>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.say(voices::for_people()))
}

pub fn engine_parser() -> impl TypedValueParser<Value = Engine> {
    PossibleValuesParser::new(Engine::ALL.iter().map(|engine| engine.name()))
        .try_map(|name| name.parse::<Engine>())
}

pub fn thread_parser() -> impl TypedValueParser<Value = usize> {
    clap::value_parser!(u16).range(1..=1024).map(usize::from)
}

/// Which grids to read, and how.
#[derive(clap::Args)]
pub struct ReadingArgs {
    #[arg(required = true, value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    pub inputs: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    sheet: Vec<String>,
    #[arg(long, value_name = "B2:J10", value_parser = parsed::<GridRange>, help_heading = "Reading")]
    range: Vec<GridRange>,
    #[arg(long, value_enum, value_name = "LOOK", default_value = "auto", help_heading = "Reading")]
    entries: EntriesFlag,
    #[arg(long, value_name = "COLUMN", help_heading = "Reading")]
    puzzle_column: Option<String>,
    #[arg(long, value_name = "COLUMN", help_heading = "Reading")]
    answer_column: Vec<String>,

    #[arg(long, value_name = "NAME", value_parser = parsed::<Encoding>, help_heading = "Reading")]
    encoding: Option<Encoding>,
    #[command(flatten)]
    shape: ShapeArgs,
}

impl ReadingArgs {
    /// The options for the job, with nothing to write.
    pub fn options(&self, job: Job) -> Result<Options, Error> {
        let mut ranges = self.range.clone();
        ranges.sort();
        ranges.dedup();
        for (index, range) in ranges.iter().enumerate() {
            if let Some(other) =
                ranges[..index].iter().find(|other| other.area().overlaps(range.area()))
            {
                return Err(Error::general(Usage::RangesOverlap(*other, *range)));
            }
        }
        let mut options = Options {
            output: Output::None,
            sheets: self.sheet.clone(),
            ranges,
            puzzle_column: self.puzzle_column.clone(),
            answer_columns: self.answer_column.clone(),
            encoding: self.encoding,
            language: voices::for_people().language,
            ..Options::new(job)
        };
        self.shape.apply(&mut options)?;
        options.task.entries = match self.entries {
            EntriesFlag::Auto => Entries::Auto,
            EntriesFlag::Blue => Entries::Blue,
            EntriesFlag::Coloured => Entries::Coloured,
            EntriesFlag::Filled => Entries::Filled,
            EntriesFlag::NotBold => Entries::NotBold,
            EntriesFlag::None => Entries::None,
        };
        Ok(options)
    }
}

/// What every job on grids takes.
#[derive(clap::Args)]
pub struct Common {
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub report: Option<PathBuf>,
    #[arg(long)]
    pub dry_run: bool,
    #[arg(short = 'j', long, value_name = "N", value_parser = thread_parser())]
    threads: Option<usize>,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

impl Common {
    pub fn options(&self, job: Job) -> Result<Options, Error> {
        Ok(Options { threads: self.threads.unwrap_or(0), ..self.reading.options(job)? })
    }
}

/// Where `solve` and `check` write.
#[derive(clap::Args)]
pub struct Writing {
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    output: Option<PathBuf>,
    #[arg(long, conflicts_with = "output")]
    in_place: bool,
    #[arg(long)]
    force: bool,
}

impl Writing {
    pub fn options(self, common: &Common, job: Job) -> Result<Options, Error> {
        let output = match self.output {
            _ if common.dry_run => Output::None,
            Some(path) => Output::Path(path),
            None if self.in_place => Output::InPlace,
            None => Output::Beside,
        };
        Ok(Options { output, force: self.force, ..common.options(job)? })
    }
}

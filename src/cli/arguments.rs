//! The flags that several commands share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, ValueHint};

use crate::batch::{Error, Options, Output};
use crate::jobs::{Entries, Job};
use crate::sheet::GridRange;
use crate::solver::Engine;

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

pub fn engine_parser() -> impl TypedValueParser<Value = Engine> {
    PossibleValuesParser::new(Engine::ALL.iter().map(|engine| engine.name()))
        .try_map(|name| name.parse::<Engine>())
}

pub fn thread_parser() -> impl TypedValueParser<Value = usize> {
    clap::value_parser!(u16).range(1..=1024).map(usize::from)
}

/// Which grids to read, and how.
#[derive(clap::Args)]
pub struct Reading {
    /// A file, a folder, - for standard input, or an 81-character puzzle
    #[arg(required = true, value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    pub inputs: Vec<PathBuf>,
    /// Read only this sheet; may be repeated
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    sheet: Vec<String>,
    /// Read the grid here, in place of finding it; may be repeated
    #[arg(long, value_name = "B2:J10", help_heading = "Reading")]
    range: Vec<GridRange>,
    /// Which digits are answers and not clues
    #[arg(long, value_enum, value_name = "LOOK", default_value = "auto", help_heading = "Reading")]
    entries: EntriesFlag,
}

impl Reading {
    /// The options for the job, with nothing to write.
    pub fn options(&self, job: Job) -> Result<Options, Error> {
        let mut ranges = self.range.clone();
        ranges.sort();
        ranges.dedup();
        for (index, range) in ranges.iter().enumerate() {
            if let Some(other) =
                ranges[..index].iter().find(|other| other.area().overlaps(range.area()))
            {
                return Err(Error::usage(format!("--range {other} and --range {range} overlap")));
            }
        }
        let mut options = Options {
            output: Output::None,
            sheets: self.sheet.clone(),
            ranges,
            ..Options::new(job)
        };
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
    /// The report on standard output [default: human, or line for -]
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    /// Also write a row for each grid to this .xlsx or .csv file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub report: Option<PathBuf>,
    /// Write no copy of any input
    #[arg(long)]
    pub dry_run: bool,
    /// The number of threads [default: one per core]
    #[arg(short = 'j', long, value_name = "N", value_parser = thread_parser())]
    threads: Option<usize>,
    #[command(flatten)]
    pub reading: Reading,
}

impl Common {
    pub fn options(&self, job: Job) -> Result<Options, Error> {
        Ok(Options { threads: self.threads.unwrap_or(0), ..self.reading.options(job)? })
    }
}

/// Where `solve` and `check` write.
#[derive(clap::Args)]
pub struct Writing {
    /// The file to write, in the format of its extension, or a folder for several
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    output: Option<PathBuf>,
    /// Replace the input
    #[arg(long, conflicts_with = "output")]
    in_place: bool,
    /// Replace an earlier output even if it has been edited since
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

/// What `hint` and `explain` share.
#[derive(clap::Args)]
pub struct Steps {
    /// Draw the steps in this .xlsx file, or in a file for each input in this folder
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub output: Option<PathBuf>,
    /// Use no loop or chain of more than N candidates; 7 is about what a person can spot
    #[arg(long, value_name = "N")]
    pub max_loop: Option<usize>,
}

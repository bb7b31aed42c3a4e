//! `hint`

use super::arguments::{Common, Steps};
use super::exit::Exit;
use super::session::Session;
use crate::jobs::{Job, Reveal};
use crate::logic::Technique;
use crate::pipeline::Error;
use crate::words::Usage;

#[derive(Clone, Copy, clap::ValueEnum)]
enum RevealFlag {
    Where,
    Technique,
    All,
}

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets hint puzzle.xlsx
  sudoku-sheets hint puzzle.xlsx --reveal where
  sudoku-sheets hint puzzle.xlsx --technique x-wing -o hint.xlsx")]
pub struct Args {
    #[arg(long, value_enum, value_name = "HOW MUCH", default_value = "all")]
    reveal: RevealFlag,
    #[arg(long, value_name = "NAME")]
    technique: Option<String>,
    #[command(flatten)]
    steps: Steps,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let mut options = args.common.options(Job::Hint)?;
    let only = args.technique.as_deref().map(Technique::matching).transpose();
    options.task.limits.only =
        only.map_err(|error| Error::general(Usage::Technique(error)))?.unwrap_or_default();
    options.task.limits.max_loop = args.steps.max_loop;
    options.task.limits.deep = args.steps.deep;
    let reveal = match args.reveal {
        RevealFlag::Where => Reveal::Where,
        RevealFlag::Technique => Reveal::Technique,
        RevealFlag::All => Reveal::All,
    };
    Session { reveal, steps: args.steps.output, ..Session::new(args.common, options) }.run()
}

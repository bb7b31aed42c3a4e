//! `hint`

use super::arguments::Common;
use super::exit::Exit;
use super::session::Session;
use super::steps::Steps;
use crate::jobs::{Job, Reveal};
use crate::logic::{StepOrder, Technique};
use crate::ops::Error;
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
    #[arg(long)]
    next: bool,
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
    options.task.limits.next = args.next;
    args.steps.apply(&mut options.task, StepOrder::Human);
    let reveal = match args.reveal {
        RevealFlag::Where => Reveal::Where,
        RevealFlag::Technique => Reveal::Technique,
        RevealFlag::All => Reveal::All,
    };
    Session { reveal, steps: args.steps.output, ..Session::new(args.common, options) }.run()
}

//! `hint`

use super::Exit;
use super::arguments::{Common, Steps};
use super::session::Session;
use crate::batch::Error;
use crate::jobs::Job;
use crate::logic::Technique;
use crate::render::Reveal;

#[derive(Clone, Copy, clap::ValueEnum)]
enum RevealFlag {
    Where,
    Technique,
    All,
}

/// Show the next thing a person could deduce, or the entry that is wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-sheets hint puzzle.xlsx
  sudoku-sheets hint puzzle.xlsx --reveal where
  sudoku-sheets hint puzzle.xlsx --technique x-wing -o hint.xlsx")]
pub struct Args {
    /// How much to give away
    #[arg(long, value_enum, value_name = "HOW MUCH", default_value = "all")]
    reveal: RevealFlag,
    /// Show only this technique or family, if it applies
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
        only.map_err(|error| Error::usage(error.to_string()))?.unwrap_or_default();
    options.task.limits.max_loop = args.steps.max_loop;
    let reveal = match args.reveal {
        RevealFlag::Where => Reveal::Where,
        RevealFlag::Technique => Reveal::Technique,
        RevealFlag::All => Reveal::All,
    };
    Session { reveal, steps: args.steps.output, ..Session::new(args.common, options) }.run()
}

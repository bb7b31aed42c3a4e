//! `explain`

use super::arguments::Common;
use super::exit::Exit;
use super::session::Session;
use super::steps::Steps;
use crate::jobs::Job;
use crate::logic::StepOrder;
use crate::ops::Error;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets explain puzzle.xlsx
  sudoku-sheets explain puzzle.xlsx --order human
  sudoku-sheets explain puzzle.xlsx --max-loop 7 -o steps.xlsx")]
pub struct Args {
    #[command(flatten)]
    steps: Steps,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let mut options = args.common.options(Job::Explain)?;
    args.steps.apply(&mut options.task, StepOrder::Human);
    Session { steps: args.steps.output, ..Session::new(args.common, options) }.run()
}

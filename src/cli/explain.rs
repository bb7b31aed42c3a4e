//! `explain`

use super::arguments::{Common, Steps};
use super::exit::Exit;
use super::session::Session;
use crate::jobs::Job;
use crate::pipeline::Error;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets explain puzzle.xlsx
  sudoku-sheets explain puzzle.xlsx --max-loop 7 -o steps.xlsx")]
pub struct Args {
    #[command(flatten)]
    steps: Steps,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let mut options = args.common.options(Job::Explain)?;
    options.task.limits.max_loop = args.steps.max_loop;
    options.task.limits.deep = args.steps.deep;
    Session { steps: args.steps.output, ..Session::new(args.common, options) }.run()
}

//! `check`

use std::path::PathBuf;

use super::arguments::{Common, Writing};
use super::exit::Exit;
use super::marking::MarkingArgs;
use super::session::Session;
use crate::jobs::Job;
use crate::ops::Error;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets check answers.xlsx
  sudoku-sheets check class/ --against puzzles.xlsx -o marked/ --report report.xlsx
  sudoku-sheets check returned.zip --against key.xlsx --gradebook marks.xlsx
  sudoku-sheets check runs.csv --answer-column small --answer-column large --summary by-level.xlsx
  sudoku-sheets check pairs.csv --dry-run --require-complete")]
pub struct Args {
    #[command(flatten)]
    writing: Writing,
    #[arg(long, value_name = "PUZZLES", value_hint = clap::ValueHint::AnyPath)]
    against: Option<PathBuf>,
    #[command(flatten)]
    marking: MarkingArgs,
    #[arg(long)]
    require_complete: bool,
    #[arg(long)]
    ignore_marks: bool,
    #[arg(long, hide = true)]
    no_stats: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let mut options = args.writing.options(&args.common, Job::Check)?;
    options.task.ignore_marks = args.ignore_marks;
    options.against = args.against;
    Session {
        require_complete: args.require_complete,
        marking: args.marking,
        ..Session::new(args.common, options)
    }
    .run()
}

//! `check`

use std::path::PathBuf;

use super::Exit;
use super::arguments::{Common, Writing};
use super::session::Session;
use crate::batch::Error;
use crate::jobs::Job;

/// Audit hand-entered answers, and write a marked copy, NAME.checked.xlsx
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-sheets check answers.xlsx
  sudoku-sheets check class/ --against puzzles.xlsx -o marked/ --report report.xlsx
  sudoku-sheets check pairs.csv --dry-run --require-complete")]
pub struct Args {
    #[command(flatten)]
    writing: Writing,
    /// Take the clues from here: one puzzle for all grids, or one for each grid of a file, in order
    #[arg(long, value_name = "PUZZLES", value_hint = clap::ValueHint::FilePath)]
    against: Option<PathBuf>,
    /// Exit with 1 if a grid is incomplete
    #[arg(long)]
    require_complete: bool,
    /// Accepted as for solve; check writes no figures
    #[arg(long, hide = true)]
    no_stats: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let mut options = args.writing.options(&args.common, Job::Check)?;
    options.against = args.against;
    Session { require_complete: args.require_complete, ..Session::new(args.common, options) }.run()
}

//! `solve`

use super::arguments::{Common, Writing, engine_parser};
use super::exit::Exit;
use super::session::Session;
use crate::jobs::Job;
use crate::ops::Error;
use crate::solver::{DEFAULT_MAX_TRIES, Engine};

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets solve puzzles.xlsx
  sudoku-sheets solve grid.csv -o grid.xlsx
  sudoku-sheets solve book.xlsm --sheet Monday --range B2:J10 --in-place
  sudoku-sheets solve - < puzzles.txt > solutions.txt")]
pub struct Args {
    #[command(flatten)]
    writing: Writing,
    #[arg(long, value_name = "NAME", default_value = "fast", value_parser = engine_parser())]
    engine: Engine,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_TRIES)]
    max_tries: u64,
    #[arg(long)]
    no_stats: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let mut options = args.writing.options(&args.common, Job::Solve)?;
    options.task.engine = args.engine;
    options.task.max_tries = args.max_tries;
    options.task.stats = !args.no_stats;
    Session::new(args.common, options).run()
}

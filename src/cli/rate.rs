//! `rate`

use std::path::PathBuf;

use super::arguments::Common;
use super::exit::Exit;
use super::session::Session;
use crate::jobs::Job;
use crate::pipeline::Error;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets rate puzzles.xlsx
  sudoku-sheets rate puzzles.txt --report ratings.xlsx
  sudoku-sheets rate hardest.txt --deep
  sudoku-sheets rate - < puzzles.txt | sort -k2 -n")]
pub struct Args {
    #[arg(short, long, value_name = "FILE", conflicts_with = "report")]
    output: Option<PathBuf>,
    #[arg(long)]
    deep: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(mut args: Args) -> Result<Exit, Error> {
    args.common.report = args.common.report.or(args.output);
    let mut options = args.common.options(Job::Rate)?;
    options.task.limits.deep = args.deep;
    Session::new(args.common, options).run()
}

//! `rate`

use super::arguments::Common;
use super::exit::Exit;
use super::handing_back::HandingBack;
use super::session::Session;
use crate::jobs::Job;
use crate::ops::Error;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets rate puzzles.xlsx
  sudoku-sheets rate puzzles.xlsx -o rated.xlsx
  sudoku-sheets rate puzzles.txt --report ratings.xlsx
  sudoku-sheets rate hardest.txt --deep
  sudoku-sheets rate - < puzzles.txt | sort -k2 -n")]
pub struct Args {
    #[command(flatten)]
    copy: HandingBack,
    #[arg(long)]
    deep: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(mut args: Args) -> Result<Exit, Error> {
    let mut options = args.copy.options(&mut args.common, Job::Rate)?;
    options.task.limits.deep = args.deep;
    Session::new(args.common, options).run()
}

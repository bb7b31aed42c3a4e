//! `pencil`

use super::arguments::{Common, Writing};
use super::exit::Exit;
use super::session::Session;
use crate::jobs::Job;
use crate::ops::Error;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets pencil puzzle.xlsx
  sudoku-sheets pencil puzzle.xlsx --in-place
  sudoku-sheets pencil puzzles.txt -o pencilled.xlsx")]
pub struct Args {
    #[command(flatten)]
    writing: Writing,
    #[arg(long)]
    ignore_marks: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let mut options = args.writing.options(&args.common, Job::Pencil)?;
    options.task.ignore_marks = args.ignore_marks;
    Session::new(args.common, options).run()
}

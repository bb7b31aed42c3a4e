//! `reset`

use std::path::PathBuf;

use super::arguments::{Common, Writing};
use super::exit::Exit;
use super::session::Session;
use crate::jobs::Job;
use crate::ops::Error;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets reset answers.checked.xlsx
  sudoku-sheets reset class/ --against puzzles.xlsx -o again/")]
pub struct Args {
    #[command(flatten)]
    writing: Writing,
    #[arg(long, value_name = "PUZZLES", value_hint = clap::ValueHint::AnyPath)]
    against: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let mut options = args.writing.options(&args.common, Job::Reset)?;
    options.against = args.against;
    Session::new(args.common, options).run()
}

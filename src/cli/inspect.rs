//! `inspect`

use super::arguments::Common;
use super::exit::Exit;
use super::handing_back::HandingBack;
use super::session::Session;
use super::values;
use crate::jobs::{DEFAULT_COUNT_TO, Job};
use crate::ops::Error;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets inspect submissions.xlsx
  sudoku-sheets inspect submissions.xlsx -o inspected.xlsx
  sudoku-sheets inspect published.txt new/ --format jsonl")]
pub struct Args {
    #[command(flatten)]
    copy: HandingBack,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_COUNT_TO, value_parser = values::count)]
    count_to: u64,
    #[arg(long)]
    deep: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(mut args: Args) -> Result<Exit, Error> {
    let mut options = args.copy.options(&mut args.common, Job::Inspect)?;
    options.task.count_to = args.count_to;
    options.task.limits.deep = args.deep;
    Session::new(args.common, options).run()
}

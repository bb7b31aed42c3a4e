//! `generate`

mod outputs;
mod values;

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::ValueHint;

use super::Exit;
use super::arguments::{Format, thread_parser};
use super::console::{self, Progress};
use crate::batch::{Error, thread_pool};
use crate::generator::{Dig, Order, Puzzles, Symmetry};
use crate::logic::{Level, Rating};
use crate::render::puzzle_book::{Layout, Paper};
use crate::render::words::{counted, grouped};
use outputs::Outputs;
use values::AnyOf;

/// Without `--timeout`, the longest wait for one more puzzle.
const PATIENCE: Duration = Duration::from_secs(60);
/// Few enough to rate and print between two looks at the clock.
const PUZZLES_AT_A_TIME: u64 = 256;
/// A drawn seed is short enough to copy by hand, and exact as a JSON number.
const DRAWN_SEEDS: u64 = 1_000_000_000_000;

/// Make new puzzles, as lines or as a workbook to print or fill in
#[derive(clap::Args)]
#[command(after_help = "\
A range is 24..28, 24.. or ..28, and includes its ends.

Examples:
  sudoku-sheets generate -n 1000 > puzzles.txt
  sudoku-sheets generate -n 12 --level medium --symmetry rotational -o book.xlsx
  sudoku-sheets generate -n 5 --technique x-wing --rating ..3.2 --format human
  sudoku-sheets generate -n 30 --clues 40 --seed 7 --per-page 6 -o class.xlsx")]
pub struct Args {
    /// The number of puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = values::count)]
    count: u64,
    /// Make the same puzzles as an earlier run [default: drawn and reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Stop after this long [default: after a minute with no new puzzle]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// Write this .xlsx, .csv, .jsonl, .txt or .sdm file
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// What goes to standard output [default: line, or nothing with -o]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Also write a row for each puzzle to this .xlsx or .csv file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    report: Option<PathBuf>,
    /// The number of threads [default: one per core]
    #[arg(short = 'j', long, value_name = "N", value_parser = thread_parser())]
    threads: Option<usize>,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    book: BookArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzles")]
struct Terms {
    /// The level of difficulty
    #[arg(long, ignore_case = true, value_parser = values::level())]
    level: Option<Level>,
    /// The rating, or a range such as 3.0..4.4
    #[arg(long, value_name = "RANGE", value_parser = values::ratings)]
    rating: Option<RangeInclusive<Rating>>,
    /// A technique or family that the solution path uses, such as x-wing or fish
    #[arg(long, value_name = "NAME", value_parser = values::techniques)]
    technique: Option<AnyOf>,
    /// The number of clues, or a range; a high number stops the dig early
    #[arg(long, value_name = "RANGE", value_parser = values::clues)]
    clues: Option<RangeInclusive<usize>>,
    /// The pattern of the clues
    #[arg(long, default_value = "none", value_parser = values::symmetry())]
    symmetry: Symmetry,
    /// Try to remove every clue, or stop at the first that must stay
    #[arg(long, default_value = "minimal", value_parser = values::dig())]
    dig: Dig,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Workbook")]
struct BookArgs {
    /// The puzzles on a printed page
    #[arg(long, value_name = "N", default_value = "4", value_parser = values::layout())]
    per_page: Layout,
    /// The size of the page
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = values::paper())]
    paper: Paper,
    /// Leave out the Solutions sheet
    #[arg(long)]
    no_solutions: bool,
    /// Replace a workbook that another program has saved
    #[arg(long)]
    force: bool,
}

impl Terms {
    fn order(&self, seed: u64) -> Order {
        let any = Order::new(seed);
        Order {
            dig: self.dig,
            symmetry: self.symmetry,
            clues: self.clues.clone().unwrap_or(any.clues),
            level: self.level,
            rating: self.rating.clone(),
            techniques: self.technique.clone().map_or(any.techniques, |any_of| any_of.0),
            seed,
        }
    }
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % DRAWN_SEEDS);
    let order = args.terms.order(seed);
    let mut puzzles = order.puzzles().map_err(|objection| Error::usage(objection.to_string()))?;
    let mut outputs = Outputs::open(&args, seed)?;
    let pool = thread_pool(args.threads.unwrap_or(0))?;
    if args.seed.is_none() {
        console::note(&format!("--seed {seed} makes these puzzles again"));
    }

    let progress = Progress::new(Some(args.count), "[{wide_bar}] {pos} of {len}, {elapsed}");
    let delivery = pool.install(|| deliver(&args, &mut puzzles, &mut outputs, &progress));
    progress.clear();
    let (exit, found) = (delivery?, outputs.count());
    outputs.finish()?;
    if exit == Exit::Findings {
        console::warning(&format!(
            "time ran out: found {} of {} in {}; loosen the order or give a longer --timeout",
            grouped(found),
            grouped(args.count),
            counted(puzzles.attempts(), "attempt"),
        ));
    }
    Ok(exit)
}

/// Passes puzzles on until there are enough, no one is listening, or time runs out.
fn deliver(
    args: &Args,
    puzzles: &mut Puzzles,
    outputs: &mut Outputs,
    progress: &Progress,
) -> Result<Exit, Error> {
    let mut since = Instant::now();
    while outputs.count() < args.count && outputs.is_listening() {
        if since.elapsed() > args.timeout.unwrap_or(PATIENCE) {
            return Ok(Exit::Findings);
        }
        let few = puzzles.next_few(PUZZLES_AT_A_TIME.min(args.count - outputs.count()) as usize);
        outputs.add(&few, progress)?;
        progress.advance(few.len() as u64);
        if !few.is_empty() && args.timeout.is_none() {
            since = Instant::now();
        }
    }
    Ok(Exit::Success)
}

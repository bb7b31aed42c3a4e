//! `generate`

mod recipients;
mod values;

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::ValueHint;

use super::arguments::{Format, thread_parser};
use super::console::{self, Progress};
use super::exit::Exit;
use super::voices;
use crate::generator::{Dig, Order, Puzzles, Symmetry};
use crate::logic::{Level, Rating};
use crate::pipeline::{Error, thread_pool};

use crate::words::{Remark, Say, Usage};
use recipients::{BookArgs, Recipients};
use values::AnyOf;

/// Without `--timeout`, the longest wait for one more puzzle.
const PATIENCE: Duration = Duration::from_secs(60);
/// Few enough to rate and print between two looks at the clock.
const PUZZLES_AT_A_TIME: u64 = 256;
/// A drawn seed is short enough to copy by hand, and exact as a JSON number.
const DRAWN_SEEDS: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets generate -n 1000 > puzzles.txt
  sudoku-sheets generate -n 12 --level medium --symmetry rotational -o book.xlsx
  sudoku-sheets generate -n 5 --technique x-wing --rating ..3.2 --format human
  sudoku-sheets generate -n 30 --clues 40 --seed 7 --per-page 6 -o class.xlsx")]
pub struct Args {
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = values::count)]
    count: u64,
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    report: Option<PathBuf>,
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
    #[arg(long, ignore_case = true, value_parser = values::level())]
    level: Option<Level>,
    #[arg(long, value_name = "RANGE", value_parser = values::ratings)]
    rating: Option<RangeInclusive<Rating>>,
    #[arg(long, value_name = "NAME", value_parser = values::techniques)]
    technique: Option<AnyOf>,
    #[arg(long, value_name = "RANGE", value_parser = values::clues)]
    clues: Option<RangeInclusive<usize>>,
    #[arg(long, default_value = "none", value_parser = values::symmetry())]
    symmetry: Symmetry,
    #[arg(long, default_value = "minimal", value_parser = values::dig())]
    dig: Dig,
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
    let mut puzzles =
        order.puzzles().map_err(|objection| Error::general(Usage::Order(objection)))?;
    let (output, report) = (args.output.as_deref(), args.report.as_deref());
    let mut recipients =
        Recipients::open(seed, args.count, args.format, output, report, &args.book)?;
    let pool = thread_pool(args.threads.unwrap_or(0)).map_err(Error::general)?;
    if args.seed.is_none() {
        console::note(&Remark::Seed(seed));
    }

    let progress = Progress::new(Some(args.count), &Remark::PuzzlesMade.say(voices::for_people()));
    let delivery = pool.install(|| deliver(&args, &mut puzzles, &mut recipients, &progress));
    progress.clear();
    let (exit, found) = (delivery?, recipients.count());
    recipients.finish()?;
    if exit == Exit::Findings {
        let (wanted, attempts) = (args.count, puzzles.attempts());
        console::warning(None, &Remark::TimeRanOut { found, wanted, attempts });
    }
    Ok(exit)
}

/// Passes puzzles on until there are enough, no one is listening, or time runs out.
fn deliver(
    args: &Args,
    puzzles: &mut Puzzles,
    recipients: &mut Recipients,
    progress: &Progress,
) -> Result<Exit, Error> {
    let mut since = Instant::now();
    while recipients.count() < args.count && recipients.is_listening() {
        if since.elapsed() > args.timeout.unwrap_or(PATIENCE) {
            return Ok(Exit::Findings);
        }
        let few = puzzles.next_few(PUZZLES_AT_A_TIME.min(args.count - recipients.count()) as usize);
        recipients.add(&few, progress)?;
        progress.advance(few.len() as u64);
        if !few.is_empty() && args.timeout.is_none() {
            since = Instant::now();
        }
    }
    Ok(Exit::Success)
}

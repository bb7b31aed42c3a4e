//! `generate`

mod class;
mod recipients;
mod shapes;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::ValueHint;

use super::arguments::{Format, thread_parser};
use super::console::{self, Progress};
use super::exit::Exit;
use super::puzzle_file::BookArgs;
use super::values::{self, AnyOf};
use super::voices;
use crate::disk::{Inputs, Options, Outputs};
use crate::generator::{BoardOrder, Boards, Dig, Order, Shapes, Symmetry};
use crate::jobs::Job;
use crate::logic::{Level, Rating};
use crate::ops::{Error, thread_pool};
use crate::words::{Remark, Say, Usage};
use class::ClassArgs;
use recipients::{Destinations, Recipients};
use shapes::ShapeTerms;

/// Without `--timeout`, the longest wait for one more puzzle.
const PATIENCE: Duration = Duration::from_secs(60);
/// A drawn seed is short enough to copy by hand, and exact as a JSON number.
const DRAWN_SEEDS: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets generate -n 1000 > puzzles.txt
  sudoku-sheets generate -n 12 --level medium --symmetry rotational -o book.xlsx
  sudoku-sheets generate --mix easy=10,hard=5 --title Winter -o book.pdf
  sudoku-sheets generate -n 8 --size 6 --variant jigsaw --level easy -o jigsaws.xlsx
  sudoku-sheets generate -n 5 --technique x-wing --rating ..3.2 --format human
  sudoku-sheets generate -n 2 --level easy --roster names.csv -o sheets --key key.xlsx")]
pub struct Args {
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = values::count)]
    count: u64,
    #[arg(long, value_name = "LEVEL=N,...", value_delimiter = ',', value_parser = values::share, conflicts_with_all = ["count", "level"])]
    mix: Vec<(Level, u64)>,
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
    shape: ShapeTerms,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    book: BookArgs,
    #[command(flatten)]
    class: ClassArgs,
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
    #[arg(long, alias = "practise", requires = "technique", conflicts_with = "symmetry")]
    practice: bool,
    #[arg(long, value_name = "RANGE", value_parser = values::clues)]
    clues: Option<RangeInclusive<usize>>,
    #[arg(long, default_value = "none", value_parser = values::symmetry())]
    symmetry: Symmetry,
    #[arg(long, default_value = "minimal", value_parser = values::dig())]
    dig: Dig,
}

impl Terms {
    fn order(&self, seed: u64, shapes: &Shapes) -> BoardOrder {
        let any = BoardOrder::new(seed, shapes.clone()).terms;
        let terms = Order {
            dig: self.dig,
            symmetry: self.symmetry,
            clues: self.clues.clone().unwrap_or(any.clues),
            level: self.level,
            rating: self.rating.clone(),
            techniques: self.technique.clone().map_or(any.techniques, |any_of| any_of.0),
            practice: self.practice,
            seed,
        };
        BoardOrder { shapes: shapes.clone(), terms }
    }
}

impl Args {
    /// Each series to draw from in turn, and how many puzzles to take of it.
    fn series(&self, seed: u64) -> Result<Vec<(Boards, u64)>, Error> {
        let mut counts = BTreeMap::new();
        for &(level, count) in &self.mix {
            let total: &mut u64 = counts.entry(Some(level)).or_default();
            *total = total.saturating_add(count);
        }
        if self.mix.is_empty() {
            counts.insert(self.terms.level, self.count);
        }
        let shapes = self.shape.shapes()?;
        let series = |(level, count)| {
            let mut order = self.terms.order(seed, &shapes);
            order.terms.level = level;
            let boards =
                order.boards().map_err(|objection| Error::general(Usage::Order(objection)));
            Ok((boards?, count))
        };
        counts.into_iter().map(series).collect()
    }
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % DRAWN_SEEDS);
    let mut series = args.series(seed)?;
    let inputs = Inputs::expand(args.class.roster.as_slice(), &Options::new(Job::Rate), &[])?;
    let outputs = Outputs::new(&inputs, args.book.force, console::announcer());
    let class = args.class.open(args.output.as_deref(), &outputs)?;
    if let Some(class) = &class {
        series.iter_mut().for_each(|(_, count)| *count = count.saturating_mul(class.demand()));
    }
    let wanted = series.iter().map(|(_, count)| *count).fold(0, u64::saturating_add);
    let destinations = Destinations {
        format: args.format,
        output: args.output.as_deref().filter(|_| class.is_none()),
        keeps_puzzles: class.is_some(),
        report: args.report.as_deref(),
        book: &args.book,
        is_graded: !args.mix.is_empty(),
    };
    let mut recipients = Recipients::open(seed, wanted, &destinations, &outputs)?;
    let pool = thread_pool(args.threads.unwrap_or(0)).map_err(Error::general)?;
    if args.seed.is_none() {
        console::note(&Remark::Seed(seed));
    }

    let progress = Progress::new(Some(wanted), &Remark::PuzzlesMade.say(voices::for_people()));
    let delivery = pool.install(|| deliver(&mut series, args.timeout, &mut recipients, &progress));
    progress.clear();
    let (exit, found) = (delivery?, recipients.count());
    // Half a class's sheets are of no use.
    if let Some((class, puzzles)) = class.zip(recipients.kept.take()).filter(|_| found == wanted) {
        pool.install(|| class.hand_out(&puzzles, seed, &args.book.design()))?;
    }
    pool.install(|| recipients.finish(&outputs))?;
    if exit == Exit::Findings {
        let attempts = series.iter().map(|(boards, _)| boards.attempts()).sum();
        console::warning(None, &Remark::TimeRanOut { found, wanted, attempts });
    }
    Ok(exit)
}

/// Passes puzzles on until there are enough, no one is listening, or time runs out.
fn deliver(
    series: &mut [(Boards, u64)],
    timeout: Option<Duration>,
    recipients: &mut Recipients,
    progress: &Progress,
) -> Result<Exit, Error> {
    let mut since = Instant::now();
    for (boards, left) in series {
        while *left > 0 && recipients.is_listening() {
            if since.elapsed() > timeout.unwrap_or(PATIENCE) {
                return Ok(Exit::Findings);
            }
            let few = boards.next_few(*left);
            recipients.add(&few, progress)?;
            progress.advance(few.len() as u64);
            *left -= few.len() as u64;
            if !few.is_empty() && timeout.is_none() {
                since = Instant::now();
            }
        }
    }
    Ok(Exit::Success)
}

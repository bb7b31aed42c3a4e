//! Everything that release 1 exported, by its exact type. If this stops compiling, a user's program has too.
//!
//! Add to it; never edit or remove a line.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, RangeInclusive, Sub, SubAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use sudoku_sheets::generator::{Dig, ImpossibleOrder, Order, Puzzles, Symmetry};
use sudoku_sheets::logic::{
    self, Candidate, Difficulty, Level, Limits, Names, ParseLevelError, ParseRatingError,
    ParseTechniqueError, Rating, Step, Technique,
};
use sudoku_sheets::{
    Cell, CellSet, Conflicts, DEFAULT_MAX_TRIES, Digit, Engine, Entries, Error, FileReport, Grid,
    GridRange, Job, Location, Options, Outcome, Output, ParseEngineError, ParseGridError,
    ParseRangeError, Search, Status, Task, process_file,
};

macro_rules! implement {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn holds<T: Debug + Send + Sync + Unpin + 'static + $($bounds)+>() {}
            $(holds::<$type>();)+
        };
    };
}

macro_rules! fields {
    ($type:ty { $($field:ident: $kind:ty),+ $(,)? }) => {
        $(const _: fn(&mut $type) -> &mut $kind = |value| &mut value.$field;)+
    };
}

/// Also holds each variant to its number, which `as` gives.
macro_rules! variants {
    ($type:ident: $($variant:ident)+) => {
        for (number, variant) in [$($type::$variant),+].into_iter().enumerate() {
            assert_eq!(variant as usize, number, "{variant:?}");
        }
    };
}

trait Plain: Clone + UnwindSafe + RefUnwindSafe {}
impl<T: Clone + UnwindSafe + RefUnwindSafe> Plain for T {}

implement!(Cell, Digit, GridRange, Status, Level, Rating, Technique: Plain + Copy + Ord + Hash + Display);
implement!(Candidate: Plain + Copy + Ord + Hash);
implement!(Grid, Engine: Plain + Copy + Eq + Hash + Default + Display);
implement!(Dig, Symmetry: Plain + Copy + Eq + Hash);
implement!(CellSet: Plain + Copy + Eq + Hash + Default + FromIterator<Cell> + Not<Output = CellSet>);
implement!(CellSet: BitOr<Output = CellSet> + BitAnd<Output = CellSet> + Sub<Output = CellSet>);
implement!(CellSet: BitOrAssign + BitAndAssign + SubAssign);
implement!(Conflicts, Entries, Job: Plain + Copy + Eq + Default);
implement!(Search: Plain + Copy + PartialEq + Default);
implement!(Output, Limits, Names: Plain + Eq + Default);
implement!(Location, Difficulty, Order: Plain + Eq);
implement!(Options, Task: Plain);
implement!(Outcome, Step: Clone);
implement!(FileReport: Default);
implement!(Puzzles: Iterator<Item = Grid> + UnwindSafe + RefUnwindSafe);
implement!(Error: std::error::Error);
implement!(ParseEngineError, ParseGridError, ParseRangeError, ImpossibleOrder: Plain + Eq + std::error::Error);
implement!(ParseLevelError, ParseRatingError, ParseTechniqueError: Plain + Eq + std::error::Error);
implement!(Grid: FromStr<Err = ParseGridError>);
implement!(GridRange: FromStr<Err = ParseRangeError>);
implement!(Engine: FromStr<Err = ParseEngineError>);
implement!(Level: FromStr<Err = ParseLevelError>);
implement!(Rating: FromStr<Err = ParseRatingError>);
implement!(Technique: FromStr<Err = ParseTechniqueError>);

fields!(Conflicts { red: CellSet, magenta: CellSet });
fields!(Search { solutions: u8, solution: Option<Grid>, tries: u64, seconds: f64, gave_up: bool });
fields!(Task {
    job: Job,
    entries: Entries,
    engine: Engine,
    max_tries: u64,
    stats: bool,
    limits: Limits
});
fields!(Options {
    task: Task, output: Output, force: bool, sheets: Vec<String>, ranges: Vec<GridRange>,
    against: Option<PathBuf>, threads: usize,
});
fields!(FileReport { outcomes: Vec<Outcome>, output: Option<PathBuf>, notes: Vec<String> });
fields!(Outcome {
    location: Location, clues: Grid, entries: Grid, status: Status, solutions: u8,
    solution: Option<Grid>, tries: Option<u64>, seconds: Option<f64>, red: CellSet,
    magenta: CellSet, wrong: CellSet, altered: CellSet, bad: CellSet, steps: Vec<Step>,
});
fields!(Limits { max_loop: Option<usize>, only: Vec<Technique> });
fields!(Step {
    technique: Technique, rating: Option<Rating>, placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
});
fields!(Difficulty {
    rating: Option<Rating>, level: Level, hardest: Option<Technique>, score: u32,
    counts: Vec<(Technique, u32)>,
});
fields!(Order {
    seed: u64, dig: Dig, symmetry: Symmetry, clues: RangeInclusive<usize>, level: Option<Level>,
    rating: Option<RangeInclusive<Rating>>, techniques: Vec<Technique>,
});

// These could be called in constants.
const CELL: Cell = Cell::new(1, 2).unwrap();
const DIGIT: Digit = Digit::new(3).unwrap();
const _: (usize, usize, usize, u8) = (CELL.index(), CELL.row(), CELL.column(), DIGIT.get());
const _: (bool, usize) = (CellSet::ALL.contains(CELL), CellSet::EMPTY.len());
const _: (bool, Option<Digit>) = (CellSet::ALL.is_empty(), Grid::EMPTY.get(CELL));
const _: [&str; 3] = [Status::Solved.name(), Engine::Fast.name(), Level::Easy.name()];
const _: (bool, RangeInclusive<Rating>) = (Status::Solved.is_success(), Level::Easy.rating_range());
const _: (&[Engine], &[Level], &[Technique]) = (Engine::ALL, Level::ALL, Technique::ALL);
const _: Candidate = Candidate { cell: CELL, digit: DIGIT };

const _: fn(&mut Grid, Cell, Option<Digit>) = Grid::set;
const _: fn(&Grid) -> usize = Grid::count;
const _: fn(&Grid) -> CellSet = Grid::filled;
const _: fn(&Grid) -> Conflicts = Grid::conflicts;
const _: fn(usize) -> ParseGridError = ParseGridError::Length;
const _: fn(Cell, char) -> ParseGridError = ParseGridError::Symbol;
const _: fn(u32, u32) -> ParseRangeError = ParseRangeError::Size;
const _: ParseRangeError = ParseRangeError::Notation;
const _: fn(Engine, &[Grid], u64) -> Vec<Search> = Engine::search;
const _: fn(Job) -> Task = Task::new;
const _: fn(&Task, &Grid, &Grid) -> Outcome = Task::run_on;
const _: fn(&Outcome) -> Option<&Difficulty> = Outcome::difficulty;
const _: fn(&Location) -> Option<&str> = Location::sheet;
const _: fn(&Location) -> bool = Location::is_hidden;
const _: fn(&Location) -> Option<String> = Location::range;
const _: fn(&Location) -> Option<u64> = Location::line;
const _: fn(Job) -> Options = Options::new;
const _: fn(PathBuf) -> Output = Output::Path;
const _: fn() -> [Output; 3] = || [Output::Beside, Output::InPlace, Output::None];
const _: fn(&Error) -> Option<&Path> = Error::path;
const _: fn(PathBuf, &Options) -> Result<FileReport, Error> = process_file;
const _: fn(&'static str, &Options) -> Result<FileReport, Error> = process_file;
const _: fn(&Grid) -> Difficulty = logic::rate;
const _: fn(&Grid, &Grid, &Limits) -> Vec<Step> = logic::hint;
const _: fn(&Grid, &Grid, &Limits) -> Vec<Step> = logic::explain;
const _: [fn(&Step, &Names) -> String; 2] = [Step::text, Step::area];
const _: fn([String; 9], [String; 9]) -> Names = Names::new;
const _: fn(&Names, Cell) -> String = Names::cell;
const _: fn(Rating) -> f64 = Rating::as_f64;
const _: fn(Rating) -> Level = Level::of;
const _: [fn(Technique) -> &'static str; 2] = [Technique::name, Technique::title];
const _: fn(u64) -> Order = Order::new;
const _: fn(&Order) -> Result<Puzzles, ImpossibleOrder> = Order::puzzles;
const _: fn(&mut Puzzles, Duration) -> Option<Grid> = Puzzles::next_within;

#[test]
fn iterators_and_constants_are_as_released() {
    fn count<T>(items: impl Iterator<Item = T> + Clone + Send + Sync) -> usize {
        items.count()
    }
    assert_eq!(count::<Cell>(Cell::all()), 81);
    assert_eq!(count::<Cell>(CellSet::ALL.iter()), 81);
    assert_eq!(count::<Digit>(Digit::all()), 9);
    assert_eq!(DEFAULT_MAX_TRIES, 2_000_000_u64);
}

#[test]
fn variants_keep_their_numbers() {
    variants!(Job: Solve Check Hint Explain Rate);
    variants!(Entries: Auto Blue Coloured Filled NotBold None);
    variants!(Status: Solved Correct Incomplete Multiple Wrong Conflict Unsolvable Invalid GaveUp);
    variants!(Engine: Fast Vba VbaDict VbaArray VbaHistory SinglesDfs);
    variants!(Level: Easy Medium Hard Expert Master Extreme);
    variants!(Dig: Minimal Quick);
    variants!(Symmetry: None Rotational Mirror Diagonal);
    variants!(Technique:
        FullHouse HiddenSingle DirectPointing DirectClaiming DirectHiddenPair NakedSingle
        DirectHiddenTriple Pointing Claiming NakedPair XWing HiddenPair NakedTriple Swordfish
        HiddenTriple XyWing XyzWing UniqueRectangle UniqueLoop NakedQuad Jellyfish HiddenQuad Bug
        AlignedPair ContinuousLoop WeakLoop StrongLoop AlignedTriple Nishio CellChain RegionChain
        DynamicChain DynamicPlusChain Guess
    );
}

//! What a screen shows, as plain data.

use serde::Serialize;

use super::BoardState;
use crate::formats::cells::CellData;
use crate::jobs::Status;
use crate::logic::{BoardCandidate, Level, Rating};
use crate::words::{Message, Standing};

/// All that a screen shows of an [`Outcome`](crate::Outcome).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct OutcomeView {
    /// The input that it comes from.
    pub file: Option<String>,
    /// Its sheet, in a workbook.
    pub sheet: Option<String>,
    /// Its cells, such as `B2:J10`.
    pub range: Option<String>,
    /// Its first line, in text.
    pub line: Option<u64>,
    /// The column of a list that its answers come from.
    pub column: Option<String>,
    /// The grid as it was read.
    pub puzzle: BoardState,
    /// What the cells hold that have neither a digit nor a blank.
    pub typed: Vec<(usize, String)>,
    /// Whether `inspect` has found that it repeats an earlier one.
    pub is_duplicate: bool,
    /// How it stands.
    pub status: Status,
    /// The only solution or, of several, one that keeps the entries.
    pub solution: Option<Vec<u8>>,
    /// The same, if the job writes it.
    pub answers: Option<Vec<u8>>,
    /// The marks that `pencil` writes in each cell.
    pub pencilled: Option<Vec<u32>>,
    /// The cells to mark.
    pub faults: Faults,
    /// How the clues were told from the entries.
    pub reading: Message,
    /// What is wrong, as sentences.
    pub findings: Vec<Message>,
    /// The figures and rating, as sentences.
    pub facts: Vec<Message>,
    /// How hard it is.
    pub difficulty: Option<DifficultyView>,
    /// Those of a hint or explanation.
    pub steps: Vec<StepView>,
}

/// The cells that have each mark.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Faults {
    /// Digits that repeat an accepted one.
    pub red: Vec<usize>,
    /// Accepted digits that a red one repeats.
    pub magenta: Vec<usize>,
    /// Entries that clash with nothing, but are wrong.
    pub wrong: Vec<usize>,
    /// Clues that were changed or erased.
    pub altered: Vec<usize>,
    /// Neither a digit nor a blank.
    pub bad: Vec<usize>,
    /// Where the solutions differ.
    pub ambiguous: Vec<usize>,
}

/// How hard a puzzle is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DifficultyView {
    /// Its level.
    pub level: Level,
    /// Its rating, if it is on the scale.
    pub rating: Option<Rating>,
    /// The title of each technique that it takes, and how often.
    pub techniques: Vec<(Message, u32)>,
}

/// A step, with all that is drawn of it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StepView {
    /// The technique's title.
    pub technique: Message,
    /// How hard it is.
    pub rating: Option<Rating>,
    /// Where to look, in words.
    pub area: Message,
    /// The same as cells.
    pub area_cells: Vec<usize>,
    /// The step and its reason.
    pub text: Message,
    /// The digits before it.
    pub digits: Vec<u8>,
    /// The candidates before it.
    pub candidates: Vec<u32>,
    /// The units that it uses.
    pub backdrop: Vec<usize>,
    /// Where a supposition fails.
    pub contradiction: Vec<usize>,
    /// The digits that force a single.
    pub forcing: Vec<usize>,
    /// The candidates of the pattern, or those that are true in a chain.
    pub pattern: Vec<BoardCandidate>,
    /// The colours or sets that the pattern falls into.
    pub parts: Vec<Vec<BoardCandidate>>,
    /// Those that are false along the way, but stay.
    pub ruled_out: Vec<BoardCandidate>,
    /// The links of a chain.
    pub links: Vec<LinkView>,
    /// The digits that it places.
    pub placements: Vec<BoardCandidate>,
    /// The candidates that it removes.
    pub eliminations: Vec<BoardCandidate>,
}

/// A link of a chain. Each end is a digit in one cell, or in any of several.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LinkView {
    /// Where it starts.
    pub from: Vec<BoardCandidate>,
    /// Where it ends.
    pub to: Vec<BoardCandidate>,
    /// Whether it says that one end must be true, and not that one must be false.
    pub strong: bool,
}

/// What anyone can see of a board without solving it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Glance {
    /// For each cell, the digits that no peer has.
    pub candidates: Vec<u32>,
    /// The digits that clash.
    pub faults: Faults,
    /// Whether it is full and right.
    pub is_done: bool,
}

/// The macro's search after some moves.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReplayFrame {
    /// How many it has made, which is fewer than were asked for if it has ended.
    pub moves: u64,
    /// How many of them wrote a digit.
    pub tries: u64,
    /// The grid now.
    pub digits: Vec<u8>,
    /// The latest move.
    pub last: Option<LastMove>,
    /// How it ended, if it has.
    pub end: Option<Status>,
}

/// A move of the macro's search.
#[derive(Clone, Debug, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LastMove {
    /// Where it was made.
    pub cell: usize,
    /// With which digit.
    pub digit: u8,
    /// Whether that was written, and not taken back.
    pub is_written: bool,
}

/// A square of a sheet.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SheetView {
    /// The names of all the workbook's sheets.
    pub sheets: Vec<String>,
    /// That of this one.
    pub sheet: Option<String>,
    /// The labels of its rows.
    pub rows: Vec<String>,
    /// The labels of its columns.
    pub columns: Vec<String>,
    /// Its cells, counted from its corner and with long text cut short.
    pub cells: Vec<CellData>,
    /// Those that lie in one of the places that were named.
    pub covered: Vec<u32>,
}

/// The marks of a class.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GradesView {
    /// One for each pupil or, without a key, for each file.
    pub rows: Vec<GradeView>,
    /// The mean percentage of those that were marked.
    pub mean: Option<f64>,
    /// What concerns no one row.
    pub notes: Vec<Message>,
}

/// A row of the gradebook.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GradeView {
    /// Whose it is.
    pub name: String,
    /// The files that were marked for it.
    pub files: Vec<String>,
    /// Whether it could be marked.
    pub standing: Standing,
    /// How many are right, wrong and blank.
    pub cells: Option<[usize; 3]>,
    /// The share that are right.
    pub percent: Option<f64>,
    /// What the teacher should know.
    pub notes: Vec<Message>,
    /// The first thing for the pupil to look at again.
    pub look_again: Option<Message>,
}

/// What a key has set for one pupil.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct WorksheetView {
    /// The pupil's.
    pub name: String,
    /// In order.
    pub puzzles: Vec<BoardState>,
}

/// How one solver did on one input, at the first thread count.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TimingView {
    /// An engine's name, or a command.
    pub solver: String,
    /// The number of puzzles.
    pub grids: u64,
    /// The median of the puzzles a second.
    pub per_second: f64,
    /// The least.
    pub slowest: f64,
    /// The most.
    pub fastest: f64,
    /// The tries for a puzzle, on average.
    pub mean_tries: f64,
    /// And at most.
    pub most_tries: f64,
    /// How many it gave up on.
    pub gave_up: u64,
}

/// The colours, as `0xRRGGBB`, that we give the cells of a workbook.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Palette {
    /// The font of an answer.
    pub answer: u32,
    /// The fill that shows a rule.
    pub shade: u32,
    /// The font and the fill, where they change, for each of the fields of [`Faults`].
    pub faults: std::collections::BTreeMap<&'static str, (Option<u32>, Option<u32>)>,
}

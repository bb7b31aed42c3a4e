//! What an add-in asks, and what it is told to do.

use serde::{Deserialize, Serialize};

use crate::formats::cells::{CellChange, CellValue};
use crate::logic::Level;
use crate::names::named;
use crate::sheet::Area;

/// The top row, left column, bottom row and right column of some cells, from 0.
pub type Corners = [u32; 4];

pub fn corners_of(Area { first, last }: Area) -> Corners {
    [first.row, first.column, last.row, last.column]
}

named! {
    /// A command on an add-in's menu.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Button {
        /// As the job.
        #[default]
        Solve,
        /// As the job, but it gives no right digit away.
        Check,
        /// In stages, on one grid.
        Hint,
        /// As the job.
        Pencil,
        /// As the job, and it writes nothing.
        Rate,
        /// As the job.
        Reset,
        /// Draws a new puzzle at the selection.
        New,
        /// Plays the macro's search in the cells of one grid.
        Watch,
    }
}

/// The press of a button, on the sheet whose cells are the request's input.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Press {
    /// Which one.
    pub button: Button,
    /// The top row, left column, bottom row and right column, from 0. A single cell stands for the whole sheet.
    pub selection: [u32; 4],
    /// Whether the user has said that the selection is a grid.
    pub is_grid: bool,
    /// That of a new puzzle.
    pub level: Option<Level>,
    /// Likewise.
    pub seed: u32,
    /// The macro's moves a second.
    pub speed: u32,
    /// A checksum of the position that the last hint was for, and how many of its stages have been given.
    pub hinted: Option<(u32, u8)>,
    /// How far the macro has come. With it, no cells are needed.
    pub watched: Option<Watching>,
}

/// The macro's search, between two of its frames.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Watching {
    pub(super) clues: Vec<u8>,
    /// The digits in the cells now.
    pub(super) shown: Vec<u8>,
    pub(super) symbols: Vec<String>,
    /// Each blank that may be written, with its row and column on the sheet.
    pub(super) blanks: Vec<(usize, u32, u32)>,
    /// What the cells under the grid get at the end.
    pub(super) figures: Vec<(u32, u32, CellValue)>,
    pub(super) moves: u64,
}

/// What the add-in is to do, in this order.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reaction {
    /// To be made as one step that can be undone. Those of a frame belong to the step that began the search.
    pub changes: Vec<CellChange>,
    /// Cells to make square.
    pub square: Option<[u32; 4]>,
    /// Cells to select.
    pub select: Option<[u32; 4]>,
    /// Lines to show.
    pub text: String,
    /// Whether they tell of something amiss.
    pub is_warning: bool,
    /// What may follow.
    pub next: Option<Next>,
}

/// A further press, which is to have the selection as it then is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Next {
    /// For a button that makes it or, if it has a delay, that stops it.
    pub label: String,
    /// The milliseconds after which it is made unasked.
    pub delay: Option<u32>,
    /// The press.
    pub press: Press,
}

named! {
    /// A function for formulas. Workbooks store these names.
    #[non_exhaustive]
    pub enum Function {
        /// Of a puzzle and its rules.
        Solve,
        /// Of a puzzle, answers and rules.
        Check,
        /// Of a puzzle and its rules.
        Count,
        /// Likewise.
        Rate,
        /// Of a puzzle, answers and rules.
        Hint,
        /// Of a puzzle and its rules.
        Candidates,
        /// Of a level, a seed and a size.
        Generate,
    }
}

/// A function and its arguments.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Call {
    /// Which one.
    pub function: Function,
    /// Each as rows of cells, of which one that is left out has none.
    pub arguments: Vec<Vec<Vec<CellValue>>>,
}

//! What a run is asked to do.

use std::path::PathBuf;

use crate::formats::text::Encoding;
use crate::grid::{Shape, Variant};
use crate::jobs::{Job, Task};
use crate::ops::Request;
use crate::sheet::GridRange;
use crate::words::Language;

/// Where `solve` and `check` write. The other jobs write nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// `NAME.solved.EXT`, `NAME.checked.EXT` or `NAME.pencilled.EXT`, beside the input.
    #[default]
    Beside,
    /// This file, in the format that its extension names, or a file in this folder.
    Path(PathBuf),
    /// Replace the input.
    InPlace,
    /// Write nothing.
    None,
}

/// The settings for [`process_file`](super::process_file).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What to do with each grid.
    pub task: Task,
    /// Where to write.
    pub output: Output,
    /// Replace a default output even if another program has saved it since we wrote it.
    pub force: bool,
    /// The sheets to read; empty for all.
    pub sheets: Vec<String>,
    /// Where the grids are; empty to find them.
    pub ranges: Vec<GridRange>,
    /// The sizes to read.
    pub size: Option<usize>,
    /// The boxes or regions of the grids; `None` to read them off each.
    pub shape: Option<Shape>,
    /// The rules of the grids; `None` to read them off each.
    pub variant: Option<Variant>,
    /// A key, a file of puzzles or a folder of them. Each grid is matched to its puzzle by its clues.
    pub against: Option<PathBuf>,
    /// The number of threads; 0 for one per core.
    pub threads: usize,
    /// The column of a list's puzzles, by its header, letter or number; `None` to find it.
    pub puzzle_column: Option<String>,
    /// The columns of their answers, each of which gives a grid; empty to find one.
    pub answer_columns: Vec<String>,
    /// The encoding of CSV or text; `None` to detect it.
    pub encoding: Option<Encoding>,
    /// The language of findings, notes and captions.
    pub language: Language,
}

impl Options {
    /// The job with the settings that the command has without flags.
    pub fn new(job: Job) -> Self {
        Self {
            task: Task::new(job),
            output: Output::Beside,
            force: false,
            sheets: Vec::new(),
            ranges: Vec::new(),
            size: None,
            shape: None,
            variant: None,
            against: None,
            threads: 0,
            puzzle_column: None,
            answer_columns: Vec::new(),
            encoding: None,
            language: Language::English,
        }
    }

    /// The settings that hold wherever an input comes from. Its `against` is still to be read.
    pub(crate) fn request(&self) -> Request {
        Request {
            task: self.task.clone(),
            sheets: self.sheets.clone(),
            ranges: self.ranges.clone(),
            size: self.size,
            shape: self.shape.clone(),
            variant: self.variant,
            puzzle_column: self.puzzle_column.clone(),
            answer_columns: self.answer_columns.clone(),
            encoding: self.encoding,
            language: self.language,
            may_start_threads: self.threads != 1,
            ..Request::new(self.task.job)
        }
    }
}

//! What is to be done with an input.

use std::sync::Arc;

use crate::find::{ColumnChoice, Guide};
use crate::formats::text::Encoding;
use crate::grid::{Shape, Variant};
use crate::jobs::marking::AnswerKey;
use crate::jobs::{Job, Ledger, Task};
use crate::sheet::GridRange;
use crate::words::{Language, Voice};

/// The settings for [`process_bytes`](super::process_bytes).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// What to do with each grid.
    pub task: Task,
    /// The sheets to read; empty for all.
    pub sheets: Vec<String>,
    /// Where the grids are; empty to find them.
    pub ranges: Vec<GridRange>,
    /// More ranges, each of which holds on one sheet only.
    pub(crate) places: Vec<(String, GridRange)>,
    /// The one size to read; `None` for all.
    pub size: Option<usize>,
    /// The boxes or regions of the grids; `None` to read them off each.
    pub shape: Option<Shape>,
    /// The rules of the grids; `None` to read them off each.
    pub variant: Option<Variant>,
    /// The column of a list's puzzles, by its header, letter or number; `None` to find it.
    pub puzzle_column: Option<String>,
    /// The columns of their answers, each of which gives a grid; empty to find one.
    pub answer_columns: Vec<String>,
    /// The encoding of CSV or text; `None` to detect it.
    pub encoding: Option<Encoding>,
    /// The puzzles that the grids answer. With none, the clues are read off each grid.
    pub against: AnswerKey,
    /// The copy that `solve` and `check` hand back. The other jobs make none.
    pub copy: CopyFormat,
    /// The language of findings, warnings and captions.
    pub language: Language,
    /// Whether reading a workbook may start threads of its own.
    pub(crate) may_start_threads: bool,
    /// The puzzles that `inspect` has seen in earlier inputs. With one, all is done in order.
    pub(crate) ledger: Option<Arc<Ledger>>,
}

/// The format of a copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CopyFormat {
    /// The input's own where that can show the results, and otherwise .xlsx.
    #[default]
    Usual,
    /// The one that this extension names, such as `xlsx` or `csv`.
    Extension(String),
    /// Make no copy.
    None,
}

impl Request {
    /// The job with the settings that the command has without flags.
    pub fn new(job: Job) -> Self {
        Self {
            task: Task::new(job),
            sheets: Vec::new(),
            ranges: Vec::new(),
            places: Vec::new(),
            size: None,
            shape: None,
            variant: None,
            puzzle_column: None,
            answer_columns: Vec::new(),
            encoding: None,
            against: AnswerKey::default(),
            copy: CopyFormat::Usual,
            language: Language::English,
            may_start_threads: true,
            ledger: None,
        }
    }

    /// Makes the inputs that it is used on one run, among all of which duplicates are found.
    pub(crate) fn for_one_run(mut self) -> Self {
        if self.task.job == Job::Inspect {
            self.ledger.get_or_insert_default();
        }
        self
    }

    pub(crate) fn guide(&self) -> Guide {
        Guide {
            ranges: self.ranges.clone(),
            size: self.size,
            shape: self.shape.clone(),
            variant: self.variant,
            columns: ColumnChoice {
                puzzle: self.puzzle_column.clone(),
                answers: self.answer_columns.clone(),
            },
            writes: self.task.job.writes_copy(),
        }
    }

    pub(crate) fn voice(&self) -> Voice {
        Voice { language: self.language, names_flags: false }
    }
}

//! What holds for one input on its way through the pipeline.

use std::sync::Arc;

use crate::find::Guide;
use crate::formats::text::Encoding;
use crate::jobs::marking::AnswerKey;
use crate::jobs::{Ledger, PointedRoles, Reveal, Task};
use crate::sheet::{Area, GridRange};
use crate::words::Voice;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub task: Task,
    /// Empty for all.
    pub sheets: Vec<String>,
    pub guide: Guide,
    /// More ranges, each of which holds on one sheet only.
    pub places: Vec<(String, GridRange)>,
    /// Only the grids that reach into it are read.
    pub within: Option<Area>,
    pub pointed: Vec<PointedRoles>,
    pub encoding: Option<Encoding>,
    pub against: AnswerKey,
    pub reveal: Reveal,
    pub voice: Voice,
    /// Whether reading a workbook may start threads of its own.
    pub may_start_threads: bool,
    /// The puzzles that `inspect` has seen in earlier inputs. With one, all is done in order.
    pub ledger: Option<Arc<Ledger>>,
}

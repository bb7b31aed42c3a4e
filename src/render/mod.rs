//! Verdicts as text, records and views, and the workbooks and books that we draw.

pub mod annotations;
mod board_state;
pub mod book;
mod context;
mod datum;
pub mod encode;
pub mod grades;
pub mod human;
mod inspection;
pub mod line;
mod list_format;
mod outcome;
mod picture;
pub mod record;
pub mod report_book;
pub mod steps_book;
mod table;
pub mod tally;
pub mod timing;
pub mod timing_book;
mod view;
mod viewing;

pub use board_state::BoardState;
pub use context::Context;
pub use datum::{Datum, Fields};
pub use list_format::ListFormat;
pub use outcome::{Outcome, Records, solve};
pub use view::{
    DifficultyView, Faults, Glance, GradeView, GradesView, LastMove, LinkView, OutcomeView,
    Palette, ReplayFrame, SheetView, StepView, TimingView, WorksheetView,
};

//! Outcomes as text, JSON and CSV, and the workbooks that we draw.

pub mod human;
pub mod line;
mod picture;
pub mod puzzle_book;
pub mod record;
pub mod report_book;
pub mod steps_book;
pub mod tally;
pub mod timing;
pub mod timing_book;
pub mod words;

use crate::jobs::Job;

/// How much of a hint to give away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reveal {
    Where,
    Technique,
    #[default]
    All,
}

/// What a report says of an outcome besides the outcome itself.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub job: Job,
    pub reveal: Reveal,
    pub file: Option<&'a str>,
}

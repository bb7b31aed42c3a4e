//! Every sentence that a person reads, in each language. No code looks at one.
//!
//! What the layers further down have to say, they say with the enums that are defined here, each beside
//! its sentences.

mod book;
mod collecting;
mod columns;
mod deep;
mod doubts;

mod failure;
mod findings;
mod formats;
mod grades;
#[cfg(feature = "cli")]
mod help;
mod inspection;
mod labels;
mod language;
#[cfg(feature = "cli")]
mod misuse;
mod orders;
#[cfg(feature = "page")]
mod page;
mod phrases;
mod places;
mod reading;
mod refusal;
mod remark;
mod rules;
mod shape_usage;
mod shapes;
mod steps;
mod techniques;
mod timing;
mod usage;
mod verdicts;
mod voice;
mod warning;

pub use book::BookError;
pub use collecting::{Account, LeftOut, Notice};
pub use doubts::SheetDoubt;
pub use failure::Failure;
pub use grades::{ClassRemark, GradeNote, Standing};
pub use labels::{Caption, Label};
pub use language::{Language, grouped, words_of_any_language};
#[cfg(feature = "cli")]
pub use misuse::Misuse;
#[cfg(feature = "page")]
pub use page::PageProblem;
pub use phrases::{Noun, duration, printable, steers_terminal};
pub use refusal::{Purpose, Refusal};
pub use remark::Remark;
pub use shape_usage::ShapeUsage;
pub use timing::Untimed;
pub use usage::Usage;
pub use voice::{Say, Voice};
use voice::{errors, say};
pub use warning::Warning;

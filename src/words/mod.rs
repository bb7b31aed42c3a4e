//! Every sentence that a person reads, in each language. No code looks at one.
//!
//! What the layers further down have to say, they say with the enums that are defined here, each beside
//! its sentences.

mod add_in;
mod advice;
mod book;
mod collecting;
mod columns;
mod deep;
mod doubts;

mod failure;
mod findings;
mod formats;
mod grades;

mod inspection;
mod labels;
mod language;
mod message;
mod orders;

mod phrases;
mod places;
mod reading;
mod refusal;
mod remark;
mod rules;

mod shapes;
mod steps;
mod techniques;
mod timing;

mod verdicts;
mod voice;
mod warning;

pub use add_in::{Prompt, Rebuff};
pub use book::BookError;
pub use collecting::{BrokenPuzzle, LeftOut};
pub use doubts::SheetDoubt;
pub use failure::Failure;
pub use grades::{GradeNote, Standing};
pub use labels::{Caption, Label};
pub use language::{Language, grouped, words_of_any_language};
pub use message::Message;
pub use phrases::{Noun, duration, printable, steers_terminal};
pub use refusal::{Purpose, Refusal};
pub use remark::Remark;

pub use techniques::level_called;
pub use timing::Untimed;

pub use advice::Advice;
pub use voice::{Say, Voice};
use voice::{errors, say};
pub use warning::Warning;

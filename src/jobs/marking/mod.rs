//! What marking a class needs besides `check`: who is in it, what each was set, and which grid answers what.

mod index;
mod key;
mod matching;
pub mod names;

pub use key::{AnswerKey, Assignment, KeyPuzzle, Match};
pub mod sender;

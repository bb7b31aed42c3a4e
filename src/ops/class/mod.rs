//! A class's files as bytes: the roster, the sheets to hand out, and the key to mark them with.

mod handout;
mod key_reader;
mod names;
mod roster;

pub use handout::Handout;
pub use key_reader::{KeyReader, read_key};
pub use roster::read_roster;

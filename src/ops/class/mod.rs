//! A class's files: the roster, the sheets to hand out, and the key to mark them with.

mod files;
mod handout;
mod key_reader;
mod names;
mod roster;

pub use files::HandoutFiles;
pub use key_reader::read_key;
pub use roster::read_roster;

//! A class's files: the roster, the sheets to hand out, and the key to mark them with.

mod files;
mod handout;
mod key_reader;
mod names;
mod returns;
mod roster;

pub use files::HandoutFiles;
pub use handout::Cohort;
pub use key_reader::read_key;
pub use returns::{set_keys_aside, take_mended_copies};
pub use roster::read_roster;

//! The host whose files are on disk, with the one overwrite policy and safe writing.

mod drafts;
mod fonts;
mod host;
mod one_file;
mod paths;
mod policy;
mod processor;
mod safe_file;
mod shell;
mod stamp;
mod walk;

pub use drafts::abandon_drafts;
pub use host::Disk;
pub use one_file::{FileReport, process_file, read_map};

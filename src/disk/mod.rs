//! Paths, folders, the one overwrite policy, and safe writing.

mod batch;
#[cfg(feature = "cli")]
mod book_file;
mod class;
mod drafts;
mod grades_file;
mod input;
mod inputs;
mod key;
mod one_file;
mod options;
mod outputs;
mod paths;
mod report_file;
mod safe_file;
mod steps_file;
#[cfg(feature = "cli")]
mod system_fonts;
mod target;
mod wildcards;
mod zips;

pub use batch::{Batch, Event, Subject};
#[cfg(feature = "cli")]
pub use book_file::BookFile;
pub use class::{HandoutFiles, read_names};
pub use drafts::abandon_drafts;
pub use grades_file::GradesFile;
pub use input::{Input, Origin};
pub use inputs::Inputs;
#[cfg(feature = "page")]
pub use inputs::is_passed_over;
pub use one_file::{FileReport, process_file};
pub use options::{Options, Output};
pub use outputs::{Naming, Outputs};
pub use paths::extension_of;
pub use report_file::{ReportFile, ReportFormat};
pub use safe_file::{Announce, SafeFile};
pub use steps_file::StepsFile;

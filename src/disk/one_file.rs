//! The short way to do a job on one file on disk.

use std::path::{Path, PathBuf};

use super::host::Disk;
use crate::ops::{Error, Gathered, Options};
use crate::render::Outcome;

/// What [`process_file`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct FileReport {
    /// One for each grid of any shape, by sheet and then in reading order.
    pub outcomes: Vec<Outcome>,
    /// The file that was written, if any.
    pub output: Option<PathBuf>,
    /// Warnings, such as a block of digits that was passed over.
    pub notes: Vec<String>,
}

/// Finds the grids in a file, does the job on them, and writes the output that `options` asks for.
///
/// # Errors
///
/// If the file cannot be read, holds no grid or one whose place is in doubt, or the output cannot be written.
pub fn process_file(path: impl AsRef<Path>, options: &Options) -> Result<FileReport, Error> {
    let gathered = Gathered::new(options.language);
    let host = Disk::new(|event| gathered.hear(event));
    let (processed, output) = gathered.run(path.as_ref().into(), options, &host)?;
    let report = FileReport { outcomes: processed.records, output, notes: processed.warnings };
    processed.errors.into_iter().next().map_or(Ok(report), Err)
}

//! The short way to do a job on one file on disk.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::host::Disk;
use crate::formats::Limit;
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

/// The bytes of a file with a map of regions.
///
/// # Errors
///
/// If it cannot be read, or is far larger than any map.
pub fn read_map(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Limit::MapBytes.most() as u64 + 1).read_to_end(&mut bytes)?;
    Limit::MapBytes.check(bytes.len()).map_err(Error::general)?;
    Ok(bytes)
}

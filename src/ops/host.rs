//! What a run needs of the world round it.

use std::collections::HashSet;
use std::io::{self, Read, Seek};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::pipeline::WriteSeek;
use super::{Error, Event};
use crate::jobs::program::{Mishap, SolverRun};
use crate::render::book::FontFile;
use crate::words::Purpose;

/// The files that a [`Request`](crate::Request) is run against, and whoever follows the run.
///
/// [`Disk`](crate::Disk) and [`Memory`](crate::Memory) serve most needs. Any thread may call it.
pub trait Host: Sync {
    /// Hears of the run, in order. To break on [`Event::Text`] ends the text, and the run too unless it
    /// writes files. To break on any other event stops the run.
    fn event(&self, event: Event<'_>) -> ControlFlow<()>;

    /// What is at a path, if anything.
    fn about(&self, path: &Path) -> Option<About>;

    /// Opens a file, or for `-` standard input.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    fn open(&self, path: &Path) -> io::Result<Contents>;

    /// A file to write. Nothing is to change until it is committed.
    ///
    /// # Errors
    ///
    /// If writing it might cost somebody's work.
    fn create(&self, claim: &Claim<'_>) -> Result<Box<dyn Draft + '_>, Error>;

    /// Does `work`, which puts these files in their places, to its end, and while no other run does the like.
    fn alone(&self, _files: &[PathBuf], work: &mut dyn FnMut()) {
        work();
    }

    /// The one name that all the ways to a file have in common, whether it exists or not.
    fn real_path(&self, path: &Path) -> PathBuf {
        path.into()
    }

    /// The paths that a wildcard stands for, or `None` if it is no wildcard.
    fn matches(&self, _pattern: &Path) -> Option<Vec<PathBuf>> {
        None
    }

    /// The files below a folder, in order, and the places that cannot be read. Hidden folders and those
    /// whose real paths are `skipped` are not entered, and no more than `most` entries are looked at.
    fn walk(&self, _folder: &Path, _skipped: &[PathBuf], _most: usize) -> Option<Vec<Walked>> {
        Some(Vec::new())
    }

    /// Whether [`Event::Text`] ends up in this file.
    fn prints_to(&self, _path: &Path) -> bool {
        false
    }

    /// Installed fonts that have this character: a regular one, and perhaps a bold one.
    fn fonts(&self, _symbol: char) -> Vec<FontFile> {
        Vec::new()
    }

    /// The name of the processor, for timings.
    fn processor(&self) -> String {
        if cfg!(target_family = "wasm") { "WebAssembly" } else { std::env::consts::ARCH }.into()
    }

    /// Runs a copy of a shell command on each input, all at once. Gives how each ended, and the wall
    /// time of them all.
    ///
    /// # Errors
    ///
    /// If it cannot be run, or outlasts the timeout.
    fn run_solver(
        &self,
        _command: &str,
        _inputs: &[String],
        _timeout: Duration,
    ) -> Result<(Vec<SolverRun>, Duration), Mishap> {
        Err(io::Error::from(io::ErrorKind::Unsupported).into())
    }
}

/// What is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    /// A regular file.
    File {
        /// In bytes.
        size: u64,
        /// Anything that changes when the file does, such as its time.
        version: u128,
    },
    /// A folder.
    Folder,
    /// A pipe or a device.
    Stream,
}

/// A path that was met in a folder, and the reason if it cannot be read.
pub type Walked = (PathBuf, Option<io::ErrorKind>);

/// Bytes that can be read in any order.
pub trait ReadSeek: Read + Seek + Send {}
impl<T: Read + Seek + Send> ReadSeek for T {}

/// An open input.
pub enum Contents {
    /// A whole file.
    File(Box<dyn ReadSeek>),
    /// A pipe, whose lines are answered as they come.
    Stream(Box<dyn Read + Send>),
}

/// A file that a run means to write, with all that bears on whether it may.
#[non_exhaustive]
pub struct Claim<'a> {
    /// Where it goes.
    pub path: &'a Path,
    /// What it is for.
    pub purpose: Purpose,
    /// Who chose its name.
    pub naming: Naming,
    /// The input file that it is a copy of.
    pub original: Option<&'a Path>,
    /// Whether the user wants it replaced even if it holds their work.
    pub force: bool,
    /// Whether it would have been an input, had the run not been told to write it.
    pub is_among_inputs: bool,
    /// The real paths of all the files that the run reads, and `-` if it reads standard input.
    pub read: &'a HashSet<PathBuf>,
}

/// Who chose an output's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// The user did.
    User,
    /// We did, after an input or a pupil.
    Ours,
    /// It is an input's own, and the user wants that replaced.
    InPlace,
}

/// A file that is being written. Dropped, it leaves no trace.
pub trait Draft: Send {
    /// The same writer each time. It is asked for as late as can be.
    ///
    /// # Errors
    ///
    /// If the place cannot be written.
    fn writer(&mut self) -> Result<&mut dyn WriteSeek, Error>;

    /// Has the file that it replaces kept, whoever wrote that.
    fn keep_old(&mut self) {}

    /// Ends the writing, after which it needs no more room.
    ///
    /// # Errors
    ///
    /// If the disk is full.
    fn seal(&mut self) -> Result<(), Error> {
        Ok(())
    }

    /// Moves the old file out of the way, so that no old file of a set ever lies beside a new one.
    ///
    /// # Errors
    ///
    /// If it cannot be moved.
    fn vacate(&mut self) -> Result<(), Error> {
        Ok(())
    }

    /// Puts what was written in its place. Gives where the file that it replaces is kept, if it is.
    ///
    /// # Errors
    ///
    /// If that fails, in which case the old file is as it was.
    fn commit(&mut self) -> Result<Option<PathBuf>, Error>;

    /// Puts back what [`Draft::vacate`] moved, whether or not this has been committed since.
    fn undo(&mut self) {}
}

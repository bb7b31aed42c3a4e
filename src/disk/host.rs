//! The host itself.

use std::fs::File;
use std::io::{self, Seek};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use same_file::Handle;

use super::fonts::InstalledFonts;
use super::paths::{folder_of, is_same_file, resolved};
use super::{drafts, policy, processor, shell, walk};
use crate::jobs::program::{Mishap, SolverRun};
use crate::ops::{About, Claim, Contents, Draft, Error, Event, Host, Walked};
use crate::render::book::FontFile;

/// The [`Host`] for paths. It writes each file whole or not at all, and refuses or keeps a backup where
/// somebody's work would be lost.
pub struct Disk<L> {
    listener: L,
    /// The file that standard output has been sent to, if any.
    standard_output: Option<Handle>,
    fonts: InstalledFonts,
}

impl<L: Fn(Event<'_>) -> ControlFlow<()> + Sync> Disk<L> {
    /// The listener is as [`Host::event`].
    pub fn new(listener: L) -> Self {
        let is_file =
            |output: &Handle| output.as_file().metadata().is_ok_and(|about| about.is_file());
        Self {
            listener,
            standard_output: Handle::stdout().ok().filter(is_file),
            fonts: InstalledFonts::default(),
        }
    }
}

impl<L: Fn(Event<'_>) -> ControlFlow<()> + Sync> Host for Disk<L> {
    fn event(&self, event: Event<'_>) -> ControlFlow<()> {
        (self.listener)(event)
    }

    fn about(&self, path: &Path) -> Option<About> {
        let about = path.metadata().ok()?;
        let time = about.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(match (about.is_file(), about.is_dir()) {
            (true, _) => {
                About::File { size: about.len(), version: time.unwrap_or_default().as_nanos() }
            }
            (_, true) => About::Folder,
            _ => About::Stream,
        })
    }

    fn open(&self, path: &Path) -> io::Result<Contents> {
        if path == "-" {
            let pipe = || Contents::Stream(Box::new(io::stdin()));
            return Ok(redirected_file().map_or_else(pipe, |file| Contents::File(Box::new(file))));
        }
        let file = Box::new(File::open(path)?);
        Ok(if file.metadata()?.is_file() { Contents::File(file) } else { Contents::Stream(file) })
    }

    fn create(&self, claim: &Claim<'_>) -> Result<Box<dyn Draft + '_>, Error> {
        Ok(Box::new(policy::allow(claim, self)?))
    }

    fn alone(&self, files: &[PathBuf], work: &mut dyn FnMut()) {
        drafts::alone(files.iter().map(|file| folder_of(&resolved(file)).into()).collect(), work);
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        resolved(path)
    }

    fn matches(&self, pattern: &Path) -> Option<Vec<PathBuf>> {
        walk::matches(pattern)
    }

    fn walk(&self, folder: &Path, skipped: &[PathBuf], most: usize) -> Option<Vec<Walked>> {
        walk::files_below(folder, skipped, most)
    }

    fn prints_to(&self, path: &Path) -> bool {
        self.standard_output.as_ref().is_some_and(|output| is_same_file(output, path))
    }

    fn fonts(&self, symbol: char) -> Vec<FontFile> {
        self.fonts.having(symbol)
    }

    fn processor(&self) -> String {
        processor::name()
    }

    fn run_solver(
        &self,
        command: &str,
        inputs: &[String],
        timeout: Duration,
    ) -> Result<(Vec<SolverRun>, Duration), Mishap> {
        shell::run(command, inputs, timeout)
    }
}

/// Standard input as a file, if it is a whole one, which spares the thread that watches a pipe.
fn redirected_file() -> Option<File> {
    let mut file = Handle::stdin().ok()?.as_file().try_clone().ok()?;
    let about = file.metadata().ok()?;
    (about.is_file() && about.len() > 0 && file.stream_position().ok()? == 0).then_some(file)
}

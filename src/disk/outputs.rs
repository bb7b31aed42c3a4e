//! The one overwrite policy: every file that a run writes is claimed here first.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::paths::{is_same_file, resolved};
use super::safe_file::Announce;
use super::{Input, Inputs, SafeFile, extension_of};
use crate::formats::{self, Source};
use crate::jobs::Job;
use crate::ops::{Error, Request, holds_grids, is_workbook_extension, shielded};
use crate::words::{Purpose, Refusal};

/// How a report, timings, a gradebook, a summary and a key begin.
const OUR_CSV_HEADERS: [&[u8; 20]; 5] = [
    b"file,sheet,range,lin",
    b"file,engine,threads,",
    b"name,file,status,rig",
    b"column,level,grids,c",
    b"name,file,number,lev",
];

/// Who chose an output's name.
#[derive(Clone, Copy)]
pub enum Naming<'a> {
    User,
    /// We did, after this input.
    After(&'a Input),
    /// It is the input's own, and the user wants it replaced.
    InPlace(&'a Input),
}

pub struct Outputs<'a> {
    inputs: &'a Inputs,
    /// Replace a workbook even if another program has saved it since we wrote it.
    force: bool,
    announce: Announce,
    /// By real path: what each output so far is for, and after which input file it is named.
    claims: Mutex<HashMap<PathBuf, (Purpose, Option<PathBuf>)>>,
}

impl<'a> Outputs<'a> {
    pub fn new(inputs: &'a Inputs, force: bool, announce: Announce) -> Self {
        Self { inputs, force, announce, claims: Mutex::default() }
    }

    pub fn is_forced(&self) -> bool {
        self.force
    }

    /// The file to write to, unless that would cost the user anything. Nothing is written yet.
    pub fn claim(
        &self,
        path: &Path,
        purpose: Purpose,
        naming: Naming<'_>,
    ) -> Result<SafeFile, Error> {
        let refused = |refusal| Err(Error::at(path, refusal));
        let unwritten = |refusal| Err(Error::not_written(path, refusal));
        match naming {
            Naming::User if self.inputs.includes_under_any_name(path) => {
                return refused(Refusal::IsInput);
            }
            Naming::After(_) if self.inputs.includes(path) => return unwritten(Refusal::IsInput),
            _ => {}
        }
        if let Some(lock) = lock_file(path) {
            return unwritten(Refusal::OpenElsewhere(lock.display().to_string()));
        }
        let is_theirs = path.is_file() && !is_as_we_wrote(path);
        let is_workbook = is_workbook_extension(&extension_of(path));
        if is_theirs {
            match (naming, purpose) {
                // People mend their answers in our copies, and fill in our books.
                (Naming::After(_), _) | (_, Purpose::Puzzles) if is_workbook && !self.force => {
                    return unwritten(Refusal::SavedElsewhere(purpose));
                }
                (_, Purpose::Grades) if !self.force => {
                    return unwritten(Refusal::SavedElsewhere(purpose));
                }
                (Naming::User, Purpose::Report | Purpose::Steps)
                    if self.inputs.passed_over(path) =>
                {
                    return refused(Refusal::AmongInputs);
                }
                // Forgetting the name after the flag puts the first input in its place.
                (Naming::User, Purpose::Report | Purpose::Steps) if has_grids(path) => {
                    return refused(Refusal::HoldsGrids);
                }
                _ => {}
            }
        }
        let source = match naming {
            Naming::User => None,
            Naming::After(input) | Naming::InPlace(input) => input.path().map(resolved),
        };
        if self.inputs.standard_output.as_ref().is_some_and(|printed| is_same_file(printed, path)) {
            return refused(Refusal::IsStandardOutput);
        }
        let is_named = matches!(naming, Naming::User);
        let mut claims = self.claims.lock().unwrap_or_else(PoisonError::into_inner);
        match claims.entry(claim_key(path)) {
            Entry::Vacant(free) => drop(free.insert((purpose, source))),
            // One input may be named twice.
            Entry::Occupied(taken) if source.is_some() && *taken.get() == (purpose, source) => {}
            Entry::Occupied(_) if is_named => return refused(Refusal::SameAsReport),
            Entry::Occupied(taken) if taken.get().1.is_none() => {
                return unwritten(Refusal::SameAsNamed);
            }
            Entry::Occupied(_) => return unwritten(Refusal::SameAsAnother),
        }
        let holds_work =
            is_theirs && is_workbook && path.metadata().is_ok_and(|about| about.len() > 0);
        Ok(SafeFile::new(path, is_named && holds_work, self.announce.clone()))
    }
}

/// The real path, without the letter case that the usual disks of Windows and macOS ignore.
fn claim_key(path: &Path) -> PathBuf {
    let real = resolved(path);
    if cfg!(any(windows, target_os = "macos")) {
        real.to_string_lossy().to_lowercase().into()
    } else {
        real
    }
}

/// The sign that Excel or LibreOffice has the file open, whose next save would undo ours or ours its.
fn lock_file(path: &Path) -> Option<PathBuf> {
    let mut locks = [path.to_owned(), resolved(path)].into_iter().flat_map(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // Office may put its `~$` in place of the first two characters of a long name.
        let shortened: String = name.chars().skip(if name.len() > 12 { 2 } else { 0 }).collect();
        [format!("~${name}"), format!("~${shortened}"), format!(".~lock.{name}#")]
            .map(|lock| path.with_file_name(lock))
    });
    path.exists().then(|| locks.find(|lock| lock.exists()))?
}

/// A workbook with our signature, which other programs drop, or a CSV report with our header.
fn is_as_we_wrote(path: &Path) -> bool {
    let Ok(source) = File::open(path).map(Source::new) else { return false };
    let mut start = [0; 20];
    let is_report =
        source.clone().read_exact(&mut start).is_ok() && OUR_CSV_HEADERS.contains(&&start);
    is_report || formats::is_signed(source)
}

fn has_grids(path: &Path) -> bool {
    let request = Request::new(Job::Check);
    shielded(|| Ok(holds_grids(Input::file(path).open(&request)?))).unwrap_or(false)
}

//! The files that a run writes. Each is claimed here first, and then of the host.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rust_xlsxwriter::Workbook;

use super::inputs::Inputs;
use super::listed::{ListedInput, extension_of};
use super::pipeline::{Destination, WriteSeek};
use super::session::Session;
use super::{About, Claim, Contents, Draft, Error, Naming, shielded};
use crate::formats::text::export::holds_long_number;
use crate::formats::{Fault, drawing};
use crate::words::{Failure, Purpose, Refusal, Remark};

pub struct Outputs<'a> {
    pub session: &'a Session<'a>,
    inputs: &'a Inputs,
    /// By real path: what each output so far is for, and after which input file it is named.
    claims: Mutex<HashMap<PathBuf, (Purpose, Option<PathBuf>)>>,
}

impl<'a> Outputs<'a> {
    pub fn new(session: &'a Session<'a>, inputs: &'a Inputs) -> Self {
        Self { session, inputs, claims: Mutex::default() }
    }

    /// A file that the user has named. Nothing is written yet.
    pub fn claim(&self, path: &Path, purpose: Purpose) -> Result<OutputFile<'a>, Error> {
        self.claim_for(path, purpose, Naming::User, None)
    }

    pub fn claim_for(
        &self,
        path: &Path,
        purpose: Purpose,
        naming: Naming,
        input: Option<&ListedInput>,
    ) -> Result<OutputFile<'a>, Error> {
        let (session, host) = (self.session, self.session.host);
        let (real, original) = (host.real_path(path), input.and_then(ListedInput::path));
        match naming {
            Naming::User if self.inputs.read.contains(&real) => {
                return Err(Error::at(path, Refusal::IsInput(purpose)));
            }
            Naming::Ours if self.inputs.read.contains(&real) => {
                return Err(Error::not_written(path, Refusal::IsInput(purpose)));
            }
            _ => {}
        }
        let (force, read) = (session.request.force, &self.inputs.read);
        let is_among_inputs = self.inputs.in_use.contains(&real);
        let draft =
            host.create(&Claim { path, purpose, naming, original, force, is_among_inputs, read })?;
        if host.prints_to(path) {
            return Err(Error::at(path, Refusal::IsStandardOutput));
        }
        let source = original.filter(|_| naming != Naming::User).map(|it| host.real_path(it));
        let mut claims = self.claims.lock().unwrap_or_else(PoisonError::into_inner);
        match claims.entry(without_case(real)) {
            Entry::Vacant(free) => drop(free.insert((purpose, source))),
            // One input may be named twice.
            Entry::Occupied(taken) if source.is_some() && *taken.get() == (purpose, source) => {}
            Entry::Occupied(_) if naming == Naming::User => {
                return Err(Error::at(path, Refusal::SameAsReport));
            }
            Entry::Occupied(taken) if taken.get().1.is_none() => {
                return Err(Error::not_written(path, Refusal::SameAsNamed));
            }
            Entry::Occupied(_) => return Err(Error::not_written(path, Refusal::SameAsAnother)),
        }
        Ok(OutputFile { session, path: path.into(), draft, is_open: false })
    }

    /// A file that is a workbook or CSV, as its name says.
    pub fn claim_table(&self, path: &Path, purpose: Purpose) -> Result<OutputFile<'a>, Error> {
        let file = self.claim(path, purpose)?;
        let is_known = matches!(&*extension_of(path), "xlsx" | "csv");
        if is_known { Ok(file) } else { Err(Error::at(path, Refusal::UnknownReportFormat)) }
    }

    /// Puts all the files in their places or none, once `prepare` has had its say while no other run can
    /// interfere. Where nothing was written, the old file only goes.
    pub fn land(
        &self,
        mut set: Vec<OutputFile<'a>>,
        mut prepare: impl FnMut(&mut Vec<OutputFile<'a>>) -> Result<(), Error>,
    ) -> Result<Vec<PathBuf>, Error> {
        set.iter_mut().try_for_each(OutputFile::seal)?;
        let paths: Vec<PathBuf> = set.iter().map(|file| file.path.clone()).collect();
        let mut landed = Ok(());
        self.session.host.alone(&paths, &mut || {
            let mut swap = || -> Result<Vec<_>, Error> {
                prepare(&mut set)?;
                set.iter_mut().rev().try_for_each(|file| file.step(|draft| draft.vacate()))?;
                let commit = |file: &mut OutputFile<'_>| file.step(|draft| draft.commit());
                set.iter_mut().map(commit).collect()
            };
            let kept = swap();
            if kept.is_err() {
                set.iter_mut().for_each(|file| file.draft.undo());
            }
            let files = std::mem::take(&mut set).into_iter();
            landed =
                kept.map(|kept| files.zip(kept).for_each(|(file, kept)| drop(file.announce(kept))));
        });
        landed.map(|()| paths)
    }

    /// Whether a path to write to is a folder: one that exists, ends in a slash, or has no extension.
    pub fn names_folder(&self, path: &Path) -> bool {
        let has_slash = path.to_string_lossy().ends_with(std::path::is_separator);
        let about = self.session.host.about(path);
        about.map_or(has_slash || path.extension().is_none(), |about| about == About::Folder)
    }
}

/// The usual disks of Windows and macOS ignore the case of letters.
fn without_case(path: PathBuf) -> PathBuf {
    if cfg!(any(windows, target_os = "macos")) {
        path.to_string_lossy().to_lowercase().into()
    } else {
        path
    }
}

/// It takes its place only once it is complete.
pub struct OutputFile<'a> {
    session: &'a Session<'a>,
    pub path: PathBuf,
    draft: Box<dyn Draft + 'a>,
    is_open: bool,
}

impl OutputFile<'_> {
    pub fn is_csv(&self) -> bool {
        extension_of(&self.path) == "csv"
    }

    /// Writes some more.
    pub fn write(
        &mut self,
        write: impl FnOnce(&mut dyn WriteSeek) -> Result<(), Failure>,
    ) -> Result<(), Error> {
        shielded(|| write(self.open()?)).map_err(|cause| Error::not_written(&self.path, cause))
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.write(|out| Ok(out.write_all(bytes)?))
    }

    /// Makes only the form that the file's name asks for.
    pub fn write_table<E: Into<Fault>>(
        &mut self,
        csv: impl FnOnce() -> Vec<u8>,
        workbook: impl FnOnce() -> Result<Workbook, E>,
    ) -> Result<(), Error> {
        match self.is_csv() {
            true => self.write_all(&csv()),
            false => self.write(|out| Ok(drawing::save(workbook()?, out)?)),
        }
    }

    /// As [`OutputFile::write_table`], and commits it.
    pub fn save_table<E: Into<Fault>>(
        mut self,
        csv: impl FnOnce() -> Vec<u8>,
        workbook: impl FnOnce() -> Result<Workbook, E>,
    ) -> Result<PathBuf, Error> {
        self.write_table(csv, workbook)?;
        self.commit()
    }

    /// Has the file that it replaces kept, whoever wrote that.
    pub fn keep_old(&mut self) {
        self.draft.keep_old();
    }

    /// Ends the writing, so that a set of files need not hold them all open.
    pub fn seal(&mut self) -> Result<(), Error> {
        self.step(|draft| draft.seal())
    }

    fn step<T>(
        &mut self,
        step: impl FnOnce(&mut dyn Draft) -> Result<T, Error>,
    ) -> Result<T, Error> {
        step(&mut *self.draft).map_err(|error| Error::not_written(&self.path, error.failure))
    }

    /// Puts the file in its place, and gives its path. If nothing was written, nothing changes.
    pub fn commit(mut self) -> Result<PathBuf, Error> {
        let kept = if self.is_open { self.step(|draft| draft.commit())? } else { None };
        Ok(self.announce(kept))
    }

    fn announce(self, kept: Option<PathBuf>) -> PathBuf {
        let (session, name) = (self.session, self.path.to_string_lossy().into_owned());
        if let Some(kept) = kept {
            session
                .note(Remark::KeptOld { old: name.clone(), kept: kept.to_string_lossy().into() });
        }
        if !self.is_open {
            return self.path;
        }
        let mut start = Vec::new();
        if self.is_csv()
            && let Ok(Contents::File(file)) = session.host.open(&self.path)
            && file.take(1 << 20).read_to_end(&mut start).is_ok()
            && holds_long_number(&start)
        {
            session.note(Remark::ExcelRounds(name));
        }
        session.has_written(self.path.clone());
        self.path
    }
}

impl Destination for OutputFile<'_> {
    fn open(&mut self) -> Result<&mut dyn WriteSeek, Failure> {
        self.is_open = true;
        self.draft.writer().map_err(|error| error.failure)
    }
}

//! Files that are written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::drafts::Draft;
use super::paths::{extension_of, resolved};
use crate::formats::text::export::holds_long_number;
use crate::ops::{Destination, Error, WriteSeek, shielded};
use crate::words::{Failure, Refusal, Remark};

/// Tells the user something about a file as it is written.
pub type Announce = Arc<dyn Fn(&Remark<'_>) + Send + Sync>;

/// It is written under a hidden name beside its place, and takes that place only once it is complete.
pub struct SafeFile {
    path: PathBuf,
    draft: Option<Draft>,
    /// Whether the file that it replaces must first be kept.
    keeps_backup: bool,
    announce: Announce,
    /// The file that this is a copy of.
    original: Option<PathBuf>,
}

impl SafeFile {
    /// Only the overwrite policy hands these out.
    pub(super) fn new(path: &Path, keeps_backup: bool, announce: Announce) -> Self {
        Self { path: path.to_owned(), draft: None, keeps_backup, announce, original: None }
    }

    pub fn copy_of(self, original: Option<&Path>) -> Self {
        Self { original: original.map(Into::into), ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes some more.
    pub fn write(
        &mut self,
        write: impl FnOnce(&mut dyn WriteSeek) -> Result<(), Failure>,
    ) -> Result<(), Error> {
        shielded(|| write(self.open()?)).map_err(|cause| Error::not_written(&self.path, cause))
    }

    /// Puts the file in its place, and gives its path.
    pub fn commit(mut self) -> Result<PathBuf, Error> {
        let committed = self.draft.take().map_or(Ok(()), |draft| self.replace_by(draft));
        committed.map_err(|cause| Error::not_written(&self.path, cause))?;
        if extension_of(&self.path) == "csv" && starts_with_long_numbers(&self.path) {
            (self.announce)(&Remark::ExcelRounds(&self.path.to_string_lossy()));
        }
        Ok(self.path)
    }

    fn replace_by(&self, draft: Draft) -> io::Result<()> {
        let place = resolved(&self.path);
        if let Some(original) = &self.original {
            draft.inherit_zone(original);
        }
        // Only a file that takes another's place can lose anything in a power cut.
        draft.finish(place.exists(), |hidden| {
            if self.keeps_backup && place.exists() {
                let kept = back_up(&self.path)?;
                (self.announce)(&Remark::KeptOld {
                    old: &self.path.to_string_lossy(),
                    kept: &kept.to_string_lossy(),
                });
            }
            hidden.persist(&place).map_err(|failed| failed.error)
        })
    }
}

impl Destination for SafeFile {
    fn open(&mut self) -> Result<&mut dyn WriteSeek, Failure> {
        let draft = self.draft.take().map_or_else(|| draft_for(&resolved(&self.path)), Ok)?;
        Ok(&mut self.draft.insert(draft).writer)
    }
}

fn starts_with_long_numbers(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(1 << 20).read_to_end(&mut start));
    read.is_ok() && holds_long_number(&start)
}

fn draft_for(place: &Path) -> Result<Draft, Failure> {
    let old = place.metadata().ok();
    match &old {
        Some(old) if !old.is_file() => return Err(Refusal::NotRegularFile.into()),
        Some(old) if old.permissions().readonly() => return Err(Refusal::ReadOnly.into()),
        // A rename asks only the folder's permission, and on Windows hides that the file is open elsewhere.
        Some(_) => drop(OpenOptions::new().append(true).open(place)?),
        None => {}
    }
    let folder = place.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let draft = Draft::create_in(folder)?;
    old.map_or(Ok(()), |old| draft.inherit(&old))?;
    Ok(draft)
}

/// Copies the file to `NAME.bak` or, where that is taken, `NAME.2.bak` and so on, and gives that path.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut old = File::open(path)?;
    let mut copy = Draft::create_in(&resolved(&path.with_file_name(".")))?;
    io::copy(&mut old, &mut copy.writer)?;
    copy.inherit(&old.metadata()?)?;
    copy.inherit_zone(path);
    copy.finish(true, |mut hidden| {
        let mut number = 1;
        loop {
            let mut name = path.as_os_str().to_owned();
            name.push(if number == 1 { ".bak".into() } else { format!(".{number}.bak") });
            match hidden.persist_noclobber(&name) {
                Ok(()) => return Ok(name.into()),
                Err(failed) if failed.error.kind() == io::ErrorKind::AlreadyExists => {
                    hidden = failed.path
                }
                Err(failed) => return Err(failed.error),
            }
            number += 1;
        }
    })
}

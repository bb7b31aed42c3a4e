//! Files that are written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use super::drafts::HiddenFile;
use super::paths::resolved;
use crate::ops::{Draft, Error, WriteSeek};
use crate::words::{Failure, Refusal};

/// It is written under a hidden name beside its place, and takes that place only once it is complete.
pub struct SafeFile {
    path: PathBuf,
    draft: Option<HiddenFile>,
    /// Whether the file that it replaces must first be kept.
    keeps_backup: bool,
    /// The file that this is a copy of.
    original: Option<PathBuf>,
}

impl SafeFile {
    /// Only the overwrite policy hands these out.
    pub(super) fn new(path: &Path, keeps_backup: bool, original: Option<&Path>) -> Self {
        Self {
            path: path.to_owned(),
            draft: None,
            keeps_backup,
            original: original.map(Into::into),
        }
    }
}

impl Draft for SafeFile {
    fn writer(&mut self) -> Result<&mut dyn WriteSeek, Error> {
        let draft = self.draft.take().map_or_else(|| draft_for(&resolved(&self.path)), Ok);
        Ok(&mut self.draft.insert(draft.map_err(Error::general)?).writer)
    }

    fn commit(self: Box<Self>) -> Result<Option<PathBuf>, Error> {
        let (Some(draft), place) = (self.draft, resolved(&self.path)) else { return Ok(None) };
        if let Some(original) = &self.original {
            draft.inherit_zone(original);
        }
        // Only a file that takes another's place can lose anything in a power cut.
        Ok(draft.finish(place.exists(), |hidden| {
            let kept =
                (self.keeps_backup && place.exists()).then(|| back_up(&self.path)).transpose()?;
            hidden.persist(&place).map(|()| kept).map_err(|failed| failed.error)
        })?)
    }
}

fn draft_for(place: &Path) -> Result<HiddenFile, Failure> {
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
    let draft = HiddenFile::create_in(folder)?;
    old.map_or(Ok(()), |old| draft.inherit(&old))?;
    Ok(draft)
}

/// Copies the file to `NAME.bak` or, where that is taken, `NAME.2.bak` and so on, and gives that path.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut old = File::open(path)?;
    let mut copy = HiddenFile::create_in(&resolved(&path.with_file_name(".")))?;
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

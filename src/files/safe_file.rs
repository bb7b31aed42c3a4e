//! Files that are written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::paths::resolved;
use crate::pipeline::{Destination, Error, WriteSeek, shielded};
use crate::words::{Failure, Refusal};

/// It is written under a hidden name beside its place, and takes that place only once it is complete.
pub struct SafeFile {
    path: PathBuf,
    draft: Option<Draft>,
}

struct Draft {
    writer: BufWriter<File>,
    hidden: TempPath,
}

impl SafeFile {
    /// Only the overwrite policy hands these out.
    pub(super) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), draft: None }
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
        let committed = match self.draft.take() {
            Some(draft) => draft.replace(&resolved(&self.path)),
            None => Ok(()),
        };
        committed.map_err(|cause| Error::not_written(&self.path, cause))?;
        Ok(self.path)
    }
}

impl Destination for SafeFile {
    fn open(&mut self) -> Result<&mut dyn WriteSeek, Failure> {
        let draft = self.draft.take().map_or_else(|| Draft::beside(&resolved(&self.path)), Ok)?;
        Ok(&mut self.draft.insert(draft).writer)
    }
}

impl Draft {
    fn beside(place: &Path) -> Result<Self, Failure> {
        let old = place.metadata().ok();
        match &old {
            Some(old) if !old.is_file() => return Err(Refusal::NotRegularFile.into()),
            Some(old) if old.permissions().readonly() => return Err(Refusal::ReadOnly.into()),
            _ => {}
        }
        let folder = place.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let made = tempfile::Builder::new()
            .prefix(".sudoku-sheets-")
            .suffix(".tmp")
            .make_in(folder, create);
        let (file, hidden) = made?.into_parts();
        old.map_or(Ok(()), |old| inherit(&file, &old))?;
        Ok(Self { writer: BufWriter::with_capacity(1 << 16, file), hidden })
    }

    fn replace(self, place: &Path) -> io::Result<()> {
        let file = self.writer.into_inner().map_err(io::IntoInnerError::into_error)?;
        // Only a file that takes another's place can lose anything in a power cut.
        if place.exists() {
            file.sync_all()?;
        }
        drop(file);
        self.hidden.persist(place).map_err(|error| error.error)
    }
}

fn inherit(file: &File, old: &fs::Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; others keep at least its group where they can.
        let _ = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
    }
    file.set_permissions(old.permissions())
}

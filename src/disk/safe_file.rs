//! Files that are written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::drafts::{HiddenFile, inherit};
use super::paths::{folder_of, have_same_bytes, resolved};
use super::stamp::{self, Stamp};
use crate::ops::{Claim, Draft, Error, Naming, WriteSeek};
use crate::words::{Failure, Purpose, Refusal};

/// What becomes of the file that another replaces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OldFile {
    /// There is none, or it can be made again.
    Expendable,
    /// It goes, so the new one must be safely on the disk first.
    Superseded,
    Kept,
}

/// It is written under a hidden name beside its place, and takes that place only once it is complete.
pub struct SafeFile {
    path: PathBuf,
    /// The path with links resolved.
    place: PathBuf,
    writer: Option<BufWriter<File>>,
    draft: Option<HiddenFile>,
    /// `None` for a file that stays the user's, and so gets no stamp.
    purpose: Option<Purpose>,
    /// The file that this is a copy of.
    original: Option<PathBuf>,
    old: OldFile,
    /// The old file's, when that was decided.
    version: Option<(u64, SystemTime)>,
    backup: Option<PathBuf>,
    /// The old file, while a set lands.
    aside: Option<HiddenFile>,
    has_landed: bool,
}

fn version(place: &Path) -> Option<(u64, SystemTime)> {
    place.metadata().and_then(|about| Ok((about.len(), about.modified()?))).ok()
}

impl SafeFile {
    /// Only the overwrite policy hands these out.
    pub(super) fn new(claim: &Claim<'_>, old: OldFile) -> Self {
        let place = resolved(claim.path);
        Self {
            path: claim.path.to_owned(),
            version: version(&place),
            place,
            writer: None,
            draft: None,
            purpose: Some(claim.purpose).filter(|_| claim.naming != Naming::InPlace),
            original: claim.original.map(Into::into),
            old,
            backup: None,
            aside: None,
            has_landed: false,
        }
    }

    fn begin(&mut self) -> Result<BufWriter<File>, Failure> {
        let old = self.place.metadata().ok();
        match &old {
            Some(old) if !old.is_file() => return Err(Refusal::NotRegularFile.into()),
            Some(old) if old.permissions().readonly() => return Err(Refusal::ReadOnly.into()),
            // A rename asks only the folder's permission, and on Windows hides that the file is open elsewhere.
            Some(_) => drop(OpenOptions::new().append(true).open(&self.place)?),
            None => {}
        }
        let (file, draft) = HiddenFile::create_in(folder_of(&self.place))?;
        old.map_or(Ok(()), |old| inherit(&file, &old))?;
        self.draft = Some(draft);
        Ok(BufWriter::with_capacity(1 << 16, file))
    }

    /// Somebody may have saved a file there during a long run.
    fn must_keep_old(&self) -> bool {
        let Some(now @ (1.., _)) = version(&self.place) else { return false };
        let is_ours = |purpose| Stamp::of(&self.place, purpose) == Stamp::SameKind;
        let is_twin = |new: &HiddenFile| have_same_bytes(new.path(), &self.place).unwrap_or(false);
        (self.old == OldFile::Kept
            || Some(now) != self.version && !self.purpose.is_some_and(is_ours))
            && !self.draft.as_ref().is_some_and(is_twin)
    }

    fn back_up(&mut self) -> io::Result<()> {
        if self.must_keep_old() {
            let mut old = File::open(&self.place)?;
            let (mut file, copy) = HiddenFile::create_in(&resolved(folder_of(&self.path)))?;
            io::copy(&mut old, &mut file)?;
            inherit(&file, &old.metadata()?)?;
            file.sync_all()?;
            drop(file);
            copy.inherit_zone(&self.place);
            self.backup = Some(copy.become_backup_of(&self.path)?);
        }
        Ok(())
    }
}

impl Draft for SafeFile {
    fn writer(&mut self) -> Result<&mut dyn WriteSeek, Error> {
        let writer = self.writer.take().map_or_else(|| self.begin(), Ok);
        Ok(self.writer.insert(writer.map_err(Error::general)?))
    }

    fn keep_old(&mut self) {
        self.old = OldFile::Kept;
    }

    fn seal(&mut self) -> Result<(), Error> {
        let Some((writer, draft)) = self.writer.take().zip(self.draft.as_ref()) else {
            return Ok(());
        };
        let file = writer.into_inner().map_err(io::IntoInnerError::into_error)?;
        if self.old == OldFile::Superseded {
            file.sync_all()?;
        }
        drop(file);
        self.original.iter().for_each(|original| draft.inherit_zone(original));
        self.purpose.into_iter().for_each(|purpose| stamp::put(draft.path(), purpose));
        Ok(())
    }

    fn vacate(&mut self) -> Result<(), Error> {
        if self.place.is_file() {
            self.back_up()?;
            let (_, aside) = HiddenFile::create_in(folder_of(&self.place))?;
            fs::rename(&self.place, aside.path())?;
            self.aside = Some(aside);
        }
        Ok(())
    }

    fn commit(&mut self) -> Result<Option<PathBuf>, Error> {
        self.seal()?;
        self.back_up()?;
        if let Some(draft) = self.draft.take() {
            draft.rename(&self.place)?;
            self.has_landed = true;
        }
        Ok(self.backup.clone())
    }

    fn undo(&mut self) {
        if std::mem::take(&mut self.has_landed) {
            let _ = fs::remove_file(&self.place);
        }
        if self.aside.take().is_none_or(|old| old.rename(&self.place).is_ok()) {
            let _ = self.backup.take().map(fs::remove_file);
        }
    }
}

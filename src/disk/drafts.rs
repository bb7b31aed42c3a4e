//! Hidden files that are still being written, which an interrupted run must not leave behind.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes every file that a [`Disk`](crate::Disk) is still writing, and calls `end`, which should end the
/// process, as on Ctrl-C. No other file can be started meanwhile.
pub fn abandon_drafts(end: impl FnOnce()) {
    let drafts = unfinished();
    for path in drafts.iter() {
        let _ = fs::remove_file(path);
    }
    end();
}

/// It is deleted when dropped, unless it has been given its real name.
pub struct HiddenFile {
    pub writer: BufWriter<File>,
    hidden: TempPath,
    _listing: Listing,
}

struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        unfinished().remove(&self.0);
    }
}

impl HiddenFile {
    pub fn create_in(folder: &Path) -> io::Result<Self> {
        // Unlike a temporary file's, its permissions are those of any new file.
        let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let mut drafts = unfinished();
        let made = tempfile::Builder::new()
            .prefix(".sudoku-sheets-")
            .suffix(".tmp")
            .make_in(folder, create);
        let (file, hidden) = made?.into_parts();
        drafts.insert(hidden.to_path_buf());
        let _listing = Listing(hidden.to_path_buf());
        Ok(Self { writer: BufWriter::with_capacity(1 << 16, file), hidden, _listing })
    }

    /// Gives it the owner and permissions of the file that it stands for.
    pub fn inherit(&self, old: &fs::Metadata) -> io::Result<()> {
        let file = self.writer.get_ref();
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away; others keep at least its group where they can.
            let _ = fchown(file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(file, None, Some(old.gid())));
        }
        file.set_permissions(old.permissions())
    }

    /// Gives it the original's Mark of the Web, by which Office opens a download in Protected View.
    pub fn inherit_zone(&self, original: &Path) {
        let zone = |path: &Path| {
            [path.as_os_str(), "Zone.Identifier".as_ref()].join(":".as_ref() as &std::ffi::OsStr)
        };
        if cfg!(windows)
            && let Ok(mark) = fs::read(zone(original))
        {
            // Some drives cannot hold the mark, and Explorer's copies lose it there too.
            let _ = fs::write(zone(&self.hidden), mark);
        }
    }

    /// Calls `rename` with the complete file, which a power cut cannot undo if it `is_precious`.
    pub fn finish<T>(
        self,
        is_precious: bool,
        rename: impl FnOnce(TempPath) -> io::Result<T>,
    ) -> io::Result<T> {
        let file = self.writer.into_inner().map_err(io::IntoInnerError::into_error)?;
        if is_precious {
            file.sync_all()?;
        }
        drop(file);
        rename(self.hidden)
    }
}

//! Hidden files that are still being written, which an interrupted run must not leave behind.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use super::paths::stream_of;

struct Unfinished {
    files: BTreeSet<PathBuf>,
    /// Those that were made for such files, and go with them.
    folders: BTreeSet<PathBuf>,
}

impl Unfinished {
    /// A folder that holds anything cannot be removed.
    fn tidy_above(&mut self, file: &Path) {
        for folder in file.ancestors().skip(1) {
            if !self.folders.contains(folder) || fs::remove_dir(folder).is_err() {
                break;
            }
            self.folders.remove(folder);
        }
    }
}

static UNFINISHED: Mutex<Unfinished> =
    Mutex::new(Unfinished { files: BTreeSet::new(), folders: BTreeSet::new() });
/// Held while a set of files lands.
static LANDING: Mutex<()> = Mutex::new(());

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes every file that a [`Disk`](crate::Disk) is still writing, and calls `end`, which should end the
/// process, as on Ctrl-C. A set of files that has begun to land is waited for.
pub fn abandon_drafts(end: impl FnOnce()) {
    let (_landing, mut unfinished) = (locked(&LANDING), locked(&UNFINISHED));
    for path in std::mem::take(&mut unfinished.files) {
        let _ = fs::remove_file(&path);
        unfinished.tidy_above(&path);
    }
    end();
}

/// Does `work` while no other run does the like in these folders, and to its end even on Ctrl-C.
pub fn alone(folders: BTreeSet<PathBuf>, work: &mut dyn FnMut()) {
    // Windows locks no folders, so its runs take turns at one file.
    let open = |folder: PathBuf| match cfg!(windows) {
        true => File::create(std::env::temp_dir().join("sudoku-sheets.lock")),
        false => File::open(folder),
    };
    let most = if cfg!(windows) { 1 } else { folders.len() };
    let lock = |folder| open(folder).and_then(|file| file.lock().map(|()| file));
    let _locks: Vec<_> = folders.into_iter().take(most).map(lock).collect();
    let _landing = locked(&LANDING);
    work();
}

/// It is deleted when dropped, unless it has been given its real name.
pub struct HiddenFile {
    hidden: TempPath,
    listing: Listing,
}

struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        let mut unfinished = locked(&UNFINISHED);
        unfinished.files.remove(&self.0);
        unfinished.tidy_above(&self.0);
    }
}

impl HiddenFile {
    /// Makes the folder too, if need be.
    pub fn create_in(folder: &Path) -> io::Result<(File, Self)> {
        // Unlike a temporary file's, its permissions are those of any new file.
        let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let mut unfinished = locked(&UNFINISHED);
        let new: Vec<&Path> = folder.ancestors().take_while(|it| !it.exists()).collect();
        if !new.is_empty() {
            fs::create_dir_all(folder)?;
            unfinished.folders.extend(new.into_iter().map(Into::into));
        }
        let made = tempfile::Builder::new()
            .prefix(".sudoku-sheets-")
            .suffix(".tmp")
            .make_in(folder, create);
        let (file, hidden) = made?.into_parts();
        unfinished.files.insert(hidden.to_path_buf());
        Ok((file, Self { listing: Listing(hidden.to_path_buf()), hidden }))
    }

    pub fn path(&self) -> &Path {
        &self.hidden
    }

    /// Gives it the original's Mark of the Web, by which Office opens a download in Protected View.
    pub fn inherit_zone(&self, original: &Path) {
        let zone = |path| stream_of(path, "Zone.Identifier");
        if cfg!(windows)
            && let Ok(mark) = fs::read(zone(original))
        {
            // Some drives cannot hold the mark, and Explorer's copies lose it there too.
            let _ = fs::write(zone(&self.hidden), mark);
        }
    }

    pub fn rename(self, place: &Path) -> io::Result<()> {
        self.hidden.persist(place).map_err(|failed| failed.error)
    }

    /// Names it `NAME.bak` or, where that is taken, `NAME.2.bak` and so on, and gives that path.
    pub fn become_backup_of(self, path: &Path) -> io::Result<PathBuf> {
        let (Self { mut hidden, listing: _listing }, mut number) = (self, 1);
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
    }
}

/// Gives a file the owner and permissions of the one that it stands for.
pub fn inherit(file: &File, old: &fs::Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; others keep at least its group where they can.
        let _ = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
    }
    file.set_permissions(old.permissions())
}

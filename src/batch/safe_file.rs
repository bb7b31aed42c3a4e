//! Files that are written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Error;
use crate::formats::{Fault, guarded};

/// The path with links and `..` resolved, as far as it exists.
pub fn resolved(path: &Path) -> PathBuf {
    let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
    fs::canonicalize(path).unwrap_or_else(|_| match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => {
            // Past a folder that does not exist yet, `..` may lead back to a file that does.
            let joined = resolved(folder).join(name);
            fs::canonicalize(&joined).unwrap_or(joined)
        }
        (Some(folder), None) if path.ends_with("..") => {
            let folder = resolved(folder);
            folder.parent().unwrap_or(&folder).to_owned()
        }
        _ => path.to_owned(),
    })
}

/// Fails if Excel or LibreOffice has the file open, since its next save would undo ours or ours its.
pub fn refuse_if_open(path: &Path) -> Result<(), Fault> {
    let locks = [path.to_owned(), resolved(path)].into_iter().flat_map(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // Office may put its `~$` in place of the first two characters of a long name.
        let shortened: String = name.chars().skip(if name.len() > 12 { 2 } else { 0 }).collect();
        [format!("~${name}"), format!("~${shortened}"), format!(".~lock.{name}#")]
            .map(|lock| path.with_file_name(lock))
    });
    match { locks }.find(|lock| lock.exists()).filter(|_| path.exists()) {
        Some(lock) => Err(Fault::Refused(format!(
            "it is open in Excel or LibreOffice (the lock file {} is there); close it first",
            lock.display()
        ))),
        None => Ok(()),
    }
}

/// A hidden file beside the destination, which takes that name only once it is complete.
pub struct SafeFile {
    pub writer: BufWriter<NamedTempFile>,
    destination: PathBuf,
}

impl SafeFile {
    pub fn create(path: &Path) -> Result<Self, Fault> {
        let destination = resolved(path);
        let old = destination.metadata().ok();
        match &old {
            Some(old) if !old.is_file() => {
                return Err(Fault::Refused("it is not a regular file".into()));
            }
            Some(old) if old.permissions().readonly() => {
                return Err(Fault::Refused("it is read-only".into()));
            }
            _ => {}
        }
        let folder = destination.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let file = tempfile::Builder::new()
            .prefix(".sudoku-sheets-")
            .suffix(".tmp")
            .make_in(folder, create)?;
        old.map_or(Ok(()), |old| inherit(file.as_file(), &old))?;
        Ok(Self { writer: BufWriter::with_capacity(1 << 16, file), destination })
    }

    pub fn commit(self) -> Result<(), Fault> {
        let file = self.writer.into_inner().map_err(io::IntoInnerError::into_error)?;
        // Only a file that takes another's place can lose anything in a power cut.
        if self.destination.exists() {
            file.as_file().sync_all()?;
        }
        file.persist(&self.destination).map_err(|error| error.error)?;
        Ok(())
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

/// Writes a file through `write`, whole or not at all.
pub fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<NamedTempFile>) -> Result<(), Fault>,
) -> Result<(), Error> {
    let written = guarded(|| {
        let mut file = SafeFile::create(path)?;
        write(&mut file.writer)?;
        file.commit()
    });
    written.map_err(|fault| not_written(path, &fault))
}

pub fn not_written(path: &Path, fault: &Fault) -> Error {
    // The temporary file's name would only confuse.
    let cause = fault.to_string();
    Error::at(
        path,
        Fault::Refused(format!(
            "not written: {}",
            cause.split(" at path \"").next().unwrap_or_default()
        )),
    )
}

//! Small facts about paths.

use std::fs;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// Whether `path` is a regular file or `-` for standard input, and the file that is open.
pub fn is_same_file(open: &Handle, path: &Path) -> bool {
    let other = if path == "-" {
        Some(Handle::stdin())
    } else {
        path.is_file().then(|| Handle::from_path(path))
    };
    other.is_some_and(|other| other.is_ok_and(|other| other == *open))
}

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

//! Small facts about paths.

use std::fs::{self, File};
use std::io::{self, Read};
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

/// The name of a file's alternate stream on Windows.
pub fn stream_of(path: &Path, name: &str) -> PathBuf {
    let mut stream = path.as_os_str().to_owned();
    stream.push(format!(":{name}"));
    stream.into()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// Whether two files have the same content.
pub fn have_same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    let (mut one, mut other) = (File::open(one)?, File::open(other)?);
    let mut left = one.metadata()?.len();
    let mut is_same = left == other.metadata()?.len();
    let (mut first, mut second) = ([0; 1 << 14], [0; 1 << 14]);
    while is_same && left > 0 {
        let length = left.min(first.len() as u64) as usize;
        one.read_exact(&mut first[..length])?;
        other.read_exact(&mut second[..length])?;
        (is_same, left) = (first == second, left - length as u64);
    }
    Ok(is_same)
}

//! Small facts about paths.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::ops::Error;

impl Error {
    /// The file concerned, if there is one.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().map(Path::new)
    }
}

/// In lower case, or empty.
pub fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a path to write to is a folder: one that exists, ends in a slash, or has no extension.
pub fn names_folder(path: &Path) -> bool {
    let has_slash = path.to_string_lossy().ends_with(std::path::is_separator);
    path.is_dir() || !path.exists() && (has_slash || path.extension().is_none())
}

/// Whether `path` is a regular file, and the one that is open.
pub fn is_same_file(open: &same_file::Handle, path: &Path) -> bool {
    path.is_file() && same_file::Handle::from_path(path).is_ok_and(|other| other == *open)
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

/// The way from the report to a file, so that links hold when the two are moved together.
pub fn relative(report: &Path, file: &Path) -> String {
    let folder: Vec<Component<'_>> =
        report.parent().into_iter().flat_map(Path::components).collect();
    let shared = folder.iter().zip(file.components()).take_while(|(a, b)| *a == b).count();
    if shared == 0 {
        return file.to_string_lossy().trim_start_matches(r"\\?\").to_owned();
    }
    let steps = std::iter::repeat_n(Component::ParentDir, folder.len() - shared)
        .chain(file.components().skip(shared));
    steps.map(|step| step.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

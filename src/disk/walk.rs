//! The files that a folder or a wildcard stands for.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use glob::MatchOptions;

use walkdir::WalkDir;

use super::paths::resolved;
use crate::ops::Walked;

/// The shells of Windows leave `*` and `?` to the program.
///
/// The paths that an argument stands for, or `None` if it stands for itself, as any name that exists does.
pub fn matches(argument: &Path) -> Option<Vec<PathBuf>> {
    let text = argument.to_str()?;
    if !text.trim_start_matches(r"\\?\").contains(['*', '?']) || argument.exists() {
        return None;
    }
    // Brackets are common in names, and no wildcards on Windows.
    let pattern = text.replace('[', "[[]");
    let options = MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_leading_dot: true,
        ..MatchOptions::new()
    };
    Some(glob::glob_with(&pattern, options).ok()?.flatten().collect())
}

/// Links are followed, but each folder is entered once.
pub fn files_below(folder: &Path, skipped: &[PathBuf], most: usize) -> Option<Vec<Walked>> {
    let mut seen: HashSet<PathBuf> = skipped.iter().cloned().chain([resolved(folder)]).collect();
    let is_wanted = |entry: &walkdir::DirEntry| match entry.file_type().is_dir() {
        _ if entry.depth() == 0 => true,
        true => {
            !entry.file_name().to_string_lossy().starts_with('.')
                && seen.insert(resolved(entry.path()))
        }
        false => entry.file_type().is_file(),
    };
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for (count, entry) in entries.filter_entry(is_wanted).enumerate() {
        match entry {
            _ if count > most => return None,
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push((entry.into_path(), None)),
            // A link that leads in a circle or nowhere hides no file.
            Err(error)
                if error.loop_ancestor().is_some()
                    || error.path().is_some_and(|path| path.is_symlink() && !path.exists()) => {}
            Err(error) => {
                let kind = error.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
                files.push((error.path().unwrap_or(folder).into(), Some(kind)));
            }
        }
    }
    Some(files)
}

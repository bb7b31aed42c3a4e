//! Names with `*` and `?`, which the shells of Windows leave to the program.

use std::path::{Path, PathBuf};

use glob::MatchOptions;

use crate::sheet::is_puzzle_text;

/// The paths that an argument stands for, or `None` if it stands for itself, as any name that exists does.
pub fn matches(argument: &Path) -> Option<Vec<PathBuf>> {
    let text = argument.to_str()?;
    if !text.trim_start_matches(r"\\?\").contains(['*', '?'])
        || argument.exists()
        || is_puzzle_text(text)
    {
        return None;
    }
    // Brackets are common in names, and no wildcards on Windows.
    let pattern = text.replace('[', "[[]");
    let options = MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_leading_dot: true,
        ..MatchOptions::new()
    };
    let paths = glob::glob_with(&pattern, options).ok()?.flatten();
    Some(paths.filter(|path| !is_lock_file(path)).collect())
}

/// Excel's and LibreOffice's, which lie beside a workbook while it is open.
pub fn is_lock_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("~$") || name.starts_with(".~lock.")
}

//! What tells our own unedited output, of any format, from every other file: its kind and its checksum,
//! in an extended attribute or, on Windows, an alternate stream.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use crate::words::Purpose;

/// Whose a file is, by its stamp.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stamp {
    /// It is somebody else's, or has been on a disk or in a mail that holds no stamps.
    Missing,
    Edited,
    OtherKind,
    SameKind,
}

impl Stamp {
    pub fn of(path: &Path, purpose: Purpose) -> Self {
        let stamp = attribute::get(path).and_then(|bytes| String::from_utf8(bytes).ok());
        match stamp.as_deref().and_then(|stamp| stamp.split_once(' ')) {
            None => Self::Missing,
            Some((_, sum)) if !checksum(path).is_ok_and(|now| now == sum) => Self::Edited,
            Some((its, _)) if its == kind(purpose) => Self::SameKind,
            Some(_) => Self::OtherKind,
        }
    }
}

/// On a disk that holds no stamps, the file will pass for somebody's, and be kept.
pub fn put(path: &Path, purpose: Purpose) {
    let stamp = checksum(path).map(|sum| format!("{} {sum}", kind(purpose)));
    let _ = stamp.and_then(|stamp| attribute::set(path, stamp.as_bytes()));
}

fn kind(purpose: Purpose) -> String {
    match purpose {
        Purpose::Copy => "copy".into(),
        Purpose::Report => "report".into(),
        Purpose::Timings => "timings".into(),
        Purpose::Steps => "steps".into(),
        Purpose::Puzzles => "puzzles".into(),
        Purpose::Collection(inputs) => format!("collection-{inputs:08x}"),
        Purpose::Worksheet(key) => format!("worksheet-{key:08x}"),
        Purpose::Key => "key".into(),
        Purpose::Gradebook => "gradebook".into(),
        Purpose::Summary => "summary".into(),
    }
}

fn checksum(path: &Path) -> io::Result<String> {
    let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
    let (mut hasher, mut length) = (crc32fast::Hasher::new(), 0);
    while let block @ [_, ..] = file.fill_buf()? {
        let read = block.len();
        hasher.update(block);
        file.consume(read);
        length += read as u64;
    }
    Ok(format!("{length}-{:08x}", hasher.finalize()))
}

#[cfg(unix)]
mod attribute {
    use super::{Path, io};

    const NAME: &str = "user.sudoku-sheets";

    pub fn get(path: &Path) -> Option<Vec<u8>> {
        xattr::get_deref(path, NAME).ok()?
    }

    pub fn set(path: &Path, value: &[u8]) -> io::Result<()> {
        xattr::set(path, NAME, value)
    }
}

#[cfg(not(unix))]
mod attribute {
    use super::{Path, io};
    use crate::disk::paths::stream_of;

    const NAME: &str = "sudoku-sheets";

    pub fn get(path: &Path) -> Option<Vec<u8>> {
        std::fs::read(stream_of(path, NAME)).ok()
    }

    pub fn set(path: &Path, value: &[u8]) -> io::Result<()> {
        std::fs::write(stream_of(path, NAME), value)
    }
}

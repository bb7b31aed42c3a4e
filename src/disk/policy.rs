//! The one overwrite policy.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::paths::{is_same_file, resolved};
use super::safe_file::{OldFile, SafeFile};
use super::stamp::Stamp;
use crate::formats::{self, Source};
use crate::ops::{
    Claim, Error, Holding, Host, Naming, extension_of, holding, is_workbook_extension,
};
use crate::words::{Purpose, Refusal};

/// How a report, timings, a gradebook, a summary and a key begin.
const OUR_CSV_HEADERS: [&[u8; 20]; 5] = [
    b"file,sheet,range,lin",
    b"file,engine,threads,",
    b"name,file,status,rig",
    b"column,level,grids,c",
    b"name,file,number,lev",
];

/// The file to write to, unless that would cost the user anything. Nothing is written yet.
pub fn allow(claim: &Claim<'_>, host: &dyn Host) -> Result<SafeFile, Error> {
    let &Claim { path, purpose, naming, force, .. } = claim;
    let refused = |refusal| Err(Error::at(path, refusal));
    let unwritten = |refusal| Err(Error::not_written(path, refusal));
    if naming == Naming::User && is_read_under_any_name(claim) {
        return refused(Refusal::IsInput(purpose));
    }
    if let Some(lock) = lock_file(path) {
        return unwritten(Refusal::OpenElsewhere(lock.display().to_string()));
    }
    if naming == Naming::InPlace {
        return Ok(SafeFile::new(claim, OldFile::Superseded));
    }
    let has_content = path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0);
    let stamp = if has_content { Stamp::of(path, purpose) } else { Stamp::SameKind };
    let is_workbook = is_workbook_extension(&extension_of(path));
    let is_theirs = stamp == Stamp::Edited || stamp == Stamp::Missing && !looks_like_ours(path);
    // A name that we chose tells the kind, and a signature that nobody has saved the workbook.
    let is_named_ours = stamp == Stamp::Missing && naming == Naming::Ours && is_workbook;
    if stamp == Stamp::SameKind || is_named_ours && !is_theirs {
        return Ok(SafeFile::new(claim, OldFile::Expendable));
    }
    let held = holding(host, path);
    match (naming, purpose) {
        _ if held == Holding::Key && purpose != Purpose::Key => return refused(Refusal::IsKey),
        _ if !is_theirs => {}
        // People mend their answers in our copies, and fill in our books.
        (Naming::Ours, _) | (_, Purpose::Puzzles | Purpose::Collection(_))
            if is_workbook && !force =>
        {
            return unwritten(Refusal::SavedElsewhere(purpose));
        }
        (_, Purpose::Key | Purpose::Summary) if !force && !looks_like_ours(path) => {
            return unwritten(Refusal::SavedElsewhere(purpose));
        }
        (Naming::User, Purpose::Report | Purpose::Timings | Purpose::Steps)
            if !looks_like_ours(path) =>
        {
            // Forgetting the name after the flag puts the first input in its place.
            match held {
                _ if claim.is_among_inputs => return refused(Refusal::AmongInputs),
                Holding::Grids => return refused(Refusal::HoldsGrids),
                _ => {}
            }
        }
        _ => {}
    }
    let is_kept =
        !force || held == Holding::Key || is_theirs && is_workbook && naming == Naming::User;
    Ok(SafeFile::new(claim, if is_kept { OldFile::Kept } else { OldFile::Superseded }))
}

/// It sees through hard links and redirection, at the cost of opening every input.
fn is_read_under_any_name(claim: &Claim<'_>) -> bool {
    let real = resolved(claim.path);
    let is_read = |file: Handle| claim.read.iter().any(|input| is_same_file(&file, input));
    real.is_file() && Handle::from_path(&real).is_ok_and(is_read)
}

/// The sign that Excel or LibreOffice has the file open, whose next save would undo ours or ours its.
fn lock_file(path: &Path) -> Option<PathBuf> {
    let mut locks = [path.to_owned(), resolved(path)].into_iter().flat_map(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // Office may put its `~$` in place of the first two characters of a long name.
        let shortened: String = name.chars().skip(if name.len() > 12 { 2 } else { 0 }).collect();
        [format!("~${name}"), format!("~${shortened}"), format!(".~lock.{name}#")]
            .map(|lock| path.with_file_name(lock))
    });
    path.exists().then(|| locks.find(|lock| lock.exists()))?
}

/// A workbook with our signature, which other programs drop, or a CSV report with our header. A script
/// that wrote it is not to be stopped for the lack of a stamp.
fn looks_like_ours(path: &Path) -> bool {
    let Ok(source) = File::open(path).map(Source::new) else { return false };
    let mut start = [0; 23];
    let is_read = source.clone().read_exact(&mut start).is_ok();
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start);
    let is_report = is_read && OUR_CSV_HEADERS.iter().any(|header| start.starts_with(*header));
    is_report || formats::is_signed(source)
}

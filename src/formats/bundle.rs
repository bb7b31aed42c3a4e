//! A zip of many files, as a learning platform hands a class's work back.

use std::io::{self, Read};

use unicode_normalization::UnicodeNormalization;

use super::archive::Archive;
use super::bundle_names::with_all_entries;
use super::source::spool;
use super::{Fault, Limit, Source};

/// A pupil may zip a file before the platform zips the class.
const MOST_NESTED: usize = 2;

/// One file of a zip. It is unpacked only when it is opened.
#[derive(Clone)]
pub struct Member {
    /// Its folders and its name. None leads upwards or is illegal on Windows.
    pub path: Vec<String>,
    pub size: u64,
    /// When it was saved, as a number that rises with time.
    pub time: u32,
    zip: zip::ZipArchive<Source>,
    index: usize,
}

impl std::fmt::Debug for Member {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.path.fmt(f)
    }
}

/// The files in a zip, in the order of their paths, or `None` if it is really a workbook.
pub fn unzip(source: Source) -> Result<Option<Vec<Member>>, Fault> {
    let mut room = Limit::UnpackedBytes.most() as u64;
    let mut members = list(source, 1, &mut room)?;
    if let Some(members) = &mut members {
        Limit::FolderEntries.check(members.len())?;
        members.sort_by(|one, other| one.path.cmp(&other.path));
    }
    Ok(members)
}

/// `room` is how many more bytes all the zips together may unpack to.
fn list(source: Source, depth: usize, room: &mut u64) -> Result<Option<Vec<Member>>, Fault> {
    let archive = Archive::open(source)?;
    if archive.find("[Content_Types].xml").or(archive.find("mimetype")).is_some() {
        return Ok(None);
    }
    *room = room.checked_sub(archive.unpacked_size()).ok_or(Limit::UnpackedBytes)?;
    let (archive, names) = with_all_entries(archive)?;
    let (zip, mut members) = (zip::ZipArchive::new(archive.source.clone())?, Vec::new());
    for (index, name) in names.iter().enumerate() {
        let entry = archive.zip.by_index_data(index)?;
        let time = entry
            .last_modified()
            .map_or(0, |it| u32::from(it.datepart()) << 16 | u32::from(it.timepart()));
        let (path, size) = (safe_path(name), entry.size());
        if name.ends_with(['/', '\\']) || path.first().is_none_or(|first| first == "__MACOSX") {
            continue;
        }
        let member = Member { path, size, time, zip: zip.clone(), index };
        let is_zip = depth < MOST_NESTED && name.to_lowercase().ends_with(".zip");
        // One that cannot be listed stays, and fails by its own name when it is read.
        match is_zip.then(|| list(member.open().ok()?, depth + 1, room).ok()?).flatten() {
            Some(inner) => {
                members.extend(inner.into_iter().map(|inner| Member {
                    path: [member.path.clone(), inner.path].concat(),
                    ..inner
                }))
            }
            None => members.push(member),
        }
    }
    Ok(Some(members))
}

fn safe_path(name: &str) -> Vec<String> {
    let is_illegal = |symbol: char| symbol.is_control() || r#"<>:"|?*"#.contains(symbol);
    let parts = name.split(['/', '\\']).map(|part| part.trim_end_matches(['.', ' ']));
    // macOS writes an accent apart from its letter.
    let legal = |part: &str| part.replace(is_illegal, "_").nfc().collect();
    parts.filter(|part| !part.is_empty()).map(legal).collect()
}

impl Member {
    pub fn open(&self) -> Result<Source, Fault> {
        let (mut zip, mut unpacked) = (self.zip.clone(), spool());
        let mut packed = zip.by_index(self.index)?.take(self.size.saturating_add(1));
        io::copy(&mut packed, &mut unpacked).map_err(Fault::unpacking)?;
        Ok(Source::new(unpacked))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_path_leaves_its_folder() {
        assert_eq!(safe_path("/../a/..\\C:/.. /b?.xlsx"), ["a", "C_", "b_.xlsx"]);
    }
}

//! A zip of many files, as a learning platform hands a class's work back.

use std::io::{self, Read};

use super::archive::Archive;
use super::source::spool;
use super::text::Encoding;
use super::{Fault, Limit, Source};

/// A pupil may zip a file before the platform zips the class.
const MOST_NESTED: usize = 2;

/// One file of a zip. It is unpacked only when it is opened.
#[derive(Clone)]
pub struct Member {
    /// Its folders and its name. None leads upwards or is illegal on Windows.
    pub path: Vec<String>,
    pub size: u64,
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
    let archive = Archive::open(source.clone())?;
    if archive.find("[Content_Types].xml").or(archive.find("mimetype")).is_some() {
        return Ok(None);
    }
    *room = room.checked_sub(archive.unpacked_size()).ok_or(Limit::UnpackedBytes)?;
    let (zip, mut members) = (zip::ZipArchive::new(source)?, Vec::new());
    for (index, name) in names(&archive).iter().enumerate() {
        let (path, size) = (safe_path(name), archive.zip.by_index_data(index)?.size());
        if name.ends_with(['/', '\\']) || path.first().is_none_or(|first| first == "__MACOSX") {
            continue;
        }
        let member = Member { path, size, zip: zip.clone(), index };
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

/// Windows writes names in the system's code page, which all of them together give away best.
fn names(archive: &Archive) -> Vec<String> {
    let raw: Vec<&[u8]> = archive.zip.file_names_raw().collect();
    let foreign: Vec<&[u8]> =
        raw.iter().copied().filter(|name| str::from_utf8(name).is_err()).collect();
    let mut encoding = None;
    Encoding::detect(foreign.join(&b'\n'), &mut encoding);
    raw.into_iter().map(|name| Encoding::detect(name.into(), &mut encoding).0).collect()
}

fn safe_path(name: &str) -> Vec<String> {
    let is_illegal = |symbol: char| symbol.is_control() || r#"<>:"|?*"#.contains(symbol);
    let parts = name.split(['/', '\\']).map(|part| part.trim_end_matches(['.', ' ']));
    parts.filter(|part| !part.is_empty()).map(|part| part.replace(is_illegal, "_")).collect()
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

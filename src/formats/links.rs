//! Links from a workbook that we draw to other files.
//!
//! rust_xlsxwriter takes `#` in a path for the start of a place, leaves `?` bare, and escapes `%23` again.
//! So those two pass through it as private characters, and are put right in the saved package.

use std::io::{self, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::source::spool;
use super::{Fault, Source};

const STAND_INS: [(char, char, &str); 2] = [('#', '\u{10fff0}', "%23"), ('?', '\u{10fff1}', "%3F")];

/// The URL of a file, by its path from the workbook, and perhaps of a range on one of its sheets.
pub fn url(path: &str, place: Option<(&str, &str)>) -> String {
    let escaped = |symbol: char| match STAND_INS.iter().find(|(real, ..)| *real == symbol) {
        Some((_, stand_in, _)) => stand_in.to_string(),
        None if " \"%<>[]^`{}".contains(symbol) => format!("%{:02X}", u32::from(symbol)),
        None => symbol.to_string(),
    };
    let place = place.map(|(sheet, range)| format!("#'{}'!{range}", sheet.replace('\'', "''")));
    format!(
        "file:///{}{}",
        path.chars().map(escaped).collect::<String>(),
        place.unwrap_or_default()
    )
}

/// The package with its links put right.
pub(super) fn restored(package: Source) -> Result<Source, Fault> {
    let mut zip = ZipArchive::new(io::BufReader::new(package.clone()))?;
    let mut mended = Vec::new();
    for index in 0..zip.len() {
        let part = zip.by_index(index)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        if name.starts_with("xl/worksheets/_rels/") {
            let old = io::read_to_string(part)?;
            let new = STAND_INS
                .iter()
                .fold(old.clone(), |text, (_, stand_in, real)| text.replace(*stand_in, real));
            mended.extend((new != old).then_some((index, name, new)));
        }
    }
    if mended.is_empty() {
        return Ok(package);
    }
    let mut copy = ZipWriter::new(spool());
    for index in 0..zip.len() {
        match mended.iter().find(|(at, ..)| *at == index) {
            Some((_, name, text)) => {
                copy.start_file(name, SimpleFileOptions::default())?;
                copy.write_all(text.as_bytes())?;
            }
            None => copy.raw_copy_file(zip.by_index_raw(index)?)?,
        }
    }
    Ok(Source::new(copy.finish()?))
}

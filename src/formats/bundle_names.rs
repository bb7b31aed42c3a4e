//! The names of the files in a zip, as their owners saw them.

use std::collections::HashSet;
use std::io::{self, Read, Seek, SeekFrom, Write};

use oem_cp::code_table::DECODING_TABLE_CP850;

use super::archive::Archive;
use super::source::spool;
use super::text::Encoding;
use super::{Fault, Limit, Source};

/// The length of an entry of the directory, up to its name.
const ENTRY_BYTES: usize = 46;

/// The zip with an entry for each file, and their names in that order.
///
/// zip keeps one of several entries of a name, so those get new names in a copy of the directory.
pub fn with_all_entries(archive: Archive) -> Result<(Archive, Vec<String>), Fault> {
    let (start, mut source) = (archive.zip.central_directory_start(), archive.source.clone());
    let mut directory = Vec::new();
    source.seek(SeekFrom::Start(start))?;
    source.take(Limit::PartBytes.most() as u64).read_to_end(&mut directory)?;
    let (mut spans, mut at) = (Vec::new(), 0);
    while let Some(entry) =
        directory.get(at..at + ENTRY_BYTES).filter(|it| it.starts_with(b"PK\x01\x02"))
    {
        let length = |at: usize| usize::from(u16::from_le_bytes([entry[at], entry[at + 1]]));
        spans.push(at + ENTRY_BYTES..(at + ENTRY_BYTES + length(28)).min(directory.len()));
        at += ENTRY_BYTES + length(28) + length(30) + length(32);
    }
    if spans.len() <= archive.zip.len() {
        let names = decoded(archive.zip.file_names_raw().collect());
        return Ok((archive, names));
    }
    let names = numbered(decoded(spans.iter().map(|span| &directory[span.clone()]).collect()));
    for (index, span) in spans.into_iter().enumerate() {
        let digits = format!("{index:0>length$x}", length = span.len());
        directory[span.clone()].copy_from_slice(&digits.as_bytes()[digits.len() - span.len()..]);
    }
    let mut copy = spool();
    io::copy(&mut archive.source.clone().take(start), &mut copy)?;
    copy.write_all(&directory)?;
    let whole = Archive::open(Source::new(copy))?;
    if whole.zip.len() == names.len() {
        Ok((whole, names))
    } else {
        Err(super::Damage::ZipDirectory.into())
    }
}

/// The second `a.xlsx` becomes `a (2).xlsx`.
fn numbered(names: Vec<String>) -> Vec<String> {
    let (given, mut met): (HashSet<_>, _) = (names.iter().cloned().collect(), HashSet::new());
    let unique = |name: String| {
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let others = (2..).map(|number| format!("{stem} ({number}){extension}"));
        let mut wanted =
            std::iter::once(name.clone()).chain(others.filter(|it| !given.contains(it)));
        wanted.find(|it| met.insert(it.clone())).unwrap_or_default()
    };
    names.into_iter().map(unique).collect()
}

/// Windows writes names in the code page of DOS, which all of them together give away best.
fn decoded(raw: Vec<&[u8]>) -> Vec<String> {
    let foreign: Vec<&[u8]> =
        raw.iter().copied().filter(|it| str::from_utf8(it).is_err()).collect();
    // Page 437 has its letters where 850 has. chardetng knows neither, as the web never used them.
    let western = |name: &[u8]| oem_cp::decode_string_complete_table(name, &DECODING_TABLE_CP850);
    let is_western = foreign.iter().all(|name| is_spelt_as_words(&western(name)));
    let mut encoding = None;
    Encoding::detect(foreign.join(&b'\n'), &mut encoding);
    // A kanji or two pass for signs of the Western page of Windows, which no zip uses.
    if encoding == "windows-1252".parse().ok() {
        encoding = "shift_jis".parse().ok();
    }
    let decode = |name: &[u8]| match str::from_utf8(name) {
        Ok(name) => name.into(),
        Err(_) if is_western => western(name),
        Err(_) => Encoding::detect(name.into(), &mut encoding).0,
    };
    raw.into_iter().map(decode).collect()
}

/// Whether its accented letters stand among plain ones, in words with at most their first in another case.
fn is_spelt_as_words(name: &str) -> bool {
    let words = name.split(|it: char| it.is_ascii() && !it.is_alphabetic());
    words.filter(|word| !word.is_ascii()).all(|word| {
        let (rest, plain) = (word.chars().skip(1), word.chars().filter(char::is_ascii).count());
        word.chars().all(char::is_alphabetic)
            && plain * 2 >= word.chars().count()
            && (rest.clone().all(char::is_lowercase) || word.chars().all(char::is_uppercase))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_come_out_in_western_and_japanese_code_pages() {
        assert_eq!(decoded(vec![b"H\x82l\x8ane.xlsx", b"N\xa3\xa4ez"]), ["Hélène.xlsx", "Núñez"]);
        for name in ["山田.xlsx", "田中 花.xlsx", "林.xlsx", "3B佐藤.csv"] {
            assert_eq!(decoded(vec![&encoding_rs::SHIFT_JIS.encode(name).0]), [name]);
        }
    }
}

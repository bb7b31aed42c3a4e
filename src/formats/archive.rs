//! The zip file round a workbook.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use zip::ZipArchive;

use super::xml::Tree;
use super::{Fault, limits};

/// The zip comment on what we write. Spreadsheet programs drop it, which tells us that one has saved the file.
pub const SIGNATURE: &str = "Written by sudoku-sheets";

/// Whether the workbook at `path` is as we wrote it.
pub fn is_signed(path: &Path) -> bool {
    let archive = File::open(path).map_err(Fault::from).and_then(Archive::open);
    archive.is_ok_and(|archive| archive.zip.comment().ends_with(SIGNATURE.as_bytes()))
}

pub struct Archive {
    pub zip: ZipArchive<BufReader<File>>,
    /// Part names ignore case, and some writers use backslashes.
    by_name: HashMap<String, usize>,
}

fn normalise(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_lowercase()
}

impl Archive {
    pub fn open(file: File) -> Result<Self, Fault> {
        let zip = ZipArchive::new(BufReader::with_capacity(1 << 15, file)).map_err(|error| {
            match Fault::from(error) {
                Fault::Damaged(_) => {
                    Fault::damaged("the zip directory at its end is missing or broken")
                }
                other => other,
            }
        })?;
        Fault::check(zip.len(), limits::PARTS, "parts in a workbook")?;
        let unpacked =
            zip.decompressed_size().map_or(0, |size| size.try_into().unwrap_or(usize::MAX));
        Fault::check(unpacked, limits::UNPACKED_BYTES, "bytes unpacked")?;
        let names = zip.file_names_raw().map(|name| normalise(&String::from_utf8_lossy(name)));
        let by_name = names.zip(0..).collect();
        Ok(Self { zip, by_name })
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(&normalise(name)).copied()
    }

    /// The part's content, which may not run past the size that the directory gives.
    pub fn stream(&mut self, name: &str) -> Result<impl Read + '_, Fault> {
        let index =
            self.find(name).ok_or_else(|| Fault::Damaged(format!("the part {name} is missing")))?;
        let part = self.zip.by_index(index)?;
        let size = part.size();
        Fault::check(
            size.try_into().unwrap_or(usize::MAX),
            limits::UNPACKED_BYTES,
            "bytes unpacked",
        )?;
        // One byte more lets the reader reach the end, where the checksum is tested.
        Ok(part.take(size + 1))
    }

    pub fn text(&mut self, name: &str, limit: usize) -> Result<String, Fault> {
        let mut bytes = Vec::new();
        self.stream(name)?
            .take(limit as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| Fault::unpacking(error).within(name))?;
        Fault::check(bytes.len(), limit, "bytes in one part")?;
        String::from_utf8(bytes)
            .map_err(|_| Fault::Damaged(format!("the part {name} is not UTF-8")))
    }

    pub fn tree(&mut self, name: &str) -> Result<Tree, Fault> {
        Tree::parse(&self.text(name, limits::WHOLE_PART_BYTES)?).map_err(|fault| fault.within(name))
    }
}

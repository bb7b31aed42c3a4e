//! The zip file round a workbook.

use std::collections::HashMap;

use std::io::{BufReader, Read};

use zip::ZipArchive;

use super::xml::Tree;
use super::{Damage, Fault, Limit, Source};

/// The zip comment on what we write. Spreadsheet programs drop it, which tells us that one has saved the file.
pub const SIGNATURE: &str = "Written by sudoku-sheets";

/// Whether the workbook is as we wrote it.
pub fn is_signed(source: Source) -> bool {
    Archive::open(source).is_ok_and(|archive| archive.zip.comment().ends_with(SIGNATURE.as_bytes()))
}

pub struct Archive {
    pub source: Source,
    pub zip: ZipArchive<BufReader<Source>>,
    /// Part names ignore case, and some writers use backslashes.
    by_name: HashMap<String, usize>,
}

fn normalise(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_lowercase()
}

impl Archive {
    pub fn open(source: Source) -> Result<Self, Fault> {
        let zip = ZipArchive::new(BufReader::with_capacity(1 << 15, source.clone())).map_err(
            |error| match Fault::from(error) {
                Fault::Damaged(_) => Damage::ZipDirectory.into(),
                other => other,
            },
        )?;
        Limit::Parts.check(zip.len())?;

        let names = zip.file_names_raw().map(|name| normalise(&String::from_utf8_lossy(name)));
        let by_name = names.zip(0..).collect();
        let archive = Self { source, zip, by_name };
        Limit::UnpackedBytes.check(archive.unpacked_size())?;
        Ok(archive)
    }

    /// The size of all parts. zip's own total is missing if any part has a data descriptor.
    pub fn unpacked_size(&self) -> u64 {
        let parts = (0..self.zip.len()).filter_map(|index| self.zip.by_index_data(index).ok());
        parts.map(|part| part.size()).fold(0, u64::saturating_add)
    }

    pub fn size(&self, name: &str) -> Result<u64, Fault> {
        Ok(self.zip.by_index_data(self.index(name)?)?.size())
    }

    fn index(&self, name: &str) -> Result<usize, Damage> {
        self.find(name).ok_or_else(|| Damage::MissingPart(name.into()))
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(&normalise(name)).copied()
    }

    /// `piece` is in lower case.
    pub fn has_part_with(&self, piece: &str) -> bool {
        self.by_name.keys().any(|name| name.contains(piece))
    }

    /// The part's content. zip fails if it runs past the size that the directory gives.
    pub fn stream(&mut self, name: &str) -> Result<impl Read + Send + use<'_>, Fault> {
        Ok(self.zip.by_index(self.index(name)?)?)
    }

    pub fn text(&mut self, name: &str, limit: Limit) -> Result<String, Fault> {
        limit.check(self.size(name)?)?;
        let mut bytes = Vec::new();
        self.stream(name)?
            .take(limit.most() as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| Fault::unpacking(error).in_part(name))?;
        limit.check(bytes.len())?;
        String::from_utf8(bytes).map_err(|_| Damage::PartNotUtf8(name.into()).into())
    }

    pub fn tree(&mut self, name: &str) -> Result<Tree, Fault> {
        Tree::parse(&self.text(name, Limit::PartBytes)?).map_err(|fault| fault.in_part(name))
    }
}

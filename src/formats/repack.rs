//! Writes a zip file from the parts of another, and new ones.

use std::io::{Seek, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::archive::Archive;
use super::deferred_error::DeferredErrorWriter;
use super::read_ahead::read_ahead;
use super::{Fault, SIGNATURE};

pub struct Repacker<W: Write + Seek>(ZipWriter<DeferredErrorWriter<W>>);

fn options() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_level(Some(2))
}

impl<W: Write + Seek> Repacker<W> {
    pub fn new(out: W) -> Self {
        Self(ZipWriter::new(DeferredErrorWriter::new(out)))
    }

    /// Copies a part without unpacking it.
    pub fn copy(&mut self, archive: &mut Archive, index: usize) -> Result<(), Fault> {
        Ok(self.0.raw_copy_file(archive.zip.by_index_raw(index)?)?)
    }

    pub fn copy_as(
        &mut self,
        archive: &mut Archive,
        index: usize,
        part: &str,
    ) -> Result<(), Fault> {
        Ok(self.0.raw_copy_file_rename(archive.zip.by_index_raw(index)?, part)?)
    }

    pub fn write(&mut self, part: &str, bytes: impl AsRef<[u8]>) -> Result<(), Fault> {
        self.0.start_file(part, options())?;
        Ok(self.0.write_all(bytes.as_ref())?)
    }

    /// Packs each chunk of a part of about `size` bytes while a spare thread makes the next.
    pub fn write_chunks(
        &mut self,
        part: &str,
        size: u64,
        has_spare_thread: bool,
        chunks: impl Iterator<Item = Result<Vec<u8>, Fault>> + Send,
    ) -> Result<(), Fault> {
        self.0.start_file(part, options().large_file(size > 1 << 30))?;
        read_ahead(chunks, if has_spare_thread && size > 1 << 20 { 16 } else { 0 }, |chunks| {
            for chunk in chunks {
                self.0.write_all(&chunk?)?;
            }
            Ok(())
        })
    }

    /// Keeps the original's comment. A copy that takes the original's place holds the user's work,
    /// and is not signed anew as ours.
    pub fn finish(mut self, original: &Archive, is_in_place: bool) -> Result<(), Fault> {
        let comment = original.zip.comment();
        let theirs = comment.strip_suffix(SIGNATURE.as_bytes()).unwrap_or(comment).trim_ascii_end();
        let signed =
            [theirs, if theirs.is_empty() { b"" } else { b"\n" }, SIGNATURE.as_bytes()].concat();
        self.0.set_raw_comment(if is_in_place { comment.into() } else { signed.into() })?;
        Ok(self.0.finish()?.finish()?)
    }
}

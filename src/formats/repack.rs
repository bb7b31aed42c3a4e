//! Writes a zip file from the parts of another, and new ones.

use std::io::{Seek, Write};
use std::ops::Range;

use zip::ZipWriter;
use zip::read::read_zipfile_from_stream;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;

use super::archive::Archive;
use super::deferred_error::DeferredErrorWriter;
use super::deflate::{Deflated, LEVEL};
use super::{Fault, Limit, SIGNATURE};

/// A good size for the chunks of a part.
pub const CHUNK_BYTES: usize = 1 << 18;
/// The parts that are packed in pieces. A smaller is not worth threads, and a larger may grow to need zip64.
const PIECEWISE_BYTES: Range<u64> = 1 << 20..1 << 30;
/// Chunks are made one at a time, too slowly to keep more threads busy.
const MOST_THREADS: usize = 4;

/// Where the bytes of a file go.
pub trait WriteSeek: Write + Seek + Send {}
impl<T: Write + Seek + Send> WriteSeek for T {}

/// It writes no workbook that is too large for us to read.
pub struct Repacker<'a> {
    zip: ZipWriter<DeferredErrorWriter<&'a mut dyn WriteSeek>>,
    parts: usize,
    unpacked: u64,
}

fn options() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_level(Some(LEVEL.into()))
}

impl<'a> Repacker<'a> {
    pub fn new(out: &'a mut dyn WriteSeek) -> Self {
        Self { zip: ZipWriter::new(DeferredErrorWriter::new(out)), parts: 0, unpacked: 0 }
    }

    fn count(&mut self, bytes: u64) -> Result<(), Limit> {
        (self.parts, self.unpacked) = (self.parts + 1, self.unpacked + bytes);
        Limit::Parts.check(self.parts).and(Limit::UnpackedBytes.check(self.unpacked))
    }

    /// Copies a part without unpacking it.
    pub fn copy(&mut self, archive: &mut Archive, index: usize) -> Result<(), Fault> {
        self.count(archive.zip.by_index_data(index)?.size())?;
        Ok(self.zip.raw_copy_file(archive.zip.by_index_raw(index)?)?)
    }

    pub fn copy_as(
        &mut self,
        archive: &mut Archive,
        index: usize,
        part: &str,
    ) -> Result<(), Fault> {
        self.count(archive.zip.by_index_data(index)?.size())?;
        Ok(self.zip.raw_copy_file_rename(archive.zip.by_index_raw(index)?, part)?)
    }

    pub fn write(&mut self, part: &str, bytes: impl AsRef<[u8]>) -> Result<(), Fault> {
        self.count(bytes.as_ref().len() as u64)?;
        self.zip.start_file(part, options())?;
        Ok(self.zip.write_all(bytes.as_ref())?)
    }

    /// Packs a part of about `size` bytes as its chunks are made.
    pub fn write_chunks(
        &mut self,
        part: &str,
        size: u64,
        threads: usize,
        chunks: impl Iterator<Item = Result<Vec<u8>, Fault>> + Send,
    ) -> Result<(), Fault> {
        if PIECEWISE_BYTES.contains(&size) {
            let mut entry = Deflated::of(chunks, threads.clamp(1, MOST_THREADS))?.into_entry()?;
            let file = read_zipfile_from_stream(&mut entry)?.ok_or(ZipError::FileNotFound)?;
            self.count(file.size())?;
            return Ok(self.zip.raw_copy_file_rename(file, part)?);
        }
        self.zip.start_file(part, options().large_file(size >= PIECEWISE_BYTES.end))?;
        let mut written = 0;
        for chunk in chunks {
            let chunk = chunk?;
            written += chunk.len() as u64;
            self.zip.write_all(&chunk)?;
        }
        Ok(self.count(written)?)
    }

    /// Keeps the original's comment. A copy that takes the original's place holds the user's work,
    /// and is not signed anew as ours.
    pub fn finish(mut self, original: &Archive, is_in_place: bool) -> Result<(), Fault> {
        let comment = original.zip.comment();
        let theirs = comment.strip_suffix(SIGNATURE.as_bytes()).unwrap_or(comment).trim_ascii_end();
        let signed =
            [theirs, if theirs.is_empty() { b"" } else { b"\n" }, SIGNATURE.as_bytes()].concat();
        self.zip.set_raw_comment(if is_in_place { comment.into() } else { signed.into() })?;
        Ok(self.zip.finish()?.finish()?)
    }
}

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
use super::{Fault, SIGNATURE};

/// The parts that are packed in pieces. A smaller is not worth threads, and a larger may grow to need zip64.
const PIECEWISE_BYTES: Range<u64> = 1 << 20..1 << 30;
/// Chunks are made one at a time, too slowly to keep more threads busy.
const MOST_THREADS: usize = 4;

/// Where the bytes of a file go.
pub trait WriteSeek: Write + Seek + Send {}
impl<T: Write + Seek + Send> WriteSeek for T {}

pub struct Repacker<'a>(ZipWriter<DeferredErrorWriter<&'a mut dyn WriteSeek>>);

fn options() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_level(Some(LEVEL.into()))
}

impl<'a> Repacker<'a> {
    pub fn new(out: &'a mut dyn WriteSeek) -> Self {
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

    /// Packs a part of about `size` bytes as its chunks are made.
    pub fn write_chunks(
        &mut self,
        part: &str,
        size: u64,
        threads: usize,
        mut chunks: impl Iterator<Item = Result<Vec<u8>, Fault>> + Send,
    ) -> Result<(), Fault> {
        if PIECEWISE_BYTES.contains(&size) {
            let mut entry = Deflated::of(chunks, threads.clamp(1, MOST_THREADS))?.into_entry()?;
            let file = read_zipfile_from_stream(&mut entry)?.ok_or(ZipError::FileNotFound)?;
            return Ok(self.0.raw_copy_file_rename(file, part)?);
        }
        self.0.start_file(part, options().large_file(size >= PIECEWISE_BYTES.end))?;
        chunks.try_for_each(|chunk| Ok(self.0.write_all(&chunk?)?))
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

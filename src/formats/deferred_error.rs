//! Holds a write error back until a zip archive is finished.
//!
//! A zip writer that has met an error tries again as it is dropped, and prints the second failure.

use std::io::{self, Seek, SeekFrom, Write};

/// After the first error it only counts bytes. The output must start empty.
pub struct DeferredErrorWriter<W> {
    out: io::Result<W>,
    position: u64,
    length: u64,
}

impl<W: Write + Seek> DeferredErrorWriter<W> {
    pub fn new(out: W) -> Self {
        Self { out: Ok(out), position: 0, length: 0 }
    }

    /// Flushes the output, or gives the error that was held back.
    pub fn finish(self) -> io::Result<()> {
        self.out?.flush()
    }

    fn attempt(&mut self, action: impl FnOnce(&mut W) -> io::Result<()>) {
        if let Ok(Err(error)) = self.out.as_mut().map(action) {
            self.out = Err(error);
        }
    }
}

impl<W: Write + Seek> Write for DeferredErrorWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes));
        self.position += bytes.len() as u64;
        self.length = self.length.max(self.position);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(W::flush);
        Ok(())
    }
}

impl<W: Write + Seek> Seek for DeferredErrorWriter<W> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => offset,
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
            SeekFrom::End(offset) => self.length.saturating_add_signed(offset),
        };
        if position != self.position {
            self.attempt(|out| out.seek(SeekFrom::Start(position)).map(drop));
            self.position = position;
        }
        Ok(position)
    }
}

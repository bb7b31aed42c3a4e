//! The bytes of one input, which several readers can go through at once.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

use tempfile::SpooledTempFile;

trait Bytes: Read + Seek + Send {}

impl<T: Read + Seek + Send> Bytes for T {}

/// Each clone has a position of its own.
#[derive(Clone)]
pub struct Source {
    bytes: Arc<Mutex<dyn Bytes>>,
    position: u64,
}

impl Source {
    /// Reading starts at the first byte, wherever `bytes` stands.
    pub fn new(bytes: impl Read + Seek + Send + 'static) -> Self {
        Self { bytes: Arc::new(Mutex::new(bytes)), position: 0 }
    }

    pub fn length(&self) -> io::Result<u64> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner).seek(SeekFrom::End(0))
    }
}

/// Room for bytes on their way to becoming a [`Source`]: memory, then a temporary file if there can be one.
pub fn spool() -> SpooledTempFile {
    spool_holding(8 << 20)
}

/// One that goes on to a file after this many bytes.
pub fn spool_holding(bytes: usize) -> SpooledTempFile {
    SpooledTempFile::new(if cfg!(target_family = "wasm") { usize::MAX } else { bytes })
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        bytes.seek(SeekFrom::Start(self.position))?;
        let count = bytes.read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Source {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => self.length()?.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clones_keep_their_own_positions() {
        let mut first = Source::new(io::Cursor::new(b"abcdef"));
        let mut second = first.clone();
        second.seek(SeekFrom::End(-2)).unwrap();
        first.read_exact(&mut [0]).unwrap();
        assert_eq!(io::read_to_string(second).unwrap(), "ef");
        assert_eq!(io::read_to_string(&mut first).unwrap(), "bcdef");
        assert!(first.seek(SeekFrom::Current(-7)).is_err());
    }
}

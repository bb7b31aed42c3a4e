//! Bytes that wait to be written: in memory and, as far as it has room, in a temporary file.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, Write};

const HELD_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Parked {
    file: Option<File>,
    /// How many of the first bytes are in the file.
    filed: u64,
    held: Vec<u8>,
    has_file_failed: bool,
}

impl Parked {
    pub fn size(&self) -> u64 {
        self.filed + self.held.len() as u64
    }

    pub fn push(&mut self, bytes: &[u8]) {
        let can_file = !self.has_file_failed && !cfg!(target_family = "wasm");
        if can_file && self.held.len() + bytes.len() > HELD_BYTES {
            self.has_file_failed = self.move_to_file().is_err();
        }
        self.held.extend_from_slice(bytes);
    }

    fn move_to_file(&mut self) -> io::Result<()> {
        let file = self.file.take().map_or_else(tempfile::tempfile, Ok)?;
        self.file.insert(file).write_all(&self.held)?;
        self.filed += self.held.len() as u64;
        self.held.clear();
        Ok(())
    }

    pub fn into_reader(self) -> io::Result<Box<dyn Read>> {
        let held = Cursor::new(self.held);
        let Some(mut file) = self.file else { return Ok(Box::new(held)) };
        file.rewind()?;
        Ok(Box::new(file.take(self.filed).chain(held)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_bytes_come_back_whether_or_not_the_file_takes_them() {
        let named = tempfile::NamedTempFile::new().unwrap();
        let read_only = File::open(named.path()).unwrap();
        let pieces = [1, 2, 3, 4, 5].map(|byte| vec![byte; HELD_BYTES / 2]);
        for (file, filed) in [(None, 2 * HELD_BYTES as u64), (Some(read_only), 0)] {
            let (mut parked, mut read) = (Parked { file, ..Parked::default() }, Vec::new());
            pieces.iter().for_each(|piece| parked.push(piece));
            assert_eq!((parked.filed, parked.size()), (filed, HELD_BYTES as u64 * 5 / 2));
            parked.into_reader().unwrap().read_to_end(&mut read).unwrap();
            assert!(read == pieces.concat());
        }
    }
}

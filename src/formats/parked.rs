//! Bytes that wait to be written: in a spool and, if the temporary folder fails, in memory.

use std::io::{self, Cursor, Read, Seek, Write};

use tempfile::SpooledTempFile;

use super::source::spool_holding;

/// Little, since all a workbook's edits are in memory at the same time.
const HELD_BYTES: usize = 1 << 20;

pub struct Parked<S = SpooledTempFile> {
    spool: S,
    /// How many of the first bytes are in the spool.
    spooled: u64,
    rest: Vec<u8>,
}

impl Default for Parked {
    fn default() -> Self {
        Self { spool: spool_holding(HELD_BYTES), spooled: 0, rest: Vec::new() }
    }
}

impl<S: Read + Write + Seek> Parked<S> {
    pub fn size(&self) -> u64 {
        self.spooled + self.rest.len() as u64
    }

    pub fn push(&mut self, bytes: &[u8]) {
        if self.rest.is_empty() && self.spool.write_all(bytes).is_ok() {
            self.spooled += bytes.len() as u64;
        } else {
            self.rest.extend_from_slice(bytes);
        }
    }

    pub fn into_reader(mut self) -> io::Result<impl Read> {
        self.spool.rewind()?;
        Ok(self.spool.take(self.spooled).chain(Cursor::new(self.rest)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_bytes_come_back_even_if_the_spool_runs_out_of_room() {
        let mut parked = Parked { spool: Cursor::new([0; 5]), spooled: 0, rest: Vec::new() };
        ["abc", "def", "g"].iter().for_each(|piece| parked.push(piece.as_bytes()));
        assert_eq!((parked.spooled, parked.size()), (3, 7));
        assert_eq!(io::read_to_string(parked.into_reader().unwrap()).unwrap(), "abcdefg");
    }
}

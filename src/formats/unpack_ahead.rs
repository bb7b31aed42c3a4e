//! Unpacks a large part on a second thread while it is read.

use std::io::{self, Cursor, Read};

use crate::threads::read_ahead;

const CHUNK_BYTES: u64 = 128 << 10;
const LEAD: usize = 4;

/// Gives `consume` the bytes of `source`, and its error where they break off.
pub fn unpack_ahead<R>(
    mut source: impl Read + Send,
    has_spare_thread: bool,
    consume: impl FnOnce(&mut (dyn Read + Send)) -> R,
) -> R {
    if !has_spare_thread {
        return consume(&mut source);
    }
    let chunks = std::iter::from_fn(|| {
        let mut chunk = Vec::with_capacity(CHUNK_BYTES as usize);
        let read = source.by_ref().take(CHUNK_BYTES).read_to_end(&mut chunk);
        read.map(|count| (count > 0).then_some(chunk)).transpose()
    });
    read_ahead(chunks, 1, LEAD, |rest| consume(&mut Chunks { current: Cursor::default(), rest }))
}

struct Chunks<'a> {
    current: Cursor<Vec<u8>>,
    rest: &'a mut (dyn Iterator<Item = io::Result<Vec<u8>>> + Send),
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            self.current = Cursor::new(self.rest.next().transpose()?.unwrap_or_default());
        }
        self.current.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use flate2::read::GzDecoder;

    use super::*;

    #[test]
    fn the_bytes_arrive_whole_and_an_error_is_passed_on() {
        let text = "0123456789".repeat(50_000);
        assert_eq!(unpack_ahead(text.as_bytes(), true, |it| io::read_to_string(it)).unwrap(), text);
        let broken = text.as_bytes().chain(GzDecoder::new(&b"this is no gzip header"[..]));
        let error = unpack_ahead(broken, true, |it| io::read_to_string(it)).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::InvalidInput);
    }
}

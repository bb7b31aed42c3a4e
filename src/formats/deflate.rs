//! Packs a large part in pieces, on several threads, and joins them into one stream.

use std::io::{self, Cursor, Read, Write};
use std::ops::ControlFlow;

use crc32fast::Hasher;
use flate2::Compression;
use flate2::write::DeflateEncoder;

use crate::formats::Fault;
use crate::formats::parked::Parked;
use crate::threads::{GO_ON, in_order};

/// The first level makes a sheet half as large again, and higher ones take much longer.
pub const LEVEL: u8 = 2;
/// An empty block that is marked as the stream's last.
const LAST_BLOCK: [u8; 2] = [3, 0];

#[derive(Default)]
pub struct Deflated {
    packed: Parked,
    checksum: Hasher,
    unpacked_size: u64,
}

impl Deflated {
    pub fn of(
        chunks: impl Iterator<Item = Result<Vec<u8>, Fault>> + Send,
        threads: usize,
    ) -> Result<Self, Fault> {
        let (mut whole, mut fault) = (Self::default(), None);
        let pack = |chunk: Result<Vec<u8>, Fault>| Piece::of(&chunk?);
        let _ = in_order(chunks, threads, pack, |piece| match piece {
            Ok(piece) => {
                whole.packed.push(&piece.packed);
                whole.checksum.combine(&piece.checksum);
                whole.unpacked_size += piece.unpacked_size;
                GO_ON
            }
            Err(first) => {
                fault = Some(first);
                ControlFlow::Break(())
            }
        });
        whole.packed.push(&LAST_BLOCK);
        fault.map_or(Ok(whole), Err)
    }

    /// The stream behind a zip entry's local header: zip takes packed bytes in no other form.
    pub fn into_entry(self) -> io::Result<impl Read> {
        let size = |size| u32::try_from(size).map_err(|_| io::ErrorKind::FileTooLarge);
        let (version, flags, method, time, date) = (20u16, 0, 8, 0, 0x21);
        let mut header = b"PK\x03\x04".to_vec();
        header.extend([version, flags, method, time, date].map(u16::to_le_bytes).as_flattened());
        header.extend(self.checksum.finalize().to_le_bytes());
        header.extend(size(self.packed.size())?.to_le_bytes());
        header.extend(size(self.unpacked_size)?.to_le_bytes());
        // It has no name and no extra field.
        header.extend([0; 4]);
        Ok(Cursor::new(header).chain(self.packed.into_reader()?))
    }
}

struct Piece {
    packed: Vec<u8>,
    checksum: Hasher,
    unpacked_size: u64,
}

impl Piece {
    fn of(bytes: &[u8]) -> Result<Self, Fault> {
        let mut checksum = Hasher::new();
        checksum.update(bytes);
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(LEVEL.into()));
        encoder.write_all(bytes)?;
        // A flush ends on a byte's boundary and leaves the stream open for the next piece.
        encoder.flush()?;
        let packed = std::mem::take(encoder.get_mut());
        Ok(Self { packed, checksum, unpacked_size: bytes.len() as u64 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Damage;

    #[test]
    fn pieces_of_any_length_and_density_unpack_as_one_entry() {
        let mut rng = fastrand::Rng::with_seed(1);
        let chunks = Vec::from_iter((0..80).map(|index| {
            let (length, most) = (rng.usize(..1 << (index % 19)), rng.u8(..));
            Vec::from_iter((0..length).map(|_| rng.u8(..=most)))
        }));
        for threads in [1, 3] {
            let deflated = Deflated::of(chunks.iter().cloned().map(Ok), threads).unwrap();
            let (mut entry, mut unpacked) = (deflated.into_entry().unwrap(), Vec::new());
            let mut file = zip::read::read_zipfile_from_stream(&mut entry).unwrap().unwrap();
            file.read_to_end(&mut unpacked).unwrap();
            assert!(unpacked == chunks.concat());
            assert_eq!(file.size(), unpacked.len() as u64);
        }
    }

    #[test]
    fn the_first_fault_is_given() {
        let faults = [Damage::MalformedRow, Damage::XmlEndsEarly].map(|it| Err(it.into()));
        let deflated = Deflated::of([Ok(vec![1])].into_iter().chain(faults), 2);
        assert!(matches!(deflated, Err(Fault::Damaged(Damage::MalformedRow))));
    }
}

//! Text that is gzipped.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;

pub fn is_start(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x1f\x8b\x08")
}

pub fn unpacked(packed: impl Read + Send + 'static) -> impl Read + Send + 'static {
    MultiGzDecoder::new(packed)
}

/// Members can be made on any thread, and one after another they are a gzip file.
pub fn member(text: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(text).and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}

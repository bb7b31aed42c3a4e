//! Packs a large sheet, on several threads, with a deflater that suits rows of XML.

mod bits;
mod block;
mod huffman;
mod matches;
mod stream;

pub use stream::Deflated;

//! One block of a deflate stream (RFC 1951), with codes of its own.

use super::bits::{BitWriter, Bits};
use super::huffman;
use super::matches::{self, Match};

/// Bytes, the end of the block, and lengths share one alphabet.
const SYMBOLS: usize = 286;
const END_OF_BLOCK: usize = 256;
const DISTANCE_SYMBOLS: usize = 30;
const HEADER_BITS: usize = 17 + 3 * 19 + 4 * (SYMBOLS + DISTANCE_SYMBOLS);
const MOST_EXTRA_BITS: usize = 5 + 13;

/// An empty block that is marked as the stream's last.
pub const LAST_BLOCK: [u8; 2] = [3, 0];

/// Packs less than 4 GiB. The result refers to nothing before it and ends on a byte's boundary.
pub fn pack(bytes: &[u8]) -> Vec<u8> {
    let (mut counts, mut distance_counts) = ([0; SYMBOLS], [0; DISTANCE_SYMBOLS]);
    let mut matches = Vec::with_capacity(bytes.len() / 8);
    let last_literals = matches::find(bytes, |literals, found| {
        literals.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
        counts[length_symbol(found.length).0] += 1;
        distance_counts[distance_symbol(found.distance).0] += 1;
        matches.push(found);
    });
    last_literals.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    counts[END_OF_BLOCK] = 1;
    let (codes, distance_codes) = (huffman::codes(counts), huffman::codes(distance_counts));

    let coded = counts.iter().zip(&codes).chain(distance_counts.iter().zip(&distance_codes));
    let coded_bits: usize = coded.map(|(&count, code)| count as usize * code.count as usize).sum();
    let mut out =
        BitWriter::with_room_for(HEADER_BITS + coded_bits + matches.len() * MOST_EXTRA_BITS + 3);
    write_header(codes.iter().chain(&distance_codes), &mut out);
    let mut at = 0;
    for Match { literals, length, distance } in matches {
        for &byte in &bytes[at..at + literals as usize] {
            out.push(codes[usize::from(byte)]);
        }
        at += literals as usize + usize::from(length);
        let (length, distance) = (length_symbol(length), distance_symbol(distance));
        out.push(codes[length.0].then(length.1).then(distance_codes[distance.0]).then(distance.1));
    }
    last_literals.iter().for_each(|&byte| out.push(codes[usize::from(byte)]));
    out.push(codes[END_OF_BLOCK]);

    // An empty stored block follows, since that starts its length on a byte's boundary.
    out.push(Bits::new(0, 3));
    let mut packed = out.finish();
    packed.extend([0, 0, 0xff, 0xff]);
    packed
}

/// Gives the length of every code in four bits: beside a large block, that is not worth shortening.
fn write_header<'a>(codes: impl Iterator<Item = &'a Bits>, out: &mut BitWriter) {
    let (is_last, has_own_codes) = (Bits::new(0, 1), Bits::new(2, 2));
    out.push(is_last.then(has_own_codes));
    out.push(Bits::new(SYMBOLS as u64 - 257, 5));
    out.push(Bits::new(DISTANCE_SYMBOLS as u64 - 1, 5));
    // The alphabet for lengths: three symbols for runs, which go unused, and then the sixteen lengths.
    out.push(Bits::new(19 - 4, 4));
    [0; 3].into_iter().chain([4; 16]).for_each(|length| out.push(Bits::new(length, 3)));
    let length_codes = huffman::canonical([4; 16]);
    codes.for_each(|code| out.push(length_codes[code.count as usize]));
}

/// For a length below 258, which has a symbol to itself.
#[inline]
fn length_symbol(length: u16) -> (usize, Bits) {
    let (step, extra) = on_scale(length - 3, 2);
    (END_OF_BLOCK + 1 + step, extra)
}

#[inline]
fn distance_symbol(distance: u16) -> (usize, Bits) {
    on_scale(distance - 1, 1)
}

/// The step on a scale that has `2^precision` of them to each doubling, and the place within that step.
#[inline]
fn on_scale(value: u16, precision: u32) -> (usize, Bits) {
    let extra = (value | 1 << precision).ilog2() - precision;
    let step = (extra << precision) + u32::from(value >> extra);
    (step as usize, Bits::new(u64::from(value) & ((1 << extra) - 1), extra))
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use fastrand::Rng;

    use super::*;

    /// Gives the packed size.
    fn assert_comes_back(bytes: &[u8]) -> usize {
        let (packed, mut unpacked) = ([pack(bytes), LAST_BLOCK.into()].concat(), Vec::new());
        let mut reader = flate2::bufread::DeflateDecoder::new(&packed[..]);
        reader.read_to_end(&mut unpacked).unwrap();
        assert!(unpacked == bytes && reader.into_inner().is_empty());
        packed.len()
    }

    #[test]
    fn any_mix_of_noise_and_repeats_comes_back() {
        let mut rng = Rng::with_seed(2);
        for round in 0..600 {
            let (mut bytes, most) = (Vec::new(), rng.u8(..));
            while bytes.len() < rng.usize(..1 << (round % 20)) {
                bytes.extend((0..rng.usize(1..40)).map(|_| rng.u8(..=most)));
                let distance = rng.usize(1..=bytes.len().min(1 << (bytes.len() % 18)));
                (0..rng.usize(..600)).for_each(|_| bytes.push(bytes[bytes.len() - distance]));
            }
            assert_comes_back(&bytes);
        }
    }

    #[test]
    fn a_run_of_any_length_comes_back() {
        (0..600).for_each(|length| _ = assert_comes_back(&vec![0; length]));
    }

    #[test]
    fn a_repeat_is_taken_up_to_the_edge_of_the_window() {
        let mut rng = Rng::with_seed(3);
        let noise = Vec::from_iter((0..1000).map(|_| rng.u8(1..)));
        let [within, beyond] = [32_768, 32_769].map(|distance| {
            assert_comes_back(&[&noise[..], &vec![0; distance - noise.len()], &noise].concat())
        });
        assert!(within + 800 < beyond, "{within} {beyond}");
    }
}

//! Bytes to text and back, losing nothing.

use crate::ParseError;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::formats::{Damage, Fault};

/// The encoding of CSV or text. It parses from any name that browsers know, such as `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Encoding(&'static encoding_rs::Encoding);

impl std::fmt::Display for Encoding {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.0.name())
    }
}

crate::names::serde_as_text!(Encoding);

impl FromStr for Encoding {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or_else(|| ParseError::Encoding(name.into()))
    }
}

impl Encoding {
    /// Recognises UTF-16 by its byte-order mark or the zero bytes of ASCII text, which the detector does not.
    pub(super) fn utf16_of(start: &[u8]) -> Option<Self> {
        match start {
            [0xff, 0xfe, ..] | [1..0x7f, 0, 1..0x7f, 0, ..] => Some(Self(UTF_16LE)),
            [0xfe, 0xff, ..] | [0, 1..0x7f, 0, 1..0x7f, ..] => Some(Self(UTF_16BE)),
            _ => None,
        }
    }

    fn is_utf16(self) -> bool {
        self.0 == UTF_16LE || self.0 == UTF_16BE
    }

    /// Decodes a stretch of a file. `detected` keeps the choice for the stretches after it.
    pub(in crate::formats) fn detect(
        bytes: Vec<u8>,
        detected: &mut Option<Self>,
    ) -> (String, Self) {
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => return (text, Self(UTF_8)),
            Err(error) => error.into_bytes(),
        };
        let Self(encoding) = *detected.get_or_insert_with(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes, true);
            Self(detector.guess(likely_region(&bytes), Utf8Detection::Deny))
        });
        // A copy must have the original's text, and Windows-1252 gives any bytes back. Shift JIS has
        // two codes for some kanji, of which a copy gets the one that Windows writes.
        let (text, is_broken) = encoding.decode_without_bom_handling(&bytes);
        if is_broken || encoding.encode(&text).2 {
            let text = WINDOWS_1252.decode_without_bom_handling(&bytes).0;
            return (text.into_owned(), Self(WINDOWS_1252));
        }
        (text.into_owned(), Self(encoding))
    }

    /// UTF-16 has been through its decoder already, since lines are cut before they are decoded.
    pub(super) fn decode(self, bytes: Vec<u8>) -> Result<String, Fault> {
        let encoding = if self.is_utf16() { UTF_8 } else { self.0 };
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
        Ok(text.ok_or(Damage::NotEncodedAs(self.0.name()))?.into_owned())
    }

    /// Encodes UTF-8 bytes.
    pub(super) fn encode(self, bytes: Vec<u8>) -> Vec<u8> {
        if self.0 == UTF_8 {
            return bytes;
        }
        let text = String::from_utf8_lossy(&bytes);
        let unit = if self.0 == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        match self.is_utf16() {
            true => text.encode_utf16().flat_map(unit).collect(),
            false => self.0.encode(&text).0.into_owned(),
        }
    }
}

/// The detector's prior, as a country's domain. A grid's file often has just one name or title in it,
/// and from so little the detector alone takes 問題 for Western text and Hélène for Czech.
fn likely_region(bytes: &[u8]) -> Option<&'static [u8]> {
    // In Shift-JIS these bytes lead kana, symbols and everyday kanji. Other encodings hardly use them.
    let starts_japanese = |four: &[u8]| {
        matches!(
            four,
            [0x81..=0x83, ..] | [0x88..=0x98, _, 0x88..=0xff, _] | [0x88..=0xff, _, 0x88..=0x98, _]
        )
    };
    let is_shift_jis = || !SHIFT_JIS.decode_without_bom_handling(bytes).1;
    let kinds_of_letter = (0x80..=0xff).filter(|byte| bytes.contains(byte)).count();
    if [bytes, b"   "].concat().windows(4).any(starts_japanese) && is_shift_jis() {
        Some(b"jp")
    } else {
        (kinds_of_letter <= 4).then_some(b"fr")
    }
}

/// Turns a stream of UTF-16 into UTF-8, keeping its byte-order mark.
pub struct Utf16Decoder(encoding_rs::Decoder);

impl Utf16Decoder {
    /// `None` for any other encoding.
    pub fn new(encoding: Encoding) -> Option<Self> {
        encoding.is_utf16().then(|| Self(encoding.0.new_decoder_without_bom_handling()))
    }

    pub fn push(&mut self, bytes: &[u8], is_last: bool, out: &mut Vec<u8>) -> Result<(), Fault> {
        let start = out.len();
        out.resize(start + 2 * bytes.len() + 16, 0);
        let (result, _, written) =
            self.0.decode_to_utf8_without_replacement(bytes, &mut out[start..], is_last);
        out.truncate(start + written);
        if result == DecoderResult::InputEmpty { Ok(()) } else { Err(Damage::BrokenUtf16.into()) }
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, EUC_KR, GBK, WINDOWS_1250, WINDOWS_1251};

    use super::*;

    #[test]
    fn a_lone_name_or_title_comes_out_as_it_was_typed() {
        for (encoding, titles) in [
            (SHIFT_JIS, "問題1|解答|答え|鈴木|齋藤|第1問|５,３|・|×|ナンプレ"),
            (WINDOWS_1252, "Hélène|Müller|Bob’s|“easy”|“é”|l’été|n° 1|–|…|©2020|Núñez|Größe"),
            (WINDOWS_1251, "Судоку|Задача 1"),
            (
                WINDOWS_1250,
                "Jiří Dvořák,Tomáš Černý|Łukasz Wiśniewski,Michał Wójcik,Bożena Dąbrowska",
            ),
            (GBK, "数独题目"),
            (BIG5, "數獨題目"),
            (EUC_KR, "스도쿠 문제"),
        ] {
            for text in titles.split('|').map(|title| format!("{title}\r\n5,3,,,7,,,,\r\n")) {
                let bytes = encoding.encode(&text).0.into_owned();
                let (decoded, detected) = Encoding::detect(bytes.clone(), &mut None);
                assert_eq!((&decoded, detected.encode(decoded.clone().into())), (&text, bytes));
            }
        }
    }
}

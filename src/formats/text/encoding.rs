//! Bytes to text and back, losing nothing.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::formats::{Damage, Fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
    ShiftJis,
    Windows1252,
}

impl Encoding {
    /// Recognises UTF-16 by its byte-order mark, or by the zero bytes of ASCII text.
    pub fn utf16_of(start: &[u8]) -> Option<Self> {
        match start {
            [0xff, 0xfe, ..] | [1..0x7f, 0, 1..0x7f, 0, ..] => {
                Some(Self::Utf16 { big_endian: false })
            }
            [0xfe, 0xff, ..] | [0, 1..0x7f, 0, 1..0x7f, ..] => {
                Some(Self::Utf16 { big_endian: true })
            }
            _ => None,
        }
    }

    /// Decodes bytes that are not UTF-16, choosing only an encoding that gives them back exactly.
    pub fn decode(bytes: Vec<u8>) -> (String, Self) {
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => return (text, Self::Utf8),
            Err(error) => error.into_bytes(),
        };
        let japanese = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(&bytes);
        match japanese.filter(|text| looks_japanese(text) && SHIFT_JIS.encode(text).0 == &bytes[..])
        {
            Some(text) => (text.into_owned(), Self::ShiftJis),
            None => {
                (WINDOWS_1252.decode_without_bom_handling(&bytes).0.into_owned(), Self::Windows1252)
            }
        }
    }

    /// Encodes UTF-8 bytes.
    pub fn encode(self, bytes: Vec<u8>) -> Vec<u8> {
        let text = || -> Cow<'_, str> { String::from_utf8_lossy(&bytes) };
        match self {
            Self::Utf8 => bytes,
            Self::Utf16 { big_endian } => text()
                .encode_utf16()
                .flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes })
                .collect(),
            Self::ShiftJis => SHIFT_JIS.encode(&text()).0.into_owned(),
            Self::Windows1252 => WINDOWS_1252.encode(&text()).0.into_owned(),
        }
    }
}

/// An accented letter and its neighbour can pass for one kanji, but not for kana or a run of kanji.
fn looks_japanese(text: &str) -> bool {
    let is_kanji = |symbol: char| ('\u{4e00}'..='\u{9fff}').contains(&symbol);
    text.contains(|symbol| matches!(symbol, '\u{3000}'..='\u{30ff}' | '！'..='～'))
        || text.chars().zip(text.chars().skip(1)).any(|(a, b)| is_kanji(a) && is_kanji(b))
}

/// Turns a stream of UTF-16 into UTF-8, keeping its byte-order mark.
pub struct Utf16Decoder(encoding_rs::Decoder);

impl Utf16Decoder {
    pub fn new(encoding: Encoding) -> Self {
        let big_endian = encoding == Encoding::Utf16 { big_endian: true };
        Self(if big_endian { UTF_16BE } else { UTF_16LE }.new_decoder_without_bom_handling())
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

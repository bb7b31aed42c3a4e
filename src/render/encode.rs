//! Records as JSON Lines and CSV.

use std::io::{self, Write};

use serde::Serialize;

use super::{Datum, Fields};
use crate::formats::text::export::inert;
use crate::words::steers_terminal;

pub fn push_json_lines<'a>(records: impl IntoIterator<Item = Fields<'a>>, out: &mut Vec<u8>) {
    for record in records {
        let mut json = serde_json::Serializer::with_formatter(&mut *out, ForTerminals);
        record.serialize(&mut json).expect("memory takes any record");
        out.push(b'\n');
    }
}

/// Escapes more than JSON demands, so that no control code reaches a terminal, and uses no exponents.
struct ForTerminals;

impl serde_json::ser::Formatter for ForTerminals {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().fold(0, u8::max) <= b'~' {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|symbol| match steers_terminal(symbol) {
            true => write!(out, "\\u{:04x}", u32::from(symbol)),
            false => write!(out, "{symbol}"),
        })
    }

    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        write!(out, "{number}{}", if number.fract() == 0.0 { ".0" } else { "" })
    }
}

pub fn push_csv_header(keys: impl IntoIterator<Item = &'static str>, out: &mut Vec<u8>) {
    push_csv_rows([Fields(keys.into_iter().map(|key| (key, Datum::text(key))).collect())], out);
}

pub fn push_csv_rows<'a>(records: impl IntoIterator<Item = Fields<'a>>, out: &mut Vec<u8>) {
    // Quotes tell an importer that 81 digits are text. `csv` cannot be asked to quote one column, but it
    // quotes any field with the comment character, so a board carries one that no datum can print.
    const NEEDS_QUOTES: u8 = 0;
    let (mut rows, mut field) = (Vec::new(), Vec::new());
    let mut writer = csv::WriterBuilder::new().comment(Some(NEEDS_QUOTES)).from_writer(&mut rows);
    let write = |Fields(fields): Fields<'_>| {
        for (_, datum) in &fields {
            field.clear();
            match datum {
                Datum::Board(board) => write!(field, "{}{board}", char::from(NEEDS_QUOTES)),
                // Standard input's name is no formula.
                Datum::Text(text) if text == "-" => write!(field, "-"),
                Datum::Text(_) | Datum::List(_) | Datum::Pairs(_) | Datum::Told(..) => {
                    write!(field, "{}", inert(&datum.to_string()))
                }
                _ => write!(field, "{datum}"),
            }?;
            writer.write_field(&field)?;
        }
        writer.write_record(None::<&[u8]>)
    };
    records.into_iter().try_for_each(write).expect("memory takes rows of equal length");
    drop(writer);
    rows.split(|&byte| byte == NEEDS_QUOTES).for_each(|piece| out.extend_from_slice(piece));
}

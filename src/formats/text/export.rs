//! Lays grids out afresh as CSV or text, for an output whose format differs from the input's.

use std::borrow::Cow;

use crate::grid::Grid;
use crate::sheet::{Field, NewValue, RowEdit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Nine fields to a row, or a row with our fields for each puzzle of a list.
    Delimited(u8),
    /// 81 characters to a line.
    Lines,
    /// Nine characters to a line.
    Blocks,
}

impl Layout {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "csv" => Some(Self::Delimited(b',')),
            "tsv" => Some(Self::Delimited(b'\t')),
            "txt" | "sdm" => Some(Self::Lines),
            "sdk" | "ss" => Some(Self::Blocks),
            _ => None,
        }
    }

    pub fn push_grid(self, grid: &Grid, out: &mut Vec<u8>) {
        let text = grid.to_ascii();
        for row in text.chunks(if self == Self::Lines { 81 } else { 9 }) {
            match self {
                Self::Delimited(delimiter) => {
                    out.extend(
                        row.iter()
                            .flat_map(|&symbol| [delimiter, symbol])
                            .skip(1)
                            .filter(|&symbol| symbol != b'.'),
                    );
                }
                Self::Lines | Self::Blocks => out.extend_from_slice(row),
            }
            out.push(b'\n');
        }
        out.extend((self != Self::Lines).then_some(b'\n'));
    }
}

pub fn push_list_header(delimiter: u8, out: &mut Vec<u8>) {
    let names = ["puzzle", "answers"].into_iter().chain(Field::IN_TEXT.map(Field::name));
    out.extend(
        names.collect::<Vec<_>>().join(&char::from(delimiter).to_string()).bytes().chain([b'\n']),
    );
}

/// `puzzle` is text so that a malformed one keeps its place.
pub fn push_list_row(
    puzzle: &str,
    answers: Option<&Grid>,
    edit: &RowEdit,
    delimiter: u8,
    out: &mut Vec<u8>,
) {
    push_csv_field(&inert(puzzle), delimiter, out);
    for value in std::iter::once(answers.map(NewValue::Grid))
        .chain(Field::IN_TEXT.map(|field| edit.value(field)))
    {
        out.push(delimiter);
        value.unwrap_or(NewValue::Empty).push_to(out);
    }
    out.push(b'\n');
}

/// Appends one field of a CSV file that we lay out ourselves.
pub fn push_csv_field(text: &str, delimiter: u8, out: &mut Vec<u8>) {
    if text.bytes().any(|byte| byte == delimiter || matches!(byte, b'"' | b'\r' | b'\n')) {
        out.extend_from_slice(format!("\"{}\"", text.replace('"', "\"\"")).as_bytes());
    } else {
        out.extend_from_slice(text.as_bytes());
    }
}

/// The text with an apostrophe before it if a spreadsheet would take it for a formula.
pub fn inert(text: &str) -> Cow<'_, str> {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

//! Writes the XML of rows and cells.

use super::escapes::encode;
use super::formula::saved_result;
use super::row::RawCell;
use super::tag::Tag;
use crate::formats::formula::former_result;
use crate::formats::xml;
use crate::sheet::{Address, NewValue, push_column_name, push_whole};

/// Writes rows and cells under a sheet's namespace prefix.
pub struct SheetXml {
    pub bytes: Vec<u8>,
    prefix: String,
    row: RowNumber,
}

/// The digits of the row being written, padded: a fixed length is copied without a call.
struct RowNumber {
    index: u32,
    digits: [u8; 16],
    length: usize,
}

impl RowNumber {
    fn of(index: u32) -> Self {
        let (mut digits, mut buffer) = ([0; 16], itoa::Buffer::new());
        let text = buffer.format(u64::from(index) + 1);
        digits[..text.len()].copy_from_slice(text.as_bytes());
        Self { index, digits, length: text.len() }
    }
}

impl SheetXml {
    pub fn new(prefix: &str) -> Self {
        Self { bytes: Vec::new(), prefix: prefix.to_owned(), row: RowNumber::of(0) }
    }

    #[inline(always)]
    fn push(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    #[inline(always)]
    fn name(&mut self, name: &str) {
        if !self.prefix.is_empty() {
            self.bytes.extend_from_slice(self.prefix.as_bytes());
        }
        self.push(name);
    }

    /// Starts a tag and leaves it open for attributes.
    #[inline(always)]
    pub fn open(&mut self, name: &str) {
        self.push("<");
        self.name(name);
    }

    #[inline(always)]
    pub fn close(&mut self, name: &str) {
        self.push("</");
        self.name(name);
        self.push(">");
    }

    pub fn open_row(&mut self, index: u32) {
        self.open("row r=\"");
        self.row_number(index);
        self.push("\"");
    }

    #[inline(always)]
    fn row_number(&mut self, index: u32) {
        if self.row.index != index {
            self.row = RowNumber::of(index);
        }
        let end = self.bytes.len() + self.row.length;
        self.bytes.extend_from_slice(&self.row.digits);
        self.bytes.truncate(end);
    }

    #[inline(always)]
    fn style(&mut self, style: u32) {
        if style != 0 {
            self.push(" s=\"");
            push_whole(style.into(), &mut self.bytes);
            self.push("\"");
        }
    }

    pub fn cell(&mut self, address: Address, style: u32, value: &NewValue<'_>) {
        self.open("c r=\"");
        push_column_name(address.column, &mut self.bytes);
        self.row_number(address.row);
        self.push("\"");
        self.style(style);
        match *value {
            NewValue::Empty => return self.push("/>"),
            NewValue::Count(_) | NewValue::Seconds(_) | NewValue::Tenths(_) => {
                self.push(">");
                self.open("v>");
                value.push_to(&mut self.bytes);
                self.close("v");
            }
            NewValue::Text(_) | NewValue::Board(..) => {
                self.push(" t=\"inlineStr\">");
                self.open("is>");
                match *value {
                    NewValue::Text(text) => {
                        self.open(if text.trim() == text {
                            "t>"
                        } else {
                            "t xml:space=\"preserve\">"
                        });
                        self.push(&xml::escape(&encode(text)));
                    }
                    _ => {
                        self.open("t>");
                        value.push_to(&mut self.bytes);
                    }
                }
                self.close("t");
                self.close("is");
            }
        }
        self.close("c");
    }

    /// The cell as it was, in this style. A stale one loses its formula's result.
    pub fn rewritten(&mut self, cell: &RawCell<'_>, style: u32, is_stale: bool) {
        let Some(tag) = Tag::next(cell.bytes, 0) else { return };
        // The later cells of an array formula hold only their results.
        let is_stale = is_stale && cell.value.or(cell.inline).is_some();
        let formula = is_stale.then(|| cell.formula.unwrap_or_default());
        self.push("<");
        self.bytes.extend_from_slice(tag.prefix());
        self.push("c");
        for (.., written) in tag.attributes().filter(|(name, ..)| *name == b"r") {
            self.bytes.extend_from_slice(written);
        }
        self.style(style);
        for (name, _, written) in tag.attributes() {
            let describes_result = matches!(name, b"t" | b"vm");
            if !(matches!(name, b"r" | b"s") || describes_result && formula.is_some()) {
                self.bytes.extend_from_slice(written);
            }
        }
        self.push(if tag.is_empty() { "/>" } else { ">" });
        let mut rest = &cell.bytes[tag.span.end..];
        if let Some(formula) = formula {
            self.bytes.extend_from_slice(formula);
            self.push(&former_result::to_comment(&saved_result(cell)));
            rest = &rest[memchr::memrchr(b'<', rest).unwrap_or(0)..];
        }
        self.bytes.extend_from_slice(rest);
    }
}

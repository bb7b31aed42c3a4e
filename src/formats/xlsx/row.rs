//! Takes the XML of one row apart into cells, without copying.

use super::tag::{Tag, whole_number};
use crate::formats::{Damage, Fault};
use crate::sheet::{Address, MAX_COLUMNS, MAX_ROWS};

pub struct Row<'a> {
    pub index: u32,
    /// The style of the cells that the row does not list.
    pub style: Option<u32>,
    pub is_hidden: bool,
    pub tag: Tag<'a>,
    /// The digits of a row that starts as `<row r="2"`.
    number: Option<&'a [u8]>,
    bytes: &'a [u8],
    at: usize,
    next_column: u32,
    /// The last that was read. It is lent, since to move it takes as long as to read it.
    cell: RawCell<'a>,
}

/// A cell's XML and the parts of it that matter.
#[derive(Default)]
pub struct RawCell<'a> {
    pub column: u32,
    pub style: Option<u32>,
    /// The `t` attribute.
    pub kind: &'a [u8],
    pub value: Option<&'a [u8]>,
    /// The `is` element, whole.
    pub inline: Option<&'a [u8]>,
    /// The `f` element, whole.
    pub formula: Option<&'a [u8]>,
    /// A comment between its children.
    pub comment: Option<&'a [u8]>,
    pub bytes: &'a [u8],
}

impl<'a> Row<'a> {
    /// `expected` is the index after the previous row, which a row without a number takes.
    pub fn parse(bytes: &'a [u8], expected: u32) -> Result<Self, Fault> {
        let tag = Tag::next(bytes, 0).ok_or(Damage::MalformedRow)?;
        let (mut index, mut style, mut is_styled) = (Some(expected), None, false);
        let mut is_hidden = false;
        for (name, value, _) in tag.attributes() {
            match name {
                b"r" => index = whole_number(value).and_then(|number| number.checked_sub(1)),
                b"s" => style = whole_number(value),
                b"customFormat" => is_styled = matches!(value, b"1" | b"true"),
                b"hidden" => is_hidden |= matches!(value, b"1" | b"true"),
                b"ht" => {
                    is_hidden |=
                        value.starts_with(b"0") && value.iter().all(|byte| b"0.".contains(byte))
                }
                _ => {}
            }
        }
        let index = index.filter(|index| (expected..MAX_ROWS).contains(index));
        let index = index.ok_or(Damage::RowOutOfOrder(expected))?;
        let number = bytes.strip_prefix(b"<row r=\"").map(|rest| split_digits(rest).0);
        Ok(Self {
            index,
            number: number.filter(|number| whole_number(number) == Some(index + 1)),
            style: style.filter(|_| is_styled),
            is_hidden,
            at: tag.span.end,
            tag,
            bytes,
            next_column: 0,
            cell: RawCell::default(),
        })
    }

    /// What follows the last cell read, up to the row's end tag.
    pub fn rest(&self) -> &'a [u8] {
        let rest = &self.bytes[self.at..];
        &rest[..memchr::memrchr(b'<', rest).unwrap_or(0)]
    }

    #[inline]
    pub fn next_cell(&mut self) -> Result<Option<&RawCell<'a>>, Fault> {
        if self.read_usual_cell().is_none() {
            if matches!(&self.bytes[self.at..], b"</row>") {
                return Ok(None);
            }
            let Some(cell) = self.any_cell()? else { return Ok(None) };
            self.cell = cell;
        }
        Ok(Some(&self.cell))
    }

    /// Reads a cell such as `<c r="B2" s="7"/>` or `<c r="B2" s="7"><v>5</v></c>`, or one with a bare string.
    #[inline]
    fn read_usual_cell(&mut self) -> Option<()> {
        let start = &self.bytes[self.at..];
        let (column, mut rest) = split_column(start.strip_prefix(b"<c r=\"")?)?;
        for digit in self.number? {
            (_, rest) = rest.split_first().filter(|(first, _)| *first == digit)?;
        }
        rest = rest.strip_prefix(b"\"")?;
        let cell = &mut self.cell;
        *cell = RawCell { column, ..RawCell::default() };
        if let Some((style, after)) = rest.strip_prefix(b" s=\"").map(split_digits) {
            (cell.style, rest) = (Some(whole_number(style)?), after.strip_prefix(b"\"")?);
        }
        rest = match rest.strip_prefix(b" t=\"n\"").unwrap_or(rest) {
            [b'/', b'>', after @ ..] => after,
            [b'>', b'<', b'v', b'>', digit @ b'0'..=b'9', b'<', after @ ..] => {
                cell.value = Some(std::slice::from_ref(digit));
                after.strip_prefix(b"/v></c>")?
            }
            _ => read_longer_content(rest, cell)?,
        };
        if !(self.next_column..MAX_COLUMNS).contains(&column) {
            return None;
        }
        cell.bytes = &start[..start.len() - rest.len()];
        (self.at, self.next_column) = (self.at + cell.bytes.len(), column + 1);
        Some(())
    }

    fn any_cell(&mut self) -> Result<Option<RawCell<'a>>, Fault> {
        let tag = loop {
            match Tag::next(self.bytes, self.at) {
                Some(tag) if tag.is_comment() => self.at = tag.span.end,
                Some(tag) if tag.is_start("c") => break tag,
                None if self.tag.is_empty() => return Ok(None),
                Some(tag) if tag.is_start("extLst") || tag.span.end == self.bytes.len() => {
                    return Ok(None);
                }
                Some(tag) if self.is_repeat(&tag) => self.at = tag.span.end,
                _ => return Err(self.malformed()),
            }
        };
        let mut cell = RawCell::default();
        let mut column = Some(self.next_column);
        for (name, value, _) in tag.attributes() {
            match name {
                b"r" => {
                    column = Address::parse(value)
                        .filter(|address| address.row == self.index)
                        .map(|address| address.column)
                }
                b"s" => cell.style = whole_number(value),
                b"t" => cell.kind = value,
                _ => {}
            }
        }
        cell.column = column
            .filter(|column| (self.next_column..MAX_COLUMNS).contains(column))
            .ok_or_else(|| self.malformed())?;
        self.at = tag.span.end;
        if !tag.is_empty() {
            self.read_children(&mut cell).ok_or_else(|| self.malformed())?;
        }
        cell.bytes = &self.bytes[tag.span.start..self.at];
        self.next_column = cell.column + 1;
        Ok(Some(cell))
    }

    /// Whether the tag only ends or repeats the row's element between two of its cells.
    fn is_repeat(&self, tag: &Tag<'_>) -> bool {
        tag.name() == b"row" && (tag.is_end() || tag.attribute("r") == self.tag.attribute("r"))
    }

    #[inline]
    fn read_children(&mut self, cell: &mut RawCell<'a>) -> Option<()> {
        loop {
            let child = Tag::next(self.bytes, self.at)?;
            self.at = child.span.end;
            if child.is_end() {
                return (child.name() == b"c").then_some(());
            }
            let mut content = self.at..self.at;
            let mut depth = usize::from(!child.is_empty() && !child.is_comment());
            while depth > 0 {
                let tag = Tag::next(self.bytes, self.at)?;
                depth = if tag.is_end() {
                    depth - 1
                } else {
                    depth + usize::from(!tag.is_empty() && !tag.is_comment())
                };
                (content.end, self.at) = (tag.span.start, tag.span.end);
            }
            match child.name() {
                b"v" => cell.value = Some(&self.bytes[content]),
                b"is" => cell.inline = Some(&self.bytes[child.span.start..self.at]),
                b"" => cell.comment = Some(&self.bytes[child.span]),
                b"f" => cell.formula = Some(&self.bytes[child.span.start..self.at]),
                _ => {}
            }
        }
    }

    #[cold]
    fn malformed(&self) -> Fault {
        Damage::MalformedCells(self.index + 1).into()
    }
}

/// Reads a decimal number, a shared string's position or an inline string, and gives what follows the cell.
fn read_longer_content<'a>(bytes: &'a [u8], cell: &mut RawCell<'a>) -> Option<&'a [u8]> {
    if let Some(inline) = bytes.strip_prefix(b" t=\"inlineStr\">") {
        let text = inline.strip_prefix(b"<is><t>")?;
        let after = text[memchr::memchr(b'<', text)?..].strip_prefix(b"</t></is>")?;
        (cell.kind, cell.inline) = (b"inlineStr", Some(&inline[..inline.len() - after.len()]));
        return after.strip_prefix(b"</c>");
    }
    let shared = bytes.strip_prefix(b" t=\"s\"");
    let content =
        shared.or(bytes.strip_prefix(b" t=\"n\"")).unwrap_or(bytes).strip_prefix(b"><v>")?;
    let length = content.iter().position(|byte| !matches!(byte, b'0'..=b'9' | b'.'))?;
    cell.kind = if shared.is_some() { b"s" } else { b"" };
    cell.value = Some(&content[..length]);
    content[length..].strip_prefix(b"</v></c>")
}

/// The column that the leading capitals name, and what follows them.
#[inline]
fn split_column(bytes: &[u8]) -> Option<(u32, &[u8])> {
    let (mut number, mut rest) = (0u32, bytes);
    while let [letter @ b'A'..=b'Z', after @ ..] = rest
        && number <= MAX_COLUMNS
    {
        (number, rest) = (number * 26 + u32::from(letter - b'A') + 1, after);
    }
    Some((number.checked_sub(1)?, rest))
}

#[inline]
fn split_digits(bytes: &[u8]) -> (&[u8], &[u8]) {
    let mut rest = bytes;
    while let [b'0'..=b'9', after @ ..] = rest {
        rest = after;
    }
    bytes.split_at(bytes.len() - rest.len())
}

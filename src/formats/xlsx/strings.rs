//! Shared and inline strings, with the colour of their rich text.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;

use super::colour::Colour;
use super::pieces::{Pieces, utf8};
use super::row::{RawCell, whole_number};
use crate::formats::xml::{Element, Tree};
use crate::formats::{Damage, Fault, Limit};

/// How the first visible run of a rich string differs from its cell.
#[derive(Clone, Debug)]
pub struct Run {
    pub colour: Colour,
    pub bold: bool,
}

pub type RichText<'a> = (Cow<'a, str>, Option<Run>);

#[derive(Default)]
pub struct Strings {
    text: String,
    ends: Vec<u32>,
    /// Only short strings can be digits, so only theirs are kept.
    runs: HashMap<u32, Run>,
}

impl Strings {
    pub fn read(source: impl Read) -> Result<Self, Fault> {
        let (mut pieces, ..) = Pieces::open(source, "sst", "si")?;
        let mut strings = Self::default();
        while let Some(item) = pieces.next()? {
            let (text, run) = rich_text(item)?;
            Limit::SharedStringBytes.check(strings.text.len() + text.len())?;
            Limit::SharedStrings.check(strings.ends.len() + 1 + 8 * strings.runs.len())?;
            strings.runs.extend(
                run.filter(|_| text.trim().len() <= 4).map(|run| (strings.ends.len() as u32, run)),
            );
            strings.text.push_str(&text);
            strings.ends.push(strings.text.len() as u32);
        }
        pieces.tail()?;
        Ok(strings)
    }

    /// The text of a cell that holds a shared or inline string.
    pub fn of_cell<'a>(&'a self, cell: &RawCell<'a>) -> Result<Option<RichText<'a>>, Fault> {
        match (cell.kind, cell.value, cell.inline) {
            (b"s", Some(index), _) if !index.is_empty() => {
                let index = whole_number(index.trim_ascii())
                    .filter(|&index| (index as usize) < self.ends.len());
                let index = index.ok_or(Damage::MissingSharedString)?;
                let start = index.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
                let run = if self.runs.is_empty() { None } else { self.runs.get(&index).cloned() };
                Ok(Some((
                    self.text[start as usize..self.ends[index as usize] as usize].into(),
                    run,
                )))
            }
            (_, _, Some(inline)) => rich_text(inline).map(Some),
            _ => Ok(None),
        }
    }
}

/// Reads an `si` or `is` element.
fn rich_text(bytes: &[u8]) -> Result<RichText<'_>, Fault> {
    let xml = utf8(bytes)?;
    let inner = xml.get(4..xml.len().saturating_sub(5)).unwrap_or_default();
    let plain = inner
        .strip_prefix("<t>")
        .or(inner.strip_prefix("<t xml:space=\"preserve\">"))
        .and_then(|rest| rest.strip_suffix("</t>"));
    if let Some(text) = plain.filter(|text| !text.contains(['<', '&'])) {
        return Ok((decode(text.into()), None));
    }
    let (mut text, mut run) = (String::new(), None);
    for child in &Tree::parse(xml)?.root.children {
        let piece = match child.name() {
            "t" => child.text(),
            "r" => child.child("t").map(|text| text.text()).unwrap_or_default(),
            _ => continue,
        };
        if text.trim().is_empty() && !piece.trim().is_empty() {
            let is_bold = |bold: &Element| !bold.is("val", "0") && !bold.is("val", "false");
            run = child.child("rPr").map(|font| Run {
                colour: Colour::of(font.child("color")),
                bold: font.child("b").is_some_and(is_bold),
            });
        }
        text.push_str(&piece);
    }
    Ok((decode(text.into()), run))
}

/// Undoes the `_x000D_` escapes with which a workbook holds control characters.
pub fn decode(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains("_x") {
        return text;
    }
    let (mut decoded, mut rest) = (String::new(), &*text);
    while let Some(start) = rest.find("_x") {
        let code = rest.get(start + 2..start + 7).and_then(|code| code.strip_suffix('_'));
        let symbol = code.and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        decoded.push_str(&rest[..start]);
        decoded.push(symbol.unwrap_or('_'));
        rest = &rest[start + if symbol.is_some() { 7 } else { 1 }..];
    }
    (decoded + rest).into()
}

//! The fonts inside rich text, which calamine leaves out.

use std::collections::HashMap;
use std::io::Read;

use memchr::memmem;

use super::colour::Colour;
use super::escapes::decode;

use super::row::RawCell;
use super::slicer::{Slicer, utf8};
use super::tag::whole_number;
use crate::formats::xml::{Element, Tree};
use crate::formats::{Fault, Limit};
use crate::sheet::Look;

/// A string whose first visible run has a font of its own.
#[derive(Clone, Debug)]
pub struct RichText {
    pub text: String,
    pub colour: Colour,
    pub bold: bool,
    pub italic: bool,
    /// As in a [`Look`].
    pub size: Option<u16>,
}

/// The rich texts among the shared strings, by position. Only short ones can be digits, so only they are kept.
#[derive(Default)]
pub struct RichStrings(HashMap<u32, RichText>);

impl RichStrings {
    /// Also picks out the plain strings, and holds all to their limits, since calamine will load them.
    pub fn read(source: impl Read) -> Result<Self, Fault> {
        let (mut items, ..) = Slicer::open(source, "sst", "si")?;
        let (mut rich, mut count, mut bytes) = (HashMap::new(), 0, 0);

        while let Some(item) = items.next()? {
            let short = RichText::of(item)?.filter(|rich| rich.text.trim().len() <= 4);
            rich.extend(short.map(|rich| (count, rich)));
            count += 1;
            bytes += item.len().saturating_sub("<si><t></t></si>".len());
            Limit::SharedStringBytes.check(bytes)?;
            Limit::SharedStrings.check(count as usize + 8 * rich.len())?;
        }
        items.tail()?;
        Ok(Self(rich))
    }

    #[inline]
    pub fn of_cell(&self, cell: &RawCell<'_>) -> Result<Option<RichText>, Fault> {
        match (cell.kind, cell.value, cell.inline) {
            (b"s", Some(index), _) if !self.0.is_empty() => {
                Ok(whole_number(index.trim_ascii()).and_then(|index| self.0.get(&index).cloned()))
            }
            (_, _, Some(inline)) => RichText::of(inline),
            _ => Ok(None),
        }
    }
}

impl RichText {
    /// Reads an `si` or `is` element.
    fn of(bytes: &[u8]) -> Result<Option<Self>, Fault> {
        if memmem::find(bytes, b"rPr").is_none() {
            return Ok(None);
        }
        let item = Tree::parse(utf8(bytes)?)?.root;
        let text_of = |child: &Element| match child.name() {
            "t" => child.text(),
            "r" => child.child("t").map(Element::text).unwrap_or_default(),
            _ => String::new(),
        };
        let first = item.children.iter().find(|child| !text_of(child).trim().is_empty());
        Ok(first.and_then(|run| run.child("rPr")).map(|font| Self {
            text: decode(&item.children.iter().map(text_of).collect::<String>()),
            colour: Colour::of(font.child("color")),
            bold: font.child("b").is_some_and(Element::is_on),
            italic: font.child("i").is_some_and(Element::is_on),
            size: font.child("sz").and_then(|size| size.number("val")).map(Look::size_of),
        }))
    }
}

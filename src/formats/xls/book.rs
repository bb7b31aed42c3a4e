//! The workbook's stream: its styles, and where its sheets lie.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::records::{BOF, RecordBytes, records};
use super::sheet::SheetFormatting;
use super::styles::{Biff, read_looks};
use crate::formats::Feature;
use crate::formats::finish::Finish;
use crate::formats::looks::Looks;

const BOUND_SHEET: u16 = 0x0085;
const WINDOW: u16 = 0x003d;

pub struct Formatting {
    stream: Vec<u8>,
    looks: Looks,
    pub finishes: Vec<Finish>,
    /// The bytes of each sheet, by its index. No two share any, so that none is read twice.
    sheets: BTreeMap<usize, Range<usize>>,
    /// The index of the sheet that the workbook opens on.
    pub active: Option<usize>,
}

impl Formatting {
    /// `None` for a stream of a kind or age that we do not know.
    pub fn read(stream: Vec<u8>) -> Option<Self> {
        let of_kind = |wanted| {
            records(&stream).filter(move |(kind, _)| *kind == wanted).map(|(_, fields)| fields)
        };
        let biff = match of_kind(BOF).next()?.word(0)? {
            0x0500 => Biff::Excel5,
            0x0600 => Biff::Excel97,
            _ => return None,
        };
        let mut starts: Vec<(usize, usize)> = (of_kind(BOUND_SHEET).zip(0..))
            .filter_map(|(sheet, index)| Some((sheet.long(0)? as usize, index)))
            .collect();
        starts.sort_unstable();
        let ends = starts.iter().skip(1).map(|&(start, _)| start).chain([stream.len()]);
        let place = |(&(start, index), end): (_, usize)| (index, start..end.min(stream.len()));
        let sheets = starts.iter().zip(ends).map(place).collect();
        let active = of_kind(WINDOW).next().and_then(|window| window.word(10)).map(usize::from);
        let (looks, finishes) = read_looks(&stream, biff);
        Some(Self { looks, finishes, sheets, active, stream })
    }

    pub fn features(&self) -> Vec<Feature> {
        let sheets = self.sheets.values().filter_map(|bytes| self.stream.get(bytes.clone()));
        let feature = |(kind, fields): (u16, RecordBytes<'_>)| match kind {
            0x0006 => Some(Feature::Formulas),
            0x001c => Some(Feature::Comments),
            // An object that is neither a comment's box nor a filter's list.
            0x005d if !matches!(fields.word(4), Some(0x14 | 0x19)) => Some(Feature::Drawings),
            0x1002 => Some(Feature::Drawings),
            0x01b0 => Some(Feature::ConditionalFormats),
            0x01be => Some(Feature::Validation),
            0x01b8 => Some(Feature::Links),
            0x0012 if fields.word(0) == Some(1) => Some(Feature::Protection),
            0x00d3 => Some(Feature::Macros),
            _ => None,
        };
        let all = sheets.chain([&self.stream[..]]).flat_map(records).filter_map(feature);
        BTreeSet::from_iter(all).into_iter().collect()
    }

    pub fn sheet(&self, index: usize) -> SheetFormatting<'_> {
        let bytes = self.sheets.get(&index).and_then(|bytes| self.stream.get(bytes.clone()));
        SheetFormatting::read(bytes.unwrap_or_default(), &self.looks)
    }
}

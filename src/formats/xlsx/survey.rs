//! A pass over a sheet for what calamine's stream of cells leaves out.
//!
//! It goes through the patcher's own row parser, so a sheet that is read can also be patched.

use std::io::Read;

use quick_xml::events::Event;

use super::colour::Palette;
use super::formula::{constant, spill};
use super::rich_text::RichStrings;
use super::row::Row;
use super::sheet_head::SheetHead;
use crate::formats::xml::{attribute, local, walk};
use crate::formats::{Fault, Limit, Reserved};
use crate::sheet::{Address, Area, Formula, Rgb, Value};

pub enum Detail {
    /// The style of its row or column, on a cell that names none.
    InheritedStyle(u32),
    /// The colour and boldness of its rich text.
    Font(Option<Rgb>, bool),
    /// With its value, for when no result is saved.
    Formula(Formula, Option<Box<Value<'static>>>),
}

#[derive(Default)]
pub struct Survey {
    /// In reading order. Most cells have none.
    pub details: Vec<(Address, Detail)>,
    pub reserved: Reserved,
    pub has_constant_formulas: bool,
}

impl Survey {
    pub fn of(source: impl Read, strings: &RichStrings, palette: &Palette) -> Result<Self, Fault> {
        let (head, mut rows) = SheetHead::read(source)?;
        let (mut survey, mut expected) = (Self::default(), 0);
        while let Some(bytes) = rows.next()? {
            let mut row = Row::parse(bytes, expected)?;
            expected = row.index + 1;
            while let Some(cell) = row.next_cell()? {
                let address = Address { row: row.index, column: cell.column };
                if cell.style.is_none()
                    && let Some(style) = row.style.or(head.column_style(cell.column))
                {
                    survey.details.push((address, Detail::InheritedStyle(style)));
                }
                if let Some(rich) = strings.of_cell(&cell)? {
                    let font = Detail::Font(palette.resolve(&rich.colour), rich.bold);
                    survey.details.push((address, font));
                }
                if let Some(formula) = cell.formula {
                    survey.add_formula(address, formula);
                }
            }
            Limit::SpecialCells.check(survey.details.len())?;
        }
        survey.read_tail(&(head.start_tag() + &rows.tail()?))?;
        Ok(survey)
    }

    fn add_formula(&mut self, address: Address, formula: &[u8]) {
        let constant = constant(formula);
        self.has_constant_formulas |= constant.is_some();
        let kind = if constant.is_some() { Formula::Constant } else { Formula::Live };
        self.details.push((address, Detail::Formula(kind, constant.map(Box::new))));
        self.reserved.spills.extend(spill(formula));
    }

    fn read_tail(&mut self, tail: &str) -> Result<(), Fault> {
        walk(tail, |event, _| {
            if let Event::Start(tag) | Event::Empty(tag) = &event
                && local(tag.name().0) == "mergeCell"
            {
                let area = attribute(tag, "ref").and_then(|area| Area::parse(area.as_bytes()));
                self.reserved.merges.extend(area);
            }
            Ok(())
        })
    }
}

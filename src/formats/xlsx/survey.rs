//! A pass over a sheet for its cells' places, and for what calamine leaves out.
//!
//! It goes through the patcher's own row parser, so a sheet that is read can also be patched.

use std::io::Read;

use super::formula::{SharedFormulas, constant, spill};

use super::rich_text::{RichStrings, RichText};
use super::row::Row;
use super::sheet_head::SheetHead;
use super::sheet_tail::TailFacts;
use super::styles::Styles;
use crate::formats::formula::former_result;
use crate::formats::hidden_lines::{HiddenLines, HiddenRun};
use crate::formats::list_range::Occupancy;
use crate::formats::{Fault, Limit};
use crate::sheet::{Address, Area, Axis, Formula, MAX_ROWS, Rgb, Value};

const BATCH_CELLS: usize = 2048;

/// What the cells of any sheet refer to.
#[derive(Clone, Copy)]
pub struct Lookups<'a> {
    pub rich: &'a RichStrings,
    pub styles: &'a Styles,
}

/// Whole rows, in reading order.
pub struct SurveyedRows {
    pub cells: Vec<Address>,
    /// Most cells have none.
    pub details: Vec<(Address, Detail)>,
    pub hidden: Vec<HiddenRun>,
}

impl SurveyedRows {
    fn with_room_for(cells: usize) -> Self {
        Self { cells: Vec::with_capacity(cells), details: Vec::new(), hidden: Vec::new() }
    }
}

pub enum Detail {
    /// The style of its row or column, on a cell that names none.
    InheritedStyle(u32),
    /// That of its rich text.
    Font { colour: Option<Rgb>, bold: bool, italic: bool, size: Option<u16> },
    /// With its value, for when no result is saved.
    Formula(Formula, Option<Box<Value<'static>>>),
}

#[derive(Default)]
pub struct Survey {
    pub spills: Vec<Area>,
    pub occupancy: Occupancy,
    /// Whether it has a formula such as `=0`, which an answer may replace.
    pub has_constant_formulas: bool,
    pub tail: TailFacts,
    pub is_right_to_left: bool,
    /// False for the survey that stands in for a damaged sheet's.
    pub is_complete: bool,
}

impl Survey {
    /// Gives `on_formula` the cells and text of each formula that reads anything.
    pub fn of(
        source: impl Read,
        Lookups { rich, styles }: Lookups<'_>,
        tables: usize,
        mut on_formula: impl FnMut(Area, &str) -> Result<(), Limit>,
        on_batch: &mut dyn FnMut(SurveyedRows),
    ) -> Result<Self, Fault> {
        let (head, mut rows) = SheetHead::read(source)?;
        let (mut survey, mut shared, mut expected) =
            (Self::default(), SharedFormulas::default(), 0);
        survey.occupancy = Occupancy::for_ranges(tables);
        let (mut batch, mut sent_details) = (SurveyedRows::with_room_for(0), 0);
        batch.hidden = head.hidden_columns();
        let mut hidden_rows = HiddenLines::new(Axis::Rows, head.hides_unlisted_rows());
        while let Some(bytes) = rows.next()? {
            let mut row = Row::parse(bytes, expected)?;
            let Row { index, style: row_style, .. } = row;
            expected = index + 1;
            hidden_rows.list(index..expected, row.is_hidden);
            while let Some(cell) = row.next_cell()? {
                let address = Address { row: index, column: cell.column };
                batch.cells.push(address);
                if cell.value.or(cell.inline).or(cell.formula).is_some() {
                    survey.occupancy.add(Area::of(address));
                }
                if cell.style.is_none()
                    && let Some(style) = row_style.or(head.column_style(cell.column))
                {
                    batch.details.push((address, Detail::InheritedStyle(style)));
                }
                if let Some(RichText { colour, bold, italic, size, .. }) = rich.of_cell(cell)? {
                    let font = Detail::Font {
                        colour: styles.palette.resolve(&colour),
                        bold,
                        italic,
                        size,
                    };
                    batch.details.push((address, font));
                }
                let former =
                    || former_result::from_comment(&String::from_utf8_lossy(cell.comment?));
                let Some(formula) = cell.formula else {
                    let former = former().map(|it| Detail::Formula(Formula::None, Some(it.into())));
                    batch.details.extend(former.map(|detail| (address, detail)));
                    continue;
                };
                let detail = if let Some(constant) = constant(formula) {
                    survey.has_constant_formulas = true;
                    Detail::Formula(Formula::Constant, Some(Box::new(constant)))
                } else {
                    let spill = spill(formula);
                    on_formula(spill.unwrap_or(Area::of(address)), &shared.text(address, formula))?;
                    survey.spills.extend(spill);
                    Detail::Formula(Formula::Live, former().map(Box::new))
                };
                batch.details.push((address, detail));
            }

            Limit::SpecialCells.check(sent_details + batch.details.len())?;
            if batch.cells.len() >= BATCH_CELLS {
                sent_details += batch.details.len();
                batch.hidden.extend(hidden_rows.take());
                on_batch(std::mem::replace(
                    &mut batch,
                    SurveyedRows::with_room_for(BATCH_CELLS * 9 / 8),
                ));
            }
        }
        batch.hidden.extend(hidden_rows.finish(MAX_ROWS));
        on_batch(batch);

        survey.tail = TailFacts::of(&(head.start_tag() + &rows.tail()?), &styles.effects)?;
        for &area in survey.tail.merges.iter().chain(&survey.spills) {
            survey.occupancy.add(area);
        }
        Ok(Self { is_complete: true, is_right_to_left: head.is_right_to_left(), ..survey })
    }
}

//! A block of cells that a spreadsheet program hands over, and the changes that it gets back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::xlsx::StyleName;
use super::{Fault, Limit, Reserved, SheetInfo, Visitor};
use crate::sheet::{
    Area, CellEdit, Edits, Formula, Line, Look, MAX_COLUMNS, NewValue, Paint, Rgb, SheetCell,
    Underline, Value,
};

/// Some cells of one sheet, with their looks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct CellBlock {
    /// The name of the sheet.
    pub sheet: String,
    /// In any order. Of two at one place, the later counts.
    pub cells: Vec<CellData>,
    /// The merged ranges, such as `B2:C3`.
    pub merges: Vec<String>,
}

/// A cell as its spreadsheet shows it. Colours are `0xRRGGBB`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct CellData {
    /// From 0.
    pub row: u32,
    /// From 0.
    pub column: u32,
    /// What it shows.
    pub text: String,
    /// The colour of its font.
    pub font: Option<u32>,
    /// The colour of its fill.
    pub fill: Option<u32>,
    /// Whether its font is bold.
    pub bold: bool,
    /// Whether its font is italic.
    pub italic: bool,
    /// The size of its font in half points, or 0 if that is not known.
    pub size: u16,
    /// Whether it can be typed in when its sheet is protected.
    pub unlocked: bool,
    /// Top, bottom, left and right, from 0 for none to 2 for thick.
    pub borders: [u8; 4],
    /// Whether a formula gives its text. It is then never overwritten.
    pub is_formula: bool,
    /// Its named style, which tells what an earlier run made of it.
    pub style: Option<String>,
}

/// What one cell is to become.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CellChange {
    /// From 0.
    pub row: u32,
    /// From 0.
    pub column: u32,
    /// Its new content, or `None` to keep what it has.
    pub value: Option<CellValue>,
    /// The colour of its font.
    pub font: Option<u32>,
    /// The colour of its fill.
    pub fill: Option<u32>,
    /// How many lines go under its text: 0, 1 or 2.
    pub underlines: u8,
    /// The named style by which a later run knows the cell and its former look, or `None` to take ours off.
    pub style: Option<String>,
}

/// The content of a cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum CellValue {
    /// A digit or a figure.
    Number(f64),
    /// Text, which is never a formula. Empty text clears the cell.
    Text(String),
}

const LINES: [Line; 3] = [Line::None, Line::Thin, Line::Thick];

impl CellData {
    /// The cell as it shows, with our paint on it.
    pub(crate) fn of(
        row: u32,
        SheetCell { column, value, look, formula, .. }: &SheetCell<'_>,
    ) -> Self {
        Self {
            row,
            column: *column,
            text: value.to_string(),
            font: look.paint.font(look.font, look.fill).or(look.font).map(Rgb::hex),
            fill: look.paint.fill().or(look.fill).map(Rgb::hex),
            bold: look.bold,
            italic: look.italic,
            size: look.size,
            unlocked: look.unlocked,
            borders: [look.top, look.bottom, look.left, look.right].map(|line| line as u8),
            is_formula: *formula == Formula::Live,
            style: None,
        }
    }

    /// As the user gave it, under any paint of ours.
    fn look(&self) -> Look {
        let [top, bottom, left, right] = self.borders.map(|it| LINES[usize::from(it.min(2))]);
        let font = self.font.map(Rgb::new);
        let fill = self.fill.map(Rgb::new).filter(|&fill| fill != Rgb::WHITE);
        let shown = Look {
            font,
            fill,
            bold: self.bold,
            italic: self.italic,
            size: self.size,
            unlocked: self.unlocked,
            top,
            bottom,
            left,
            right,
            has_style: true,
            ..Look::default()
        };
        let name = self.style.as_deref().and_then(StyleName::parse_plain);
        name.filter(|name| name.paint.survives(font)).map_or(shown, |name| name.former_look(shown))
    }

    fn read(&self) -> SheetCell<'_> {
        // Only what prints as it was typed is a number, so that a puzzle of 81 digits stays text.
        let value = match self.text.parse::<f64>() {
            _ if self.text.is_empty() => Value::Empty,
            Ok(number)
                if self.text.len() <= 15
                    && number.is_finite()
                    && number.to_string() == self.text =>
            {
                Value::Number(number)
            }
            _ => Value::Text(self.text.as_str().into()),
        };
        let formula = if self.is_formula { Formula::Live } else { Formula::None };
        SheetCell { column: self.column, value, formula, look: self.look(), ..SheetCell::default() }
    }
}

impl CellBlock {
    fn by_place(&self) -> BTreeMap<(u32, u32), &CellData> {
        self.cells.iter().map(|cell| ((cell.row, cell.column), cell)).collect()
    }

    pub(super) fn visit(&self, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        let sheet = SheetInfo {
            index: 0,
            name: self.sheet.clone(),
            hidden: false,
            ours: false,
            active: true,
        };
        if !visitor.begin(&sheet)? {
            return Ok(());
        }
        let cells: Vec<&CellData> = self.by_place().into_values().collect();
        for row in cells.chunk_by(|one, next| one.row == next.row) {
            Limit::SheetRows.check((row[0].row as usize).saturating_add(1))?;
            if row.iter().any(|cell| cell.column >= MAX_COLUMNS) {
                return Err(super::Damage::MalformedCells(row[0].row + 1).into());
            }
            visitor.row(row[0].row, &Vec::from_iter(row.iter().map(|cell| cell.read())))?;
        }
        let merges = self.merges.iter().filter_map(|range| Area::parse(range.as_bytes())).collect();
        visitor.end(Reserved { merges, ..Reserved::default() })
    }

    pub(crate) fn changes(&self, edits: &Edits) -> Vec<CellChange> {
        let known = self.by_place();
        let change = |row, CellEdit { column, change }| {
            let mut own = known.get(&(row, column)).map(|cell| cell.look()).unwrap_or_default();
            own.font.take_if(|_| change.drops_font_colour);
            let paint = change.paint;
            CellChange {
                row,
                column,
                value: change.value.map(CellValue::of),
                font: paint.font(own.font, own.fill).or(own.font).map(Rgb::hex),
                fill: paint.fill().or(own.fill).map(Rgb::hex),
                underlines: paint.underline().map_or(0, |it| 1 + u8::from(it == Underline::Double)),
                style: (paint != Paint::NONE)
                    .then(|| StyleName::plain_text(paint, own, Underline::None, None, None)),
            }
        };
        let rows = edits.by_row();
        rows.flat_map(|(row, cells)| cells.into_iter().map(move |cell| change(row, cell))).collect()
    }
}

impl CellValue {
    fn of(value: NewValue<'_>) -> Self {
        let mut bytes = Vec::new();
        value.push_to(&mut bytes);
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let is_number =
            matches!(value, NewValue::Count(_) | NewValue::Seconds(_) | NewValue::Tenths(_));
        text.parse().ok().filter(|_| is_number).map_or(Self::Text(text), Self::Number)
    }
}

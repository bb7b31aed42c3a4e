//! How each cell of a drawn grid looks.

use rust_xlsxwriter::{Color, Format, FormatUnderline, Worksheet, XlsxError};

use crate::formats::drawing::{centred, framed};
use crate::grid::{Cell, CellSet, Digit, Grid, Shape};
use crate::logic::{Candidate, Step};
use crate::sheet::Rgb;
use crate::words::Label;

const BLUE: Color = Color::RGB(Rgb::BLUE.hex());
const RED: Color = Color::RGB(Rgb::RED.hex());
const GREEN: Color = Color::RGB(0x007A33);
const PURPLE: Color = Color::RGB(0x7030A0);
pub const GREY: Color = Color::RGB(0x6B6B6B);
const BACKDROP_FILL: Color = Color::RGB(0xE8F0FA);
const PATTERN_FILL: Color = Color::RGB(0xFFF2B3);
const PLACEMENT_FILL: Color = Color::RGB(0xC6EFCE);
const REMOVAL_FILL: Color = Color::RGB(0xFFD6E0);
const CONTRADICTION_FILL: Color = Color::RGB(0xFFC477);

/// A grid to draw.
pub enum Picture<'a> {
    /// A whole step, with its pencil marks.
    Step(&'a Step),
    /// Only where to look. Pencil marks would give away what the steps before it remove.
    Area { grid: Grid, area: CellSet },
    /// A grid that has no steps.
    Position { grid: Grid, mistakes: CellSet, repeated: CellSet },
}

impl Picture<'_> {
    pub fn legend(&self) -> Label {
        match self {
            Self::Step(_) => Label::LegendOfStep,
            Self::Area { .. } => Label::LegendOfArea,
            Self::Position { mistakes, .. } if mistakes.is_empty() => Label::LegendOfGrid,
            Self::Position { .. } => Label::LegendOfMistakes,
        }
    }

    pub fn draw_cell(
        &self,
        sheet: &mut Worksheet,
        (row, column): (u32, u16),
        cell: Cell,
        clues: &Grid,
    ) -> Result<(), XlsxError> {
        let frame = frame(cell).set_background_color(self.fill(cell));
        let colour = if clues.get(cell).is_some() { Color::Black } else { BLUE };
        let large = frame.clone().set_font_size(18).set_font_color(colour);
        let (digit, format) = match self {
            Self::Step(step) => match (placed(step, cell), step.grid.get(cell)) {
                (Some(digit), _) => (Some(digit), large.set_bold()),
                (None, Some(digit)) => (Some(digit), large),
                (None, None) => {
                    let marks = pencil_marks(step, cell);
                    let runs: Vec<_> = marks.iter().map(|(font, text)| (font, &**text)).collect();
                    return sheet
                        .write_rich_string_with_format(row, column, &runs, &frame)
                        .map(drop);
                }
            },
            Self::Position { grid, mistakes, .. } if mistakes.contains(cell) => {
                (grid.get(cell), large.set_bold().set_font_color(RED))
            }
            Self::Position { grid, .. } | Self::Area { grid, .. } => (grid.get(cell), large),
        };
        match digit {
            Some(digit) => sheet.write_number_with_format(row, column, digit.get(), &format),
            None => sheet.write_blank(row, column, &format),
        }
        .map(drop)
    }

    /// Of the fills that apply to the cell, the first wins.
    fn fill(&self, cell: Cell) -> Color {
        let cells_of = |list: &[Candidate]| list.iter().map(|each| each.cell).collect();
        let fills: &[(CellSet, Color)] = match *self {
            Self::Step(step) => &[
                (cells_of(&step.placements), PLACEMENT_FILL),
                (cells_of(&step.eliminations), REMOVAL_FILL),
                (step.reason.contradiction, CONTRADICTION_FILL),
                (involved(step), PATTERN_FILL),
                (step.reason.backdrop, BACKDROP_FILL),
            ],
            Self::Area { area, .. } => &[(area, BACKDROP_FILL)],
            Self::Position { mistakes, repeated, .. } => {
                &[(mistakes, REMOVAL_FILL), (repeated, PATTERN_FILL)]
            }
        };
        fills.iter().find(|fill| fill.0.contains(cell)).map_or(Color::Default, |fill| fill.1)
    }
}

/// The cells whose marks the step's argument uses.
fn involved(step: &Step) -> CellSet {
    step.reason.pattern.cells() | step.reason.ruled_out.cells()
}

/// The digit to show as placed. A chain that runs through the cell needs its marks in view instead.
fn placed(step: &Step, cell: Cell) -> Option<Digit> {
    let placed = step.placements.iter().find(|placed| placed.cell == cell)?;
    (!involved(step).contains(cell)).then_some(placed.digit)
}

fn frame(cell: Cell) -> Format {
    framed(centred().set_text_wrap(), Shape::classic().region_edges(cell.index()))
}

/// A cell's marks as runs of text, laid out like a keypad in a font of fixed width.
fn pencil_marks(step: &Step, cell: Cell) -> Vec<(Format, String)> {
    // Ordinary spaces at the end of a line would be left out of the centring.
    const GAP: char = '\u{a0}';
    let plain = Format::new().set_font_name("Courier New").set_font_size(8).set_font_color(GREY);
    let mut runs = Vec::new();
    let mut plain_text = String::new();
    for digit in Digit::all() {
        let mark = Candidate { cell, digit };
        if !step.candidates.contains(mark) {
            plain_text.push(GAP);
        } else if let Some(font) = highlight(step, mark, &plain) {
            runs.push((plain.clone(), std::mem::take(&mut plain_text)));
            runs.push((font, digit.to_string()));
        } else {
            plain_text.push_str(&digit.to_string());
        }
        match digit.get() {
            3 | 6 => plain_text.push('\n'),
            9 => runs.push((plain.clone(), std::mem::take(&mut plain_text))),
            _ => plain_text.push(GAP),
        }
    }
    runs.retain(|(_, text)| !text.is_empty());
    runs
}

/// The font of a mark that has a part in the step. The parts differ in print without colour too.
fn highlight(step: &Step, mark: Candidate, plain: &Format) -> Option<Format> {
    let bold = |colour| plain.clone().set_bold().set_font_color(colour);
    if step.eliminations.contains(&mark) {
        Some(bold(RED).set_font_strikethrough())
    } else if step.reason.pattern.contains(mark) {
        Some(bold(GREEN).set_underline(FormatUnderline::Single))
    } else {
        step.reason.ruled_out.contains(mark).then(|| bold(PURPLE).set_italic())
    }
}

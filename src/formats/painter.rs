//! Draws the cells of grids, for every workbook that we make.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use rust_xlsxwriter::{
    Format, FormatAlign, FormatBorder, FormatDiagonalBorder, Formula, Worksheet, XlsxError,
};

use super::drawing::clip;
use super::finish::Finish;
use super::framing::Framing;
use crate::grid::Shape;
use crate::sheet::{Address, Line, Rgb, Strokes};

/// In half points.
const SUM_SIZE: u16 = 22;
const MOST_SIDE_BY_SIDE: usize = 4;

/// What sets a cell apart from the others of its grid.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Dress {
    pub font: Option<Rgb>,
    /// It hides the shading of a rule.
    pub fill: Option<Rgb>,
    pub is_bold: bool,
    pub is_italic: bool,
    /// Whether its text is set at the top left.
    pub is_in_corner: bool,
    /// In half points, or 0 for the usual size.
    pub size: u16,
    /// Top, bottom, left and right. In a grid, they add to its own.
    pub lines: [Line; 4],
    pub strokes: Strokes,
    /// Whether it can be typed in on a protected sheet.
    pub is_open: bool,
    pub number_format: Option<&'static str>,
    /// As in a look.
    pub finish: u16,
}

pub enum Writing<'a> {
    Blank,
    Number(f64),
    Truth(bool),
    Formula(Formula),
    Text(&'a str),
    /// Pieces of text, each in its own font.
    Runs(&'a [(Format, String)]),
}

impl Writing<'_> {
    pub fn of_digit(digit: Option<u8>) -> Self {
        digit.map_or(Self::Blank, |digit| Self::Number(digit.into()))
    }
}

/// One row of a grid, from 0, and where its first cell goes.
#[derive(Clone, Copy)]
pub struct GridRow<'a> {
    pub start: Address,
    pub shape: &'a Shape,
    pub down: usize,
}

impl GridRow<'_> {
    pub fn moved_right(self, columns: u32) -> Self {
        Self { start: Address { column: self.start.column + columns, ..self.start }, ..self }
    }
}

pub struct Painter {
    lettering: Format,
    /// That of the lines within a region, if they are lighter than those round it.
    thin_lines: Option<Rgb>,
    formats: FxHashMap<(Option<Framing>, Dress), Format>,
    /// Those of the latest shapes.
    framings: Vec<(Shape, Arc<[Framing]>)>,
    /// Those of the workbook that is being copied.
    pub(super) finishes: Arc<[Finish]>,
}

impl Default for Painter {
    fn default() -> Self {
        Self::new(Format::new().set_font_size(16), None)
    }
}

impl Painter {
    pub fn new(lettering: Format, thin_lines: Option<Rgb>) -> Self {
        Self {
            lettering: centred(lettering),
            thin_lines,
            formats: FxHashMap::default(),
            framings: Vec::new(),
            finishes: Arc::default(),
        }
    }

    /// Draws one row of a grid. A streamed sheet takes no cell above the last, so callers go row by row.
    pub fn grid_row<'a>(
        &mut self,
        sheet: &mut Worksheet,
        GridRow { start, shape, down }: GridRow<'_>,
        of_cell: impl Fn(usize) -> (Writing<'a>, Dress),
    ) -> Result<(), XlsxError> {
        let framings = self.framings_of(shape);
        let cells = (start.column..).zip(down * shape.width()..(down + 1) * shape.width());
        cells.filter(|&(_, cell)| shape.has(cell)).try_for_each(|(column, cell)| {
            let (writing, dress) = of_cell(cell);
            self.cell(sheet, Address { column, ..start }, Some(framings[cell]), writing, dress)
        })
    }

    fn framings_of(&mut self, shape: &Shape) -> Arc<[Framing]> {
        if let Some((_, known)) = self.framings.iter().find(|(known, _)| known == shape) {
            return known.clone();
        }
        self.framings.truncate(MOST_SIDE_BY_SIDE - 1);
        self.framings.insert(0, (shape.clone(), Framing::all(shape).into()));
        self.framings[0].1.clone()
    }

    /// How many columns the sums take on the left of a grid, with the gap after them.
    pub fn room_for_sums(shape: &Shape) -> u32 {
        if shape.sums().is_empty() { 0 } else { shape.width() as u32 + 1 }
    }

    /// Draws one row of a killer's cages, each with its sum in its first cell.
    pub fn sums_row(&mut self, sheet: &mut Worksheet, row: GridRow<'_>) -> Result<(), XlsxError> {
        self.grid_row(sheet, row, |cell| {
            let sum = row
                .shape
                .ornaments()
                .sum_in(cell)
                .map_or(Writing::Blank, |it| Writing::Number(it.into()));
            (sum, Dress { size: SUM_SIZE, is_in_corner: true, ..Dress::default() })
        })
    }

    /// Without a framing, the cell is outside any grid and has only its dress.
    pub fn cell(
        &mut self,
        sheet: &mut Worksheet,
        at: Address,
        framing: Option<Framing>,
        writing: Writing<'_>,
        dress: Dress,
    ) -> Result<(), XlsxError> {
        let (row, column, format) = (at.row, at.column as u16, self.format(framing, dress));
        match writing {
            Writing::Blank => sheet.write_blank(row, column, format),
            Writing::Number(number) => sheet.write_number_with_format(row, column, number, format),
            Writing::Truth(truth) => sheet.write_boolean_with_format(row, column, truth, format),
            Writing::Formula(formula) => {
                sheet.write_formula_with_format(row, column, formula, format)
            }
            Writing::Text(text) => sheet.write_string_with_format(row, column, clip(text), format),
            Writing::Runs(runs) => {
                let runs: Vec<_> = runs.iter().map(|(font, text)| (font, &**text)).collect();
                sheet.write_rich_string_with_format(row, column, &runs, format)
            }
        }
        .map(drop)
    }

    fn format(&mut self, framing: Option<Framing>, dress: Dress) -> &Format {
        self.formats.entry((framing, dress)).or_insert_with(|| {
            let mut format = match framing {
                Some(Framing { lines, strokes, .. }) => {
                    let lines = std::array::from_fn(|side| lines[side].max(dress.lines[side]));
                    ruled(
                        self.lettering.clone(),
                        lines,
                        strokes.and(dress.strokes),
                        self.thin_lines,
                    )
                }
                None => ruled(Format::new(), dress.lines, dress.strokes, None),
            };
            if dress.is_in_corner {
                format = format.set_align(FormatAlign::Left).set_align(FormatAlign::Top);
            }
            if dress.size != 0 {
                // Excel takes no other sizes.
                format = format.set_font_size((f64::from(dress.size) / 2.0).clamp(1.0, 409.0));
            }
            if let Some(font) = dress.font {
                format = format.set_font_color(font.hex());
            }
            if let Some(fill) = dress.fill.or(framing.and_then(|it| it.fill)) {
                format = format.set_background_color(fill.hex());
            }
            if let Some(code) = dress.number_format {
                // A grid's narrow column would show `###`.
                format = format.set_num_format(code).set_shrink();
            }
            if let Some(finish) = self.finishes.get(usize::from(dress.finish).wrapping_sub(1)) {
                format = finish.put_on(format, framing.is_some());
            }
            let format = if dress.is_bold { format.set_bold() } else { format };
            let format = if dress.is_italic { format.set_italic() } else { format };
            if dress.is_open { format.set_unlocked() } else { format }
        })
    }
}

pub fn centred(format: Format) -> Format {
    format.set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter)
}

fn ruled(format: Format, lines: [Line; 4], strokes: Strokes, thin_lines: Option<Rgb>) -> Format {
    let sides: [(Line, bool); 4] =
        std::array::from_fn(|side| (lines[side], strokes.dashed()[side]));
    let [top, bottom, left, right] = sides.map(|side| match side {
        (Line::None, _) => FormatBorder::None,
        (Line::Thin, false) => FormatBorder::Thin,
        (Line::Thin, true) => FormatBorder::Dashed,
        (Line::Thick, false) => FormatBorder::Medium,
        (Line::Thick, true) => FormatBorder::MediumDashed,
    });
    let slanted = |format: Format, way| {
        format
            .set_border_diagonal(FormatBorder::Thin)
            .set_border_diagonal_type(way)
            .set_border_diagonal_color(0xa0a0a0)
    };
    let format = match strokes.slanting() {
        [false, false] => format,
        [true, false] => slanted(format, FormatDiagonalBorder::BorderDown),
        [false, true] => slanted(format, FormatDiagonalBorder::BorderUp),
        [true, true] => slanted(format, FormatDiagonalBorder::BorderUpDown),
    };
    let format = format
        .set_border_top(top)
        .set_border_bottom(bottom)
        .set_border_left(left)
        .set_border_right(right);
    let Some(thin) = thin_lines else { return format };
    let [top, bottom, left, right] = sides.map(|(line, is_dashed)| {
        if line == Line::Thick || is_dashed { Rgb::BLACK } else { thin }.hex()
    });
    format
        .set_border_top_color(top)
        .set_border_bottom_color(bottom)
        .set_border_left_color(left)
        .set_border_right_color(right)
}

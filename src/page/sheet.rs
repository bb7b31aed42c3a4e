//! The cells of a sheet: shown for the user to point at, or pasted from a spreadsheet.

use std::io::Cursor;

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, XlsxError};
use serde::{Deserialize, Serialize};

use super::said::Answer;
use super::worker::{Download, Upload};
use crate::formats::{Document, Fault, Reserved, SheetInfo, Source, Visitor, drawing};
use crate::sheet::{Address, GridRange, Line, Rgb, SheetCell, column_name};

/// A cell shows no more of its text than this many characters.
const MOST_CHARACTERS: usize = 40;

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Place {
    pub sheet: Option<String>,
    pub range: String,
}

impl Place {
    pub fn grid_range(&self) -> Answer<GridRange> {
        Ok(self.range.parse::<GridRange>()?)
    }
}

#[derive(Deserialize)]
pub struct NewPlace {
    places: Vec<Place>,
    place: Place,
}

pub fn add_place(NewPlace { mut places, place }: NewPlace) -> Answer<Vec<Place>> {
    let range = place.grid_range()?;
    let overlaps =
        |old: &Place| old.grid_range().is_ok_and(|old| old.area().overlaps(range.area()));
    places.retain(|old| old.sheet != place.sheet || !overlaps(old));
    places.push(Place { range: range.to_string(), ..place });
    Ok(places)
}

#[derive(Deserialize, Serialize)]
pub struct CellData {
    row: u32,
    column: u32,
    text: String,
    font: Option<u32>,
    fill: Option<u32>,
    bold: bool,
    /// Top, bottom, left and right, from 0 for none to 2 for thick.
    borders: [u8; 4],
}

#[derive(Deserialize)]
pub struct Wanted {
    upload: Upload,
    sheet: Option<String>,
    top: u32,
    left: u32,
    size: u32,
    places: Vec<Place>,
}

#[derive(Default, Serialize)]
pub struct Window {
    sheets: Vec<String>,
    sheet: Option<String>,
    rows: Vec<String>,
    columns: Vec<String>,
    cells: Vec<CellData>,
    covered: Vec<u32>,
}

struct Viewer<'a> {
    wanted: &'a Wanted,
    window: Window,
}

impl Visitor for Viewer<'_> {
    fn begin(&mut self, sheet: &SheetInfo) -> Result<bool, Fault> {
        let is_wanted = self.wanted.sheet.as_ref().is_none_or(|wanted| *wanted == sheet.name)
            && self.window.sheet.is_none();
        self.window.sheets.push(sheet.name.clone());
        if is_wanted {
            self.window.sheet = Some(sheet.name.clone());
        }
        Ok(is_wanted)
    }

    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        let Wanted { top, left, size, .. } = *self.wanted;
        let within = |line: u32, first| line.checked_sub(first).filter(|&offset| offset < size);
        let Some(row) = within(row, top) else { return Ok(()) };
        self.window.cells.extend(cells.iter().filter_map(
            |SheetCell { column, value, look, .. }| {
                let weight =
                    |line| [Line::Thin, Line::Thick].iter().filter(|&&it| it <= line).count() as u8;
                Some(CellData {
                    row,
                    column: within(*column, left)?,
                    text: value.to_string().chars().take(MOST_CHARACTERS).collect(),
                    font: look.paint.font(look.font, look.fill).or(look.font).map(Rgb::hex),
                    fill: look.paint.fill().or(look.fill).map(Rgb::hex),
                    bold: look.bold,
                    borders: [look.top, look.bottom, look.left, look.right].map(weight),
                })
            },
        ));
        Ok(())
    }

    fn end(&mut self, _: Reserved) -> Result<(), Fault> {
        Ok(())
    }
}

pub fn window(wanted: Wanted) -> Answer<Window> {
    let Wanted { top, left, size, .. } = wanted;
    let mut viewer = Viewer { wanted: &wanted, window: Window::default() };
    match Document::open(Source::new(Cursor::new(wanted.upload.bytes()?)))? {
        Document::Book(mut book) => book.visit(&mut viewer)?,
        Document::Text(reader) => {
            for segment in reader {
                let segment = segment?;
                if segment.first_row() >= top + size {
                    break;
                }
                segment.visit_rows(|row, cells| viewer.row(row, cells))?;
            }
        }
    }
    let here = wanted.places.iter().filter(|place| place.sheet == viewer.window.sheet);
    let ranges: Vec<GridRange> = here.map(Place::grid_range).collect::<Answer<_>>()?;
    let is_covered = |cell: &u32| {
        let address = Address { row: top + cell / size, column: left + cell % size };
        ranges.iter().any(|range| range.area().contains(address))
    };
    Ok(Window {
        rows: (top..top + size).map(|row| (row + 1).to_string()).collect(),
        columns: (left..left + size).map(column_name).collect(),
        covered: (0..size * size).filter(is_covered).collect(),
        ..viewer.window
    })
}

fn format_of(cell: &CellData) -> Format {
    let [top, bottom, left, right] = cell.borders.map(|weight| match weight {
        0 => FormatBorder::None,
        1 => FormatBorder::Thin,
        _ => FormatBorder::Medium,
    });
    let mut format = Format::new().set_align(FormatAlign::Center);
    format = format.set_border_top(top).set_border_bottom(bottom);
    format = format.set_border_left(left).set_border_right(right);
    if let Some(font) = cell.font {
        format = format.set_font_color(font);
    }
    if let Some(fill) = cell.fill {
        format = format.set_background_color(fill);
    }
    if cell.bold { format.set_bold() } else { format }
}

fn draw(cells: &[CellData]) -> Result<Workbook, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for cell in cells {
        let (row, format) = (cell.row, format_of(cell));
        let column = u16::try_from(cell.column).map_err(|_| XlsxError::RowColumnLimitError)?;
        sheet.set_column_width(column, 4)?;
        match cell.text.parse::<u8>() {
            Ok(number) => sheet.write_with_format(row, column, number, &format)?,
            Err(_) => sheet.write_with_format(row, column, drawing::clip(&cell.text), &format)?,
        };
    }
    Ok(workbook)
}

/// Pasted cells become a workbook, and so are read by the same rules as any other.
pub fn workbook_of(cells: Vec<CellData>) -> Answer<Download> {
    Download::of_workbook("", draw(&cells).map_err(Fault::from)?)
}

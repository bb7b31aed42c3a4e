//! OpenDocument spreadsheets: values, colours and borders, read as a stream.

use std::collections::HashMap;
use std::rc::Rc;

use quick_xml::events::{BytesStart, Event};

use super::archive::Archive;
use super::xlsx::recorded_look;
use super::xml::{attribute, local, text_of, walk};
use super::{Fault, Limit, OWN_SHEET_MARKER, RESULTS_MARKER, Reserved, SheetInfo, Visitor};
use crate::sheet::{Formula, Line, Look, MAX_COLUMNS, MAX_ROWS, Rgb, SheetCell, Value};

/// Empty cells and rows repeated more often than this only pad the sheet.
const MOST_EMPTY_REPEATS: u32 = 99;

pub fn is_spreadsheet(archive: &mut Archive) -> Result<bool, Fault> {
    if archive.find("mimetype").is_none()
        || !archive.text("mimetype", Limit::PartBytes)?.contains("opendocument.spreadsheet")
    {
        return Ok(false);
    }
    let manifest = archive.text("META-INF/manifest.xml", Limit::PartBytes).unwrap_or_default();
    if manifest.contains("encryption-data") { Err(Fault::Password) } else { Ok(true) }
}

pub fn visit(archive: &mut Archive, visitor: &mut dyn Visitor) -> Result<(), Fault> {
    let mut styles = Styles::default();
    if archive.find("styles.xml").is_some() {
        let text = archive.text("styles.xml", Limit::PartBytes)?;
        walk(&text, |event, _| styles.read(&event)).map_err(|fault| fault.in_part("styles.xml"))?;
    }
    let text = archive.text("content.xml", Limit::OdsContentBytes)?;
    let mut tables = Tables { styles, ours: own_sheets(&text), ..Tables::default() };
    walk(&text, |event, source| tables.read(&event, source, visitor))
        .map_err(|fault| fault.in_part("content.xml"))
}

/// The positions of the sheets that carry a marker of ours, which stands at a sheet's end.
fn own_sheets(content: &str) -> Vec<usize> {
    let (mut sheets, mut ours) = (0usize, Vec::new());
    let is_marker = |tag: &BytesStart<'_>| {
        attribute(tag, "name")
            .is_some_and(|name| name == OWN_SHEET_MARKER || name == RESULTS_MARKER)
    };
    // Damage is reported by the walk that reads the cells.
    let _ = walk(if content.contains("_Sudoku") { content } else { "" }, |event, _| {
        if let Event::Start(tag) | Event::Empty(tag) = &event {
            match local(tag.name().0) {
                "table" => sheets += 1,
                "named-range" | "named-expression" if is_marker(tag) => {
                    ours.extend(sheets.checked_sub(1))
                }
                _ => {}
            }
        }
        Ok(())
    });
    ours
}

#[derive(Clone, Default)]
struct Style {
    look: Look,
    /// The name that the user sees, its own or its parent's.
    title: Option<Rc<str>>,
    hidden: bool,
}

#[derive(Default)]
struct Styles {
    by_name: HashMap<String, Style>,
    open: Option<String>,
}

impl Styles {
    fn named(&self, tag: &BytesStart<'_>, key: &str) -> Option<Style> {
        self.by_name.get(&*attribute(tag, key)?).cloned()
    }

    fn look(&self, tag: &BytesStart<'_>, key: &str) -> Option<Look> {
        let Style { look, title, .. } = self.named(tag, key)?;
        Some(
            title
                .filter(|title| title.starts_with("Sudoku "))
                .map_or(look, |title| recorded_look(&title, look)),
        )
    }

    fn read(&mut self, event: &Event<'_>) -> Result<(), Fault> {
        match event {
            Event::End(tag) if local(tag.name().0) == "style" => self.open = None,
            Event::Start(tag) if local(tag.name().0) == "style" => {
                let name = attribute(tag, "name").unwrap_or_default().into_owned();
                let mut style = self.named(tag, "parent-style-name").unwrap_or_default();
                style.look.has_style = name != "Default";
                style.title = attribute(tag, "display-name").map(Into::into).or(style.title);
                self.by_name.insert(name.clone(), style);
                self.open = Some(name);
            }
            Event::Start(tag) | Event::Empty(tag) => {
                if let Some(style) = self.open.as_ref().and_then(|name| self.by_name.get_mut(name))
                {
                    style.apply(tag);
                }
            }
            _ => {}
        }
        Limit::OdsStyles.check(self.by_name.len()).map_err(Fault::from)
    }
}

impl Style {
    fn apply(&mut self, tag: &BytesStart<'_>) {
        let look = &mut self.look;
        let colour = |name, old| attribute(tag, name).map_or(old, |text| Rgb::parse(&text));
        match local(tag.name().0) {
            "text-properties" => {
                look.font = colour("color", look.font);
                look.bold =
                    attribute(tag, "font-weight").map_or(look.bold, |weight| weight == "bold");
            }
            "table-cell-properties" => {
                look.fill = colour("background-color", look.fill);
                let sides = [
                    ("border-top", &mut look.top),
                    ("border-bottom", &mut look.bottom),
                    ("border-left", &mut look.left),
                    ("border-right", &mut look.right),
                ];
                for (name, line) in sides {
                    *line = attribute(tag, name)
                        .or_else(|| attribute(tag, "border"))
                        .map_or(*line, |border| line_of(&border));
                }
            }
            "table-properties" => {
                self.hidden = attribute(tag, "display").is_some_and(|shown| shown == "false")
            }
            _ => {}
        }
    }
}

/// Reads a border such as `0.74pt solid #000000`.
fn line_of(border: &str) -> Line {
    let width = border.split(' ').next().unwrap_or_default();
    let in_points =
        |(unit, points): (&str, f32)| Some(width.strip_suffix(unit)?.parse::<f32>().ok()? * points);
    match [("pt", 1.0), ("in", 72.0), ("cm", 28.3), ("mm", 2.83)].into_iter().find_map(in_points) {
        _ if width == "none" => Line::None,
        Some(points) if points > 1.2 => Line::Thick,
        None if matches!(width, "thick" | "medium") => Line::Thick,
        _ => Line::Thin,
    }
}

#[derive(Default)]
struct Tables {
    styles: Styles,
    sheets: usize,
    ours: Vec<usize>,
    wanted: bool,
    column_looks: Vec<Look>,
    row: u32,
    row_repeats: u32,
    column: u32,
    cells: Vec<SheetCell<'static>>,
    total_cells: usize,
    repeated_digits: usize,
    cell: Option<OpenCell>,
}

struct OpenCell {
    cell: SheetCell<'static>,
    look: Option<Look>,
    repeats: u32,
    text: String,
    /// How deep inside the cell the reader is, and whether that is within one of its paragraphs.
    depth: usize,
    in_paragraph: bool,
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).clamp(1, MAX_ROWS)
}

impl Tables {
    fn read(
        &mut self,
        event: &Event<'_>,
        source: &str,
        visitor: &mut dyn Visitor,
    ) -> Result<(), Fault> {
        if let Some(open) = &mut self.cell {
            if open.read(event, source, &self.styles) {
                self.close_cell();
            }
            return Ok(());
        }
        self.styles.read(event)?;
        match event {
            Event::Start(tag) => self.open(tag, visitor),
            Event::End(tag) => self.close(local(tag.name().0), visitor),
            Event::Empty(tag) => {
                self.open(tag, visitor).and_then(|()| self.close(local(tag.name().0), visitor))
            }
            _ => Ok(()),
        }
    }

    fn open(&mut self, tag: &BytesStart<'_>, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        match local(tag.name().0) {
            "table" => {
                let name = attribute(tag, "name").unwrap_or_default().into_owned();
                let hidden = self.styles.named(tag, "style-name").is_some_and(|style| style.hidden);
                self.wanted = visitor.begin(&SheetInfo {
                    index: self.sheets,
                    name,
                    hidden,
                    ours: self.ours.contains(&self.sheets),
                })?;
                self.sheets += 1;
                self.row = 0;
                self.column_looks.clear();
            }
            "table-column" => {
                let look = self.styles.look(tag, "default-cell-style-name").unwrap_or_default();
                let end =
                    self.column_looks.len() + repeats(tag, "number-columns-repeated") as usize;
                self.column_looks.resize(end.min(MAX_COLUMNS as usize), look);
            }
            "table-row" => {
                (self.column, self.row_repeats) = (0, repeats(tag, "number-rows-repeated"));
                self.cells.clear();
            }
            "table-cell" | "covered-table-cell" => {
                let number = attribute(tag, "value").and_then(|number| number.parse().ok());
                let formula = attribute(tag, "formula").map_or(Formula::None, |_| Formula::Live);
                let cell = SheetCell {
                    value: number.map_or(Value::Empty, Value::Number),
                    formula,
                    ..SheetCell::default()
                };
                let look = self.styles.look(tag, "style-name");
                let repeats = repeats(tag, "number-columns-repeated");
                self.cell = Some(OpenCell {
                    cell,
                    look,
                    repeats,
                    text: String::new(),
                    depth: 0,
                    in_paragraph: false,
                });
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        match name {
            "table" if std::mem::take(&mut self.wanted) => visitor.end(Reserved::default())?,
            "table-row" => {
                let rows = self.row..(self.row + self.row_repeats).min(MAX_ROWS);
                self.row = rows.end;
                let has_values = self.cells.iter().any(|cell| cell.value != Value::Empty);
                if self.wanted && (has_values || self.row_repeats <= MOST_EMPTY_REPEATS) {
                    self.total_cells = self
                        .total_cells
                        .saturating_add(rows.len().saturating_mul(self.cells.len()));
                    Limit::OdsCells.check(self.total_cells)?;
                    let digits =
                        self.cells.iter().filter(|cell| cell.value.content().digit().is_some());
                    self.repeated_digits += rows.len().saturating_sub(1) * digits.count();
                    Limit::RepeatedDigits.check(self.repeated_digits)?;
                    rows.into_iter().try_for_each(|row| visitor.row(row, &self.cells))?;
                }
            }
            _ => self.close_cell(),
        }
        Ok(())
    }

    fn close_cell(&mut self) {
        let Some(OpenCell { mut cell, look, repeats, text, .. }) = self.cell.take() else { return };
        if cell.value == Value::Empty && !text.is_empty() {
            // Repeats multiply the text, and only a puzzle's worth of it can matter.
            cell.value = Value::Text(if repeats > 1 {
                text.chars().take(200).collect()
            } else {
                text.into()
            });
        }
        let columns = self.column..(self.column + repeats).min(MAX_COLUMNS);
        self.column = columns.end;
        let is_padding = cell.value == Value::Empty && repeats > MOST_EMPTY_REPEATS;
        for column in columns.take(if is_padding { 9 } else { usize::MAX }) {
            let look = look.or(self.column_looks.get(column as usize).copied()).unwrap_or_default();
            if cell.value != Value::Empty || look.has_style {
                self.cells.push(SheetCell { column, look, ..cell.clone() });
            }
        }
    }
}

impl OpenCell {
    /// Takes an event from inside the cell, and says whether it was the cell's end.
    fn read(&mut self, event: &Event<'_>, source: &str, styles: &Styles) -> bool {
        match event {
            Event::Start(tag) => {
                if self.depth == 0 {
                    // Comments and drawings hold paragraphs too, one level down.
                    self.in_paragraph = local(tag.name().0) == "p";
                    self.text.extend((self.in_paragraph && !self.text.is_empty()).then_some('\n'));
                } else if let Some(font) = styles
                    .named(tag, "style-name")
                    .and_then(|style| style.look.font)
                    .filter(|_| self.in_paragraph)
                {
                    self.look.get_or_insert_default().font = Some(font);
                }
                self.depth += 1;
            }
            Event::End(_) if self.depth == 0 => return true,
            Event::End(_) => self.depth -= 1,
            Event::Empty(_) if self.depth > 0 && self.in_paragraph => self.text.push(' '),
            _ if self.depth > 0 && self.in_paragraph => self.text.push_str(&text_of(event, source)),
            _ => {}
        }
        false
    }
}

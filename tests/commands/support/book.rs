//! Looks inside a workbook with a parser that shares no code with the program.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use roxmltree::{Document, Node};

#[derive(Clone)]
pub struct Book {
    pub parts: BTreeMap<String, Vec<u8>>,
}

/// A cell with its style resolved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellView {
    pub value: String,
    pub is_number: bool,
    pub formula: Option<String>,
    pub style_id: usize,
    /// The colour's attributes, such as `FF0000FF` or `theme=1`.
    pub font: String,
    pub fill: String,
    pub bold: bool,
    pub underline: String,
    /// The code, or the id of a built-in format.
    pub number_format: String,
    pub border_id: String,
    pub style_name: String,
}

pub fn children<'a, 'x>(node: Node<'a, 'x>) -> Vec<Node<'a, 'x>> {
    node.children().filter(Node::is_element).collect()
}

pub fn all<'a, 'x>(node: Node<'a, 'x>, name: &'a str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.descendants().filter(move |node| node.is_element() && node.tag_name().name() == name)
}

pub fn list<'a, 'x>(document: &'a Document<'x>, name: &'a str) -> Vec<Node<'a, 'x>> {
    children(document.root_element())
        .into_iter()
        .find(|node| node.tag_name().name() == name)
        .map(children)
        .unwrap_or_default()
}

/// The row and column of an address such as `B3`, both from 1.
pub fn position(address: &str) -> (u32, u32) {
    let (letters, digits) =
        address.split_at(address.find(|symbol: char| symbol.is_ascii_digit()).unwrap());
    (
        digits.parse().unwrap(),
        letters.bytes().fold(0, |column, letter| column * 26 + u32::from(letter - b'@')),
    )
}

/// Each cell of a sheet by row and column, counting those that give no address.
pub fn cell_nodes<'a, 'x>(sheet: &'a Document<'x>) -> Vec<((u32, u32), Node<'a, 'x>)> {
    let (mut cells, mut row_number) = (Vec::new(), 0);
    for row in list(sheet, "sheetData") {
        row_number = row.attribute("r").map_or(row_number + 1, |number| number.parse().unwrap());
        let mut at = (row_number, 0);
        for cell in all(row, "c") {
            at = cell.attribute("r").map_or((row_number, at.1 + 1), position);
            assert_eq!(at.0, row_number, "a cell lies outside its row");
            cells.push((at, cell));
        }
    }
    cells
}

impl Book {
    pub fn new(bytes: &[u8]) -> Self {
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let names: Vec<String> =
            archive.file_names_raw().map(|name| String::from_utf8_lossy(name).into()).collect();
        let mut parts = BTreeMap::new();
        for (index, name) in names.into_iter().enumerate().filter(|(_, name)| !name.ends_with('/'))
        {
            let mut content = Vec::new();
            archive.by_index(index).unwrap().read_to_end(&mut content).unwrap();
            assert!(parts.insert(name, content).is_none(), "a part occurs twice");
        }
        Self { parts }
    }

    /// The package zipped again, as by another program.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in &self.parts {
            zip.start_file(
                name,
                zip::write::SimpleFileOptions::default().compression_level(Some(1)),
            )
            .unwrap();
            zip.write_all(content).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    #[track_caller]
    pub fn text(&self, part: &str) -> &str {
        std::str::from_utf8(&self.parts[part]).unwrap()
    }

    #[track_caller]
    pub fn replace(mut self, part: &str, old: &str, new: &str) -> Self {
        assert!(self.text(part).contains(old), "{part} lacks {old}");
        let text = self.text(part).replacen(old, new, 1);
        self.parts.insert(part.into(), text.into());
        self
    }

    /// Types a value into a cell of the first sheet, keeping its style.
    #[track_caller]
    pub fn typed(self, address: &str, value: &str) -> Self {
        self.typed_in_style(address, value, None)
    }

    #[track_caller]
    pub fn typed_in_style(self, address: &str, value: &str, new_style: Option<usize>) -> Self {
        let part = self.sheets()[0].1.clone();
        let sheet = Document::parse(self.text(&part)).unwrap();
        let cell =
            all(sheet.root(), "c").find(|cell| cell.attribute("r") == Some(address)).unwrap();
        let (old, style) = (
            self.text(&part)[cell.range()].to_owned(),
            cell.attribute("s").unwrap_or("0").to_owned(),
        );
        let style = new_style.map_or(style, |id| id.to_string());
        let value = if value.is_empty() { String::new() } else { format!("<v>{value}</v>") };
        self.replace(&part, &old, &format!("<c r=\"{address}\" s=\"{style}\">{value}</c>"))
    }

    /// The name and part of each sheet.
    pub fn sheets(&self) -> Vec<(String, String)> {
        let workbook = Document::parse(self.text("xl/workbook.xml")).unwrap();
        let relationships = Document::parse(self.text("xl/_rels/workbook.xml.rels")).unwrap();
        let sheet = |sheet: Node<'_, '_>| {
            let id = sheet.attributes().find(|attribute| attribute.name() == "id").unwrap().value();
            let target = all(relationships.root(), "Relationship")
                .find(|node| node.attribute("Id") == Some(id))
                .unwrap()
                .attribute("Target")
                .unwrap();
            (
                sheet.attribute("name").unwrap().into(),
                target.strip_prefix('/').map_or(format!("xl/{target}"), Into::into),
            )
        };
        list(&workbook, "sheets").into_iter().map(sheet).collect()
    }

    pub fn sheet_names(&self) -> Vec<String> {
        self.sheets().into_iter().map(|(name, _)| name).collect()
    }

    /// The number of fonts, fills, cell formats and named styles.
    pub fn style_counts(&self) -> [usize; 4] {
        let styles = Document::parse(self.text("xl/styles.xml")).unwrap();
        ["fonts", "fills", "cellXfs", "cellStyles"].map(|name| list(&styles, name).len())
    }

    /// The cells of the sheet at this position, by row and column from 1.
    pub fn cells(&self, sheet: usize) -> BTreeMap<(u32, u32), CellView> {
        let parse = |part| {
            Document::parse(if self.parts.contains_key(part) { self.text(part) } else { "<none/>" })
                .unwrap()
        };
        let (styles, strings) = (parse("xl/styles.xml"), parse("xl/sharedStrings.xml"));
        let [formats, fonts, fills, names] =
            ["cellXfs", "fonts", "fills", "cellStyles"].map(|name| list(&styles, name));
        let text_in = |node| all(node, "t").filter_map(|text| text.text()).collect::<String>();
        let strings: Vec<String> = all(strings.root(), "si").map(text_in).collect();
        let colour = |node: Option<&Node<'_, '_>>, name| {
            let attributes = node
                .and_then(|node| all(*node, name).next())
                .into_iter()
                .flat_map(|colour| colour.attributes());
            attributes
                .map(|attribute| {
                    format!("{}={}", attribute.name(), attribute.value()).replace("rgb=", "")
                })
                .collect::<Vec<_>>()
                .join(" ")
        };
        let sheet = Document::parse(self.text(&self.sheets()[sheet].1)).unwrap();
        let view = |cell: Node<'_, '_>| {
            let style_id = cell.attribute("s").map_or(0, |id| id.parse().unwrap());
            let attribute =
                |key| formats.get(style_id).and_then(|format| format.attribute(key)).unwrap_or("0");
            let (font, fill) = (
                fonts.get(attribute("fontId").parse::<usize>().unwrap()),
                fills.get(attribute("fillId").parse::<usize>().unwrap()),
            );
            let value = all(cell, "v").next().and_then(|value| value.text()).unwrap_or_default();
            CellView {
                value: match cell.attribute("t") {
                    Some("s") => strings[value.parse::<usize>().unwrap()].clone(),
                    Some("inlineStr") => all(cell, "t").filter_map(|text| text.text()).collect(),
                    _ => value.into(),
                },
                is_number: !value.is_empty() && matches!(cell.attribute("t"), None | Some("n")),
                formula: all(cell, "f")
                    .next()
                    .map(|formula| formula.text().unwrap_or_default().into()),
                style_id,
                font: colour(font, "color"),
                fill: colour(fill, "fgColor"),
                bold: font.is_some_and(|font| all(*font, "b").next().is_some()),
                underline: font
                    .and_then(|font| all(*font, "u").next())
                    .map_or("", |line| line.attribute("val").unwrap_or("single"))
                    .into(),
                number_format: all(styles.root(), "numFmt")
                    .find(|format| format.attribute("numFmtId") == Some(attribute("numFmtId")))
                    .and_then(|format| format.attribute("formatCode"))
                    .unwrap_or(attribute("numFmtId"))
                    .into(),
                border_id: attribute("borderId").into(),
                style_name: names
                    .iter()
                    .find(|name| name.attribute("xfId") == Some(attribute("xfId")))
                    .and_then(|name| name.attribute("name"))
                    .unwrap_or_default()
                    .into(),
            }
        };
        cell_nodes(&sheet).into_iter().map(|(at, cell)| (at, view(cell))).collect()
    }

    /// A cell of the first sheet.
    pub fn cell(&self, address: &str) -> CellView {
        self.cells(0).remove(&position(address)).unwrap_or_default()
    }

    /// The 81 cells from this corner, with `.` for an empty one.
    pub fn grid(&self, sheet: usize, corner: &str) -> String {
        let (cells, (top, left)) = (self.cells(sheet), position(corner));
        let value = |index: u32| {
            cells.get(&(top + index / 9, left + index % 9)).map_or("", |cell| &cell.value)
        };
        (0..81).map(value).map(|value| if value.is_empty() { "." } else { value }).collect()
    }

    /// The values of a sheet, row by row, with gaps as empty strings.
    pub fn rows(&self, sheet: usize) -> Vec<Vec<String>> {
        let mut rows: Vec<Vec<String>> = Vec::new();
        for ((row, column), cell) in self.cells(sheet) {
            rows.resize(row as usize, Vec::new());
            rows[row as usize - 1].resize(column as usize - 1, String::new());
            rows[row as usize - 1].push(cell.value);
        }
        rows
    }
}

//! The stylesheet, and the look that each cell style gives.

use std::collections::HashMap;

use super::colour::{Colour, Palette};
use super::package::Package;
use super::style_name::{FormerFill, StyleName};
use crate::formats::archive::Archive;
use crate::formats::xml::{Element, Tree};
use crate::formats::{Fault, Limit};
use crate::sheet::{Line, Look, Rgb};

pub const ORDER: [&str; 7] =
    ["numFmts", "fonts", "fills", "borders", "cellStyleXfs", "cellXfs", "cellStyles"];

pub struct Styles {
    pub tree: Tree,
    pub palette: Palette,
    /// The name of each named style, by its position in `cellStyleXfs`.
    pub names: HashMap<usize, String>,
    number_formats: HashMap<usize, String>,
    /// By cell style id: its look, and the colour that its number format gives numbers.
    looks: Vec<(Look, Option<Rgb>)>,
}

impl Styles {
    pub fn read(archive: &mut Archive, package: &Package) -> Result<Self, Fault> {
        let mut tree_of = |kind| {
            package
                .related(kind)
                .filter(|part| archive.find(part).is_some())
                .map(|part| archive.tree(&part))
        };
        let tree = match tree_of("styles") {
            Some(tree) => tree?,
            None => Tree::parse(&format!(
                "{}<styleSheet xmlns=\"{}\"/>",
                super::DECLARATION,
                package.namespace()
            ))?,
        };
        Limit::CellStyles.check(tree.root.list("cellXfs").len())?;
        // Colours by slot fall back on Office's, so a broken theme is no reason to refuse the file.
        let theme = tree_of("theme").and_then(Result::ok);
        let palette = Palette::new(&tree.root, theme.as_ref().map(|theme| &theme.root));
        let by_id = |list, id, text| -> HashMap<usize, String> {
            tree.root
                .list(list)
                .iter()
                .filter_map(|item| Some((item.number(id)?, item.get(text)?.into())))
                .collect()
        };
        let (names, number_formats) =
            (by_id("cellStyles", "xfId", "name"), by_id("numFmts", "numFmtId", "formatCode"));
        let mut styles = Self { tree, palette, names, number_formats, looks: Vec::new() };
        let formats =
            (0..styles.tree.root.list("cellXfs").len()).filter_map(|id| styles.item("cellXfs", id));
        styles.looks = formats.map(|format| styles.look_of(format)).collect();
        let default = styles.item("cellXfs", 0).map(dress);
        for id in 1..styles.looks.len() {
            styles.looks[id].0.dressed = styles.item("cellXfs", id).map(dress) != default;
        }
        Ok(styles)
    }

    /// The look of a cell with this style id. An id out of range counts as the default.
    #[inline]
    pub fn look(&self, id: u32, is_number: bool) -> Look {
        let (look, number_colour) =
            self.looks.get(id as usize).or(self.looks.first()).copied().unwrap_or_default();
        Look { font: number_colour.filter(|_| is_number).or(look.font), ..look }
    }

    /// The number of cell styles as read.
    pub fn count(&self) -> usize {
        self.looks.len()
    }

    /// An entry of one of the stylesheet's lists.
    pub fn item(&self, list: &str, index: usize) -> Option<&Element> {
        let item = self.tree.root.list(list).get(index)?;
        if item.name() == "AlternateContent" {
            item.children.last()?.children.first()
        } else {
            Some(item)
        }
    }

    /// The font, fill or border that a format refers to.
    pub fn part_of(&self, format: &Element, list: &str, key: &str) -> Option<&Element> {
        self.item(list, format.number(key).unwrap_or(0))
    }

    /// What the format's named style records, if it is one of ours.
    pub fn name_of(&self, format: &Element) -> Option<StyleName> {
        let name = StyleName::parse(self.names.get(&format.number("xfId")?)?, &self.palette)?;
        let font = self.part_of(format, "fonts", "fontId").and_then(|font| font.child("color"));
        name.paint.survives(self.palette.resolve(&Colour::of(font))).then_some(name)
    }

    pub fn number_format(&self, format: &Element) -> Option<&str> {
        self.number_formats.get(&format.number("numFmtId")?).map(String::as_str)
    }

    pub fn fill_colour(&self, fill: Option<&Element>) -> Option<Rgb> {
        let fill = fill?.children.first()?;
        let colour = match fill.name() {
            "gradientFill" => fill.children.last()?.child("color"),
            _ => fill
                .child("fgColor")
                .filter(|_| fill.get("patternType").is_some_and(|pattern| pattern != "none")),
        };
        self.palette.resolve(&Colour::of(colour))
    }

    fn look_of(&self, format: &Element) -> (Look, Option<Rgb>) {
        let name = self.name_of(format).unwrap_or_default();
        let font = self.part_of(format, "fonts", "fontId");
        let font_colour =
            name.font.unwrap_or_else(|| Colour::of(font.and_then(|font| font.child("color"))));
        let fill = match &name.fill {
            Some(FormerFill::Solid(colour)) => self.palette.resolve(colour),
            Some(FormerFill::Other(index)) => self.fill_colour(self.item("fills", *index)),
            None => self.fill_colour(self.part_of(format, "fills", "fillId")),
        };
        let border = self.part_of(format, "borders", "borderId");
        let line = |names: [&str; 2]| match names
            .iter()
            .find_map(|name| border?.child(name)?.get("style"))
            .as_deref()
        {
            None | Some("none") => Line::None,
            Some(style) if style.starts_with("medium") || matches!(style, "thick" | "double") => {
                Line::Thick
            }
            Some(_) => Line::Thin,
        };
        let look = Look {
            font: self.palette.resolve(&font_colour),
            fill: fill.filter(|&fill| fill != Rgb::WHITE),
            bold: font
                .and_then(|font| font.child("b"))
                .is_some_and(|bold| !bold.is("val", "0") && !bold.is("val", "false")),
            top: line(["top"; 2]),
            bottom: line(["bottom"; 2]),
            left: line(["left", "start"]),
            right: line(["right", "end"]),
            paint: name.paint,
            ..Look::default()
        };
        let number_colour = self.number_format(format).and_then(Colour::of_number_format);
        (look, number_colour.and_then(|colour| self.palette.resolve(&colour)))
    }
}

/// What sets a cell apart to the eye; some programs give plain cells a style id of their own.
fn dress(format: &Element) -> ([usize; 3], Option<String>) {
    let alignment = format
        .child("alignment")
        .and_then(|alignment| alignment.get("horizontal"))
        .filter(|side| side != "general");
    (
        ["fontId", "fillId", "borderId"].map(|key| format.number(key).unwrap_or(0)),
        alignment.map(Into::into),
    )
}

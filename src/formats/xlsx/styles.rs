//! The stylesheet as XML, with its named styles and palette.

use std::collections::HashMap;

use super::colour::{Colour, ColourTable};
use super::conditional::effect_of_format;
use super::package::Package;
use super::style_name::StyleName;
use crate::formats::archive::Archive;
use crate::formats::xml::{DECLARATION, Element, Tree};
use crate::formats::{Fault, Limit};
use crate::sheet::{Paint, Rgb};

pub const ORDER: [&str; 8] =
    ["numFmts", "fonts", "fills", "borders", "cellStyleXfs", "cellXfs", "cellStyles", "dxfs"];

pub struct Styles {
    pub tree: Tree,
    pub palette: ColourTable,
    /// The name of each named style, by its position in `cellStyleXfs`.
    pub names: HashMap<usize, String>,
    /// Of each format that a conditional rule may apply, if it changes the font or fill.
    pub effects: Vec<Option<u64>>,
    number_formats: HashMap<usize, String>,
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
                DECLARATION,
                package.namespace()
            ))?,
        };
        Limit::CellStyles.check(tree.root.list("cellXfs").len())?;
        // Colours by slot fall back on Office's, so a broken theme is no reason to refuse the file.
        let theme = tree_of("theme").and_then(Result::ok);
        let palette = ColourTable::new(&tree.root, theme.as_ref().map(|theme| &theme.root));
        let by_id = |list, id, text| -> HashMap<usize, String> {
            tree.root
                .list(list)
                .iter()
                .filter_map(|item| Some((item.number(id)?, item.get(text)?.into())))
                .collect()
        };
        let (names, number_formats) =
            (by_id("cellStyles", "xfId", "name"), by_id("numFmts", "numFmtId", "formatCode"));
        let effects =
            tree.root.list("dxfs").iter().map(|it| effect_of_format(chosen(it)?)).collect();
        Ok(Self { tree, palette, names, effects, number_formats })
    }

    pub fn paint_of(&self, id: u32) -> Paint {
        let name = self.item("cellXfs", id as usize).and_then(|format| self.name_of(format));
        name.map_or(Paint::NONE, |name| name.paint)
    }

    /// An entry of one of the stylesheet's lists.
    pub fn item(&self, list: &str, index: usize) -> Option<&Element> {
        chosen(self.tree.root.list(list).get(index)?)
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
        let colour = match (fill.name(), fill.get("patternType").as_deref()) {
            ("gradientFill", _) => fill.children.last()?.child("color"),
            (_, None | Some("none")) => None,
            (_, Some("solid")) if fill.child("fgColor").is_none() => return Some(Rgb::BLACK),
            (_, Some("solid")) => fill.child("fgColor"),
            _ => fill.child("bgColor"),
        };
        self.palette.resolve(&Colour::of(colour))
    }
}

/// The item itself or, where a program offers alternatives, the one for other programs.
pub fn chosen(item: &Element) -> Option<&Element> {
    if item.name() == "AlternateContent" {
        item.children.last()?.children.first()
    } else {
        Some(item)
    }
}

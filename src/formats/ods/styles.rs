//! A document's styles, and the look that each cell style gives.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::formats::xlsx::StyleName;
use crate::formats::xml::Element;
use crate::formats::{Fault, Limit};
use crate::sheet::{Line, Look, Rgb};

pub const CELL: &str = "table-cell";
pub const CELL_PROPERTIES: &str = "table-cell-properties";
pub const TEXT_PROPERTIES: &str = "text-properties";
/// Parents may run in a circle.
const MOST_PARENTS: usize = 32;

/// Styles by family and name. Number formats have no family.
#[derive(Default)]
pub struct Catalogue(HashMap<String, HashMap<String, Element>>);

impl Catalogue {
    pub fn add(&mut self, style: Element) {
        let [family, name] =
            ["family", "name"].map(|key| style.get(key).unwrap_or_default().into_owned());
        self.0.entry(family).or_default().insert(name, style);
    }

    pub fn get(&self, family: &str, name: &str) -> Option<&Element> {
        self.0.get(family)?.get(name)
    }

    pub fn all(&self, family: &str) -> impl Iterator<Item = (&String, &Element)> {
        self.0.get(family).into_iter().flatten()
    }
}

#[derive(Default)]
pub struct Styles {
    /// Those that the user sees, which alone can be parents.
    pub named: Catalogue,
    pub automatic: Catalogue,
    /// By cell style: its look, and the colour that its number format gives numbers.
    looks: HashMap<String, (Look, Option<Rgb>)>,
}

impl Styles {
    pub fn new(named: Vec<Element>, automatic: Vec<Element>) -> Result<Self, Fault> {
        Limit::OdsStyles.check(named.len() + automatic.len())?;
        let mut styles = Self::default();
        named.into_iter().for_each(|style| styles.named.add(style));
        automatic.into_iter().for_each(|style| styles.automatic.add(style));
        let all = styles.named.all(CELL).chain(styles.automatic.all(CELL));
        styles.looks = all
            .filter(|(name, _)| !name.is_empty())
            .map(|(name, style)| {
                let shown = Look { has_style: name != "Default", ..styles.shown(style) };
                let look = styles.name_of(style).map_or(shown, |name| name.former_look(shown));
                (name.clone(), (look, styles.number_colour(style)))
            })
            .collect();
        Ok(styles)
    }

    pub fn get(&self, family: &str, name: &str) -> Option<&Element> {
        self.automatic.get(family, name).or_else(|| self.named.get(family, name))
    }

    pub fn look(&self, name: &str, is_number: bool) -> Look {
        let (look, number_colour) = self.looks.get(name).copied().unwrap_or_default();
        Look { font: number_colour.filter(|_| is_number).or(look.font), ..look }
    }

    /// The style and its ancestors.
    fn lineage<'a>(&'a self, style: &'a Element) -> impl Iterator<Item = &'a Element> {
        let parent = |style: &&Element| {
            self.named.get(&style.get("family")?, &style.get("parent-style-name")?)
        };
        std::iter::successors(Some(style), parent).take(MOST_PARENTS)
    }

    pub fn property<'a>(
        &'a self,
        style: &'a Element,
        group: &str,
        name: &str,
    ) -> Option<Cow<'a, str>> {
        self.lineage(style).find_map(|style| style.child(group)?.get(name))
    }

    /// `None` if the style says nothing of colour, and `Some(None)` for the automatic one.
    pub fn font_colour(&self, style: &Element) -> Option<Option<Rgb>> {
        self.lineage(style).find_map(|style| match style.child(TEXT_PROPERTIES)? {
            text if text.is("use-window-font-color", "true") => Some(None),
            text => Some(Rgb::parse(&text.get("color")?)),
        })
    }

    /// What the style's name records, if it is one of ours.
    pub fn name_of(&self, style: &Element) -> Option<StyleName> {
        let title = self.lineage(style).find_map(|style| style.get("display-name"))?;
        StyleName::parse_plain(&title)
            .filter(|name| name.paint.survives(self.font_colour(style).flatten()))
    }

    /// The look that the style shows, with any paint of ours.
    pub fn shown(&self, style: &Element) -> Look {
        let line = |side| {
            let border = self
                .lineage(style)
                .filter_map(|style| style.child(CELL_PROPERTIES))
                .find_map(|cell| cell.get(side).or_else(|| cell.get("border")));
            border.map_or(Line::None, |border| line_of(&border))
        };
        let weight = self.property(style, TEXT_PROPERTIES, "font-weight");
        Look {
            font: self.font_colour(style).flatten(),
            fill: self
                .property(style, CELL_PROPERTIES, "background-color")
                .and_then(|fill| Rgb::parse(&fill)),
            bold: matches!(weight.as_deref(), Some("bold" | "600" | "700" | "800" | "900")),
            top: line("border-top"),
            bottom: line("border-bottom"),
            left: line("border-left"),
            right: line("border-right"),
            ..Look::default()
        }
    }

    /// The format that the style gives positive numbers, and whether it gives all of them the same.
    pub fn number_format(&self, style: &Element) -> Option<(&Element, bool)> {
        let format =
            self.get("", &self.lineage(style).find_map(|style| style.get("data-style-name"))?)?;
        for map in format.children.iter().filter(|child| child.name() == "map") {
            match map.get("condition")?.replace(' ', "").trim_start_matches("value()") {
                ">0" | ">=0" | "!=0" => {
                    return Some((self.get("", &map.get("apply-style-name")?)?, true));
                }
                "<0" | "<=0" | "=0" => {}
                _ => return Some((format, false)),
            }
        }
        Some((format, true))
    }

    pub fn number_colour(&self, style: &Element) -> Option<Rgb> {
        let (format, _) = self.number_format(style).filter(|(_, is_uniform)| *is_uniform)?;
        Rgb::parse(&format.child(TEXT_PROPERTIES)?.get("color")?)
    }

    pub fn is_hidden(&self, table_style: &str) -> bool {
        let style = self.get("table", table_style);
        style
            .and_then(|style| self.property(style, "table-properties", "display"))
            .is_some_and(|shown| shown == "false")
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

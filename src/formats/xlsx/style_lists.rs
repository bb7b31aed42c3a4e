//! Finds entries in the stylesheet's lists, adding only those that it lacks.

use std::collections::HashMap;

use super::colour::Colour;
use super::style_name::FormerFill;
use super::styles::{ORDER, Styles};
use crate::formats::xml::Element;

pub struct Lists {
    pub styles: Styles,
    /// For each list, the first position of every distinct entry.
    known: HashMap<&'static str, HashMap<String, usize>>,
    has_defaults: bool,
    pub changed: bool,
}

impl Lists {
    pub fn new(styles: Styles) -> Self {
        Self { styles, known: HashMap::new(), has_defaults: false, changed: false }
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.styles
            .names
            .iter()
            .filter(|(_, known)| known.eq_ignore_ascii_case(name))
            .map(|(&id, _)| id)
            .min()
    }

    /// The named style with this name, made to look like this font and fill if it is new.
    pub fn named_style(&mut self, name: String, font: &Element, fill: usize) -> usize {
        self.named(&name).unwrap_or_else(|| {
            let root = font.make("styleSheet", &[]);
            let (font, fill) = (self.intern("fonts", font.clone()).to_string(), fill.to_string());
            let format = root.make(
                "xf",
                &[("numFmtId", "0"), ("fontId", &font), ("fillId", &fill), ("borderId", "0")],
            );
            let id = self.push("cellStyleXfs", format);
            self.push(
                "cellStyles",
                root.make("cellStyle", &[("name", &name), ("xfId", &id.to_string())]),
            );
            self.styles.names.insert(id, name);
            id
        })
    }

    pub fn fill_id(&mut self, fill: &FormerFill) -> usize {
        let root = &self.styles.tree.root;
        let fills = root.list("fills");
        match fill {
            FormerFill::Other(index) => {
                Some(*index).filter(|&index| index < fills.len()).unwrap_or(0)
            }
            FormerFill::Solid(colour) => match (
                fills.iter().position(|fill| solid_colour(Some(fill)).as_ref() == Some(colour)),
                colour.to_element(root, "fgColor"),
            ) {
                (None, Some(colour)) => {
                    let pattern = root
                        .make("patternFill", &[("patternType", "solid")])
                        .with(colour)
                        .with(root.make("bgColor", &[("indexed", "64")]));
                    self.push("fills", root.make("fill", &[]).with(pattern))
                }
                (known, _) => known.unwrap_or(0),
            },
        }
    }

    pub fn set_number_format(&mut self, format: &mut Element, code: &str) {
        let formats = self.styles.tree.root.list("numFmts");
        let known = formats
            .iter()
            .find(|known| known.is("formatCode", code))
            .and_then(|known| known.number("numFmtId"));
        let next = formats
            .iter()
            .filter_map(|known| known.number::<u32>("numFmtId"))
            .fold(163, u32::max)
            .saturating_add(1);
        let id = known.or((code == "0").then_some(1)).unwrap_or_else(|| {
            self.push(
                "numFmts",
                format.make("numFmt", &[("numFmtId", &next.to_string()), ("formatCode", code)]),
            );
            next
        });
        format.set("numFmtId", id);
    }

    /// The position of an entry like `item`, which is added if there is none.
    pub fn intern(&mut self, list: &'static str, item: Element) -> usize {
        if !self.known.contains_key(list) {
            let entries = (0..self.styles.tree.root.list(list).len()).rev();
            let known = entries
                .filter_map(|index| Some((self.key(self.styles.item(list, index)?), index)))
                .collect();
            self.known.insert(list, known);
        }
        let key = self.key(&item);
        self.known[list].get(&key).copied().unwrap_or_else(|| {
            let index = self.push(list, item);
            self.known.entry(list).or_default().insert(key, index);
            index
        })
    }

    /// Stylesheets repeat fonts, so a format's key holds its font and not that font's position.
    fn key(&self, item: &Element) -> String {
        let Some(font) =
            self.styles.part_of(item, "fonts", "fontId").filter(|_| item.name() == "xf")
        else {
            return item.canonical();
        };
        let mut format = item.clone();
        format.unset("fontId");
        for key in ["fillId", "xfId"] {
            let number = item.number(key).unwrap_or(0usize).to_string();
            if !item.is(key, &number) {
                format.set(key, number);
            }
        }
        format.canonical() + &font.canonical()
    }

    fn push(&mut self, list: &str, item: Element) -> usize {
        self.changed = true;
        let list = self.styles.tree.root.ensure(list, &ORDER);
        list.children.push(item);
        list.set("count", list.children.len());
        list.children.len() - 1
    }

    /// Gives a missing or partial stylesheet the entries that Excel takes for granted.
    pub fn ensure_defaults(&mut self) {
        if std::mem::replace(&mut self.has_defaults, true) {
            return;
        }
        let root = self.styles.tree.root.make("styleSheet", &[]);
        let pattern =
            |kind| root.make("fill", &[]).with(root.make("patternFill", &[("patternType", kind)]));
        let format = root
            .make("xf", &[("numFmtId", "0"), ("fontId", "0"), ("fillId", "0"), ("borderId", "0")]);
        for (list, position, item) in [
            (
                "fonts",
                0,
                root.make("font", &[])
                    .with(root.make("sz", &[("val", "11")]))
                    .with(root.make("name", &[("val", "Calibri")])),
            ),
            ("fills", 0, pattern("none")),
            ("fills", 1, pattern("gray125")),
            ("borders", 0, root.make("border", &[])),
            ("cellStyleXfs", 0, format.clone()),
            ("cellXfs", 0, format),
            (
                "cellStyles",
                0,
                root.make("cellStyle", &[("name", "Normal"), ("xfId", "0"), ("builtinId", "0")]),
            ),
        ] {
            if self.styles.tree.root.list(list).len() == position {
                self.push(list, item);
            }
        }
    }
}

/// The colour of a solid fill, `Colour::Unset` for no fill, and `None` for a pattern or gradient.
pub fn solid_colour(fill: Option<&Element>) -> Option<Colour> {
    let Some(pattern) = fill.and_then(|fill| fill.children.first()) else {
        return Some(Colour::Unset);
    };
    match pattern.get("patternType").as_deref() {
        None | Some("none") if pattern.name() == "patternFill" => Some(Colour::Unset),
        Some("solid") => pattern.child("fgColor").map(|colour| Colour::of(Some(colour))),
        _ => None,
    }
}

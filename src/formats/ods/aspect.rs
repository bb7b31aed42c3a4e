//! The parts of a cell's look that our paint replaces, as attributes of a style.

use super::styles::{CELL_PROPERTIES, Styles, TEXT_PROPERTIES};
use crate::formats::xlsx::Lettering;
use crate::formats::xml::Element;
use crate::sheet::{Rgb, Underline};

pub const PARAGRAPH_PROPERTIES: &str = "paragraph-properties";
const ORDER: [&str; 3] = [CELL_PROPERTIES, PARAGRAPH_PROPERTIES, TEXT_PROPERTIES];

#[derive(Clone, Copy, PartialEq)]
pub enum Aspect {
    Font(Option<Rgb>),
    Fill(Option<Rgb>),
    Underline(Underline),
}

/// Sets attributes, or with `None` removes them, in one group of a style's properties.
pub fn set_properties(style: &mut Element, group: &str, attributes: &[(&str, Option<&str>)]) {
    let properties = style.ensure(group, &ORDER);
    for (name, value) in attributes {
        properties.replace(name, *value);
    }
    if properties.attributes().next().is_none() && properties.children.is_empty() {
        style.remove(group);
    }
}

pub fn underline_of(style: &Element, styles: &Styles) -> Underline {
    let property = |name| styles.property(style, TEXT_PROPERTIES, name);
    match (property("text-underline-style").as_deref(), property("text-underline-type").as_deref())
    {
        (None | Some("none"), _) | (_, Some("none")) => Underline::None,
        (_, Some("double")) => Underline::Double,
        _ => Underline::Single,
    }
}

/// The size is the style's own, as one that it inherits comes back with its parent.
pub fn lettering_of(style: &Element, styles: &Styles) -> Lettering {
    let size = style.child(TEXT_PROPERTIES).and_then(|text| text.get("font-size"));
    let wrapping = styles.property(style, CELL_PROPERTIES, "wrap-option");
    Lettering { size: size.map(Into::into), wraps: wrapping.is_some_and(|it| it == "wrap") }
}

pub fn set_lettering(style: &mut Element, Lettering { size, wraps }: &Lettering) {
    set_properties(style, TEXT_PROPERTIES, &[("fo:font-size", size.as_deref())]);
    set_properties(style, CELL_PROPERTIES, &[("fo:wrap-option", wraps.then_some("wrap"))]);
}

impl Aspect {
    pub fn set(self, style: &mut Element) {
        self.write(style, true);
    }

    /// Gives the style this aspect, from its parent if that has it.
    pub fn restore(self, style: &mut Element, styles: &Styles) {
        self.write(style, false);
        let inherited = match self {
            Self::Font(_) => Self::Font(styles.shown(style).font),
            Self::Fill(_) => Self::Fill(styles.shown(style).fill),
            Self::Underline(_) => Self::Underline(underline_of(style, styles)),
        };
        if inherited != self {
            self.set(style);
        }
    }

    fn write(self, style: &mut Element, is_set: bool) {
        let hex = match self {
            Self::Font(Some(rgb)) | Self::Fill(Some(rgb)) => Some(format!("#{rgb}").to_lowercase()),
            _ => None,
        };
        let (group, mut attributes) = match self {
            Self::Font(rgb) => (
                TEXT_PROPERTIES,
                vec![
                    ("fo:color", hex.as_deref()),
                    ("style:use-window-font-color", rgb.is_none().then_some("true")),
                ],
            ),
            Self::Fill(_) => (
                CELL_PROPERTIES,
                vec![("fo:background-color", hex.as_deref().or(Some("transparent")))],
            ),
            Self::Underline(underline) => {
                let (line, kind) = match underline {
                    Underline::None => ("none", None),
                    Underline::Single | Underline::SingleAccounting => ("solid", Some("single")),
                    Underline::Double | Underline::DoubleAccounting => ("solid", Some("double")),
                };
                (
                    TEXT_PROPERTIES,
                    vec![
                        ("style:text-underline-style", Some(line)),
                        ("style:text-underline-type", kind),
                    ],
                )
            }
        };
        for (_, value) in &mut attributes {
            *value = value.filter(|_| is_set);
        }
        set_properties(style, group, &attributes);
    }
}

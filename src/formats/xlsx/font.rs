//! Changes to a font's element.

use super::colour::Colour;
use super::style_name::underline_name;
use crate::formats::xml::Element;
use crate::sheet::Underline;

pub const FONT_ORDER: [&str; 15] = [
    "b",
    "i",
    "strike",
    "condense",
    "extend",
    "outline",
    "shadow",
    "u",
    "vertAlign",
    "sz",
    "color",
    "name",
    "family",
    "charset",
    "scheme",
];

pub fn set_colour(font: &mut Element, colour: &Colour) {
    match colour.to_element(font, "color") {
        Some(element) => *font.ensure("color", &FONT_ORDER) = element,
        None => font.remove("color"),
    }
}

pub fn set_underline(font: &mut Element, underline: Underline) {
    match underline {
        Underline::None => font.remove("u"),
        Underline::Single => font.ensure("u", &FONT_ORDER).unset("val"),
        other => font.ensure("u", &FONT_ORDER).set("val", underline_name(other)),
    }
}

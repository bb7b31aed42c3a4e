//! Number formats: ours, and what the user's do to a digit.

use super::styles::{Styles, TEXT_PROPERTIES};
use crate::formats::xml::Element;

/// With no number of decimals, as many as the number needs.
pub fn number_format(decimals: Option<usize>) -> Element {
    let mut number = Element::new("number:number", &[("number:min-integer-digits", "1")]);
    number
        .replace("number:decimal-places", decimals.map(|decimals| decimals.to_string()).as_deref());
    Element::new("number:number-style", &[]).with(number)
}

/// Whether the style would show a digit as anything but that digit.
pub fn disguises_digits(style: &Element, styles: &Styles) -> bool {
    styles.number_format(style).is_some_and(|(format, is_uniform)| {
        let is_digits = |part: &Element| match part.name() {
            "number" => {
                part.get("display-factor").is_none()
                    && part.number::<u32>("min-integer-digits") < Some(2)
            }
            name => name == "text-content",
        };
        let is_silent = |part: &Element| {
            matches!(part.name(), "text" | "map" | TEXT_PROPERTIES) && part.text().trim().is_empty()
        };
        let shown: Vec<_> = format.children.iter().filter(|part| !is_silent(part)).collect();
        !(is_uniform && matches!(shown[..], [only] if is_digits(only)))
    })
}

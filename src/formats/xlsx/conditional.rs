//! Reads a sheet's conditional formats, those in an extension too.

use crate::formats::conditional::{ConditionalFormat, effect_of, is_shield, offsets_in};
use crate::formats::xml::{Element, Tree};
use crate::sheet::Area;

/// The effect of a `dxf` element, if it changes the font or fill.
pub fn effect_of_format(format: &Element) -> Option<u64> {
    let parts = ["font", "fill"].map(|name| {
        format.child(name).filter(|it| !it.children.is_empty()).map(Element::canonical)
    });
    parts.iter().any(Option::is_some).then(|| effect_of(parts))
}

/// Reads a `conditionalFormatting` element. `effects` are those of the stylesheet's formats.
pub fn read(xml: &str, effects: &[Option<u64>]) -> Option<ConditionalFormat> {
    let root = Tree::parse(xml).ok()?.root;
    let ranges =
        root.get("sqref").map(String::from).or_else(|| Some(root.child("sqref")?.text()))?;
    let areas: Vec<Area> =
        ranges.split_whitespace().filter_map(|range| Area::parse(range.as_bytes())).collect();
    let base = areas.iter().copied().reduce(Area::union)?.first;
    let rules = root.children.iter().filter_map(|rule| {
        let effect = match rule.child("dxf") {
            Some(format) => effect_of_format(format),
            None => *effects.get(rule.number::<usize>("dxfId")?)?,
        }?;
        let formulas = rule.children.iter().filter(|child| matches!(child.name(), "formula" | "f"));
        let text = formulas.map(Element::text).collect::<Vec<_>>().join(",");
        (!is_shield(&text)).then(|| (effect, offsets_in(&text, base).collect()))
    });
    ConditionalFormat::of(areas, rules)
}

//! Reads conditional formats: LibreOffice's list for each sheet, and the older kind within cell styles.

use std::collections::HashMap;

use super::styles::{CELL, CELL_PROPERTIES, DEFAULT, Styles, TEXT_PROPERTIES};
use crate::formats::conditional::{ConditionalFormat, effect_of, is_shield, offsets_in};
use crate::formats::formula::from_open_formula;
use crate::formats::xml::Element;
use crate::sheet::Area;

#[derive(Default)]
pub struct ConditionalStyles<'a> {
    /// By the name, and by the title, of each named style that changes the font or fill.
    effects: HashMap<String, u64>,
    /// By the cell style that has the rules. They have no areas yet.
    in_styles: HashMap<&'a str, ConditionalFormat>,
}

impl<'a> ConditionalStyles<'a> {
    pub fn new(styles: &'a Styles) -> Self {
        let mut conditions = Self::default();
        for (name, style) in styles.named.all(CELL) {
            let own = styles.lineage(style).take_while(|style| !style.is("name", DEFAULT));
            let changes = own.flat_map(|style| {
                let fill = style.child(CELL_PROPERTIES).and_then(|it| it.get("background-color"));
                [style.child(TEXT_PROPERTIES).map(Element::canonical), fill.map(Into::into)]
            });
            let changes: Vec<String> = changes.flatten().collect();
            if !changes.is_empty() {
                let names =
                    style.get("display-name").map(Into::into).into_iter().chain([name.clone()]);
                conditions.effects.extend(names.zip([effect_of(changes); 2]));
            }
        }
        for (name, style) in styles.named.all(CELL).chain(styles.automatic.all(CELL)) {
            let format = conditions.format(Vec::new(), style, "condition");
            conditions.in_styles.extend(format.map(|format| (name.as_str(), format)));
        }
        conditions
    }

    /// Reads a `conditional-format` element.
    pub fn listed(&self, format: &Element) -> Option<ConditionalFormat> {
        self.format(areas_of(&format.get("target-range-address")?), format, "value")
    }

    /// The rules within a cell style, with its name.
    pub fn in_style(&self, style: &str) -> Option<(&'a str, &ConditionalFormat)> {
        self.in_styles.get_key_value(style).map(|(name, format)| (*name, format))
    }

    /// The rules are the children of `parent`, and `test` is the attribute that has their formula.
    fn format(&self, areas: Vec<Area>, parent: &Element, test: &str) -> Option<ConditionalFormat> {
        let rules = parent.children.iter().filter_map(|rule| {
            let effect = *self.effects.get(&*rule.get("apply-style-name")?)?;
            let formula = from_open_formula(&rule.get(test).filter(|test| !is_shield(test))?);
            let base = areas_of(&rule.get("base-cell-address").unwrap_or_default()).pop();
            Some((effect, base.iter().flat_map(|base| offsets_in(&formula, base.first)).collect()))
        });
        ConditionalFormat::of(areas, rules)
    }
}

/// Reads a list such as `Sheet.A1:Sheet.B2 'My sheet'.C3`.
fn areas_of(ranges: &str) -> Vec<Area> {
    let unquoted: String = ranges.split('\'').step_by(2).collect();
    let corner = |end: &str| Area::parse(end.rsplit('.').next()?.as_bytes());
    let area = |range: &str| range.split(':').filter_map(corner).reduce(Area::union);
    unquoted.split(' ').filter_map(area).collect()
}

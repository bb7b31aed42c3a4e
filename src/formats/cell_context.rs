//! What bears on a block of cells from outside them: formulas that read them, and conditional formats.

use serde::{Deserialize, Serialize};

use super::Limit;
use super::conditional::{ConditionalFormat, effect_of, is_shield, offsets_in};
use super::formula::{Formulas, Watched};
use crate::sheet::{Address, Area};

/// The formulas of a workbook, as Excel spells them. Our figures are kept out of the cells that they read.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct BookFormulas {
    /// Those of the block's sheet, and the ranges of its tables.
    pub here: Vec<String>,
    /// Those of the other sheets.
    pub elsewhere: Vec<String>,
    /// Each defined name, with what it stands for.
    pub names: Vec<(String, String)>,
}

/// A conditional format. It may tell answers from clues.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct CellCondition {
    /// The top, left, bottom and right of each range that it covers, from 0.
    pub ranges: Vec<[u32; 4]>,
    /// The row and column for which its formulas are written.
    pub base: [u32; 2],
    /// The look and the formula of each rule. A look is any text that is equal for equal looks.
    pub rules: Vec<(String, String)>,
}

impl BookFormulas {
    pub(super) fn watched(&self, sheet: &str) -> Result<Watched, Limit> {
        let mut formulas = Formulas::new([(0, sheet)].into_iter());
        self.names.iter().for_each(|(name, text)| formulas.define(None, name, text.clone()));
        for (index, texts) in [&self.here, &self.elsewhere].into_iter().enumerate() {
            for text in texts {
                formulas.add(index, Area::of(Address::default()), text)?;
            }
        }
        Ok(Watched { dependents: formulas.finish().into(), sheet: 0 })
    }
}

impl CellCondition {
    pub(super) fn format(&self) -> Option<ConditionalFormat> {
        let base = Address { row: self.base[0], column: self.base[1] };
        let rules = self.rules.iter().filter(|(_, formula)| !is_shield(formula));
        ConditionalFormat::of(
            self.ranges.iter().copied().map(Area::of_corners).collect(),
            rules.map(|(look, formula)| (effect_of(look), offsets_in(formula, base).collect())),
        )
    }
}

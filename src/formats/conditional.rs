//! What we need to know of conditional formats, in any format of workbook. None is ever evaluated.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::formula::{Referent, references};
use super::patch::SHIELD_FORMULA;
use crate::sheet::{Address, Area};

/// A rule that reads more cells than this is about its neighbours, not about a copy of its grid.
const MOST_OFFSETS: usize = 4;

/// How far down, and how far across, one cell lies from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offset(pub i32, pub i32);

/// The user's rules that change the font or fill of some cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ConditionalFormat {
    pub areas: Vec<Area>,
    /// Equal where rules give the same looks.
    pub effect: u64,
    /// Where the other cells lie that the rules test, seen from any cell of the areas.
    pub offsets: Vec<Offset>,
}

/// The `effect` of a look, however its format describes it.
pub fn effect_of(look: impl Hash) -> u64 {
    FxBuildHasher.hash_one(look)
}

/// Whether the formula is that of a rule of ours.
pub fn is_shield(formula: &str) -> bool {
    formula.contains(SHIELD_FORMULA)
}

/// The cells of its own sheet that a formula, as it is written for `base`, reads by relative references.
pub fn offsets_in(formula: &str, base: Address) -> impl Iterator<Item = Offset> {
    let distance = |from: u32, to: u32| to.wrapping_sub(from) as i32;
    references(formula).into_iter().filter_map(move |reference| match reference.target {
        Referent::Cells(Area { first, last }, false)
            if first == last && reference.sheets.is_none() =>
        {
            Some(Offset(distance(base.row, first.row), distance(base.column, first.column)))
        }
        _ => None,
    })
}

impl ConditionalFormat {
    /// `None` if there are no rules. Each has its effect and its offsets.
    pub(super) fn of(
        areas: Vec<Area>,
        rules: impl Iterator<Item = (u64, Vec<Offset>)>,
    ) -> Option<Self> {
        let (mut effects, mut offsets) = (Vec::new(), Vec::new());
        for (effect, read) in rules {
            effects.push(effect);
            for offset in read.into_iter().filter(|&offset| offset != Offset(0, 0)) {
                if offsets.len() < MOST_OFFSETS && !offsets.contains(&offset) {
                    offsets.push(offset);
                }
            }
        }
        effects.sort_unstable();
        effects.dedup();
        (!effects.is_empty()).then(|| Self { areas, effect: effect_of(effects), offsets })
    }
}

//! An order for any shape but the classic 9x9.

use crate::ShapeError;
use crate::Variant;
use crate::logic::Difficulty;
use std::ops::RangeInclusive;

use crate::generator::objection::Objection;
use crate::generator::order::Order;
use crate::grid::{Board, Shape};
use crate::logic::shaped::{Ladder, Reasoner};
use crate::logic::{Level, Technique};
use crate::solver::{Solutions, suits_lanes};

const DEAD_ENDS_FOR_A_MAP: u64 = 20_000;

#[derive(Debug)]
pub struct ShapedOrder {
    /// What all the puzzles' shapes have in common.
    pub base: Shape,
    /// The rules whose regions, marks or cages each puzzle has for its own.
    pub own: Variant,
    pub terms: Order,
}

impl ShapedOrder {
    /// `None` for the classic 9x9.
    pub fn of(order: &Order) -> Result<Option<Self>, ShapeError> {
        let shape =
            order.shape.clone().map_or_else(|| Shape::of_size(order.size.unwrap_or(9)), Ok)?;
        let lacking = order.variant.unwrap_or_default().in_full() - shape.variant();
        let drawn = [Variant::Jigsaw, Variant::OddEven, Variant::Killer, Variant::CageRepeats];
        let own: Variant = drawn.into_iter().filter(|&rule| lacking.has(rule)).collect();
        let base = shape.with(order.size, order.variant.map(|variant| variant - own))?;
        if base.overlaps() && own.has(Variant::Jigsaw) {
            return Err(ShapeError::Arrangement);
        }
        let is_classic = base.is_classic() && own == Variant::Classic;
        Ok((!is_classic).then(|| Self { base, own, terms: order.clone() }))
    }

    fn ladder(&self) -> Ladder {
        if self.own.has(Variant::Killer) { Ladder::Killer } else { Ladder::of(&self.base) }
    }

    /// Where a dig stops. With that many clues, singles nearly always solve a 4x4, or a puzzle whose rules settle much, so no such one would be medium.
    pub(super) fn usual_clues(&self) -> Option<RangeInclusive<usize>> {
        let settles_much = (self.base.variant() | self.own)
            .has(Variant::Windoku | Variant::OddEven | Variant::AntiKnight | Variant::AntiKing);
        let is_within_reach =
            self.terms.level == Some(Level::Easy) || !settles_much && self.base.size() > 4;
        self.terms
            .usual_clues(self.base.all().len())
            .filter(|_| is_within_reach && self.ladder() != Ladder::Killer)
    }

    /// The hardest technique that a dig may rely on, or `None` if a search will do.
    pub(super) fn hardest_allowed(&self) -> Option<Technique> {
        let techniques = || self.ladder().techniques();
        match self.terms.level {
            Some(Level::Extreme) => None,
            Some(level) => techniques().filter(|&it| self.ladder().level_of(it) <= level).last(),
            // A search cannot make a 25x25 minimal, and leaves more clues than the techniques do.
            None if self.terms.techniques.is_empty() && self.base.size() > 16 => {
                techniques().last()
            }
            None => techniques().filter(|it| self.terms.techniques.contains(it)).last(),
        }
    }

    /// Whether its attempts gain by being made together.
    pub fn digs_in_lanes(&self) -> bool {
        suits_lanes(&self.base)
            && self.ladder() == Ladder::Plain
            && self.terms.pattern.is_none()
            && self.hardest_allowed().is_none()
    }

    pub(super) fn accepts(&self, puzzle: &Board, reasoner: &Reasoner) -> bool {
        let Order { clues, level, techniques, .. } = &self.terms;
        let has_difficulty = || {
            let difficulty = Difficulty::by(reasoner, puzzle);
            let is_wanted = |(used, _): &(Technique, u32)| techniques.contains(used);
            level.is_none_or(|level| level == difficulty.level)
                && (techniques.is_empty() || difficulty.counts.iter().any(is_wanted))
        };
        clues.contains(&puzzle.count())
            && !puzzle.is_full()
            && (level.is_none() && techniques.is_empty() || has_difficulty())
    }

    pub fn objection(&self) -> Option<Objection> {
        let terms = &self.terms;
        if terms.rating.is_some() {
            return Some(Objection::NoScale);
        }
        if let objection @ Some(_) = terms
            .pattern
            .as_ref()
            .and_then(|it| it.objection(&self.base, self.base.variant() | self.own))
        {
            return objection;
        }
        if terms.practice {
            return Some(Objection::PracticeOnlyClassic);
        }
        if !terms.symmetry.suits(&self.base) {
            return Some(Objection::NoSymmetry(terms.symmetry));
        }
        let empty = Board::empty(&self.base);
        if self.base.variant() - Variant::Diagonal != Variant::Classic
            && Solutions::within(&empty, DEAD_ENDS_FOR_A_MAP).next().is_none()
        {
            return Some(Objection::MapHasNoSolution);
        }
        terms.clue_objection(self.possible_clues()).or_else(|| self.difficulty_objection())
    }

    fn difficulty_objection(&self) -> Option<Objection> {
        let Order { level, techniques: asked, .. } = &self.terms;
        let ladder = self.ladder();
        let is_plain_4x4 =
            self.base.size() == 4 && self.base.variant() | self.own == Variant::Classic;
        if is_plain_4x4 && *level > Some(Level::Easy) {
            return Some(Objection::AlwaysEasy);
        }
        let is_expert = |&technique: &Technique| ladder.level_of(technique) == Level::Expert;
        let needs_expert =
            *level == Some(Level::Expert) || !asked.is_empty() && asked.iter().all(is_expert);
        if needs_expert && self.base.size() < 8 && ladder == Ladder::Plain {
            return Some(Objection::TooSmallForExpert);
        }
        let first = *asked.first()?;
        match ladder.techniques().chain([Technique::Guess]).find(|it| asked.contains(it)) {
            None => self.terms.sums_objection().or(Some(Objection::OnlyClassic(first))),
            Some(easiest) => level
                .filter(|&level| ladder.level_of(easiest) > level)
                .map(|level| Objection::AboveLevel(easiest, level)),
        }
    }

    fn possible_clues(&self) -> RangeInclusive<usize> {
        match self.ladder() {
            Ladder::Killer if self.own.has(Variant::Killer) => 0..=0,
            Ladder::Killer => 0..=self.base.all().len() - 1,
            // Any two digits that are both missing could be swapped, unless only one is even.
            Ladder::Plain => {
                let missing =
                    1 + usize::from((self.own | self.base.variant()).has(Variant::OddEven));
                self.base.size() - missing..=self.base.all().len() - 1
            }
        }
    }
}

//! An order for any shape but the classic 9x9.

use crate::ShapeError;
use crate::Variant;
use crate::logic::Difficulty;
use std::ops::RangeInclusive;

use crate::generator::objection::Objection;
use crate::generator::order::Order;
use crate::grid::{Board, Shape};
use crate::logic::shaped::{Reasoner, techniques};
use crate::logic::{Level, Technique};
use crate::solver::Solutions;

const DEAD_ENDS_FOR_A_MAP: u64 = 20_000;

/// The shapes that generated puzzles have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shapes {
    /// All have this one.
    Exactly(Shape),
    /// Each has a random map of regions, which is grown from the boxes of this shape.
    Jigsaws(Shape),
}

impl Shapes {
    /// The shape, or the one from which the maps are grown.
    pub(crate) fn base(&self) -> &Shape {
        let (Self::Exactly(shape) | Self::Jigsaws(shape)) = self;
        shape
    }
}

#[derive(Debug)]
pub struct ShapedOrder {
    pub shapes: Shapes,
    pub terms: Order,
}

impl ShapedOrder {
    /// `None` for the classic 9x9.
    pub fn of(order: &Order) -> Result<Option<Self>, ShapeError> {
        let shape =
            order.shape.clone().map_or_else(|| Shape::of_size(order.size.unwrap_or(9)), Ok)?;
        let shapes = match order.variant {
            Some(Variant::Jigsaw) if shape.boxes().is_some() => {
                Shapes::Jigsaws(shape.with(order.size, None)?)
            }
            variant => Shapes::Exactly(shape.with(order.size, variant)?),
        };
        let is_classic = matches!(&shapes, Shapes::Exactly(shape) if shape.is_classic());
        Ok((!is_classic).then(|| Self { shapes, terms: order.clone() }))
    }

    /// The hardest technique that a dig may rely on, or `None` if a search will do.
    pub(super) fn hardest_allowed(&self) -> Option<Technique> {
        match self.terms.level {
            Some(Level::Extreme) => None,
            Some(level) => techniques().filter(|&it| Reasoner::level_of(it) <= level).last(),
            // A search cannot make a 25x25 minimal, and leaves more clues than the techniques do.
            None if self.terms.techniques.is_empty() && self.shapes.base().size() > 16 => {
                techniques().last()
            }
            None => techniques().filter(|it| self.terms.techniques.contains(it)).last(),
        }
    }

    pub(super) fn accepts(&self, puzzle: &Board, reasoner: &Reasoner) -> bool {
        let Order { clues, level, techniques, .. } = &self.terms;
        let has_difficulty = || {
            let difficulty = Difficulty::of_uses(reasoner.uses(puzzle));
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
        if terms.practice {
            return Some(Objection::PracticeOnlyClassic);
        }
        let empty = Board::empty(self.shapes.base());
        if empty.shape().boxes().is_none()
            && Solutions::within(&empty, DEAD_ENDS_FOR_A_MAP).next().is_none()
        {
            return Some(Objection::MapHasNoSolution);
        }
        terms.clue_objection(self.possible_clues()).or_else(|| self.difficulty_objection())
    }

    fn difficulty_objection(&self) -> Option<Objection> {
        let Order { level, techniques: asked, .. } = &self.terms;
        let is_plain_4x4 = Shape::of_size(4).is_ok_and(|it| self.shapes == Shapes::Exactly(it));
        if is_plain_4x4 && *level > Some(Level::Easy) {
            return Some(Objection::AlwaysEasy);
        }
        let is_expert = |&technique: &Technique| Reasoner::level_of(technique) == Level::Expert;
        let needs_expert =
            *level == Some(Level::Expert) || !asked.is_empty() && asked.iter().all(is_expert);
        if needs_expert && self.shapes.base().size() < 8 {
            return Some(Objection::TooSmallForExpert);
        }
        let first = *asked.first()?;
        match techniques().chain([Technique::Guess]).find(|it| asked.contains(it)) {
            None => Some(Objection::OnlyClassic(first)),
            Some(easiest) => level
                .filter(|&level| Reasoner::level_of(easiest) > level)
                .map(|level| Objection::AboveLevel(easiest, level)),
        }
    }

    /// Any two digits that are both missing could be swapped.
    fn possible_clues(&self) -> RangeInclusive<usize> {
        let shape = self.shapes.base();
        shape.size() - 1..=shape.cell_count() - 1
    }
}

//! Asking for a nested chain, and following the search as it goes.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::tiers::{NestedChain, TIERS};
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::request::{Deduction, Flow, GO_ON, Request};

/// How far a deep rating or explanation has come. There is no telling how many steps remain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeepProgress {
    /// The number of steps taken.
    pub steps: u32,
    /// The rating of the hardest of them, below which the puzzle's cannot be.
    pub rating: Rating,
}

impl DeepProgress {
    pub(in crate::logic) const START: Self = Self { steps: 0, rating: Rating::from_tenths(0) };

    pub(in crate::logic) fn after(self, step: Rating) -> Self {
        Self { steps: self.steps + 1, rating: self.rating.max(step) }
    }
}

/// Someone who is told of progress, and may stop the work.
pub(in crate::logic) struct Watch<'a> {
    report: &'a (dyn Fn(DeepProgress) -> Flow + Sync),
    has_stopped: AtomicBool,
}

impl<'a> Watch<'a> {
    pub fn new(report: &'a (dyn Fn(DeepProgress) -> Flow + Sync)) -> Self {
        Self { report, has_stopped: AtomicBool::new(false) }
    }

    /// Finds nothing if it is stopped.
    pub fn find(&self, position: &Position, progress: DeepProgress) -> Option<NestedChain> {
        let found = NestedChain::find(position, &TIERS, &|| (self.report)(progress));
        self.has_stopped.fetch_or(found.is_break(), Relaxed);
        found.continue_value()?
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped.load(Relaxed)
    }
}

/// The scale's finder. Nested chains are slow, so it looks only for one who asks for them by name.
pub(in crate::logic) fn find_if_named(position: &Position, request: &mut Request) -> Flow {
    if !request.is_selective() {
        return GO_ON;
    }
    let found = Watch::new(&|_| GO_ON).find(position, DeepProgress::START);
    let Some(chain) = found.filter(|chain| chain.complexity() <= request.max_nodes()) else {
        return GO_ON;
    };
    let Deduction { technique, rating, effect } = chain.deduction;
    request.offer_rated(technique, rating, effect, || chain.reason(position))
}

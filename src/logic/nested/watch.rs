//! Asking for a nested chain, and following the search as it goes.

use super::tiers::{NestedChain, TIERS};
use crate::logic::argument::Argument;
use crate::logic::inquiry::{Deduction, GO_ON, Inquiry, Sought};
use crate::logic::position::Position;
use crate::logic::rating::Rating;

/// How far a deep rating or explanation has come. There is no telling how many steps remain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeepProgress {
    /// The number of steps taken.
    pub steps: u32,
    /// The rating of the hardest of them, below which the puzzle's cannot be.
    pub rating: Rating,
    /// Where the long work is a count of solutions, how many it has found.
    pub solutions: u64,
}

impl DeepProgress {
    pub(crate) const fn counted(solutions: u64) -> Self {
        Self { steps: 0, rating: Rating::from_tenths(0), solutions }
    }
}

/// Is told of progress, from any thread, and breaks to stop the work.
pub type Reporter<'a> = dyn Fn(DeepProgress) -> Sought + Sync + 'a;

/// Follows the steps of one puzzle, and reports while a nested chain is sought.
pub(in crate::logic) struct Watch<'a> {
    report: &'a Reporter<'a>,
    progress: DeepProgress,
    has_stopped: bool,
}

impl<'a> Watch<'a> {
    pub fn new(report: &'a Reporter<'a>) -> Self {
        let progress = DeepProgress::counted(0);
        Self { report, progress, has_stopped: false }
    }

    pub fn count(&mut self, step: Rating) {
        self.progress.steps += 1;
        self.progress.rating = self.progress.rating.max(step);
    }

    /// The next nested chain, unless it has more than `max_nodes` or the search is stopped.
    pub fn find(&mut self, position: &Position, max_nodes: Option<usize>) -> Option<NestedChain> {
        let found = NestedChain::find(position, &TIERS, &|| (self.report)(self.progress));
        self.has_stopped |= found.is_break();
        found.continue_value()?.filter(|chain| max_nodes.is_none_or(|it| chain.complexity() <= it))
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }
}

/// The scale's finder. Nested chains are slow, so it looks only for one who asks for them by name.
pub(in crate::logic) fn find_if_named(position: &Position, inquiry: &mut Inquiry) -> Sought {
    if !inquiry.is_selective() {
        return GO_ON;
    }
    let found = Watch::new(&|_| GO_ON).find(position, Some(inquiry.max_nodes()));
    let Some(chain) = found else { return GO_ON };
    // Where easier steps stand, the simplest chain may have no other inside it.
    let reason = chain.reason(position);
    if !matches!(reason.argument, Argument::Nested { .. }) {
        return GO_ON;
    }
    let Deduction { technique, rating, effect } = chain.deduction;
    inquiry.offer_rated(technique, rating, effect, || reason.clone())
}

//! Which of two overlapping windows is the grid. Where no rule says, its place is in doubt.

use std::cmp::Ordering;

use super::drawing::Styling;
use super::edges::Beyond;
use super::layouts::is_regular;
use super::ruling::{Contender, Plainness, Ruling};
use crate::sheet::GridRange;

/// A candidate, and what holds it in place.
#[derive(Clone)]
pub struct Rival {
    pub candidate: Contender,
    /// By axis, whether an edge is marked or it lines up with the grids before it.
    pub anchors: [bool; 2],
    pub styling: Styling,
}

impl Rival {
    pub fn range(&self) -> GridRange {
        self.candidate.evidence.range
    }

    /// The first rule that tells them apart decides.
    pub fn beats(&self, other: &Self) -> bool {
        let rules: [fn(&Self, &Self) -> bool; 13] = [
            Self::keeps_to_the_drawing,
            Self::is_better_outlined,
            Self::holds_the_other,
            Self::is_whole_solution,
            Self::is_far_fuller,
            Self::is_better_proven,
            Self::leaves_less_cut_off,
            Self::is_surer,
            Self::has_fewer_faults,
            Self::is_better_anchored,
            Self::takes_in_what_is_left_over,
            Self::is_evenly_spaced,
            Self::lies_as_the_macros_did,
        ];
        let mut verdicts = rules.into_iter().map(|rule| rule(self, other).cmp(&rule(other, self)));
        let is_contested =
            self.is_proven_but_misplaced(other) || other.is_proven_but_misplaced(self);
        !is_contested && verdicts.find(|order| order.is_ne()) == Some(Ordering::Greater)
    }

    /// What it leaves cut off.
    fn loose_ends(&self) -> usize {
        let Contender { edges, evidence, .. } = &self.candidate;
        // Over a full grid that is a line short, the digits in order are that line and no labels.
        let lacks_a_line = evidence.contents.has_empty_edge()
            && self.digits() * 4 >= evidence.contents.values.len() * 3;
        2 * edges.cuts()
            + edges.count(Beyond::Stray)
            + if lacks_a_line { edges.count(Beyond::Counting) } else { 0 }
    }

    fn is_puzzle(&self) -> bool {
        matches!(self.candidate.verdict, Ruling::Puzzle(_))
    }

    fn digits(&self) -> usize {
        self.candidate.evidence.order.digits
    }

    fn clashes(&self) -> usize {
        self.candidate.evidence.order.clashes()
    }

    /// One solution may come by chance, so it does not outweigh a sound rival that lies better.
    fn is_proven_but_misplaced(&self, other: &Self) -> bool {
        self.candidate.outline == other.candidate.outline
            && !self.candidate.evidence.is_solution()
            && other.is_puzzle()
            && other.clashes() + other.candidate.evidence.contents.bad == 0
            && (other.loose_ends() < self.loose_ends() || other.is_better_anchored(self))
            && self.is_better_proven(other)
    }

    /// It steps over a line that was put into a drawn grid, where the other takes in bare cells.
    fn keeps_to_the_drawing(&self, other: &Self) -> bool {
        self.styling == Styling::Whole
            && other.styling != Styling::Whole
            && !is_regular(self.range())
            && self.is_puzzle()
            && self.range().size() == other.range().size()
            && self.candidate.outline >= other.candidate.outline.max(Plainness::Frame)
    }

    fn is_better_outlined(&self, other: &Self) -> bool {
        self.candidate.outline > other.candidate.outline
            && self.candidate.edges.cuts()
                <= other.candidate.edges.cuts().max(usize::from(self.is_puzzle()))
    }

    /// A corner of a grid may pass for a smaller one.
    fn holds_the_other(&self, other: &Self) -> bool {
        self.is_puzzle()
            && self.candidate.evidence.contents.bad <= other.candidate.evidence.contents.bad + 1
            && self.range().size() > other.range().size()
            && self.digits() >= other.digits() + 3
            && self.clashes() <= other.clashes() + self.digits() / 8
    }

    fn is_better_proven(&self, other: &Self) -> bool {
        self.candidate.evidence.is_proven() && !other.candidate.evidence.is_proven()
    }

    fn is_whole_solution(&self, _: &Self) -> bool {
        self.candidate.evidence.is_solution()
    }

    /// A piece of a well-filled grid leaves its mistakes out, and takes in a few stray digits instead.
    fn is_far_fuller(&self, other: &Self) -> bool {
        let size = self.range().size();
        self.is_puzzle()
            && self.candidate.evidence.order.is_overwhelming()
            && size == other.range().size()
            && self.digits() * 3 >= size * size * 2
            && self.digits() >= other.digits() + size + size / 3
    }

    fn leaves_less_cut_off(&self, other: &Self) -> bool {
        let (area, inner) = (self.range().area(), other.range().area());
        let takes_in_more = (self.candidate.evidence.is_proven()
            || self.is_puzzle() && self.range().rows == self.range().columns)
            && area.union(inner) == area
            && self.digits() >= other.digits() + 2
            && self.clashes() <= other.clashes();
        self.loose_ends() < other.loose_ends()
            && self.clashes() <= other.clashes() + 3 + self.digits().saturating_sub(other.digits())
            || self.loose_ends() == other.loose_ends() && takes_in_more
    }

    /// One clash more could be the user's own, and a piece of a grid has fewer only by having fewer digits.
    fn has_fewer_faults(&self, other: &Self) -> bool {
        let faults = |rival: &Self| rival.clashes() + 2 * rival.candidate.evidence.contents.bad;
        faults(self) + 2 <= faults(other) && self.digits() + faults(other) >= other.digits()
    }

    /// A typo makes a line at the edge look like a title, but nothing else explains the digits there.
    fn takes_in_what_is_left_over(&self, other: &Self) -> bool {
        self.is_puzzle()
            && [self, other].iter().all(|rival| rival.candidate.edges.count(Beyond::Clear) == 4)
            && self.digits() >= other.digits() + 3
            && self.clashes() <= other.clashes()
            && other.candidate.evidence.lies_within(self.range().area())
    }

    fn is_evenly_spaced(&self, _: &Self) -> bool {
        self.is_puzzle() && is_regular(self.range())
    }

    fn is_surer(&self, other: &Self) -> bool {
        self.is_puzzle() && !other.is_puzzle()
    }

    fn is_better_anchored(&self, other: &Self) -> bool {
        self.anchors != other.anchors
            && self.anchors.iter().zip(other.anchors).all(|(&ours, theirs)| ours || !theirs)
    }

    fn lies_as_the_macros_did(&self, other: &Self) -> bool {
        self.range() == GridRange::at(0, 0) && self.clashes() < other.clashes()
    }
}

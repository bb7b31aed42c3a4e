//! Windows that could lie nowhere else. They need no contest, which keeps long stacks of grids fast.

use super::edges::{Beyond, Edge, counts_on, has_headings};
use super::evidence::Evidence;
use super::layouts::{Strip, is_regular};
use super::region::Region;
use super::window::{Side, Window};
use crate::find::guide::Guide;
use crate::sheet::{Axis, GridRange};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Settled {
    /// If it is a grid, this is its place.
    Place,
    /// It is a grid too, whatever lies round it.
    Grid,
}

pub struct Shortcut<'a> {
    window: Window<'a>,
    pub evidence: Evidence,
    guide: &'a Guide,
}

impl<'a> Shortcut<'a> {
    pub fn at(region: &'a Region<'a>, range: GridRange, guide: &'a Guide) -> Self {
        let window = Window::new(region, range);
        Self { evidence: Evidence::of(&window, guide), window, guide }
    }

    /// The window so many rows under `range`, if it is free and its spacers are clear.
    pub fn under(
        region: &'a Region<'a>,
        range: GridRange,
        rows: u32,
        guide: &'a Guide,
    ) -> Option<Self> {
        let range = GridRange { top: range.top + rows, ..range };
        let is_clear = |axis| {
            let spacing = range.spacing(axis);
            spacing.is_dense() || Strip::over(region, axis, range).is_clear(spacing)
        };
        (region.is_open(range)
            && !region.count_in(range).is_empty()
            && Axis::BOTH.into_iter().all(is_clear))
        .then(|| Self::at(region, range, guide))
    }

    /// What the window settles by itself.
    pub fn alone(&self) -> Option<Settled> {
        let Evidence { contents, edges, range, .. } = &self.evidence;
        let is_clear = |edge: &Edge| {
            !edge.is_ragged()
                && (edge.beyond != Beyond::Labels
                    || !contents.could_take_in(&self.window, edge.side, edge.distance))
        };
        let stands_clear = edges.0.iter().all(is_clear);
        let is_placed_by_its_solution = || match stands_clear {
            true => contents.most_empty_lines() == 0 && self.is_proven(),
            false => range.is_dense() && self.is_proven() && self.heads_a_stack(),
        };
        let is_a_puzzle = || {
            self.is_boxed_in()
                || range.size() >= 9
                    && Axis::BOTH.into_iter().all(|axis| is_regular(range.spacing(axis)))
                    && !has_headings(&self.window)
                    && is_placed_by_its_solution()
        };
        match self.is_well_formed() && is_a_puzzle() {
            true => Some(Settled::Grid),
            false => (stands_clear && self.is_solid()).then_some(Settled::Place),
        }
    }

    /// What it settles where it lies in step with the grids above it, `pitch` rows under the last.
    pub fn in_step(&self, pitch: u32) -> Option<Settled> {
        let Evidence { contents, edges, range, .. } = &self.evidence;
        let is_gapless = pitch == range.area().height();
        let is_apart = |edge: &Edge| !edge.is_ragged() || is_gapless && edge.side == Side::BOTTOM;
        let is_pinned = contents.most_empty_lines() == 0 || self.is_boxed_in();
        let is_a_puzzle = || match range.size() {
            9.. => is_pinned || self.is_proven(),
            _ => is_pinned && self.is_proven(),
        };
        match edges.0.iter().all(is_apart) {
            true if self.is_well_formed() && is_a_puzzle() => Some(Settled::Grid),
            true if !is_gapless && self.is_solid() => Some(Settled::Place),
            _ => None,
        }
    }

    /// Whether two more puzzles follow with no gap. One solution may come by chance, and three do not.
    pub fn heads_a_stack(&self) -> bool {
        let (range, height) = (self.window.range, self.window.range.area().height());
        (1..=2).all(|below| {
            let next = Self::under(self.window.region, range, below * height, self.guide);
            next.is_some_and(|next| next.is_well_formed() && next.is_proven())
        })
    }

    fn is_proven(&self) -> bool {
        self.evidence.order.clashes() == 0
            && self.evidence.soundness(&self.window, self.guide).is_proven
    }

    fn is_boxed_in(&self) -> bool {
        let Evidence { contents, edges, range, .. } = &self.evidence;
        range.is_dense()
            && self.evidence.has_boxes()
            && edges.is_framed()
            && contents.most_empty_lines() <= 1
    }

    /// Whether it is mostly filled in, up to every edge, and none of those is a line of labels.
    fn is_solid(&self) -> bool {
        let (Evidence { contents, order, range, .. }, window) = (&self.evidence, &self.window);
        let is_firm = |side: Side| {
            let line: Vec<_> = window.along(side.axis, side.line(*range, 0)).collect();
            contents.digits_at_edge(side) * 2 > window.size
                && !counts_on(&line[1..(window.size - 1).max(4)])
        };
        range.is_dense()
            && (window.size >= 8 || order.clashes() == 0)
            && order.digits * 3 >= contents.values.len() * 2
            && contents.most_empty_lines() + contents.bad + contents.marks == 0
            && !window.is_partly_hidden()
            && Side::ALL.into_iter().all(is_firm)
    }

    /// Whether it is typed, orderly and whole.
    fn is_well_formed(&self) -> bool {
        let Evidence { contents, order, .. } = &self.evidence;
        order.is_orderly()
            && !order.suggests_other_regions()
            && contents.bad + contents.marks + contents.holes(self.window.region.medium()) == 0
            && !self.evidence.is_computed()
            && !self.window.is_partly_hidden()
    }
}

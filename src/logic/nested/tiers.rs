//! The search for a nested chain: each tier of the scale in turn, with the cases shared among threads.

use std::ops::ControlFlow;

use rayon::prelude::*;

use super::case::{Case, Nesting};
use super::grow::Helper::{self, Dynamic, Groups, Loops, Nested};
use super::grow::{Nest, open_nodes};
use super::start::Start;
use super::survey::{ForcingChain, survey};
use crate::logic::cube::Cube;
use crate::logic::inquiry::{Deduction, GO_ON, Sought};
use crate::logic::link::{Fact, FactSet};
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;
use crate::logic::techniques::chains::branch::Power;
use crate::logic::techniques::chains::forcing::Kind;
use crate::logic::techniques::chains::length::length_bonus;

/// A kind of nested chain.
#[derive(Clone, Copy)]
pub(super) struct Tier {
    base: Rating,
    helpers: &'static [Helper],
}

/// In the order tried. A tier with two helpers adds one to the tier before it.
pub(super) const TIERS: [Tier; 4] = [
    Tier { base: Rating::from_tenths(95), helpers: &[Loops] },
    Tier { base: Rating::from_tenths(100), helpers: &[Loops, Groups] },
    Tier { base: Rating::from_tenths(105), helpers: &[Dynamic] },
    Tier { base: Rating::from_tenths(110), helpers: &[Dynamic, Nested] },
];

impl Tier {
    fn nest(self, cube: &Cube) -> Nest<'_> {
        Nest::new(cube, &open_nodes(cube), Power::Plus, self.helpers)
    }
}

/// The simplest chain of the first tier that has any.
pub(in crate::logic) struct NestedChain {
    pub deduction: Deduction,
    tier: Tier,
    finding: ForcingChain,
}

impl NestedChain {
    /// Asks `ask` before each case whether to go on.
    pub(super) fn find(
        position: &Position,
        tiers: &[Tier],
        ask: &(dyn Fn() -> Sought + Sync),
    ) -> ControlFlow<(), Option<Self>> {
        let cube = position.cube();
        let starts = Start::all(cube, &open_nodes(cube), Power::Plus);
        let mut cases = Cases { by_fact: Vec::new(), ask };
        cases.by_fact.resize_with(Fact::COUNT, || None);
        for &tier in tiers {
            if let Some(finding) = cases.simplest(cube, tier, &starts)? {
                let deduction = Deduction {
                    technique: Technique::NestedChain,
                    rating: tier.base.plus_tenths(length_bonus(finding.complexity as usize)),
                    effect: finding.conclusion.effect(),
                };
                return ControlFlow::Continue(Some(Self { deduction, tier, finding }));
            }
        }
        ControlFlow::Continue(None)
    }

    pub fn complexity(&self) -> usize {
        self.finding.complexity as usize
    }

    /// Grows its cases once more, and this time keeps the links of their inner chains.
    pub fn reason(&self, position: &Position) -> Reason {
        let cube = position.cube();
        let nest = self.tier.nest(cube);
        let cases = nest.on_demand(Nesting::Told);
        self.finding.reason(cube, |supposed| cases.get(supposed))
    }
}

/// The case of each supposition, which every chain that starts from it shares.
struct Cases<'a> {
    by_fact: Vec<Option<Case>>,
    ask: &'a (dyn Fn() -> Sought + Sync),
}

impl Cases<'_> {
    fn simplest(
        &mut self,
        cube: &Cube,
        tier: Tier,
        starts: &[Start],
    ) -> ControlFlow<(), Option<ForcingChain>> {
        let nest = tier.nest(cube);
        // With plain chains inside them few cases lead anywhere, and only those need be measured.
        let detail = if tier.helpers[0] == Loops { Nesting::Sketch } else { Nesting::Measured };
        self.update(&suppositions(cube, starts), |supposed, case| match case {
            Some(case) if tier.helpers.len() > 1 => nest.deepen(case, 1, detail),
            _ => *case = Some(nest.grow(supposed, detail)),
        })?;
        let mut starts = starts.to_vec();
        if detail == Nesting::Sketch {
            let measure =
                |supposed, case: &mut _| *case = Some(nest.grow(supposed, Nesting::Measured));
            // What a case knows when it clashes depends on the order of its inner chains.
            let clashing = self.facts_where(|case| case.branch.clashes);
            self.update(&clashing, measure)?;
            starts.retain(|start| match start.kind {
                Kind::Contradiction => start.suppositions(cube).all(|it| clashing.contains(it)),
                _ => start.common(cube, |it| self.get(it)).is_some(),
            });
            let mut wanted = suppositions(cube, &starts);
            wanted.intersect(&self.facts_where(|case| !case.branch.clashes));
            self.update(&wanted, measure)?;
        }
        ControlFlow::Continue(survey(cube, &starts, |it| self.get(it)).first().copied())
    }

    fn get(&self, supposed: Fact) -> &Case {
        self.by_fact[supposed.index()].as_ref().expect("every start's cases are grown first")
    }

    fn facts_where(&self, test: impl Fn(&Case) -> bool) -> FactSet {
        let cases = self.by_fact.iter().flatten().filter(|case| test(case));
        cases.map(|case| case.branch.entries[0].link.fact).collect()
    }

    fn update(&mut self, facts: &FactSet, work: impl Fn(Fact, &mut Option<Case>) + Sync) -> Sought {
        let slots = self.by_fact.iter_mut().enumerate();
        let slots = slots.filter(|&(index, _)| facts.contains(Fact::from_index(index)));
        // Cases differ a hundredfold in cost, so each is a task of its own.
        slots.collect::<Vec<_>>().into_par_iter().with_max_len(1).try_for_each(|(index, case)| {
            (self.ask)()?;
            work(Fact::from_index(index), case);
            GO_ON
        })
    }
}

fn suppositions(cube: &Cube, starts: &[Start]) -> FactSet {
    starts.iter().flat_map(|start| start.suppositions(cube)).collect()
}

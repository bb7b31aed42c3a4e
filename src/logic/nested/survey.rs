//! The simplest forcing chain for each conclusion that has one.

use super::case::{Case, Lemma, Traced};
use super::start::Start;
use crate::logic::argument::Argument;
use crate::logic::cube::{Cube, Node};
use crate::logic::link::{Cause, Fact};
use crate::logic::reason::Reason;
use crate::logic::techniques::chains::forcing::{self, Kind};

/// A forcing chain. The fields are in the order in which the scale compares chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ForcingChain {
    pub complexity: u32,
    pub start: Start,
    /// On conclusions come before off ones, each in the order in which the first case derives them.
    discovery: (bool, u16),
    pub conclusion: Fact,
}

impl ForcingChain {
    /// The branches, each with the fact to which it leads.
    pub fn ends<'a>(
        self,
        cube: &'a Cube,
        case: impl Fn(Fact) -> &'a Case,
    ) -> Vec<(Traced<'a>, Fact)> {
        let mut ends = Vec::new();
        for case in self.start.suppositions(cube).map(case) {
            let traced = case.traced(cube);
            match case.branch.clash().filter(|_| self.start.kind == Kind::Contradiction) {
                Some(clash) => ends.extend(clash.map(|fact| (traced, fact))),
                None => ends.push((traced, self.conclusion)),
            }
        }
        ends
    }

    /// For cases that were grown to be told. Inner chains are numbered as they come up.
    pub fn reason<'a>(self, cube: &'a Cube, case: impl Fn(Fact) -> &'a Case) -> Reason {
        let mut lemmas: Vec<&Lemma> = Vec::new();
        let mut paths = Vec::new();
        for (case, end) in self.ends(cube, case) {
            let mut path: Vec<_> = case.support(end).collect();
            for link in &mut path {
                let Some(lemma) = case.lemma(*link) else { continue };
                let index = lemmas.iter().take_while(|&&it| !std::ptr::eq(it, lemma)).count();
                if index == lemmas.len() {
                    lemmas.push(lemma);
                }
                link.cause = Cause::Lemma(index as u16);
            }
            paths.push(path);
        }
        let mut reason = forcing::reason(self.start.kind, self.start.group(), paths);
        if !lemmas.is_empty() {
            let lemmas = lemmas.iter().filter_map(|it| it.argument.as_deref().cloned()).collect();
            reason.argument = Argument::Nested { outer: reason.argument.into(), lemmas };
        }
        reason
    }
}

/// The best finding for each set of nodes that can be ruled out, simplest first.
pub(super) fn survey<'a>(
    cube: &'a Cube,
    starts: &[Start],
    case: impl Fn(Fact) -> &'a Case,
) -> Vec<ForcingChain> {
    let mut survey =
        Survey { cube, places: [u16::MAX; Fact::COUNT], best: Vec::new(), lemmas: Vec::new() };
    let mut cases = Vec::new();
    for &start in starts {
        if start.kind == Kind::Contradiction {
            for supposed in start.suppositions(cube) {
                let case = case(supposed);
                if let Some(clash) = case.branch.clash() {
                    let ends = clash.map(|fact| (case.traced(cube), fact));
                    survey.enter(start, 0, supposed.opposite(), ends.into_iter());
                }
            }
        } else if let Some(common) = start.common(cube, &case) {
            cases.clear();
            cases.extend(start.suppositions(cube).map(|supposed| case(supposed).traced(cube)));
            for fact in common.iter() {
                survey.enter(
                    start,
                    cases[0].index(fact),
                    fact,
                    cases.iter().map(|&case| (case, fact)),
                );
            }
        }
    }
    survey.best.sort_unstable();
    survey.best
}

struct Survey<'a> {
    cube: &'a Cube,
    /// Where in `best` each conclusion is, if anywhere.
    places: [u16; Fact::COUNT],
    best: Vec<ForcingChain>,
    /// Those of the chain being measured.
    lemmas: Vec<&'a Lemma>,
}

impl<'a> Survey<'a> {
    #[inline]
    fn enter(
        &mut self,
        start: Start,
        index: usize,
        conclusion: Fact,
        ends: impl Iterator<Item = (Traced<'a>, Fact)> + Clone,
    ) {
        let place = &mut self.places[same_effect(self.cube, conclusion).index()];
        let rival = self.best.get_mut(usize::from(*place));
        let budget = rival.as_ref().map_or(usize::MAX, |rival| rival.complexity as usize);
        let mut complexity: usize = ends.clone().map(|(case, fact)| case.size(fact)).sum();
        if complexity > budget {
            return;
        }
        self.lemmas.clear();
        for (case, fact) in ends.filter(|(case, _)| case.has_lemmas()) {
            for lemma in case.support(fact).filter_map(|link| case.lemma(link)) {
                if self.lemmas.iter().all(|counted| counted.fingerprint != lemma.fingerprint) {
                    self.lemmas.push(lemma);
                    complexity += lemma.complexity;
                    if complexity > budget {
                        return;
                    }
                }
            }
        }
        let discovery = (!conclusion.is_on(), index as u16);
        let finding = ForcingChain { complexity: complexity as u32, start, discovery, conclusion };
        match rival {
            Some(rival) => *rival = finding.min(*rival),
            None => {
                *place = self.best.len() as u16;
                self.best.push(finding);
            }
        }
    }
}

/// In a cell with two candidates, that one is on says no more than that the other is off.
#[inline]
fn same_effect(cube: &Cube, fact: Fact) -> Fact {
    let (cell, slot) = fact.node().seats()[0];
    let others = cube.open(cell) - slot;
    if fact.is_on() && others.is_single() { Fact::off(cell.node(others.lowest())) } else { fact }
}

/// The nodes that a conclusion rules out, as far as an outer branch is concerned.
pub(super) fn victims(cube: &Cube, conclusion: Fact) -> impl Iterator<Item = Node> + Clone + use<> {
    let (cell, slot) = conclusion.node().seats()[0];
    cell.nodes(if conclusion.is_on() { cube.open(cell) - slot } else { slot })
}

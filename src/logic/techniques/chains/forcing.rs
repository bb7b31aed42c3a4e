//! Forcing chains: a supposition that leads to a clash is false, and a fact that follows from
//! every one of some alternatives is true.

use std::cell::OnceCell;

use super::branch::{Branch, Grower, Power};
use super::floors::floors;
use super::length::length_bonus;
use super::templates::all_in_templates;
use crate::grid::{CellSet9, DigitSet};
use crate::logic::argument::Argument;
use crate::logic::cube::{Group, Node};
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::link::{Fact, FactSet, Link, Through};
use crate::logic::position::Position;
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

/// Contradictions within one digit.
pub fn nishio(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let changed = inquiry.changes.digits.iter();
    let digits: DigitSet = changed.filter(|&it| !all_in_templates(position.places(it))).collect();
    if digits.is_empty() {
        return GO_ON;
    }
    let open = position.nodes().filter(|node| digits.contains(node.digit())).collect();
    let mut shortlist = Shortlist::new(position, inquiry, open, Through::Houses, Power::Dynamic);
    shortlist.enter_contradictions();
    shortlist.offer(inquiry, |_| Technique::Nishio)
}

/// Plain chains from every candidate of a cell, or from every place for a digit in a house.
pub fn cell_or_region(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let open: Vec<_> = position.nodes().collect();
    let mut sources = sources(position, position.empty_cells() - position.cells_with(2));
    sources.retain(|&(kind, _)| inquiry.wants(plain_technique(kind)));
    let floors = floors(position.cube(), &open, sources.iter().map(|source| source.1));
    let Some(&lowest) = floors.iter().flatten().min() else { return GO_ON };
    let mut shortlist = Shortlist::new(position, inquiry, open, Through::All, Power::Static);
    // A branch stops at a clash, which can keep a chain from being as short as its floor.
    for most in [lowest, usize::MAX] {
        if shortlist.best.is_none() {
            shortlist.max_complexity = most.min(inquiry.max_nodes());
            shortlist.branches.iter_mut().for_each(|branch| drop(branch.take()));
            for (&(kind, group), floor) in sources.iter().zip(&floors) {
                if floor.is_some_and(|floor| floor <= shortlist.budget(kind)) {
                    shortlist.enter_group(kind, group);
                }
            }
        }
    }
    shortlist.offer(inquiry, plain_technique)
}

fn plain_technique(kind: Kind) -> Technique {
    if kind == Kind::Cell { Technique::CellChain } else { Technique::RegionChain }
}

/// The groups of the cells, and then the regions whose first place is one of the cells.
fn sources(position: &Position, cells: CellSet9) -> Vec<(Kind, Group)> {
    let cube = position.cube();
    let mut sources: Vec<_> = cells.iter().map(|cell| (Kind::Cell, Group::of_cell(cell))).collect();
    for node in cells.iter().flat_map(|cell| cube.nodes(Group::of_cell(cell))) {
        for &(group, slot) in Through::Houses.seats(node) {
            if cube.open(group).lowest() == slot.lowest() {
                sources.push((Kind::Region, group));
            }
        }
    }
    sources.retain(|&(_, group)| cube.open(group).len() >= 2);
    sources
}

/// Chains of every kind whose branches remember what they have ruled out.
pub fn dynamic(position: &Position, inquiry: &mut Inquiry, technique: Technique) -> Sought {
    let power = if technique == Technique::DynamicChain { Power::Dynamic } else { Power::Plus };
    let mut shortlist =
        Shortlist::new(position, inquiry, position.nodes().collect(), Through::All, power);
    shortlist.enter_contradictions();
    shortlist.enter_doubles();
    for (kind, group) in sources(position, position.empty_cells()) {
        shortlist.enter_group(kind, group);
    }
    shortlist.offer(inquiry, |_| technique)
}

/// In the order in which they win a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A node's being on and its being off lead to the same fact.
    Double,
    Cell,
    Region,
    Contradiction,
}

struct Proof {
    kind: Kind,
    /// The facts of all its branches.
    complexity: usize,
    /// Each branch's supposition, and the fact to which it leads.
    branches: Vec<(Fact, Fact)>,
    /// The group whose nodes are the alternatives, for a cell or region chain.
    group: Option<Group>,
    conclusion: Fact,
}

/// The search for the simplest proof. Of equals, the first entered wins.
struct Shortlist<'a> {
    position: &'a Position,
    open: Vec<Node>,
    grower: Grower<'a>,
    /// By the fact supposed.
    branches: Vec<OnceCell<Box<Branch>>>,
    max_complexity: usize,
    best: Option<Proof>,
}

impl<'a> Shortlist<'a> {
    fn new(
        position: &'a Position,
        inquiry: &Inquiry,
        open: Vec<Node>,
        through: Through,
        power: Power,
    ) -> Self {
        let grower = Grower::new(position.cube(), &open, through, power);
        let branches = std::iter::repeat_with(OnceCell::new).take(Fact::COUNT).collect();
        Self { position, open, grower, branches, max_complexity: inquiry.max_nodes(), best: None }
    }

    fn branch(&self, supposed: Fact) -> &Branch {
        let max_depth = self.budget(Kind::Double);
        self.branches[supposed.index()].get_or_init(|| self.grower.grow(supposed, max_depth).into())
    }

    /// The greatest complexity with which a proof of this kind would take the lead.
    fn budget(&self, kind: Kind) -> usize {
        let to_beat = |best: &Proof| best.complexity - usize::from(kind >= best.kind);
        self.best.as_ref().map_or(self.max_complexity, to_beat)
    }

    fn enter_contradictions(&mut self) {
        // What follows from a supposition without a clash cannot lead to a clash itself.
        let mut harmless = FactSet::EMPTY;
        for index in 0..self.open.len() {
            for supposed in [Fact::on(self.open[index]), Fact::off(self.open[index])] {
                if harmless.contains(supposed) {
                    continue;
                }
                let branch = self.branch(supposed);
                if let Some(clash) = branch.clash() {
                    let branches = clash.iter().map(|&fact| (supposed, fact));
                    self.enter(Kind::Contradiction, None, branches, supposed.opposite());
                } else if self.grower.power != Power::Plus {
                    harmless.unite(&branch.known);
                }
            }
        }
    }

    fn enter_doubles(&mut self) {
        for index in 0..self.open.len() {
            let node = self.open[index];
            if self.position.digits(node.cell()).len() >= 3 {
                self.enter_common(
                    Kind::Double,
                    None,
                    [Fact::on(node), Fact::off(node)].into_iter(),
                );
            }
        }
    }

    fn enter_group(&mut self, kind: Kind, group: Group) {
        self.enter_common(kind, Some(group), self.position.cube().nodes(group).map(Fact::on));
    }

    /// Enters each fact that follows from all the alternatives, on facts first.
    fn enter_common(
        &mut self,
        kind: Kind,
        group: Option<Group>,
        alternatives: impl Iterator<Item = Fact> + Clone,
    ) {
        let mut branches = alternatives.clone().map(|supposed| self.branch(supposed));
        let Some(first) = branches.next() else { return };
        let mut common = first.known;
        if !branches.all(|branch| common.intersect(&branch.known)) {
            return;
        }
        // Depths are cheap, and rule out most facts before their support need be counted.
        let mut depths = [0; Fact::COUNT];
        for supposed in alternatives.clone() {
            for entry in self.branch(supposed).conclusions() {
                depths[entry.link.fact.index()] += entry.depth;
            }
        }
        let budget = self.budget(kind);
        let mut facts: Vec<_> = (first.conclusions().iter().map(|entry| entry.link.fact))
            .filter(|&fact| common.contains(fact) & (usize::from(depths[fact.index()]) <= budget))
            .collect();
        facts.sort_by_key(|fact| !fact.is_on());
        for fact in facts {
            self.enter(kind, group, alternatives.clone().map(|supposed| (supposed, fact)), fact);
        }
    }

    fn enter(
        &mut self,
        kind: Kind,
        group: Option<Group>,
        branches: impl Iterator<Item = (Fact, Fact)> + Clone,
        conclusion: Fact,
    ) {
        let budget = self.budget(kind);
        let mut complexity = 0;
        for (supposed, fact) in branches.clone() {
            let support = self.grower.support(self.branch(supposed), fact);
            complexity += support.take((budget - complexity).saturating_add(1)).count();
            if complexity > budget {
                return;
            }
        }
        let branches = branches.collect();
        self.best = Some(Proof { kind, complexity, branches, group, conclusion });
    }

    fn offer(&self, inquiry: &mut Inquiry, technique: impl Fn(Kind) -> Technique) -> Sought {
        let Some(proof) = &self.best else { return GO_ON };
        let technique = technique(proof.kind);
        let rating = technique.base_rating().plus_tenths(length_bonus(proof.complexity));
        inquiry.offer_rated(technique, rating, proof.conclusion.effect(), || self.reason(proof))
    }

    fn reason(&self, proof: &Proof) -> Reason {
        let path = |&(supposed, fact): &(Fact, Fact)| {
            let mut path: Vec<_> = self.grower.support(self.branch(supposed), fact).collect();
            path.reverse();
            path
        };
        reason(proof.kind, proof.group, proof.branches.iter().map(path).collect())
    }
}

/// Each path runs from a supposition to the conclusion or, in a contradiction, to the earlier and
/// then the later of the facts that clash.
pub fn reason(kind: Kind, group: Option<Group>, paths: Vec<Vec<Link>>) -> Reason {
    let end = paths[0][paths[0].len() - 1].fact;
    if kind != Kind::Contradiction {
        let links = paths.concat();
        return Reason::following(&links, Argument::Cases { group, paths, conclusion: end });
    }
    // Both sides of a clash grow from one supposition, so they are told as one.
    let untold = paths[1].iter().filter(|link| paths[0].iter().all(|told| told.fact != link.fact));
    let path: Vec<_> = paths[0].iter().chain(untold).copied().collect();
    Reason::following(&path, Argument::Contradiction { path: path.clone(), clash: end })
        .contradicting_in(CellSet9::of(end.node().cell()))
}

//! Giving a case that has run dry what inner chains rule out.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::case::{Case, Lemma, Nesting};
use crate::logic::argument::Argument;
use crate::logic::cube::{Cube, Group, Node};
use crate::logic::link::{Cause, Fact, Link};

/// A case that has run dry, and the position that it has left.
pub(super) struct Stall<'a> {
    pub case: &'a mut Case,
    pub detail: Nesting,
    pub root: &'a Cube,
    pub work: &'a Cube,
    /// The nodes of `work` that can be part of a chain.
    pub open: &'a [Node],
}

impl Stall<'_> {
    /// Whether any of the nodes is yet to be ruled out.
    pub fn needs(&self, mut victims: impl Iterator<Item = Node>) -> bool {
        victims.any(|node| !self.case.branch.known.contains(Fact::off(node)))
    }

    /// Rules nodes out of a sketch.
    pub fn sketch(&mut self, victims: impl Iterator<Item = Node>) {
        self.case.branch.rule_out(victims, Cause::Lemma(u16::MAX));
    }

    /// The nodes that the case has taken from the groups, each once.
    pub fn taken_from(&self, groups: impl Iterator<Item = Group>) -> Vec<Node> {
        let mut taken = Vec::new();
        for node in groups.flat_map(|it| it.nodes(self.root.open(it) - self.work.open(it))) {
            if !taken.contains(&node) {
                taken.push(node);
            }
        }
        taken
    }

    /// Takes an inner chain whose links are `walk`, unless it owes nothing to the case.
    pub fn adopt(
        &mut self,
        victims: impl Iterator<Item = Node>,
        parents: Vec<Node>,
        complexity: usize,
        walk: &[Link],
        argument: impl FnOnce() -> Argument,
    ) {
        if parents.is_empty() {
            return;
        }
        let mut hasher = DefaultHasher::new();
        walk.iter().for_each(|link| link.fact.hash(&mut hasher));
        let argument = (self.detail == Nesting::Told).then(|| argument().into());
        self.case.branch.rule_out(victims, Cause::Lemma(self.case.lemmas.len() as u16));
        self.case.lemmas.push(Lemma {
            parents,
            complexity,
            fingerprint: hasher.finish(),
            argument,
        });
    }
}

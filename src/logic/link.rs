//! What a chain is made of: facts, and the links that lead to them.

use std::ops::Range;

use super::candidate::CandidateSet;
use super::cube::{Cube, Group, Node, Slots};
use super::pattern::{Lock, Subset};
use super::position::Effect;
use crate::grid::House;

/// The claim that a node is true ("on") or false ("off").
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Fact(u16);

impl Fact {
    pub const COUNT: usize = 2 * Node::COUNT;

    #[inline]
    pub fn on(node: Node) -> Self {
        Self::off(node).opposite()
    }

    #[inline]
    pub fn off(node: Node) -> Self {
        Self(2 * node.index() as u16)
    }

    pub fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub fn node(self) -> Node {
        Node::from_index(self.index() / 2)
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// What proving it does to the position.
    pub(super) fn effect(self) -> Effect {
        let candidate = self.node().candidate();
        if self.is_on() {
            Effect::Place(candidate)
        } else {
            Effect::Remove(CandidateSet::from_iter([candidate]))
        }
    }
}

/// A set of facts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct FactSet([u64; Fact::COUNT.div_ceil(64)]);

impl FactSet {
    pub const EMPTY: Self = Self([0; _]);

    #[inline]
    pub fn contains(&self, fact: Fact) -> bool {
        self.0[fact.index() / 64] >> (fact.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, fact: Fact) {
        self.0[fact.index() / 64] |= 1 << (fact.index() % 64);
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Fact> {
        members(&self.0).map(Fact::from_index)
    }

    pub fn unite(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    /// Keeps the facts that `other` has too, and says whether any are left.
    #[inline]
    pub fn intersect(&mut self, other: &Self) -> bool {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
        self.0.iter().fold(0, |any, word| any | word) != 0
    }
}

impl FromIterator<Fact> for FactSet {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        let mut set = Self::EMPTY;
        facts.into_iter().for_each(|fact| set.insert(fact));
        set
    }
}

/// The indices of the bits that are set, in ascending order.
#[inline]
pub(super) fn members(words: &[u64]) -> impl Iterator<Item = usize> {
    let (mut word, mut rest) = (0, words[0]);
    std::iter::from_fn(move || {
        while rest == 0 {
            word += 1;
            rest = *words.get(word)?;
        }
        let index = 64 * word + rest.trailing_zeros() as usize;
        rest &= rest - 1;
        Some(index)
    })
}

/// Why a fact follows from those before it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cause {
    Supposed,
    /// It is off because this node of one of its groups is on.
    Rival(Node),
    /// It is on because the rest of this group is off.
    LastOf(Group),
    /// It is off because of a pattern that earlier facts uncovered.
    Lock(Lock),
    Subset(Subset),
    /// It is off because of an inner chain that earlier facts uncovered, which has this index.
    Lemma(u16),
}

/// A fact with its cause.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub fact: Fact,
    pub cause: Cause,
}

impl Link {
    pub fn supposing(fact: Fact) -> Self {
        Self { fact, cause: Cause::Supposed }
    }

    /// Visits the facts from which it follows directly, in a branch that grew from `root`. Those
    /// of an inner chain are kept with that chain.
    #[inline]
    pub fn each_parent(self, root: &Cube, mut visit: impl FnMut(Fact)) {
        let off = |node| visit(Fact::off(node));
        match self.cause {
            Cause::Supposed | Cause::Lemma(_) => {}
            Cause::LastOf(group) => {
                root.nodes(group).filter(|&it| it != self.fact.node()).for_each(off)
            }
            Cause::Lock(lock) => lock.obstacles(root).for_each(off),
            Cause::Subset(subset) => subset.obstacles(root).for_each(off),
            Cause::Rival(rival) => visit(Fact::on(rival)),
        }
    }

    /// The group in which it is the last node left, if that is its cause.
    pub fn strong_group(self) -> Option<Group> {
        match self.cause {
            Cause::LastOf(group) => Some(group),
            _ => None,
        }
    }

    /// The house that it runs through, if it is a plain link between two cells.
    pub fn house(self) -> Option<House> {
        let cell = self.fact.node().cell();
        match self.cause {
            // Where a line and a box both serve, the line is easier to follow by eye.
            Cause::Rival(rival) if rival.cell() != cell => {
                cell.houses().into_iter().rfind(|house| house.cells().contains(rival.cell()))
            }
            Cause::LastOf(group) => group.house(),
            _ => None,
        }
    }
}

/// Which of a node's four groups may link it to others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Through {
    Cell,
    Houses,
    All,
}

impl Through {
    /// Where those groups come in [`Node::seats`].
    #[inline]
    pub fn range(self) -> Range<usize> {
        match self {
            Self::Cell => 0..1,
            Self::Houses => 1..4,
            Self::All => 0..4,
        }
    }

    #[inline]
    pub fn seats(self, node: Node) -> &'static [(Group, Slots)] {
        &node.seats()[self.range()]
    }
}

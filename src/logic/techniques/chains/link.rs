//! What a chain is made of: facts, and the links that lead to them.

use crate::grid::House;
use crate::logic::Names;
use crate::logic::board::Effect;
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Group, Node};
use crate::logic::step::Reason;
use crate::logic::techniques::locked::Lock;
use crate::logic::techniques::subsets::Subset;

/// The claim that a node is true ("on") or false ("off").
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact(u16);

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
    pub fn effect(self) -> Effect {
        let candidate = self.node().candidate();
        if self.is_on() {
            Effect::Place(candidate)
        } else {
            Effect::Remove(CandidateSet::from_iter([candidate]))
        }
    }

    /// `A1 is not 5`.
    pub fn words(self, names: &Names) -> String {
        let verb = if self.is_on() { "is" } else { "is not" };
        format!("{} {verb} {}", names.cell(self.node().cell()), self.node().digit())
    }
}

/// A set of facts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct FactSet([u64; Fact::COUNT.div_ceil(64)]);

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

/// Why a fact follows from those before it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cause {
    Supposed,
    /// It is off because this node of one of its groups is on.
    Rival(Node),
    /// It is on because the rest of this group is off.
    LastOf(Group),
    /// It is off because of a pattern that earlier facts uncovered.
    Lock(Lock),
    Subset(Subset),
}

/// A fact with its cause.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub fact: Fact,
    pub cause: Cause,
}

impl Link {
    pub fn supposing(fact: Fact) -> Self {
        Self { fact, cause: Cause::Supposed }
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

    /// A sentence without its full stop.
    pub fn words(self, names: &Names) -> String {
        let (fact, node) = (self.fact.words(names), self.fact.node());
        match self.cause {
            Cause::Supposed => format!("Suppose {fact}"),
            Cause::Rival(rival) if rival.cell() == node.cell() => {
                format!("Then {fact}, as it is {}", rival.digit())
            }
            Cause::Rival(rival) => format!("Then {fact}, as it sees {}", names.cell(rival.cell())),
            Cause::LastOf(group) => match group.house() {
                Some(house) => format!("Then {fact}, the last place in {}", names.house(house)),
                None => format!("Then {fact}, its last candidate"),
            },
            Cause::Lock(Lock { source, crossing, digit }) => {
                let (source, crossing) = (names.house(source), names.house(crossing));
                format!("Then {fact}, as in {source}, {digit} can only go in {crossing}")
            }
            Cause::Subset(subset) => format!("Then {fact}, as in {}", subset.words(names)),
        }
    }
}

/// The reason for a step that follows `links`.
pub(super) fn reason<'a>(
    links: impl Iterator<Item = &'a Link> + Clone,
    words: impl Fn(&Names) -> String + Send + Sync + 'static,
) -> Reason {
    let nodes = |on: bool| -> CandidateSet {
        let facts = links.clone().map(|link| link.fact).filter(|fact| fact.is_on() == on);
        facts.map(|fact| fact.node().candidate()).collect()
    };
    let ruled_out = nodes(false);
    Reason::around(ruled_out.cells(), nodes(true), words).ruling_out(ruled_out)
}

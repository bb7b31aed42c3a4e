//! A branch that may lean on inner chains, and what each of its facts rests on.

use std::sync::OnceLock;

use crate::logic::argument::Argument;
use crate::logic::cube::{Cube, Node};
use crate::logic::link::{Cause, Fact, Link, members};
use crate::logic::techniques::chains::branch::Branch;

/// How much a case records of its inner chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nesting {
    /// Only what they rule out, which tells whether the case clashes and, if not, all its facts.
    /// Such a case cannot be traced.
    Sketch,
    /// Also their size, and what they rest on.
    Measured,
    /// Also their links.
    Told,
}

/// An inner chain, as the branch that uses it sees it.
pub(super) struct Lemma {
    /// The nodes that the branch had to rule out for the chain to appear.
    pub parents: Vec<Node>,
    pub complexity: usize,
    /// Equal for chains that the scale counts as one.
    pub fingerprint: u64,
    /// Kept only for a case that is to be told.
    pub argument: Option<Box<Argument>>,
}

/// All that follows from one supposition. Its facts are known by their index in the branch.
pub(super) struct Case {
    pub branch: Branch,
    /// Those to which [`Cause::Lemma`] refers.
    pub lemmas: Vec<Lemma>,
    ancestry: OnceLock<Box<Ancestry>>,
}

impl Case {
    pub fn new(branch: Branch) -> Self {
        Self { branch, lemmas: Vec::new(), ancestry: OnceLock::new() }
    }

    /// For a case that has finished growing from `root`.
    pub fn traced<'a>(&'a self, root: &'a Cube) -> Traced<'a> {
        let ancestry = self.ancestry.get_or_init(|| Ancestry::new(self, root));
        Traced { case: self, root, ancestry }
    }

    #[inline]
    fn each_parent(&self, link: Link, root: &Cube, mut visit: impl FnMut(Node)) {
        match link.cause {
            Cause::Lemma(lemma) => {
                self.lemmas[usize::from(lemma)].parents.iter().copied().for_each(visit)
            }
            _ => link.each_parent(root, |fact| visit(fact.node())),
        }
    }
}

struct Ancestry {
    /// Of each node's known fact.
    indices: [u16; Node::COUNT],
    /// For each fact, `words` words with a bit for itself and for each fact that it rests on.
    bits: Vec<u64>,
    words: usize,
    /// The number of those bits.
    sizes: Vec<u16>,
}

impl Ancestry {
    fn new(case: &Case, root: &Cube) -> Box<Self> {
        let entries = &case.branch.entries;
        let words = entries.len().div_ceil(64);
        let (bits, sizes) = (vec![0; words * entries.len()], vec![0; entries.len()]);
        let mut ancestry = Box::new(Self { indices: [0; Node::COUNT], bits, words, sizes });
        let Self { indices, bits, sizes, .. } = &mut *ancestry;
        for (index, entry) in case.branch.conclusions().iter().enumerate() {
            indices[entry.link.fact.node().index()] = index as u16;
        }
        for (index, entry) in entries.iter().enumerate() {
            let (earlier, rest) = bits.split_at_mut(index * words);
            let own = &mut rest[..words];
            case.each_parent(entry.link, root, |parent| {
                let inherited = &earlier[usize::from(indices[parent.index()]) * words..];
                own.iter_mut().zip(inherited).for_each(|(own, inherited)| *own |= inherited);
            });
            own[index / 64] |= 1 << (index % 64);
            sizes[index] = match entry.link.cause {
                Cause::Rival(rival) => sizes[usize::from(indices[rival.index()])] + 1,
                _ => own.iter().map(|word| word.count_ones() as u16).sum(),
            };
        }
        ancestry
    }
}

/// A case that can say what its facts rest on.
#[derive(Clone, Copy)]
pub(super) struct Traced<'a> {
    case: &'a Case,
    root: &'a Cube,
    ancestry: &'a Ancestry,
}

impl<'a> Traced<'a> {
    /// The index of a known fact, or of the one that clashes.
    #[inline]
    pub fn index(self, fact: Fact) -> usize {
        if self.case.branch.known.contains(fact) {
            usize::from(self.ancestry.indices[fact.node().index()])
        } else {
            self.case.branch.entries.len() - 1
        }
    }

    /// The number of facts that a fact rests on, itself included.
    #[inline]
    pub fn size(self, fact: Fact) -> usize {
        usize::from(self.ancestry.sizes[self.index(fact)])
    }

    /// Those facts, in the order derived.
    pub fn support(self, fact: Fact) -> impl Iterator<Item = Link> + use<'a> {
        let Ancestry { bits, words, .. } = self.ancestry;
        let indices = members(&bits[self.index(fact) * words..][..*words]);
        indices.map(move |index| self.case.branch.entries[index].link)
    }

    pub fn has_lemmas(self) -> bool {
        !self.case.lemmas.is_empty()
    }

    pub fn lemma(self, link: Link) -> Option<&'a Lemma> {
        match link.cause {
            Cause::Lemma(lemma) => Some(&self.case.lemmas[usize::from(lemma)]),
            _ => None,
        }
    }

    /// Adds a fact and those that it rests on, breadth-first, which is how the scale compares chains.
    pub fn walk_back(self, fact: Fact, walk: &mut Vec<Link>) {
        let link = |index: usize| self.case.branch.entries[index].link;
        let index = |node: Node| usize::from(self.ancestry.indices[node.index()]);
        let mut seen = [false; Node::COUNT];
        let mut next = walk.len();
        walk.push(link(self.index(fact)));
        while let Some(&from) = walk.get(next) {
            next += 1;
            let mut visit = |index: usize| {
                if !std::mem::replace(&mut seen[index], true) {
                    walk.push(link(index));
                }
            };
            // The off fact that left this one alone in its group comes before the rest.
            if let Cause::LastOf(group) = from.cause {
                let others = self.root.nodes(group).filter(|&node| node != from.fact.node());
                visit(others.map(index).fold(0, usize::max));
            }
            self.case.each_parent(from, self.root, |parent| visit(index(parent)));
        }
    }
}

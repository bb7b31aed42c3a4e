//! Everything that follows from one supposition.

use std::array::from_fn;
use std::borrow::Cow;
use std::ops::{ControlFlow, Range};

use crate::logic::cube::{Cube, Node, Slots};
use crate::logic::inquiry::{GO_ON, Sought};
use crate::logic::link::{Cause, Fact, FactSet, Link, Through};
use crate::logic::techniques::locked::{CLAIMING, POINTING, each_lock};
use crate::logic::techniques::subsets::{Family, Planes, each_subset};

/// How far a branch may reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// Only by the links that the position has.
    Static,
    /// Also by the strong links that appear as it rules nodes out.
    Dynamic,
    /// Also by the locks, pairs and X-wings that appear.
    Plus,
}

/// Grows the branches of one position.
pub struct Grower<'a> {
    root: &'a Cube,
    through: Through,
    pub power: Power,
    /// For each node, the range of `rivals` to which it has weak links.
    spans: Vec<Range<u16>>,
    rivals: Vec<Node>,
}

/// A fact of a branch.
#[derive(Clone, Copy)]
pub struct Inference {
    pub link: Link,
    /// The length of one path to it, and so at most the number of facts that it rests on.
    pub depth: u16,
}

pub struct Branch {
    /// In the order derived. In a branch that clashes, the last contradicts an earlier one.
    pub entries: Vec<Inference>,
    /// The facts that can serve as conclusions: all but that last one.
    pub known: FactSet,
    pub clashes: bool,
}

impl<'a> Grower<'a> {
    pub fn new(root: &'a Cube, open: &[Node], through: Through, power: Power) -> Self {
        let mut spans = vec![0..0; Node::COUNT];
        let mut rivals = Vec::with_capacity(16 * open.len());
        for &node in open {
            let start = rivals.len() as u16;
            for &(group, slot) in through.seats(node) {
                rivals.extend(group.nodes(root.open(group) - slot));
            }
            spans[node.index()] = start..rivals.len() as u16;
        }
        Self { root, through, power, spans, rivals }
    }

    /// Follows a supposition until it clashes or runs dry. Facts beyond `max_depth` may be missing.
    pub fn grow(&self, supposed: Fact, max_depth: usize) -> Branch {
        let entries = Vec::with_capacity(64);
        let mut branch = Branch { entries, known: FactSet::EMPTY, clashes: false };
        branch.push(Link::supposing(supposed), 1);
        branch.clashes = supposed.is_on() && self.expand_on(&mut branch, 0).is_break()
            || self.propagate(&mut branch, Cow::Borrowed(self.root), 0, max_depth).is_break();
        branch
    }

    /// The position without the nodes that a branch has ruled out.
    pub fn remains(&self, branch: &Branch) -> Cube {
        let mut work = self.root.clone();
        let facts = branch.entries.iter().map(|entry| entry.link.fact);
        facts.filter(|fact| !fact.is_on()).for_each(|fact| work.remove(fact.node()));
        work
    }

    /// Goes on with a branch that ran dry in `work`, and has since been given the entries from `next`.
    pub fn resume(&self, branch: &mut Branch, work: Cube, next: usize) {
        branch.clashes = self.propagate(branch, Cow::Owned(work), next, usize::MAX).is_break();
    }

    /// Breaks on a clash. An off fact is expanded only when no on fact waits.
    fn propagate(
        &self,
        branch: &mut Branch,
        mut work: Cow<Cube>,
        mut next: usize,
        max_depth: usize,
    ) -> Sought {
        let usable_seats = Slots::matching(|seat| self.through.range().contains(&seat));
        while next < branch.entries.len() || self.add_patterns(branch, &work) {
            let Inference { link: Link { fact, .. }, depth } = branch.entries[next];
            next += 1;
            if fact.is_on() {
                continue;
            }
            // A dynamic branch has to run on: a deep fact can change how shallow ones are derived.
            if self.power == Power::Static && usize::from(depth) >= max_depth {
                break;
            }
            let first_new = branch.entries.len();
            let cube: &Cube = &work;
            // Testing all four groups before acting on any spares mispredicted jumps.
            let seats = fact.node().seats();
            let rests: [Slots; 4] = from_fn(|seat| cube.open(seats[seat].0) - seats[seat].1);
            let forced = Slots::matching(|seat| rests.get(seat).is_some_and(|it| it.is_single()));
            for seat in (forced & usable_seats).iter() {
                let group = seats[seat].0;
                let fact = Fact::on(group.node(rests[seat].lowest()));
                branch.derive(Link { fact, cause: Cause::LastOf(group) }, depth + 1)?;
            }
            if self.power != Power::Static {
                work.to_mut().remove(fact.node());
            }
            (first_new..branch.entries.len()).try_for_each(|new| self.expand_on(branch, new))?;
        }
        GO_ON
    }

    #[inline]
    fn expand_on(&self, branch: &mut Branch, index: usize) -> Sought {
        let Inference { link: Link { fact, .. }, depth } = branch.entries[index];
        let Range { start, end } = self.spans[fact.node().index()];
        let cause = Cause::Rival(fact.node());
        self.rivals[start.into()..end.into()]
            .iter()
            .try_for_each(|&rival| branch.derive(Link { fact: Fact::off(rival), cause }, depth + 1))
    }

    /// Adds what the first productive kind of pattern rules out, and says whether there was one.
    fn add_patterns(&self, branch: &mut Branch, work: &Cube) -> bool {
        if self.power != Power::Plus {
            return false;
        }
        let before = branch.entries.len();
        for directions in [POINTING, CLAIMING] {
            let _ = each_lock(work, directions, |lock| {
                if lock.obstacles(self.root).next().is_some() {
                    branch.rule_out(lock.victims(work), Cause::Lock(lock));
                }
                GO_ON
            });
        }
        for family in [Family::Hidden, Family::Naked, Family::Fish] {
            if branch.entries.len() > before {
                break;
            }
            let _ = each_subset(work, Planes::ALL, family, 2, family.room(2), |subset| {
                if subset.obstacles(self.root).next().is_some() {
                    branch.rule_out(subset.victims(work), Cause::Subset(subset));
                }
                GO_ON
            });
        }
        branch.entries.len() > before
    }

    /// The links that a fact of the branch rests on, itself included, from the last to the first.
    pub fn support(&self, branch: &Branch, fact: Fact) -> impl Iterator<Item = Link> {
        let mut needed = FactSet::EMPTY;
        needed.insert(fact);
        branch.entries.iter().rev().map(|entry| entry.link).filter(move |link| {
            if !needed.contains(link.fact) {
                return false;
            }
            link.each_parent(self.root, |parent| needed.insert(parent));
            true
        })
    }
}

impl Branch {
    /// The entries of the known facts.
    pub fn conclusions(&self) -> &[Inference] {
        &self.entries[..self.entries.len() - usize::from(self.clashes)]
    }

    /// The two facts that contradict each other, the earlier first.
    pub fn clash(&self) -> Option<[Fact; 2]> {
        let last = self.entries.last().filter(|_| self.clashes)?.link.fact;
        Some([last.opposite(), last])
    }

    #[inline]
    fn push(&mut self, link: Link, depth: u16) {
        self.known.insert(link.fact);
        self.entries.push(Inference { link, depth });
    }

    /// Breaks on a clash.
    #[inline]
    fn derive(&mut self, link: Link, depth: u16) -> Sought {
        if self.known.contains(link.fact.opposite()) {
            self.entries.push(Inference { link, depth });
            return ControlFlow::Break(());
        }
        // Taking a repeat back is faster than an unpredictable jump around the push.
        let length = self.entries.len() + usize::from(!self.known.contains(link.fact));
        self.push(link, depth);
        self.entries.truncate(length);
        GO_ON
    }

    /// The scale does not check the victims of a pattern for clashes.
    pub fn rule_out(&mut self, victims: impl Iterator<Item = Node>, cause: Cause) {
        let mut victims: Vec<_> = victims.collect();
        victims.sort_unstable();
        for fact in victims.into_iter().map(Fact::off) {
            if !self.known.contains(fact) {
                self.push(Link { fact, cause }, 2);
            }
        }
    }
}

//! Measuring every loop at once.
//!
//! A search from each node in turn would take most of a rating's time. Instead, each node that has
//! a strong link keeps the set of the nodes that turn off if it does, and all these sets grow
//! together, by one strong link a round. The round in which a set returns gives its loop's length.

use super::graph::Graph;
use super::lanes::NodeBits;
use crate::logic::cube::Node;

/// What has followed so far from each linked node's being off.
pub struct Flood<'a, const WORDS: usize> {
    pub graph: &'a Graph,
    pub linked: NodeBits<WORDS>,
    /// For each node, those to which it has a weak link.
    pub rivals: Vec<NodeBits<WORDS>>,
    /// For each linked node, those to which it has a strong link.
    pub partners: Vec<NodeBits<WORDS>>,
    /// The nodes that turn off if they are on: the targets of weak loops.
    pub refuted: NodeBits<WORDS>,
    /// The pairs of linked nodes of which the first, when off, turns the second off in one round.
    hops: Vec<[u16; 2]>,
    /// The sets before the first round and after each, end to end.
    history: Vec<NodeBits<WORDS>>,
    rounds: usize,
    is_dry: bool,
}

impl<'a, const WORDS: usize> Flood<'a, WORDS> {
    pub fn new(graph: &'a Graph) -> Self {
        let mut history = Vec::with_capacity(8 * graph.linked);
        history.extend((0..graph.linked).map(NodeBits::only));
        let mut partners = vec![NodeBits::NONE; graph.linked];
        for &[one, other] in &graph.strong_links {
            partners[one] |= history[other];
            partners[other] |= history[one];
        }
        Self {
            graph,
            linked: NodeBits::first(graph.linked),
            rivals: graph.rivals(),
            partners,
            refuted: NodeBits::NONE,
            hops: Vec::with_capacity(8 * graph.linked),
            history,
            rounds: 0,
            is_dry: false,
        }
    }

    /// Crosses one strong link and one weak link, unless nothing new can follow.
    pub fn advance(&mut self) -> bool {
        if self.is_dry {
            return false;
        }
        let (start, end) = (self.rounds * self.graph.linked, self.history.len());
        self.history.extend_from_within(start..);
        let (before, after) = self.history[start..].split_at_mut(end - start);
        if self.rounds == 0 {
            for &[one, other] in &self.graph.strong_links {
                after[one] |= self.rivals[other];
                after[other] |= self.rivals[one];
            }
            for (from, (&after, &own)) in after.iter().zip(&*before).enumerate() {
                for to in ((after - own) & self.linked).iter() {
                    self.hops.push([from as u16, to as u16]);
                }
            }
        } else {
            for &[from, to] in &self.hops {
                after[usize::from(from)] |= before[usize::from(to)];
            }
        }
        let (mut news, mut refuted) = (NodeBits::NONE, NodeBits::NONE);
        for ((&after, &before), &rivals) in after.iter().zip(&*before).zip(&self.rivals) {
            news |= after - before;
            refuted |= after & rivals;
        }
        self.refuted = refuted;
        self.is_dry = !(news & self.linked).any();
        self.rounds += 1;
        true
    }

    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// For each linked node, those that turn off if it does, by at most so many strong links.
    #[inline]
    pub fn within(&self, strong_links: usize) -> &[NodeBits<WORDS>] {
        &self.history[strong_links.min(self.rounds) * self.graph.linked..][..self.graph.linked]
    }

    /// The nodes that turn on if they are off: the targets of strong loops.
    pub fn proven(&self) -> NodeBits<WORDS> {
        let earlier = self.within(self.rounds.saturating_sub(1));
        let mut proven = NodeBits::NONE;
        // The partners of such a node are refuted.
        for lane in (self.refuted & self.linked).union_of(&self.partners).iter() {
            if (earlier[lane] & self.partners[lane]).any() {
                proven.insert(lane);
            }
        }
        proven
    }

    pub fn nodes(&self, lanes: NodeBits<WORDS>) -> impl Iterator<Item = Node> {
        lanes.iter().map(|lane| self.graph.nodes[lane])
    }
}

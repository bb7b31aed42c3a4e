//! Where a continuous loop that removes something could lie, so that few need be traced.
//!
//! What such a loop removes is also refuted by a weak loop, and sees one node that is off in it and
//! one that is on. The loop is a way there, from the off node to the on node, and a way back.
//! Lengths here count strong links.

use super::flood::Flood;
use super::lanes::NodeBits;
use crate::logic::cube::{Cube, Node};

/// A node that may be on in such a loop.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct LoopStart {
    /// No such loop through it is shorter.
    pub floor: usize,
    pub node: Node,
    lane: usize,
}

impl<const WORDS: usize> Flood<'_, WORDS> {
    /// The starts of loops no longer than `longest`, the most promising first.
    ///
    /// The flood must have had that many rounds, or have run dry.
    pub fn loop_starts(&self, longest: usize) -> Vec<LoopStart> {
        let nodes = &self.graph.nodes;
        let mut circuits = Vec::new();
        for target in self.refuted.iter() {
            let (mut seen, mut outside) =
                (NodeBits::<WORDS>::NONE, self.linked - NodeBits::only(target));
            for rival in (self.rivals[target] & self.linked).iter() {
                if nodes[rival].cell() == nodes[target].cell() {
                    outside = outside - NodeBits::only(rival);
                } else {
                    seen.insert(rival);
                }
            }
            // Read backwards, a loop has its on and off nodes swapped, so one order will do.
            for off in seen.iter() {
                let lower = (seen & NodeBits::first(off)).iter();
                circuits.extend(lower.filter_map(|on| self.circuit([off, on], outside, longest)));
            }
        }
        circuits.sort_unstable_by_key(|&(floor, _)| floor);
        let (mut starts, mut listed) = (Vec::new(), NodeBits::NONE);
        for (floor, members) in circuits {
            let fresh = (members - listed).iter();
            starts.extend(fresh.map(|lane| LoopStart { floor, node: nodes[lane], lane }));
            listed |= members;
        }
        starts.sort_unstable();
        starts
    }

    /// The nodes that may be off in a loop from the start.
    pub fn leading_back(&self, start: LoopStart) -> Cube {
        // Links read the same backwards, so these are the nodes that its being off turns on.
        let turned_off = self.within(self.rounds())[start.lane] & self.linked;
        let mut cube = Cube::CLOSED;
        self.nodes(turned_off.union_of(&self.partners)).for_each(|node| cube.insert(node));
        cube
    }

    /// The least length of a loop of `allowed` nodes through these two, and all that may lie on one.
    #[inline]
    fn circuit(
        &self,
        [off, on]: [usize; 2],
        allowed: NodeBits<WORDS>,
        longest: usize,
    ) -> Option<(usize, NodeBits<WORDS>)> {
        let arrives = |length: usize| (self.within(length - 1)[off] & self.partners[on]).any();
        if longest == 0 || !arrives(longest) {
            return None;
        }
        let there = (1..=longest).find(|&length| arrives(length))?;
        let after_on = self.rivals[on] & allowed;
        let returns = |length| after_on.union_of(self.within(length)).contains(off);
        if !returns(longest - there) {
            return None;
        }
        let back = (0..=longest - there).find(|&length| returns(length))?;
        let bounds = [longest - back, longest - there];
        let members = self.turned_off([off, on], allowed, bounds)?
            | self.turned_off([on, off], allowed, bounds)?;
        Some((there + back, members))
    }

    /// The nodes that may be off in a loop whose ways there and back are within the bounds, if it
    /// can exist.
    fn turned_off(
        &self,
        [off, on]: [usize; 2],
        allowed: NodeBits<WORDS>,
        [most_there, most_back]: [usize; 2],
    ) -> Option<NodeBits<WORDS>> {
        let (after_on, before_off) = (self.rivals[on] & allowed, self.rivals[off] & allowed);
        let (before_on, off, on) = (self.partners[on], NodeBits::only(off), NodeBits::only(on));
        let there = self.turned_on_between(on, off, most_there) & allowed | off;
        let back = self.turned_on_between(before_off, after_on, most_back) & allowed | off;
        let gets_there = |barred| (self.spread(off, there - barred) & before_on).any();
        let gets_back = |barred| (self.spread(after_on, back - barred) & off).any();
        // The two ways share no node, so one of them must be able to do without it.
        let is_avoidable =
            |lane| gets_back(NodeBits::only(lane)) || gets_there(NodeBits::only(lane));
        let is_possible = gets_there(NodeBits::NONE)
            && gets_back(NodeBits::NONE)
            && ((there & back) - off).iter().all(is_avoidable);
        is_possible.then_some(there | back)
    }

    /// The nodes that are on in some way, of at most this length, from one of `from` being off to one
    /// of `to` being on.
    fn turned_on_between(
        &self,
        from: NodeBits<WORDS>,
        to: NodeBits<WORDS>,
        most: usize,
    ) -> NodeBits<WORDS> {
        (0..most.min(self.rounds() + 1)).fold(NodeBits::NONE, |all, before| {
            let turned_off = from.union_of(self.within(before)) & self.linked;
            all | turned_off.union_of(&self.partners) & to.union_of(self.within(most - before - 1))
        })
    }

    /// The nodes that turn off after those of `from`, if only the `allowed` ones may.
    fn spread(&self, from: NodeBits<WORDS>, allowed: NodeBits<WORDS>) -> NodeBits<WORDS> {
        let (mut reached, mut fresh) = (NodeBits::NONE, from & allowed);
        while fresh.any() {
            reached |= fresh;
            fresh = (fresh.union_of(self.within(1)) & allowed) - reached;
        }
        reached
    }
}

//! Where a continuous loop that removes something could lie, so that few need be traced.
//!
//! What such a loop removes is also refuted by a weak loop, and sees one node that is off in it and
//! one that is on. The loop is a way there, from the off node to the on node, and a way back.
//! Lengths here count strong links.

use super::flood::Flood;
use super::lanes::Lanes;
use crate::logic::cube::{Cube, Node};

/// A node that may be on in such a loop.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Start {
    /// No such loop through it is shorter.
    pub floor: usize,
    pub node: Node,
    lane: usize,
}

impl<const WORDS: usize> Flood<'_, WORDS> {
    /// The starts of loops no longer than `longest`, the most promising first.
    ///
    /// The flood must have had that many rounds, or have run dry.
    pub fn loop_starts(&self, longest: usize) -> Vec<Start> {
        let nodes = &self.graph.nodes;
        let mut circuits = Vec::new();
        for target in self.refuted.iter() {
            let mut seen = Lanes::<WORDS>::NONE;
            let rivals = (self.rivals[target] & self.linked).iter();
            for off in rivals.filter(|&lane| nodes[lane].cell() != nodes[target].cell()) {
                // Read backwards, a loop has its on and off nodes swapped, so one order will do.
                circuits.extend(seen.iter().filter_map(|on| self.circuit(off, on, longest)));
                seen.insert(off);
            }
        }
        circuits.sort_unstable_by_key(|&(floor, _)| floor);
        let (mut starts, mut listed) = (Vec::new(), Lanes::NONE);
        for (floor, members) in circuits {
            let fresh = (members - listed).iter();
            starts.extend(fresh.map(|lane| Start { floor, node: nodes[lane], lane }));
            listed |= members;
        }
        starts.sort_unstable();
        starts
    }

    /// The nodes that may be off in a loop from the start.
    pub fn leading_back(&self, start: Start) -> Cube {
        // Links read the same backwards, so these are the nodes that its being off turns on.
        let turned_off = self.within(self.rounds())[start.lane] & self.linked;
        let mut cube = Cube::CLOSED;
        self.nodes(turned_off.union_of(&self.partners)).for_each(|node| cube.insert(node));
        cube
    }

    /// The least length of a loop through the two nodes, and all that may be on such a loop.
    fn circuit(&self, off: usize, on: usize, longest: usize) -> Option<(usize, Lanes<WORDS>)> {
        let arrives = |length: usize| (self.within(length - 1)[off] & self.partners[on]).any();
        if longest == 0 || !arrives(longest) {
            return None;
        }
        let there = (1..=longest).find(|&length| arrives(length))?;
        let (after_on, before_off) =
            (self.rivals[on] & self.linked, self.rivals[off] & self.linked);
        let returns = |length| after_on.union_of(self.within(length)).contains(off);
        if !returns(longest - there) {
            return None;
        }
        let back = (0..=longest - there).find(|&length| returns(length))?;
        let (off, on) = (Lanes::only(off), Lanes::only(on));
        let mut members = off | on;
        for (from, to, most) in [(off, on, longest - back), (after_on, before_off, longest - there)]
        {
            members |=
                self.turned_on_between(from, to, most) | self.turned_on_between(to, from, most);
        }
        // The two ways share no node, so neither can be without one that the other needs.
        let is_bottleneck = |lane| {
            let rest = members - Lanes::only(lane);
            !(self.spread(off, rest).union_of(&self.partners) & on).any()
                && !(self.spread(after_on, rest) & off).any()
        };
        (back == 0 || !(members - off).iter().any(is_bottleneck)).then_some((there + back, members))
    }

    /// The nodes that are on in some way, of at most this length, from one of `from` being off to one
    /// of `to` being on.
    fn turned_on_between(&self, from: Lanes<WORDS>, to: Lanes<WORDS>, most: usize) -> Lanes<WORDS> {
        (0..most.min(self.rounds() + 1)).fold(Lanes::NONE, |all, before| {
            let turned_off = from.union_of(self.within(before)) & self.linked;
            all | turned_off.union_of(&self.partners) & to.union_of(self.within(most - before - 1))
        })
    }

    /// The nodes that turn off after those of `from`, if only the `allowed` ones may.
    fn spread(&self, from: Lanes<WORDS>, allowed: Lanes<WORDS>) -> Lanes<WORDS> {
        let (mut reached, mut fresh) = (Lanes::NONE, from & allowed);
        while fresh.any() {
            reached |= fresh;
            fresh = (fresh.union_of(self.within(1)) & allowed) - reached;
        }
        reached
    }
}

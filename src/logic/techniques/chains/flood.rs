//! Measuring every loop at once.
//!
//! A search from each node in turn would take most of a rating's time. Instead, each node that has
//! a strong link gets a bit lane for the supposition that it is off, and all lanes advance
//! together, one strong link a round. The round in which a lane returns gives its loop's length.

use std::array::from_fn;
use std::cell::LazyCell;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::trace::LinkRules;
use crate::logic::cube::{Cube, Group, Node};
use crate::logic::link::Through;

/// The nodes of a position and their strong links.
pub struct Graph {
    /// The `linked` nodes that have a strong link come first. Their index is their lane.
    pub nodes: Vec<Node>,
    pub linked: usize,
    pub strong_links: Vec<[usize; 2]>,
    weak: Through,
}

impl Graph {
    pub fn new(cube: &Cube, open: &[Node], rules: LinkRules) -> Self {
        let groups = match rules.strong {
            Through::Cell => Group::CELLS,
            Through::Houses => Group::HOUSES,
            Through::All => 0..Group::COUNT,
        };
        Self::of_pairs(cube, cube.pairs(groups), open.iter().copied(), rules.weak)
    }

    /// With the strong links of these groups, each of which has two open nodes.
    pub fn of_pairs(
        cube: &Cube,
        pairs: impl Iterator<Item = Group>,
        open: impl Iterator<Item = Node>,
        weak: Through,
    ) -> Self {
        let mut lanes = [None; Node::COUNT];
        let (mut nodes, mut strong_links) = (Vec::with_capacity(256), Vec::with_capacity(128));
        for group in pairs {
            let open = cube.open(group);
            strong_links.push([open.lowest(), open.highest()].map(|slot| {
                let node = group.node(slot);
                usize::from(*lanes[node.index()].get_or_insert_with(|| {
                    nodes.push(node);
                    nodes.len() as u16 - 1
                }))
            }));
        }
        let linked = nodes.len();
        nodes.extend(open.filter(|node| lanes[node.index()].is_none()));
        Self { nodes, linked, strong_links, weak }
    }

    /// Turns each node on where its partner is off, and says whether that was news.
    pub fn cross_strong_links<const WORDS: usize>(
        &self,
        off: &[Lanes<WORDS>],
        on: &mut [Lanes<WORDS>],
    ) -> bool {
        let mut news = Lanes::NONE;
        for &[one, other] in &self.strong_links {
            news |= (off[other] - on[one]) | (off[one] - on[other]);
            on[one] |= off[other];
            on[other] |= off[one];
        }
        news.any()
    }

    /// The 64-bit words that its lanes need.
    pub fn words(&self) -> usize {
        self.linked.div_ceil(64)
    }
}

/// What has followed from each supposition so far. The vectors run parallel to the graph's nodes.
pub struct Flood<'a, const WORDS: usize> {
    graph: &'a Graph,
    /// The suppositions that turn the node on, and those that turn it off by a weak link.
    on: Vec<Lanes<WORDS>>,
    off: Vec<Lanes<WORDS>>,
    /// The lanes of the nodes to which it has a weak link.
    rivals: Vec<Lanes<WORDS>>,
    /// `off` as it stood after each round, end to end.
    history: Vec<Lanes<WORDS>>,
}

impl<'a, const WORDS: usize> Flood<'a, WORDS> {
    pub fn new(graph: &'a Graph) -> Self {
        let nothing = vec![Lanes::NONE; graph.nodes.len()];
        let mut own = nothing.clone();
        (0..graph.linked).for_each(|lane| own[lane] = Lanes::only(lane));
        let mut rivals = nothing.clone();
        cross_weak_links(graph, &own, &mut rivals);
        let history = Vec::with_capacity(8 * graph.nodes.len());
        Self { graph, on: nothing, off: own, rivals, history }
    }

    /// Crosses one strong link and one weak link, and says whether anything new followed.
    pub fn advance(&mut self) -> bool {
        let has_news = self.graph.cross_strong_links(&self.off, &mut self.on);
        if has_news {
            cross_weak_links(self.graph, &self.on, &mut self.off);
            self.history.extend(&self.off);
        }
        has_news
    }

    /// The nodes that turn on if they are off: the targets of strong loops.
    pub fn proven(&self) -> impl Iterator<Item = Node> {
        let lanes = (0..self.graph.linked).filter(|&lane| self.on[lane].contains(lane));
        lanes.map(|lane| self.graph.nodes[lane])
    }

    /// The nodes that turn off if they are on: the targets of weak loops.
    pub fn refuted(&self) -> impl Iterator<Item = Node> {
        self.refuted_indices().map(|index| self.graph.nodes[index])
    }

    fn refuted_indices(&self) -> impl Iterator<Item = usize> {
        let returns = self.off.iter().zip(&self.rivals).map(|(&off, &rivals)| off & rivals);
        returns.enumerate().filter(|(_, lanes)| lanes.any()).map(|(index, _)| index)
    }

    /// Visits the nodes that may be on in a continuous loop that removes something and has at most
    /// `max_strong` strong links, each with a cube of the nodes that may be off in that loop.
    ///
    /// What such a loop removes is also refuted by a weak loop, and sees one node that is off in
    /// it and one that is on. Each of those two implies the other.
    pub fn each_loop_start(&self, max_strong: usize, mut visit: impl FnMut(Node, &Cube)) {
        let nodes = &self.graph.nodes;
        let looped = LazyCell::new(|| self.looped());
        let mut starts = Lanes::<WORDS>::NONE;
        for target in self.refuted_indices() {
            let in_same_cell = |lane: usize| nodes[lane].cell() == nodes[target].cell();
            let seen = (self.rivals[target] & *looped).filter(|lane| !in_same_cell(lane));
            if !seen.has_several() {
                continue;
            }
            // The way from the off node to the on node leaves only so many links for the way back.
            let rounds = self.history.chunks(nodes.len());
            let there = 1 + rounds
                .clone()
                .take_while(|off| !(off[target] & self.rivals[target]).any())
                .count();
            let back = rounds.take(max_strong.saturating_sub(there)).next_back();
            for off in seen.iter() {
                let turns_it_off = |lane: usize, by: Lanes<WORDS>| {
                    (self.rivals[lane] & (by | Lanes::only(off))).any()
                };
                let soon = back.map_or(Lanes::NONE, |round| round[off]);
                // Links read the same backwards, so these are also the nodes that `off` turns on.
                let turned_on = self.on[off] & *looped;
                if (turned_on & seen).iter().any(|lane| turns_it_off(lane, soon)) {
                    starts |= turned_on.filter(|lane| turns_it_off(lane, self.off[off]));
                }
            }
        }
        let mut starts: Vec<_> = starts.iter().collect();
        starts.sort_unstable_by_key(|&start| nodes[start]);
        for start in starts {
            let mut leading_back = Cube::CLOSED;
            (self.on[start] & *looped).iter().for_each(|lane| leading_back.insert(nodes[lane]));
            visit(nodes[start], &leading_back);
        }
    }

    /// The nodes that could lie on a continuous loop. Each has two neighbours there: nodes to which
    /// it has a weak link, and whose being off turns it on.
    fn looped(&self) -> Lanes<WORDS> {
        let has_two_neighbours =
            |lane: usize, among| (self.on[lane] & self.rivals[lane] & among).has_several();
        let mut looped = Lanes::first(self.graph.linked);
        loop {
            let kept = looped.filter(|lane| has_two_neighbours(lane, looped));
            if kept.0 == looped.0 {
                return looped;
            }
            looped = kept;
        }
    }
}

/// Gives each node the lanes in which another node of one of its groups is on.
pub fn cross_weak_links<const WORDS: usize>(
    graph: &Graph,
    on: &[Lanes<WORDS>],
    off: &mut [Lanes<WORDS>],
) {
    let mut tallies = [(Lanes::NONE, Lanes::NONE); Group::COUNT];
    for (&node, &on) in graph.nodes[..graph.linked].iter().zip(on) {
        for (group, _) in node.seats() {
            let (once, twice) = &mut tallies[group.index()];
            *twice |= *once & on;
            *once |= on;
        }
    }
    if graph.weak == Through::Houses {
        tallies[Group::CELLS].fill((Lanes::NONE, Lanes::NONE));
    }
    for ((&node, &on), off) in graph.nodes.iter().zip(on).zip(off) {
        let (mut once, mut twice) = (Lanes::NONE, Lanes::NONE);
        for (group, _) in node.seats() {
            once |= tallies[group.index()].0;
            twice |= tallies[group.index()].1;
        }
        *off = twice | (once - on);
    }
}

/// One bit for each supposition.
#[derive(Clone, Copy)]
pub struct Lanes<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Lanes<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn only(lane: usize) -> Self {
        Self(from_fn(|word| u64::from(word == lane / 64) << (lane % 64)))
    }

    pub fn first(count: usize) -> Self {
        Self(from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32)))
    }

    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    fn has_several(self) -> bool {
        let weight = |word: u64| u32::from(word != 0) + u32::from(word & word.wrapping_sub(1) != 0);
        self.0.into_iter().map(weight).sum::<u32>() >= 2
    }

    pub fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    pub fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let lane = 64 * index + word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(lane)
        })
    }

    fn filter(self, keep: impl Fn(usize) -> bool) -> Self {
        Self(from_fn(|word| {
            let bits = Lanes([self.0[word]]).iter();
            bits.fold(0, |kept, bit| kept | u64::from(keep(64 * word + bit)) << bit)
        }))
    }
}

impl<const WORDS: usize> BitOr for Lanes<WORDS> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitOrAssign for Lanes<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAnd for Lanes<WORDS> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Sub for Lanes<WORDS> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

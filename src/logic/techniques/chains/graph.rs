//! The nodes of a position, numbered so that sets of them are small, and their links.

use super::lanes::NodeBits;
use super::trace::LinkRules;
use crate::logic::cube::{Cube, Group, Node};
use crate::logic::link::Through;

pub struct Graph {
    /// A node's index is its lane. The `linked` nodes, which have a strong link, come first.
    pub nodes: Vec<Node>,
    pub linked: usize,
    pub strong_links: Vec<[usize; 2]>,
    weak: Through,
}

impl Graph {
    pub fn new(cube: &Cube, open: &[Node], rules: LinkRules) -> Self {
        let groups = Group::range(match rules.strong {
            Through::Cell => Group::CELLS,
            Through::Houses => Group::HOUSES,
            Through::All => 0..Group::COUNT,
        });
        Self::of_groups(cube, groups, open.iter().copied(), rules.weak)
    }

    /// With the strong links of only these groups. Neither list may have a repeat.
    pub fn of_groups(
        cube: &Cube,
        groups: impl Iterator<Item = Group>,
        open: impl Iterator<Item = Node>,
        weak: Through,
    ) -> Self {
        // Each loop writes every item and counts only those that it keeps, to spare unpredictable
        // jumps.
        let (mut pairs, mut pair_count) = ([Group::default(); Group::COUNT], 0);
        groups.for_each(|group| {
            pairs[pair_count] = group;
            pair_count += usize::from(cube.open(group).len() == 2);
        });
        let mut lanes = [u16::MAX; Node::COUNT];
        let (mut nodes, mut count) = ([Node::default(); Node::COUNT + 1], 0);
        let mut lane_of = |node: Node| {
            let lane = usize::from(lanes[node.index()]).min(count);
            (lanes[node.index()], nodes[lane]) = (lane as u16, node);
            count += usize::from(lane == count);
            lane
        };
        let ends = |&group: &Group| {
            let open = cube.open(group);
            [lane_of(group.node(open.lowest())), lane_of(group.node(open.highest()))]
        };
        let strong_links = pairs[..pair_count].iter().map(ends).collect();
        let linked = count;
        open.for_each(|node| {
            nodes[count] = node;
            count += usize::from(lanes[node.index()] == u16::MAX);
        });
        Self { nodes: nodes[..count].to_vec(), linked, strong_links, weak }
    }

    /// The 64-bit words that its lanes need.
    pub fn words(&self) -> usize {
        self.nodes.len().div_ceil(64)
    }

    /// For each node, those to which it has a weak link.
    pub fn rivals<const WORDS: usize>(&self) -> Vec<NodeBits<WORDS>> {
        let mut members = [NodeBits::NONE; Group::COUNT];
        let mut rivals: Vec<_> = (0..self.nodes.len()).map(NodeBits::only).collect();
        for (node, &own) in self.nodes.iter().zip(&rivals) {
            node.seats().iter().for_each(|(group, _)| members[group.index()] |= own);
        }
        if self.weak == Through::Houses {
            members[Group::CELLS].fill(NodeBits::NONE);
        }
        for (node, own) in self.nodes.iter().zip(&mut rivals) {
            let groups = node.seats().iter().map(|(group, _)| members[group.index()]);
            *own = groups.fold(NodeBits::NONE, |all, members| all | members) - *own;
        }
        rivals
    }
}

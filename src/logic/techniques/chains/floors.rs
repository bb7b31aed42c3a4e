//! How short a plain forcing chain from each group could be, measured for all conclusions at once.
//!
//! Links read the same backwards: a node's being on leads to a fact in as many links as the opposite
//! of that fact turns the node off. So each conclusion gets a lane, all lanes advance
//! together, and only the groups with the shortest chains need their branches grown.

use super::graph::Graph;
use super::lanes::NodeBits;
use super::trace::LinkRules;
use crate::logic::cube::{Cube, Group, Node};
use crate::logic::link::Through;

/// For each of the groups, the fewest facts that a chain from it can have, if it has any.
pub fn floors(
    cube: &Cube,
    open: &[Node],
    groups: impl Iterator<Item = Group>,
) -> Vec<Option<usize>> {
    let graph = Graph::new(cube, open, LinkRules { weak: Through::All, strong: Through::All });
    match (graph.linked + graph.nodes.len()).div_ceil(64) {
        0..=4 => measure::<4>(cube, &graph, groups),
        5..=6 => measure::<6>(cube, &graph, groups),
        _ => measure::<{ (2 * Node::COUNT).div_ceil(64) }>(cube, &graph, groups),
    }
}

fn measure<const WORDS: usize>(
    cube: &Cube,
    graph: &Graph,
    groups: impl Iterator<Item = Group>,
) -> Vec<Option<usize>> {
    let mut indices = [0; Node::COUNT];
    graph.nodes.iter().zip(0_u16..).for_each(|(node, index)| indices[node.index()] = index);
    let history = spread::<WORDS>(cube, graph, &indices);
    let rounds = || history.chunks(graph.nodes.len());
    let last = &history[history.len() - graph.nodes.len()..];
    let floor = |group: Group| {
        let members = cube.nodes(group).map(|node| usize::from(indices[node.index()]));
        let common = members.clone().map(|index| last[index]).reduce(|all, lanes| all & lanes)?;
        let facts = |lane: usize, index: usize| {
            let round = rounds().take_while(|off| !off[index].contains(lane)).count();
            2 * round + 1 + usize::from(lane >= graph.linked)
        };
        common.iter().map(|lane| members.clone().map(|index| facts(lane, index)).sum()).min()
    };
    groups.map(floor).collect()
}

/// The lanes in which each node is off, round after round. The first lanes suppose that a node
/// with a strong link is off, and the rest that a node is on.
fn spread<const WORDS: usize>(cube: &Cube, graph: &Graph, indices: &[u16]) -> Vec<NodeBits<WORDS>> {
    let mut seeds = vec![NodeBits::NONE; graph.nodes.len()];
    for (index, (node, seed)) in graph.nodes.iter().zip(&mut seeds).enumerate() {
        if index < graph.linked {
            seed.insert(index);
        }
        for &(group, slot) in node.seats() {
            for rival in group.nodes(cube.open(group) - slot) {
                seed.insert(graph.linked + usize::from(indices[rival.index()]));
            }
        }
    }
    let (mut on, mut off) = (vec![NodeBits::NONE; seeds.len()], seeds.clone());
    let mut history = Vec::with_capacity(12 * seeds.len());
    loop {
        history.extend(&off);
        if !cross_strong_links(graph, &off, &mut on) {
            return history;
        }
        cross_weak_links(graph, &on, &mut off);
        off.iter_mut().zip(&seeds).for_each(|(off, &seed)| *off |= seed);
    }
}

/// Turns each node on where its partner is off, and says whether that was news.
fn cross_strong_links<const WORDS: usize>(
    graph: &Graph,
    off: &[NodeBits<WORDS>],
    on: &mut [NodeBits<WORDS>],
) -> bool {
    let mut news = NodeBits::NONE;
    for &[one, other] in &graph.strong_links {
        news |= (off[other] - on[one]) | (off[one] - on[other]);
        on[one] |= off[other];
        on[other] |= off[one];
    }
    news.any()
}

/// Gives each node the lanes in which another node of one of its groups is on.
fn cross_weak_links<const WORDS: usize>(
    graph: &Graph,
    on: &[NodeBits<WORDS>],
    off: &mut [NodeBits<WORDS>],
) {
    let mut tallies = [(NodeBits::NONE, NodeBits::NONE); Group::COUNT];
    for (&node, &on) in graph.nodes[..graph.linked].iter().zip(on) {
        for (group, _) in node.seats() {
            let (once, twice) = &mut tallies[group.index()];
            *twice |= *once & on;
            *once |= on;
        }
    }
    for ((&node, &on), off) in graph.nodes.iter().zip(on).zip(off) {
        let (mut once, mut twice) = (NodeBits::NONE, NodeBits::NONE);
        for (group, _) in node.seats() {
            once |= tallies[group.index()].0;
            twice |= tallies[group.index()].1;
        }
        *off = twice | (once - on);
    }
}

//! What the plain chains of a position rule out, without tracing any of them.

use crate::logic::cube::{Cube, Group, Node};
use crate::logic::techniques::chains::graph::Graph;
use crate::logic::techniques::chains::lanes::NodeBits;
use crate::logic::techniques::chains::loops::Pass;

/// Lanes for the nodes of most positions, and of any.
const USUAL: usize = 4;
const MOST: usize = Node::COUNT.div_ceil(64);

/// The nodes that some loop rules out.
pub(super) fn loop_victims(cube: &Cube, open: &[Node]) -> Vec<Node> {
    let graph = Graph::new(cube, open, Pass::Mixed.rules());
    if graph.nodes.len() <= 64 * USUAL {
        Reach::<USUAL>::new(&graph).loop_victims()
    } else {
        Reach::<MOST>::new(&graph).loop_victims()
    }
}

/// Each node that every node of some group rules out, with that group. It is for a position without loops.
pub(super) fn group_victims(cube: &Cube, open: &[Node]) -> Vec<(Group, Node)> {
    let graph = Graph::new(cube, open, Pass::Mixed.rules());
    if graph.nodes.len() <= 64 * USUAL {
        Reach::<USUAL>::new(&graph).group_victims()
    } else {
        Reach::<MOST>::new(&graph).group_victims()
    }
}

/// Every node of the graph has a lane here, linked or not.
struct Reach<'a, const WORDS: usize> {
    graph: &'a Graph,
    /// The nodes of each group.
    members: [NodeBits<WORDS>; Group::COUNT],
    /// For each linked node, those that turn off if it does.
    follows: Vec<NodeBits<WORDS>>,
}

impl<'a, const WORDS: usize> Reach<'a, WORDS> {
    fn new(graph: &'a Graph) -> Self {
        let mut members = [NodeBits::NONE; Group::COUNT];
        for (lane, node) in graph.nodes.iter().enumerate() {
            node.seats().iter().for_each(|(group, _)| members[group.index()].insert(lane));
        }
        let mut follows = vec![NodeBits::NONE; graph.linked];
        for &[one, other] in &graph.strong_links {
            follows[one] |= around(&members, graph, other);
            follows[other] |= around(&members, graph, one);
        }
        let linked = NodeBits::first(graph.linked);
        for lane in 0..graph.linked {
            let (mut reached, mut unvisited) = (follows[lane], linked - NodeBits::only(lane));
            while let Some(next) = (reached & unvisited).iter().next() {
                reached |= follows[next];
                unvisited = unvisited - NodeBits::only(next);
                // An earlier lane is complete, so nothing that it reaches needs a visit.
                if next < lane {
                    unvisited = unvisited - follows[next];
                }
            }
            follows[lane] = reached;
        }
        Self { graph, members, follows }
    }

    /// A loop's victim turns off whichever end of some strong link does.
    fn loop_victims(&self) -> Vec<Node> {
        let mut victims = NodeBits::NONE;
        for &[one, other] in &self.graph.strong_links {
            victims |= self.follows[one] & self.follows[other];
        }
        victims.iter().map(|lane| self.graph.nodes[lane]).collect()
    }

    fn group_victims(mut self) -> Vec<(Group, Node)> {
        let nodes = &self.graph.nodes;
        let mut common = [NodeBits::<WORDS>::first(nodes.len()); Group::COUNT];
        for (node, &follows) in nodes.iter().zip(&self.follows) {
            node.seats().iter().for_each(|(group, _)| self.members[group.index()] |= follows);
        }
        // A linked node that is on has turned its partner off, which says it all.
        let mut turned_off = vec![NodeBits::NONE; self.graph.linked];
        for &[one, other] in &self.graph.strong_links {
            (turned_off[one], turned_off[other]) = (self.follows[other], self.follows[one]);
        }
        turned_off.extend(
            (self.graph.linked..nodes.len()).map(|it| around(&self.members, self.graph, it)),
        );
        for (node, &off) in nodes.iter().zip(&turned_off) {
            for (group, _) in node.seats() {
                common[group.index()] = common[group.index()] & off;
            }
        }
        let groups = Group::all().filter(|group| self.members[group.index()].any());
        let victims = |group: Group| common[group.index()].iter().map(move |it| (group, nodes[it]));
        groups.flat_map(victims).collect()
    }
}

/// What the four groups of a node hold between them, apart from the node.
#[inline]
fn around<const WORDS: usize>(
    groups: &[NodeBits<WORDS>; Group::COUNT],
    graph: &Graph,
    lane: usize,
) -> NodeBits<WORDS> {
    let seats = graph.nodes[lane].seats().iter();
    seats.fold(NodeBits::NONE, |all, (group, _)| all | groups[group.index()]) - NodeBits::only(lane)
}

//! The links of a position, and a breadth-first search along them from every start at once.

use std::collections::HashMap;
use std::iter::successors;

use crate::grid::{CellSet9, Digit9, DigitSet, House};
use crate::logic::candidate::CandidateSet;
use crate::logic::chain::{Cluster, StrongLink, Within};
use crate::logic::position::{Position, shared_houses};
use crate::logic::techniques::almost_locked::survey;

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKinds {
    /// Links within houses.
    OneDigit,
    /// Strong links within cells, and weak links within houses.
    BivalueCells,
    /// Any link between two candidates.
    Mixed,
    /// Also those of a digit's places where a box meets a line, and at least one of those.
    Grouped,
    /// Also strong links within almost locked sets, and at least one of those.
    GroupedWithSets,
    /// Strong links within almost locked sets, and weak links within houses.
    Sets,
}

impl LinkKinds {
    /// The stage at which a chain deserves its name. A search visits a claim once at each stage,
    /// so that a plainer chain does not hide one of the kind asked for.
    fn last_stage(self) -> usize {
        match self {
            Self::OneDigit => 2,
            Self::BivalueCells | Self::Mixed => 3,
            Self::Grouped | Self::GroupedWithSets => 1,
            Self::Sets => 4,
        }
    }

    /// Whether the link takes a chain on to the next stage.
    fn counts(self, link: &StrongLink) -> bool {
        match self {
            Self::Grouped => link.from.single().and(link.to.single()).is_none(),
            Self::GroupedWithSets => matches!(link.within, Within::Set(_)),
            _ => true,
        }
    }
}

/// A cluster and its links, which lead to other claims by index.
struct Assertion {
    cluster: Cluster,
    rivals: CandidateSet,
    strong: Vec<Edge>,
    weak: Vec<usize>,
}

struct Edge {
    link: StrongLink,
    to: usize,
    counts: bool,
}

pub struct Web {
    rules: LinkKinds,
    claims: Vec<Assertion>,
}

/// What follows from one claim's being false.
pub struct Consequences {
    start: usize,
    visits: Vec<Visit>,
    /// Where the visits of the latest round begin.
    frontier: usize,
    /// For each claim, a bit for each stage at which it has been found false, and true.
    reached: Vec<[u8; 2]>,
}

/// The crossing of one strong link.
#[derive(Clone, Copy)]
struct Visit {
    from: usize,
    edge: usize,
    to: usize,
    stage: usize,
    parent: Option<usize>,
}

impl Web {
    pub fn new(position: &Position, rules: LinkKinds) -> Self {
        let (mut claims, mut indices) = (Vec::new(), HashMap::new());
        for link in strong_links(position, rules) {
            let [from, to] = [link.from, link.to].map(|cluster| {
                *indices.entry(cluster).or_insert_with(|| {
                    let rivals = cluster.rivals(position);
                    claims.push(Assertion {
                        cluster,
                        rivals,
                        strong: Vec::new(),
                        weak: Vec::new(),
                    });
                    claims.len() - 1
                })
            });
            if claims[from].strong.iter().all(|edge| edge.to != to) {
                claims[from].strong.push(Edge { link, to, counts: rules.counts(&link) });
            }
        }
        let within_cells =
            matches!(rules, LinkKinds::Mixed | LinkKinds::Grouped | LinkKinds::GroupedWithSets);
        let clusters: Vec<_> = claims.iter().map(|claim| claim.cluster).collect();
        for claim in &mut claims {
            let is_rival = |other: Cluster| {
                (within_cells || other.digit == claim.cluster.digit)
                    && (other.cells - claim.rivals.places(other.digit)).is_empty()
            };
            claim.weak = (0..clusters.len()).filter(|&index| is_rival(clusters[index])).collect();
        }
        Self { rules, claims }
    }

    /// A tree for each claim that has something to rule out.
    pub fn trees(&self) -> Vec<Consequences> {
        let starts = (0..self.claims.len()).filter(|&it| !self.claims[it].rivals.is_empty());
        let reached = vec![[0; 2]; self.claims.len()];
        let tree = |start| Consequences {
            start,
            visits: Vec::new(),
            frontier: 0,
            reached: reached.clone(),
        };
        starts.map(tree).collect()
    }

    /// Crosses one more strong link, and says whether there was one. Each new chain that may be of
    /// use is found, with the candidates that both its ends rule out.
    pub fn grow(
        &self,
        tree: &mut Consequences,
        mut found: impl FnMut(Vec<StrongLink>, CandidateSet),
    ) -> bool {
        let known = tree.visits.len();
        if known == 0 {
            self.cross(tree, tree.start, None);
        }
        for parent in tree.frontier..known {
            for &rival in &self.claims[tree.visits[parent].to].weak {
                self.cross(tree, rival, Some(parent));
            }
        }
        tree.frontier = known;
        let start = &self.claims[tree.start];
        for (index, visit) in tree.visits.iter().enumerate().skip(known) {
            let end = &self.claims[visit.to];
            let seen_by_ends = start.rivals & end.rivals;
            if visit.stage == self.rules.last_stage() && !seen_by_ends.is_empty() {
                let links =
                    tree.back(Some(index)).map(|it| self.claims[it.from].strong[it.edge].link);
                let mut links: Vec<_> = links.collect();
                links.reverse();
                found(links, seen_by_ends);
            }
        }
        tree.visits.len() > known
    }

    /// Follows the strong links of a claim that has been found false.
    fn cross(&self, tree: &mut Consequences, from: usize, parent: Option<usize>) {
        let before = parent.map_or(0, |parent| tree.visits[parent].stage);
        if tree.reached[from][0] >> before & 1 == 1 || tree.has_on_path(parent, from) {
            return;
        }
        tree.reached[from][0] |= 1 << before;
        for (edge, &Edge { to, counts, .. }) in self.claims[from].strong.iter().enumerate() {
            let stage = self.rules.last_stage().min(before + usize::from(counts));
            if tree.reached[to][1] >> stage & 1 == 0
                && (to == tree.start || !tree.has_on_path(parent, to))
            {
                tree.reached[to][1] |= 1 << stage;
                tree.visits.push(Visit { from, edge, to, stage, parent });
            }
        }
    }
}

impl Consequences {
    fn back(&self, last: Option<usize>) -> impl Iterator<Item = Visit> {
        let visit = |index: Option<usize>| index.map(|index| self.visits[index]);
        successors(visit(last), move |earlier| visit(earlier.parent))
    }

    fn has_on_path(&self, last: Option<usize>, claim: usize) -> bool {
        self.back(last).any(|visit| visit.from == claim || visit.to == claim)
    }
}

/// Each link both ways, the plainest first.
fn strong_links(position: &Position, rules: LinkKinds) -> Vec<StrongLink> {
    let mut links = Vec::new();
    if !matches!(rules, LinkKinds::OneDigit | LinkKinds::Sets) {
        for cell in position.cells_with(2).iter() {
            let digits = position.digits(cell).iter();
            links.extend(digits.filter_map(|digit| StrongLink::in_cell(position, cell, digit)));
        }
    }
    if !matches!(rules, LinkKinds::BivalueCells | LinkKinds::Sets) {
        links.extend(Digit9::all().flat_map(|digit| StrongLink::conjugates(position, digit)));
    }
    if matches!(rules, LinkKinds::Grouped | LinkKinds::GroupedWithSets) {
        for digit in Digit9::all() {
            House::all().for_each(|house| links.extend(grouped_links(position, digit, house)));
        }
    }
    if matches!(rules, LinkKinds::GroupedWithSets | LinkKinds::Sets) {
        for each in survey(position) {
            for from in each.set.digits.iter() {
                let others = each.set.digits - DigitSet::of(from);
                links.extend(others.iter().map(|to| each.link(from, to)));
            }
        }
    }
    links
}

/// The ways to part the digit's places in two, each where the house meets another.
fn grouped_links(position: &Position, digit: Digit9, house: House) -> Vec<StrongLink> {
    let places = position.places(digit) & house.cells();
    let is_group = |cells: CellSet9| shared_houses(cells).count() >= 2;
    let mut links = Vec::new();
    for crossing in House::all().filter(|_| places.len() > 2) {
        let parts = [places & crossing.cells(), places - crossing.cells()];
        if parts.into_iter().all(is_group) {
            let [from, to] = parts.map(|cells| Cluster { digit, cells });
            let link = StrongLink { from, to, within: Within::House(house) };
            links.extend([link, link.reversed()]);
        }
    }
    links
}

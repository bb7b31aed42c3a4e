//! Forcing chains: a supposition that leads to a clash is false, and a fact that follows from
//! every one of some alternatives is true.

use std::cell::OnceCell;

use super::branch::{Branch, Grower, Power};
use super::link::{self, Fact, FactSet, Link};
use super::{Through, length_bonus};
use crate::grid::CellSet;
use crate::logic::board::Board;
use crate::logic::cube::{Group, Node};
use crate::logic::names::one_of;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Reason;
use crate::logic::{Names, Technique};

/// Contradictions within one digit.
pub fn nishio(board: &Board, search: &mut Search) -> Flow {
    let digits = search.changes(board).digits;
    let open = board.nodes().filter(|node| digits.contains(node.digit())).collect();
    let mut contest = Contest::new(board, search, open, Through::Houses, Power::Dynamic);
    contest.enter_contradictions();
    contest.offer(search, |_| Technique::Nishio)
}

/// Plain chains from every candidate of a cell, or from every place for a digit in a house.
pub fn cell_or_region(board: &Board, search: &mut Search) -> Flow {
    let mut contest =
        Contest::new(board, search, board.nodes().collect(), Through::All, Power::Static);
    let cells = board.empty_cells() - board.cells_with(2);
    if search.wants(Technique::CellChain) {
        contest.enter_cells(cells);
    }
    if search.wants(Technique::RegionChain) {
        contest.enter_regions(cells);
    }
    contest.offer(search, |kind| match kind {
        Kind::Cell => Technique::CellChain,
        _ => Technique::RegionChain,
    })
}

/// Chains of every kind whose branches remember what they have ruled out.
pub fn dynamic(board: &Board, search: &mut Search, technique: Technique) -> Flow {
    let power = if technique == Technique::DynamicChain { Power::Dynamic } else { Power::Plus };
    let mut contest = Contest::new(board, search, board.nodes().collect(), Through::All, power);
    contest.enter_contradictions();
    contest.enter_doubles();
    contest.enter_cells(board.empty_cells());
    contest.enter_regions(board.empty_cells());
    contest.offer(search, |_| technique)
}

/// In the order in which they win a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// A node's being on and its being off lead to the same fact.
    Double,
    Cell,
    Region,
    Contradiction,
}

struct Proof {
    kind: Kind,
    /// The facts of all its branches.
    complexity: usize,
    /// Each branch's supposition, and the fact to which it leads.
    branches: Vec<(Fact, Fact)>,
    /// The group whose nodes are the alternatives, for a cell or region chain.
    group: Option<Group>,
    conclusion: Fact,
}

/// The search for the simplest proof. Of equals, the first entered wins.
struct Contest<'a> {
    board: &'a Board,
    open: Vec<Node>,
    grower: Grower<'a>,
    /// By the fact supposed.
    branches: Vec<OnceCell<Box<Branch>>>,
    max_complexity: usize,
    best: Option<Proof>,
}

impl<'a> Contest<'a> {
    fn new(
        board: &'a Board,
        search: &Search,
        open: Vec<Node>,
        through: Through,
        power: Power,
    ) -> Self {
        let grower = Grower::new(board.cube(), &open, through, power);
        let branches = std::iter::repeat_with(OnceCell::new).take(Fact::COUNT).collect();
        Self { board, open, grower, branches, max_complexity: search.max_nodes(), best: None }
    }

    fn branch(&self, supposed: Fact) -> &Branch {
        let max_depth = self.budget(Kind::Double);
        self.branches[supposed.index()].get_or_init(|| self.grower.grow(supposed, max_depth).into())
    }

    /// The greatest complexity with which a proof of this kind would take the lead.
    fn budget(&self, kind: Kind) -> usize {
        let to_beat = |best: &Proof| best.complexity - usize::from(kind >= best.kind);
        self.best.as_ref().map_or(self.max_complexity, to_beat)
    }

    fn enter_contradictions(&mut self) {
        // What follows from a supposition without a clash cannot lead to a clash itself.
        let mut harmless = FactSet::EMPTY;
        for index in 0..self.open.len() {
            for supposed in [Fact::on(self.open[index]), Fact::off(self.open[index])] {
                if harmless.contains(supposed) {
                    continue;
                }
                let branch = self.branch(supposed);
                if let Some(clash) = branch.clash() {
                    let branches = clash.iter().map(|&fact| (supposed, fact));
                    self.enter(Kind::Contradiction, None, branches, supposed.opposite());
                } else if self.grower.power != Power::Plus {
                    harmless.unite(&branch.known);
                }
            }
        }
    }

    fn enter_doubles(&mut self) {
        for index in 0..self.open.len() {
            let node = self.open[index];
            if self.board.digits(node.cell()).len() >= 3 {
                self.enter_common(
                    Kind::Double,
                    None,
                    [Fact::on(node), Fact::off(node)].into_iter(),
                );
            }
        }
    }

    fn enter_cells(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.enter_group(Kind::Cell, Group::of_cell(cell)));
    }

    /// Enters the regions whose first place is one of `cells`.
    fn enter_regions(&mut self, cells: CellSet) {
        let cube = self.board.cube();
        for node in cells.iter().flat_map(|cell| cube.nodes(Group::of_cell(cell))) {
            for &(group, slot) in Through::Houses.seats(node) {
                if cube.open(group).lowest() == slot.lowest() {
                    self.enter_group(Kind::Region, group);
                }
            }
        }
    }

    fn enter_group(&mut self, kind: Kind, group: Group) {
        if self.board.cube().open(group).len() >= 2 {
            self.enter_common(kind, Some(group), self.board.cube().nodes(group).map(Fact::on));
        }
    }

    /// Enters each fact that follows from all the alternatives, on facts first.
    fn enter_common(
        &mut self,
        kind: Kind,
        group: Option<Group>,
        alternatives: impl Iterator<Item = Fact> + Clone,
    ) {
        let mut branches = alternatives.clone().map(|supposed| self.branch(supposed));
        let Some(first) = branches.next() else { return };
        let mut common = first.known;
        if !branches.all(|branch| common.intersect(&branch.known)) {
            return;
        }
        // Depths are cheap, and rule out most facts before their support need be counted.
        let mut depths = [0; Fact::COUNT];
        for supposed in alternatives.clone() {
            for entry in self.branch(supposed).conclusions() {
                depths[entry.link.fact.index()] += entry.depth;
            }
        }
        let budget = self.budget(kind);
        let mut facts: Vec<_> = (first.conclusions().iter().map(|entry| entry.link.fact))
            .filter(|&fact| common.contains(fact) & (usize::from(depths[fact.index()]) <= budget))
            .collect();
        facts.sort_by_key(|fact| !fact.is_on());
        for fact in facts {
            self.enter(kind, group, alternatives.clone().map(|supposed| (supposed, fact)), fact);
        }
    }

    fn enter(
        &mut self,
        kind: Kind,
        group: Option<Group>,
        branches: impl Iterator<Item = (Fact, Fact)> + Clone,
        conclusion: Fact,
    ) {
        let budget = self.budget(kind);
        let mut complexity = 0;
        for (supposed, fact) in branches.clone() {
            let support = self.grower.support(self.branch(supposed), fact);
            complexity += support.take((budget - complexity).saturating_add(1)).count();
            if complexity > budget {
                return;
            }
        }
        let branches = branches.collect();
        self.best = Some(Proof { kind, complexity, branches, group, conclusion });
    }

    fn offer(&self, search: &mut Search, technique: impl Fn(Kind) -> Technique) -> Flow {
        let Some(proof) = &self.best else { return GO_ON };
        let technique = technique(proof.kind);
        let rating = technique.base_rating().plus_tenths(length_bonus(proof.complexity));
        search.offer_rated(technique, rating, proof.conclusion.effect(), || self.reason(proof))
    }

    fn reason(&self, proof: &Proof) -> Reason {
        let &Proof { kind, group, conclusion, .. } = proof;
        let mut paths: Vec<Vec<Link>> = Vec::new();
        for &(supposed, fact) in &proof.branches {
            let mut path: Vec<_> = self.grower.support(self.branch(supposed), fact).collect();
            path.reverse();
            match paths.first_mut() {
                // Both sides of a clash grow from one supposition, so they are told as one.
                Some(first) if kind == Kind::Contradiction => {
                    path.retain(|link| first.iter().all(|told| told.fact != link.fact));
                    first.append(&mut path);
                }
                _ => paths.push(path),
            }
        }
        let clash = proof.branches.first().filter(|_| kind == Kind::Contradiction).map(|it| it.1);
        let links = paths.concat();
        link::reason(links.iter(), move |names| words(clash, group, &paths, conclusion, names))
            .contradicting_in(clash.iter().map(|fact| fact.node().cell()).collect())
    }
}

/// `clash` is the earlier of two facts that contradict each other.
fn words(
    clash: Option<Fact>,
    group: Option<Group>,
    paths: &[Vec<Link>],
    conclusion: Fact,
    names: &Names,
) -> String {
    let conclusion = conclusion.words(names);
    let mut lines = Vec::new();
    if let Some(earlier) = clash {
        lines.extend(paths.iter().flatten().map(|link| format!("{}.", link.words(names))));
        lines.push(format!("But we had that {}. So {conclusion}.", earlier.words(names)));
    } else {
        lines.extend(alternatives(group, paths, names));
        for (path, number) in paths.iter().zip(1..) {
            let Some((supposed, links)) = path.split_first() else { continue };
            lines.push(format!("Case {number}: {}.", supposed.fact.words(names)));
            lines.extend(links.iter().map(|link| format!("  {}.", link.words(names))));
        }
        lines.push(format!("In every case, {conclusion}."));
    }
    lines.join("\n")
}

/// Why one of the paths must start from the truth.
fn alternatives(group: Option<Group>, paths: &[Vec<Link>], names: &Names) -> Option<String> {
    let supposed = || paths.iter().flat_map(|path| path.first()).map(|link| link.fact.node());
    let first = supposed().next()?;
    let (cell, digit) = (names.cell(first.cell()), first.digit());
    Some(match group.map(Group::house) {
        Some(Some(house)) => {
            let cells = names.one_of(supposed().map(Node::cell).collect());
            format!("In {}, {digit} can only go in {cells}.", names.house(house))
        }
        Some(None) => {
            format!("{cell} can only be {}.", one_of(supposed().map(Node::digit).collect()))
        }
        None => format!("Either {cell} is {digit} or it is not."),
    })
}

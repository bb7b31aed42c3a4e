//! Loops of alternating strong and weak links.
//!
//! A loop with two weak links at its target proves the target false (a weak loop), and one with two
//! strong links proves it true (a strong loop). One that alternates all the way round (a continuous
//! loop) has every second node true, though it does not say which half.

use std::ops::ControlFlow;

use super::flood::Flood;
use super::graph::Graph;
use super::length::length_bonus;
use super::trace::{LinkRules, each_path};
use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, House};
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Cube, Group, Node};
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::link::{Fact, Link, Through};
use crate::logic::position::{Effect, Position, has_several, seeing_two};
use crate::logic::rating::Rating;
use crate::logic::reason::Reason;
use crate::logic::technique::Technique::{self, ContinuousLoop, StrongLoop, WeakLoop};

/// The scale looks for loops three times, with different links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pass {
    OneDigit,
    BivalueCells,
    Mixed,
}

impl Pass {
    pub fn rules(self) -> LinkRules {
        match self {
            Self::OneDigit => LinkRules { weak: Through::Houses, strong: Through::Houses },
            Self::BivalueCells => LinkRules { weak: Through::All, strong: Through::Cell },
            Self::Mixed => LinkRules { weak: Through::All, strong: Through::All },
        }
    }

    fn base_rating(self, technique: Technique) -> Rating {
        if self == Self::Mixed { Rating::from_tenths(70) } else { technique.base_rating() }
    }
}

/// A loop. The fields are in the order in which the scale compares loops.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Loop {
    /// The rating as the scale sums it in floats, whose rounding breaks some ties.
    weight: f64,
    /// The facts in it. A target counts twice: once supposed and once concluded.
    pub complexity: usize,
    pub pass: Pass,
    pub start: Node,
    pub technique: Technique,
}

impl Loop {
    pub fn new(pass: Pass, technique: Technique, start: Node, complexity: usize) -> Self {
        let bonus = (0..length_bonus(complexity)).fold(0.0, |sum, _| sum + 0.1);
        let weight = pass.base_rating(technique).as_f64() + bonus;
        Self { weight, complexity, pass, start, technique }
    }

    fn rating(&self) -> Rating {
        self.pass.base_rating(self.technique).plus_tenths(length_bonus(self.complexity))
    }

    fn nodes(&self) -> usize {
        self.complexity - usize::from(self.technique != ContinuousLoop)
    }

    /// The supposition, and the fact that closes the loop.
    pub fn ends(&self) -> (Fact, Fact) {
        let (on, off) = (Fact::on(self.start), Fact::off(self.start));
        match self.technique {
            WeakLoop => (on, off),
            StrongLoop => (off, on),
            _ => (on, on),
        }
    }
}

pub fn find(position: &Position, inquiry: &mut Inquiry) -> Sought {
    let changed = inquiry.changes.digits;
    let mut shortlist = Shortlist { position, inquiry, best: None, best_path: Vec::new() };
    shortlist.search(Pass::OneDigit, || one_digit_graph(position, changed));
    // Only this pass goes by the changes.
    shortlist.inquiry.has_caught_up = shortlist.best.is_none();
    shortlist.search(Pass::Mixed, || mixed_graph(position));
    shortlist.search(Pass::BivalueCells, || bivalue_graph(position));
    let Shortlist { best: Some(best), best_path, .. } = shortlist else { return GO_ON };
    if best.technique == ContinuousLoop {
        let removed = seeing_both_halves(position.candidates(), &best_path);
        inquiry.offer_rated(best.technique, best.rating(), Effect::Remove(removed), || {
            reason(best, best_path.clone(), removed)
        })
    } else {
        inquiry.offer_rated(best.technique, best.rating(), best.ends().1.effect(), || {
            let cube = position.cube();
            reason(best, shortest_path(cube, best, cube), CandidateSet::EMPTY)
        })
    }
}

fn one_digit_graph(position: &Position, digits: DigitSet) -> Graph {
    let groups =
        digits.iter().flat_map(|it| House::all().map(move |house| Group::of_house(house, it)));
    Graph::of_groups(position.cube(), groups, nodes_of(position, digits), Through::Houses)
}

fn mixed_graph(position: &Position) -> Graph {
    Graph::of_groups(position.cube(), Group::all(), nodes_of(position, DigitSet::ALL), Through::All)
}

fn nodes_of(position: &Position, digits: DigitSet) -> impl Iterator<Item = Node> {
    digits
        .iter()
        .flat_map(|digit| position.places(digit).iter().map(move |it| Node::new(it, digit)))
}

/// Only the cells that could lie on a continuous loop of bivalue cells, and what it could remove.
fn bivalue_graph(position: &Position) -> Graph {
    let mut cells = position.cells_with(2);
    loop {
        let has_two_neighbours = |cell: Cell9| {
            let digits = position.cube().open(Group::of_cell(cell));
            let [one, other] = [digits.lowest(), digits.highest()]
                .map(|digit| cells & cell.peers() & position.places(Digit9::from_index(digit)));
            !one.is_empty() & !other.is_empty() & has_several(one | other)
        };
        match cells.filter(has_two_neighbours) {
            kept if kept == cells => break,
            kept => cells = kept,
        }
    }
    let onlookers = Digit9::all().flat_map(|digit| {
        let places = position.places(digit);
        (places & seeing_two(places & cells)).iter().map(move |cell| Node::new(cell, digit))
    });
    Graph::of_groups(position.cube(), cells.iter().map(Group::of_cell), onlookers, Through::All)
}

/// The search for the best loop over all passes.
struct Shortlist<'a, 'b> {
    position: &'a Position,
    inquiry: &'a mut Inquiry<'b>,
    best: Option<Loop>,
    /// Kept for a continuous loop only, as the others can be traced again.
    best_path: Vec<Link>,
}

impl Shortlist<'_, '_> {
    fn is_improved_by(&self, entry: Loop) -> bool {
        entry.nodes() <= self.inquiry.max_nodes() && self.best.is_none_or(|best| entry < best)
    }

    /// Whether some loop of this complexity could still win.
    fn has_room(&self, pass: Pass, complexity: usize) -> bool {
        let ideal = |technique| Loop::new(pass, technique, Node::default(), complexity);
        self.is_improved_by(ideal(ContinuousLoop)) || self.is_improved_by(ideal(StrongLoop))
    }

    fn search(&mut self, pass: Pass, graph: impl FnOnce() -> Graph) {
        if self.has_room(pass, 4) {
            let graph = graph();
            match graph.words() {
                0 => {}
                1 => self.run(pass, Flood::<1>::new(&graph)),
                2 => self.run(pass, Flood::<2>::new(&graph)),
                3..=4 => self.run(pass, Flood::<4>::new(&graph)),
                _ => self.run(pass, Flood::<{ Node::COUNT.div_ceil(64) }>::new(&graph)),
            }
        }
    }

    fn run<const WORDS: usize>(&mut self, pass: Pass, mut flood: Flood<WORDS>) {
        while self.has_room(pass, 2 * flood.rounds() + 2) && flood.advance() {
            if pass != Pass::BivalueCells && flood.refuted.any() {
                let complexity = 2 * flood.rounds();
                self.enter(pass, StrongLoop, flood.nodes(flood.proven()), complexity);
                self.enter(pass, WeakLoop, flood.nodes(flood.refuted), complexity + 2);
            }
        }
        if !flood.refuted.any() || !self.inquiry.wants(ContinuousLoop) {
            return;
        }
        let longest = self.longest_continuous(pass, Node::default(), flood.graph.linked);
        for start in flood.loop_starts(longest) {
            if self.is_improved_by(Loop::new(pass, ContinuousLoop, start.node, 2 * start.floor)) {
                let longest = self.longest_continuous(pass, start.node, longest);
                self.enter_continuous(pass, start.node, 2 * longest, &flood.leading_back(start));
            }
        }
    }

    /// The most strong links, up to `most`, with which a continuous loop from `start` would win.
    fn longest_continuous(&self, pass: Pass, start: Node, most: usize) -> usize {
        let wins =
            |&links: &usize| self.is_improved_by(Loop::new(pass, ContinuousLoop, start, 2 * links));
        if wins(&most) { most } else { (1..most).take_while(wins).count() }
    }

    fn enter(
        &mut self,
        pass: Pass,
        technique: Technique,
        targets: impl Iterator<Item = Node>,
        complexity: usize,
    ) {
        let entry = |start| Loop::new(pass, technique, start, complexity);
        if self.inquiry.wants(technique)
            && self.is_improved_by(entry(Node::default()))
            && let Some(first) = targets.min().map(entry)
            && self.is_improved_by(first)
        {
            self.best = Some(first);
        }
    }

    fn enter_continuous(&mut self, pass: Pass, start: Node, longest: usize, promising: &Cube) {
        let entry = |nodes| Loop::new(pass, ContinuousLoop, start, nodes);
        let (position, ends) = (self.position, entry(longest).ends());
        let _ = each_path(position.cube(), pass.rules(), ends, longest + 1, promising, |path| {
            let nodes = path.len() - 1;
            if !self.is_improved_by(entry(nodes)) {
                return ControlFlow::Break(());
            }
            if seeing_both_halves(position.candidates(), path).is_empty() {
                return GO_ON;
            }
            (self.best, self.best_path) = (Some(entry(nodes)), path.to_vec());
            ControlFlow::Break(())
        });
    }
}

/// The candidates outside a continuous loop that see both an on and an off node of their digit.
pub fn seeing_both_halves(candidates: &CandidateSet, path: &[Link]) -> CandidateSet {
    let mut seen = [CandidateSet::EMPTY; 2];
    let mut inside = CellSet9::EMPTY;
    for Link { fact, .. } in path {
        seen[usize::from(fact.is_on())].add(fact.node().digit(), fact.node().cell().peers());
        inside.insert(fact.node().cell());
    }
    let mut removed = seen[0] & seen[1] & *candidates;
    Digit9::all().for_each(|digit| removed.subtract(digit, inside));
    removed
}

/// The links of a strong or weak loop, in which only nodes of `promising` turn off.
pub fn shortest_path(cube: &Cube, found: Loop, promising: &Cube) -> Vec<Link> {
    let mut shortest = Vec::new();
    let (rules, ends) = (found.pass.rules(), found.ends());
    let _ = each_path(cube, rules, ends, found.complexity, promising, |path| {
        shortest = path.to_vec();
        ControlFlow::Break(())
    });
    shortest
}

/// `onlookers` are the candidates that a continuous loop removes.
fn reason(found: Loop, path: Vec<Link>, onlookers: CandidateSet) -> Reason {
    let argument = Argument::Loop { technique: found.technique, path: path.clone(), onlookers };
    Reason::following(&path, argument).within(path.iter().filter_map(|link| link.house()))
}

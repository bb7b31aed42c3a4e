//! Every loop that a case has uncovered.

use std::cmp::Ordering;

use super::stall::Stall;
use super::survey::victims;
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Cube, Group, Node};
use crate::logic::inquiry::GO_ON;
use crate::logic::link::{Cause, Fact, FactSet, Link};
use crate::logic::technique::Technique::{ContinuousLoop, StrongLoop, WeakLoop};
use crate::logic::techniques::chains::flood::Flood;
use crate::logic::techniques::chains::graph::Graph;
use crate::logic::techniques::chains::loops::{Loop, Pass, seeing_both_halves, shortest_path};
use crate::logic::techniques::chains::trace::each_path;

/// Gives the case the simplest loop for each node that one rules out.
pub(super) fn adopt_loops(stall: &mut Stall) {
    let cube = stall.work;
    let candidates = stall.open.iter().map(|node| node.candidate()).collect();
    let mut census = Census { cube, candidates, loops: Vec::new() };
    let mut linked = Cube::CLOSED;
    for pass in [Pass::OneDigit, Pass::BivalueCells, Pass::Mixed] {
        let graph = Graph::new(cube, stall.open, pass.rules());
        graph.nodes[..graph.linked].iter().for_each(|&node| linked.insert(node));
        match graph.words() {
            0..=1 => census.take(pass, Flood::<1>::new(&graph)),
            2 => census.take(pass, Flood::<2>::new(&graph)),
            3..=4 => census.take(pass, Flood::<4>::new(&graph)),
            _ => census.take(pass, Flood::<{ Node::COUNT.div_ceil(64) }>::new(&graph)),
        }
    }
    census.loops.sort_by(|one, other| one.0.partial_cmp(&other.0).unwrap_or(Ordering::Equal));
    for (found, path) in census.loops {
        if found.technique == ContinuousLoop {
            let onlookers = seeing_both_halves(&candidates, &path);
            let victims: Vec<_> = onlookers.iter().map(|it| Node::new(it.cell, it.digit)).collect();
            if stall.needs(victims.iter().copied()) {
                adopt(stall, found, &path, victims.into_iter(), onlookers);
            }
        } else if stall.needs(victims(cube, found.ends().1)) {
            let mut promising = linked.clone();
            promising.insert(found.start);
            let path = shortest_path(cube, found, &promising);
            adopt(stall, found, &path, victims(cube, found.ends().1), CandidateSet::EMPTY);
        }
    }
}

fn adopt(
    stall: &mut Stall,
    found: Loop,
    path: &[Link],
    victims: impl Iterator<Item = Node>,
    onlookers: CandidateSet,
) {
    let technique = found.technique;
    let strong = path.iter().rev().filter_map(|link| link.strong_group());
    // The scale also walks a continuous loop backwards, and then counts its weak links as strong.
    let weak = path.iter().filter(|_| technique == ContinuousLoop).filter_map(weak_group);
    let parents = stall.taken_from(strong.chain(weak));
    let argument = || Argument::Loop { technique, path: path.to_vec(), onlookers };
    stall.adopt(victims, parents, found.complexity, path, argument);
}

/// The first group that holds both ends of a weak link.
fn weak_group(link: &Link) -> Option<Group> {
    let Cause::Rival(rival) = link.cause else { return None };
    let mut seats = link.fact.node().seats().iter().zip(rival.seats());
    seats.find(|(own, other)| own.0 == other.0).map(|(own, _)| own.0)
}

struct Census<'a> {
    cube: &'a Cube,
    candidates: CandidateSet,
    /// Continuous loops come with their links. The others are traced only if they are needed.
    loops: Vec<(Loop, Vec<Link>)>,
}

impl Census<'_> {
    fn take<const WORDS: usize>(&mut self, pass: Pass, mut flood: Flood<WORDS>) {
        let mut concluded = FactSet::EMPTY;
        let mut complexity = 0;
        while flood.advance() {
            complexity += 2;
            if pass == Pass::BivalueCells {
                continue;
            }
            let strong =
                flood.nodes(flood.proven()).map(|node| (Fact::on(node), StrongLoop, complexity));
            let weak =
                flood.nodes(flood.refuted).map(|node| (Fact::off(node), WeakLoop, complexity + 2));
            for (fact, technique, complexity) in strong.chain(weak) {
                if !concluded.contains(fact) {
                    concluded.insert(fact);
                    self.loops
                        .push((Loop::new(pass, technique, fact.node(), complexity), Vec::new()));
                }
            }
        }
        for start in flood.loop_starts(flood.graph.linked) {
            let (start, promising) = (start.node, flood.leading_back(start));
            let ends = (Fact::on(start), Fact::on(start));
            let _ = each_path(self.cube, pass.rules(), ends, Fact::COUNT, &promising, |path| {
                if !seeing_both_halves(&self.candidates, path).is_empty() {
                    let found = Loop::new(pass, ContinuousLoop, start, path.len() - 1);
                    self.loops.push((found, path.to_vec()));
                }
                GO_ON
            });
        }
    }
}

//! Every proof is checked line by line, with nothing but the lines above it.

use super::case::Nesting;
use super::grow::{Helper, Nest, open_nodes};
use super::start::Start;
use super::survey::survey;
use super::tiers::{NestedChain, TIERS};
use crate::grid::Grid;
use crate::logic::argument::Argument;
use crate::logic::cube::{Cube, Node};
use crate::logic::inquiry::{Deduction, GO_ON, Limits, Sought};
use crate::logic::link::{Cause, Fact, Link};
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;
use crate::logic::techniques::Scanner;
use crate::logic::techniques::chains::branch::Power;
use crate::logic::techniques::chains::length::length_bonus;

const AI_ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/// The positions on the way to the first that needs a nested chain, each with its step.
fn approach() -> (Vec<(Position, Deduction)>, Position) {
    let (mut position, mut steps) = (Position::new(&AI_ESCARGOT.parse().unwrap()), Vec::new());
    loop {
        let mut easiest = None;
        let mut take = |found: &Deduction, _: &dyn Fn() -> Reason| {
            easiest = Some(*found);
            Sought::Break(())
        };
        Scanner::new(&Limits::default()).run(&position, &Limits::default(), &mut take, Rating::MAX);
        let Some(step) = easiest else { return (steps, position) };
        steps.push((position.clone(), step));
        position.apply(&step.effect);
    }
}

fn are_rivals(one: Node, other: Node) -> bool {
    one != other && one.seats().iter().zip(other.seats()).any(|(one, other)| one.0 == other.0)
}

fn follow(cube: &Cube, path: &[Link], lemmas: &[Argument]) {
    let (mut left, blank) = (cube.clone(), Position::new(&Grid::EMPTY));
    for (index, link) in path.iter().enumerate() {
        let (node, is_on) = (link.fact.node(), link.fact.is_on());
        let holds = match link.cause {
            Cause::Supposed => index == 0,
            Cause::Rival(rival) => {
                let is_told = path[..index].iter().any(|told| told.fact == Fact::on(rival));
                !is_on && is_told && are_rivals(rival, node)
            }
            Cause::LastOf(group) => is_on && left.nodes(group).all(|it| it == node),
            Cause::Lock(lock) => {
                lock.obstacles(&left).count() == 0
                    && lock.victims(blank.cube()).any(|it| it == node)
            }
            Cause::Subset(subset) => {
                subset.obstacles(&left).count() == 0
                    && subset.victims(blank.cube()).any(|it| it == node)
            }
            Cause::Lemma(lemma) => {
                let implies = |fact: &Fact| {
                    *fact == link.fact || fact.is_on() && are_rivals(fact.node(), node)
                };
                proven(&left, &lemmas[usize::from(lemma)], &[]).iter().any(implies)
            }
        };
        assert!(holds, "line {index} of {path:?}");
        if !is_on {
            left.remove(node);
        }
    }
}

/// The facts that an argument proves. It panics at any gap.
fn proven(cube: &Cube, argument: &Argument, lemmas: &[Argument]) -> Vec<Fact> {
    let last = |path: &[Link]| path[path.len() - 1].fact;
    match argument {
        Argument::Nested { outer, lemmas } => proven(cube, outer, lemmas),
        Argument::Contradiction { path, clash } => {
            follow(cube, path, lemmas);
            assert!(path.iter().any(|link| link.fact == *clash) && last(path) == clash.opposite());
            vec![path[0].fact.opposite()]
        }
        Argument::Cases { group, paths, conclusion } => {
            let supposed: Vec<_> = paths.iter().map(|path| path[0].fact).collect();
            match *group {
                Some(group) => {
                    assert!(cube.nodes(group).all(|it| supposed.contains(&Fact::on(it))))
                }
                None => assert_eq!(supposed, [supposed[0], supposed[0].opposite()]),
            }
            paths.iter().for_each(|path| follow(cube, path, lemmas));
            assert!(paths.iter().all(|path| last(path) == *conclusion));
            vec![*conclusion]
        }
        Argument::Loop { technique: Technique::ContinuousLoop, path, onlookers } => {
            follow(cube, path, &[]);
            assert_eq!(last(path), path[0].fact);
            assert!(
                path.iter().filter_map(|it| it.strong_group()).all(|it| cube.open(it).len() <= 2)
            );
            let sees = |node, on| {
                path.iter().any(|it| it.fact.is_on() == on && are_rivals(it.fact.node(), node))
            };
            let victims = onlookers.iter().map(|it| Node::new(it.cell, it.digit));
            victims
                .inspect(|&it| assert!(sees(it, true) && sees(it, false)))
                .map(Fact::off)
                .collect()
        }
        Argument::Loop { path, .. } => {
            follow(cube, path, &[]);
            assert_eq!(last(path), path[0].fact.opposite());
            vec![last(path)]
        }
        other => panic!("{other:?} is not a chain"),
    }
}

#[test]
fn the_proofs_of_the_first_three_tiers_have_no_gap() {
    for (tier, steps) in TIERS.into_iter().zip([4, 4, 1]) {
        let (_, mut position) = approach();
        for _ in 0..steps {
            let found = NestedChain::find(&position, &[tier], &|| GO_ON);
            let chain = found.continue_value().flatten().unwrap();
            let facts = proven(position.cube(), &chain.reason(&position).argument, &[]);
            assert_eq!(
                facts.iter().map(|it| it.effect()).collect::<Vec<_>>(),
                [chain.deduction.effect]
            );
            position.apply(&chain.deduction.effect);
        }
    }
}

/// No known puzzle needs the last tier, and a whole search of it is slow, so single cases stand in.
#[test]
fn chains_two_deep_have_no_gap() {
    let (_, position) = approach();
    let (cube, open) = (position.cube(), open_nodes(position.cube()));
    let nest = Nest::new(cube, &open, Power::Plus, &[Helper::Nested]);
    let mut two_deep = 0;
    for &node in &open[..3] {
        let case = nest.grow(Fact::on(node), Nesting::Told);
        let lemmas: Vec<_> = case.lemmas.iter().map(|it| *it.argument.clone().unwrap()).collect();
        two_deep += lemmas.iter().filter(|it| matches!(it, Argument::Nested { .. })).count();
        let traced = case.traced(cube);
        for entry in &case.branch.entries {
            follow(cube, &traced.support(entry.link.fact).collect::<Vec<_>>(), &lemmas);
        }
    }
    assert!(two_deep > 0);
}

#[test]
fn a_sketch_agrees_with_the_measured_case() {
    let (_, position) = approach();
    let (cube, open) = (position.cube(), open_nodes(position.cube()));
    for helpers in [&[Helper::Loops][..], &[Helper::Loops, Helper::Groups]] {
        let nest = Nest::new(cube, &open, Power::Plus, helpers);
        for &node in &open {
            let [sketch, measured] = [Nesting::Sketch, Nesting::Measured]
                .map(|detail| nest.grow(Fact::on(node), detail).branch);
            assert_eq!(sketch.clashes, measured.clashes, "{node:?}");
            assert!(sketch.clashes || sketch.known == measured.known, "{node:?}");
        }
    }
}

#[test]
fn without_helpers_a_survey_starts_with_the_step_that_the_scale_takes() {
    let mut compared = 0;
    for (position, step) in approach().0 {
        let power = match step.technique {
            Technique::DynamicChain => Power::Dynamic,
            Technique::DynamicPlusChain => Power::Plus,
            _ => continue,
        };
        let (cube, open) = (position.cube(), open_nodes(position.cube()));
        let nest = Nest::new(cube, &open, power, &[]);
        let cases = nest.on_demand(Nesting::Measured);
        let first = survey(cube, &Start::all(cube, &open, power), |it| cases.get(it))[0];
        let rating =
            step.technique.base_rating().plus_tenths(length_bonus(first.complexity as usize));
        assert_eq!((first.conclusion.effect(), rating), (step.effect, step.rating));
        compared += 1;
    }
    assert!(compared > 0);
}

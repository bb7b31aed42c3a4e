//! Following single links breadth-first, to spell out a loop.

use std::iter::{once, successors};

use crate::logic::cube::Cube;
use crate::logic::inquiry::{GO_ON, Sought};
use crate::logic::link::{Cause, Fact, FactSet, Link, Through};

/// The links that a search for loops may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkRules {
    pub weak: Through,
    pub strong: Through,
}

struct Visit {
    link: Link,
    /// The index of the visit that led here.
    parent: usize,
    length: usize,
}

/// Visits the paths from `start` to `goal` with at most `max_length` facts, shortest first.
///
/// A fact keeps its first derivation, except that one which leads straight to the goal is taken up
/// again for each: every derivation closes a different loop. Only nodes of `promising` turn off.
pub fn each_path(
    cube: &Cube,
    rules: LinkRules,
    (start, goal): (Fact, Fact),
    max_length: usize,
    promising: &Cube,
    mut visit: impl FnMut(&[Link]) -> Sought,
) -> Sought {
    let (mut queue, mut path) = (Vec::with_capacity(128), Vec::with_capacity(32));
    queue.push(Visit { link: Link::supposing(start), parent: 0, length: 1 });
    let mut reached = FactSet::EMPTY;
    reached.insert(start);
    let mut closing = FactSet::EMPTY;
    for &(group, slot) in rules.strong.seats(goal.node()) {
        let others = cube.open(group) - slot;
        if others.is_single() {
            closing.insert(Fact::off(group.node(others.lowest())));
        }
    }
    let mut parent = 0;
    while let Some(from) = queue.get(parent).filter(|from| from.length < max_length) {
        let (fact, length) = (from.link.fact, from.length + 1);
        let came_from = queue[from.parent].link.fact;
        let through = if fact.is_on() { rules.weak } else { rules.strong };
        for &(group, slot) in through.seats(fact.node()) {
            let others = if fact.is_on() { promising } else { cube }.open(group) - slot;
            if !fact.is_on() && !others.is_single() {
                continue;
            }
            for other in group.nodes(others) {
                let link = match fact.is_on() {
                    true => Link { fact: Fact::off(other), cause: Cause::Rival(fact.node()) },
                    false => Link { fact: Fact::on(other), cause: Cause::LastOf(group) },
                };
                if link.fact == came_from {
                    continue;
                }
                if link.fact == goal {
                    path.clear();
                    path.extend(once(link).chain(back(&queue, parent)));
                    path.reverse();
                    visit(&path)?;
                }
                let is_on_path = || back(&queue, parent).any(|past| past.fact == link.fact);
                if !reached.contains(link.fact) || closing.contains(link.fact) && !is_on_path() {
                    reached.insert(link.fact);
                    queue.push(Visit { link, parent, length });
                }
            }
        }
        parent += 1;
    }
    GO_ON
}

/// The links from a visit back to the start.
fn back(queue: &[Visit], index: usize) -> impl Iterator<Item = Link> {
    let earlier = |&index: &usize| (index > 0).then(|| queue[index].parent);
    successors(Some(index), earlier).map(|index| queue[index].link)
}

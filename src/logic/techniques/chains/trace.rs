//! Following single links breadth-first, to spell out a loop.

use super::Through;
use super::link::{Cause, Fact, FactSet, Link};
use crate::logic::cube::Cube;
use crate::logic::search::{Flow, GO_ON};

/// The links that a search for loops may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LinkRules {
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
/// An on fact keeps its first derivation. An off fact is taken up again for each derivation, since
/// each may close a different loop.
pub(super) fn each_path(
    cube: &Cube,
    rules: LinkRules,
    (start, goal): (Fact, Fact),
    max_length: usize,
    mut visit: impl FnMut(Vec<Link>) -> Flow,
) -> Flow {
    let mut queue = vec![Visit { link: Link::supposing(start), parent: 0, length: 1 }];
    let mut reached = FactSet::EMPTY;
    reached.insert(start);
    let mut parent = 0;
    while let Some(from) = queue.get(parent).filter(|from| from.length < max_length) {
        let (fact, length) = (from.link.fact, from.length + 1);
        for link in consequences(cube, rules, fact) {
            if link.fact == goal {
                let mut path: Vec<_> = std::iter::once(link).chain(back(&queue, parent)).collect();
                path.reverse();
                visit(path)?;
            }
            let is_repeat = reached.contains(link.fact)
                && (link.fact.is_on() || back(&queue, parent).any(|past| past.fact == link.fact));
            if !is_repeat {
                reached.insert(link.fact);
                queue.push(Visit { link, parent, length });
            }
        }
        parent += 1;
    }
    GO_ON
}

/// The links from a visit back to the start.
fn back(queue: &[Visit], index: usize) -> impl Iterator<Item = Link> {
    let earlier = |&index: &usize| (index > 0).then(|| queue[index].parent);
    std::iter::successors(Some(index), earlier).map(|index| queue[index].link)
}

fn consequences(cube: &Cube, rules: LinkRules, fact: Fact) -> impl Iterator<Item = Link> {
    let through = if fact.is_on() { rules.weak } else { rules.strong };
    let seats = through.seats(fact.node()).iter();
    let usable = seats.filter(move |&&(group, _)| fact.is_on() || cube.open(group).len() == 2);
    usable.flat_map(move |&(group, slot)| {
        group.nodes(cube.open(group) - slot).map(move |other| match fact.is_on() {
            true => Link { fact: Fact::off(other), cause: Cause::Rival(fact.node()) },
            false => Link { fact: Fact::on(other), cause: Cause::LastOf(group) },
        })
    })
}

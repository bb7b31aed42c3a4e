//! Alternating chains: strong links joined by weak ones, so that one of the two ends is true.
//!
//! X-chains, XY-chains, AICs, grouped AICs and ALS chains differ only in the links that they may use.

mod web;

use super::almost_locked::chain_reason;
use crate::grid::{CellSet9, DigitSet};
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::chain::{StrongLink, Within};
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::position::{Effect, Position};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;
pub use web::LinkKinds;
use web::Web;

/// Offers the shortest chain between each two ends: the shorter first, then those that remove more.
pub fn find(position: &Position, inquiry: &mut Inquiry, rules: LinkKinds) -> Sought {
    let web = Web::new(position, rules);
    let mut trees = web.trees();
    for _ in 0..inquiry.max_nodes() / 2 {
        let mut steps = Vec::new();
        trees.retain_mut(|tree| {
            web.grow(tree, |links, seen_by_ends| {
                steps.extend(conclusions(position, rules, links, seen_by_ends));
            })
        });
        steps.sort_by_cached_key(|step| match step.effect {
            Effect::Place(_) => (0, 0),
            Effect::Remove(removed) => (step.cells(), usize::MAX - removed.iter().count()),
        });
        for step in steps {
            inquiry.offer(technique(rules), step.effect, || step.reason(position, rules))?;
        }
        if trees.is_empty() {
            break;
        }
    }
    GO_ON
}

fn technique(rules: LinkKinds) -> Technique {
    match rules {
        LinkKinds::OneDigit => Technique::XChain,
        LinkKinds::BivalueCells => Technique::XyChain,
        LinkKinds::Mixed => Technique::Aic,
        LinkKinds::Grouped | LinkKinds::GroupedWithSets => Technique::GroupedAic,
        LinkKinds::Sets => Technique::AlsChain,
    }
}

struct Conclusion {
    links: Vec<StrongLink>,
    /// Whether a weak link joins its ends, and the effect rests on that.
    is_loop: bool,
    effect: Effect,
}

/// What follows from a chain, given the candidates that both its ends rule out.
fn conclusions(
    position: &Position,
    rules: LinkKinds,
    links: Vec<StrongLink>,
    seen_by_ends: CandidateSet,
) -> Vec<Conclusion> {
    let (start, end) = (links[0].from, links[links.len() - 1].to);
    let mut effects = Vec::new();
    if rules == LinkKinds::Sets {
        effects.extend(seen_by_end_sets(position, &links).map(|it| (false, Effect::Remove(it))));
    } else if let Some(proven) = start.single().filter(|_| start == end) {
        effects.push((false, Effect::Place(proven)));
    } else {
        effects.push((false, Effect::Remove(seen_by_ends)));
        if end.excludes(start) {
            effects.push((true, Effect::Remove(seen_around(position, &links))));
        }
    }
    effects.dedup_by_key(|effect| effect.1);
    effects.retain(|effect| effect.1 != Effect::Remove(CandidateSet::EMPTY));
    let conclusion = |(is_loop, effect)| Conclusion { links: links.clone(), is_loop, effect };
    effects.into_iter().map(conclusion).collect()
}

/// In a loop, one end of each weak link is true too, and each set holds all its other digits.
fn seen_around(position: &Position, links: &[StrongLink]) -> CandidateSet {
    let mut removed = CandidateSet::EMPTY;
    for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
        removed = removed | (link.to.rivals(position) & next.from.rivals(position));
        if let Within::Set(set) = link.within {
            for digit in (set.digits - DigitSet::from_iter([link.from.digit, link.to.digit])).iter()
            {
                removed.add(digit, position.seeing(digit, position.places(digit) & set.cells));
            }
        }
    }
    removed
}

/// One of the two end sets holds every digit but that which joins it to the chain.
fn seen_by_end_sets(position: &Position, links: &[StrongLink]) -> Option<CandidateSet> {
    let (first, last) = (links.first()?, links.last()?);
    let (Within::Set(one), Within::Set(other)) = (first.within, last.within) else { return None };
    let mut removed = CandidateSet::EMPTY;
    let joints = DigitSet::from_iter([first.to.digit, last.from.digit]);
    for digit in ((one.digits & other.digits) - joints).iter() {
        let places = position.places(digit) & (one.cells | other.cells);
        removed.add(digit, position.seeing(digit, places));
    }
    Some(removed)
}

impl Conclusion {
    /// How many cells a reader has to take in beyond one for each node.
    fn cells(&self) -> usize {
        let size = |link: &StrongLink| match link.within {
            Within::Set(set) => set.cells,
            _ => link.from.cells | link.to.cells,
        };
        self.links.iter().map(size).map(|cells: CellSet9| cells.len().saturating_sub(2)).sum()
    }

    fn reason(&self, position: &Position, rules: LinkKinds) -> Reason {
        let sets = self.links.iter().filter_map(|link| match link.within {
            Within::Set(set) => Some(set),
            _ => None,
        });
        if let (LinkKinds::Sets, Effect::Remove(removed)) = (rules, &self.effect) {
            let joints: Vec<_> =
                self.links[1..].iter().map(|it| DigitSet::of(it.from.digit)).collect();
            return chain_reason(position, &sets.collect::<Vec<_>>(), &joints, removed);
        }
        let argument = Argument::Alternating { links: self.links.clone(), is_loop: self.is_loop };
        let mut reason = Reason::linking(&self.links, self.is_loop, argument);
        sets.for_each(|set| reason.backdrop |= set.cells);
        reason
    }
}

//! The techniques for other shapes, in the order that they are tried.

use super::deduction::{Acceptor, ShapedDeduction};
use super::position::ShapedPosition;
use super::{basics, loops, subsets, wings};
use crate::logic::inquiry::StepOrder;
use crate::logic::technique::Technique::{self, *};

/// Easiest first, so that their levels never fall.
const TECHNIQUES: &[Technique] = &[
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    XyWing,
    XyzWing,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    WeakLoop,
];

/// As a player looks for them: subsets before fish.
const HUMAN: &[Technique] = &[
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    NakedQuad,
    HiddenQuad,
    Swordfish,
    XyWing,
    XyzWing,
    Jellyfish,
    WeakLoop,
];

pub fn in_order(order: StepOrder) -> impl Iterator<Item = Technique> {
    if order == StepOrder::Human { HUMAN } else { TECHNIQUES }.iter().copied()
}

/// The techniques that shapes other than the classic 9x9 have, easiest first.
pub fn techniques() -> impl Iterator<Item = Technique> + Clone {
    TECHNIQUES.iter().copied()
}

/// The first step of one technique that is accepted. Of loops, only the shortest of at most `max_loop` nodes is offered.
pub fn find(
    position: &ShapedPosition<'_>,
    technique: Technique,
    max_loop: Option<usize>,
    accepts: Acceptor<'_>,
) -> Option<ShapedDeduction> {
    let (find, count): (fn(&ShapedPosition<'_>, u32, Technique, Acceptor<'_>) -> _, _) =
        match technique {
            FullHouse => return basics::full_house(position, accepts),
            HiddenSingle => return basics::hidden_single(position, accepts),
            NakedSingle => return basics::naked_single(position, accepts),
            Pointing | Claiming => return basics::lock(position, technique, accepts),
            WeakLoop => {
                return loops::shortest(position, max_loop.unwrap_or(usize::MAX)).filter(accepts);
            }
            NakedPair => (subsets::naked, 2),
            NakedTriple => (subsets::naked, 3),
            NakedQuad => (subsets::naked, 4),
            HiddenPair => (subsets::hidden, 2),
            HiddenTriple => (subsets::hidden, 3),
            HiddenQuad => (subsets::hidden, 4),
            XWing => (subsets::fish, 2),
            Swordfish => (subsets::fish, 3),
            Jellyfish => (subsets::fish, 4),
            XyWing => (wings::find, 2),
            XyzWing => (wings::find, 3),
            _ => return None,
        };
    find(position, count, technique, accepts)
}

//! The techniques, and the order in which the scale tries them.
//!
//! The order in which each one scans the grid is part of the scale too: a different first find
//! can lead to a different rating.

use super::chains::{forcing, loops};
use super::subsets::Family::{Fish, Hidden, Naked};
use super::{aligned, bug, direct, locked, singles, subsets, unique_loops, wings};
use crate::logic::candidate::CandidateSet;
use crate::logic::nested;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::request::{Finder, Request};
use crate::logic::technique::Technique::{self, *};

/// Each finder, with the techniques that it can offer, lowest rated first.
const SCALE: &[(&[Technique], Finder)] = &[
    (&[FullHouse], singles::full_house),
    (&[HiddenSingle], singles::hidden),
    (&[DirectPointing], |position, request| direct::locked(position, request, DirectPointing)),
    (&[DirectClaiming], |position, request| direct::locked(position, request, DirectClaiming)),
    (&[DirectHiddenPair], |position, request| {
        direct::hidden(position, request, 2, DirectHiddenPair)
    }),
    (&[NakedSingle], singles::naked),
    (&[DirectHiddenTriple], |position, request| {
        direct::hidden(position, request, 3, DirectHiddenTriple)
    }),
    (&[Pointing], |position, request| locked::find(position, request, Pointing)),
    (&[Claiming], |position, request| locked::find(position, request, Claiming)),
    (&[NakedPair], |position, request| subsets::find(position, request, Naked, 2, NakedPair)),
    (&[XWing], |position, request| subsets::find(position, request, Fish, 2, XWing)),
    (&[HiddenPair], |position, request| subsets::find(position, request, Hidden, 2, HiddenPair)),
    (&[NakedTriple], |position, request| subsets::find(position, request, Naked, 3, NakedTriple)),
    (&[Swordfish], |position, request| subsets::find(position, request, Fish, 3, Swordfish)),
    (&[HiddenTriple], |position, request| {
        subsets::find(position, request, Hidden, 3, HiddenTriple)
    }),
    (&[XyWing], |position, request| wings::find(position, request, 2, XyWing)),
    (&[XyzWing], |position, request| wings::find(position, request, 3, XyzWing)),
    (&[UniqueRectangle, UniqueLoop], unique_loops::find),
    (&[NakedQuad], |position, request| subsets::find(position, request, Naked, 4, NakedQuad)),
    (&[Jellyfish], |position, request| subsets::find(position, request, Fish, 4, Jellyfish)),
    (&[HiddenQuad], |position, request| subsets::find(position, request, Hidden, 4, HiddenQuad)),
    (&[Bug], bug::find),
    (&[AlignedPair], aligned::pairs),
    (&[ContinuousLoop, WeakLoop, StrongLoop], loops::find),
    (&[AlignedTriple], aligned::triples),
    (&[Nishio], forcing::nishio),
    (&[CellChain, RegionChain], forcing::cell_or_region),
    (&[DynamicChain], |position, request| forcing::dynamic(position, request, DynamicChain)),
    (&[DynamicPlusChain], |position, request| {
        forcing::dynamic(position, request, DynamicPlusChain)
    }),
    (&[NestedChain], nested::find_if_named),
];

/// Tries the techniques on one position after another, on the way to a solution.
pub(in crate::logic) struct Scanner {
    /// For each finder, the candidates when it last came up empty.
    fruitless: [CandidateSet; SCALE.len()],
}

impl Scanner {
    pub fn new() -> Self {
        Self { fruitless: [CandidateSet::ALL; SCALE.len()] }
    }

    /// Goes up the scale until the search is satisfied or the techniques start above `ceiling`.
    pub fn run(&mut self, position: &Position, request: &mut Request, ceiling: Rating) {
        for ((techniques, find), fruitless) in SCALE.iter().zip(&mut self.fruitless) {
            if techniques[0].base_rating() > ceiling {
                return;
            }
            if techniques.iter().any(|&technique| request.wants(technique)) {
                request.fruitless = *fruitless;
                if find(position, request).is_break() {
                    return;
                }
                *fruitless = *position.candidates();
            }
        }
    }
}

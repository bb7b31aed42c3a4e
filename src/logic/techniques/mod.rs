//! The techniques, and the order in which the scale tries them.
//!
//! The order in which each one scans the grid is part of the scale too: a different first find
//! can lead to a different rating.

mod aligned;
mod bug;
mod chains;
mod direct;
mod locked;
mod singles;
mod subsets;
mod unique_loops;
mod wings;

use super::board::Board;
use super::candidate::CandidateSet;
use super::search::{Finder, Search};
use super::{
    Rating,
    Technique::{self, *},
};
use crate::grid::HouseKind;
use chains::{forcing, loops};
use subsets::Family::{Fish, Hidden, Naked};

/// Where houses are scanned by kind, columns come before rows.
const SCAN_ORDER: [HouseKind; 3] = [HouseKind::Box, HouseKind::Column, HouseKind::Row];

/// Each finder, with the techniques that it can offer, lowest rated first.
const SCALE: &[(&[Technique], Finder)] = &[
    (&[FullHouse], singles::full_house),
    (&[HiddenSingle], singles::hidden),
    (&[DirectPointing], |board, search| direct::locked(board, search, DirectPointing)),
    (&[DirectClaiming], |board, search| direct::locked(board, search, DirectClaiming)),
    (&[DirectHiddenPair], |board, search| direct::hidden(board, search, 2, DirectHiddenPair)),
    (&[NakedSingle], singles::naked),
    (&[DirectHiddenTriple], |board, search| direct::hidden(board, search, 3, DirectHiddenTriple)),
    (&[Pointing], |board, search| locked::find(board, search, Pointing)),
    (&[Claiming], |board, search| locked::find(board, search, Claiming)),
    (&[NakedPair], |board, search| subsets::find(board, search, Naked, 2, NakedPair)),
    (&[XWing], |board, search| subsets::find(board, search, Fish, 2, XWing)),
    (&[HiddenPair], |board, search| subsets::find(board, search, Hidden, 2, HiddenPair)),
    (&[NakedTriple], |board, search| subsets::find(board, search, Naked, 3, NakedTriple)),
    (&[Swordfish], |board, search| subsets::find(board, search, Fish, 3, Swordfish)),
    (&[HiddenTriple], |board, search| subsets::find(board, search, Hidden, 3, HiddenTriple)),
    (&[XyWing], |board, search| wings::find(board, search, 2, XyWing)),
    (&[XyzWing], |board, search| wings::find(board, search, 3, XyzWing)),
    (&[UniqueRectangle, UniqueLoop], unique_loops::find),
    (&[NakedQuad], |board, search| subsets::find(board, search, Naked, 4, NakedQuad)),
    (&[Jellyfish], |board, search| subsets::find(board, search, Fish, 4, Jellyfish)),
    (&[HiddenQuad], |board, search| subsets::find(board, search, Hidden, 4, HiddenQuad)),
    (&[Bug], bug::find),
    (&[AlignedPair], aligned::pairs),
    (&[ContinuousLoop, WeakLoop, StrongLoop], loops::find),
    (&[AlignedTriple], aligned::triples),
    (&[Nishio], forcing::nishio),
    (&[CellChain, RegionChain], forcing::cell_or_region),
    (&[DynamicChain], |board, search| forcing::dynamic(board, search, DynamicChain)),
    (&[DynamicPlusChain], |board, search| forcing::dynamic(board, search, DynamicPlusChain)),
];

/// Tries the techniques on one position after another, on the way to a solution.
pub(super) struct Scanner {
    /// For each finder, the candidates when it last came up empty.
    fruitless: [CandidateSet; SCALE.len()],
}

impl Scanner {
    pub fn new() -> Self {
        Self { fruitless: [CandidateSet::ALL; SCALE.len()] }
    }

    /// Goes up the scale until the search is satisfied or the techniques start above `ceiling`.
    pub fn run(&mut self, board: &Board, search: &mut Search, ceiling: Rating) {
        for ((techniques, find), fruitless) in SCALE.iter().zip(&mut self.fruitless) {
            if techniques[0].base_rating() > ceiling {
                return;
            }
            if techniques.iter().any(|&technique| search.wants(technique)) {
                search.fruitless = *fruitless;
                if find(board, search).is_break() {
                    return;
                }
                *fruitless = *board.candidates();
            }
        }
    }
}

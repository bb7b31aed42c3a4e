//! The order in which the rating scale tries its techniques.
//!
//! The order in which each one scans the grid is part of the scale too: a different first find
//! can lead to a different rating.

use super::chains::{forcing, loops};
use super::subsets::Family::{Fish, Hidden, Naked};
use super::{aligned, bug, direct, locked, singles, subsets, unique_loops, wings};
use crate::logic::nested;
use crate::logic::request::Routine;
use crate::logic::technique::Technique::*;

pub const SCALE: &[Routine] = &[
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

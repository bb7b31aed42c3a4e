//! The order in which the rating scale tries its techniques.
//!
//! The order in which each one scans the grid is part of the scale too: a different first find
//! can lead to a different rating.

use super::chains::{forcing, loops};
use super::subsets::Family::{Fish, Hidden, Naked};
use super::{aligned, bug, direct, locked, singles, subsets, unique_loops, wings};
use crate::logic::inquiry::Offering;
use crate::logic::nested;
use crate::logic::technique::Technique::*;

pub const SCALE: &[Offering] = &[
    (&[FullHouse], singles::full_house),
    (&[HiddenSingle], singles::hidden),
    (&[DirectPointing], |position, inquiry| direct::locked(position, inquiry, DirectPointing)),
    (&[DirectClaiming], |position, inquiry| direct::locked(position, inquiry, DirectClaiming)),
    (&[DirectHiddenPair], |position, inquiry| {
        direct::hidden(position, inquiry, 2, DirectHiddenPair)
    }),
    (&[NakedSingle], singles::naked),
    (&[DirectHiddenTriple], |position, inquiry| {
        direct::hidden(position, inquiry, 3, DirectHiddenTriple)
    }),
    (&[Pointing], |position, inquiry| locked::find(position, inquiry, Pointing)),
    (&[Claiming], |position, inquiry| locked::find(position, inquiry, Claiming)),
    (&[NakedPair], |position, inquiry| subsets::find(position, inquiry, Naked, 2, NakedPair)),
    (&[XWing], |position, inquiry| subsets::find(position, inquiry, Fish, 2, XWing)),
    (&[HiddenPair], |position, inquiry| subsets::find(position, inquiry, Hidden, 2, HiddenPair)),
    (&[NakedTriple], |position, inquiry| subsets::find(position, inquiry, Naked, 3, NakedTriple)),
    (&[Swordfish], |position, inquiry| subsets::find(position, inquiry, Fish, 3, Swordfish)),
    (&[HiddenTriple], |position, inquiry| {
        subsets::find(position, inquiry, Hidden, 3, HiddenTriple)
    }),
    (&[XyWing], |position, inquiry| wings::find(position, inquiry, 2, XyWing)),
    (&[XyzWing], |position, inquiry| wings::find(position, inquiry, 3, XyzWing)),
    (&[UniqueRectangle, UniqueLoop], unique_loops::find),
    (&[NakedQuad], |position, inquiry| subsets::find(position, inquiry, Naked, 4, NakedQuad)),
    (&[Jellyfish], |position, inquiry| subsets::find(position, inquiry, Fish, 4, Jellyfish)),
    (&[HiddenQuad], |position, inquiry| subsets::find(position, inquiry, Hidden, 4, HiddenQuad)),
    (&[Bug], bug::find),
    (&[AlignedPair], aligned::pairs),
    (&[ContinuousLoop, WeakLoop, StrongLoop], loops::find),
    (&[AlignedTriple], aligned::triples),
    (&[Nishio], forcing::nishio),
    (&[CellChain, RegionChain], forcing::cell_or_region),
    (&[DynamicChain], |position, inquiry| forcing::dynamic(position, inquiry, DynamicChain)),
    (&[DynamicPlusChain], |position, inquiry| {
        forcing::dynamic(position, inquiry, DynamicPlusChain)
    }),
    (&[NestedChain], nested::find_if_named),
];

//! The order in which a good player looks: known patterns, the easiest to see first.
//!
//! A special case comes before the general one, so that a step gets the most telling name.

use super::alternating::{self, LinkKinds};
use super::chains::forcing;
use super::subsets::Family::{Fish, Hidden, Naked};
use super::{
    almost_locked, bug, colouring, finned, locked, rectangles, remote_pairs, singles, subsets,
    sue_de_coq, turbots, unique_loops, wings,
};
use crate::logic::inquiry::Offering;
use crate::logic::technique::Technique::*;

pub const HUMAN: &[Offering] = &[
    (&[FullHouse], singles::full_house),
    (&[HiddenSingle], singles::hidden),
    (&[NakedSingle], singles::naked),
    (&[Pointing], |at, inquiry| locked::find(at, inquiry, Pointing)),
    (&[Claiming], |at, inquiry| locked::find(at, inquiry, Claiming)),
    (&[NakedPair], |at, inquiry| subsets::find(at, inquiry, Naked, 2, NakedPair)),
    (&[HiddenPair], |at, inquiry| subsets::find(at, inquiry, Hidden, 2, HiddenPair)),
    (&[NakedTriple], |at, inquiry| subsets::find(at, inquiry, Naked, 3, NakedTriple)),
    (&[HiddenTriple], |at, inquiry| subsets::find(at, inquiry, Hidden, 3, HiddenTriple)),
    (&[XWing], |at, inquiry| subsets::find(at, inquiry, Fish, 2, XWing)),
    (&[NakedQuad], |at, inquiry| subsets::find(at, inquiry, Naked, 4, NakedQuad)),
    (&[HiddenQuad], |at, inquiry| subsets::find(at, inquiry, Hidden, 4, HiddenQuad)),
    (&[Swordfish], |at, inquiry| subsets::find(at, inquiry, Fish, 3, Swordfish)),
    (&[RemotePair], remote_pairs::find),
    (&[Skyscraper], |at, inquiry| turbots::find(at, inquiry, Skyscraper)),
    (&[TwoStringKite], |at, inquiry| turbots::find(at, inquiry, TwoStringKite)),
    (&[XyWing], |at, inquiry| wings::find(at, inquiry, 2, XyWing)),
    (&[Bug], bug::find),
    (&[UniqueRectangle], rectangles::unique),
    (&[XyzWing], |at, inquiry| wings::find(at, inquiry, 3, XyzWing)),
    (&[TurbotFish], |at, inquiry| turbots::find(at, inquiry, TurbotFish)),
    (&[WWing], wings::w_wing),
    (&[EmptyRectangle], turbots::empty_rectangle),
    (&[HiddenRectangle], rectangles::hidden),
    (&[AvoidableRectangle], rectangles::avoidable),
    (&[Jellyfish], |at, inquiry| subsets::find(at, inquiry, Fish, 4, Jellyfish)),
    (&[FinnedXWing, SashimiXWing], |at, inquiry| finned::find(at, inquiry, 2)),
    (&[SimpleColouring], colouring::simple),
    (&[MultiColouring], colouring::multi),
    (&[FinnedSwordfish, SashimiSwordfish], |at, inquiry| finned::find(at, inquiry, 3)),
    (&[FinnedJellyfish, SashimiJellyfish], |at, inquiry| finned::find(at, inquiry, 4)),
    (&[UniqueRectangle, UniqueLoop], unique_loops::find),
    (&[SueDeCoq], sue_de_coq::find),
    (&[XChain], |at, inquiry| alternating::find(at, inquiry, LinkKinds::OneDigit)),
    (&[XyChain], |at, inquiry| alternating::find(at, inquiry, LinkKinds::BivalueCells)),
    (&[Aic], |at, inquiry| alternating::find(at, inquiry, LinkKinds::Mixed)),
    (&[AlsXz], almost_locked::xz),
    (&[GroupedAic], |at, inquiry| alternating::find(at, inquiry, LinkKinds::Grouped)),
    (&[AlsXyWing], almost_locked::xy_wing),
    (&[DeathBlossom], almost_locked::death_blossom),
    (&[AlsChain], |at, inquiry| alternating::find(at, inquiry, LinkKinds::Sets)),
    (&[GroupedAic], |at, inquiry| alternating::find(at, inquiry, LinkKinds::GroupedWithSets)),
    (&[Nishio], forcing::nishio),
    (&[CellChain, RegionChain], forcing::cell_or_region),
    (&[DynamicChain], |at, inquiry| forcing::dynamic(at, inquiry, DynamicChain)),
    (&[DynamicPlusChain], |at, inquiry| forcing::dynamic(at, inquiry, DynamicPlusChain)),
];

//! The order in which a good player looks: known patterns, the easiest to see first.
//!
//! A special case comes before the general one, so that a step gets the most telling name.

use super::alternating::{self, Rules};
use super::chains::forcing;
use super::subsets::Family::{Fish, Hidden, Naked};
use super::{
    almost_locked, bug, colouring, finned, locked, rectangles, remote_pairs, singles, subsets,
    sue_de_coq, turbots, unique_loops, wings,
};
use crate::logic::request::Routine;
use crate::logic::technique::Technique::*;

pub const HUMAN: &[Routine] = &[
    (&[FullHouse], singles::full_house),
    (&[HiddenSingle], singles::hidden),
    (&[NakedSingle], singles::naked),
    (&[Pointing], |at, request| locked::find(at, request, Pointing)),
    (&[Claiming], |at, request| locked::find(at, request, Claiming)),
    (&[NakedPair], |at, request| subsets::find(at, request, Naked, 2, NakedPair)),
    (&[HiddenPair], |at, request| subsets::find(at, request, Hidden, 2, HiddenPair)),
    (&[NakedTriple], |at, request| subsets::find(at, request, Naked, 3, NakedTriple)),
    (&[HiddenTriple], |at, request| subsets::find(at, request, Hidden, 3, HiddenTriple)),
    (&[XWing], |at, request| subsets::find(at, request, Fish, 2, XWing)),
    (&[NakedQuad], |at, request| subsets::find(at, request, Naked, 4, NakedQuad)),
    (&[HiddenQuad], |at, request| subsets::find(at, request, Hidden, 4, HiddenQuad)),
    (&[Swordfish], |at, request| subsets::find(at, request, Fish, 3, Swordfish)),
    (&[RemotePair], remote_pairs::find),
    (&[Skyscraper], |at, request| turbots::find(at, request, Skyscraper)),
    (&[TwoStringKite], |at, request| turbots::find(at, request, TwoStringKite)),
    (&[XyWing], |at, request| wings::find(at, request, 2, XyWing)),
    (&[Bug], bug::find),
    (&[UniqueRectangle], rectangles::unique),
    (&[XyzWing], |at, request| wings::find(at, request, 3, XyzWing)),
    (&[TurbotFish], |at, request| turbots::find(at, request, TurbotFish)),
    (&[WWing], wings::w_wing),
    (&[EmptyRectangle], turbots::empty_rectangle),
    (&[HiddenRectangle], rectangles::hidden),
    (&[AvoidableRectangle], rectangles::avoidable),
    (&[Jellyfish], |at, request| subsets::find(at, request, Fish, 4, Jellyfish)),
    (&[FinnedXWing, SashimiXWing], |at, request| finned::find(at, request, 2)),
    (&[SimpleColouring], colouring::simple),
    (&[MultiColouring], colouring::multi),
    (&[FinnedSwordfish, SashimiSwordfish], |at, request| finned::find(at, request, 3)),
    (&[FinnedJellyfish, SashimiJellyfish], |at, request| finned::find(at, request, 4)),
    (&[UniqueRectangle, UniqueLoop], unique_loops::find),
    (&[SueDeCoq], sue_de_coq::find),
    (&[XChain], |at, request| alternating::find(at, request, Rules::OneDigit)),
    (&[XyChain], |at, request| alternating::find(at, request, Rules::BivalueCells)),
    (&[Aic], |at, request| alternating::find(at, request, Rules::Mixed)),
    (&[AlsXz], almost_locked::xz),
    (&[GroupedAic], |at, request| alternating::find(at, request, Rules::Grouped)),
    (&[AlsXyWing], almost_locked::xy_wing),
    (&[DeathBlossom], almost_locked::death_blossom),
    (&[AlsChain], |at, request| alternating::find(at, request, Rules::Sets)),
    (&[GroupedAic], |at, request| alternating::find(at, request, Rules::GroupedWithSets)),
    (&[Nishio], forcing::nishio),
    (&[CellChain, RegionChain], forcing::cell_or_region),
    (&[DynamicChain], |at, request| forcing::dynamic(at, request, DynamicChain)),
    (&[DynamicPlusChain], |at, request| forcing::dynamic(at, request, DynamicPlusChain)),
];

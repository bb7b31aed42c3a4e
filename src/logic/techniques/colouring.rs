//! Colouring: the strong links of a digit part its places into two colours, of which one is true.

use crate::grid::{CellSet9, Digit9};
use crate::logic::argument::{Argument, ColourRule};
use crate::logic::candidate::CandidateSet;
use crate::logic::chain::StrongLink;
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::position::{Effect, Position, seeing_any};
use crate::logic::reason::{Arrow, Reason};
use crate::logic::technique::Technique;

/// Places that strong links connect.
struct Network {
    colours: [CellSet9; 2],
    links: Vec<StrongLink>,
}

pub fn simple(position: &Position, inquiry: &mut Inquiry) -> Sought {
    for digit in inquiry.changes.digits.iter() {
        // One link alone is a case of locked candidates.
        for network in networks(position, digit).iter().filter(|it| it.links.len() > 1) {
            for [one, other] in network.both_ways() {
                if let Some(clash) = sighting(one, one) {
                    let rule = ColourRule::Wrap { clash };
                    offer(inquiry, digit, &[network], vec![one, other], rule, one)?;
                }
            }
            let [one, other] = network.colours;
            let trapped = trapped(position, digit, one, other) - one - other;
            offer(inquiry, digit, &[network], vec![one, other], ColourRule::Trap, trapped)?;
        }
    }
    GO_ON
}

pub fn multi(position: &Position, inquiry: &mut Inquiry) -> Sought {
    for digit in inquiry.changes.digits.iter() {
        let networks = networks(position, digit);
        let pairs = networks.iter().flat_map(|one| networks.iter().map(move |other| [one, other]));
        for pair in pairs.filter(|[one, other]| one.colours != other.colours) {
            for [a, b] in pair[0].both_ways() {
                for [c, d] in pair[1].both_ways() {
                    let Some(clash) = sighting(a, c) else { continue };
                    let colours = vec![a, b, c, d];
                    if let Some(second) = sighting(a, d) {
                        let rule = ColourRule::SeesBoth { clashes: [clash, second] };
                        offer(inquiry, digit, &pair, colours.clone(), rule, a)?;
                    }
                    let trapped = trapped(position, digit, b, d);
                    offer(inquiry, digit, &pair, colours, ColourRule::Bridge { clash }, trapped)?;
                }
            }
        }
    }
    GO_ON
}

/// The digit's networks, smallest first.
fn networks(position: &Position, digit: Digit9) -> Vec<Network> {
    let all = StrongLink::conjugates(position, digit);
    let (mut networks, mut seen) = (Vec::new(), CellSet9::EMPTY);
    while let Some(root) = all.iter().find(|link| (link.from.cells & seen).is_empty()) {
        let mut network =
            Network { colours: [root.from.cells, CellSet9::EMPTY], links: Vec::new() };
        seen |= root.from.cells;
        let leads_out = |link: &&StrongLink, seen: CellSet9| {
            !(link.from.cells & seen).is_empty() && (link.to.cells & seen).is_empty()
        };
        while let Some(&link) = all.iter().find(|link| leads_out(link, seen)) {
            let other = usize::from(!(link.from.cells & network.colours[0]).is_empty());
            network.colours[other] |= link.to.cells;
            network.links.push(link);
            seen |= link.to.cells;
        }
        networks.push(network);
    }
    networks.sort_by_key(|network| network.links.len());
    networks
}

impl Network {
    fn both_ways(&self) -> [[CellSet9; 2]; 2] {
        let [one, other] = self.colours;
        [[one, other], [other, one]]
    }
}

/// A cell of each set, such that the two see each other.
fn sighting(one: CellSet9, other: CellSet9) -> Option<CellSet9> {
    one.iter().find_map(|cell| Some(CellSet9::from_iter([cell, (cell.peers() & other).first()?])))
}

/// The digit's places that see both colours.
fn trapped(position: &Position, digit: Digit9, one: CellSet9, other: CellSet9) -> CellSet9 {
    position.places(digit) & seeing_any(one) & seeing_any(other)
}

fn offer(
    inquiry: &mut Inquiry,
    digit: Digit9,
    networks: &[&Network],
    colours: Vec<CellSet9>,
    rule: ColourRule,
    removed: CellSet9,
) -> Sought {
    if colours.iter().map(|colour| colour.len()).sum::<usize>() > inquiry.max_nodes() {
        return GO_ON;
    }
    let technique =
        if networks.len() == 1 { Technique::SimpleColouring } else { Technique::MultiColouring };
    inquiry.offer(technique, Effect::Remove(CandidateSet::of(digit, removed)), || {
        let argument = Argument::Colouring { digit, colours: colours.clone(), rule };
        let marks = colours.iter().map(|&cells| CandidateSet::of(digit, cells));
        let mut reason = Reason::coloured(marks, argument);
        reason.links.extend(networks.iter().flat_map(|it| &it.links).map(Arrow::from));
        for clash in rule.clashes() {
            if let Some(first) = clash.first().map(CellSet9::of) {
                reason.draw_weak(digit, first, *clash - first);
            }
        }
        reason
    })
}

//! A step's argument, and what a picture of it highlights.

use super::area::Area;
use super::argument::Argument;
use super::candidate::CandidateSet;
use super::cube::Node;
use super::link::{Cause, Link};
use crate::grid::{CellSet, Digit, House};

#[derive(Clone, Debug)]
pub struct Reason {
    pub area: Area,
    pub argument: Argument,
    /// The cells of the houses in which the argument takes place.
    pub backdrop: CellSet,
    /// The candidates that form the pattern; in a chain, those that come out true.
    pub pattern: CandidateSet,
    /// The candidates that a chain rules out on its way.
    pub ruled_out: CandidateSet,
    /// The cell in which a chain reaches a fact and its opposite, if it does.
    pub contradiction: CellSet,
    /// The filled cells whose digits force a single.
    pub forcing: CellSet,
    /// Up to four parts of the pattern that are to be told apart, each by a colour of its own.
    pub colours: Vec<CandidateSet>,
    /// The links of a chain, in the order followed.
    pub links: Vec<Arrow>,
}

/// A digit in one cell, or in any of several cells of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cluster {
    pub digit: Digit,
    pub cells: CellSet,
}

impl From<Node> for Cluster {
    fn from(node: Node) -> Self {
        Self { digit: node.digit(), cells: CellSet::of(node.cell()) }
    }
}

/// A link to draw. If strong, `from` being false makes `to` true; if weak, the other way about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Cluster,
    pub to: Cluster,
    pub strong: bool,
}

impl Reason {
    pub fn new(area: impl Into<Area>, pattern: CandidateSet, argument: Argument) -> Self {
        Self {
            area: area.into(),
            argument,
            backdrop: CellSet::EMPTY,
            pattern,
            ruled_out: CandidateSet::EMPTY,
            contradiction: CellSet::EMPTY,
            forcing: CellSet::EMPTY,
            colours: Vec::new(),
            links: Vec::new(),
        }
    }

    /// A reason whose area covers both `cells` and the pattern.
    pub fn around(cells: CellSet, pattern: CandidateSet, argument: Argument) -> Self {
        Self::new(Area::covering(cells | pattern.cells()), pattern, argument)
    }

    /// The reason for a step that follows `links`.
    pub fn following(links: &[Link], argument: Argument) -> Self {
        let nodes = |on: bool| -> CandidateSet {
            let facts = links.iter().map(|link| link.fact).filter(|fact| fact.is_on() == on);
            facts.map(|fact| fact.node().candidate()).collect()
        };
        let ruled_out = nodes(false);
        let links = (0..links.len()).filter_map(|index| arrow(&links[..index], links[index]));
        let reason = Self::around(ruled_out.cells(), nodes(true), argument);
        Self { ruled_out, links: links.collect(), ..reason }
    }

    pub fn within(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        houses.into_iter().for_each(|house| self.backdrop |= house.cells());
        self
    }

    pub fn ruling_out(self, ruled_out: CandidateSet) -> Self {
        Self { ruled_out, ..self }
    }

    pub fn contradicting_in(self, contradiction: CellSet) -> Self {
        Self { contradiction, ..self }
    }
}

/// The arrow to a link's fact from the latest of the `earlier` facts that it rests on.
fn arrow(earlier: &[Link], link: Link) -> Option<Arrow> {
    let to = link.fact.node();
    let from = match link.cause {
        Cause::Rival(rival) => rival,
        Cause::LastOf(group) => {
            let off = earlier.iter().rev().map(|it| it.fact).filter(|fact| !fact.is_on());
            let mut others = off.map(|fact| fact.node()).filter(|&node| node != to);
            others.find(|node| node.seats().iter().any(|seat| seat.0 == group))?
        }
        _ => return None,
    };
    Some(Arrow { from: from.into(), to: to.into(), strong: link.fact.is_on() })
}

//! A step's argument, and what a picture of it highlights.

use super::area::StepArea;
use super::argument::Argument;
use super::candidate::CandidateSet;
pub use super::chain::Cluster;
use super::chain::StrongLink;
use super::link::{Cause, Link};
use crate::grid::{CellSet9, Digit9, House};

#[derive(Clone, Debug)]
pub struct Reason {
    pub area: StepArea,
    pub argument: Argument,
    /// The cells of the houses in which the argument takes place.
    pub backdrop: CellSet9,
    /// The candidates that form the pattern; in a chain, those that come out true.
    pub pattern: CandidateSet,
    /// The candidates that a chain rules out on its way.
    pub ruled_out: CandidateSet,
    /// The cell in which a chain reaches a fact and its opposite, if it does.
    pub contradiction: CellSet9,
    /// The filled cells whose digits force a single, or are corners of an avoidable rectangle.
    pub forcing: CellSet9,
    /// Up to four parts of the pattern that are to be told apart, each by a colour of its own.
    pub colours: Vec<CandidateSet>,
    /// The links of a chain, in the order followed.
    pub links: Vec<Arrow>,
}

/// A link to draw. If strong, `from` being false makes `to` true; if weak, the other way about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Cluster,
    pub to: Cluster,
    pub strong: bool,
}

impl From<&StrongLink> for Arrow {
    fn from(link: &StrongLink) -> Self {
        Self { from: link.from, to: link.to, strong: true }
    }
}

impl Reason {
    pub fn new(area: impl Into<StepArea>, pattern: CandidateSet, argument: Argument) -> Self {
        Self {
            area: area.into(),
            argument,
            backdrop: CellSet9::EMPTY,
            pattern,
            ruled_out: CandidateSet::EMPTY,
            contradiction: CellSet9::EMPTY,
            forcing: CellSet9::EMPTY,
            colours: Vec::new(),
            links: Vec::new(),
        }
    }

    /// A reason whose area covers both `cells` and the pattern.
    pub fn around(cells: CellSet9, pattern: CandidateSet, argument: Argument) -> Self {
        Self::new(StepArea::covering(cells | pattern.cells()), pattern, argument)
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

    /// The reason for a chain of strong links, each of which has a weak link to the next.
    pub fn linking(links: &[StrongLink], is_loop: bool, argument: Argument) -> Self {
        let (mut off, mut on, mut arrows) = (CandidateSet::EMPTY, CandidateSet::EMPTY, Vec::new());
        for (index, link) in links.iter().enumerate() {
            off.add(link.from.digit, link.from.cells);
            on.add(link.to.digit, link.to.cells);
            arrows.push(link.into());
            if let Some(next) = links.get(index + 1).or(links.first().filter(|_| is_loop)) {
                arrows.push(Arrow { from: link.to, to: next.from, strong: false });
            }
        }
        let reason =
            Self { ruled_out: off, links: arrows, ..Self::around(off.cells(), on, argument) };
        reason.within(links.iter().filter_map(|link| link.house()))
    }

    /// For a chain that is told as a pattern, with no supposition to make some nodes false.
    pub fn into_one_pattern(self) -> Self {
        Self { pattern: self.pattern | self.ruled_out, ruled_out: CandidateSet::EMPTY, ..self }
    }

    /// The reason for a pattern of several parts. Past four, the colours come round again.
    pub fn coloured(parts: impl IntoIterator<Item = CandidateSet>, argument: Argument) -> Self {
        let (mut colours, mut pattern) = (Vec::new(), CandidateSet::EMPTY);
        for (index, part) in parts.into_iter().enumerate() {
            pattern = pattern | part;
            match colours.get_mut(index % 4) {
                Some(colour) => *colour = *colour | part,
                None => colours.push(part),
            }
        }
        Self { colours, ..Self::around(CellSet9::EMPTY, pattern, argument) }
    }

    pub fn draw_weak(&mut self, digit: Digit9, from: CellSet9, to: CellSet9) {
        let [from, to] = [from, to].map(|cells| Cluster { digit, cells });
        self.links.push(Arrow { from, to, strong: false });
    }

    pub fn within(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        houses.into_iter().for_each(|house| self.backdrop |= house.cells());
        self
    }

    pub fn ruling_out(self, ruled_out: CandidateSet) -> Self {
        Self { ruled_out, ..self }
    }

    pub fn contradicting_in(self, contradiction: CellSet9) -> Self {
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

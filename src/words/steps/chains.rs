//! Loops and forcing chains, a link to a line.

use super::links::Assumption;
use super::narrator::Narrator;
use crate::grid::CellSet9;
use crate::logic::Technique;
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Group, Node};
use crate::logic::link::{Cause, Fact, Link};
use crate::words::places::unit_of;
use crate::words::voice::say;

fn claim(fact: Fact) -> Assumption {
    (fact.node().candidate().into(), fact.is_on())
}

impl Narrator<'_> {
    /// `A1 is not 5`.
    pub fn fact(self, fact: Fact) -> String {
        self.claim(claim(fact))
    }

    /// As [`Narrator::fact`], to stand within a sentence.
    pub fn clause(self, fact: Fact) -> String {
        self.claim_within(claim(fact))
    }

    /// A sentence without its full stop.
    pub fn link(self, link: Link) -> String {
        let (voice, claim) = (self.voice, claim(link.fact));
        let cause = match link.cause {
            Cause::Supposed => return self.suppose(claim),
            Cause::Rival(rival) => self.as_rival(rival.candidate().into(), claim.0.cell),
            Cause::LastOf(group) => self.as_last(group.house().map(unit_of)),
            Cause::Lock(lock) => say!(
                voice,
                "step-link-lock",
                source = self.house(lock.source),
                digit = self.digit(lock.digit),
                crossing = self.house(lock.crossing)
            ),
            Cause::Subset(subset) => {
                say!(voice, "step-link-subset", it = self.confinement(subset))
            }
            Cause::Lemma(index) => {
                say!(voice, "step-link-lemma", it = index + 1)
            }
        };
        self.then(claim, &cause)
    }

    pub fn closed_loop(
        self,
        technique: Technique,
        path: &[Link],
        onlookers: CandidateSet,
    ) -> String {
        let voice = self.voice;
        let mut lines = self.loop_lines(path.iter().map(|&it| (self.link(it), it.fact.is_on())));
        let (kind, nodes) = (technique.in_sentence(voice), path.len() - 1);
        let opposite = path[0].fact.opposite();
        if technique == Technique::ContinuousLoop {
            lines.push(say!(
                voice,
                "step-closed-loop",
                kind,
                nodes,
                opposite = self.clause(opposite)
            ));
            lines.extend(self.either_or(path, onlookers));
        } else {
            lines.push(self.refuting_loop(technique, nodes, claim(opposite)));
        }
        lines.join("\n")
    }

    /// Names for each of the onlookers two nodes that it sees, one from each half of the loop.
    fn either_or(self, path: &[Link], mut onlookers: CandidateSet) -> Vec<String> {
        let half =
            |on| path.iter().filter(move |it| it.fact.is_on() == on).map(|it| it.fact.node());
        let mut sentences = Vec::new();
        for on in half(true) {
            let digit = on.digit();
            for off in half(false).filter(|off| off.digit() == digit) {
                let cells = onlookers.places(digit) & on.cell().peers() & off.cell().peers();
                if cells.is_empty() {
                    continue;
                }
                CandidateSet::of(digit, cells).iter().for_each(|told| onlookers.remove(told));
                let count = cells.len();
                sentences.push(say!(
                    self.voice,
                    "step-either-or",
                    ends = self.any_cell(CellSet9::from_iter([on.cell(), off.cell()])),
                    digit = self.digit(digit),
                    cells = self.all_cells(cells),
                    count
                ));
            }
        }
        sentences
    }

    /// `tell` gives the lines for a link.
    pub fn contradiction(
        self,
        path: &[Link],
        clash: Fact,
        mut tell: impl FnMut(Link) -> String,
    ) -> String {
        let lines: String = path.iter().map(|&link| tell(link) + "\n").collect();
        say!(
            self.voice,
            "step-contradiction",
            lines,
            earlier = self.clause(clash),
            conclusion = self.fact(path[0].fact.opposite())
        )
    }

    pub fn cases(
        self,
        group: Option<Group>,
        paths: &[Vec<Link>],
        conclusion: Fact,
        mut tell: impl FnMut(Link) -> String,
    ) -> String {
        let voice = self.voice;
        let supposed: Vec<_> = paths.iter().map(|path| path[0].fact.node()).collect();
        let mut lines = vec![self.alternatives(group, &supposed)];
        for (path, number) in paths.iter().zip(1..) {
            let case = self.clause(path[0].fact);
            lines.push(say!(voice, "step-cases-case", number, case));
            lines.extend(path[1..].iter().map(|&link| indented(&tell(link))));
        }
        let conclusion = self.fact(conclusion);
        lines.push(say!(voice, "step-cases-every-case", conclusion));
        lines.join("\n")
    }

    /// Why one of the cases must be the truth.
    pub fn alternatives(self, group: Option<Group>, supposed: &[Node]) -> String {
        let (cell, digit) = self.parts(supposed[0].candidate());
        match group.map(Group::house) {
            Some(Some(house)) => say!(
                self.voice,
                "step-alternatives-in-unit",
                house = self.house(house),
                digit,
                cells = self.any_cell(supposed.iter().map(|node| node.cell()).collect())
            ),
            Some(None) => say!(
                self.voice,
                "step-alternatives-in-cell",
                cell,
                digits = self.any_digit(supposed.iter().map(|node| node.digit()).collect())
            ),
            None => say!(self.voice, "step-alternatives-true-or-false", cell, digit),
        }
    }
}

pub(super) fn indented(lines: &str) -> String {
    format!("  {}", lines.replace('\n', "\n  "))
}

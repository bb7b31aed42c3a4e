//! The pieces of a chain's sentences, on any shape.

use super::narrator::Narrator;
use crate::grid::Unit;
use crate::logic::{BoardCandidate, Technique};
use crate::words::voice::phrase;
use crate::words::voice::say;

/// A candidate, and whether it is true.
pub type Assumption = (BoardCandidate, bool);

impl Narrator<'_> {
    /// `A1 is not 5`.
    pub fn claim(self, (candidate, is_on): Assumption) -> String {
        let (cell, digit) = self.parts(candidate);
        if is_on {
            say!(self.voice, "step-claim", cell, digit)
        } else {
            say!(self.voice, "step-claim-not", cell, digit)
        }
    }

    /// As [`Narrator::claim`], to stand within a sentence.
    pub fn claim_within(self, (candidate, is_on): Assumption) -> String {
        let (cell, digit) = self.parts(candidate);
        if is_on {
            say!(self.voice, "step-claim-within", cell, digit)
        } else {
            say!(self.voice, "step-claim-within-not", cell, digit)
        }
    }

    pub fn suppose(self, claim: Assumption) -> String {
        say!(self.voice, "step-suppose", it = self.claim_within(claim))
    }

    pub fn then(self, claim: Assumption, cause: &str) -> String {
        say!(self.voice, "step-then", it = self.claim(claim), cause)
    }

    /// Why a true `rival` rules out a candidate of this cell.
    pub fn as_rival(self, rival: BoardCandidate, cell: usize) -> String {
        match self.parts(rival) {
            (_, digit) if rival.cell == cell => {
                say!(self.voice, "step-as-rival", digit)
            }
            (other, _) => say!(self.voice, "step-as-rival-sees", other),
        }
    }

    /// Why the last candidate of a unit, or else of its cell, is true.
    pub fn as_last(self, unit: Option<Unit>) -> String {
        match unit.map(|unit| self.names.say_unit(&unit, self.voice)) {
            Some(unit) => say!(self.voice, "step-as-last-last-place", unit),
            None => phrase!(self.voice, "step-as-last-last-candidate").into(),
        }
    }

    /// A loop's links as sentences, each given with whether it makes a candidate true.
    pub fn loop_lines(self, links: impl Iterator<Item = (String, bool)>) -> Vec<String> {
        let sentence = |(index, (link, is_on))| {
            let strength = match is_on {
                _ if index == 0 => "",
                true => phrase!(self.voice, "step-loop-lines-strong-link"),
                false => phrase!(self.voice, "step-loop-lines-weak-link"),
            };
            format!("{link}{strength}{}", self.voice.full_stop())
        };
        links.enumerate().map(sentence).collect()
    }

    pub fn refuting_loop(
        self,
        technique: Technique,
        nodes: usize,
        conclusion: Assumption,
    ) -> String {
        let (kind, conclusion) = (technique.in_sentence(self.voice), self.claim(conclusion));
        say!(self.voice, "step-refuting-loop", kind, nodes, conclusion)
    }
}

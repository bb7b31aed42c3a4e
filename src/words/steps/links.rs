//! The pieces of a chain's sentences, on any shape.

use super::narrator::Narrator;
use crate::grid::Unit;
use crate::logic::{BoardCandidate, Technique};
use crate::words::voice::say;

/// A candidate, and whether it is true.
pub type Claim = (BoardCandidate, bool);

impl Narrator<'_> {
    /// `A1 is not 5`.
    pub fn claim(self, (candidate, is_on): Claim) -> String {
        let (cell, digit) = self.parts(candidate);
        if is_on {
            say!(self.voice, "{cell} is {digit}", "{cell}は{digit}です")
        } else {
            say!(self.voice, "{cell} is not {digit}", "{cell}は{digit}ではありません")
        }
    }

    /// As [`Narrator::claim`], to stand within a sentence.
    pub fn claim_within(self, (candidate, is_on): Claim) -> String {
        let (cell, digit) = self.parts(candidate);
        if is_on {
            say!(self.voice, "{cell} is {digit}", "{cell}が{digit}である")
        } else {
            say!(self.voice, "{cell} is not {digit}", "{cell}が{digit}でない")
        }
    }

    pub fn suppose(self, claim: Claim) -> String {
        say!(self.voice, "Suppose {it}", "{it}と仮定します", it = self.claim_within(claim))
    }

    pub fn then(self, claim: Claim, cause: &str) -> String {
        say!(self.voice, "Then {it}, {cause}", "{cause}ので、{it}", it = self.claim(claim))
    }

    /// Why a true `rival` rules out a candidate of this cell.
    pub fn as_rival(self, rival: BoardCandidate, cell: usize) -> String {
        match self.parts(rival) {
            (_, digit) if rival.cell == cell => {
                say!(self.voice, "as it is {digit}", "{digit}が入る")
            }
            (other, _) => say!(self.voice, "as it sees {other}", "{other}から見える"),
        }
    }

    /// Why the last candidate of a unit, or else of its cell, is true.
    pub fn as_last(self, unit: Option<Unit>) -> String {
        match unit.map(|unit| self.names.say_unit(&unit, self.voice)) {
            Some(unit) => say!(self.voice, "the last place in {unit}", "{unit}で最後の場所な"),
            None => self.voice.pick("its last candidate", "最後の候補な").into(),
        }
    }

    /// A loop's links as sentences, each given with whether it makes a candidate true.
    pub fn loop_lines(self, links: impl Iterator<Item = (String, bool)>) -> Vec<String> {
        let sentence = |(index, (link, is_on))| {
            let strength = match is_on {
                _ if index == 0 => "",
                true => self.voice.pick(" (strong link)", "（強リンク）"),
                false => self.voice.pick(" (weak link)", "（弱リンク）"),
            };
            format!("{link}{strength}{}", self.voice.full_stop())
        };
        links.enumerate().map(sentence).collect()
    }

    pub fn refuting_loop(self, technique: Technique, nodes: usize, conclusion: Claim) -> String {
        let (kind, conclusion) = (technique.in_sentence(self.voice), self.claim(conclusion));
        say!(
            self.voice,
            "That closes a {kind} of {nodes} nodes and contradicts the start, so {conclusion}.",
            "これで{nodes}ノードの{kind}が閉じ、仮定と矛盾します。よって{conclusion}。"
        )
    }
}

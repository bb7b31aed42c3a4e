//! Chains within chains. An inner chain is told, indented, just before the first line that uses it.

use super::chains::indented;
use super::narrator::Narrator;
use crate::logic::argument::Argument;
use crate::logic::link::{Cause, Link};
use crate::words::voice::say;

impl Narrator<'_> {
    /// A loop or a forcing chain, whose links may refer to `lemmas`.
    pub fn chain(self, argument: &Argument, lemmas: &[Argument]) -> String {
        let mut told = 0;
        let tell = |link: Link| {
            let line = self.link(link) + self.voice.full_stop();
            if !matches!(link.cause, Cause::Lemma(index) if usize::from(index) == told) {
                return line;
            }
            let lemma = indented(&self.chain(&lemmas[told], &[]));
            told += 1;
            say!(self.voice, "step-chain", told) + &format!("\n{lemma}\n{line}")
        };
        match *argument {
            Argument::Nested { ref outer, ref lemmas } => self.chain(outer, lemmas),
            Argument::Loop { technique, ref path, onlookers } => {
                self.closed_loop(technique, path, onlookers)
            }
            Argument::Contradiction { ref path, clash } => self.contradiction(path, clash, tell),
            Argument::Cases { group, ref paths, conclusion } => {
                self.cases(group, paths, conclusion, tell)
            }
            _ => unreachable!("only loops and forcing chains are told as chains"),
        }
    }
}

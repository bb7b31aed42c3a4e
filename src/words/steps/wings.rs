//! Wings and aligned exclusion.

use super::narrator::Narrator;
use crate::grid::{Cell, Digit, DigitSet};
use crate::logic::candidate::CandidateSet;
use crate::words::voice::say;

impl Narrator<'_> {
    pub fn wing(
        self,
        pivot: Cell,
        digits: DigitSet,
        pincers: [(Cell, DigitSet); 2],
        z: Digit,
    ) -> String {
        let pincers = pincers.map(|(pincer, trigger)| (pincer.index(), trigger.bits().into()));
        self.tell_wing(pivot.index(), digits.bits().into(), pincers, z.get())
    }

    pub fn aligned(
        self,
        base: &[Cell],
        removed: &CandidateSet,
        failures: &[(Vec<Digit>, Option<Cell>)],
    ) -> String {
        let voice = self.voice;
        let lines = failures.iter().map(|(digits, emptied)| {
            let digits = voice.all_of(digits.iter().map(|&digit| self.digit(digit)));
            match emptied.map(|cell| self.cell(cell)) {
                Some(cell) => say!(
                    voice,
                    "\n{digits} would leave nothing for {cell}.",
                    "\n{digits}では、{cell}に入る数字がなくなります。"
                ),
                None => say!(
                    voice,
                    "\n{digits} would repeat a digit in a house.",
                    "\n{digits}では、同じ数字が重複します。"
                ),
            }
        });
        say!(
            voice,
            "Every way to fill {base} with {uses} fails:{lines}",
            "{base}の埋め方のうち、{uses}を使うものはどれも成り立ちません。{lines}",
            base = voice.all_of(base.iter().map(|&cell| self.cell(cell))),
            uses = voice.one_of(removed.iter().map(|mark| self.mark(mark))),
            lines = lines.collect::<String>(),
        )
    }
}

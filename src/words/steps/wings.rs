//! Wings and aligned exclusion.

use super::narrator::Narrator;
use crate::grid::{Cell9, Digit9, DigitSet};
use crate::logic::candidate::CandidateSet;
use crate::words::voice::say;

impl Narrator<'_> {
    pub fn wing(
        self,
        pivot: Cell9,
        digits: DigitSet,
        pincers: [(Cell9, DigitSet); 2],
        z: Digit9,
    ) -> String {
        let pincers = pincers.map(|(pincer, trigger)| (pincer.index(), trigger.bits().into()));
        self.tell_wing(pivot.index(), digits.bits().into(), pincers, z.get())
    }

    pub fn aligned(
        self,
        base: &[Cell9],
        removed: &CandidateSet,
        failures: &[(Vec<Digit9>, Option<Cell9>)],
    ) -> String {
        let voice = self.voice;
        let lines = failures.iter().map(|(digits, emptied)| {
            let digits = voice.all_of(digits.iter().map(|&digit| self.digit(digit)));
            match emptied.map(|cell| self.cell(cell)) {
                Some(cell) => say!(voice, "step-aligned-empties", digits, cell),
                None => say!(voice, "step-aligned-repeats", digits),
            }
        });
        say!(
            voice,
            "step-aligned",
            base = voice.all_of(base.iter().map(|&cell| self.cell(cell))),
            uses = voice.one_of(removed.iter().map(|mark| self.mark(mark))),
            lines = lines.map(|line| format!("\n{line}")).collect::<String>()
        )
    }
}

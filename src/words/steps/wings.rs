//! Wings and aligned exclusion.

use super::narrator::Narrator;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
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
        let mut holders: CellSet = pincers.iter().map(|pincer| pincer.0).collect();
        let mut all = self.voice.pick("both", "両方");
        if digits.contains(z) {
            holders.insert(pivot);
            all = self.voice.pick("all three", "3つすべて");
        }
        let z = self.digit(z);
        let [first, second] = pincers.map(|(pincer, trigger)| {
            let (pincer, trigger) = (self.cell(pincer), self.any_digit(trigger));
            say!(
                self.voice,
                "If it is {trigger}, {pincer} is {z}.",
                "{trigger}なら{pincer}は{z}です。"
            )
        });
        let (pivot, digits) = (self.cell(pivot), self.any_digit(digits));
        say!(
            self.voice,
            "{pivot} is {digits}. {first} {second} So {holders} is {z}, and no cell that sees {all} of them can be.",
            "{pivot}は{digits}です。{first}{second}よって{holders}が{z}で、その{all}から見えるマスに{z}は入りません。",
            holders = self.any_cell(holders),
        )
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

//! Almost locked sets, and Sue de Coq.

use super::narrator::Narrator;
use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, House};
use crate::logic::chain::AlmostLockedSet;
use crate::words::voice::phrase;
use crate::words::voice::say;

impl Narrator<'_> {
    /// Numbers the sets from 1, a line each, and says what makes them almost locked.
    fn sets(self, sets: impl Iterator<Item = AlmostLockedSet>) -> Vec<String> {
        let line = |(set, number): (AlmostLockedSet, usize)| {
            let (cells, digits) = (self.all_cells(set.cells), self.all_digits(set.digits));
            say!(self.voice, "step-set", number, cells, digits)
        };
        let rule = phrase!(self.voice, "step-sets-almost-locked");
        sets.zip(1..).map(line).chain([rule.into()]).collect()
    }

    pub fn set_chain(
        self,
        sets: &[AlmostLockedSet],
        joints: &[DigitSet],
        held: DigitSet,
    ) -> String {
        let (voice, last) = (self.voice, sets.len());
        let mut lines = self.sets(sets.iter().copied());
        for (digits, one) in joints.iter().zip(1..) {
            lines.extend(digits.iter().map(|digit| {
                say!(voice, "step-set-chain-joint", digit = self.digit(digit), one, next = one + 1)
            }));
        }
        lines.push(if joints[0].len() > 1 {
            say!(voice, "step-set-chain-doubly-linked", joints = self.all_digits(joints[0]))
        } else {
            say!(
                voice,
                "step-set-chain-either-end",
                last,
                all = self.all_digits(held),
                any = self.any_digit(held)
            )
        });
        lines.join("\n")
    }

    pub fn blossom(
        self,
        stem: Cell9,
        petals: &[(Digit9, AlmostLockedSet)],
        held: DigitSet,
    ) -> String {
        let (voice, stem, shared) = (self.voice, self.cell(stem), self.all_digits(held));
        let mut lines = self.sets(petals.iter().map(|petal| petal.1));
        let digits = self.any_digit(petals.iter().map(|petal| petal.0).collect());
        lines.push(say!(voice, "step-blossom-stem", stem, digits));
        lines.extend(petals.iter().zip(1..).map(|(&(digit, _), number)| {
            say!(voice, "step-blossom-petal", digit = self.digit(digit), number, shared)
        }));
        lines.push(say!(voice, "step-blossom", any = self.any_digit(held)));
        lines.join("\n")
    }

    pub fn sue_de_coq(
        self,
        shared: CellSet9,
        digits: DigitSet,
        sides: [(House, CellSet9, DigitSet); 2],
    ) -> String {
        let [in_line, in_box] = sides.map(|(house, cells, digits)| {
            let (house, cells) = (self.house(house), self.all_cells(cells));
            say!(self.voice, "step-sue-de-coq-side", house, cells, digits = self.any_digit(digits))
        });
        let [(line, _, of_line), (the_box, _, of_box)] = sides;
        say!(
            self.voice,
            "step-sue-de-coq",
            shared = self.all_cells(shared),
            line = self.house(line),
            the_box = self.house(the_box),
            digits = self.any_digit(digits),
            in_line,
            in_box,
            count = (shared | sides[0].1 | sides[1].1).len(),
            line_digits = self.all_digits((digits - of_box) | of_line),
            box_digits = self.all_digits((digits - of_line) | of_box)
        )
    }
}

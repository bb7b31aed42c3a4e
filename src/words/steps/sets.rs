//! Almost locked sets, and Sue de Coq.

use super::narrator::Narrator;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::logic::chain::AlmostLockedSet;
use crate::words::voice::say;

impl Narrator<'_> {
    /// Numbers the sets from 1, a line each, and says what makes them almost locked.
    fn sets(self, sets: impl Iterator<Item = AlmostLockedSet>) -> Vec<String> {
        let line = |(set, number): (AlmostLockedSet, usize)| {
            let (cells, digits) = (self.all_cells(set.cells), self.all_digits(set.digits));
            say!(
                self.voice,
                "Set {number} is {cells}, with the candidates {digits}.",
                "組{number}は{cells}で、候補は{digits}です。"
            )
        };
        let rule = self.voice.pick(
            "Each set has one digit more than it has cells, so it lacks just one of them.",
            "どの組も数字がマスより1つ多いので、使わない数字は1つだけです。",
        );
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
                say!(
                    voice,
                    "Every {digit} of set {one} sees every {digit} of set {next}, so one of those sets lacks {digit}.",
                    "組{one}の{digit}と組{next}の{digit}はすべて互いに見えるので、どちらかの組は{digit}を使いません。",
                    digit = self.digit(digit),
                    next = one + 1,
                )
            }));
        }
        lines.push(if joints[0].len() > 1 {
            say!(
                voice,
                "So one set or the other holds each of {joints}, and each set holds all its other digits. A candidate that sees all those places of its digit is false.",
                "よって{joints}はそれぞれどちらかの組に入り、ほかの数字は各組に必ず入ります。その数字の場所すべてから見える候補は成り立ちません。",
                joints = self.all_digits(joints[0]),
            )
        } else {
            say!(
                voice,
                "So set 1 or set {last} holds {all}, and no cell that sees every {any} in both can be that digit.",
                "よって組1か組{last}に{all}が入り、両方の組の{any}すべてから見えるマスにその数字は入りません。",
                all = self.all_digits(held),
                any = self.any_digit(held),
            )
        });
        lines.join("\n")
    }

    pub fn blossom(
        self,
        stem: Cell,
        petals: &[(Digit, AlmostLockedSet)],
        held: DigitSet,
    ) -> String {
        let (voice, stem, shared) = (self.voice, self.cell(stem), self.all_digits(held));
        let mut lines = self.sets(petals.iter().map(|petal| petal.1));
        let digits = self.any_digit(petals.iter().map(|petal| petal.0).collect());
        lines.push(say!(voice, "{stem} is {digits}.", "{stem}は{digits}です。"));
        lines.extend(petals.iter().zip(1..).map(|(&(digit, _), number)| {
            say!(
                voice,
                "If it is {digit}, set {number} lacks {digit} and so holds {shared}.",
                "{digit}なら、組{number}は{digit}を使えないので{shared}が入ります。",
                digit = self.digit(digit),
            )
        }));
        lines.push(say!(
            voice,
            "So no cell that sees every {any} in the sets can be that digit.",
            "よって、これらの組の{any}すべてから見えるマスにその数字は入りません。",
            any = self.any_digit(held),
        ));
        lines.join("\n")
    }

    pub fn sue_de_coq(
        self,
        shared: CellSet,
        digits: DigitSet,
        sides: [(House, CellSet, DigitSet); 2],
    ) -> String {
        let [in_line, in_box] = sides.map(|(house, cells, digits)| {
            let (house, cells) = (self.house(house), self.all_cells(cells));
            say!(
                self.voice,
                "In {house}, {cells} can only hold {digits}.",
                "{house}の{cells}に入るのは{digits}だけです。",
                digits = self.any_digit(digits),
            )
        });
        let [(line, _, of_line), (the_box, _, of_box)] = sides;
        say!(
            self.voice,
            "{shared}, where {line} meets {the_box}, can only hold {digits}. {in_line} {in_box} That is just enough for these {count} cells, so they use up {line_digits} in {line}, and {box_digits} in {the_box}.",
            "{line}と{the_box}が交わる{shared}に入るのは{digits}だけです。{in_line}{in_box}この{count}マスを埋めるにはそのすべてが必要なので、{line}の{line_digits}、{the_box}の{box_digits}を使い切ります。",
            count = (shared | sides[0].1 | sides[1].1).len(),
            line_digits = self.all_digits((digits - of_box) | of_line),
            box_digits = self.all_digits((digits - of_line) | of_box),
            shared = self.all_cells(shared),
            digits = self.any_digit(digits),
            line = self.house(line),
            the_box = self.house(the_box),
        )
    }
}

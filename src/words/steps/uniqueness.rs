//! Arguments from the puzzle's having only one solution.

use super::narrator::Narrator;
use crate::grid::{CellSet, DigitSet, House};
use crate::logic::argument::{GraveExit, RectangleRule};
use crate::logic::candidate::CandidateSet;
use crate::logic::pattern::{Escape, SwapLoop};
use crate::words::voice::say;

impl Narrator<'_> {
    pub fn swap_loop(self, swap: SwapLoop, escape: Escape) -> String {
        self.run_on([self.danger(swap), self.escape(swap, escape)])
    }

    fn danger(self, swap: SwapLoop) -> String {
        let (cells, pair) = (self.all_cells(swap.cells), self.all_digits(swap.pair));
        say!(
            self.voice,
            "If {cells} held only {pair}, the two could be swapped for a second solution.",
            "{cells}が{pair}だけで埋まると、2つを入れ替えた別の解ができてしまいます。"
        )
    }

    pub fn rectangle(self, swap: SwapLoop, rule: RectangleRule) -> String {
        let other = |digit| self.any_digit(swap.pair - DigitSet::of(digit));
        let rest = match rule {
            RectangleRule::Crossed { digit, lines } => say!(
                self.voice,
                "In {lines}, {digit} can only go in those cells. If {exit} were {digit}, both would be, and {floor} would be {other}.",
                "{lines}で{digit}が入るのはこの4マスだけです。{exit}が{digit}なら両方が{digit}になり、{floor}は{other}になってしまいます。",
                lines = self.voice.all_of(lines.map(|line| self.house(line))),
                exit = self.any_cell(swap.exits),
                floor = self.all_cells(swap.cells - swap.exits),
                other = other(digit),
                digit = self.digit(digit),
            ),
            RectangleRule::Hidden { digit, corner, opposite } => say!(
                self.voice,
                "In {lines}, {digit} can only go in those cells. If {corner} were {other}, {sides} would be {digit}, and {opposite} would be {other}.",
                "{lines}で{digit}が入るのはこの4マスだけです。{corner}が{other}なら{sides}は{digit}、{opposite}は{other}になってしまいます。",
                lines =
                    self.voice.all_of(corner.houses()[1..].iter().map(|&line| self.house(line))),
                sides = self.all_cells(swap.cells & corner.peers()),
                corner = self.cell(corner),
                opposite = self.cell(opposite),
                other = other(digit),
                digit = self.digit(digit),
            ),
            RectangleRule::Avoidable => {
                let filled = self.all_cells(swap.cells - swap.exits);
                let entries = say!(
                    self.voice,
                    "{filled} are entries, not clues.",
                    "{filled}はヒント数字ではなく解答です。"
                );
                let escape = if swap.exits.len() == 1 { Escape::OneCell } else { Escape::OneDigit };
                return self.run_on([entries, self.swap_loop(swap, escape)]);
            }
        };
        self.run_on([self.danger(swap), rest])
    }

    fn escape(self, swap: SwapLoop, escape: Escape) -> String {
        let (exit, extra) = (self.any_cell(swap.exits), self.any_digit(swap.extras));
        let way_out = say!(self.voice, "So {exit} must be {extra}.", "よって{exit}は{extra}です。");
        match escape {
            Escape::OneCell => way_out,
            Escape::OneDigit => say!(
                self.voice,
                "So {exit} must be {extra}, and no cell that sees each of them can be.",
                "よって{exit}は{extra}で、そのすべてから見えるマスに{extra}は入りません。"
            ),
            Escape::Naked(house, helpers, digits) => {
                self.run_on([way_out, self.uses_up(house, helpers, digits)])
            }
            Escape::Hidden(house, helpers, digits) => say!(
                self.voice,
                "So at most one of {exits} is {pair}. In {house}, {digits} then also need {helpers}, where no other digit fits.",
                "よって{exits}のうち{pair}になるのは多くても1マスです。すると{house}の{digits}には{helpers}も必要で、そこにほかの数字は入りません。",
                exits = self.all_cells(swap.exits),
                pair = self.any_digit(swap.pair),
                house = self.house(house),
                digits = self.all_digits(digits),
                helpers = self.all_cells(helpers),
            ),
            Escape::Confined(house, digit) => say!(
                self.voice,
                "In {house}, {digit} can only go in {exit}, so neither of them can be {other}.",
                "{house}で{digit}が入るのは{exit}だけなので、どちらにも{other}は入りません。",
                house = self.house(house),
                other = self.any_digit(swap.pair - DigitSet::of(digit)),
                digit = self.digit(digit),
            ),
        }
    }

    fn uses_up(self, house: House, helpers: CellSet, digits: DigitSet) -> String {
        let (house, helpers) = (self.house(house), self.all_cells(helpers));
        say!(
            self.voice,
            "Together with {helpers}, that uses up {digits} in {house}.",
            "{helpers}と合わせると、{house}の{digits}を使い切ります。",
            digits = self.all_digits(digits),
        )
    }

    pub fn grave(self, surplus: &CandidateSet, exit: GraveExit) -> String {
        let voice = self.voice;
        let truths = surplus.iter().map(|mark| {
            let (cell, digit) = self.parts(mark);
            say!(voice, "{cell} is {digit}", "{cell}が{digit}")
        });
        let danger = say!(
            voice,
            "Without {marks}, every empty cell would have two candidates and every candidate two places in each house, which never leaves exactly one solution. So {truths}.",
            "{marks}がないと、どの空きマスも候補が2つ、どの候補も各行・列・ブロックに2か所となり、解が1つに定まりません。よって{truths}です。",
            marks = voice.all_of(surplus.iter().map(|mark| self.mark(mark))),
            truths = voice.one_of(truths),
        );
        let consequence = match exit {
            GraveExit::OneCell => String::new(),
            GraveExit::OneDigit(digit) => say!(
                voice,
                "No cell that sees each of them can be {digit}.",
                "そのすべてから見えるマスに{digit}は入りません。",
                digit = self.any_digit(digit),
            ),
            GraveExit::SharedDigit(house, digit) => say!(
                voice,
                "The other of those two cells is {digit}, which has no third place in {house}.",
                "{house}で{digit}が入るのはこの2マスだけなので、もう一方のマスは{digit}です。",
                digit = self.any_digit(digit),
                house = self.house(house),
            ),
            GraveExit::Naked(house, helpers, digits) => self.uses_up(house, helpers, digits),
        };
        self.run_on([danger, consequence])
    }
}

//! Arguments from the puzzle's having only one solution.

use super::narrator::Narrator;
use crate::grid::{CellSet9, DigitSet, House};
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
        say!(self.voice, "step-danger", cells, pair)
    }

    pub fn rectangle(self, swap: SwapLoop, rule: RectangleRule) -> String {
        let other = |digit| self.any_digit(swap.pair - DigitSet::of(digit));
        let rest = match rule {
            RectangleRule::Crossed { digit, lines } => say!(
                self.voice,
                "step-rectangle-crossed",
                lines = self.voice.all_of(lines.map(|line| self.house(line))),
                digit = self.digit(digit),
                exit = self.any_cell(swap.exits),
                floor = self.all_cells(swap.cells - swap.exits),
                other = other(digit)
            ),
            RectangleRule::Hidden { digit, corner, opposite } => say!(
                self.voice,
                "step-rectangle-hidden",
                lines =
                    self.voice.all_of(corner.houses()[1..].iter().map(|&line| self.house(line))),
                digit = self.digit(digit),
                corner = self.cell(corner),
                other = other(digit),
                sides = self.all_cells(swap.cells & corner.peers()),
                opposite = self.cell(opposite)
            ),
            RectangleRule::Avoidable => {
                let filled = self.all_cells(swap.cells - swap.exits);
                let entries = say!(self.voice, "step-rectangle-avoidable", filled);
                let escape = if swap.exits.len() == 1 { Escape::OneCell } else { Escape::OneDigit };
                return self.run_on([entries, self.swap_loop(swap, escape)]);
            }
        };
        self.run_on([self.danger(swap), rest])
    }

    fn escape(self, swap: SwapLoop, escape: Escape) -> String {
        let (exit, extra) = (self.any_cell(swap.exits), self.any_digit(swap.extras));
        let way_out = say!(self.voice, "step-escape", exit, extra);
        match escape {
            Escape::OneCell => way_out,
            Escape::OneDigit => say!(self.voice, "step-escape-one-digit", exit, extra),
            Escape::Naked(house, helpers, digits) => {
                self.run_on([way_out, self.uses_up(house, helpers, digits)])
            }
            Escape::Hidden(house, helpers, digits) => say!(
                self.voice,
                "step-escape-hidden",
                exits = self.all_cells(swap.exits),
                pair = self.any_digit(swap.pair),
                house = self.house(house),
                digits = self.all_digits(digits),
                helpers = self.all_cells(helpers)
            ),
            Escape::Confined(house, digit) => say!(
                self.voice,
                "step-escape-confined",
                house = self.house(house),
                digit = self.digit(digit),
                exit,
                other = self.any_digit(swap.pair - DigitSet::of(digit))
            ),
        }
    }

    fn uses_up(self, house: House, helpers: CellSet9, digits: DigitSet) -> String {
        let (house, helpers) = (self.house(house), self.all_cells(helpers));
        say!(self.voice, "step-uses-up", helpers, digits = self.all_digits(digits), house)
    }

    pub fn grave(self, surplus: &CandidateSet, exit: GraveExit) -> String {
        let voice = self.voice;
        let truths = surplus.iter().map(|mark| {
            let (cell, digit) = self.parts(mark);
            say!(voice, "step-grave-truth", cell, digit)
        });
        let danger = say!(
            voice,
            "step-grave",
            marks = voice.all_of(surplus.iter().map(|mark| self.mark(mark))),
            truths = voice.one_of(truths)
        );
        let consequence = match exit {
            GraveExit::OneCell => String::new(),
            GraveExit::OneDigit(digit) => {
                say!(voice, "step-grave-one-digit", digit = self.any_digit(digit))
            }
            GraveExit::SharedDigit(house, digit) => say!(
                voice,
                "step-grave-shared-digit",
                digit = self.any_digit(digit),
                house = self.house(house)
            ),
            GraveExit::Naked(house, helpers, digits) => self.uses_up(house, helpers, digits),
        };
        self.run_on([danger, consequence])
    }
}

//! Short chains that have names, colouring and finned fish.

use super::narrator::Narrator;
use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, House};
use crate::logic::area::StepArea;
use crate::logic::argument::ColourRule;
use crate::logic::chain::StrongLink;
use crate::words::voice::say;

impl Narrator<'_> {
    /// `In row 1, 5 can only go in A1 or E1.`
    fn conjugate(self, link: StrongLink) -> String {
        say!(
            self.voice,
            "step-conjugate",
            house = link.house().map(|house| self.house(house)).unwrap_or_default(),
            digit = self.digit(link.from.digit),
            cells = self.any_cell(link.from.cells | link.to.cells)
        )
    }

    /// `So A1 or E4 is 5, and no cell that sees both of them can be.`
    fn one_end_holds(self, ends: CellSet9, digit: Digit9) -> String {
        say!(
            self.voice,
            "step-one-end-holds",
            ends = self.any_cell(ends),
            digit = self.digit(digit),
            count = ends.len()
        )
    }

    pub fn turbot(self, [first, second]: [StrongLink; 2]) -> String {
        let digit = first.from.digit;
        let joint = say!(
            self.voice,
            "step-turbot",
            cells = self.all_cells(first.to.cells | second.from.cells),
            digit = self.digit(digit)
        );
        let ends = self.one_end_holds(first.from.cells | second.to.cells, digit);
        self.run_on([self.conjugate(first), self.conjugate(second), joint, ends])
    }

    pub fn empty_rectangle(self, [line, cross]: [StrongLink; 2], arms: [House; 2]) -> String {
        let [near, far] = arms.map(|arm| self.house(arm));
        let in_box = say!(
            self.voice,
            "step-empty-rectangle",
            the_box = cross.house().map(|house| self.house(house)).unwrap_or_default(),
            digit = self.digit(line.to.digit),
            near,
            far,
            joint = self.any_cell(line.to.cells)
        );
        let ends = self.one_end_holds(line.from.cells | cross.to.cells, line.to.digit);
        self.run_on([self.conjugate(line), in_box, ends])
    }

    pub fn w_wing(self, [first, bridge, second]: [StrongLink; 3]) -> String {
        let (wings, x, z) = (first.to.cells | second.to.cells, first.to.digit, second.to.digit);
        let text = say!(
            self.voice,
            "step-w-wing",
            wings = self.all_cells(wings),
            pair = self.any_digit(DigitSet::from_iter([x, z])),
            bridge = self.conjugate(bridge),
            x = self.digit(x)
        );
        self.run_on([text, self.one_end_holds(wings, z)])
    }

    pub fn remote_pair(self, path: &[Cell9], pair: DigitSet, halves: [CellSet9; 2]) -> String {
        say!(
            self.voice,
            "step-remote-pair",
            path = self.voice.all_of(path.iter().map(|&cell| self.cell(cell))),
            either = self.any_digit(pair),
            one = self.all_cells(halves[0]),
            other = self.all_cells(halves[1])
        )
    }

    pub fn colouring(self, digit: Digit9, colours: &[CellSet9], rule: ColourRule) -> String {
        let (voice, digit) = (self.voice, self.digit(digit));
        let mut lines = vec![say!(voice, "step-colouring", digit)];
        for (pair, [a, b]) in colours.chunks(2).zip([[1, 2], [3, 4]]) {
            let (one, other) = (self.all_cells(pair[0]), self.all_cells(pair[1]));
            lines.push(say!(voice, "step-colouring-pair", a, one, digit, b, other));
        }
        let clashes: Vec<_> = rule.clashes().iter().map(|&cells| self.all_cells(cells)).collect();
        lines.push(match rule {
            ColourRule::Trap => say!(voice, "step-colouring-trap", digit),
            ColourRule::Wrap { .. } => {
                say!(voice, "step-colouring-wrap", clash = clashes[0], digit)
            }
            ColourRule::Bridge { .. } => {
                say!(voice, "step-colouring-bridge", clash = clashes[0], digit)
            }
            ColourRule::SeesBoth { .. } => {
                say!(voice, "step-colouring-sees-both", one = clashes[0], other = clashes[1], digit)
            }
        });
        lines.join("\n")
    }

    pub fn finned_fish(
        self,
        digit: Digit9,
        base: StepArea,
        cover: StepArea,
        fins: CellSet9,
    ) -> String {
        let count = fins.len();
        say!(
            self.voice,
            "step-finned-fish",
            base = self.area(base),
            digit = self.digit(digit),
            cover = self.area(cover),
            count,
            fins = self.all_cells(fins)
        )
    }
}

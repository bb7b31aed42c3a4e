//! Short chains that have names, colouring and finned fish.

use super::narrator::Narrator;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::logic::area::Area;
use crate::logic::argument::ColourRule;
use crate::logic::chain::StrongLink;
use crate::words::voice::say;

impl Narrator<'_> {
    /// `In row 1, 5 can only go in A1 or E1.`
    fn conjugate(self, link: StrongLink) -> String {
        say!(
            self.voice,
            "In {house}, {digit} can only go in {cells}.",
            "{house}で{digit}が入るのは{cells}だけです。",
            house = link.house().map(|house| self.house(house)).unwrap_or_default(),
            digit = self.digit(link.from.digit),
            cells = self.any_cell(link.from.cells | link.to.cells),
        )
    }

    /// `So A1 or E4 is 5, and no cell that sees both of them can be.`
    fn one_end_holds(self, ends: CellSet, digit: Digit) -> String {
        let all = if ends.len() == 2 { ("both", "両方") } else { ("all", "すべて") };
        say!(
            self.voice,
            "So {ends} is {digit}, and no cell that sees {all} of them can be.",
            "よって{ends}が{digit}で、その{all}から見えるマスに{digit}は入りません。",
            ends = self.any_cell(ends),
            digit = self.digit(digit),
            all = self.voice.pick(all.0, all.1),
        )
    }

    pub fn turbot(self, [first, second]: [StrongLink; 2]) -> String {
        let digit = first.from.digit;
        let joint = say!(
            self.voice,
            "{cells} see each other, so they cannot both be {digit}.",
            "{cells}は互いに見えるので、両方が{digit}にはなれません。",
            cells = self.all_cells(first.to.cells | second.from.cells),
            digit = self.digit(digit),
        );
        let ends = self.one_end_holds(first.from.cells | second.to.cells, digit);
        self.run_on([self.conjugate(first), self.conjugate(second), joint, ends])
    }

    pub fn empty_rectangle(self, [line, cross]: [StrongLink; 2], arms: [House; 2]) -> String {
        let [near, far] = arms.map(|arm| self.house(arm));
        let in_box = say!(
            self.voice,
            "In {the_box}, {digit} can only go in {near} or {far}. If {joint} is {digit}, that leaves the box only {far}.",
            "{the_box}で{digit}が入るのは{near}か{far}だけです。{joint}が{digit}なら、このブロックの{digit}は{far}に入ります。",
            the_box = cross.house().map(|house| self.house(house)).unwrap_or_default(),
            digit = self.digit(line.to.digit),
            joint = self.any_cell(line.to.cells),
        );
        let ends = self.one_end_holds(line.from.cells | cross.to.cells, line.to.digit);
        self.run_on([self.conjugate(line), in_box, ends])
    }

    pub fn w_wing(self, [first, bridge, second]: [StrongLink; 3]) -> String {
        let (wings, x, z) = (first.to.cells | second.to.cells, first.to.digit, second.to.digit);
        let text = say!(
            self.voice,
            "{wings} can each only be {pair}. {bridge} Each of those sees one of the two, so they cannot both be {x}.",
            "{wings}は、どちらも{pair}です。{bridge}それぞれが2マスの一方から見えるので、2マスとも{x}にはなれません。",
            wings = self.all_cells(wings),
            pair = self.any_digit(DigitSet::from_iter([x, z])),
            bridge = self.conjugate(bridge),
            x = self.digit(x),
        );
        self.run_on([text, self.one_end_holds(wings, z)])
    }

    pub fn remote_pair(self, path: &[Cell], pair: DigitSet, halves: [CellSet; 2]) -> String {
        say!(
            self.voice,
            "{path} can each only be {either}, and each sees the next. So {one} are one of those digits, and {other} the other. A cell that sees both kinds can be neither.",
            "{path}はどれも{either}で、順に互いが見えます。よって{one}が一方の数字、{other}がもう一方の数字です。両方の組から見えるマスには、どちらも入りません。",
            path = self.voice.all_of(path.iter().map(|&cell| self.cell(cell))),
            either = self.any_digit(pair),
            one = self.all_cells(halves[0]),
            other = self.all_cells(halves[1]),
        )
    }

    pub fn colouring(self, digit: Digit, colours: &[CellSet], rule: ColourRule) -> String {
        let (voice, digit) = (self.voice, self.digit(digit));
        let mut lines = vec![say!(
            voice,
            "Wherever {digit} has only two places in a house, give them opposite colours.",
            "行・列・ブロックで{digit}の入る場所が2つだけなら、その2マスを別の色に塗ります。"
        )];
        for (pair, [a, b]) in colours.chunks(2).zip([[1, 2], [3, 4]]) {
            let (one, other) = (self.all_cells(pair[0]), self.all_cells(pair[1]));
            lines.push(say!(
                voice,
                "Either colour {a} ({one}) is {digit} throughout, or colour {b} ({other}) is.",
                "色{a}（{one}）がすべて{digit}か、色{b}（{other}）がすべて{digit}です。"
            ));
        }
        let clashes: Vec<_> = rule.clashes().iter().map(|&cells| self.all_cells(cells)).collect();
        lines.push(match rule {
            ColourRule::Trap => say!(
                voice,
                "So no cell that sees both colours can be {digit}.",
                "よって、両方の色から見えるマスに{digit}は入りません。"
            ),
            ColourRule::Wrap { .. } => say!(
                voice,
                "{clash} both have colour 1 and see each other, so colour 1 is not {digit}.",
                "{clash}はどちらも色1で互いに見えるので、色1は{digit}ではありません。",
                clash = clashes[0],
            ),
            ColourRule::Bridge { .. } => say!(
                voice,
                "{clash} see each other, so colours 1 and 3 are not both {digit}. Then colour 2 or 4 is, and no cell that sees both of those can be.",
                "{clash}は互いに見えるので、色1と色3の両方が{digit}にはなれません。よって色2か色4が{digit}で、その両方から見えるマスに{digit}は入りません。",
                clash = clashes[0],
            ),
            ColourRule::SeesBoth { .. } => say!(
                voice,
                "{one} see each other, and so do {other}. Colour 1 clashes with both 3 and 4, so it is not {digit}.",
                "{one}は互いに見え、{other}も互いに見えます。色1は色3とも色4とも両立しないので、{digit}ではありません。",
                one = clashes[0],
                other = clashes[1],
            ),
        });
        lines.join("\n")
    }

    pub fn finned_fish(self, digit: Digit, base: Area, cover: Area, fins: CellSet) -> String {
        let (s, each) = if fins.len() == 1 { ("", "the") } else { ("s", "every") };
        say!(
            self.voice,
            "In {base}, {digit} can only go in {cover}, or in the fin{s} {fins}. Either a fin is {digit}, or those lines use up {digit} in {cover}. So no other cell there that sees {each} fin can be {digit}.",
            "{base}で{digit}が入るのは、{cover}のほかにはフィンの{fins}だけです。フィンが{digit}であるか、{cover}の{digit}をここで使い切るかのどちらかです。よって、そこにあるほかのマスのうち、どのフィンからも見えるものに{digit}は入りません。",
            base = self.area(base),
            cover = self.area(cover),
            digit = self.digit(digit),
            fins = self.all_cells(fins),
        )
    }
}

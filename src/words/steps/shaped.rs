//! The steps on a board of any shape.

use super::narrator::Narrator;
use crate::grid::{Cells, Unit, UnitKind, digits_of};
use crate::logic::shaped::{Argument, Hop, ShapedStep};
use crate::logic::{AnyStep, BoardCandidate, BoardStep, Marks, Names, Technique};
use crate::words::voice::{Voice, say};

impl BoardStep {
    /// The step and its reason in plain words, with cells called as in `r4c12`.
    pub fn text(&self) -> String {
        match &self.0 {
            AnyStep::Classic(step) => step.text(&Names::default()),
            AnyStep::Shaped(step) => self.say(&Names::of(step.board.shape(), None), Voice::LIBRARY),
        }
    }

    pub(crate) fn say(&self, names: &Names, voice: Voice) -> String {
        match &self.0 {
            AnyStep::Classic(step) => step.say(names, voice),
            AnyStep::Shaped(step) => Narrator { names, voice }.shaped_step(step),
        }
    }

    pub(crate) fn say_area(&self, names: &Names, voice: Voice) -> String {
        match &self.0 {
            AnyStep::Classic(step) => step.say_area(names, voice),
            AnyStep::Shaped(step) => match step.area() {
                units if units.len() == step.board.shape().size() => {
                    voice.pick("the whole grid", "盤面全体").into()
                }
                units => names.say_units(&units, voice),
            },
        }
    }
}

impl Narrator<'_> {
    fn shaped_step(self, step: &ShapedStep) -> String {
        let argument = self.shaped_argument(&step.deduction.argument);
        if step.deduction.eliminations.is_empty() {
            return argument;
        }
        let removals = self.removed_marks(&step.deduction.eliminations.iter().copied().collect());
        let separator = if argument.contains('\n') { "\n" } else { self.voice.pick(" ", "") };
        format!("{argument}{separator}{removals}")
    }

    fn removed_marks(self, removed: &Marks) -> String {
        let mut parts: Vec<(u32, Cells)> = Vec::new();
        for bit in (0..self.names.shape().size()).map(|digit| 1 << digit) {
            let cells = removed.cells().filter(|cell| removed.of(cell) & bit != 0);
            match parts.iter_mut().find(|part| part.1 == cells) {
                Some(part) => part.0 |= bit,
                None if cells.is_empty() => {}
                None => parts.push((bit, cells)),
            }
        }
        let phrase = |&(digits, cells): &(u32, Cells)| {
            let (digits, cells) = (self.symbols(digits), self.names.say_cells(cells, self.voice));
            say!(self.voice, "{digits} from {cells}", "{cells}から{digits}を")
        };
        let parts = parts.iter().map(phrase).collect::<Vec<_>>().join(self.voice.pick("; ", "、"));
        say!(self.voice, "Remove {parts}.", "{parts}消します。")
    }

    fn symbols(self, digits: u32) -> String {
        self.voice.all_of(digits_of(digits).map(|digit| self.names.symbol(digit)))
    }

    fn either_cell(self, cells: Cells) -> String {
        self.voice.one_of(cells.iter().map(|cell| self.names.cell_at(cell)))
    }

    fn named(self, BoardCandidate { cell, digit }: BoardCandidate) -> (String, String) {
        (self.names.cell_at(cell), self.names.symbol(digit))
    }

    fn shaped_argument(self, argument: &Argument) -> String {
        let Self { names, voice } = self;
        let unit_name = |unit: Unit| names.say_unit(&unit, voice);
        match *argument {
            Argument::FullHouse { unit, single } => {
                let (unit, (cell, digit)) = (unit_name(unit), self.named(single));
                say!(
                    voice,
                    "{cell} is the last empty cell in {unit}, so it is {digit}.",
                    "{cell}は{unit}で最後の空きマスなので、{digit}です。"
                )
            }
            Argument::HiddenSingle { unit, single } => {
                let (unit, (cell, digit)) = (unit_name(unit), self.named(single));
                say!(
                    voice,
                    "In {unit}, {digit} can only go in {cell}.",
                    "{unit}で{digit}が入るのは{cell}だけです。"
                )
            }
            Argument::NakedSingle { single } => {
                let (cell, digit) = self.named(single);
                say!(
                    voice,
                    "{cell} can only be {digit}: every other digit is ruled out there.",
                    "{cell}にはほかの数字が入らないので、{digit}です。"
                )
            }
            Argument::Lock { source, crossing, digit, cells } => {
                let (source, crossing) = (unit_name(source), unit_name(crossing));
                let (digit, cells) = (names.symbol(digit), self.either_cell(cells));
                say!(
                    voice,
                    "In {source}, {digit} can only go in {cells}, so it can go nowhere else in {crossing}.",
                    "{source}で{digit}が入るのは{cells}だけなので、{crossing}のほかのマスには入りません。"
                )
            }
            Argument::NakedSubset { unit, cells, digits } => {
                let (unit, cells) = (unit_name(unit), names.say_cells(cells, voice));
                say!(
                    voice,
                    "In {unit}, {cells} can only hold {digits}, so those digits can go nowhere else in it.",
                    "{unit}の{cells}に入るのは{digits}だけなので、これらの数字はほかのマスには入りません。",
                    digits = self.symbols(digits),
                )
            }
            Argument::HiddenSubset { unit, cells, digits } => {
                let (unit, cells) = (unit_name(unit), names.say_cells(cells, voice));
                say!(
                    voice,
                    "In {unit}, {digits} can only go in {cells}, so no other digit fits there.",
                    "{unit}で{digits}が入るのは{cells}だけなので、そこにほかの数字は入りません。",
                    digits = self.symbols(digits),
                )
            }
            Argument::Fish { digit, ref base, ref cover } => {
                let (line, lines) = match base[0].kind {
                    UnitKind::Row => (voice.pick("row", "行"), voice.pick("columns", "列")),
                    _ => (voice.pick("column", "列"), voice.pick("rows", "行")),
                };
                let (base, cover) = (names.say_units(base, voice), names.say_units(cover, voice));
                say!(
                    voice,
                    "In {base}, {digit} can only go in {cover}, so no other {line} can have it in those {lines}.",
                    "{base}で{digit}が入るのは{cover}だけなので、これらの{lines}のほかの{line}には入りません。",
                    digit = names.symbol(digit),
                )
            }
            Argument::Wing { pivot, digits, pincers, z } => {
                self.shaped_wing(pivot, digits, pincers, z)
            }
            Argument::Loop { start, ref hops } => self.shaped_loop(start, hops),
            Argument::Guess { single, max_loop } => {
                let (cell, digit) = self.named(single);
                let limit = max_loop.map_or_else(String::new, |nodes| {
                    say!(
                        voice,
                        " with loops and chains limited to {nodes} nodes",
                        "ループとチェーンを{nodes}ノードまでに限ると、"
                    )
                });
                say!(
                    voice,
                    "No technique applies{limit}, so this is a guess, taken from the solution: {cell} is {digit}.",
                    "{limit}使える解法がないので、解から取った数字を仮置きします。{cell}は{digit}です。"
                )
            }
        }
    }

    fn shaped_wing(self, pivot: usize, digits: u32, pincers: [(usize, u8); 2], z: u8) -> String {
        let Self { names, voice } = self;
        let mut holders: Cells = pincers.iter().map(|pincer| pincer.0).collect();
        let mut all = voice.pick("both", "両方");
        if digits_of(digits).any(|digit| digit == z) {
            holders.insert(pivot);
            all = voice.pick("all three", "3つすべて");
        }
        let z = names.symbol(z);
        let [first, second] = pincers.map(|(cell, digit)| {
            let (pincer, trigger) = self.named(BoardCandidate { cell, digit });
            say!(voice, "If it is {trigger}, {pincer} is {z}.", "{trigger}なら{pincer}は{z}です。")
        });
        let digits = voice.one_of(digits_of(digits).map(|digit| names.symbol(digit)));
        say!(
            voice,
            "{pivot} is {digits}. {first} {second} So {holders} is {z}, and no cell that sees {all} of them can be.",
            "{pivot}は{digits}です。{first}{second}よって{holders}が{z}で、その{all}から見えるマスに{z}は入りません。",
            pivot = names.cell_at(pivot),
            holders = self.either_cell(holders),
        )
    }

    fn shaped_loop(self, start: BoardCandidate, hops: &[Hop]) -> String {
        let Self { names, voice } = self;
        let weak = |on: BoardCandidate, off: BoardCandidate| {
            let ((rival_cell, rival), (cell, digit)) = (self.named(on), self.named(off));
            let cause = match on.cell == off.cell {
                true => say!(voice, "as it is {rival}", "{rival}が入る"),
                false => say!(voice, "as it sees {rival_cell}", "{rival_cell}から見える"),
            };
            say!(
                voice,
                "Then {cell} is not {digit}, {cause} (weak link).",
                "{cause}ので、{cell}は{digit}ではありません（弱リンク）。"
            )
        };
        let strong = |hop: &Hop| {
            let (cell, digit) = self.named(hop.on);
            let cause = match hop.unit.map(|it| names.say_unit(&names.shape().units()[it], voice)) {
                Some(unit) => say!(voice, "the last place in {unit}", "{unit}で最後の場所な"),
                None => voice.pick("its last candidate", "最後の候補な").into(),
            };
            say!(
                voice,
                "Then {cell} is {digit}, {cause} (strong link).",
                "{cause}ので、{cell}は{digit}です（強リンク）。"
            )
        };
        let (cell, digit) = self.named(start);
        let mut lines =
            vec![say!(voice, "Suppose {cell} is {digit}.", "{cell}が{digit}であると仮定します。")];
        let mut latest = start;
        for hop in hops {
            lines.extend([weak(latest, hop.off), strong(hop)]);
            latest = hop.on;
        }
        lines.push(weak(latest, start));
        let (kind, nodes) = (Technique::WeakLoop.in_sentence(voice), 2 * hops.len() + 1);
        lines.push(say!(
            voice,
            "That closes a {kind} of {nodes} nodes and contradicts the start, so {cell} is not {digit}.",
            "これで{nodes}ノードの{kind}が閉じ、仮定と矛盾します。よって{cell}は{digit}ではありません。"
        ));
        lines.join("\n")
    }
}

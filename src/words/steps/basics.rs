//! Singles, locks, subsets, fish and guesses.

use super::narrator::Narrator;
use crate::grid::{CellSet, DigitSet, House, HouseKind};
use crate::logic::Candidate;
use crate::logic::area::Area;
use crate::logic::cube::Slots;
use crate::logic::pattern::{Lock, Plane, Subset, crosswise};
use crate::words::voice::say;

impl Narrator<'_> {
    pub fn full_house(self, house: House, single: Candidate) -> String {
        let (house, (cell, digit)) = (self.house(house), self.parts(single));
        say!(
            self.voice,
            "{cell} is the last empty cell in {house}, so it is {digit}.",
            "{cell}は{house}で最後の空きマスなので、{digit}です。"
        )
    }

    pub fn hidden_single(
        self,
        house: House,
        single: Candidate,
        forcing: CellSet,
        given_up: CellSet,
    ) -> String {
        let (voice, house, (cell, digit)) = (self.voice, self.house(house), self.parts(single));
        let mut sentences = vec![say!(
            voice,
            "In {house}, {digit} can only go in {cell}.",
            "{house}で{digit}が入るのは{cell}だけです。"
        )];
        if !given_up.is_empty() {
            sentences.push(say!(
                voice,
                "It has already been removed from {cells}.",
                "{cells}では、すでに候補から消えています。",
                cells = self.all_cells(given_up),
            ));
        }
        if !forcing.is_empty() {
            let (noun, verb) = if forcing.len() == 1 { ("", "s") } else { ("s", "") };
            sentences.push(say!(
                voice,
                "The {digit}{noun} in {cells} rule{verb} out every other empty cell.",
                "ほかの空きマスには、{cells}に{digit}があるので入りません。",
                cells = self.all_cells(forcing),
            ));
        }
        self.run_on(sentences)
    }

    pub fn naked_single(self, single: Candidate, seen: &[Candidate], given_up: DigitSet) -> String {
        let (voice, (cell, digit)) = (self.voice, self.parts(single));
        let mut sentences = vec![say!(
            voice,
            "{cell} can only be {digit}: every other digit is ruled out there.",
            "{cell}にはほかの数字が入らないので、{digit}です。"
        )];
        if !seen.is_empty() {
            let seen = voice.all_of(seen.iter().map(|&it| self.mark(it)));
            sentences.push(say!(voice, "It sees {seen}.", "このマスから{seen}が見えます。"));
        }
        if !given_up.is_empty() {
            sentences.push(say!(
                voice,
                "It has already lost {digits}.",
                "{digits}は、すでに候補から消えています。",
                digits = self.all_digits(given_up),
            ));
        }
        self.run_on(sentences)
    }

    pub fn lock(self, lock: Lock, cells: CellSet) -> String {
        let (source, crossing) = (self.house(lock.source), self.house(lock.crossing));
        let (digit, cells) = (self.digit(lock.digit), self.any_cell(cells));
        say!(
            self.voice,
            "In {source}, {digit} can only go in {cells}, so it can go nowhere else in {crossing}.",
            "{source}で{digit}が入るのは{cells}だけなので、{crossing}のほかのマスには入りません。"
        )
    }

    pub fn direct_lock(
        self,
        lock: Lock,
        cells: CellSet,
        house: House,
        single: Candidate,
    ) -> String {
        let (lock, house) = (self.lock(lock, cells), self.house(house));
        let (cell, digit) = self.parts(single);
        say!(
            self.voice,
            "{lock} In {house}, that leaves only {cell} for {digit}.",
            "{lock}すると、{house}で{digit}が入るのは{cell}だけです。"
        )
    }

    /// `row 1, 2 and 5 can only go in A1 and B1`.
    pub fn confinement(self, Subset { plane, members, options }: Subset) -> String {
        let cells = |house: House, slots: Slots| {
            self.all_cells(slots.iter().map(|slot| house.cell(slot)).collect())
        };
        let (place, digits, spots) = match plane {
            Plane::Cells(house) => {
                let (cells, digits) = (cells(house, members), self.all_digits(options.digits()));
                return say!(
                    self.voice,
                    "{house}, {cells} can only hold {digits}",
                    "{house}の{cells}に入るのは{digits}だけ",
                    house = self.house(house),
                );
            }
            Plane::Digits(house) => {
                (self.house(house), self.all_digits(members.digits()), cells(house, options))
            }
            Plane::Lines(kind, digit) => (
                self.area(Area::new(kind, members)),
                self.digit(digit),
                self.area(Area::new(crosswise(kind), options)),
            ),
        };
        say!(
            self.voice,
            "{place}, {digits} can only go in {spots}",
            "{place}で{digits}が入るのは{spots}だけ"
        )
    }

    pub fn subset(self, subset: Subset) -> String {
        let (english, japanese) = match subset.plane {
            Plane::Cells(_) => {
                ("those digits can go nowhere else in it", "これらの数字はほかのマスには入りません")
            }
            Plane::Digits(_) => ("no other digit fits there", "そこにほかの数字は入りません"),
            Plane::Lines(HouseKind::Row, _) => {
                ("no other row can have it in those columns", "これらの列のほかの行には入りません")
            }
            Plane::Lines(..) => {
                ("no other column can have it in those rows", "これらの行のほかの列には入りません")
            }
        };
        let (cause, effect) = (self.confinement(subset), self.voice.pick(english, japanese));
        say!(self.voice, "In {cause}, so {effect}.", "{cause}なので、{effect}。")
    }

    pub fn direct_subset(self, subset: Subset, single: Candidate) -> String {
        let (subset, (cell, digit)) = (self.subset(subset), self.parts(single));
        say!(
            self.voice,
            "{subset} That leaves only {cell} for {digit}.",
            "{subset}すると、{digit}が入るのは{cell}だけです。"
        )
    }

    pub fn guess(self, single: Candidate, max_loop: Option<usize>) -> String {
        let (cell, digit) = self.parts(single);
        let limit = max_loop.map_or_else(String::new, |nodes| {
            say!(
                self.voice,
                " with loops and chains limited to {nodes} nodes",
                "ループとチェーンを{nodes}ノードまでに限ると、"
            )
        });
        say!(
            self.voice,
            "No technique applies{limit}, so this is a guess, taken from the solution: {cell} is {digit}.",
            "{limit}使える解法がないので、解から取った数字を仮置きします。{cell}は{digit}です。"
        )
    }
}

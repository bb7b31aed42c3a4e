//! The steps of a solution.

mod alternating;
mod basics;
mod chains;
mod narrator;
mod nested;
mod patterns;
mod sets;
mod shaped;
mod uniqueness;
mod wings;

use super::voice::{Voice, say};
use crate::grid::{CellSet, Digit, DigitSet};
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::{Names, Step};
use narrator::Narrator;

impl Step {
    /// The step and its reason in plain words. Loops and chains take several lines.
    pub fn text(&self, names: &Names) -> String {
        self.say(names, Voice::LIBRARY)
    }

    /// Where to look, such as `rows 4 and 7` or `the top-left box`. It names no digit or technique.
    pub fn area(&self, names: &Names) -> String {
        self.say_area(names, Voice::LIBRARY)
    }

    pub(crate) fn say(&self, names: &Names, voice: Voice) -> String {
        let narrator = Narrator { names, voice };
        let argument = narrator.argument(&self.reason.argument);
        if self.eliminations.is_empty() {
            return argument;
        }
        let removals = narrator.removals(&self.eliminations.iter().copied().collect());
        let separator = if argument.contains('\n') { "\n" } else { voice.pick(" ", "") };
        format!("{argument}{separator}{removals}")
    }

    pub(crate) fn say_area(&self, names: &Names, voice: Voice) -> String {
        Narrator { names, voice }.area(self.reason.area)
    }
}

impl Narrator<'_> {
    fn argument(self, argument: &Argument) -> String {
        match *argument {
            Argument::FullHouse { house, single } => self.full_house(house, single),
            Argument::HiddenSingle { house, single, forcing, given_up } => {
                self.hidden_single(house, single, forcing, given_up)
            }
            Argument::NakedSingle { single, ref seen, given_up } => {
                self.naked_single(single, seen, given_up)
            }
            Argument::Lock { lock, cells } => self.lock(lock, cells),
            Argument::DirectLock { lock, cells, house, single } => {
                self.direct_lock(lock, cells, house, single)
            }
            Argument::Subset(subset) => self.subset(subset),
            Argument::DirectSubset { subset, single } => self.direct_subset(subset, single),
            Argument::Wing { pivot, digits, pincers, z } => self.wing(pivot, digits, pincers, z),
            Argument::SwapLoop(swap, escape) => self.swap_loop(swap, escape),
            Argument::Grave { ref surplus, exit } => self.grave(surplus, exit),
            Argument::Aligned { ref base, ref removed, ref failures } => {
                self.aligned(base, removed, failures)
            }
            Argument::Loop { .. }
            | Argument::Contradiction { .. }
            | Argument::Cases { .. }
            | Argument::Nested { .. } => self.chain(argument, &[]),
            Argument::Turbot(links) => self.turbot(links),
            Argument::EmptyRectangle { links, arms } => self.empty_rectangle(links, arms),
            Argument::WWing(links) => self.w_wing(links),
            Argument::RemotePair { ref path, pair, halves } => self.remote_pair(path, pair, halves),
            Argument::Colouring { digit, ref colours, rule } => {
                self.colouring(digit, colours, rule)
            }
            Argument::FinnedFish { digit, base, cover, fins } => {
                self.finned_fish(digit, base, cover, fins)
            }
            Argument::Rectangle(swap, rule) => self.rectangle(swap, rule),
            Argument::SueDeCoq { shared, digits, sides } => self.sue_de_coq(shared, digits, sides),
            Argument::Alternating { ref links, is_loop } => self.alternating(links, is_loop),
            Argument::SetChain { ref sets, ref joints, held } => self.set_chain(sets, joints, held),
            Argument::Blossom { stem, ref petals, held } => self.blossom(stem, petals, held),
            Argument::Guess { single, max_loop } => self.guess(single, max_loop),
        }
    }

    /// `Remove 1 and 2 from A1; 3 from B1 and C1.`
    fn removals(self, removed: &CandidateSet) -> String {
        let mut parts: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in Digit::all() {
            let cells = removed.places(digit);
            match parts.iter_mut().find(|part| part.1 == cells) {
                Some(part) => part.0.insert(digit),
                None if cells.is_empty() => {}
                None => parts.push((DigitSet::of(digit), cells)),
            }
        }
        let phrase = |&(digits, cells): &(DigitSet, CellSet)| {
            let (digits, cells) = (self.all_digits(digits), self.all_cells(cells));
            say!(self.voice, "{digits} from {cells}", "{cells}から{digits}を")
        };
        let parts = parts.iter().map(phrase).collect::<Vec<_>>().join(self.voice.pick("; ", "、"));
        say!(self.voice, "Remove {parts}.", "{parts}消します。")
    }
}

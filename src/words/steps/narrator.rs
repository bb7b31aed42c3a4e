//! The short phrases from which the sentences of steps are built.

use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, House};
use crate::logic::area::StepArea;
use crate::logic::{BoardCandidate, Names};
use crate::words::places::unit_of;
use crate::words::voice::{Voice, say};

/// Tells steps about one grid, in one language.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub names: &'a Names,
    pub voice: Voice,
}

impl Narrator<'_> {
    pub fn cell(self, cell: Cell9) -> String {
        self.names.cell_at(cell.index())
    }

    pub fn digit(self, digit: Digit9) -> String {
        self.names.symbol(digit.get())
    }

    pub fn house(self, house: House) -> String {
        self.names.say_house(house, self.voice)
    }

    pub fn area(self, area: StepArea) -> String {
        self.units(&area.houses().map(unit_of).collect::<Vec<_>>())
    }

    /// `A1, B1 and C1`.
    pub fn all_cells(self, cells: CellSet9) -> String {
        self.names.say_cells(cells.into(), self.voice)
    }

    /// `A1, B1 or C1`.
    pub fn any_cell(self, cells: CellSet9) -> String {
        self.one_of_cells(cells.into())
    }

    /// `1, 2 and 3`.
    pub fn all_digits(self, digits: DigitSet) -> String {
        self.voice.all_of(digits.iter().map(|digit| self.digit(digit)))
    }

    /// `1, 2 or 3`.
    pub fn any_digit(self, digits: DigitSet) -> String {
        self.voice.one_of(digits.iter().map(|digit| self.digit(digit)))
    }

    /// The cell's name and the digit's.
    pub fn parts(self, candidate: impl Into<BoardCandidate>) -> (String, String) {
        let BoardCandidate { cell, digit } = candidate.into();
        (self.names.cell_at(cell), self.names.symbol(digit))
    }

    /// `5 in A1`.
    pub fn mark(self, candidate: impl Into<BoardCandidate>) -> String {
        let (cell, digit) = self.parts(candidate);
        say!(self.voice, "step-mark", digit, cell)
    }

    /// Sentences one after another on a line. Empty ones are left out.
    pub fn run_on(self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences: Vec<_> = sentences.into_iter().filter(|it| !it.is_empty()).collect();
        sentences.join(self.voice.between_sentences())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_area_takes_the_fewest_houses() {
        let narrator = Narrator { names: &Names::default(), voice: Voice::LIBRARY };
        let words = |cells: &[(usize, usize)]| {
            let cells = cells.iter().map(|&(row, column)| Cell9::at(row, column)).collect();
            narrator.area(StepArea::covering(cells))
        };
        assert_eq!(words(&[(0, 0), (0, 1)]), "the top-left box");
        assert_eq!(words(&[(0, 0), (4, 4)]), "the top-left and centre boxes");
        assert_eq!(words(&[(0, 0), (4, 0), (8, 3)]), "columns 1 and 4");
        assert_eq!(narrator.area(StepArea::covering(CellSet9::ALL)), "the whole grid");
    }
}

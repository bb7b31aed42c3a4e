//! A position: the digits so far and the pencil marks.

use super::candidate::{Candidate9, CandidateSet};
use super::cube::{Cube, Group, Node};
use super::houses::Houses;
use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, Grid, House};

/// What a step does to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Place(Candidate9),
    Remove(CandidateSet),
}

/// The pencil marks are kept twice: by group in the cube, and by digit as sets of cells.
#[derive(Clone, Debug)]
pub(super) struct Position {
    grid: Grid,
    clues: CellSet9,
    empty: CellSet9,
    vacancies: Vacancies,
    cube: Cube,
    candidates: CandidateSet,
}

/// The number of empty cells in each house, and the houses that reach each number.
#[derive(Clone, Debug)]
struct Vacancies {
    counts: [u8; 27],
    at_least: [Houses; 10],
}

impl Vacancies {
    const ALL: Self = Self { counts: [9; 27], at_least: [Houses::ALL; 10] };

    #[inline(always)]
    fn fill(&mut self, cell: Cell9) {
        for house in cell.houses() {
            let count = &mut self.counts[house.index()];
            let houses = &mut self.at_least[usize::from(*count)];
            *houses = *houses - Houses::of(house);
            *count -= 1;
        }
    }
}

impl Position {
    /// The position with every candidate that no digit of `grid` rules out.
    pub fn new(grid: &Grid) -> Self {
        let mut position = Self {
            grid: *grid,
            clues: grid.filled(),
            empty: CellSet9::ALL,
            vacancies: Vacancies::ALL,
            cube: Cube::OPEN,
            candidates: CandidateSet::ALL,
        };
        grid.digits().for_each(|(cell, digit)| position.place(Candidate9 { cell, digit }));
        position
    }

    /// Takes the other filled cells for entries.
    pub fn with_clues(self, clues: CellSet9) -> Self {
        Self { clues, ..self }
    }

    /// The filled cells that are not clues.
    pub fn entries(&self) -> CellSet9 {
        !self.empty - self.clues
    }

    /// The cells that are filled with the digit.
    pub fn holders(&self, digit: Digit9) -> CellSet9 {
        (!self.empty).filter(|cell| self.grid.digit(cell) == Some(digit))
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    pub fn candidates(&self) -> &CandidateSet {
        &self.candidates
    }

    pub fn empty_cells(&self) -> CellSet9 {
        self.empty
    }

    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// The number of empty cells in a house.
    #[inline]
    pub fn vacancies(&self, house: House) -> usize {
        usize::from(self.vacancies.counts[house.index()])
    }

    /// The houses with at least so many empty cells, which is at most nine.
    #[inline]
    pub fn houses_with_room(&self, room: usize) -> Houses {
        self.vacancies.at_least[room]
    }

    #[inline]
    pub fn digits(&self, cell: Cell9) -> DigitSet {
        self.cube.open(Group::of_cell(cell)).digits()
    }

    /// The candidates of any of the cells.
    pub fn digits_in(&self, cells: CellSet9) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.digits(cell))
    }

    #[inline]
    pub fn places(&self, digit: Digit9) -> CellSet9 {
        self.candidates.places(digit)
    }

    /// The cells that have all these candidates.
    #[inline]
    pub fn holding_all(&self, digits: DigitSet) -> CellSet9 {
        digits.iter().fold(CellSet9::ALL, |cells, digit| cells & self.places(digit))
    }

    /// The digit's places that see every one of the cells.
    pub fn seeing(&self, digit: Digit9, cells: CellSet9) -> CellSet9 {
        self.places(digit) & common_peers(cells)
    }

    /// Every candidate in the cells.
    pub fn marks_in(&self, cells: CellSet9) -> CandidateSet {
        self.candidates.among(DigitSet::ALL, cells)
    }

    /// The cells with exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet9 {
        let mut at_least = [CellSet9::EMPTY; 5];
        if count + 1 >= at_least.len() {
            return self.empty.filter(|cell| self.digits(cell).len() == count);
        }
        at_least[0] = self.empty;
        for digit in Digit9::all() {
            for more in (1..at_least.len()).rev() {
                at_least[more] |= at_least[more - 1] & self.places(digit);
            }
        }
        at_least[count] - at_least[count + 1]
    }

    /// The open nodes, in order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.empty.iter().flat_map(|cell| self.cube.nodes(Group::of_cell(cell)))
    }

    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Remove(candidates) => candidates.iter().for_each(|each| self.remove(each)),
        }
    }

    #[inline]
    pub fn place(&mut self, Candidate9 { cell, digit }: Candidate9) {
        self.grid.put(cell, Some(digit));
        self.empty.remove(cell);
        self.vacancies.fill(cell);
        self.cube.place(Node::new(cell, digit));
        self.candidates.subtract(digit, cell.peers());
        Digit9::all().for_each(|other| self.candidates.subtract(other, CellSet9::of(cell)));
    }

    #[inline]
    fn remove(&mut self, candidate: Candidate9) {
        self.candidates.remove(candidate);
        self.cube.remove(Node::new(candidate.cell, candidate.digit));
    }
}

/// Whether there are two or more. Baseline x86-64 has no instruction that counts bits.
#[inline]
pub(super) fn has_several(cells: CellSet9) -> bool {
    cells.bits() & cells.bits().wrapping_sub(1) != 0
}

/// The cells that see every one of `cells`.
pub(super) fn common_peers(cells: CellSet9) -> CellSet9 {
    cells.iter().fold(CellSet9::ALL, |common, cell| common & cell.peers())
}

/// The houses that hold all of `cells`, in the order box, row, column.
pub(super) fn shared_houses(cells: CellSet9) -> impl Iterator<Item = House> {
    let houses = cells.first().into_iter().flat_map(Cell9::houses);
    houses.filter(move |house| (cells - house.cells()).is_empty())
}

/// The peers of `cell` that are in `among`: those in its box, then its row, then its column.
pub(super) fn peers_in_order(cell: Cell9, among: CellSet9) -> impl Iterator<Item = Cell9> + Clone {
    let [in_box, row, column] = cell.houses().map(|house| house.cells() & among & cell.peers());
    in_box.iter().chain((row - in_box).iter()).chain((column - in_box).iter())
}

/// The cells that see at least one of `cells`.
#[inline]
pub(super) fn seeing_any(cells: CellSet9) -> CellSet9 {
    cells.iter().fold(CellSet9::EMPTY, |seeing, cell| seeing | cell.peers())
}

/// The cells that see at least two of `cells`.
#[inline]
pub(super) fn seeing_two(cells: CellSet9) -> CellSet9 {
    let (mut once, mut twice) = (CellSet9::EMPTY, CellSet9::EMPTY);
    for cell in cells.iter() {
        twice |= once & cell.peers();
        once |= cell.peers();
    }
    twice
}

/// Every subset but the empty one.
pub(super) fn subsets_of(cells: CellSet9) -> impl Iterator<Item = CellSet9> {
    let next = move |bits: &u128| Some(bits.wrapping_sub(cells.bits()) & cells.bits());
    let all = std::iter::successors(Some(0), next).skip(1);
    all.take_while(|&bits| bits != 0).map(CellSet9::from_bits)
}

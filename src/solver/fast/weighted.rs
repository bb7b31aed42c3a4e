//! A slower search that learns where it keeps failing, for grids that stall the lanes.
//!
//! A sparse grid can hide a contradiction in a few cells, and a search that guesses elsewhere
//! meets it again under every guess. This one counts how often each constraint fails, guesses
//! where failures are frequent, and starts over now and then so that its first guesses gain too.

use std::ops::ControlFlow;

use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, Grid, House};
use crate::solver::search::Search;

/// The guesses allowed before the first restart. Each restart doubles it.
const FIRST_ALLOWANCE: u64 = 32;

/// Searches to the second solution. The tries of the result are only its guesses.
pub fn search(puzzle: &Grid) -> Search {
    let mut learner =
        Learner { failures: [1; Constraint::COUNT], found: Search::default(), restart_at: 0 };
    if puzzle.has_clash() {
        return learner.found;
    }
    let mut root =
        Position { grid: Grid::EMPTY, places: [CellSet9::ALL; 9], placed: [CellSet9::EMPTY; 9] };
    for (cell, digit) in puzzle.digits() {
        root.place(cell, digit);
    }
    loop {
        learner.restart_at = 2 * learner.found.tries + FIRST_ALLOWANCE;
        if learner.explore(root) != ControlFlow::Break(Stop::Restart) {
            return learner.found;
        }
    }
}

/// Something that a solution does exactly once.
#[derive(Clone, Copy)]
enum Constraint {
    Fill(Cell9),
    Place(House, Digit9),
}

impl Constraint {
    const COUNT: usize = 81 + 27 * 9;

    fn all() -> impl Iterator<Item = Self> {
        let places = House::all()
            .flat_map(|house| Digit9::all().map(move |digit| Self::Place(house, digit)));
        Cell9::all().map(Self::Fill).chain(places)
    }
}

#[derive(Clone, Copy)]
struct Position {
    grid: Grid,
    /// For each digit, the blanks that can take it.
    places: [CellSet9; 9],
    /// For each digit, the cells that hold it.
    placed: [CellSet9; 9],
}

impl Position {
    fn place(&mut self, cell: Cell9, digit: Digit9) {
        self.grid.put(cell, Some(digit));
        for places in &mut self.places {
            places.remove(cell);
        }
        self.places[digit.index()] -= cell.peers();
        self.placed[digit.index()].insert(cell);
    }

    /// The number of ways to meet a constraint and the first of them, unless it is met already.
    fn ways(&self, constraint: Constraint) -> Option<(usize, Option<(Cell9, Digit9)>)> {
        match constraint {
            Constraint::Fill(cell) => self.grid.digit(cell).is_none().then(|| {
                let fits = |digit: &Digit9| self.places[digit.index()].contains(cell);
                let digits: DigitSet = Digit9::all().filter(fits).collect();
                (digits.len(), digits.first().map(|digit| (cell, digit)))
            }),
            Constraint::Place(house, digit) => {
                (self.placed[digit.index()] & house.cells()).is_empty().then(|| {
                    let cells = self.places[digit.index()] & house.cells();
                    (cells.len(), cells.first().map(|cell| (cell, digit)))
                })
            }
        }
    }
}

#[derive(PartialEq)]
enum Stop {
    SecondSolution,
    Restart,
}

enum Advance {
    DeadEnd,
    Solved,
    Guess(Cell9, Digit9),
}

struct Learner {
    /// For each constraint, one more than the number of times it could not be met.
    failures: [u64; Constraint::COUNT],
    found: Search,
    restart_at: u64,
}

impl Learner {
    fn explore(&mut self, mut position: Position) -> ControlFlow<Stop> {
        loop {
            match self.deduce(&mut position) {
                Advance::DeadEnd => return ControlFlow::Continue(()),
                Advance::Solved => return self.record(position.grid),
                Advance::Guess(..) if self.found.tries == self.restart_at => {
                    return ControlFlow::Break(Stop::Restart);
                }
                Advance::Guess(cell, digit) => {
                    self.found.tries += 1;
                    let mut guessed = position;
                    guessed.place(cell, digit);
                    self.explore(guessed)?;
                    position.places[digit.index()].remove(cell);
                }
            }
        }
    }

    /// Places singles until stuck, then picks the constraint with the fewest ways per failure.
    fn deduce(&mut self, position: &mut Position) -> Advance {
        loop {
            let before = position.placed;
            let (mut step, mut best_ways, mut best_failures) = (Advance::Solved, 1, 0);
            for (constraint, failures) in Constraint::all().zip(&mut self.failures) {
                match position.ways(constraint) {
                    None => {}
                    Some((_, None)) => {
                        *failures += 1;
                        return Advance::DeadEnd;
                    }
                    Some((1, Some((cell, digit)))) => position.place(cell, digit),
                    Some((ways, _)) if ways as u64 * best_failures >= best_ways * *failures => {}
                    Some((ways, Some((cell, digit)))) => {
                        (best_ways, best_failures) = (ways as u64, *failures);
                        step = Advance::Guess(cell, digit);
                    }
                }
            }
            if position.placed == before {
                return step;
            }
        }
    }

    fn record(&mut self, solution: Grid) -> ControlFlow<Stop> {
        // A restart may lead to the first solution again.
        if *self.found.solution.get_or_insert(solution) == solution {
            self.found.solutions = 1;
            ControlFlow::Continue(())
        } else {
            self.found.solutions = 2;
            ControlFlow::Break(Stop::SecondSolution)
        }
    }
}

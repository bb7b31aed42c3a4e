//! The library's view of a verdict on a classic 9x9, and its shortest ways to get one.

use super::{Job, Status, Task, Verdict};
use crate::grid::{Board, CellSet, Grid};
use crate::logic::{BoardStep, Difficulty, Step};
use crate::sheet::Location;

/// What a job found out about one classic 9x9 grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// Where the grid was found.
    pub location: Location,
    /// The digits that make the puzzle.
    pub clues: Grid,
    /// The answers that were filled in.
    pub entries: Grid,
    /// The verdict.
    pub status: Status,
    /// 0, 1, or 2 for two or more, from the clues alone.
    pub solutions: u8,
    /// The only solution or, of several, one that keeps the entries.
    pub solution: Option<Grid>,
    /// The try count, when solving.
    pub tries: Option<u64>,
    /// The time that the engine took, when solving.
    pub seconds: Option<f64>,
    /// Digits that repeat an accepted one.
    pub red: CellSet,
    /// Accepted digits that a red one repeats.
    pub magenta: CellSet,
    /// Entries that differ from the only solution.
    pub wrong: CellSet,
    /// Clues that were changed or erased.
    pub altered: CellSet,
    /// Cells that are neither a digit nor a blank.
    pub bad: CellSet,
    /// Blanks whose pencil marks lack their digit of the solution.
    pub bad_marks: CellSet,
    /// The steps of a hint or explanation.
    pub steps: Vec<Step>,
    difficulty: Option<Box<Difficulty>>,
}

impl Outcome {
    /// `None` for any other shape.
    pub(crate) fn of(verdict: &Verdict) -> Option<Self> {
        let grid = &verdict.grid;
        Some(Self {
            location: grid.location.clone(),
            clues: *grid.clues.as_grid()?,
            entries: *grid.entries.as_grid()?,
            status: verdict.status,
            solutions: verdict.solutions,
            solution: verdict.solution.as_ref().and_then(Board::as_grid).copied(),
            tries: verdict.figures.map(|figures| figures.tries),
            seconds: verdict.figures.map(|figures| figures.seconds),
            red: verdict.red().to_classic(),
            magenta: verdict.magenta().to_classic(),
            wrong: verdict.wrong().to_classic(),
            altered: grid.altered().to_classic(),
            bad: grid.bad().to_classic(),
            bad_marks: verdict.bad_marks().to_classic(),
            steps: verdict.steps().iter().filter_map(BoardStep::as_step).cloned().collect(),
            difficulty: verdict.difficulty().cloned().map(Box::new),
        })
    }

    /// The rating, from [`Job::Rate`] on a puzzle with one solution.
    pub fn difficulty(&self) -> Option<&Difficulty> {
        self.difficulty.as_deref()
    }
}

impl Task {
    /// Does the job on a puzzle and its answers so far, which may repeat the clues or be [`Grid::EMPTY`].
    pub fn run_on(&self, puzzle: &Grid, answers: &Grid) -> Outcome {
        let verdict = self.judge(&(*puzzle).into(), &(*answers).into());
        Outcome::of(&verdict).expect("a grid is a classic 9x9")
    }
}

/// The solution of a puzzle that has exactly one.
///
/// # Errors
///
/// The puzzle's status if it has not: [`Status::Multiple`], [`Status::Conflict`] or [`Status::Unsolvable`].
pub fn solve(puzzle: &Grid) -> Result<Grid, Status> {
    let Outcome { status, solution, .. } = Task::new(Job::Solve).run_on(puzzle, &Grid::EMPTY);
    solution.filter(|_| status == Status::Solved).ok_or(status)
}

/// As [`solve`], for a puzzle of any shape.
///
/// ```
/// use sudoku_sheets::{Board, Job, Shape, Status, Task, solve_board};
///
/// let clues = "12...4....2.....";
/// let plain = Board::parse(&Shape::of_size(4)?, clues).unwrap();
/// assert_eq!(solve_board(&plain), Err(Status::Multiple));
///
/// let diagonal = Board::parse(&Shape::diagonal(2, 2)?, clues).unwrap();
/// let solution = solve_board(&diagonal).unwrap();
/// let record = Task::new(Job::Check).run_on_board(&diagonal, Some(&solution)).unwrap();
/// assert_eq!(record.status(), Status::Correct);
/// # Ok::<(), sudoku_sheets::ShapeError>(())
/// ```
///
/// # Errors
///
/// As for [`solve`], and [`Status::GaveUp`] at the bound on work.
pub fn solve_board(puzzle: &Board) -> Result<Board, Status> {
    let Verdict { status, solution, .. } = Task::new(Job::Solve).judge(puzzle, &puzzle.cleared());
    solution.filter(|_| status == Status::Solved).ok_or(status)
}

//! What a grid's clues allow, which is the first step of every job.

use super::verdict::Blame;
use super::{Job, ReadGrid, Reading, Status, Verdict};
use crate::grid::{Board, Clashes};
use crate::sheet::Figures;
use crate::solver::{BoardSearch, search_boards};

pub struct Proof {
    pub status: Status,
    pub solutions: u8,
    pub solution: Option<Board>,
    pub figures: Option<Figures>,
    pub blame: Option<Box<Blame>>,
}

impl Proof {
    const UNREADABLE: Self =
        Self { status: Status::Invalid, solutions: 0, solution: None, figures: None, blame: None };

    #[inline(always)]
    pub fn of(grid: &ReadGrid, search: BoardSearch) -> Self {
        let BoardSearch { solutions, tries, seconds, gave_up, .. } = search;
        let solution = verified(search, &grid.clues);
        // Clues that have a solution cannot clash.
        let blame = match &solution {
            None => Blame::of(grid.clues.clashes(&[]), Default::default()),
            Some(solution) if solutions == 1 && !grid.entries.is_empty() => {
                Blame::of(Clashes::default(), grid.entries.disagreements(solution))
            }
            Some(_) => None,
        };
        let status = match (solutions, &solution) {
            (_, None) if blame.is_some() => Status::Conflict,
            (0, _) if !gave_up => Status::Unsolvable,
            (_, None) => Status::GaveUp,
            (1, Some(_)) => Status::Solved,
            (_, Some(_)) => Status::Multiple,
        };
        let figures = (status != Status::Conflict).then_some(Figures { tries, seconds });
        Self { status, solutions, solution, figures, blame }
    }

    /// The verdict of a job that adds nothing. Only `solve` reports the figures.
    #[inline(always)]
    pub fn into_verdict(self, grid: ReadGrid, job: Job) -> Verdict {
        let Self { status, solutions, solution, figures, blame } = self;
        let figures = figures.filter(|_| job == Job::Solve);
        Verdict { job, grid, status, solutions, solution, figures, blame, analysis: None }
    }
}

/// Searches the clues of all the grids together, and gives each with its proof.
#[inline]
pub fn prove(grids: Vec<ReadGrid>, job: Job) -> impl Iterator<Item = (ReadGrid, Proof)> {
    // To `check`, one bad cell takes nothing from the others.
    let is_searched = move |grid: &ReadGrid| match job {
        Job::Check => grid.is_markable(),
        _ => grid.is_readable() && grid.reading != Reading::Unmatched,
    };
    let readable = || grids.iter().filter(|grid| is_searched(grid));
    let searches = search_boards(&readable().map(|grid| &grid.clues).collect::<Vec<_>>());
    // Where there are several solutions, a second search picks one that keeps the entries.
    let needs_second = |grid: &ReadGrid, solutions: u8| solutions > 1 && !grid.entries.is_empty();
    let positions: Vec<Board> = readable()
        .zip(&searches)
        .filter(|(grid, search)| needs_second(grid, search.solutions))
        .map(|(grid, _)| grid.clues.or(&grid.entries))
        .collect();
    let seconds = search_boards(&positions.iter().collect::<Vec<_>>());
    let mut keeping_entries = seconds.into_iter().zip(positions);
    let mut searches = searches.into_iter();
    grids.into_iter().map(move |grid| {
        let search = is_searched(&grid).then(|| searches.next()).flatten();
        let mut proof = search.map_or(Proof::UNREADABLE, |search| Proof::of(&grid, search));
        if needs_second(&grid, proof.solutions) {
            proof.solution = keeping_entries.next().and_then(|(search, at)| verified(search, &at));
        }
        (grid, proof)
    })
}

/// No answer reaches a file without this check, which shares no code with the engines.
#[inline(always)]
fn verified(search: BoardSearch, clues: &Board) -> Option<Board> {
    search.solution.filter(|solution| !search.gave_up && solution.solves(clues))
}

//! Timing the engines and other solvers, with every answer verified once the clock has stopped.

use crate::threads::Pool;
use web_time::{Duration, Instant};

use rayon::prelude::*;

use super::program::{Course, Mishap, Program, Question, start_up};
use super::{Job, Status, Task};
use crate::grid::{Board, Grid};
use crate::solver::{BoardSearch, Engine, Search, search_boards};

/// A repeat goes through a short input again and again until it has lasted this long.
const SHORTEST_REPEAT: Duration = Duration::from_millis(3);
/// The same for a program, whose start-up varies by more than that.
const SHORTEST_RUN: Duration = Duration::from_millis(20);

/// How often the start-up of a program is timed.
const START_UPS: usize = 5;

/// What can become of a timed grid.
pub const STATUSES: [Status; 5] =
    [Status::Solved, Status::Multiple, Status::Unsolvable, Status::Conflict, Status::GaveUp];

/// The figures of a sample. The percentile is by nearest rank.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statistics {
    pub min: f64,
    pub mean: f64,
    pub median: f64,
    pub p99: f64,
    pub max: f64,
}

impl Statistics {
    fn of(mut sample: Vec<f64>) -> Self {
        sample.sort_unstable_by(f64::total_cmp);
        let (count, Some(&max)) = (sample.len(), sample.last()) else { return Self::default() };
        Self {
            min: sample[0],
            mean: sample.iter().sum::<f64>() / count as f64,
            median: sample[(count - 1) / 2].midpoint(sample[count / 2]),
            p99: sample[count - 1 - count / 100],
            max,
        }
    }

    /// The range as a share of the median.
    pub fn spread(&self) -> f64 {
        (self.max - self.min) / self.median
    }

    /// The mean, median, 99th percentile and maximum.
    pub fn figures(&self) -> [f64; 4] {
        [self.mean, self.median, self.p99, self.max]
    }
}

/// How one solver did on one input.
#[derive(Debug)]
pub struct Timing {
    /// The name of an engine, or a program's command.
    pub solver: String,
    /// One for each thread count.
    pub speeds: Vec<Speed>,
    /// These two are known only of our own engines. The seconds are of grids timed singly.
    pub tries: Option<Statistics>,
    pub seconds: Option<Statistics>,
    /// The number of grids with each of [`STATUSES`], or why there are no figures.
    pub counts: Result<[u64; STATUSES.len()], Mishap>,
}

#[derive(Clone, Copy, Debug)]
pub struct Speed {
    pub threads: usize,
    /// Puzzles a second, over the repeats.
    pub per_second: Option<Statistics>,
    /// The median seconds that a program takes to start, which are no part of its speed.
    pub start_up: Option<f64>,
}

impl Timing {
    pub fn has_start_up(&self) -> bool {
        self.speeds.iter().any(|speed| speed.start_up.is_some())
    }

    /// The statuses that occur, with their counts.
    pub fn statuses(&self) -> impl Iterator<Item = (Status, u64)> {
        let counts = self.counts.iter().flatten().copied();
        STATUSES.into_iter().zip(counts).filter(|&(_, count)| count > 0)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct WrongAnswer {
    pub engine: Engine,
    pub puzzle: Board,
}

/// A puzzle in the form in which its engines take it, so that no conversion is timed.
pub trait Timeable: Clone + Sync + Into<Board> {
    type Search: Clone + Send + Into<BoardSearch>;

    fn search(puzzles: &[Self], engine: Engine, max_tries: u64) -> Vec<Self::Search>;
}

impl Timeable for Grid {
    type Search = Search;

    fn search(puzzles: &[Self], engine: Engine, max_tries: u64) -> Vec<Search> {
        engine.search(puzzles, max_tries)
    }
}

/// Only the fast engine knows other shapes.
impl Timeable for Board {
    type Search = BoardSearch;

    fn search(puzzles: &[Self], _: Engine, _: u64) -> Vec<BoardSearch> {
        search_boards(&Vec::from_iter(puzzles))
    }
}

/// The solvers, and the settings that all are timed with.
pub struct Trial<'a> {
    pub engines: &'a [Engine],
    pub programs: &'a [Program<'a>],
    /// One for each thread count.
    pub pools: &'a [Pool],
    pub repeats: u32,
    pub max_tries: u64,
}

impl Trial<'_> {
    /// How many times each grid is reported to `progress`.
    pub fn passes(&self) -> u64 {
        let each = 1 + self.pools.len() as u64 * u64::from(self.repeats);
        each * (self.engines.len() + self.programs.len()) as u64
    }

    /// Times each solver in turn on some puzzles. `progress` is called with each number of grids
    /// dealt with, and `hear` with each engine's result.
    pub fn run<P: Timeable>(
        &self,
        puzzles: &[P],
        progress: &(dyn Fn(u64) + Sync),
        hear: impl Fn(&Timing),
    ) -> Result<Vec<Timing>, WrongAnswer> {
        let expected = statuses_of(puzzles);
        let time = |&engine| {
            Heat { engine, max_tries: self.max_tries, puzzles, expected: &expected, progress }
                .time(self.pools, self.repeats)
                .inspect(&hear)
        };
        let mut timings: Vec<_> = self.engines.iter().map(time).collect::<Result<_, _>>()?;
        let grids = puzzles.iter().filter_map(|puzzle| puzzle.clone().into().as_grid().copied());
        let questions: Vec<_> = grids.zip(expected.iter().map(is_solvable)).collect();
        for program in self.programs {
            let (speeds, counts) = match self.speeds_of(program, &questions, progress) {
                Ok(speeds) => (speeds, Ok(counts(&expected))),
                Err(mishap) => {
                    let unknown = |threads| Speed { threads, per_second: None, start_up: None };
                    (self.threads().map(unknown).collect(), Err(mishap))
                }
            };
            let solver = program.command.clone();
            timings.push(Timing { solver, speeds, tries: None, seconds: None, counts });
        }
        Ok(timings)
    }

    fn threads(&self) -> impl Iterator<Item = usize> {
        self.pools.iter().map(Pool::threads)
    }

    /// A thread is a copy of the program.
    fn speeds_of(
        &self,
        program: &Program<'_>,
        questions: &[Question],
        progress: &dyn Fn(u64),
    ) -> Result<Vec<Speed>, Mishap> {
        let mut courses = Vec::new();
        for copies in self.threads() {
            let starts = (0..START_UPS).map(|_| Ok(start_up(program, copies)?.as_secs_f64()));
            let start_up = Statistics::of(starts.collect::<Result<_, Mishap>>()?).median;
            let start_up = Duration::from_secs_f64(start_up);
            let course = Course { program, questions, copies, start_up };
            courses.push((course.laps(SHORTEST_RUN)?, course));
        }
        progress(questions.len() as u64);
        let samples = in_turns(&courses, self.repeats, |(laps, course)| {
            course.puzzles_per_second(*laps).inspect(|_| progress(questions.len() as u64))
        })?;
        let speed = |((_, course), sample): (&(_, Course), _)| Speed {
            threads: course.copies,
            per_second: Some(sample),
            start_up: Some(course.start_up.as_secs_f64()),
        };
        Ok(courses.iter().zip(samples).map(speed).collect())
    }
}

/// Measures each of the rivals over and over. They take turns, so that a slow spell of the machine
/// falls on them alike.
fn in_turns<T, E>(
    rivals: &[T],
    repeats: u32,
    measure: impl Fn(&T) -> Result<f64, E>,
) -> Result<Vec<Statistics>, E> {
    let mut samples = vec![Vec::new(); rivals.len()];
    for _ in 0..repeats {
        for (rival, sample) in rivals.iter().zip(&mut samples) {
            sample.push(measure(rival)?);
        }
    }
    Ok(samples.into_iter().map(Statistics::of).collect())
}

fn is_solvable(status: &Status) -> bool {
    matches!(status, Status::Solved | Status::Multiple)
}

fn counts(statuses: &[Status]) -> [u64; STATUSES.len()] {
    STATUSES.map(|wanted| statuses.iter().filter(|&&status| status == wanted).count() as u64)
}

/// What each puzzle is, which the engines that stop at one solution cannot tell.
fn statuses_of<P: Timeable>(puzzles: &[P]) -> Vec<Status> {
    let searches = puzzles
        .chunks(chunk_size(Engine::Fast))
        .flat_map(|it| P::search(it, Engine::Fast, 0))
        .map(Into::into);
    let status = |(puzzle, search): (&P, BoardSearch)| match search.solutions {
        0 if search.gave_up => Status::GaveUp,
        0 if puzzle.clone().into().has_clash() => Status::Conflict,
        0 => Status::Unsolvable,
        1 => Status::Solved,
        _ => Status::Multiple,
    };
    puzzles.iter().zip(searches).map(status).collect()
}

/// As many grids as `solve` gives the engine at a time.
fn chunk_size(engine: Engine) -> usize {
    Task { engine, ..Task::new(Job::Solve) }.chunk_size()
}

/// One engine on one input.
struct Heat<'a, P> {
    engine: Engine,
    max_tries: u64,
    puzzles: &'a [P],
    expected: &'a [Status],
    progress: &'a (dyn Fn(u64) + Sync),
}

impl<P: Timeable> Heat<'_, P> {
    fn time(&self, pools: &[Pool], repeats: u32) -> Result<Timing, WrongAnswer> {
        for pool in pools {
            let warm_up = chunk_size(self.engine) * pool.threads();
            self.pass(pool, &self.puzzles[..warm_up.min(self.puzzles.len())], &|_| {})?;
        }
        let samples = in_turns(pools, repeats, |pool| self.puzzles_per_second(pool))?;
        let speed = |(pool, sample): (&Pool, _)| Speed {
            threads: pool.threads(),
            per_second: Some(sample),
            start_up: None,
        };
        let speeds = pools.iter().zip(samples).map(speed).collect();
        Ok(Timing { speeds, ..self.singly()? })
    }

    fn puzzles_per_second(&self, pool: &Pool) -> Result<f64, WrongAnswer> {
        let mut elapsed = self.pass(pool, self.puzzles, self.progress)?;
        let mut passes = 1.0;
        while elapsed < SHORTEST_REPEAT {
            elapsed += self.pass(pool, self.puzzles, &|_| {})?;
            passes += 1.0;
        }
        Ok(passes * self.puzzles.len() as f64 / elapsed.as_secs_f64())
    }

    /// The wall time to search the puzzles in batches.
    fn pass(
        &self,
        pool: &Pool,
        puzzles: &[P],
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Duration, WrongAnswer> {
        let share = puzzles.len().div_ceil(pool.threads());
        let (batches, elapsed) = pool.install(|| {
            let start = Instant::now();
            let batches: Vec<Vec<P::Search>> = puzzles
                .par_chunks(share.clamp(1, chunk_size(self.engine)))
                .map(|batch| P::search(batch, self.engine, self.max_tries))
                .inspect(|searches| progress(searches.len() as u64))
                .collect();
            (batches, start.elapsed())
        });
        for (index, search) in batches.into_iter().flatten().enumerate() {
            self.verified_status(index, search.into())?;
        }
        Ok(elapsed)
    }

    /// Times each grid in a call of its own, as a share of a batch would hide the slow ones.
    fn singly(&self) -> Result<Timing, WrongAnswer> {
        let (mut tries, mut seconds, mut statuses) = (Vec::new(), Vec::new(), Vec::new());
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            let start = Instant::now();
            let mut searches = P::search(std::slice::from_ref(puzzle), self.engine, self.max_tries);
            seconds.push(start.elapsed().as_secs_f64());
            let search: BoardSearch = searches.swap_remove(0).into();
            tries.push(search.tries as f64);
            statuses.push(self.verified_status(index, search)?);
            (self.progress)(1);
        }
        Ok(Timing {
            solver: self.engine.name().into(),
            speeds: Vec::new(),
            tries: Some(Statistics::of(tries)),
            seconds: Some(Statistics::of(seconds)),
            counts: Ok(counts(&statuses)),
        })
    }

    fn verified_status(&self, index: usize, search: BoardSearch) -> Result<Status, WrongAnswer> {
        let (puzzle, status): (Board, _) =
            (self.puzzles[index].clone().into(), self.expected[index]);
        let is_solvable = is_solvable(&status);
        match search.solution {
            Some(solution) if is_solvable && solution.solves(&puzzle) => Ok(status),
            None if search.gave_up => Ok(Status::GaveUp),
            None if !is_solvable => Ok(status),
            _ => Err(WrongAnswer { engine: self.engine, puzzle }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_takes_ranks_from_the_sorted_sample() {
        let summary = Statistics::of((1..=199).map(f64::from).chain([2100.0]).rev().collect());
        assert_eq!(
            summary,
            Statistics { min: 1.0, mean: 110.0, median: 100.5, p99: 198.0, max: 2100.0 }
        );
        assert_eq!(Statistics::of(vec![7.0]).figures(), [7.0; 4]);
        assert_eq!(Statistics::of(vec![11.0, 9.0, 10.0]).spread(), 0.2);
    }

    #[test]
    fn a_false_or_missing_solution_is_a_wrong_answer() {
        let puzzles = [Grid::EMPTY];
        let runner = Heat {
            engine: Engine::Vba,
            max_tries: 1000,
            puzzles: &puzzles,
            expected: &statuses_of(&puzzles),
            progress: &|_| {},
        };
        let right = Engine::Fast.search(&puzzles, 0)[0];
        assert_eq!(runner.verified_status(0, right.into()), Ok(Status::Multiple));
        for solution in [None, "123456789".repeat(9).parse().ok()] {
            assert!(runner.verified_status(0, Search { solution, ..right }.into()).is_err());
        }
    }
}

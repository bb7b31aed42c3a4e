//! The engines against a naive solver and against the macro's own results.

mod naive;
mod seeded;

use fastrand::Rng;
use seeded::{HARD, IMPOSSIBLE, disguised, grid, macro_cases, variations};
use sudoku_sheets::{Cell, DEFAULT_MAX_TRIES, Digit, Engine, Grid, Search};

const VBA_ENGINES: [Engine; 4] =
    [Engine::Vba, Engine::VbaDict, Engine::VbaArray, Engine::VbaHistory];

fn search(engine: Engine, puzzle: Grid) -> Search {
    engine.search(&[puzzle], DEFAULT_MAX_TRIES)[0]
}

/// The parts of `fast`'s results that must never vary.
fn findings(puzzles: &[Grid]) -> Vec<(u8, Option<Grid>, u64)> {
    let searches = Engine::Fast.search(puzzles, DEFAULT_MAX_TRIES);
    searches.iter().map(|search| (search.solutions, search.solution, search.tries)).collect()
}

fn assert_solves(solution: Option<Grid>, puzzle: &Grid) {
    let solution = solution.unwrap_or_else(|| panic!("no solution for {puzzle}"));
    assert_eq!(solution.count(), 81, "{puzzle}");
    assert_eq!(naive::solutions(&solution, 1), [solution], "{puzzle}");
    assert!(
        Grid::cells().all(|cell| puzzle.get(cell).is_none_or(|it| solution.get(cell) == Some(it))),
        "{puzzle}"
    );
}

#[test]
fn vba_engines_repeat_the_macro() {
    assert_eq!(macro_cases().count(), 43);
    for (puzzle, verdict, tries, after) in macro_cases() {
        for engine in VBA_ENGINES {
            let found = search(engine, puzzle);
            assert_eq!(found.solutions, u8::from(verdict == "filled"), "{engine} on {puzzle}");
            assert_eq!(found.tries, tries, "{engine} on {puzzle}");
            assert_eq!(found.solution.unwrap_or(puzzle), after, "{engine} on {puzzle}");
        }
    }
}

#[test]
fn every_engine_agrees_with_the_naive_solver() {
    let puzzles = seeded::ordinary(400, 1);
    let counts: Vec<_> =
        puzzles.iter().map(|puzzle| naive::solutions(puzzle, 2).len() as u8).collect();
    for count in 0..=2 {
        assert!(counts.iter().filter(|&&other| other == count).count() > 50);
    }
    for &engine in Engine::ALL {
        let most = if engine == Engine::Fast { 2 } else { 1 };
        let searches = engine.search(&puzzles, u64::MAX);
        assert_eq!(searches.len(), puzzles.len());
        for ((puzzle, &count), found) in puzzles.iter().zip(&counts).zip(searches) {
            assert_eq!(found.solutions, count.min(most), "{engine} on {puzzle}");
            assert!(!found.gave_up);
            match count {
                0 => assert_eq!(found.solution, None, "{engine} on {puzzle}"),
                _ => assert_solves(found.solution, puzzle),
            }
        }
    }
}

#[test]
fn fast_agrees_with_the_naive_solver_on_deep_searches() {
    let puzzles = variations(&[grid(HARD)], 100, 6);
    for (puzzle, (solutions, solution, _)) in puzzles.iter().zip(findings(&puzzles)) {
        assert_eq!(usize::from(solutions), naive::solutions(puzzle, 2).len(), "{puzzle}");
        if solutions > 0 {
            assert_solves(solution, puzzle);
        }
    }
}

#[test]
fn batch_size_changes_no_result() {
    let puzzles = seeded::mixed(2);
    let expected = findings(&puzzles);
    for size in [1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 255, 256, 257] {
        let batched: Vec<_> = puzzles.chunks(size).flat_map(findings).collect();
        assert_eq!(batched, expected, "in batches of {size}");
    }
}

#[test]
fn shuffling_a_batch_changes_no_result() {
    let puzzles = seeded::mixed(3);
    let mut pairs: Vec<_> = puzzles.iter().copied().zip(findings(&puzzles)).collect();
    Rng::with_seed(4).shuffle(&mut pairs);
    let (shuffled, expected): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
    assert_eq!(findings(&shuffled), expected);
}

#[test]
fn the_empty_grid_takes_few_guesses() {
    let found = search(Engine::Fast, Grid::EMPTY);
    assert_eq!(found.solutions, 2);
    assert_solves(found.solution, &Grid::EMPTY);
    assert!(found.tries < 81 + 100, "{} tries", found.tries);
}

#[test]
fn a_contradiction_in_a_sparse_grid_takes_few_guesses() {
    let mut rng = Rng::with_seed(5);
    let puzzles: Vec<_> = (0..40).map(|_| disguised(&grid(IMPOSSIBLE), &mut rng)).collect();
    for (puzzle, (solutions, _, tries)) in puzzles.iter().zip(findings(&puzzles)) {
        assert_eq!(solutions, 0, "{puzzle}");
        assert!(tries < 2000, "{tries} tries on {puzzle}");
    }
}

#[test]
fn any_two_clashing_clues_leave_no_solution() {
    let houses = |cell: Cell| [cell.row(), cell.column(), cell.row() / 3 * 3 + cell.column() / 3];
    let mut puzzles = Vec::new();
    for (a, b) in Grid::cells().flat_map(|a| Grid::cells().map(move |b| (a, b))) {
        let mut puzzle = Grid::EMPTY;
        puzzle.set(a, Digit::new(7));
        puzzle.set(b, Digit::new(7));
        if a < b && houses(a).into_iter().zip(houses(b)).any(|(one, other)| one == other) {
            puzzles.push(puzzle);
        }
    }
    assert_eq!(puzzles.len(), 81 * 20 / 2);
    for &engine in Engine::ALL {
        let tries = if engine == Engine::Fast { 79 } else { 0 };
        for found in engine.search(&puzzles, DEFAULT_MAX_TRIES) {
            assert_eq!((found.solutions, found.solution, found.gave_up), (0, None, false));
            assert_eq!(found.tries, tries, "{engine}");
        }
    }
}

#[test]
fn a_full_grid_takes_no_try_and_one_blank_takes_one() {
    let (.., full) = macro_cases().next().unwrap();
    let mut almost = full;
    almost.set(Cell::new(4, 4).unwrap(), None);
    for &engine in Engine::ALL {
        for (puzzle, tries) in [(full, 0), (almost, 1)] {
            let found = search(engine, puzzle);
            assert_eq!((found.solutions, found.solution, found.tries), (1, Some(full), tries));
        }
    }
}

#[test]
fn max_tries_bounds_every_engine_but_fast() {
    let (puzzle, ..) = macro_cases().next().unwrap();
    for &engine in Engine::ALL {
        let needed = search(engine, puzzle).tries;
        assert_eq!(engine.search(&[puzzle], needed)[0].solutions, 1, "{engine}");
        let short = engine.search(&[puzzle], needed - 1)[0];
        let expected =
            if engine == Engine::Fast { (false, 1, needed) } else { (true, 0, needed - 1) };
        assert_eq!((short.gave_up, short.solutions, short.tries), expected, "{engine}");
    }
}

#[test]
fn no_puzzles_give_no_results() {
    for engine in Engine::ALL {
        assert_eq!(engine.search(&[], DEFAULT_MAX_TRIES), []);
    }
}

#[test]
fn names_parse_back() {
    for &engine in Engine::ALL {
        assert_eq!(engine.to_string().parse(), Ok(engine));
    }
    let error = "slow".parse::<Engine>().unwrap_err().to_string();
    assert!(error.contains("\"slow\"") && error.contains("vba-history"), "{error}");
}

#[test]
#[ignore = "needs ../shared"]
fn fast_solves_the_benchmark_sets() {
    let unique = ["17-clue", "random-minimal", "top1465", "hardest-375", "hardest-11plus"];
    for (name, count) in unique.map(|name| (name, 1)).into_iter().chain([("many-solutions", 2)]) {
        let path = format!("{}/../shared/puzzles/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let puzzles: Vec<_> = std::fs::read_to_string(path).unwrap().lines().map(grid).collect();
        let together = findings(&puzzles);
        for (puzzle, &(solutions, solution, _)) in puzzles.iter().zip(&together) {
            assert_eq!(solutions, count, "{puzzle}");
            assert_solves(solution, puzzle);
        }
        let alone: Vec<_> = puzzles[..300].chunks(1).flat_map(findings).collect();
        assert_eq!(alone, together[..300], "{name}");
    }
}

//! What the public interface cannot reach: each vector level, and the weighted search alone.

#[path = "../../../tests/naive/mod.rs"]
mod naive;
#[path = "../../../tests/seeded/mod.rs"]
mod seeded;

use fearless_simd::Level;

use super::{solve_all, solve_all_at, weighted};
use crate::grid::Grid;
use crate::solver::lanes::every_level;
use crate::solver::search::Search;

fn in_batches(level: Level, puzzles: &[Grid], size: usize) -> Vec<Search> {
    let searches = puzzles.chunks(size).flat_map(|batch| solve_all_at(level, batch, &[]));
    searches.map(|search| Search { seconds: 0.0, ..search }).collect()
}

fn assert_agree_with_naive(puzzles: &[Grid], searches: &[Search]) {
    assert_eq!(puzzles.len(), searches.len());
    for (puzzle, search) in puzzles.iter().zip(searches) {
        let expected = naive::solutions(puzzle, 2);
        assert_eq!(usize::from(search.solutions), expected.len(), "{puzzle}");
        match expected[..] {
            [_, _] => assert!(search.solution.unwrap().solves(puzzle), "{puzzle}"),
            _ => assert_eq!(search.solution, expected.first().copied(), "{puzzle}"),
        }
    }
}

#[test]
fn every_level_agrees_with_the_naive_solver() {
    let puzzles = seeded::ordinary(600, 1);
    for level in every_level() {
        assert_agree_with_naive(&puzzles, &solve_all_at(level, &puzzles, &[]));
    }
}

#[test]
fn level_and_batch_size_change_no_result() {
    let puzzles = seeded::mixed(2);
    let expected = in_batches(Level::new(), &puzzles, puzzles.len());
    for level in every_level() {
        for size in [1, 9, 255, 256, 257] {
            assert_eq!(in_batches(level, &puzzles, size), expected, "{level:?}, batches of {size}");
        }
    }
}

#[test]
fn a_pivot_changes_no_count_at_any_level() {
    let without_a_cell = |(index, mut puzzle): (usize, Grid)| {
        let [solution] = naive::solutions(&puzzle, 2)[..] else { return None };
        let pivot = solution.digits().nth(index % 81).unwrap();
        puzzle.put(pivot.0, None);
        Some((puzzle, Some(pivot)))
    };
    let (puzzles, pivots): (Vec<_>, Vec<_>) =
        seeded::ordinary(600, 4).into_iter().enumerate().filter_map(without_a_cell).unzip();
    let expected: Vec<_> = puzzles.iter().map(|it| naive::solutions(it, 2).len() as u8).collect();
    assert!(expected.contains(&1) && expected.contains(&2));
    for level in every_level() {
        let searches = solve_all_at(level, &puzzles, &pivots);
        assert_eq!(searches.iter().map(|search| search.solutions).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_weighted_search_agrees_with_the_naive_solver() {
    let hard = seeded::variations(&[seeded::grid(seeded::HARD)], 30, 3);
    let puzzles = [seeded::ordinary(300, 3), hard].concat();
    assert_agree_with_naive(&puzzles, &puzzles.iter().map(weighted::search).collect::<Vec<_>>());
}

#[test]
fn seconds_are_shared_by_work_done() {
    let hard = seeded::grid(seeded::HARD);
    let searches = solve_all(&[hard, naive::solutions(&hard, 1)[0]]);
    assert!(searches[0].seconds >= 20.0 * searches[1].seconds, "{searches:?}");
}

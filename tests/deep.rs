//! Deep ratings, through the library's public interface.

use std::ops::ControlFlow;
use std::sync::Mutex;

use sudoku_sheets::Grid;
use sudoku_sheets::logic::{
    Difficulty, Limits, Names, Step, Technique, explain, hint, rate, rate_deep,
};

const AI_ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const LOOP: &str =
    "6...98.41.1.5.29..7............3..8.5.........26.5.4...943...7.....418...........";

fn grid(puzzle: &str) -> Grid {
    puzzle.parse().unwrap()
}

fn deep(puzzle: &str) -> Difficulty {
    rate_deep(&grid(puzzle), |_| ControlFlow::Continue(())).unwrap()
}

/// As ratings are published: `10.5/1.2/1.2`.
fn figures(difficulty: &Difficulty) -> String {
    let figures = [difficulty.rating, difficulty.pearl, difficulty.diamond];
    figures.map(|figure| figure.map_or("-".into(), |it| it.to_string())).join("/")
}

#[test]
fn famous_puzzles_get_a_number() {
    for (puzzle, shallow, expected) in
        [(AI_ESCARGOT, "-/1.2/1.2", "10.5/1.2/1.2"), (EASTER_MONSTER, "-/-/-", "11.6/11.6/10.8")]
    {
        assert_eq!(figures(&rate(&grid(puzzle))), shallow);
        let difficulty = deep(puzzle);
        assert_eq!(figures(&difficulty), expected);
        assert_eq!(difficulty.hardest, Some(Technique::NestedChain));
        assert!(difficulty.counts.iter().all(|&(technique, _)| technique != Technique::Guess));
    }
}

#[test]
fn an_easier_puzzle_is_rated_as_ever_and_reports_no_progress() {
    assert_eq!(rate_deep(&grid(LOOP), |_| ControlFlow::Break(())), Some(rate(&grid(LOOP))));
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| deep(AI_ESCARGOT))
    });
    assert_eq!(one, three);
}

#[test]
fn progress_rises_until_the_watcher_stops_it() {
    let seen = Mutex::new(Vec::new());
    let stopped = rate_deep(&grid(AI_ESCARGOT), |progress| {
        let mut seen = seen.lock().unwrap();
        seen.push((progress.steps, progress.rating));
        if seen[0].0 == progress.steps { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(stopped, None);
    let mut seen = seen.into_inner().unwrap();
    assert!(seen.len() > 100);
    seen.dedup();
    assert!(seen.len() == 2 && seen[0].0 < seen[1].0 && seen[0].1 < seen[1].1, "{seen:?}");
}

fn solution(puzzle: &str) -> Grid {
    sudoku_sheets::solve(&grid(puzzle)).unwrap()
}

fn explained(puzzle: &str, max_loop: Option<usize>) -> Vec<Step> {
    let mut limits = Limits::default();
    limits.order = sudoku_sheets::logic::StepOrder::Rating;
    (limits.deep, limits.max_loop) = (true, max_loop);
    explain(&grid(puzzle), &solution(puzzle), &limits)
}

#[test]
fn a_deep_explanation_takes_the_steps_that_are_rated_and_tells_their_inner_chains() {
    let (steps, solution) = (explained(AI_ESCARGOT, None), solution(AI_ESCARGOT));
    for step in &steps {
        assert!(step.placements.iter().all(|it| solution.get(it.cell) == Some(it.digit)));
        assert!(step.eliminations.iter().all(|it| solution.get(it.cell) != Some(it.digit)));
        let text = step.text(&Names::default());
        let (told, used) = (text.contains("Inner chain 1,"), text.contains("by inner chain 1."));
        assert_eq!([told, used], [step.technique == Technique::NestedChain; 2], "{text}");
    }
    let difficulty = deep(AI_ESCARGOT);
    assert_eq!(steps.iter().map(|step| step.rating).max(), Some(difficulty.rating));
    assert_eq!(steps.len() as u32, difficulty.counts.iter().map(|count| count.1).sum::<u32>());
    assert!(steps.iter().all(|step| step.technique != Technique::Guess));
}

#[test]
fn a_limit_on_length_holds_for_nested_chains_too() {
    let steps = explained(AI_ESCARGOT, Some(40));
    assert!(steps.iter().any(|step| step.technique == Technique::Guess));
    // The puzzle needs 10.5. Forty nodes add 0.7 to the first tier's 9.5.
    let hardest = steps.iter().filter_map(|step| step.rating).max().unwrap();
    assert_eq!(hardest.to_string(), "10.2");
}

#[test]
fn a_hint_finds_a_nested_chain_that_is_asked_for_by_name() {
    let mut limits = Limits::default();
    limits.order = sudoku_sheets::logic::StepOrder::Rating;
    limits.only = vec![Technique::NestedChain];
    let steps = hint(&grid(EASTER_MONSTER), &solution(EASTER_MONSTER), &limits);
    let steps: Vec<_> = steps.iter().map(|step| (step.technique, step.rating)).collect();
    assert_eq!(steps, [(Technique::NestedChain, "10.8".parse().ok())]);
    assert!(hint(&grid(LOOP), &solution(LOOP), &limits).is_empty());
}

#[test]
fn grids_without_a_solution_come_to_an_end() {
    // The second cell is 6. A 1 there clashes at once, and the others only later.
    for wrong in ["1", "2", "5", "8"] {
        let difficulty = deep(&format!("1{wrong}{}", &AI_ESCARGOT[2..]));
        assert_eq!((difficulty.rating, difficulty.hardest), (None, Some(Technique::Guess)));
    }
}

/// Every twentieth puzzle, from 9.0 to 11.8. The benchmark takes them all.
#[test]
#[ignore = "needs ../shared"]
fn a_sample_of_published_ratings_is_matched() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/puzzles/rated-high.tsv");
    let text = std::fs::read_to_string(path).unwrap();
    let rows: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).skip(1).collect();
    assert_eq!(rows.len(), 294);
    for row in rows.into_iter().step_by(20) {
        let fields: Vec<_> = row.split('\t').collect();
        assert_eq!(figures(&deep(fields[0])), fields[1..4].join("/"), "{row}");
    }
}

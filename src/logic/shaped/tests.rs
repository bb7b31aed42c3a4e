//! Every step on generated puzzles of every variant, held against the solution.

use std::collections::BTreeSet;

use super::{Reasoner, techniques};
use crate::generator::{BoardOrder, Shapes};
use crate::grid::{Board, Shape, digit_bit};
use crate::logic::{Level, Limits, Names, Step, Technique, explain_board, rate};
use crate::solver::only_solution;
use crate::words::{Language, Voice};

fn puzzles(shapes: Shapes, count: usize) -> impl Iterator<Item = (Board, Board)> {
    let boards = BoardOrder::new(1, shapes).boards().unwrap().take(count);
    boards.map(|puzzle| (only_solution(&puzzle).unwrap(), puzzle))
}

fn nine_by_nine_jigsaws() -> Shapes {
    Shapes::Jigsaws(Shape::classic().clone())
}

#[test]
fn no_step_is_false_and_the_steps_fill_the_board_at_its_level() {
    let exactly = |shape: Result<Shape, _>| Shapes::Exactly(shape.unwrap());
    let kinds = [
        (exactly(Shape::boxed(3, 2)), 30),
        (exactly(Shape::diagonal(2, 3)), 30),
        (exactly(Shape::diagonal(3, 3)), 15),
        (nine_by_nine_jigsaws(), 15),
        (exactly(Shape::boxed(2, 5)), 5),
        (exactly(Shape::boxed(4, 3)), 2),
    ];
    for (solution, puzzle) in kinds.into_iter().flat_map(|(shapes, count)| puzzles(shapes, count)) {
        let steps = explain_board(&puzzle, &solution, &Limits::default());
        let mut board = puzzle.clone();
        for step in &steps {
            let picture = step.picture();
            assert_eq!(picture.board, board);
            for removed in step.eliminations() {
                assert!(picture.marks.contains(removed), "{puzzle}: {}", step.text());
                assert_ne!(solution.digit(removed.cell), Some(removed.digit), "{}", step.text());
            }
            step.placements().iter().for_each(|it| board.put(it.cell, Some(it.digit)));
        }
        assert_eq!(board, solution);
        let (difficulty, hardest) = (rate(&puzzle), steps.iter().map(Step::technique).max());
        assert_eq!((difficulty.rating, difficulty.hardest), (None, hardest));
    }
}

/// Thinned marks bring out the patterns that the easiest path seldom needs.
#[test]
fn every_technique_is_found_among_random_marks_and_keeps_the_solution() {
    let (mut random, mut found) = (fastrand::Rng::with_seed(1), BTreeSet::new());
    let japanese = Voice { language: Language::Japanese, names_flags: false };
    let diagonals = puzzles(Shapes::Exactly(Shape::diagonal(2, 5).unwrap()), 1);
    for (solution, _) in puzzles(nine_by_nine_jigsaws(), 3).chain(diagonals) {
        let (empty, reasoner) = (solution.cleared(), Reasoner::new(solution.shape()));
        for _ in 0..25 {
            let thin = |(cell, digit)| (cell, digit_bit(digit) | random.u32(..) & random.u32(..));
            let marks: Vec<_> = solution.digits().map(thin).collect();
            for technique in techniques().filter(|&it| it > Technique::NakedSingle) {
                let limits = Limits { only: vec![technique], ..Limits::default() };
                for step in reasoner.hint(&empty, &marks, &solution, &limits) {
                    found.insert(step.deduction.technique);
                    let step = Step::from(step);
                    let text = step.say(&Names::of(solution.shape(), None), japanese);
                    assert!(!text.contains(' '), "{text}");
                    for removed in step.eliminations() {
                        assert_ne!(solution.digit(removed.cell), Some(removed.digit), "{text}");
                    }
                }
            }
        }
    }
    let missing = techniques().filter(|it| *it > Technique::NakedSingle && !found.contains(it));
    assert_eq!(missing.collect::<Vec<_>>(), []);
}

#[test]
fn marks_count_unless_they_lack_the_right_digit() {
    let shape = Shape::of_size(4).unwrap();
    let solution = Board::parse(&shape, "1234341221434321").unwrap();
    let first = |marks| {
        let steps =
            Reasoner::new(&shape).hint(&solution.cleared(), marks, &solution, &Limits::default());
        Step::from(steps[0].clone())
    };
    assert_eq!(first(&[(5, 0b1000)]).technique(), Technique::NakedSingle);
    assert_eq!(first(&[(5, 0b0100)]).technique(), Technique::Guess);
}

#[test]
fn a_diagonal_is_named_when_it_gives_the_digit() {
    let shape = Shape::diagonal(2, 2).unwrap();
    let puzzle = Board::parse(&shape, "1....4....2.....").unwrap();
    let steps = explain_board(&puzzle, &puzzle, &Limits::default());
    assert_eq!(steps[0].text(), "r4c4 is the last empty cell in the falling diagonal, so it is 3.");
}

#[test]
fn hidden_singles_solve_every_plain_4x4() {
    let mut minimal = puzzles(Shapes::Exactly(Shape::of_size(4).unwrap()), 500);
    assert!(minimal.all(|(_, puzzle)| rate(&puzzle).level == Level::Easy));
}

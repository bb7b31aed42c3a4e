//! Each result is held to its definition, worked out the slow way.

use super::*;
use crate::generator::{Order, Symmetry};
use crate::grid::{Board, Cells, Shape};
use crate::solver::search_boards;

fn puzzles(symmetry: Symmetry, count: usize) -> impl Iterator<Item = Board> {
    Order { symmetry, ..Order::new(17) }.puzzles().unwrap().take(count)
}

fn solutions(board: &Board) -> u8 {
    search_boards(&[board])[0].solutions
}

fn solution(board: &Board) -> Board {
    search_boards(&[board]).pop().unwrap().solution.unwrap()
}

fn changed(board: &Board, fix: &[ClueChange]) -> Board {
    let mut board = board.clone();
    for change in fix {
        board.put(change.cell, change.digit);
    }
    board
}

fn with(board: &Board, cell: usize, digit: Option<u8>) -> Board {
    changed(board, &[ClueChange { cell, digit }])
}

fn less_first(board: &Board, count: usize) -> Board {
    board.without(board.filled().iter().take(count).collect())
}

/// The size of the smallest fix, once every fix has been seen to work.
fn smallest_fix(board: &Board) -> usize {
    let fixes = fixes(board, None);
    for fix in &fixes {
        assert_eq!(solutions(&changed(board, fix)), 1, "{board} {fix:?}");
    }
    fixes.iter().map(Vec::len).min().unwrap()
}

fn small_puzzles() -> Vec<Board> {
    let jigsaw = Shape::jigsaw(&"aaababbbcccdcddd".chars().collect::<Vec<_>>());
    let shapes = [Shape::of_size(4), Shape::of_size(6), Shape::diagonal(2, 3), jigsaw];
    shapes.map(|shape| minimised(&solution(&Board::empty(&shape.unwrap())))).into()
}

#[test]
fn symmetries_are_named() {
    let names = |text| {
        let board = Board::parse(&Shape::of_size(4).unwrap(), text).unwrap();
        Motion::keeping(&board).iter().map(|motion| motion.name()).collect::<Vec<_>>()
    };
    assert_eq!(names(".1.....23.....4."), ["rotational", "quarter-turn"]);
    assert_eq!(names("1..2............"), ["mirror"]);
    assert_eq!(names("1...........2..."), ["top-bottom"]);
    assert_eq!(names("1..............2"), ["rotational", "diagonal", "anti-diagonal"]);
    assert_eq!(names(".1.............."), [""; 0]);
}

#[test]
fn solutions_are_counted_exactly_up_to_the_limit() {
    let empty = Board::empty(&Shape::of_size(4).unwrap());
    let counted = |limit| (census(&empty, limit).count, census(&empty, limit).is_exact);
    assert_eq!([1000, 288, 287].map(counted), [(288, true), (288, true), (287, false)]);
    let clash = Board::parse(empty.shape(), "11..............").unwrap();
    assert_eq!(census(&clash, 9), Census { count: 0, is_exact: true, ambiguous: Cells::EMPTY });
}

#[test]
fn ambiguous_cells_do_not_depend_on_the_limit() {
    for board in puzzles(Symmetry::None, 3).map(|puzzle| less_first(&puzzle, 1)) {
        let fits = |cell, digit| solutions(&with(&board, cell, Some(digit))) > 0;
        let expected =
            board.blanks().filter(|cell| (1..=9).filter(|&it| fits(cell, it)).count() > 1);
        assert_eq!([1, 1000].map(|limit| census(&board, limit).ambiguous), [expected; 2]);
    }
}

#[test]
fn spare_clues_are_those_that_can_go_and_minimising_leaves_none() {
    for puzzle in puzzles(Symmetry::None, 2).chain(small_puzzles()) {
        let padded = puzzle.or(&solution(&puzzle).only(puzzle.blanks().iter().take(3).collect()));
        let spare =
            |board: &Board| board.filled().filter(|it| solutions(&with(board, it, None)) == 1);
        assert!(spare(&padded).len() >= 3);
        assert_eq!(spare_clues(&padded), Some(spare(&padded)));
        let least = minimised(&padded);
        assert_eq!((solutions(&least), spare(&least)), (1, Cells::EMPTY));
        assert!(least.disagreements(&padded).is_empty());
    }
}

#[test]
fn a_fix_is_never_larger_than_the_damage() {
    for puzzle in puzzles(Symmetry::None, 3).chain(small_puzzles()) {
        assert_eq!(fixes(&puzzle, None), [[]; 0]);
        let clues: Vec<(usize, u8)> = puzzle.digits().collect();
        let size = puzzle.shape().size() as u8;
        let mistyped =
            |board: &Board, (cell, digit): (usize, u8)| with(board, cell, Some(digit % size + 1));
        let moved =
            with(&less_first(&puzzle, 1), puzzle.blanks().iter().next().unwrap(), Some(clues[0].1));
        let damaged = [
            (less_first(&puzzle, 1), 1),
            (mistyped(&puzzle, clues[1]), 1),
            (mistyped(&mistyped(&puzzle, clues[0]), clues[2]), 2),
            (moved, 2),
        ];
        for (board, damage) in damaged.iter().filter(|(board, _)| solutions(board) != 1) {
            assert!(smallest_fix(board) <= *damage, "{board}");
        }
    }
}

#[test]
fn no_fix_is_smaller_than_the_one_given() {
    let shape = Shape::of_size(4).unwrap();
    let neighbours = |board: &Board| -> Vec<Board> {
        let digits = [None, Some(1), Some(2), Some(3), Some(4)];
        (0..16).flat_map(|cell| digits.map(|digit| with(board, cell, digit))).collect()
    };
    let mut random = fastrand::Rng::with_seed(5);
    for clues in (2..10).cycle().take(40) {
        let mut board = Board::empty(&shape);
        for _ in 0..clues {
            board.put(random.usize(..16), Some(random.u8(1..=4)));
        }
        if solutions(&board) != 1 {
            let has_single = neighbours(&board).iter().any(|near| solutions(near) == 1);
            assert_eq!(smallest_fix(&board) == 1, has_single, "{board}");
        }
    }
    // No 4x4 has fewer than four clues.
    assert_eq!(smallest_fix(&Board::empty(&shape)), 4);
}

#[test]
fn fixes_that_keep_the_symmetry_come_first() {
    for puzzle in puzzles(Symmetry::Rotational, 4) {
        let (first, digit) = puzzle.digits().next().unwrap();
        let without_pair = puzzle.without(Cells::from_iter([first, 80 - first]));
        let damaged =
            [without_pair, with(&puzzle, first, Some(digit % 9 + 1)), less_first(&puzzle, 1)];
        for board in damaged.iter().filter(|board| solutions(board) != 1) {
            for mended in [changed(board, &fixes(board, None)[0]), repaired(board).unwrap()] {
                assert_eq!(solutions(&mended), 1);
                assert!(Motion::keeping(&mended).contains(&Motion::HalfTurn), "{board}");
            }
        }
    }
}

#[test]
fn even_a_hopeless_grid_is_repaired_and_sound_clues_stay() {
    let shape = Shape::of_size(6).unwrap();
    for text in ["1".repeat(36), format!("{:.<36}", "12")] {
        assert_eq!(solutions(&repaired(&Board::parse(&shape, &text).unwrap()).unwrap()), 1);
    }
    let loose = less_first(&small_puzzles()[1], 2);
    assert!(loose.disagreements(&repaired(&loose).unwrap()).is_empty());
}

#[test]
fn other_shapes_are_known_again_when_turned_and_relabelled() {
    let puzzle = &small_puzzles()[1];
    let turned = |values: &[u8]| -> Vec<u8> {
        (0..36).map(|cell| values[(5 - cell % 6) * 6 + cell / 6]).map(|it| (7 - it) % 7).collect()
    };
    let disguised = Board::from_values(&Shape::boxed(3, 2).unwrap(), &turned(puzzle.values()));
    assert_eq!(Fingerprint::of(&disguised.unwrap()), Fingerprint::of(puzzle));
    assert_ne!(Fingerprint::of(&less_first(puzzle, 1)), Fingerprint::of(puzzle));
    let diagonal = Board::from_values(&Shape::diagonal(2, 3).unwrap(), puzzle.values()).unwrap();
    assert_ne!(Fingerprint::of(&diagonal), Fingerprint::of(puzzle));
}

#[test]
fn two_clues_are_found_among_very_many_solutions_if_two_will_do() {
    let mut tried = 0;
    for puzzle in crate::generator::Order::new(4).puzzles().unwrap().take(40) {
        let lacking = less_first(&puzzle, 2);
        if census(&lacking, 2_001).count > 2_000 {
            let mended = repaired(&lacking).unwrap();
            assert!(mended.count() <= puzzle.count() && solutions(&mended) == 1, "{lacking}");
            tried += 1;
        }
    }
    assert!(tried >= 3);
}

fn census(puzzle: &Board, limit: u64) -> Census {
    super::census(puzzle, limit, &|_| std::ops::ControlFlow::Continue(()))
}

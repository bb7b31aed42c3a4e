//! The engine against a search too plain to be wrong.

use super::learner::OutOfDeadEnds;
use super::{MAX_DEAD_ENDS, Solutions};
use crate::grid::{Board, Shape};

fn plain_solutions(board: &mut Board, found: &mut Vec<String>) {
    let fitting = |cell: usize| -> Vec<u8> {
        let seen: Vec<u8> =
            board.shape().peers(cell).iter().filter_map(|p| board.digit(p)).collect();
        board.shape().digits().filter(|digit| !seen.contains(digit)).collect()
    };
    let choices = board.blanks().iter().map(|cell| (cell, fitting(cell)));
    let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
        return found.push(board.to_string());
    };
    for digit in digits {
        board.put(cell, Some(digit));
        plain_solutions(board, found);
    }
    board.put(cell, None);
}

fn all_solutions(board: &Board) -> Vec<String> {
    let mut found: Vec<String> =
        Solutions::within(board, MAX_DEAD_ENDS).map(|found| found.unwrap().to_string()).collect();
    found.sort();
    found
}

#[test]
fn it_finds_just_the_solutions_that_a_plain_search_finds() {
    let jigsaw: Vec<char> = "aaabbbacabbbaccdddeccdddeecfffeeefff".chars().collect();
    let shapes = [
        (Shape::boxed(2, 2), 3),
        (Shape::boxed(3, 2), 10),
        (Shape::jigsaw(&jigsaw), 8),
        (Shape::diagonal(2, 3), 7),
        (Shape::boxed(2, 4), 24),
        (Shape::diagonal(3, 3), 27),
        (Shape::boxed(3, 4), 70),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut counts = [0; 3];
    for (shape, clues) in shapes {
        let shape = shape.unwrap();
        let full = Solutions::within(&Board::empty(&shape), MAX_DEAD_ENDS).next().unwrap().unwrap();
        for round in 0..30 {
            let kept = random.choose_multiple(0..shape.cell_count(), clues);
            let mut board = full.only(kept.into_iter().collect());
            if round % 2 == 1 {
                let digit = random.u8(shape.digits());
                board.put(random.usize(..shape.cell_count()), Some(digit));
            }
            let mut expected = Vec::new();
            if !board.has_clash() {
                plain_solutions(&mut board, &mut expected);
            }
            expected.sort();
            assert_eq!(all_solutions(&board), expected, "{shape:?} {board}");
            counts[expected.len().min(2)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 5), "{counts:?}");
}

#[test]
fn the_empty_4x4_has_288_solutions_and_48_with_diagonals() {
    let count = |shape: Shape| all_solutions(&Board::empty(&shape)).len();
    assert_eq!([Shape::boxed(2, 2).unwrap(), Shape::diagonal(2, 2).unwrap()].map(count), [288, 48]);
}

#[test]
fn every_empty_board_is_filled() {
    for &size in Shape::SIZES {
        let empty = Board::empty(&Shape::of_size(size).unwrap());
        let solution = Solutions::within(&empty, 3000).next().unwrap().unwrap();
        assert!(solution.solves(&empty), "{size}");
    }
}

#[test]
fn it_gives_up_once_at_its_bound() {
    let hard = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let board = Board::parse(Shape::classic(), hard).unwrap();
    assert_eq!(Solutions::within(&board, 3).collect::<Vec<_>>(), [Err(OutOfDeadEnds)]);
    assert_eq!(all_solutions(&board).len(), 1);
}

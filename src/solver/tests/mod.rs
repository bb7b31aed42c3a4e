//! The engines for every shape against a naive search.

mod drawing;
mod naive;

use fastrand::Rng;

use self::drawing::RandomRule::{self, Cages, CagesWithRepeats, LooseCages, Parity, Regions};
use self::naive::NaiveSolver;
use super::lanes::every_level;
use super::search::{BoardSearch, OutOfDeadEnds};
use super::solutions::{MAX_DEAD_ENDS, SearchStage, Solutions, first_solution};
use super::{are_unique_in_lanes, search_boards, square};
use crate::generator::Order;
use crate::grid::{Board, Cell, Shape, Variant};
use crate::rules::{Cage, Rule};

const NAIVE_TRIES: usize = 400;

fn shape(size: usize, variant: &str) -> Shape {
    Shape::of_size(size).unwrap().with(None, Some(variant.parse().unwrap())).unwrap()
}

fn jigsaw() -> Shape {
    Shape::of_map("aaabbbacabbbaccdddeccdddeecfffeeefff").unwrap()
}

fn twins() -> Shape {
    Shape::classic().and([Rule::Grids(vec![Cell::on_lines(0, 0), Cell::on_lines(3, 6)])]).unwrap()
}

fn sorted(solutions: impl Iterator<Item = Result<Board, OutOfDeadEnds>>) -> Vec<Vec<u8>> {
    let mut found = Vec::from_iter(solutions.map(|it| it.unwrap().values().to_vec()));
    found.sort();
    found
}

fn all_solutions(board: &Board) -> Vec<Vec<u8>> {
    sorted(Solutions::within(board, MAX_DEAD_ENDS))
}

/// Holds each way of searching to these solutions.
fn assert_solutions(board: &Board, expected: &[Vec<u8>]) {
    let case = format!("{:?} {board}", board.shape().rules());
    assert_eq!(all_solutions(board), expected, "{case}");

    let search = &search_boards(&[board])[0];
    assert_eq!(usize::from(search.solutions), expected.len().min(2), "{case}");
    assert!(
        search.solution.iter().all(|it| expected.iter().any(|one| one == it.values())),
        "{case}"
    );

    let mut thorough = SearchStage::thorough(board, None);
    let next = || thorough.as_mut()?.next_solution(MAX_DEAD_ENDS).transpose();
    assert_eq!(sorted(std::iter::from_fn(next)), expected, "{case}");

    if let Some((first, cell)) = expected.first().zip(board.blanks().first()) {
        let others = Vec::from_iter(expected.iter().filter(|it| it[cell] != first[cell]).cloned());
        let without = Solutions::without(board, cell, first[cell], MAX_DEAD_ENDS);
        assert_eq!(sorted(without), others, "{case}");
        let is_forced = are_unique_in_lanes(&[(board, Some((cell, first[cell])))])[0];
        assert!(is_forced.is_none_or(|it| it == others.is_empty()), "{case}");
    }
}

/// Takes ever more digits from full boards, with and without a wrong one, while the naive search copes.
fn assert_agreement(base: &Shape, drawn: &[RandomRule]) {
    let full = first_solution(&Board::empty(base), MAX_DEAD_ENDS).unwrap();
    let mut counts = [0; 3];
    for seed in 0..40 {
        if seed >= 2 && !counts.contains(&0) {
            return;
        }
        let random = &mut Rng::with_seed(seed);
        let shape = base.and(Vec::from_iter(drawn.iter().map(|it| it.on(&full, random)))).unwrap();
        let naive = NaiveSolver::new(&shape);
        let mut board = Board::from_values(&shape, full.values()).unwrap();
        let mut cells = Vec::from_iter(shape.all().iter());
        random.shuffle(&mut cells);
        for blanked in cells.chunks(cells.len() / 16) {
            board = board.without(blanked.iter().copied().collect());
            let mut spoilt = board.clone();
            let digits = shape.digits().filter(|it| board.allowed(blanked[0]) >> (it - 1) & 1 != 0);
            spoilt.put(blanked[0], random.choice(Vec::from_iter(digits)));
            let mut clashing = board.clone();
            clashing.put(*random.choice(&cells).unwrap(), Some(random.u8(shape.digits())));
            let copes = [&clashing, &spoilt, &board].into_iter().all(|board| {
                let Some(expected) = naive.solutions(board, NAIVE_TRIES) else { return false };
                assert_solutions(board, &expected);
                counts[expected.len().min(2)] += 1;
                true
            });
            if !copes {
                break;
            }
        }
    }
    panic!("{base:?} {drawn:?} had {counts:?} boards with no, one and many solutions");
}

#[test]
fn boxes_regions_and_diagonals_are_kept() {
    let boxed = [4, 8, 9, 12].map(|size| shape(size, "classic"));
    let others =
        [Shape::boxed(3, 2).unwrap(), jigsaw(), shape(6, "diagonal"), shape(9, "diagonal")];
    boxed.iter().chain(&others).for_each(|shape| assert_agreement(shape, &[]));
}

#[test]
fn extra_regions_and_parity_are_kept() {
    assert_agreement(&shape(9, "windoku"), &[]);
    assert_agreement(&shape(6, "classic"), &[Regions(2)]);
    assert_agreement(&shape(9, "classic"), &[Regions(7)]);
    assert_agreement(&shape(6, "classic"), &[Parity]);
    assert_agreement(&shape(10, "classic"), &[Parity, Regions(1)]);
}

#[test]
fn chess_moves_are_kept() {
    assert_agreement(&shape(6, "anti-knight"), &[]);
    assert_agreement(&shape(9, "anti-king"), &[]);
    assert_agreement(&shape(9, "anti-knight,diagonal"), &[Parity]);
    assert_agreement(&shape(12, "anti-king"), &[]);
}

#[test]
fn cages_are_kept() {
    for cages in [Cages, CagesWithRepeats, LooseCages] {
        [4, 6, 9, 12].iter().for_each(|&size| assert_agreement(&shape(size, "classic"), &[cages]));
        assert_agreement(&jigsaw(), &[cages]);
    }
    assert_agreement(&shape(6, "anti-king"), &[LooseCages, Parity]);
    assert_agreement(&shape(9, "windoku"), &[LooseCages]);
}

#[test]
fn overlapping_grids_are_kept() {
    assert_agreement(&shape(9, "samurai"), &[]);
    assert_agreement(&twins().with(None, Some(Variant::Samurai | Variant::Diagonal)).unwrap(), &[]);
    assert_agreement(&twins().and([Rule::AntiKing]).unwrap(), &[Parity]);
    assert_agreement(&twins(), &[Cages]);
}

#[test]
fn impossible_cages_leave_no_solution() {
    for (size, repeats) in [(4, false), (9, false), (9, true), (25, false)] {
        let base = shape(size, "classic");
        let too_many = (size + 1, u16::from(repeats));
        for (cells, sum) in [(1, 26), (2, 2), (3, 5), (size * size, u16::MAX), too_many] {
            let cages = vec![Cage { cells: base.cells().take(cells).collect(), sum }];
            let shape = base.and([Rule::Cages { cages, repeats }]).unwrap();
            assert_solutions(&Board::empty(&shape), &[]);
        }
    }
}

#[test]
fn the_empty_4x4_has_288_solutions_and_48_with_diagonals() {
    let count = |variant| all_solutions(&Board::empty(&shape(4, variant))).len();
    assert_eq!(["classic", "diagonal"].map(count), [288, 48]);
}

#[test]
fn every_empty_board_is_filled() {
    let variants = ["samurai", "gattai-8", "windoku", "anti-knight", "anti-king,diagonal"];
    let sizes = Shape::SIZES.iter().map(|&size| shape(size, "classic"));
    for shape in sizes.chain(variants.map(|variant| shape(9, variant))) {
        let solution = first_solution(&Board::empty(&shape), 3000).unwrap();
        assert!(
            solution.is_full() && NaiveSolver::new(&shape).accepts(solution.values()),
            "{shape:?}"
        );
    }
}

#[test]
fn neither_the_level_nor_the_other_lanes_change_a_result() {
    let kinds = ["jigsaw", "diagonal", "jigsaw,diagonal", "odd-even", "windoku", "anti-king"];
    let mut boards = Vec::new();
    for (size, variant) in
        kinds.map(|it| (9, it)).into_iter().chain([(6, "jigsaw"), (8, "classic")])
    {
        let order = Order { size: Some(size), variant: variant.parse().ok(), ..Order::new(5) };
        for puzzle in order.puzzles().unwrap().take(6) {
            boards.extend([puzzle.without(puzzle.filled().iter().take(2).collect()), puzzle]);
        }
    }
    Rng::with_seed(1).shuffle(&mut boards);
    let queries = Vec::from_iter(boards.iter().map(|board| (board, None)));
    let in_batches = |level, size| -> Vec<_> {
        let searches = queries.chunks(size).flat_map(|batch| square::search(level, batch));
        searches.map(|search| search.map(|it| BoardSearch { seconds: 0.0, ..it })).collect()
    };
    let alone = in_batches(every_level()[0], 1);
    for (board, search) in boards.iter().zip(&alone) {
        let count = Solutions::within(board, MAX_DEAD_ENDS).take(2).count();
        assert!(search.as_ref().is_none_or(|it| usize::from(it.solutions) == count), "{board}");
    }
    assert!(alone.iter().flatten().count() > boards.len() * 9 / 10);
    for level in every_level() {
        assert_eq!(in_batches(level, boards.len()), alone, "{level:?}");
    }
}

const HARD: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

#[test]
fn it_gives_up_once_at_its_bound() {
    let board = Board::parse(Shape::classic(), HARD).unwrap();
    let cages = vec![Cage { cells: vec![Cell::on_lines(0, 0)], sum: 1 }];
    let caged = Shape::classic().and([Rule::Cages { cages, repeats: false }]).unwrap();
    for board in [Board::parse(&caged, HARD).unwrap(), board] {
        assert_eq!(Solutions::within(&board, 0).collect::<Vec<_>>(), [Err(OutOfDeadEnds)]);
        assert_eq!(all_solutions(&board).len(), 1);
    }
}

#[test]
fn no_solution_is_lost_or_repeated_when_the_engine_changes() {
    let board =
        Board::parse(&shape(6, "classic"), &format!("123456456123{}", ".".repeat(24))).unwrap();
    let expected = NaiveSolver::new(board.shape()).solutions(&board, usize::MAX).unwrap();
    let mut solutions = Solutions::within(&board, MAX_DEAD_ENDS);
    let early = Vec::from_iter(solutions.by_ref().take(50));
    solutions.go_thorough();
    assert_eq!(sorted(early.into_iter().chain(solutions)), expected);
}

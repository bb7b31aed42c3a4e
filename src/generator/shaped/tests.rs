//! Orders for other shapes.

use crate::generator::{Order, Symmetry, order_of};
use crate::grid::{Board, Shape, Variant};
use crate::logic::{Level, Rating, Technique, rate};
use crate::solver::only_solution;

fn order(size: usize, terms: impl FnOnce(&mut Order)) -> Order {
    let mut order = Order { size: Some(size), ..Order::new(7) };
    terms(&mut order);
    order
}

fn first(count: usize, order: &Order) -> Vec<Board> {
    order.puzzles().unwrap().take(count).collect()
}

#[test]
fn puzzles_of_each_variant_are_unique_and_minimal() {
    for (rows, columns) in [(2, 2), (3, 2), (2, 4), (3, 3)] {
        for variant in [
            Variant::Classic,
            Variant::Diagonal,
            Variant::Jigsaw,
            Variant::Windoku,
            Variant::OddEven,
        ] {
            for puzzle in first(2, &order_of(variant, rows, columns)) {
                assert_eq!(
                    (puzzle.shape().size(), puzzle.shape().variant()),
                    (rows * columns, variant)
                );
                assert!(only_solution(&puzzle).is_some(), "{puzzle}");
                let without = |cell| puzzle.without([cell].into_iter().collect());
                assert!(puzzle.filled().iter().all(|cell| only_solution(&without(cell)).is_none()));
            }
        }
    }
}

#[test]
fn killers_have_no_digits_and_up_to_hard_need_no_guess() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let order = order(9, |it| {
            (it.variant, it.level, it.symmetry) =
                (Some(Variant::Killer), Some(level), Symmetry::Rotational)
        });
        for puzzle in first(2, &order) {
            assert!(puzzle.is_empty() && only_solution(&puzzle).is_some());
            assert_eq!(rate(&puzzle).level, level);
            let cages = Vec::from_iter(puzzle.shape().sums().iter().map(|sum| sum.cells));
            assert!(
                cages.iter().all(|it| cages.contains(&it.iter().map(|cell| 80 - cell).collect()))
            );
        }
    }
}

#[test]
fn overlapping_grids_keep_their_gaps() {
    for (variant, cells) in
        [(Variant::Samurai, 369), (Variant::Windmill, 333), (Variant::Sohei, 288)]
    {
        let order = order(9, |it| (it.variant, it.level) = (Some(variant), Some(Level::Easy)));
        let solution = only_solution(&first(1, &order)[0]).unwrap();
        assert_eq!(
            (solution.count(), solution.to_string().matches(' ').count()),
            (cells, 441 - cells)
        );
    }
}

#[test]
fn every_level_can_be_ordered() {
    for &level in Level::ALL.iter().filter(|&&level| level != Level::Expert) {
        let order = order(8, |it| (it.variant, it.level) = (Some(Variant::Jigsaw), Some(level)));
        let puzzle = &first(1, &order)[0];
        assert!(only_solution(puzzle).is_some());
        assert_eq!(rate(puzzle).level, level);
    }
}

#[test]
fn symmetry_clues_and_technique_are_kept_together() {
    let order = order(10, |terms| {
        (terms.symmetry, terms.clues) = (Symmetry::Rotational, 36..=38);
        terms.techniques = vec![Technique::Pointing];
    });
    for puzzle in first(2, &order) {
        assert!((36..=38).contains(&puzzle.count()));
        assert!(puzzle.filled().iter().all(|cell| puzzle.digit(99 - cell).is_some()));
        assert_eq!(rate(&puzzle).hardest, Some(Technique::Pointing));
    }
}

#[test]
fn the_classic_shape_gives_the_puzzles_of_a_plain_order() {
    assert_eq!(first(3, &order_of(Variant::Classic, 3, 3)), first(3, &Order::new(1)));
}

#[test]
fn impossible_orders_say_why() {
    let why = |size, terms: fn(&mut Order)| order(size, terms).puzzles().unwrap_err().to_string();
    assert_eq!(why(4, |it| it.level = Some(Level::Medium)), "every 4x4 puzzle is easy");
    assert_eq!(why(6, |it| it.clues = 36..=40), "a puzzle has at most 35 clues");
    assert_eq!(
        why(16, |it| it.rating = Some(Rating::MAX..=Rating::MAX)),
        "only the classic 9x9 has ratings; ask for a level instead"
    );
    assert_eq!(
        why(8, |it| (it.level, it.techniques) = (Some(Level::Easy), vec![Technique::XWing])),
        "x-wing is too hard for easy puzzles"
    );
    assert_eq!(
        why(6, |it| it.level = Some(Level::Expert)),
        "no puzzle smaller than 8x8 needs the techniques of the expert level"
    );
    let crooked = Shape::jigsaw(&"aaabcdabcdbbccdd".chars().collect::<Vec<_>>()).unwrap();
    let unfillable = order(4, |it| it.shape = Some(crooked)).puzzles().unwrap_err();
    assert_eq!(unfillable.to_string(), "no grid of this shape can be filled in under these rules");
    let unsound = why(8, |it| it.techniques = vec![Technique::UniqueRectangle]);
    assert!(unsound.starts_with("unique-rectangle is used only on the classic 9x9;"));
}

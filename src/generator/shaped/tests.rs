//! Orders for other shapes.

use crate::generator::{BoardOrder, Order, Shapes, Symmetry};
use crate::grid::{Board, Shape, Variant};
use crate::logic::{Level, Rating, Technique, rate};
use crate::solver::only_solution;

fn order(shapes: Shapes, terms: impl FnOnce(&mut Order)) -> BoardOrder {
    let mut order = BoardOrder::new(7, shapes);
    terms(&mut order.terms);
    order
}

fn first(count: usize, order: &BoardOrder) -> Vec<Board> {
    order.boards().unwrap().take(count).collect()
}

fn sized(size: usize) -> Shape {
    Shape::of_size(size).unwrap()
}

#[test]
fn puzzles_of_each_variant_are_unique_and_minimal() {
    for (rows, columns) in [(2, 2), (3, 2), (2, 4), (3, 3)] {
        let boxes = Shape::boxed(rows, columns).unwrap();
        for (shapes, variant) in [
            (Shapes::Exactly(boxes.clone()), Variant::Classic),
            (Shapes::Exactly(Shape::diagonal(rows, columns).unwrap()), Variant::Diagonal),
            (Shapes::Jigsaws(boxes), Variant::Jigsaw),
        ] {
            for puzzle in first(2, &order(shapes, |_| ())) {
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
fn every_level_can_be_ordered() {
    for &level in Level::ALL.iter().filter(|&&level| level != Level::Expert) {
        let order = order(Shapes::Jigsaws(sized(8)), |terms| terms.level = Some(level));
        let puzzle = &first(1, &order)[0];
        assert!(only_solution(puzzle).is_some());
        assert_eq!(rate(puzzle).level, level);
    }
}

#[test]
fn symmetry_clues_and_technique_are_kept_together() {
    let order = order(Shapes::Exactly(sized(10)), |terms| {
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
    let grids: Vec<Board> = Order::new(7).puzzles().unwrap().take(3).map(Board::from).collect();
    assert_eq!(first(3, &order(Shapes::Exactly(sized(9)), |_| ())), grids);
}

#[test]
fn impossible_orders_say_why() {
    let why = |size, terms: fn(&mut Order)| {
        order(Shapes::Exactly(sized(size)), terms).boards().unwrap_err().to_string()
    };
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
    let unfillable = order(Shapes::Exactly(crooked), |_| ()).boards().unwrap_err();
    assert_eq!(unfillable.to_string(), "no grid can be filled in with these regions");
    let unsound = why(8, |it| it.techniques = vec![Technique::UniqueRectangle]);
    assert!(unsound.starts_with("unique-rectangle is used only on the classic 9x9;"));
}

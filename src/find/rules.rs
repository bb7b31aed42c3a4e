//! Which rules a puzzle follows: how its boxes lie, and whether its diagonals count.

use std::sync::LazyLock;

use super::guide::Guide;
use super::order::{Orderliness, fewest_clues};
use crate::grid::{Board, Shape, Variant};
use crate::solver::only_solution;

/// The ways in which the boxes of this size can lie, the usual one first.
pub fn boxed_shapes(size: usize) -> &'static [Shape] {
    static SHAPES: [std::sync::OnceLock<Vec<Shape>>; 26] =
        [const { std::sync::OnceLock::new() }; 26];
    SHAPES[size].get_or_init(|| {
        let usual = Shape::of_size(size).ok();
        let oblong =
            usual.as_ref().and_then(Shape::boxes).filter(|(rows, columns)| rows != columns);
        let turned = oblong.and_then(|(rows, columns)| Shape::boxed(columns, rows).ok());
        usual.into_iter().chain(turned).collect()
    })
}

/// The same boxes, with the rule of the diagonals.
pub fn with_diagonals(shape: &Shape) -> Option<Shape> {
    static CLASSIC: LazyLock<Option<Shape>> = LazyLock::new(|| Shape::diagonal(3, 3).ok());
    match shape.boxes()? {
        (3, 3) => CLASSIC.clone(),
        (rows, columns) => Shape::diagonal(rows, columns).ok(),
    }
}

/// The shapes that these values may have, the likeliest first, with their order in the best. There are two where
/// oblong boxes fit either way, or neither: wrong answers say nothing of how the boxes lie.
pub fn fitting_shapes(
    values: &[u8],
    drawn: Option<&Shape>,
    guide: &Guide,
) -> (Vec<Shape>, Orderliness) {
    let size = values.len().isqrt();
    let is_allowed = |drawn: &&Shape| {
        drawn.variant() != Variant::Jigsaw
            || guide.variant.is_none_or(|variant| variant == Variant::Jigsaw)
    };
    let known =
        guide.shape.as_ref().filter(|shape| shape.size() == size).or(drawn.filter(is_allowed));
    let mut best: (Vec<Shape>, Orderliness) = Default::default();
    for shape in known.map_or(boxed_shapes(size), std::slice::from_ref) {
        let order = Orderliness::of(values, shape);
        let diagonal = (guide.variant == Some(Variant::Diagonal)).then(|| with_diagonals(shape));
        let shape = diagonal.flatten().unwrap_or_else(|| shape.clone());
        if best.0.is_empty() || order.clashes() < best.1.clashes() {
            let is_decisive = order.clashes() * 2 <= best.1.clashes();
            best.0.retain(|_| order.clashes() > 0);
            best.0.insert(if is_decisive { 0 } else { best.0.len() }, shape);
            best.1 = order;
        } else if order.clashes() == best.1.clashes() || best.1.clashes() > 0 {
            best.0.push(shape);
        }
    }
    best
}

pub fn has_one_solution(values: &[u8], shape: &Shape) -> bool {
    let digits = values.iter().filter(|&&value| value != 0).count();
    (digits >= fewest_clues(shape.size()) || shape.variant() != Variant::Classic)
        && Board::from_values(shape, values).is_some_and(|board| only_solution(&board).is_some())
}

/// The first of `shapes` in which the likeliest clues have exactly one solution, or else the first.
pub fn choose(shapes: &[Shape], likely_clues: impl FnOnce() -> Vec<Vec<u8>>) -> &Shape {
    let proven = || {
        let mut clues = likely_clues().into_iter();
        clues.find_map(|clues| shapes.iter().find(|shape| has_one_solution(&clues, shape)))
    };
    (shapes.len() > 1).then(proven).flatten().unwrap_or(&shapes[0])
}

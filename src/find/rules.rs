//! Which rules a puzzle follows: how its boxes lie, and what is asked for besides.

use std::cell::RefCell;

use super::guide::Guide;
use super::order::{Orderliness, fewest_clues};
use crate::grid::{Board, Shape, ShapeError, Variant};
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

/// The shape under the rules that are asked for. Unless that is `classic`, its cages stay, and its grids
/// overlap in any case.
pub fn under(shape: &Shape, asked: Option<Variant>) -> Result<Shape, ShapeError> {
    thread_local! {
        /// The rows of a list nearly always ask the same.
        static LAST: RefCell<Option<(Shape, Variant, Shape)>> = const { RefCell::new(None) };
    }
    let Some(asked) = asked else { return Ok(shape.clone()) };
    let kept = |rule: Variant| if shape.variant().has(rule) { rule } else { Variant::Classic };
    let cages = if asked == Variant::Classic { asked } else { kept(Variant::Killer) };
    let variant = asked | cages | kept(Variant::Samurai);
    if variant.in_full().has(Variant::Samurai) && !shape.overlaps() {
        return Err(ShapeError::Undrawn(Variant::Samurai));
    } else if variant.in_full() == shape.variant() {
        return Ok(shape.clone());
    }
    LAST.with_borrow_mut(|last| match last {
        Some((from, known, to)) if from == shape && *known == variant => Ok(to.clone()),
        _ => Ok(last
            .insert((shape.clone(), variant, shape.clone().with(None, Some(variant))?))
            .2
            .clone()),
    })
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
        drawn.boxes().is_some() || guide.variant.is_none_or(|variant| variant.has(Variant::Jigsaw))
    };
    let known = guide
        .shape
        .as_ref()
        .filter(|shape| shape.size() == size && !shape.overlaps())
        .or(drawn.filter(is_allowed));
    let mut best: (Vec<Shape>, Orderliness) = Default::default();
    for shape in known.map_or(boxed_shapes(size), std::slice::from_ref) {
        if !best.0.is_empty() && best.1.clashes() == 0 && shape.has_plain_repeat(values) {
            continue;
        }
        let order = Orderliness::of(values, shape);
        let shape = under(shape, guide.variant).unwrap_or_else(|_| shape.clone());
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
        let all = likely_clues();
        all.iter().enumerate().find_map(|(index, clues)| {
            let fits = |shape: &&Shape| has_one_solution(clues, shape);
            // For the last clues, the first shape is chosen unless another fits, and few do.
            if index + 1 == all.len() {
                shapes[1..].iter().find(fits)?;
            }
            shapes.iter().find(fits)
        })
    };
    (shapes.len() > 1).then(proven).flatten().unwrap_or(&shapes[0])
}

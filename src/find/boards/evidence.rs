//! All that is known of one window.

use std::cell::OnceCell;

use super::contents::WindowContents;
use super::drawing::{drawn_shape, has_shaded_diagonals};
use super::window::Window;
use crate::find::guide::Guide;
use crate::find::order::Orderliness;
use crate::find::rules::{fitting_shapes, has_one_solution, with_diagonals};
use crate::grid::{Shape, ShapeError};
use crate::sheet::{Area, GridRange};

/// Larger puzzles take too long to solve on a guess, and their order is proof enough.
const LARGEST_SOLVED_FOR_PROOF: usize = 12;

/// What the inside of a window shows.
#[derive(Clone)]
pub struct Evidence {
    pub range: GridRange,
    pub contents: WindowContents,
    /// The shapes that fit it best: several where oblong boxes fit either way, or its diagonals are shaded.
    pub shapes: Vec<Shape>,
    pub order: Orderliness,
    /// Whether boxes or regions are drawn, or what is wrong with them.
    pub drawn: Result<bool, ShapeError>,
    is_proven: OnceCell<bool>,
}

impl Evidence {
    pub fn of(window: &Window<'_>, guide: &Guide) -> Self {
        let contents = WindowContents::of(window);
        let drawn = drawn_shape(window);
        let (mut shapes, order) =
            fitting_shapes(&contents.values, drawn.as_ref().ok().and_then(Option::as_ref), guide);
        if guide.variant.is_none() && has_shaded_diagonals(window) {
            shapes.extend(shapes.clone().iter().filter_map(with_diagonals));
        }
        let drawn = match drawn {
            Err(_) if guide.shape.is_some() => Ok(true),
            drawn => drawn.map(|shape| shape.is_some()),
        };
        Self { range: window.range, contents, shapes, order, drawn, is_proven: OnceCell::new() }
    }

    pub fn size(&self) -> usize {
        self.range.size()
    }

    /// Whether all its digits lie in the area.
    pub fn lies_within(&self, area: Area) -> bool {
        let mut cells = self.contents.values.iter().enumerate();
        cells.all(|(cell, &value)| value == 0 || area.contains(self.range.address(cell)))
    }

    /// Whether its digits have exactly one solution.
    pub fn is_proven(&self) -> bool {
        *self.is_proven.get_or_init(|| {
            self.order.clashes() == 0
                && match self.size() {
                    ..=LARGEST_SOLVED_FOR_PROOF => self
                        .shapes
                        .iter()
                        .any(|shape| has_one_solution(&self.contents.values, shape)),
                    _ => self.order.is_overwhelming(),
                }
        })
    }

    /// Whether the digits that look like clues have exactly one solution, whatever was filled in among them.
    pub fn has_proven_clues(&self, window: &Window<'_>) -> bool {
        let proves = |clues: &Vec<u8>| {
            *clues != self.contents.values
                && self.shapes.iter().any(|shape| {
                    Orderliness::of(clues, shape).clashes() == 0 && has_one_solution(clues, shape)
                })
        };
        self.size() <= LARGEST_SOLVED_FOR_PROOF
            && self.contents.likely_clues(window).iter().any(proves)
    }

    /// Whether it is full and nothing clashes.
    pub fn is_solution(&self) -> bool {
        self.order.digits == self.contents.values.len() && self.order.clashes() == 0
    }

    /// Whether formulas work out most of its digits.
    pub fn is_computed(&self) -> bool {
        self.contents.computed * 2 > self.order.digits
    }

    /// Whether it looks like a whole grid from the inside.
    pub fn is_grid_like(&self) -> bool {
        self.order.is_orderly() && self.contents.bad <= 2 && self.contents.most_empty_lines() <= 2
    }
}

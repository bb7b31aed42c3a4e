//! Fits a grid into a range that the user has named.

use super::evidence::Evidence;
use super::fit::Contender;
use super::layouts::Strip;
use super::region::Region;
use super::window::Window;
use crate::find::guide::Guide;
use crate::grid::Shape;
use crate::sheet::{Axis, GridRange, Spacing};

/// The size and spacing that make the most sense of what the range holds.
pub fn fit(region: &Region<'_>, named: GridRange, guide: &Guide) -> Option<Evidence> {
    let spacings = |axis: Axis, size: usize| -> Vec<Spacing> {
        let length = named.span(axis).len() as u32;
        let mut spacings =
            Strip::over(region, axis, named).spacings(size, length.saturating_sub(size as u32));
        spacings.extend((size == 9).then_some(Spacing::BOXES_APART));
        // Merged cells reach past the last line that holds anything.
        spacings.retain(|it| [1, it.step()].contains(&length.saturating_sub(it.reach())));
        spacings
    };
    let mut best: Option<Contender> = None;
    for &size in Shape::SIZES.iter().filter(|&&size| guide.size().is_none_or(|it| it == size)) {
        let all_columns = spacings(Axis::Columns, size);
        for rows in spacings(Axis::Rows, size) {
            for &columns in &all_columns {
                let window = Window::new(region, GridRange { rows, columns, ..named });
                let next = Contender::of(&window, Evidence::of(&window, guide), guide);
                // A range with just the lines of a grid means that grid.
                let rank = |it: &Contender| {
                    (it.evidence.range.is_dense() && it.evidence.size() == 9, it.fit)
                };
                if best.as_ref().is_none_or(|best| rank(&next) > rank(best)) {
                    best = Some(next);
                }
            }
        }
    }
    best.map(|best| best.evidence)
}

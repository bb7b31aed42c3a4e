//! Fits a grid into a range that the user has named.

use super::evidence::Evidence;
use super::layouts::{Strip, regular_spacings};
use super::region::Region;
use super::window::{Axis, Window};
use crate::find::guide::Guide;
use crate::grid::Shape;
use crate::sheet::{Area, GridRange, Spacing};

/// The size and spacing that make the most sense of what the area holds.
pub fn fit(region: &Region<'_>, area: Area, guide: &Guide) -> Option<Evidence> {
    let (top, left) = (area.first.row, area.first.column);
    let strip = |axis: Axis| {
        let (start, across) = axis.place(top, left);
        Strip {
            region,
            axis,
            start,
            across: across..across + axis.place(area.height(), area.width()).1,
        }
    };
    let spacings = |axis: Axis, size: usize| -> Vec<Spacing> {
        let (strip, length) = (strip(axis), axis.place(area.height(), area.width()).0);
        // Merged cells reach past the last line that holds anything.
        let fills = |spacing: &Spacing| {
            [1, spacing.step()].contains(&(length.saturating_sub(spacing.reach())))
        };
        let is_clear = |spacing: &Spacing| {
            *spacing == Spacing::BOXES_APART || strip.has_clear_spacers(*spacing)
        };
        regular_spacings(size)
            .iter()
            .copied()
            .chain(strip.irregular_spacings(size, length))
            .filter(fills)
            .filter(is_clear)
            .collect()
    };
    let mut fits = Vec::new();
    for &size in
        Shape::SIZES.iter().filter(|&&size| guide.size().is_none_or(|wanted| wanted == size))
    {
        for rows in spacings(Axis::Rows, size) {
            for columns in spacings(Axis::Columns, size) {
                fits.push(Evidence::of(
                    &Window::new(region, GridRange { top, left, rows, columns }),
                    guide,
                ));
            }
        }
    }
    let digits = region.count(top..area.last.row + 1, left..area.last.column + 1).digits(9);
    let faults = |fit: &Evidence| fit.order.clashes() + 2 * digits.saturating_sub(fit.order.digits);
    let fewest = fits.iter().map(faults).min()?;
    fits.retain(|fit| faults(fit) == fewest);
    let is_alone = fits.len() == 1;
    let is_dense = |fit: &Evidence| fit.range.rows.is_dense() && fit.range.columns.is_dense();
    fits.into_iter().min_by_key(|fit| {
        (fit.drawn != Ok(true), !is_alone && !fit.is_proven(), !is_dense(fit), fit.size() != 9)
    })
}

//! A stray empty line in a grid with a blank edge leaves a block of just the right size. Its edges do not tell.

use super::evidence::Evidence;
use super::layouts::{Strip, has_clear_spacers};
use super::region::Region;
use super::window::{Axis, Window};
use crate::find::guide::Guide;
use crate::sheet::{GridRange, Spacing};

/// How far from the block the grid may start.
const FARTHEST_SHIFT: u32 = 3;

/// The smallest window that steps over an empty line of an unproven block and is more convincing: it has
/// exactly one solution, or it is mostly filled in and takes in more digits with no more clashes.
pub fn better_without_a_line(
    region: &Region<'_>,
    block: &Evidence,
    guide: &Guide,
) -> Option<Evidence> {
    let (range, size) = (block.range, block.size());
    if block.contents.most_empty_lines() == 0
        || block.is_proven()
        || block.has_proven_clues(&Window::new(region, range))
    {
        return None;
    }
    let [all_rows, all_columns] = Axis::BOTH.map(|axis| {
        let (first, across) = axis.place(range.top, range.left);
        let across = across..axis.place(range.bottom(), range.right()).1 + 1;
        let mut ways = Vec::new();
        for start in first.saturating_sub(FARTHEST_SHIFT)..=first + FARTHEST_SHIFT {
            let strip = Strip { region, axis, start, across: across.clone() };
            let spacings = [Spacing::dense(size)].into_iter().chain(strip.skipping_one(size));
            ways.extend(spacings.map(|spacing| (start, spacing)));
        }
        ways
    });
    let windows = all_rows.iter().flat_map(|&(top, rows)| {
        all_columns.iter().map(move |&(left, columns)| GridRange { top, left, rows, columns })
    });
    // Sums and labels beside a 9x9 are known by their larger numbers and letters.
    let most_beyond_nine =
        if size > 9 { usize::MAX } else { region.count_in(range).beyond_nine() + 1 };
    let holds_block = |&other: &GridRange| {
        !(other.rows.is_dense() && other.columns.is_dense())
            && region.count_in(other).digits(size) >= block.order.digits
            && region.count_in(other).beyond_nine() <= most_beyond_nine
            && region.cut_sides(other) == 0
            && has_clear_spacers(region, other)
            && region.is_open(other)
    };
    let mut windows: Vec<GridRange> = windows.filter(holds_block).collect();
    let is_better = |other: &Evidence| {
        other.is_proven()
            || other.order.is_overwhelming()
                && other.order.digits >= block.order.digits + 2
                && other.order.clashes() <= block.order.clashes()
    };
    windows.sort_by_key(|other| other.area().height() + other.area().width());
    windows
        .into_iter()
        .map(|other| Evidence::of(&Window::new(region, other), guide))
        .find(is_better)
}

//! The windows that are worth weighing. Only counts are looked at here, so a large table is passed over quickly.

use super::layouts::{Strip, is_regular};
use super::region::{Region, Tenure};
use super::window::Side;
use crate::find::order::{fewest_clues, has_share_beyond_nine};
use crate::grid::Shape;
use crate::sheet::{Axis, GridRange, Spacing};

/// A window that has more cells than this against its edges cuts through something.
const MOST_CUT: usize = 3;
/// Amid more digits than this, the empty lines round a window may have come by chance.
const MANY_DIGITS: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The windows whose lines lie regularly, and whose top and left edges cut nothing.
    Plain,
    All,
}

/// The windows with their top left corner here.
pub fn windows_at(region: &Region<'_>, scope: Scope, top: u32, left: u32) -> Vec<GridRange> {
    let mut windows = Vec::new();
    if region.tenure(top, left) == Tenure::Taken
        || region.count(top..top + 9, left..left + 9).digits(10) == 0
    {
        return windows;
    }
    let is_drawn = region.is_drawn_corner(top, left);
    let is_amid_table =
        !is_drawn && region.digits > MANY_DIGITS && is_amid_table(region, top, left);
    if is_amid_table && scope == Scope::Plain {
        return windows;
    }
    for &size in Shape::SIZES {
        let dense = GridRange::dense(top, left, size);
        let lacks_tens = size == 10 && region.count_in(dense).beyond_nine() == 0;
        if is_amid_table && (size < 9 || lacks_tens) || !suits_size(region, dense) {
            continue;
        }
        let leading_cut = || {
            Side::LEADING.iter().map(|&side| cut(region, dense, side, size / 3 + 1)).sum::<usize>()
        };
        if scope == Scope::Plain && leading_cut() > 0 || lacks_tens && leading_cut() > 1 {
            continue;
        }
        let may_spread = !is_amid_table && (is_drawn || leading_cut() <= MOST_CUT);
        let mut keep =
            |range| windows.extend(is_worth_weighing(region, range, is_drawn).then_some(range));
        if !may_spread {
            keep(dense);
            continue;
        }
        let [all_rows, all_columns] = Axis::BOTH.map(|axis| spacings(region, axis, dense, scope));
        for &rows in &all_rows {
            all_columns.iter().for_each(|&columns| keep(GridRange { top, left, rows, columns }));
        }
    }
    windows
}

/// Whether the lines above the corner and on its left are all in use.
fn is_amid_table(region: &Region<'_>, top: u32, left: u32) -> bool {
    let is_busy = |axis: Axis| {
        let (line, across) = axis.place(top, left);
        // A gap that is only as long as a grid comes by chance.
        let is_used = |back| {
            !region.count_along(axis, line - back..line - back + 1, across..across + 24).is_empty()
        };
        line >= 3 && (1..=3).all(is_used)
    };
    Axis::BOTH.into_iter().any(is_busy)
}

fn suits_size(region: &Region<'_>, range: GridRange) -> bool {
    let (size, counts) = (range.size(), region.count_in(range));
    counts.digits(size) > 0
        && match size {
            ..=6 => counts.above_six() <= 1 + counts.digits(size) / 8,
            7..=10 => true,
            _ => has_share_beyond_nine(counts.beyond_nine(), counts.digits(size), size),
        }
}

/// The spacings that the lines beside this dense window allow along one axis.
fn spacings(region: &Region<'_>, axis: Axis, dense: GridRange, scope: Scope) -> Vec<Spacing> {
    let ((start, across), size) = (axis.place(dense.top, dense.left), dense.size());
    let strip = |lines| Strip::of(region, axis, start..start + lines, across..across + size as u32);
    let (near, side_by_side) = (strip(size as u32), Spacing::dense(size));
    let is_solid = (1..size)
        .all(|line| !Spacing::skipping(size, 1 << line).is_some_and(|it| near.is_clear(it)));
    if is_solid {
        return vec![side_by_side];
    }
    let strip = strip(3 * size as u32 + 4);
    if scope == Scope::Plain { strip.regular_spacings(size) } else { strip.spacings(size, 1) }
}

fn is_worth_weighing(region: &Region<'_>, range: GridRange, is_drawn: bool) -> bool {
    let (size, counts) = (range.size(), region.count_in(range));
    let digits = counts.digits(size);
    let is_outlined = is_drawn || counts.written() + size >= size * size;
    let fewest = if is_outlined { 2 } else { fewest_clues(size).div_ceil(2).max(3) };
    if digits < fewest || !suits_size(region, range) {
        return false;
    }
    let cuts = Side::ALL.map(|side| cut(region, range, side, size - 1));
    // Only its very edges tell a 10x10 that has no 10 from a 9x9.
    if size > 9
        && counts.beyond_nine() == 0
        && (cuts.iter().sum::<usize>() > 1
            || !is_drawn && Side::ALL.into_iter().any(|side| written(region, range, side, 0) == 0))
    {
        return false;
    }
    let cut_sides = cuts.iter().filter(|&&cells| cells > 0).count();
    let is_in_line = cuts[0] + cuts[1] == 0 || cuts[2] + cuts[3] == 0;
    let follows_a_grid = || {
        range.top > 0
            && [range.left, range.right()]
                .iter()
                .all(|&it| region.tenure(range.top - 1, it) != Tenure::Loose)
    };
    let has_strays = !is_regular(range.rows) || !is_regular(range.columns);
    let is_bounded = cuts.iter().sum::<usize>()
        <= if has_strays {
            1
        } else if size < 8 {
            2
        } else {
            MOST_CUT
        }
        || is_drawn && range.rows == range.columns
        || range.is_dense()
            && cut_sides == 1
            && (counts.written() == size * size || size >= 8 && follows_a_grid())
        || (is_in_line || size >= 8)
            && range.rows == range.columns
            && digits >= fewest_clues(size)
            && is_tidy(region, range, if is_in_line && size >= 8 { 0.4 } else { 0.14 });
    let lies_well = |axis: Axis| {
        let (strip, spacing) = (Strip::over(region, axis, range), range.spacing(axis));
        let most_empty = if is_drawn && is_regular(spacing) { size } else { (size / 3).max(2) };
        strip.is_clear(spacing)
            && (strip.needs_its_strays(spacing) || is_drawn && spacing.spacers().count_ones() == 1)
            && strip.empty_lines(spacing) <= most_empty
    };
    // A piece of a larger grid has digits that are too large for it.
    let is_a_piece = || {
        let spots =
            range.lines(Axis::Rows).flat_map(|row| region.in_row(row, range.lines(Axis::Columns)));
        size < 9
            && spots
                .filter(|spot| spot.number.is_some_and(|it| it > size as f32 && it < 26.0))
                .count()
                > 1 + digits / 8
    };
    is_bounded
        && (is_drawn || !is_a_piece())
        && Axis::BOTH.into_iter().all(lies_well)
        && region.is_open(range)
}

/// The cells that touch this side, unless they are hidden, or are enough for labels or sums and have a gap after them.
fn cut(region: &Region<'_>, range: GridRange, side: Side, fewest_labels: usize) -> usize {
    let written = |distance| written(region, range, side, distance);
    let touching = written(1);
    let is_margin = touching >= fewest_labels && written(2).min(written(3)) <= 2;
    if is_margin { 0 } else { touching }
}

#[inline]
fn written(region: &Region<'_>, range: GridRange, side: Side, distance: u32) -> usize {
    let line = side.line(range, distance);
    match line == u32::MAX || distance > 0 && region.buffer.is_hidden(side.axis, line) {
        true => 0,
        false => {
            region.count_along(side.axis, line..line + 1, range.span(side.axis.other())).written()
        }
    }
}

/// Whether its rows and columns have at most this share of the repeats that random digits would have.
fn is_tidy(region: &Region<'_>, range: GridRange, share: f64) -> bool {
    let size = range.size();
    let by_chance = (region.count_in(range).digits(size).pow(2) / size.pow(2)) as f64;
    let most = ((share * by_chance) as usize).max(usize::from(size >= 8));
    let (mut in_columns, mut repeats) = ([0u64; 25], 0);
    range.lines(Axis::Rows).all(|row| {
        let mut in_row = 0;
        for (spot, in_column) in region.in_row(row, range.lines(Axis::Columns)).zip(&mut in_columns)
        {
            let bit = spot.symbol.filter(|_| spot.is_digit_like()).map_or(0, |symbol| symbol.bit());
            repeats += usize::from((in_row | *in_column) & bit != 0);
            (in_row, *in_column) = (in_row | bit, *in_column | bit);
        }
        repeats <= most
    })
}

//! The ways in which a grid's lines can lie from a given corner: side by side, or with lines between.

use std::ops::Range;
use std::sync::LazyLock;

use super::region::Region;
use crate::grid::set_bits;
use crate::sheet::{Axis, GridRange, Medium, Spacing};

/// The most stray empty lines in a row that a grid is followed across.
const MOST_STRAY_LINES: u32 = 3;
/// A named range may have more empty lines than can be tried in every way.
const MOST_WAYS: usize = 64;

/// Side by side first; then with spacers between the boxes, between all the cells, or both.
pub fn regular_spacings(size: usize) -> &'static [Spacing] {
    static BY_SIZE: LazyLock<Vec<Vec<Spacing>>> = LazyLock::new(|| {
        let of_size = |size: usize| {
            let boxes = (2..size)
                .filter(|side| size.is_multiple_of(*side) && side.max(&(size / side)) <= &5);
            let mut spacings = Vec::new();
            for (step, apart) in [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (3, 0), (3, 1)] {
                for side in boxes.clone() {
                    let spacing =
                        Spacing::of((0..size).map(|line| line * step + line / side * apart));
                    spacings.extend(spacing.filter(|spacing| !spacings.contains(spacing)));
                }
            }
            spacings
        };
        (0..=25).map(of_size).collect()
    });
    &BY_SIZE[size]
}

pub fn is_regular(spacing: Spacing) -> bool {
    regular_spacings(spacing.lines()).contains(&spacing)
}

/// What some lines of one axis hold, as a bit for each from the first.
#[derive(Clone, Copy)]
pub struct Strip {
    written: u64,
    digits: u64,
    hidden: u64,
    has_strays: bool,
}

impl Strip {
    pub fn of(region: &Region<'_>, axis: Axis, lines: Range<u32>, across: Range<u32>) -> Self {
        let has_strays = region.medium() != Medium::FreeText;
        let mut strip = Self { written: 0, digits: 0, hidden: 0, has_strays };
        for (offset, line) in lines.take(GridRange::MOST_LINES as usize).enumerate() {
            let counts = region.count_along(axis, line..line + 1, across.clone());
            strip.written |= u64::from(!counts.is_empty()) << offset;
            strip.digits |= u64::from(counts.digits(10) > 0) << offset;
            strip.hidden |= u64::from(region.buffer.is_hidden(axis, line)) << offset;
        }
        strip
    }

    /// The lines that the window spans along this axis.
    pub fn over(region: &Region<'_>, axis: Axis, range: GridRange) -> Self {
        let (rows, columns) = (range.top..range.bottom() + 1, range.left..range.right() + 1);
        let (lines, across) = axis.place(rows, columns);
        Self::of(region, axis, lines, across)
    }

    /// How many of the grid's own lines hold nothing.
    pub fn empty_lines(self, spacing: Spacing) -> usize {
        (spacing.own_lines() & !self.written).count_ones() as usize
    }

    /// Whether the lines that it steps over could be spacers. Those between boxes may hold rules such as `-`.
    pub fn is_clear(self, spacing: Spacing) -> bool {
        let used = if spacing.step() == 1 { self.digits } else { self.written };
        spacing.spacers() & used & !self.hidden == 0
    }

    /// Whether it steps over strays only amid the digits, and over several only if digits mark both its ends.
    pub fn needs_its_strays(self, spacing: Spacing) -> bool {
        let (strays, used) = (spacing.spacers() & !self.hidden, spacing.own_lines() & self.written);
        strays == 0
            || is_regular(spacing)
            || used.trailing_zeros() < strays.trailing_zeros()
                && used.leading_zeros() < strays.leading_zeros()
                && (strays.count_ones() == 1 || self.empty_lines(spacing) <= 1)
    }

    pub fn regular_spacings(self, size: usize) -> Vec<Spacing> {
        regular_spacings(size).iter().copied().filter(|&spacing| self.is_clear(spacing)).collect()
    }

    /// Every spacing that steps only over spacers, hidden lines, over all the empty lines, or over up to so many of them.
    pub fn spacings(self, size: usize, most_strays: u32) -> Vec<Spacing> {
        let mut spacings = self.regular_spacings(size);
        let mut add = |spacing: Option<Spacing>| {
            spacings.extend(spacing.filter(|spacing| !spacings.contains(spacing)));
            spacings.len() < MOST_WAYS
        };
        add(Spacing::skipping(size, self.hidden));
        if self.has_strays {
            let lines = size as u32 + most_strays;
            add(Spacing::skipping(size, !self.written)
                .filter(|it| it.widest_gap() <= MOST_STRAY_LINES && it.reach() < 2 * size as u32));
            let between = u64::MAX.checked_shl(self.written.trailing_zeros()).unwrap_or(0)
                & u64::MAX.checked_shr(self.written.leading_zeros()).unwrap_or(0);
            let empty = !self.written & between & u64::MAX >> u64::BITS.saturating_sub(lines);
            for strays in 1..=most_strays {
                each_subset(empty, strays, 0, &mut |skipped| add(Spacing::skipping(size, skipped)));
            }
        }
        spacings
    }
}

/// Visits `chosen` with each `count` bits of `bits`, for as long as `visit` holds.
fn each_subset(bits: u64, count: u32, chosen: u64, visit: &mut impl FnMut(u64) -> bool) -> bool {
    if count == 0 {
        return visit(chosen);
    }
    bits.count_ones() < count
        || set_bits(bits).all(|bit| {
            each_subset(bits >> bit >> 1 << 1 << bit, count - 1, chosen | 1 << bit, visit)
        })
}

//! The ways in which a grid's lines can lie from a given corner: side by side, or with spacers.

use std::ops::Range;
use std::sync::LazyLock;

use super::region::{CellFate, Region};
use super::window::Axis;
use crate::find::guide::Guide;
use crate::find::order::{fewest_clues, has_share_beyond_nine};
use crate::grid::Shape;
use crate::sheet::{GridRange, Line, Look, Medium, Spacing};

/// The most stray empty lines in a row that a grid is followed across.
pub const MOST_STRAY_LINES: usize = 3;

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

pub fn is_regular(range: GridRange) -> bool {
    [range.rows, range.columns]
        .iter()
        .all(|spacing| regular_spacings(range.size()).contains(spacing))
}

/// A band of the sheet in which lines of one axis are looked for.
#[derive(Clone)]
pub struct Strip<'a> {
    pub region: &'a Region<'a>,
    pub axis: Axis,
    pub start: u32,
    pub across: Range<u32>,
}

impl Strip<'_> {
    fn written(&self, offset: u32) -> usize {
        let line = self.start + offset;
        self.axis.count(self.region, line..line + 1, self.across.clone()).written()
    }

    fn written_before(&self) -> usize {
        self.axis
            .count(self.region, self.start.saturating_sub(1)..self.start, self.across.clone())
            .written()
    }

    fn is_loose(&self, lines_before: u32) -> bool {
        let (row, column) =
            self.axis.place(self.start.wrapping_sub(lines_before), self.across.start);
        self.region.standing(row, column) == CellFate::Loose
    }

    /// Spacers between boxes may hold rules such as `-`, but no digits.
    pub fn has_clear_spacers(&self, spacing: Spacing) -> bool {
        spacing.spacers().all(|offset| {
            let line = self.start + offset;
            let counts = self.axis.count(self.region, line..line + 1, self.across.clone());
            if spacing.step() == 1 {
                counts.digits(spacing.lines()) == 0
            } else {
                counts.is_empty()
            }
        })
    }

    /// The ways to step over just one empty line, whichever others are the grid's own.
    pub fn skipping_one(&self, size: usize) -> impl Iterator<Item = Spacing> {
        let strays = (1..size).filter(|&line| self.written(line as u32) == 0);
        strays.filter_map(move |stray| Spacing::of((0..=size).filter(|&line| line != stray)))
    }

    /// The ways to step over empty lines that follow no pattern, within `length` lines.
    pub fn irregular_spacings(&self, size: usize, length: u32) -> Vec<Spacing> {
        let followed = |is_there: &dyn Fn(u32) -> bool| -> Vec<usize> {
            let (mut lines, mut next) = (Vec::new(), 0);
            while let Some(offset) =
                (next..length).take(MOST_STRAY_LINES + 1).find(|&offset| is_there(offset))
                && lines.len() < size
            {
                lines.push(offset as usize);
                next = offset + 1;
            }
            lines
        };
        let written = followed(&|offset| self.written(offset) > 0);
        if written.len() + 1 < size {
            let is_possible = written.len() + size / 3 >= size && length as usize > size;
            return if is_possible { self.skipping_one(size).collect() } else { Vec::new() };
        }
        // A line with no fields or no style at all is a stray, and other empty ones are the grid's own.
        let styled = followed(&|offset| {
            let mut spots = self.across.clone().map(|across| {
                let (row, column) = self.axis.place(self.start + offset, across);
                self.region.at(row, column)
            });
            spots.any(|spot| spot.look.has_style || spot.is_written())
        });
        let with_blank = |blank: usize| {
            let mut lines = written[..size - 1].to_vec();
            lines.insert(lines.binary_search(&blank).err()?, blank);
            Some(lines)
        };
        let blanks = (0..=written[size - 2] + 1).filter_map(with_blank);
        let mut spacings = Vec::new();
        for lines in [styled, written.clone()].into_iter().chain(blanks) {
            let is_new = |spacing: &Spacing| {
                lines.len() == size
                    && lines[0] == 0
                    && !spacings.contains(spacing)
                    && !regular_spacings(size).contains(spacing)
            };
            spacings.extend(Spacing::of(lines.iter().copied()).filter(is_new));
        }
        spacings
    }

    /// Whether every cell of the line has a style, or else none has. `None` for a mixed line.
    fn is_styled(&self, offset: u32) -> Option<bool> {
        let mut styles = self.across.clone().map(|across| {
            let (row, column) = self.axis.place(self.start.wrapping_add(offset), across);
            self.region.at(row, column).look.has_style
        });
        let first = styles.next()?;
        styles.all(|style| style == first).then_some(first)
    }

    /// The lines of a drawn grid that bare, empty lines were put into.
    fn parted_drawing(&self, size: usize) -> Option<Spacing> {
        let is_styled = |offset| self.is_styled(offset) == Some(true);
        if !self.region.is_drawn || !is_styled(0) || is_styled(u32::MAX) {
            return None;
        }
        let lines: Vec<u32> = (0..(size + MOST_STRAY_LINES) as u32)
            .filter(|&offset| is_styled(offset))
            .take(size)
            .collect();
        let last = *lines.get(size - 1)?;
        let is_bare = |offset| self.is_styled(offset) == Some(false) && self.written(offset) == 0;
        let is_parted =
            !is_styled(last + 1) && (0..last).all(|offset| is_styled(offset) || is_bare(offset));
        Spacing::of(lines.iter().map(|&line| line as usize))
            .filter(|spacing| is_parted && !regular_spacings(size).contains(spacing))
    }

    /// The irregular spacings that are worth trying: where a line is empty and the digits go on, and then stop.
    fn stretched(&self, size: usize) -> Vec<Spacing> {
        if let Some(spacing) = self.parted_drawing(size) {
            return vec![spacing];
        }

        let end = self.start + size as u32;
        let beyond =
            self.axis.count(self.region, end..end + MOST_STRAY_LINES as u32, self.across.clone());
        if self.region.medium() == Medium::FreeText
            || beyond.digits(size) < 2
            || (1..size as u32).all(|offset| self.written(offset) > 0)
            || self
                .axis
                .count(self.region, self.start.saturating_sub(2)..self.start, self.across.clone())
                .written()
                >= 3
                && self.is_loose(2)
                && self.written_before() < size
        {
            return Vec::new();
        }
        let mut spacings =
            self.irregular_spacings(size, GridRange::MOST_LINES.min(2 * size as u32));
        // A number alone at either end is more likely a title.
        let ends_well = |last: u32| {
            self.written(0) != 1 && self.written(last) != 1 && self.written(last + 1) <= 1
        };
        // A last line with most of the larger numbers or letters holds sums or labels.
        let beyond_nine =
            |lines| self.axis.count(self.region, lines, self.across.clone()).beyond_nine();
        let ends_in_sums = |last: u32| {
            size <= 9 && beyond_nine(last..last + 1) > beyond_nine(self.start..last).max(1)
        };
        spacings.retain(|spacing| {
            ends_well(spacing.reach()) && !ends_in_sums(self.start + spacing.reach())
        });
        spacings
    }
}

/// Which windows are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Those with a regular spacing that cut through nothing, unless it is a grid under them.
    Plain,
    Regular,
    All,
}

/// The windows with their top left corner here that hold enough to be worth measuring.
pub fn windows_at(
    region: &Region<'_>,
    guide: &Guide,
    scope: Scope,
    top: u32,
    left: u32,
) -> Vec<GridRange> {
    let mut windows = Vec::new();
    if region.is_claimed(top, left) || region.is_claimed(top + 3, left + 3) {
        return windows;
    }
    let is_drawn = region.is_drawn_corner(top, left);

    if !is_drawn && region.count(top..top + 9, left..left + 9).written() < 2 {
        return windows;
    }
    for &size in Shape::SIZES {
        if size < 9
            && !is_drawn
            && guide.size() != Some(size)
            && region.is_too_much_for_small_grids()
        {
            continue;
        }
        let side = size as u32;
        let near = region.count(top..top + side, left..left + side);
        let suits_size = match size {
            _ if guide.size() == Some(size) => true,
            ..=6 => near.above_six() <= 1,
            7..=9 => true,
            _ => {
                has_share_beyond_nine(near.beyond_nine(), near.digits(size), size)
                    && region.digits >= fewest_clues(size)
            }
        };
        if !suits_size || near.digits(size) == 0 {
            continue;
        }
        let rows_over = |columns: Spacing| Strip {
            region,
            axis: Axis::Rows,
            start: top,
            across: left..left + columns.reach() + 1,
        };
        let columns_over = |rows: Spacing| Strip {
            region,
            axis: Axis::Columns,
            start: left,
            across: top..top + rows.reach() + 1,
        };
        let fitting = |strip: Strip<'_>| -> Vec<Spacing> {
            regular_spacings(size)
                .iter()
                .copied()
                .filter(|&spacing| strip.has_clear_spacers(spacing))
                .collect()
        };
        // Whatever the spacing, a grid cannot start in the middle of a line of digits on both axes.
        let is_cut_off = |strip: Strip<'_>| {
            strip.is_loose(1) && (2..=size / 2).contains(&strip.written_before())
        };
        let dense = Spacing::dense(size);
        if !is_drawn
            && is_cut_off(rows_over(dense))
            && is_cut_off(columns_over(dense))
            && near.digits(size) * 4 < size * size * 3
        {
            continue;
        }
        let mut all_rows = fitting(rows_over(dense));
        let all_columns = fitting(columns_over(dense));
        let may_stretch = scope == Scope::All
            && near.digits(size) * 2 >= fewest_clues(size)
            && (size >= 9 || guide.size() == Some(size) || region.digits <= size * size);
        if may_stretch {
            for &columns in all_columns.iter().take(2) {
                let stretched = rows_over(columns).stretched(size);
                all_rows.extend(
                    stretched
                        .into_iter()
                        .filter(|rows| !all_rows.contains(rows))
                        .collect::<Vec<_>>(),
                );
            }
        }
        for &rows in &all_rows {
            let stretched = if may_stretch && rows.step() == 1 {
                columns_over(rows).stretched(size)
            } else {
                Vec::new()
            };
            for &columns in all_columns.iter().chain(&stretched) {
                let range = GridRange { top, left, rows, columns };
                if (scope != Scope::Plain || is_plain(region, range))
                    && holds_enough(region, guide, range, is_drawn)
                    && has_clear_spacers(region, range)
                    && region.is_open(range)
                {
                    windows.push(range);
                }
            }
        }
    }
    windows
}

fn is_plain(region: &Region<'_>, range: GridRange) -> bool {
    let (rows, columns) = (range.top..range.bottom() + 1, range.left..range.right() + 1);
    let is_stacked = range.rows.is_dense()
        && (2..range.size() - 1).contains(&region.count(rows.end..rows.end + 1, columns).written());
    region.cut_sides(range) <= usize::from(is_stacked)
}

pub fn has_clear_spacers(region: &Region<'_>, range: GridRange) -> bool {
    let GridRange { top, left, rows, columns } = range;
    Strip { region, axis: Axis::Rows, start: top, across: left..range.right() + 1 }
        .has_clear_spacers(rows)
        && Strip { region, axis: Axis::Columns, start: left, across: top..range.bottom() + 1 }
            .has_clear_spacers(columns)
}

fn holds_enough(region: &Region<'_>, guide: &Guide, range: GridRange, is_drawn: bool) -> bool {
    let (size, counts) = (range.size(), region.count_in(range));
    let digits = counts.digits(size);
    let is_dense = range.rows.is_dense() && range.columns.is_dense();

    let is_mostly_full = digits * 4 >= size * size * 3;
    let is_framed = || {
        let Look { top, left, .. } = region.at(range.top, range.left).look;
        is_drawn && top.min(left) != Line::None
    };
    // A grid may have something beside it, or another grid under it. The less usual its layout, the less is allowed.
    let most_cuts = match () {
        () if is_dense && size >= 9 => {
            if is_mostly_full || is_framed() {
                4
            } else {
                1
            }
        }
        () if is_dense || range.rows == range.columns && is_regular(range) => {
            usize::from(is_mostly_full || is_framed()) * 2
        }
        () => 0,
    };
    if region.cut_sides(range) > most_cuts {
        return false;
    }
    if size < 9 && guide.size() != Some(size) {
        let (below, beside) = (range.bottom() + 1, range.right() + 1);
        let ends = || {
            region.count(below..below + 1, range.left..beside).written() <= 2
                && region.count(range.top..below, beside..beside + 1).written() <= 1
        };
        // Diagonals and jigsaw regions let a puzzle do with fewer clues.
        return (digits + 1 >= fewest_clues(size) || digits >= 2 && is_framed())
            && (size > 6 || counts.above_six() <= 1)
            && (ends() || is_drawn);
    }
    let is_nearly_all = region.digits <= digits + 4 * size;
    digits >= fewest_clues(size)
        || digits >= if is_dense { 2 } else { size }
            && (is_nearly_all || counts.written() + 3 >= size * size || is_drawn)
}

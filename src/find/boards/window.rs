//! The cells that would make a grid, seen so that rows and columns can be treated alike.

use std::ops::Range;

use super::buffer::Spot;
use super::region::{Counts, Region};
use crate::sheet::{GridRange, Line, Look, Spacing};

pub use crate::sheet::Axis;

impl Axis {
    pub fn count(self, region: &Region<'_>, lines: Range<u32>, across: Range<u32>) -> Counts {
        let (rows, columns) = self.place(lines, across);
        region.count(rows, columns)
    }
}

/// What parts two neighbouring cells.
#[derive(Clone, Copy, Default)]
pub struct Wall {
    pub border: Line,
    pub changes_fill: bool,
}

impl Wall {
    /// Between two cells that touch, the first being above the other or on its left.
    #[inline]
    pub fn between(near: &Look, far: &Look, axis: Axis) -> Self {
        let border =
            if axis == Axis::Rows { near.bottom.max(far.top) } else { near.right.max(far.left) };
        Self { border, changes_fill: near.fill != far.fill }
    }

    /// From 0 to 3.
    pub fn weight(self) -> u8 {
        self.border as u8 + u8::from(self.changes_fill)
    }
}

pub struct Window<'a> {
    pub region: &'a Region<'a>,
    pub range: GridRange,
    pub size: usize,
    /// By axis, the sheet's line for each of the grid's.
    lines: [[u32; 25]; 2],
}

impl<'a> Window<'a> {
    pub fn new(region: &'a Region<'a>, range: GridRange) -> Self {
        let mut lines = [[0; 25]; 2];
        let starts = [(range.top, range.rows), (range.left, range.columns)];
        for (lines, (start, spacing)) in lines.iter_mut().zip(starts) {
            lines
                .iter_mut()
                .zip(spacing.offsets())
                .for_each(|(line, offset)| *line = start + offset);
        }
        Self { region, range, size: range.size(), lines }
    }

    pub fn lines(&self, axis: Axis) -> &[u32] {
        &self.lines[axis as usize][..self.size]
    }

    pub fn spacing(&self, axis: Axis) -> Spacing {
        axis.place(self.range.rows, self.range.columns).0
    }

    /// From its first line to its last.
    pub fn span(&self, axis: Axis) -> Range<u32> {
        self.lines(axis)[0]..self.lines(axis)[self.size - 1] + 1
    }

    /// In reading order.
    pub fn spots(&self) -> Vec<&'a Spot> {
        let mut spots = Vec::with_capacity(self.size * self.size);
        for &row in self.lines(Axis::Rows) {
            self.region.gather(row, self.lines(Axis::Columns), &mut spots);
        }
        spots
    }

    /// The cells of any line of the sheet that lie level with the window's.
    pub fn along(&self, axis: Axis, line: u32) -> impl Iterator<Item = &'a Spot> {
        self.lines(axis.other()).iter().map(move |&across| {
            let (row, column) = axis.place(line, across);
            self.region.at(row, column)
        })
    }

    /// The same, without those that another grid explains.
    pub fn loose_along(&self, axis: Axis, line: u32) -> impl Iterator<Item = &'a Spot> {
        self.lines(axis.other()).iter().map(move |&across| {
            let (row, column) = axis.place(line, across);
            self.region.loose(row, column)
        })
    }

    /// What lies between two lines of this axis, where a line of the other crosses them.
    pub fn wall(&self, axis: Axis, before: u32, after: u32, across: u32) -> Wall {
        let look = |line| {
            let (row, column) = axis.place(line, across);
            &self.region.at(row, column).look
        };
        let border = |step: u32| {
            let (near, far) =
                (look(before.wrapping_add(step)), look(before.wrapping_add(step + 1)));
            Wall::between(near, far, axis).border
        };
        Wall {
            border: (0..after.wrapping_sub(before)).map(border).max().unwrap_or_default(),
            changes_fill: look(before).fill != look(after).fill,
        }
    }
}

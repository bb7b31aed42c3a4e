//! Where a grid may start. This is what passes over a large table without looking at its windows.

use std::ops::Range;

use super::occupancy::Occupancy;
use super::region::{Band, CellFate, Region};
use crate::find::order::fewest_clues;
use crate::grid::set_bits;
use crate::sheet::Area;

/// The lines before a grid may hold its labels and an id or title, but one of so many is a gap.
const LINES_BEFORE: u32 = 3;
const LONG_GAP: u32 = 48;
/// So many digits in the three lines along a side are more than a title.
const CROWD: usize = 3;
/// A block with more digits than this is mostly filled in.
const HALF: usize = 9 * 9 / 2;
/// How many corners are weighed together, as the bits of a word that also holds the lines round them.
const RUN: u32 = Occupancy::WORD - 9 - 2 * LINES_BEFORE;

/// The first of `lefts` at which a grid may start in this row.
pub fn next_corner(region: &Region<'_>, top: u32, lefts: Range<u32>) -> Option<u32> {
    let has_marks = region.has_marks_in(top + 3..top + 4);
    let is_taken = |left: u32| {
        has_marks
            && (region.is_claimed(top + 3, left)
                || region.is_claimed(top + 3, left + 3)
                || region.is_claimed(top, left))
    };
    let lefts = lefts.clone().find(|&left| !is_taken(left))?..lefts.end;
    let row = CornerRow::new(region, top);
    lefts.clone().step_by(RUN as usize).find_map(|start| {
        let run = start..lefts.end.min(start + RUN);
        let gaps = row.gaps(run.clone());
        let is_corner = |&left: &u32| {
            let has = |gaps: u64| gaps >> (left - start) & 1 != 0;
            let follows_gap = has(gaps.left)
                || has_marks && region.standing(top + 3, left - 1) != CellFate::Loose;
            !is_taken(left)
                && (follows_gap && row.is_gap_beyond_chance(left, has(gaps.above))
                    || region.is_drawn && region.is_drawn_corner(top, left))
        };
        match has_marks || region.is_drawn {
            true => run.into_iter().find(is_corner),
            false => set_bits(row.sifted(gaps, start)).map(|bit| start + bit).find(is_corner),
        }
    })
}

/// The rows in which a new placement can make a corner in row `top`.
pub fn rows_that_bear_on(top: u32) -> Range<u32> {
    top.saturating_sub(LINES_BEFORE)..top + 4
}

/// For a run of corners, a bit for each whose 9x9 has an empty line, or the cluster's edge, close by.
#[derive(Clone, Copy)]
struct Gaps {
    left: u64,
    above: u64,
    right_or_under: u64,
}

/// The windows that start in one row.
struct CornerRow<'a> {
    region: &'a Region<'a>,
    top: u32,
    band: Band<'a>,
    is_near_marks: bool,
}

impl<'a> CornerRow<'a> {
    fn new(region: &'a Region<'a>, top: u32) -> Self {
        let is_near_marks = region.has_marks_in(rows_that_bear_on(top));
        Self { region, top, band: region.band(top..top + 9), is_near_marks }
    }

    fn gaps(&self, lefts: Range<u32>) -> Gaps {
        let (Region { occupancy, cluster, .. }, top) = (self.region, self.top);
        let from = lefts.start.saturating_sub(LINES_BEFORE);
        let (columns, lead) = (occupancy.empty_columns(top, from), lefts.start - from);
        let any_of_three = |bits: u64| bits | bits >> 1 | bits >> 2;
        let all_of_three = |bits: u64, step: u32| bits & bits >> step & bits >> (2 * step);
        let in_three_rows = |first: u32| {
            let mut gaps = 0;
            for row in first..first + 3 {
                gaps |= all_of_three(all_of_three(occupancy.empty_cells(row, lefts.start), 1), 3);
            }
            gaps
        };
        let before = |end: u32| (1 << end.min(lefts.end).saturating_sub(lefts.start)) - 1;
        Gaps {
            left: any_of_three(columns << (LINES_BEFORE - lead)) & before(lefts.end)
                | before(cluster.first.column + LINES_BEFORE),
            above: match top < cluster.first.row + LINES_BEFORE {
                true => u64::MAX,
                false => in_three_rows(top - LINES_BEFORE),
            },
            right_or_under: any_of_three(columns >> (lead + 9)) | in_three_rows(top + 9),
        }
    }

    /// The corners that follow a gap, less the sparse ones that a large table touches on all other sides.
    fn sifted(&self, Gaps { left, above, right_or_under }: Gaps, start: u32) -> u64 {
        if !self.region.is_large() || self.is_near_marks {
            return left;
        }
        let is_sparse = |bit: u32| self.digits_at(start + bit) <= HALF;
        let mut kept = left;
        for bit in set_bits(left & !above & !right_or_under) {
            kept ^= u64::from(is_sparse(bit)) << bit;
        }
        kept
    }

    #[inline]
    fn digits_at(&self, left: u32) -> usize {
        self.band.count(left..left + 9).digits(9)
    }

    /// In a large, sparse table a gap as long as a grid comes by chance. It must be longer, or the digits tidy.
    /// A sparse block amid other digits needs a gap over it too, and is allowed no slip.
    #[inline]
    fn is_gap_beyond_chance(&self, left: u32, is_under_gap: bool) -> bool {
        if !self.region.is_large() {
            return true;
        }
        let digits = self.digits_at(left);
        let is_suspect = digits <= HALF && self.is_amid_digits(left);
        // A pupil's answer may have several mistakes, and still a seventh of the repeats of chance.
        let slips = if is_suspect { 0 } else { (digits * digits / 640).max(1) };
        let is_tidy =
            || digits >= fewest_clues(9) && self.region.repeats_at_most(self.top, left, slips);
        match is_under_gap || self.is_under_marks(left) {
            true => self.has_long_gaps(left, is_suspect) || is_tidy(),
            false => !is_suspect && is_tidy(),
        }
    }

    fn has_long_gaps(&self, left: u32, is_suspect: bool) -> bool {
        let (top, Area { first, last }) = (self.top, self.region.cluster);
        let back = |line: u32| line.saturating_sub(LONG_GAP - 9);
        // What lies outside the table adds nothing to the length of a gap.
        let ahead = (left + LONG_GAP).min(last.column + 1).max(left + 9).saturating_sub(LONG_GAP);
        let starts = [back(left).max(first.column.min(left)), ahead];
        [back(top)..top + 9, top..top + LONG_GAP]
            .into_iter()
            .any(|rows| self.has_gap_left(left, rows))
            && (!is_suspect
                || starts.iter().any(|&start| self.has_gap_above(left, start..start + LONG_GAP))
                || self.may_reach_further(left))
    }

    fn has_gap_left(&self, left: u32, rows: Range<u32>) -> bool {
        let band = self.region.band(rows);
        left < self.region.cluster.first.column + LINES_BEFORE
            || (left - LINES_BEFORE..left).any(|column| band.count(column..column + 1).is_empty())
            || self.region.standing(self.top + 3, left - 1) != CellFate::Loose
    }

    fn has_gap_above(&self, left: u32, columns: Range<u32>) -> bool {
        let (region, top) = (self.region, self.top);
        top < region.cluster.first.row + LINES_BEFORE
            || (top - LINES_BEFORE..top)
                .any(|row| region.count(row..row + 1, columns.clone()).is_empty())
            || self.is_under_marks(left)
    }

    fn is_under_marks(&self, left: u32) -> bool {
        let is_marked = |row| self.region.standing(row, left + 3) != CellFate::Loose;
        self.is_near_marks && (self.top.saturating_sub(LINES_BEFORE)..self.top).any(is_marked)
    }

    /// Whether unexplained digits lie over the 9x9 here, on its right and under it.
    #[inline(always)]
    fn is_amid_digits(&self, left: u32) -> bool {
        let is_crowd = |band: Band<'_>, columns| band.count(columns).digits(9) >= CROWD;
        !self.is_near_marks
            && is_crowd(self.region.band(self.top.saturating_sub(3)..self.top), left..left + 9)
            && is_crowd(self.band, left + 9..left + 12)
            && is_crowd(self.region.band(self.top + 9..self.top + 12), left..left + 9)
    }

    /// Whether the 9x9 here has the symbols of a larger grid, or the spacers of one that is spread out.
    fn may_reach_further(&self, left: u32) -> bool {
        let is_empty = |&row: &u32| self.region.count(row..row + 1, left..left + 9).is_empty();
        let inner_gaps = self.region.occupancy.empty_columns(self.top, left) >> 1 & 0xff;
        self.band.count(left..left + 9).beyond_nine() > 0
            || inner_gaps.count_ones() >= 2
                && (self.top + 1..self.top + 9).filter(is_empty).count() >= 2
    }
}

//! Where a grid may start. This is what passes over a large table without looking at its windows.

use std::ops::Range;

use super::region::{Band, Region, Standing};
use crate::find::order::fewest_clues;
use crate::sheet::Area;

/// The lines before a grid may hold its labels and an id or title, but one of so many is a gap.
const LINES_BEFORE: u32 = 3;
const LONG_GAP: u32 = 48;
/// So many digits in the three lines along a side are more than a title.
const CROWD: usize = 3;
/// How many corners are weighed together, as the bits of a word.
const RUN: u32 = 48;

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
        let after_gaps = row.after_gaps(run.clone());
        let is_corner = |&left: &u32| {
            let follows_gap = after_gaps >> (left - start) & 1 != 0
                || has_marks && region.standing(top + 3, left - 1) != Standing::Loose;
            !is_taken(left)
                && (follows_gap && row.is_gap_beyond_chance(left)
                    || region.is_drawn && region.is_drawn_corner(top, left))
        };
        match has_marks || region.is_drawn {
            true => run.into_iter().find(is_corner),
            false => set_bits(after_gaps).map(|bit| start + bit).find(is_corner),
        }
    })
}

fn set_bits(word: u64) -> impl Iterator<Item = u32> {
    let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(u64::trailing_zeros)
}

/// The rows in which a new placement can make a corner in row `top`.
pub fn rows_that_bear_on(top: u32) -> Range<u32> {
    top.saturating_sub(LINES_BEFORE)..top + 4
}

/// The windows that start in one row.
struct CornerRow<'a> {
    region: &'a Region<'a>,
    top: u32,
    band: Band<'a>,
    /// The lines before it, each by itself.
    lines_above: [Band<'a>; LINES_BEFORE as usize],
    /// The three lines over the windows, and the three under them.
    over: Band<'a>,
    under: Band<'a>,
    is_near_marks: bool,
}

impl<'a> CornerRow<'a> {
    fn new(region: &'a Region<'a>, top: u32) -> Self {
        let line_above = |index: usize| {
            let end = top.saturating_sub(index as u32);
            region.band(end.saturating_sub(1)..end)
        };
        Self {
            region,
            top,
            band: region.band(top..top + 9),
            lines_above: std::array::from_fn(line_above),
            over: region.band(top.saturating_sub(3)..top),
            under: region.band(top + 9..top + 12),
            is_near_marks: region.has_marks_in(rows_that_bear_on(top)),
        }
    }

    /// A bit for each of `lefts` that has an empty column, or the cluster's edge, in the lines before it.
    fn after_gaps(&self, lefts: Range<u32>) -> u64 {
        let from = lefts.start.saturating_sub(LINES_BEFORE);
        let gaps = self.band.empty_columns(from..lefts.end);
        let after_gaps = (1..=LINES_BEFORE).fold(0, |after, distance| after | gaps << distance);
        let before = |end: u32| (1 << end.min(lefts.end).saturating_sub(lefts.start)) - 1;
        (after_gaps >> (lefts.start - from)
            | before(self.region.cluster.first.column + LINES_BEFORE))
            & before(lefts.end)
    }

    /// In a large, sparse table a gap as long as a grid comes by chance. It must be longer, or the digits tidy.
    /// A sparse block amid other digits needs a gap over it too, and is allowed no slip.
    #[inline]
    fn is_gap_beyond_chance(&self, left: u32) -> bool {
        if !self.region.is_large() {
            return true;
        }
        let digits = self.band.count(left..left + 9).digits(9);
        let is_suspect = digits <= 9 * 9 / 2 && self.is_amid_digits(left);
        // A pupil's answer may have several mistakes, and still a seventh of the repeats of chance.
        let slips = if is_suspect { 0 } else { (digits * digits / 640).max(1) };
        let is_tidy =
            || digits >= fewest_clues(9) && self.region.repeats_at_most(self.top, left, slips);
        match self.has_gap_above(left, left..left + 9) {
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
        left < self.region.cluster.first.column + LINES_BEFORE
            || self.region.band(rows).empty_columns(left - LINES_BEFORE..left) != 0
            || self.region.standing(self.top + 3, left - 1) != Standing::Loose
    }

    #[inline(always)]
    fn has_gap_above(&self, left: u32, columns: Range<u32>) -> bool {
        let (region, top) = (self.region, self.top);
        top < region.cluster.first.row + LINES_BEFORE
            || self.lines_above.iter().any(|line| line.count(columns.clone()).is_empty())
            || self.is_near_marks
                && (top - LINES_BEFORE..top)
                    .any(|row| region.standing(row, left + 3) != Standing::Loose)
    }

    /// Whether unexplained digits lie over the 9x9 here, on its right and under it.
    #[inline(always)]
    fn is_amid_digits(&self, left: u32) -> bool {
        let is_crowd = |band: Band<'_>, columns| band.count(columns).digits(9) >= CROWD;
        !self.is_near_marks
            && is_crowd(self.over, left..left + 9)
            && is_crowd(self.band, left + 9..left + 12)
            && is_crowd(self.under, left..left + 9)
    }

    /// Whether the 9x9 here has the symbols of a larger grid, or the spacers of one that is spread out.
    fn may_reach_further(&self, left: u32) -> bool {
        let is_empty = |&row: &u32| self.region.count(row..row + 1, left..left + 9).is_empty();
        self.band.count(left..left + 9).beyond_nine() > 0
            || self.band.empty_columns(left + 1..left + 9).count_ones() >= 2
                && (self.top + 1..self.top + 9).filter(is_empty).count() >= 2
    }
}

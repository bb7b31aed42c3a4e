//! Where a grid may start. This is what passes over a large table without looking at its windows.

use std::ops::Range;

use super::region::{Region, Standing};
use crate::find::order::fewest_clues;

/// The lines before a grid may hold its labels and an id or title, but one of so many is a gap.
const LINES_BEFORE: u32 = 3;
const LONG_GAP: u32 = 48;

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
    let band = region.band(top..top + 9);
    let mut after_gap = region.cluster.first.column;
    for left in lefts.start.saturating_sub(LINES_BEFORE)..lefts.end {
        let follows_gap = left < after_gap + LINES_BEFORE
            || has_marks && region.standing(top + 3, left - 1) != Standing::Loose;
        if (follows_gap || region.is_drawn)
            && left >= lefts.start
            && !is_taken(left)
            && (follows_gap && is_gap_beyond_chance(region, top, left)
                || region.is_drawn && region.is_drawn_corner(top, left))
        {
            return Some(left);
        }
        if band.count(left..left + 1).is_empty() {
            after_gap = after_gap.max(left + 1);
        }
    }
    None
}

/// The rows in which a new placement can make a corner in row `top`.
pub fn rows_that_bear_on(top: u32) -> Range<u32> {
    top.saturating_sub(LINES_BEFORE)..top + 4
}

/// In a large, sparse table a gap as long as a grid comes by chance. It must be longer, or the digits tidy.
fn is_gap_beyond_chance(region: &Region<'_>, top: u32, left: u32) -> bool {
    let first = region.cluster.first;
    let has_gap_left = |rows: Range<u32>| {
        let band = region.band(rows);
        left < first.column + LINES_BEFORE
            || (left - LINES_BEFORE..left).any(|column| band.count(column..column + 1).is_empty())
            || region.standing(top + 3, left - 1) != Standing::Loose
    };
    let has_gap_above = |columns: Range<u32>| {
        top < first.row + LINES_BEFORE
            || (top - LINES_BEFORE..top).any(|row| {
                region.count(row..row + 1, columns.clone()).is_empty()
                    || region.standing(row, left + 3) != Standing::Loose
            })
    };
    let back = |line: u32| line.saturating_sub(LONG_GAP - 9)..line + 9;
    !region.is_large()
        || (has_gap_left(back(top)) || has_gap_left(top..top + LONG_GAP))
            && (has_gap_above(back(left)) || has_gap_above(left..left + LONG_GAP))
        || is_tidy(region, top, left)
}

/// Whether the 9x9 here has the digits of a puzzle, and at most one repeat in its rows and columns.
fn is_tidy(region: &Region<'_>, top: u32, left: u32) -> bool {
    if region.count(top..top + 9, left..left + 9).digits(9) < fewest_clues(9) {
        return false;
    }
    let (mut in_columns, mut repeats) = ([0u16; 9], 0);
    (top..top + 9).all(|row| {
        let mut in_row = 0;
        for (bit, in_column) in region.nine_digit_bits(row, left).iter().zip(&mut in_columns) {
            repeats += u32::from((in_row | *in_column) & bit != 0);
            (in_row, *in_column) = (in_row | bit, *in_column | bit);
        }
        repeats <= 1
    })
}

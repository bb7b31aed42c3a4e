//! Which sheets of ours a run writes, removes or leaves to the user.

use std::ops::Range;

use super::layout::WriteRow;
use super::notes::{self, Checksum};
use super::results::{self, Results};
use crate::formats::{Fault, Notes, Patch, RESULTS_MARKER, SheetInfo};
use crate::sheet::NoteLine;

/// Whether a sheet-scoped name marks a sheet that later runs renew.
pub fn is_renewed_marker(name: &str) -> bool {
    name == RESULTS_MARKER || name.starts_with(notes::MARKER)
}

/// The marker that a sheet of this name may have lost in a save. For the notes, it has no checksum.
pub fn marker_by_name(sheet: &str) -> Option<&'static str> {
    match sheet.trim_end_matches(|symbol: char| symbol == ' ' || symbol.is_ascii_digit()) {
        results::NAME => Some(RESULTS_MARKER),
        notes::NAME => Some(notes::MARKER),
        _ => None,
    }
}

/// A sheet that an earlier run added.
pub struct OldSheet {
    pub index: usize,
    pub marker: String,
    pub has_additions: bool,
}

pub enum OwnContent<'a> {
    Results(Results<'a>),
    Notes(&'a [NoteLine]),
}

impl OwnContent<'_> {
    /// The name for a new sheet, with a number if it is taken.
    pub fn free_name(&self, taken: impl Iterator<Item: AsRef<str>> + Clone) -> String {
        let wanted = match self {
            Self::Results(_) => results::NAME,
            Self::Notes(_) => notes::NAME,
        };
        let mut names = std::iter::once(wanted.to_owned())
            .chain((2..).map(|number| format!("{wanted} {number}")));
        names
            .find(|name| !taken.clone().any(|used| used.as_ref().eq_ignore_ascii_case(name)))
            .unwrap_or_default()
    }

    pub fn marker(&self) -> String {
        match self {
            Self::Results(_) => RESULTS_MARKER.into(),

            Self::Notes(lines) => Checksum::of(lines).marker(),
        }
    }

    pub fn column_widths(&self) -> Vec<(Range<u32>, f64)> {
        match self {
            Self::Results(_) => results::COLUMN_WIDTHS.into(),
            Self::Notes(_) => notes::COLUMN_WIDTHS.into(),
        }
    }

    pub fn lay_out(&self, write_row: WriteRow<'_>) -> Result<(), Fault> {
        match self {
            Self::Results(results) => results::lay_out(results, write_row),
            Self::Notes(lines) => notes::lay_out(lines, write_row),
        }
    }
}

pub enum SheetStep<'a> {
    Add(OwnContent<'a>),
    Rewrite(&'a OldSheet, OwnContent<'a>),
    Remove(&'a OldSheet),
    /// The sheet becomes the user's: still no input, but no longer renewed.
    Release(&'a OldSheet),
}

/// `is_needed` says whether anything else in the workbook refers to a sheet.
pub fn steps<'a>(
    sheets: &'a [SheetInfo],
    old: &'a [OldSheet],
    patch: &'a Patch,
    is_needed: impl Fn(usize) -> bool,
) -> Vec<SheetStep<'a>> {
    let [old_results, old_notes] = [RESULTS_MARKER, notes::MARKER]
        .map(|marker| old.iter().find(|old| old.marker.starts_with(marker)));
    let is_taken = |old: &OldSheet| old.has_additions || patch.sheets.contains_key(&old.index);
    let shows_another = sheets.iter().any(|sheet| !sheet.hidden && !sheet.ours);

    let mut steps = Vec::new();
    let mut renew =
        |old: Option<&'a OldSheet>, content: Option<OwnContent<'a>>| match (old, content) {
            (Some(old), content) if is_taken(old) => steps
                .extend([SheetStep::Release(old)].into_iter().chain(content.map(SheetStep::Add))),
            (Some(old), Some(content)) => steps.push(SheetStep::Rewrite(old, content)),
            (Some(old), None) if shows_another && !is_needed(old.index) => {
                steps.push(SheetStep::Remove(old))
            }
            (Some(_), None) => {}
            (None, content) => steps.extend(content.map(SheetStep::Add)),
        };
    let results = results::gather(sheets, patch);
    if patch.removes_results {
        renew(old_results, None);
    } else if patch.renews_results || !results.is_empty() {
        let is_due = !results.is_empty() || old_results.is_some_and(|old| !is_taken(old));
        renew(old_results, is_due.then_some(OwnContent::Results(results)));
    }
    match &patch.notes {
        Notes::Keep => {}
        Notes::Write(lines) => renew(old_notes, Some(OwnContent::Notes(lines))),
        Notes::Remove => renew(old_notes, None),
    }

    steps
}

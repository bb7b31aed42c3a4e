//! What the parts of one input come to, beyond their grids.

use super::doubts::ClosestMiss;
use super::feedback::Feedback;
use super::parts::FoundPart;
use super::sinks::Plan;
use crate::find::ColumnRemark;
use crate::formats::Format;
use crate::words::{Failure, Warning};

/// What has been seen of the input so far.
#[derive(Default)]
pub struct SeenGrids {
    pub grids: usize,
    pub closest: ClosestMiss,
    pub feedback: Feedback,
    /// Held back until it is known that the input has a grid at all.
    pub warnings: Vec<Warning>,
    pub passed_lines: Vec<u64>,
    pub about_columns: Option<ColumnRemark>,
    pub has_failure: bool,
    pub has_conflict: bool,
    pub has_unpencilled: bool,
}

impl SeenGrids {
    /// Gives the part's failures, and keeps its warnings.
    pub fn take_from(&mut self, part: &mut FoundPart) -> Vec<Failure> {
        self.passed_lines.append(&mut part.grids.passed_lines);
        let mut failures = Vec::new();
        match part.grids.about_columns.take() {
            Some(unknown @ ColumnRemark::Unknown { .. }) if !self.has_failure => {
                failures.push(Failure::Columns(unknown))
            }
            Some(unread @ ColumnRemark::Unread { .. }) => {
                _ = self.about_columns.get_or_insert(unread)
            }
            _ => {}
        }
        for doubt in part.take_doubts() {
            match self.closest.weigh(doubt) {
                Ok(warning) => self.warnings.extend(warning),
                Err(failure) => failures.push(failure),
            }
        }
        self.has_failure |= !failures.is_empty();
        failures
    }

    pub fn into_warnings(self, plan: &Plan<'_>) -> Vec<Warning> {
        let is_copy_plain = plan.kind.is_some_and(|kind| !kind.is_workbook());
        let closing = [
            lines_passed_over(&self.passed_lines),
            self.about_columns.map(Warning::Columns),
            (plan.input == Format::ValuesOnly).then_some(Warning::UnreadColours),
            self.has_unpencilled.then_some(Warning::NoCellsForMarks),
            (self.has_conflict && is_copy_plain).then_some(Warning::ConflictsUnseen),
        ];
        self.warnings.into_iter().chain(closing.into_iter().flatten()).collect()
    }
}

pub fn lines_passed_over(lines: &[u64]) -> Option<Warning> {
    lines.split_first().map(|(&first, rest)| Warning::LinesPassedOver { first, more: rest.len() })
}

//! How to find the grids in each segment of one text.

use std::ops::ControlFlow;

use crate::find::{FoundGrids, Guide, ListStart, TextScanner};
use crate::formats::text::Segment;
use crate::sheet::GridRange;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    File,
    /// As to a filter, which answers every line and takes no lines for an empty list.
    StandardInput,
    /// One puzzle, on no line at all.
    Argument,
}

pub struct TextPlan {
    guide: Guide,
    delivery: Delivery,
    start: ListStart,
}

impl TextPlan {
    pub fn new(first: &Segment, guide: Guide, delivery: Delivery) -> Self {
        let mut start = ListStart::default();
        let _ = first.visit_lines(|line| match start.push(line, first.medium(), &guide) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        });
        Self { start: start.finish(&guide), guide, delivery }
    }

    pub fn find_in(&self, segment: &Segment) -> FoundGrids {
        self.skim(segment).spelled_out()
    }

    /// As [`TextPlan::find_in`], but leaves plain rows as they are.
    pub fn skim(&self, segment: &Segment) -> FoundGrids {
        let mut grids = self.scan(segment);
        if let Some(size) = self.guide.size() {
            grids = if size == 9 { grids } else { grids.spelled_out() };
            grids.keep_size(size, self.delivery != Delivery::File);
        }
        grids
    }

    fn scan(&self, segment: &Segment) -> FoundGrids {
        let starts_here = |range: &GridRange| {
            segment.rows().contains(&range.top)
                || segment.is_last() && range.top >= segment.first_row()
        };
        let mut guide = self.guide.clone();
        guide.ranges.retain(starts_here);
        if guide.ranges.is_empty() != self.guide.ranges.is_empty() {
            return FoundGrids::default();
        }
        let mut scanner = TextScanner::new(&guide, segment.medium(), &self.start);
        let _ = segment.visit_lines(|line| scanner.push(line));
        let mut grids = scanner.finish(segment.is_first(), self.delivery != Delivery::File);
        if self.delivery == Delivery::Argument {
            grids = grids.spelled_out();
            grids.found.iter_mut().for_each(|found| found.location.line = 0);
        }
        grids
    }
}

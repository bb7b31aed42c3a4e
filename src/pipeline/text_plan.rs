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
    has_9x9: bool,
}

impl TextPlan {
    pub fn new(first: &Segment, guide: Guide, delivery: Delivery) -> Self {
        let mut start = ListStart::default();
        let _ = first.visit_lines(|line| match start.push(line, first.medium(), &guide) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        });
        let start = start.finish(&guide);
        Self { has_9x9: start.size() == Some(9), guide, delivery, start }
    }

    /// Whether a 9x9 further on would change which sizes are reported.
    pub fn is_size_open(&self) -> bool {
        self.guide.kept_size(self.has_9x9) != self.guide.kept_size(true)
    }

    /// As [`TextPlan::find_in`], and takes note of a 9x9.
    pub fn look_for_9x9(&mut self, segment: &Segment) -> FoundGrids {
        let grids = self.scan(segment).spelled_out();
        self.has_9x9 |= grids.has_size(9);
        self.sized(grids)
    }

    pub fn find_in(&self, segment: &Segment) -> FoundGrids {
        self.skim(segment).spelled_out()
    }

    /// As [`TextPlan::find_in`], but leaves plain rows as they are.
    pub fn skim(&self, segment: &Segment) -> FoundGrids {
        self.sized(self.scan(segment))
    }

    fn sized(&self, mut grids: FoundGrids) -> FoundGrids {
        if let Some(size) = self.guide.kept_size(self.has_9x9) {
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

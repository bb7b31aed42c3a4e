//! Gathers a sheet's hidden rows, or columns, into runs.

use std::ops::Range;

use crate::sheet::Axis;

pub type HiddenRun = (Axis, Range<u32>);

pub struct HiddenLines {
    axis: Axis,
    /// Whether the lines that the sheet does not list are hidden.
    hides_unlisted: bool,
    next: u32,
    runs: Vec<HiddenRun>,
}

impl HiddenLines {
    pub fn new(axis: Axis, hides_unlisted: bool) -> Self {
        Self { axis, hides_unlisted, next: 0, runs: Vec::new() }
    }

    /// The runs among the lines before `end`, where the sheet lists these, in any order.
    pub fn all(mut self, mut listed: Vec<(Range<u32>, bool)>, end: u32) -> Vec<HiddenRun> {
        listed.sort_by_key(|(lines, _)| lines.start);
        for (lines, is_hidden) in listed {
            self.list(lines.start.min(end)..lines.end.min(end), is_hidden);
        }
        self.finish(end)
    }

    /// Lines must ascend.
    #[inline]
    pub fn list(&mut self, lines: Range<u32>, is_hidden: bool) {
        self.pass_to(lines.start, self.hides_unlisted);
        self.pass_to(lines.end, is_hidden);
    }

    #[inline]
    fn pass_to(&mut self, end: u32, is_hidden: bool) {
        if is_hidden && end > self.next {
            match self.runs.last_mut().filter(|(_, run)| run.end == self.next) {
                Some((_, run)) => run.end = end,
                None => self.runs.push((self.axis, self.next..end)),
            }
        }
        self.next = self.next.max(end);
    }

    /// The runs since the last call.
    pub fn take(&mut self) -> Vec<HiddenRun> {
        std::mem::take(&mut self.runs)
    }

    pub fn finish(mut self, end: u32) -> Vec<HiddenRun> {
        self.pass_to(end, self.hides_unlisted);
        self.runs
    }
}

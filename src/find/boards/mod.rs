//! Finds the grids of every size that are laid out cell by cell, in a stream of rows.
//!
//! Rows gather in a [`Buffer`] of bounded height, and each cluster of digits in it becomes a [`Region`].
//! A [`RegionSurvey`] passes over the inside of tables (`corners`), and tries the windows at every other corner (`layouts`).
//! Each is judged (`verdict`) by its `contents`, the `order` of its digits, its `drawing` and its `edges`,
//! and set against those that it overlaps (`rivals`). A [`Review`] then looks at what is left unexplained.

mod buffer;
mod capture;
mod contents;
mod corners;
mod drawing;
mod edges;
mod evidence;
mod layouts;
mod named;
mod occupancy;
mod placement;
mod region;
mod review;
mod rivals;
mod ruling;
mod strays;
mod survey;
mod unsupported;
mod window;

use super::doubt::{Doubt, Flaw};
use super::guide::Guide;
use crate::sheet::{Found, GridRange, Medium, SheetCell};
use buffer::Buffer;
use evidence::Evidence;
use placement::{Placement, Recognised, RejectedWindow};
use region::Region;
use review::Review;
use ruling::Ruling;
use survey::RegionSurvey;
use window::Window;

/// The rows above a window that bear on it.
const LOOKBACK: u32 = GridRange::MOST_LINES + 16;
/// The rows that must be known below a window's top before it is judged: itself and a grid under it.
const LOOKAHEAD: u32 = 2 * GridRange::MOST_LINES + 8;
const MOST_ROWS: u32 = 2048;
const MOST_CELLS: u64 = 1 << 20;
/// A sheet with more blocks in doubt than this is not helped by hearing of the rest.
const MOST_DOUBTS: usize = 100;

pub struct BoardFinder {
    guide: Guide,
    buffer: Buffer,
    /// Windows that start above this row have been judged.
    next_top: u32,
    /// The placements that may still bear on unjudged windows.
    recent: Vec<Placement>,
    results: Results,
    closest: RejectedWindow,
}

#[derive(Default)]
struct Results {
    found: Vec<Found>,
    doubts: Vec<Doubt>,
    in_doubt: usize,
}

impl BoardFinder {
    pub fn new(guide: Guide, medium: Medium) -> Self {
        let (recent, results, closest) = Default::default();
        Self { guide, buffer: Buffer::new(medium), next_top: 0, recent, results, closest }
    }

    pub fn push_row(&mut self, row: u32, cells: &[SheetCell<'_>]) {
        if self.guide.ranges.is_empty() {
            let height = self.buffer.first_row().map_or(0, |first| row.saturating_sub(first));
            let cells = u64::from(height) * u64::from(self.buffer.width());
            if height >= MOST_ROWS || height >= 2 * (LOOKBACK + LOOKAHEAD) && cells >= MOST_CELLS {
                self.judge_above(row - LOOKAHEAD, row);
            }
        } else if !self
            .guide
            .ranges
            .iter()
            .any(|range| (range.top..=range.bottom() + 2).contains(&(row + 1)))
        {
            return;
        }
        self.buffer.push(row, cells);
    }

    /// The grids in reading order, and the doubts.
    pub fn finish(mut self) -> (Vec<Found>, Vec<Doubt>) {
        if self.guide.ranges.is_empty() {
            self.judge_above(u32::MAX, u32::MAX);
        }
        for &range in &self.guide.ranges {
            let region = Region::new(&self.buffer, range.area(), u32::MAX);
            match named::fit(&region, range.area(), &self.guide) {
                Some(evidence) => self.results.take(&region, &evidence, &self.guide),
                None if region.count_in(range).is_empty() => {}
                None => self.results.doubts.push(Doubt::Misfit(range)),
            }
        }
        let Results { mut found, mut doubts, .. } = self.results;
        found.sort_by_key(|found| found.location.place.start());
        doubts.extend(self.closest.into_doubt());
        (found, doubts)
    }

    /// Judges the windows that start above row `limit`, knowing every row above `known`.
    fn judge_above(&mut self, limit: u32, known: u32) {
        let keep_from = limit.saturating_sub(LOOKBACK);
        // The grids just past the limit are placed too, since they explain their digits, and then forgotten.
        let surveyed = limit.saturating_add(GridRange::MOST_LINES);
        let mut settled = Vec::new();
        for cluster in self.buffer.clusters() {
            let mut survey = RegionSurvey::new(
                Region::new(&self.buffer, cluster, known),
                &self.guide,
                &mut self.closest,
            );
            let is_near = |earlier: &&Placement| {
                earlier.extent.first.column <= cluster.last.column
                    && cluster.first.column <= earlier.extent.last.column
            };
            self.recent.iter().filter(is_near).for_each(|earlier| survey.place(earlier.clone()));
            let earlier = survey.placements.len();
            survey.run(self.next_top..surveyed);
            let (region, placements) = survey.finish();
            let review = Review::new(&region, &placements, self.next_top..limit);
            let is_due = |(_, placement): &(usize, &Placement)| placement.extent.first.row < limit;
            for (index, placement) in placements.iter().enumerate().skip(earlier).filter(is_due) {
                self.results.conclude(
                    &region,
                    placement,
                    &self.guide,
                    &mut self.closest,
                    |evidence, so_far| review.verdict(index, evidence, so_far),
                );
                settled.extend((placement.extent.last.row >= keep_from).then(|| placement.clone()));
            }
        }
        self.recent.retain(|placement| placement.extent.last.row >= keep_from);
        self.recent.append(&mut settled);
        self.next_top = limit;
        self.buffer.drop_above(keep_from);
    }
}

impl Results {
    fn conclude(
        &mut self,
        region: &Region<'_>,
        placement: &Placement,
        guide: &Guide,
        closest: &mut RejectedWindow,
        review: impl Fn(&Evidence, Ruling) -> Ruling,
    ) {
        let (evidence, so_far) = match &placement.finding {
            Recognised::Puzzle(evidence, proviso) => (evidence, Ruling::Puzzle(*proviso)),
            Recognised::InDoubt(evidence, flaw, _) => (evidence, Ruling::InDoubt(*flaw)),
            Recognised::Ambiguous(evidence, _) => (evidence, Ruling::InDoubt(Flaw::Unconfirmed)),
            Recognised::Other(doubt) => return self.doubts.push(doubt.clone()),
        };
        let (range, digits) = (evidence.range, evidence.order.digits);
        match (review(evidence, so_far), &placement.finding) {
            (Ruling::Puzzle(_), _) => self.take(region, evidence, guide),
            (Ruling::InDoubt(_), Recognised::Ambiguous(_, ranges)) => {
                self.doubts.push(Doubt::Ambiguous(ranges.clone()))
            }
            (Ruling::InDoubt(flaw), finding) if self.in_doubt < MOST_DOUBTS => {
                let others =
                    if let Recognised::InDoubt(.., others) = finding { &others[..] } else { &[] };
                let rejected = |&range| Doubt::Rejected {
                    range,
                    flaw,
                    digits,
                    resembles_grid: true,
                    line: None,
                };
                self.in_doubt += 1;
                self.doubts.extend([range].iter().chain(others).map(rejected));
            }
            (Ruling::InDoubt(flaw) | Ruling::NoPuzzle(flaw), _) => {
                closest.note(range, flaw, digits)
            }
        }
    }

    fn take(&mut self, region: &Region<'_>, evidence: &Evidence, guide: &Guide) {
        match capture::capture(&Window::new(region, evidence.range), evidence, guide) {
            Ok(found) => self.found.push(found),
            Err(kind) => return self.doubts.push(Doubt::Unsupported(evidence.range.area(), kind)),
        }
        let has_default_boxes =
            evidence.drawn == Ok(false) && guide.shape.is_none() && guide.variant.is_none();
        if has_default_boxes
            && evidence.order.suggests_other_regions()
            && self.in_doubt < MOST_DOUBTS
        {
            self.in_doubt += 1;
            self.doubts.push(Doubt::MayBeJigsaw(evidence.range));
        }
    }
}

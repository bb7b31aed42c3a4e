//! Goes through a region from the top left, and settles each place where a grid may be.

use std::collections::HashMap;
use std::ops::Range;

use super::edges::{Beyond, Limit, Side, loose_digits};
use super::evidence::Evidence;
use super::layouts::{has_clear_spacers, windows_at};
use super::placement::{ClosestMiss, Finding, Placement};
use super::region::{Region, Standing};
use super::rivals::Rival;
use super::unsupported;
use super::verdict::{Candidate, Outline, Proviso, Verdict, judge};
use super::window::{Axis, Window};
use crate::find::doubt::{Doubt, Flaw};
use crate::find::guide::Guide;
use crate::sheet::{Address, Area, GridRange};

/// How far before its first digit a grid may start.
const WIDEST_BLANK_EDGE: u32 = 8;
/// How far apart two grids may lie and still be said to line up.
const FARTHEST_NEIGHBOUR: u32 = 12;
/// How often the best window may give way to a better one a little further on.
const MOST_MOVES: usize = 4;

pub struct Survey<'a, 'b> {
    region: Region<'a>,
    pub placements: Vec<Placement>,
    guide: &'a Guide,
    closest: &'b mut ClosestMiss,
    /// The candidates at each corner, since the last placement.
    judged: HashMap<(u32, u32), Vec<Rival>>,
}

impl<'a, 'b> Survey<'a, 'b> {
    pub fn new(region: Region<'a>, guide: &'a Guide, closest: &'b mut ClosestMiss) -> Self {
        Self { region, placements: Vec::new(), guide, closest, judged: HashMap::new() }
    }

    pub fn finish(self) -> (Region<'a>, Vec<Placement>) {
        (self.region, self.placements)
    }

    pub fn place(&mut self, placement: Placement) {
        if let Some(claim) = placement.claim {
            self.region.mark(claim, Standing::Claimed(self.placements.len() as u32));
        }
        if placement.claim != Some(placement.extent) {
            self.region.mark(placement.extent, Standing::Explained);
        }
        self.placements.push(placement);
        self.judged.clear();
    }

    /// Settles every window whose top row is in `tops`.
    pub fn run(&mut self, tops: Range<u32>) {
        (0..self.placements.len()).for_each(|index| self.follow_stack(index));
        for (area, kind) in unsupported::puzzles_in(&self.region) {
            let finding = Finding::Other(Doubt::Unsupported(area, kind));
            self.place(Placement { finding, claim: Some(area), extent: area, pitch: None });
        }
        let Area { first, last } = self.region.cluster;
        let rows = first.row.saturating_sub(WIDEST_BLANK_EDGE).max(tops.start)
            ..(last.row + 1).min(tops.end);
        for top in rows {
            for left in first.column.saturating_sub(WIDEST_BLANK_EDGE)..=last.column {
                if self.region.is_claimed(top + 3, left)
                    || self.region.is_claimed(top + 3, left + 3)
                    || self.region.is_inside_table(top, left)
                {
                    continue;
                }
                // A better window may win without overlapping this corner's.
                for _ in 0..MOST_MOVES {
                    let Some(seed) = self
                        .rivals_at(top, left)
                        .into_iter()
                        .find(|rival| self.is_worth_a_contest(rival))
                    else {
                        break;
                    };
                    self.settle(seed);
                }
            }
        }
    }

    fn rivals_at(&mut self, top: u32, left: u32) -> Vec<Rival> {
        let mut rivals = Vec::new();
        for range in windows_at(&self.region, self.guide, top, left) {
            match judge(&Window::new(&self.region, range), self.guide) {
                Ok(candidate) => rivals.push(self.with_anchors(candidate)),
                Err((flaw, digits)) => self.closest.note(range, flaw, digits),
            }
        }
        rivals
    }

    /// A weak window with unexplained digits above it and on its left is a piece of a table.
    fn is_worth_a_contest(&mut self, rival: &Rival) -> bool {
        let Candidate { evidence, outline, .. } = &rival.candidate;
        let window = Window::new(&self.region, evidence.range);
        let is_crowded = |side: &&Side| loose_digits(&window, **side, 2..=4) >= 3;
        let crowded = Side::ALL.iter().filter(|side| side.is_leading).filter(is_crowded).count();
        let is_weak = *outline != Outline::Boxes
            && !evidence.order.is_overwhelming()
            && !evidence.is_proven();
        let is_piece = is_weak
            && crowded > 0
            && crowded
                + rival.candidate.edges.cuts()
                + usize::from(!matches!(rival.candidate.verdict, Verdict::Puzzle(_)))
                >= 2;
        if is_piece {
            self.closest.note(evidence.range, Flaw::PartOfLarger, evidence.order.digits);
        }
        !is_piece
    }

    /// The puzzle that lies level with the window, just before it along this axis.
    fn puzzle_before(&self, range: GridRange, axis: Axis) -> Option<&Placement> {
        let (line, across) = axis.place(range.top, range.left);
        let index = (1..=FARTHEST_NEIGHBOUR).find_map(|distance| {
            let (row, column) = axis.place(line.checked_sub(distance)?, across);
            let Standing::Claimed(index) = self.region.standing(row, column) else { return None };
            Some(index as usize)
        })?;
        let is_level = |other: GridRange| {
            axis.place(other.top, other.left).1 == across
                && (other.rows, other.columns) == (range.rows, range.columns)
        };
        Some(&self.placements[index])
            .filter(|placement| placement.puzzle_range().is_some_and(is_level))
    }

    fn pitch_of(&self, range: GridRange) -> Option<u32> {
        Some(range.top - self.puzzle_before(range, Axis::Rows)?.puzzle_range()?.top)
    }

    fn with_anchors(&self, candidate: Candidate) -> Rival {
        let range = candidate.evidence.range;
        let above = self.puzzle_before(range, Axis::Rows);
        let keeps_pitch = above.is_some_and(|above| above.pitch == self.pitch_of(range));
        let anchors = [
            candidate.edges.is_anchored(Axis::Rows)
                || keeps_pitch
                || self.puzzle_before(range, Axis::Columns).is_some(),
            candidate.edges.is_anchored(Axis::Columns) || above.is_some(),
        ];
        Rival { candidate, anchors }
    }

    fn rivals_over(&mut self, range: GridRange) -> Vec<Rival> {
        let Area { first, last } = range.area();
        let reach = |lines: u32| lines.max(10);
        let (height, width) = (last.row - first.row, last.column - first.column);
        let mut rivals = Vec::new();
        for top in first.row.saturating_sub(reach(height))..=last.row {
            for left in first.column.saturating_sub(reach(width))..=last.column {
                if !self.judged.contains_key(&(top, left)) {
                    let here = self.rivals_at(top, left);
                    self.judged.insert((top, left), here);
                }
                let overlaps = |rival: &&Rival| rival.range().area().overlaps(range.area());
                rivals.extend(self.judged[&(top, left)].iter().filter(overlaps).cloned());
            }
        }
        rivals
    }

    /// Places the best window in reach of `best`, or the doubt between several.
    fn settle(&mut self, mut best: Rival) {
        let mut equals = Vec::new();
        for moves in 0..=MOST_MOVES {
            if is_beyond_rivalry(&best.candidate) {
                equals.clear();
                break;
            }
            let rivals = self.rivals_over(best.range());
            let is_beaten = |rival: &Rival| {
                rivals.iter().any(|other| {
                    other.range().area().overlaps(rival.range().area()) && other.beats(rival)
                })
            };
            let better = rivals
                .iter()
                .filter(|rival| rival.beats(&best))
                .min_by_key(|rival| is_beaten(rival));
            match better.filter(|_| moves < MOST_MOVES) {
                Some(better) => best = better.clone(),
                None => {
                    equals = rivals
                        .iter()
                        .filter(|rival| {
                            !best.beats(rival)
                                && (rival.range() == best.range() || !is_beaten(rival))
                        })
                        .cloned()
                        .collect();
                    break;
                }
            }
        }
        let placement = self.placement_of(best, equals);
        self.place(placement);
        self.follow_stack(self.placements.len() - 1);
    }

    fn placement_of(&self, best: Rival, equals: Vec<Rival>) -> Placement {
        let Candidate { evidence, edges, verdict, .. } = best.candidate;
        let (range, extent) = (evidence.range, edges.extent(evidence.range));
        let has_puzzle =
            equals.iter().any(|rival| matches!(rival.candidate.verdict, Verdict::Puzzle(_)));
        if equals.len() > 1
            && (has_puzzle
                || evidence.order.clashes() == 0 && verdict == Verdict::InDoubt(Flaw::Ragged))
        {
            let ranges: Vec<GridRange> = equals.iter().map(Rival::range).collect();
            let claim = ranges
                .iter()
                .try_fold(range.area(), |common, other| common.intersection(other.area()));
            let extent = equals
                .iter()
                .map(|rival| rival.candidate.edges.extent(rival.range()))
                .fold(extent, Area::union);
            let claim =
                claim.filter(|claim| claim.height().min(claim.width()) >= 4).or(Some(range.area()));
            return Placement {
                finding: Finding::Other(Doubt::Ambiguous(ranges)),
                claim,
                extent,
                pitch: None,
            };
        }
        let finding = match verdict {
            Verdict::Puzzle(proviso) => Finding::Puzzle(Box::new(evidence), proviso),
            Verdict::InDoubt(flaw) | Verdict::NoPuzzle(flaw) => {
                Finding::InDoubt(Box::new(evidence), flaw)
            }
        };
        Placement { finding, claim: Some(range.area()), extent, pitch: self.pitch_of(range) }
    }

    /// Runs down a regular stack for as long as each next window is beyond doubt, without a contest.
    fn follow_stack(&mut self, mut index: usize) {
        while let Placement { pitch: Some(pitch), extent, .. } = self.placements[index]
            && let Some(above) = self.placements[index].puzzle_range()
            && let Some(evidence) = self.next_in_stack(above, pitch)
        {
            let down = |corner: Address| Address { row: corner.row + pitch, ..corner };
            let (claim, extent) = (
                Some(evidence.range.area()),
                Area { first: down(extent.first), last: down(extent.last) },
            );
            index = self.placements.len();
            self.place(Placement {
                finding: Finding::Puzzle(Box::new(evidence), Proviso::None),
                claim,
                extent,
                pitch: Some(pitch),
            });
        }
    }

    fn next_in_stack(&self, above: GridRange, pitch: u32) -> Option<Evidence> {
        let (region, range) = (&self.region, GridRange { top: above.top + pitch, ..above });
        if !region.is_open(range) {
            return None;
        }
        let evidence = Evidence::of(&Window::new(region, range), self.guide);
        let Evidence { order, contents, .. } = &evidence;

        let is_sound = order.clashes() + contents.bad + contents.holes(region.medium()) == 0
            && order.is_orderly()
            && !evidence.is_computed()
            && has_clear_spacers(region, range);
        // Where the window could slide without losing a digit, or has digits beside it, only a solution settles it.
        let has_gaps = above.bottom() + 1 < range.top;
        let around = region.count(
            above.bottom() + 1..range.bottom() + 1 + u32::from(has_gaps),
            range.left.saturating_sub(1)..range.right() + 2,
        );
        let is_pinned = around.written() == region.count_in(range).written()
            && if has_gaps { !contents.has_empty_edge() } else { contents.most_empty_lines() == 0 };
        let is_beyond_doubt = || match range.size() {
            9.. => is_pinned || evidence.is_proven(),
            _ => is_pinned && evidence.is_proven(),
        };
        (is_sound && is_beyond_doubt()).then_some(evidence)
    }
}

/// Whether no other window could be the grid, so that none need be measured.
fn is_beyond_rivalry(candidate: &Candidate) -> bool {
    let Candidate { evidence, edges, outline, verdict } = candidate;
    let is_closed =
        edges.0.iter().all(|edge| matches!(edge.beyond, Beyond::Clear | Beyond::Labels));
    let is_dense = evidence.range.rows.is_dense() && evidence.range.columns.is_dense();
    matches!(verdict, Verdict::Puzzle(_))
        && is_closed
        && (is_dense || edges.is_framed(Limit::Drawn) && *outline == Outline::Boxes)
        && evidence.size() >= 9
        && (*outline == Outline::Boxes
            || evidence.contents.most_empty_lines() == 0 && evidence.is_proven())
}

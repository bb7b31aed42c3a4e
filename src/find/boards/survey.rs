//! Goes through a region from the top left, and settles each place where a grid may be.

use std::collections::HashMap;
use std::ops::Range;

use super::corners::{next_corner, rows_that_bear_on};
use super::drawing::Styling;
use super::edges::{Beyond, Boundary, Edge, Side, loose_digits};
use super::evidence::Evidence;
use super::layouts::{Scope, has_clear_spacers, is_regular, windows_at};
use super::placement::{Placement, Recognised, RejectedWindow};
use super::region::{CellFate, Region};
use super::rivals::Rival;
use super::ruling::{Contender, Plainness, Proviso, Ruling, judge};
use super::strays::better_without_a_line;
use super::unsupported;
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

pub struct RegionSurvey<'a, 'b> {
    region: Region<'a>,
    pub placements: Vec<Placement>,
    guide: &'a Guide,
    closest: &'b mut RejectedWindow,
    /// The candidates at each corner, since the last placement.
    judged: HashMap<(u32, u32), Vec<Rival>>,
    /// The windows that take part in a contest.
    scope: Scope,
}

impl<'a, 'b> RegionSurvey<'a, 'b> {
    pub fn new(region: Region<'a>, guide: &'a Guide, closest: &'b mut RejectedWindow) -> Self {
        Self {
            region,
            placements: Vec::new(),
            guide,
            closest,
            judged: HashMap::new(),
            scope: Scope::Regular,
        }
    }

    pub fn finish(self) -> (Region<'a>, Vec<Placement>) {
        (self.region, self.placements)
    }

    pub fn place(&mut self, placement: Placement) {
        self.region.mark(placement.claim, CellFate::Claimed(self.placements.len() as u32));
        if placement.claim != placement.extent {
            self.region.mark(placement.extent, CellFate::Explained);
        }
        self.placements.push(placement);
        self.judged.clear();
    }

    /// Settles every window whose top row is in `tops`.
    pub fn run(&mut self, tops: Range<u32>) {
        (0..self.placements.len()).for_each(|index| self.follow_stack(index));
        for (area, kind) in unsupported::puzzles_in(&self.region) {
            let finding = Recognised::Other(Doubt::Unsupported(area, kind));
            self.place(Placement { finding, claim: area, extent: area, pitch: None });
        }
        let Area { first, last } = self.region.cluster;
        let tops = first.row.saturating_sub(WIDEST_BLANK_EDGE).max(tops.start)
            ..(last.row + 1).min(tops.end);
        // Plain grids come first, since they explain most of what could pass for odd ones.
        let has_corners: Vec<bool> =
            tops.clone().map(|top| self.sweep(top, Scope::Plain)).collect();
        (self.scope, self.judged) = (Scope::All, HashMap::new());
        for (top, has_corner) in tops.zip(has_corners) {
            if has_corner || self.region.has_marks_in(rows_that_bear_on(top)) {
                self.sweep(top, Scope::All);
            }
        }
    }

    /// Settles the windows that start in this row, and says whether any could.
    fn sweep(&mut self, top: u32, scope: Scope) -> bool {
        let Area { first, last } = self.region.cluster;
        let mut lefts = first.column.saturating_sub(WIDEST_BLANK_EDGE)..last.column + 1;
        let mut has_corner = false;
        while let Some(left) = next_corner(&self.region, top, lefts.clone()) {
            // A better window may win without overlapping this corner's.
            for _ in 0..MOST_MOVES {
                let Some(seed) = self.rivals_at(scope, top, left).into_iter().find(|rival| {
                    (scope == Scope::All || self.is_plain(&rival.candidate))
                        && self.is_worth_a_contest(rival)
                }) else {
                    break;
                };
                self.settle(seed);
            }
            (lefts.start, has_corner) = (left + 1, true);
        }
        has_corner
    }

    /// A puzzle that ends on every side, and that no stray empty line could have split.
    fn is_plain(&self, candidate: &Contender) -> bool {
        let Contender { evidence, edges, outline, verdict } = candidate;
        let window = Window::new(&self.region, evidence.range);
        let may_go_on = |edge: &Edge| {
            !edge.side.is_leading
                && edge.beyond != Beyond::Labels
                && evidence.contents.empty_lines(edge.side.axis) > 0
                && *outline == Plainness::None
                && (1..=3).any(|distance| {
                    loose_digits(&window, edge.side, distance..=distance) > 0
                        && loose_digits(&window, edge.side, distance + 1..=distance + 4) == 0
                })
        };
        let is_whole = *outline == Plainness::Boxes
            || evidence.size() >= 9
                && evidence.order.is_orderly()
                && (*outline == Plainness::Frame
                    || evidence.is_proven()
                    || evidence.contents.most_empty_lines() <= 1
                        && Side::ALL.into_iter().all(|side| {
                            !side.is_leading || loose_digits(&window, side, 2..=5) == 0
                        }));
        matches!(verdict, Ruling::Puzzle(_))
            && is_whole
            && edges.cuts() + edges.count(Beyond::Stray) == 0
            && !edges.0.iter().any(may_go_on)
    }

    fn rivals_at(&mut self, scope: Scope, top: u32, left: u32) -> Vec<Rival> {
        let mut rivals = Vec::new();
        for range in windows_at(&self.region, self.guide, scope, top, left) {
            match judge(&Window::new(&self.region, range), self.guide) {
                Ok(candidate) => rivals.push(self.with_anchors(candidate)),
                Err((flaw, digits)) => self.closest.note(range, flaw, digits),
            }
        }
        rivals
    }

    /// A weak window with unexplained digits above it and on its left is a piece of a table.
    fn is_worth_a_contest(&mut self, rival: &Rival) -> bool {
        let Contender { evidence, outline, .. } = &rival.candidate;
        let window = Window::new(&self.region, evidence.range);
        let is_crowded = |side: &&Side| loose_digits(&window, **side, 2..=4) >= 3;
        let crowded = Side::ALL.iter().filter(|side| side.is_leading).filter(is_crowded).count();
        let is_weak = *outline != Plainness::Boxes
            && !evidence.order.is_overwhelming()
            && !evidence.is_proven();
        let is_piece = is_weak
            && crowded > 0
            && crowded
                + rival.candidate.edges.cuts()
                + usize::from(!matches!(rival.candidate.verdict, Ruling::Puzzle(_)))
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
            let CellFate::Claimed(index) = self.region.standing(row, column) else { return None };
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

    fn with_anchors(&self, candidate: Contender) -> Rival {
        let range = candidate.evidence.range;
        let above = self.puzzle_before(range, Axis::Rows);
        let keeps_pitch = above.is_some_and(|above| above.pitch == self.pitch_of(range));
        let anchors = [
            candidate.edges.is_anchored(Axis::Rows)
                || keeps_pitch
                || self.puzzle_before(range, Axis::Columns).is_some(),
            candidate.edges.is_anchored(Axis::Columns) || above.is_some(),
        ];
        Rival { candidate, anchors, styling: Styling::of(&Window::new(&self.region, range)) }
    }

    fn rivals_over(&mut self, range: GridRange) -> Vec<Rival> {
        let Area { first, last } = range.area();
        // Until the plain grids are known, only the windows that share most of this one are its rivals.
        let reach = |lines: u32| if self.scope == Scope::All { lines.max(10) } else { lines / 2 };
        let (height, width) = (last.row - first.row, last.column - first.column);
        let mut rivals = Vec::new();
        let near = |first: u32, last: u32, lines| {
            first.saturating_sub(reach(lines))..=last.min(first + reach(lines))
        };
        let (tops, lefts) =
            (near(first.row, last.row, height), near(first.column, last.column, width));
        for top in tops {
            for left in lefts.clone() {
                if !self.judged.contains_key(&(top, left)) {
                    let here = self.rivals_at(self.scope, top, left);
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
            if is_beyond_rivalry(&best) {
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
                .min_by_key(|rival| (!is_beyond_rivalry(rival), is_beaten(rival)));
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
        // The window that steps over the bare line has yet to be heard.
        if best.styling == Styling::BareLine && self.scope != Scope::All {
            return;
        }
        let placement = self.placement_of(best, equals);

        self.place(placement);
        self.follow_stack(self.placements.len() - 1);
    }

    /// The other windows that are sound and hold as much, which the user should hear of if the best is in doubt.
    fn alternatives(&mut self, best: &Evidence) -> Vec<GridRange> {
        let is_as_good = |other: &&Evidence| {
            other.range != best.range
                && is_regular(other.range)
                && other.order.clashes() + other.contents.bad == 0
                && other.order.digits + 2 >= best.order.digits
        };
        let rivals = self.rivals_over(best.range);
        rivals
            .iter()
            .map(|rival| &rival.candidate.evidence)
            .filter(is_as_good)
            .map(|other| other.range)
            .collect()
    }

    fn placement_of(&mut self, best: Rival, equals: Vec<Rival>) -> Placement {
        let Contender { evidence, edges, outline, verdict } = best.candidate;
        let (range, extent) = (evidence.range, edges.extent(evidence.range));
        let better = (outline == Plainness::None || edges.cuts() > 0)
            .then(|| better_without_a_line(&self.region, &evidence, self.guide))
            .flatten();
        if equals.len() > 1
            && equals.iter().any(|rival| matches!(rival.candidate.verdict, Ruling::Puzzle(_)))
        {
            let mut ranges: Vec<GridRange> = equals
                .iter()
                .map(Rival::range)
                .chain(self.alternatives(&evidence))
                .chain(better.map(|better| better.range))
                .collect();
            ranges.sort_by_key(|range| (range.area().first, range.area().last));
            ranges.dedup_by_key(|range| range.area());
            let extent = equals
                .iter()
                .map(|rival| rival.candidate.edges.extent(rival.range()))
                .fold(extent, Area::union);
            let claim = common_part(range, &ranges);
            return Placement {
                finding: Recognised::Ambiguous(Box::new(evidence), ranges),
                claim,
                extent,
                pitch: None,
            };
        }
        let is_contested = || {
            let area = range.area();
            let mut cells = (area.first.row..=area.last.row).flat_map(|row| {
                (area.first.column..=area.last.column).map(move |column| (row, column))
            });
            cells.any(|(row, column)| {
                self.region.standing(row, column) == CellFate::Explained
                    && self.region.at(row, column).is_digit_like()
            })
        };
        let pitch = self.pitch_of(range);
        if let Some(better) = better {
            let mut others = vec![range];
            others.extend(self.alternatives(&evidence));
            others.retain(|other| other.area() != better.range.area());
            let (claim, extent) =
                (common_part(better.range, &others), extent.union(better.range.area()));
            let finding = Recognised::InDoubt(Box::new(better), Flaw::Gaps, others);
            return Placement { finding, claim, extent, pitch };
        }
        let flaw = match verdict {
            // It takes digits that may belong to a neighbour whose place is in doubt.
            Ruling::Puzzle(Proviso::StandsApart) if is_contested() => Flaw::Ragged,
            Ruling::Puzzle(proviso) => {
                return Placement {
                    finding: Recognised::Puzzle(Box::new(evidence), proviso),
                    claim: range.area(),
                    extent,
                    pitch,
                };
            }
            Ruling::InDoubt(flaw) | Ruling::NoPuzzle(flaw) => flaw,
        };
        let others = if !matches!(flaw, Flaw::CutShort(_)) {
            self.alternatives(&evidence)
        } else {
            Vec::new()
        };
        let claim = common_part(range, &others);
        Placement {
            finding: Recognised::InDoubt(Box::new(evidence), flaw, others),
            claim,
            extent,
            pitch,
        }
    }

    /// Runs down a regular stack for as long as each next window is beyond doubt, without a contest.
    fn follow_stack(&mut self, mut index: usize) {
        while let Placement { pitch: Some(pitch), extent, .. } = self.placements[index]
            && let Some(above) = self.placements[index].puzzle_range()
            && let Some(evidence) = self.next_in_stack(above, pitch)
        {
            let down = |corner: Address| Address { row: corner.row + pitch, ..corner };
            let (claim, extent) = (
                evidence.range.area(),
                Area { first: down(extent.first), last: down(extent.last) },
            );
            index = self.placements.len();
            self.place(Placement {
                finding: Recognised::Puzzle(Box::new(evidence), Proviso::None),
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
        let may_slide =
            if has_gaps { contents.has_empty_edge() } else { contents.most_empty_lines() > 0 };
        let is_pinned = around.written() == region.count_in(range).written()
            && (!may_slide || has_gaps && evidence.drawn == Ok(true));
        let is_beyond_doubt = || match range.size() {
            9.. => is_pinned || evidence.is_proven(),
            _ => is_pinned && evidence.is_proven(),
        };
        (is_sound && is_beyond_doubt()).then_some(evidence)
    }
}

/// The cells that a grid takes wherever it lies, so that its neighbours can still have the rest.
fn common_part(range: GridRange, others: &[GridRange]) -> Area {
    let narrowed = |common: Area, other: &GridRange| {
        common
            .intersection(other.area())
            .filter(|part| part.height().min(part.width()) >= 4)
            .unwrap_or(common)
    };
    others.iter().fold(range.area(), narrowed)
}

/// Whether no other window could be the grid, so that none need be measured.
fn is_beyond_rivalry(rival: &Rival) -> bool {
    let Contender { evidence, edges, outline, verdict } = &rival.candidate;
    let is_closed =
        edges.0.iter().all(|edge| matches!(edge.beyond, Beyond::Clear | Beyond::Labels));
    let is_dense = evidence.range.rows.is_dense() && evidence.range.columns.is_dense();
    let is_framed = edges.is_framed(Boundary::Drawn);
    let is_held = || match outline {
        Plainness::Boxes => is_dense || is_framed && is_regular(evidence.range),
        _ => {
            is_dense
                && (is_framed && evidence.order.clashes() == 0
                    || evidence.contents.most_empty_lines() + evidence.contents.bad == 0
                        && evidence.is_proven())
        }
    };
    matches!(verdict, Ruling::Puzzle(_))
        && evidence.size() >= 9
        && (evidence.is_solution() || is_closed && rival.styling != Styling::BareLine && is_held())
}

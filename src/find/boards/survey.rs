//! Places the grids of one region: first those that no other reading could rival, then the rest by a contest.

use std::collections::HashSet;
use std::ops::Range;

use super::contest::Contest;

use super::evidence::Evidence;
use super::fit::{Candidate, LEVEL_WITH_ANOTHER};
use super::region::{Fate, Region};
use super::shortcuts::{Settled, Shortcut};
use super::sweep::{Scope, windows_at};
use super::unsupported;
use super::window::Window;
use crate::find::doubt::Doubt;
use crate::find::guide::Guide;
use crate::find::order::LONG_ODDS;
use crate::sheet::{Area, Axis, GridRange};

/// How far before its first digit a grid may start.
const WIDEST_BLANK_EDGE: u32 = 8;
/// How far apart two grids may start and still be said to line up.
const FARTHEST_NEIGHBOUR: u32 = 40;
/// By how many bits a reading must beat every other: where it has one solution, and where it has not.
const MARGINS: [f64; 2] = [6.0, 8.0];

/// Where a grid would be, if there is one.
#[derive(Clone)]
pub struct Placement {
    pub evidence: Evidence,
    /// It is a grid, whatever lies round it.
    pub is_certain: bool,
    /// The other places that it could well have.
    pub rivals: Vec<GridRange>,
    /// How far below the grid above it it lies, where it needed no contest.
    pitch: Option<u32>,
}

impl Placement {
    fn settled(evidence: Evidence, settled: Settled, pitch: Option<u32>) -> Self {
        Self { evidence, is_certain: settled == Settled::Grid, rivals: Vec::new(), pitch }
    }
    /// With its labels, and the cells that it would take in any other place.
    pub fn extent(&self) -> Area {
        let own = self.evidence.edges.extent(self.evidence.range);
        self.rivals.iter().map(|rival| rival.area()).fold(own, Area::union)
    }
}

pub struct Survey<'a> {
    pub region: Region<'a>,
    pub placements: Vec<Placement>,
    pub unsupported: Vec<Doubt>,
    guide: &'a Guide,
}

impl<'a> Survey<'a> {
    /// Places the windows that start in the rows `tops`, after the `earlier` ones.
    pub fn of(
        region: Region<'a>,
        guide: &'a Guide,
        earlier: Vec<Placement>,
        tops: Range<u32>,
    ) -> Self {
        let mut survey = Self { region, placements: Vec::new(), unsupported: Vec::new(), guide };
        earlier.into_iter().for_each(|placement| survey.take(placement));
        (0..survey.placements.len()).for_each(|index| survey.follow_stack(index));
        for (area, kind) in unsupported::puzzles_in(&survey.region) {
            survey.region.mark(area, Fate::Taken);
            survey
                .unsupported
                .extend(tops.contains(&area.first.row).then_some(Doubt::Unsupported(area, kind)));
        }
        let mut seen = HashSet::new();
        survey.sweep(Scope::Plain, &tops, &mut HashSet::new());
        let mut contest = Contest::new(survey.sweep(Scope::All, &tops, &mut seen));
        // A grid that touches others is seen to end only once they are known.
        let convincing = contest.chosen().map(|index| &contest.candidates[index]);
        let extents: Vec<Area> = convincing
            .filter(|it| it.soundness.is_proven || it.soundness.bits >= LONG_ODDS)
            .map(|it| it.evidence.near_extent())
            .collect();
        if !extents.is_empty() {
            extents.iter().for_each(|&extent| survey.region.mark(extent, Fate::Explained));
            let mut more = survey.sweep(Scope::All, &tops, &mut seen);
            extents.iter().for_each(|&extent| survey.region.mark(extent, Fate::Loose));
            if !more.is_empty() {
                more.append(&mut contest.candidates);
                more.retain(|it| survey.region.is_open(it.evidence.range));
                contest = Contest::new(more);
            }
        }
        survey.line_up(&mut contest);
        if std::env::var("S").is_ok() {
            for i in contest.chosen() {
                for j in [i].into_iter().chain(contest.close_rivals(i, 12.0).into_iter().take(4)) {
                    let c = &contest.candidates[j];
                    eprintln!(
                        "{}{} n={} fit {:.1} snd {:.1}/{:.1} {} {:?}",
                        if i == j { "" } else { "    " },
                        c.evidence.range,
                        c.evidence.size(),
                        c.fit,
                        c.soundness.bits,
                        c.soundness.bits_against_tables,
                        c.soundness.is_proven,
                        c.evidence.edges.0.map(|e| (e.beyond, e.distance))
                    );
                }
            }
            eprintln!("{} candidates", contest.candidates.len());
        } // DEBUG
        survey.placements.extend(contest.chosen().map(|index| Placement {
            evidence: contest.candidates[index].evidence.clone(),
            is_certain: false,
            rivals: rival_places(&contest, index),
            pitch: None,
        }));
        survey
    }

    fn take(&mut self, placement: Placement) {
        self.region.mark(placement.evidence.near_extent(), Fate::Explained);
        self.region.mark(placement.evidence.footprint(), Fate::Taken);
        self.placements.push(placement);
    }

    /// Takes the windows that are certain, and weighs the others that have not been `seen`.
    fn sweep(
        &mut self,
        scope: Scope,
        tops: &Range<u32>,
        seen: &mut HashSet<GridRange>,
    ) -> Vec<Candidate> {
        if scope == Scope::All || !self.placements.is_empty() {
            self.region.recount();
        }
        let (Area { first, last }, mut candidates) = (self.region.cluster, Vec::new());
        let lead = if scope == Scope::All || self.region.is_drawn { WIDEST_BLANK_EDGE } else { 0 };
        let rows = first.row.saturating_sub(lead).max(tops.start)..(last.row + 1).min(tops.end);
        for top in rows {
            if self.region.digits < 2 {
                break;
            }
            for left in first.column.saturating_sub(lead)..=last.column {
                for range in windows_at(&self.region, scope, top, left) {
                    if !self.region.is_open(range) || !seen.insert(range) {
                        continue;
                    }
                    let shortcut = Shortcut::at(&self.region, range, self.guide);
                    if let Some(settled) = shortcut.alone() {
                        let height = || shortcut.heads_a_stack().then(|| range.area().height());
                        let pitch = self.pitch_of(range).or_else(height);
                        self.take(Placement::settled(shortcut.evidence, settled, pitch));
                        self.follow_stack(self.placements.len() - 1);
                    } else if scope == Scope::All {
                        let window = Window::new(&self.region, range);
                        candidates.push(Candidate::of(&window, shortcut.evidence, self.guide));
                    }
                }
            }
        }
        candidates.retain(|it| it.fit > 0.0 && self.region.is_open(it.evidence.range));
        candidates
    }

    fn pitch_of(&self, range: GridRange) -> Option<u32> {
        let above = self.placements.iter().rev().take(64).map(|it| it.evidence.range);
        let is_level = |other: &GridRange| GridRange { top: range.top, ..*other } == range;
        above.filter(is_level).filter_map(|other| range.top.checked_sub(other.top)).min()
    }

    /// Runs down a regular stack for as long as each next window is where a grid was to be expected.
    fn follow_stack(&mut self, mut index: usize) {
        while let Placement { pitch: Some(pitch), evidence: Evidence { range, .. }, .. } =
            self.placements[index]
            && let Some(next) = Shortcut::under(&self.region, range, pitch, self.guide)
            && let Some(settled) = next.in_step(pitch)
        {
            index = self.placements.len();
            self.take(Placement::settled(next.evidence, settled, Some(pitch)));
        }
    }

    /// Favours the windows that lie level with a grid whose place is sure.
    fn line_up(&self, contest: &mut Contest) {
        let is_sure = |&index: &usize| {
            contest.candidates[index].soundness.bits > 0.0
                && rival_places(contest, index).is_empty()
        };
        let chosen =
            contest.chosen().filter(is_sure).map(|index| &contest.candidates[index].evidence);
        let mut sure: Vec<GridRange> = self
            .placements
            .iter()
            .map(|it| &it.evidence)
            .chain(chosen)
            .map(|it| it.range)
            .collect();
        sure.sort();
        for Candidate { evidence: Evidence { range, .. }, fit, .. } in &mut contest.candidates {
            let start = sure.partition_point(|other| other.top + FARTHEST_NEIGHBOUR < range.top);
            let near = sure[start..]
                .iter()
                .take_while(|other| other.top <= range.top + FARTHEST_NEIGHBOUR);
            let near = near.filter(|other| {
                other.left.abs_diff(range.left) <= FARTHEST_NEIGHBOUR && !other.overlaps(range)
            });
            let is_level = |&axis: &Axis| {
                near.clone().any(|other| {
                    other.span(axis) == range.span(axis) && other.size() == range.size()
                })
            };
            *fit +=
                LEVEL_WITH_ANOTHER * Axis::BOTH.iter().filter(|axis| is_level(axis)).count() as f64;
        }
        contest.settle();
    }
}

/// Two readings that differ only in which of two neighbouring empty lines is the grid's are one.
fn rival_places(contest: &Contest, index: usize) -> Vec<GridRange> {
    let Candidate { evidence, soundness, .. } = &contest.candidates[index];
    let rivals = contest.close_rivals(index, MARGINS[usize::from(!soundness.is_proven)]);
    let differs = |other: &&Evidence| {
        other.range.area() != evidence.range.area()
            || other.contents.values != evidence.contents.values
    };
    rivals
        .into_iter()
        .map(|it| &contest.candidates[it].evidence)
        .filter(differs)
        .map(|it| it.range)
        .collect()
}

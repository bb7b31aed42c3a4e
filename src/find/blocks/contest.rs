//! Chooses among the overlapping windows of a slab, from the top down.

use std::collections::BTreeMap;
use std::ops::Range;

use super::evidence::Contents;
use super::score::{MARGIN, PROPER, WIDE_MARGIN};
use super::slab::Slab;
use super::verdict::{Alignment, Candidate, Rejection, Window, is_inside_table};
use crate::find::Doubt;
use crate::grid::Grid;
use crate::sheet::{Address, Area, GridRange, Spacing};
use crate::solver::only_solution;

/// How far back the grid above is looked for, which keeps the search linear.
const RECENT_WINNERS: usize = 64;

/// A place taken by a grid, and how far below the grid above it lies.
#[derive(Clone, Copy)]
pub struct Claim {
    pub range: GridRange,
    pitch: Option<u32>,
}

/// By left column, then by bottom row.
pub type Claims = BTreeMap<(u32, u32), Claim>;

fn claims_near(claims: &Claims, cluster: Area) -> Vec<Claim> {
    let lefts = (cluster.first.column.saturating_sub(24), 0)..(cluster.last.column + 12, 0);
    claims.range(lefts).map(|(_, claim)| *claim).collect()
}

/// The rejected windows that the user may want to hear of.
#[derive(Default)]
pub struct NearMisses {
    closest: Option<(GridRange, Rejection)>,
    resembles_grid: Vec<(GridRange, Rejection)>,
}

impl NearMisses {
    const MOST: usize = 100;

    fn note(&mut self, range: GridRange, rejection: Rejection) {
        if rejection.resembles_grid {
            if self.resembles_grid.len() < Self::MOST
                && !self.resembles_grid.iter().any(|(known, _)| known.area().overlaps(range.area()))
            {
                self.resembles_grid.push((range, rejection));
            }
        } else if self.closest.as_ref().is_none_or(|(_, closest)| rejection.digits > closest.digits)
        {
            self.closest = Some((range, rejection));
        }
    }

    pub fn finish(self) -> impl Iterator<Item = Doubt> {
        let doubt = |(range, Rejection { flaw, digits, resembles_grid })| Doubt::Rejected {
            range,
            flaw,
            digits,
            resembles_grid,
            line: None,
        };
        self.resembles_grid.into_iter().chain(self.closest).map(doubt)
    }
}

pub struct Contest<'a> {
    slab: Slab,

    claims: &'a mut Claims,
    near_misses: &'a mut NearMisses,
    /// For each grid its range, or all its ranges if they are equally likely.
    winners: Vec<Vec<GridRange>>,
    /// The grids that were placed for sure, though they lack exactly one solution.
    unproven: Vec<GridRange>,
}

impl<'a> Contest<'a> {
    pub fn new(mut slab: Slab, claims: &'a mut Claims, near_misses: &'a mut NearMisses) -> Self {
        claims_near(claims, slab.cluster).iter().for_each(|claim| slab.claim(claim.range.area()));
        Self { slab, claims, near_misses, winners: Vec::new(), unproven: Vec::new() }
    }

    /// The grids that may be out of shape, of those whose neighbours above row `limit` are all settled.
    pub fn ragged(&self, limit: u32) -> impl Iterator<Item = GridRange> {
        let settled = self.unproven.iter().copied().filter(move |range| range.bottom() + 2 < limit);
        settled.filter(|&range| {
            let contents = Contents::of(&self.slab, range);
            Window::new(&self.slab, range, contents, Alignment::default()).is_ragged()
        })
    }

    pub fn into_winners(self) -> Vec<Vec<GridRange>> {
        self.winners
    }

    /// Settles every window whose top row is in `tops`.
    pub fn run(&mut self, tops: Range<u32>) {
        claims_near(self.claims, self.slab.cluster)
            .into_iter()
            .for_each(|claim| self.follow(claim));
        let mut corners = reach_of(self.slab.cluster);
        corners.first.row = corners.first.row.max(tops.start);
        corners.last.row = corners.last.row.min(tops.end.saturating_sub(1));
        for corner in diagonally(corners) {
            // Each spaced shape covers the plain one, so this rules all four out.
            if !self.slab.is_open(GridRange::at(corner.row, corner.column)) {
                continue;
            }
            for range in shapes_at(corner) {
                match self.judge(range) {
                    Some(Ok(candidate)) if !candidate.needs_proof || self.is_proven(&candidate) => {
                        self.settle_around(range)
                    }
                    Some(Ok(fragment)) => self.near_misses.note(range, fragment.as_fragment()),
                    Some(Err(rejection)) => self.near_misses.note(range, rejection),
                    _ => {}
                }
            }
        }
    }

    /// `None` for a window that is not worth measuring.
    fn judge(&self, range: GridRange) -> Option<Result<Candidate, Rejection>> {
        let slab = &self.slab;
        if !slab.is_open(range) || !slab.has_clear_spacers(range) {
            return None;
        }
        let is_set_apart = |index| {
            let spot = slab.at(range.row(index), range.column(index));
            spot.look.has_style || spot.is_grid_like()
        };
        match slab.digits_in(range) {
            0 | 1 => None,
            2..9 if !is_set_apart(0) && !is_set_apart(8) => None,
            _ => Some(Contents::of(slab, range))
                .filter(|contents| !is_inside_table(slab, range, contents))
                .map(|contents| Window::new(slab, range, contents, self.alignment(range)).judge()),
        }
    }

    fn claim_above(&self, range: GridRange) -> Option<&Claim> {
        let just_above = (range.left, range.top.saturating_sub(11))..(range.left, range.top);
        self.claims.range(just_above).next_back().map(|(_, claim)| claim)
    }

    fn alignment(&self, range: GridRange) -> Alignment {
        let same_rows = (range.left.saturating_sub(16)..range.left).any(|left| {
            self.claims
                .get(&(left, range.bottom()))
                .is_some_and(|beside| beside.range.top == range.top)
        });
        let beside = Alignment { same_rows, ..Alignment::default() };
        self.claim_above(range).map_or(beside, |above| Alignment {
            same_rows,
            same_spacers: GridRange { top: range.top, ..above.range } == range,
            same_columns: true,
            same_pitch: above.pitch == Some(range.top - above.range.top),
            touches_above: above.range.bottom() + 1 == range.top,
        })
    }

    /// Takes the best window in reach of `seed`, again if that leaves `seed` open.
    fn settle_around(&mut self, seed: GridRange) {
        while self.slab.is_open(seed) {
            let mut centre = seed;
            let mut leaders = self.leaders_around(centre);
            // The best window near the seed may itself lose to one a little further on.
            for _ in 0..2 {
                if let Some(best) =
                    leaders.first().filter(|best| best.range != centre && !best.needs_proof)
                {
                    centre = best.range;
                    leaders = self.leaders_around(centre);
                }
            }
            let Some(best) = leaders.first() else { return };
            if best.needs_proof {
                // A window that loses to a mere fragment is no grid either.
                return self.near_misses.note(best.range, best.as_fragment());
            }
            let equals =
                leaders.iter().filter(|rival| rival.range.area().overlaps(best.range.area()));
            let taken = equals.clone().min_by_key(|rival| rival.clashes).unwrap_or(best).range;
            let mut places: Vec<GridRange> = equals.map(|rival| rival.range).collect();
            if !best.is_borne_out {
                places.extend(self.inherited_doubts(taken));
            }
            places.sort();
            places.dedup();
            self.unproven.extend((places.len() == 1 && !self.is_proven(best)).then_some(taken));
            let claim = self.take(taken, places);
            self.follow(claim);
        }
    }

    /// Where else the grid at `range` may lie, if it is stacked on one whose own place is in doubt.
    fn inherited_doubts(&self, range: GridRange) -> Vec<GridRange> {
        let abuts = |above: &GridRange| {
            above.top < range.top
                && GridRange { top: above.top + 1, ..*above }.area().overlaps(range.area())
        };
        let recent = self.winners.iter().rev().take(RECENT_WINNERS);
        let in_doubt = recent.filter(|places| places.len() > 1 && places.iter().any(abuts));
        in_doubt
            .flatten()
            .map(|above| GridRange { top: above.bottom() + 1, ..*above })
            .filter(|below| below.area().overlaps(range.area()))
            .collect()
    }

    /// The best window that overlaps `centre`, followed by those that are as likely.
    fn leaders_around(&self, centre: GridRange) -> Vec<Candidate> {
        let overlapping = addresses(reach_of(centre.area()))
            .flat_map(shapes_at)
            .filter(|range| range.area().overlaps(centre.area()));
        let mut rivals: Vec<Candidate> =
            overlapping.filter_map(|range| self.judge(range)?.ok()).collect();
        let keep_close = |rivals: &mut Vec<Candidate>, allowance: f32| {
            rivals.sort_by(|a, b| b.score.total_cmp(&a.score));
            let Some(&Candidate { score, is_borne_out, .. }) = rivals.first() else { return };
            rivals.retain(|rival| {
                let is_serious = !is_borne_out && rival.clashes == 0 && !rival.needs_proof;
                rival.score + allowance > score - if is_serious { WIDE_MARGIN } else { MARGIN }
            });
        };
        keep_close(&mut rivals, PROPER);
        if rivals.len() > 1 || rivals.iter().any(|rival| rival.needs_proof) {
            for rival in rivals.iter_mut().filter(|rival| self.is_proven(rival)) {
                rival.score += PROPER;
                (rival.needs_proof, rival.is_borne_out) = (false, true);
            }
        }
        keep_close(&mut rivals, 0.0);
        rivals.sort_by_key(|rival| rival.needs_proof);
        rivals
    }

    fn is_proven(&self, candidate: &Candidate) -> bool {
        candidate.clashes == 0 && is_proper(&candidate.grid)
    }

    fn take(&mut self, range: GridRange, equals: Vec<GridRange>) -> Claim {
        let claim = Claim {
            range,
            pitch: self.claim_above(range).map(|above| range.top - above.range.top),
        };
        self.slab.claim(range.area());
        self.claims.insert((range.left, range.bottom()), claim);
        self.near_misses.resembles_grid.retain(|(missed, _)| !missed.area().overlaps(range.area()));
        self.winners.push(equals);
        claim
    }

    /// Runs down a regular stack for as long as each next window is beyond doubt, without a contest.
    fn follow(&mut self, mut claim: Claim) {
        while let Some(pitch) = claim.pitch {
            let next = GridRange { top: claim.range.top + pitch, ..claim.range };
            if !self.is_beyond_doubt(claim.range, next) {
                return;
            }
            claim = self.take(next, vec![next]);
        }
    }

    fn is_beyond_doubt(&self, above: GridRange, range: GridRange) -> bool {
        let slab = &self.slab;
        if !slab.is_open(range) || !slab.has_clear_spacers(range) {
            return false;
        }
        let gapless = above.bottom() + 1 == range.top;
        let with_ring = slab.digits(
            above.bottom() + 1,
            range.left.saturating_sub(1),
            range.bottom() + u32::from(!gapless),
            range.right() + 1,
        );
        let contents = Contents::of(slab, range);
        if contents.digits < 17 || contents.distinct < 7 || contents.bad + contents.clashes > 0 {
            return false;
        }
        // Where the window could slide without losing a digit, or has digits beside it, only a solution settles it.
        let edges =
            [range.top, range.bottom()].map(|row| slab.digits(row, range.left, row, range.right()));
        let is_pinned = with_ring as usize == contents.digits
            && !contents.has_empty_edge()
            && !edges.contains(&0);
        is_pinned || is_proper(&contents.grid)
    }
}

/// The top left corners of the windows that can overlap `area`.
fn reach_of(area: Area) -> Area {
    Area {
        first: Address {
            row: area.first.row.saturating_sub(10),
            column: area.first.column.saturating_sub(10),
        },
        last: area.last,
    }
}

fn addresses(area: Area) -> impl Iterator<Item = Address> {
    (area.first.row..=area.last.row).flat_map(move |row| {
        (area.first.column..=area.last.column).map(move |column| Address { row, column })
    })
}

/// In an order that reaches a grid only after those above it and to its left.
fn diagonally(area: Area) -> impl Iterator<Item = Address> {
    let Area { first, last } = area;
    (first.row + first.column..=last.row + last.column).flat_map(move |sum| {
        let rows =
            sum.saturating_sub(last.column).max(first.row)..=(sum - first.column).min(last.row);
        rows.map(move |row| Address { row, column: sum - row })
    })
}

fn shapes_at(corner: Address) -> [GridRange; 4] {
    let (dense, apart) = (Spacing::dense(9), Spacing::BOXES_APART);
    [(dense, dense), (apart, apart), (apart, dense), (dense, apart)]
        .map(|(rows, columns)| GridRange { top: corner.row, left: corner.column, rows, columns })
}

/// Whether a grid has exactly one solution, which chance all but never gives a misplaced window.
fn is_proper(grid: &Grid) -> bool {
    only_solution(&(*grid).into()).is_some()
}

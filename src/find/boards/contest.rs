//! Picks the windows that fit a sheet best together, and tells how much worse each other reading would be.

use std::collections::{BTreeMap, HashMap};

use super::evidence::Evidence;
use super::fit::Contender;
use super::layouts::is_regular;
use crate::sheet::Area;

/// Windows are filed by squares of this side, to find those that overlap.
const TILE: u32 = 16;

/// A window that steps over strays, and fits so much worse than one of its size close by, has no part in any good reading.
const HOPELESS: f64 = 30.0;

pub struct Contest {
    pub candidates: Vec<Contender>,
    /// For each, those that it overlaps.
    rivals: Vec<Vec<usize>>,
    is_chosen: Vec<bool>,
}

/// A change of reading that brings in one window.
struct Change {
    gain: f64,
    dropped: Vec<usize>,
    added: Vec<usize>,
}

impl Contest {
    pub fn new(mut candidates: Vec<Contender>) -> Self {
        candidates.sort_by(|one, other| other.fit.total_cmp(&one.fit));
        let mut best_near: HashMap<_, f64> = HashMap::new();
        candidates.retain(|Contender { evidence: Evidence { range, .. }, fit, .. }| {
            let mut is_in_reach = true;
            for shift in [(0, 0), (0, 2), (2, 0), (2, 2)] {
                let square =
                    (range.size(), shift, (range.top + shift.0) / 4, (range.left + shift.1) / 4);
                is_in_reach &= *best_near.entry(square).or_insert(*fit) - fit < HOPELESS;
            }
            is_in_reach || is_regular(range.rows) && is_regular(range.columns)
        });
        let areas: Vec<Area> = candidates.iter().map(|it| it.footprint).collect();
        let mut tiles: BTreeMap<(u32, u32), Vec<usize>> = BTreeMap::new();
        let mut rivals = vec![Vec::new(); areas.len()];
        for (index, Area { first, last }) in areas.iter().enumerate() {
            for row in first.row / TILE..=last.row / TILE {
                for column in first.column / TILE..=last.column / TILE {
                    let filed = tiles.entry((row, column)).or_default();
                    for &other in filed
                        .iter()
                        .filter(|&&other| candidates[other].excludes(&candidates[index]))
                    {
                        if rivals[other].last() != Some(&index) {
                            rivals[other].push(index);
                            rivals[index].push(other);
                        }
                    }
                    filed.push(index);
                }
            }
        }
        let mut contest = Self { candidates, rivals, is_chosen: vec![false; areas.len()] };
        contest.settle();
        contest
    }

    /// Makes changes for as long as any improves the reading. The first round takes the best windows greedily.
    pub fn settle(&mut self) {
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for index in 0..self.candidates.len() {
                let change = (!self.is_chosen[index]).then(|| self.bringing_in(index));
                if let Some(Change { dropped, added, .. }) = change.filter(|it| it.gain > 1e-6) {
                    dropped.into_iter().for_each(|index| self.is_chosen[index] = false);
                    added.into_iter().for_each(|index| self.is_chosen[index] = true);
                    has_improved = true;
                }
            }
        }
    }

    pub fn chosen(&self) -> impl Iterator<Item = usize> {
        (0..self.candidates.len()).filter(|&index| self.is_chosen[index])
    }

    /// The windows that would replace this one in a reading that is less than `margin` worse, the best first.
    pub fn close_rivals(&self, index: usize, margin: f64) -> Vec<usize> {
        let gains = self.rivals[index].iter().map(|&rival| (rival, self.bringing_in(rival).gain));
        let mut close: Vec<(usize, f64)> = gains.filter(|&(_, gain)| gain > -margin).collect();
        close.sort_by(|one, other| other.1.total_cmp(&one.1));
        close.into_iter().map(|(rival, _)| rival).collect()
    }

    /// Drops what the window overlaps, and fills the room that is left with the best that fit.
    fn bringing_in(&self, index: usize) -> Change {
        let chosen_over =
            |index: usize| self.rivals[index].iter().copied().filter(|&it| self.is_chosen[it]);
        let clash =
            |one: usize, other: usize| self.candidates[one].excludes(&self.candidates[other]);
        let fit = |all: &[usize]| all.iter().map(|&it| self.candidates[it].fit).sum::<f64>();
        let mut dropped: Vec<usize> = chosen_over(index).collect();
        let freed = dropped.iter().flat_map(|&it| self.rivals[it].iter().copied());
        let mut freed: Vec<usize> = freed.filter(|&it| !clash(it, index)).collect();
        freed.sort_by(|&one, &other| {
            self.candidates[other].fit.total_cmp(&self.candidates[one].fit)
        });
        freed.dedup();
        let mut added = vec![index];
        for next in freed {
            if added.iter().any(|&it| clash(it, next)) {
                continue;
            }
            let in_the_way: Vec<usize> =
                chosen_over(next).filter(|it| !dropped.contains(it)).collect();
            if fit(&in_the_way) < self.candidates[next].fit {
                added.push(next);
                dropped.extend(in_the_way);
            }
        }
        Change { gain: fit(&added) - fit(&dropped), dropped, added }
    }
}

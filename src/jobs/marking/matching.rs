//! Tells which puzzle each grid of a file answers, by the clues that it shows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::index::MOST_LACKED;
use super::key::{AnswerKey, Match};
use super::names::Searchable;
use crate::grid::Board;
use crate::jobs::{Entries, read};

use crate::sheet::Found;
use crate::solver::only_solution;

/// A grid still answers a puzzle when up to one in this many of its clues are altered.
const CLUES_PER_ALTERATION: usize = 3;

/// In a larger key, a grid that has lost more clues than the index allows for is looked for only
/// where the order has it.
const MOST_SEARCHED_WIDELY: usize = 4096;

/// The choices made so far for one file's grids.
struct Matcher<'a> {
    key: &'a AnswerKey,
    /// The assignment that the file seems to answer.
    likely: Option<usize>,
    taken: HashSet<usize>,
}

impl AnswerKey {
    /// The puzzle for each of a file's grids, or nothing at all if the key is empty.
    ///
    /// Small grids can show the clues of several puzzles. Then the file's other grids decide, then the
    /// look of the clues, the file's name, and last the order.
    pub(crate) fn match_grids<'a>(
        &self,
        grids: impl IntoIterator<Item = &'a Found>,
        file: &str,
    ) -> Vec<Option<Match>> {
        if self.is_empty() {
            return Vec::new();
        }
        let grids: &[&Found] = &Vec::from_iter(grids);
        let mut matcher = Matcher { key: self, likely: Some(0), taken: HashSet::new() };
        if self.assignments().len() > 1 {
            matcher.likely = self.likely_assignment(grids, file);
        }
        let (mut chosen, mut last) = (Vec::with_capacity(grids.len()), None);
        for grid in grids {
            let position = matcher.choose(grid, matcher.after(last));
            matcher.taken.extend(position);
            last = position.or(last);
            chosen.push(position);
        }
        last = None;
        for (position, grid) in chosen.iter_mut().zip(grids) {
            *position = position.or_else(|| matcher.take_by_order(grid, matcher.after(last)?));
            last = position.or(last);
        }
        // Beside a grid that is surely another puzzle, a small one that nearly fits does so by chance.
        let is_exact = |(position, grid): (&Option<usize>, &&Found)| {
            position.is_some_and(|it| {
                let as_clues = || read(grid, Entries::Auto).clues;
                !is_small(&grid.digits) || self.alterations(it, &as_clues()) == Some(0)
            })
        };
        if chosen.contains(&None) && !chosen.iter().zip(grids).any(is_exact) {
            chosen.fill(None);
        }
        let matched = |position| Match { key: self.clone(), position };
        chosen.into_iter().map(|position| position.map(matched)).collect()
    }

    fn clues(&self, position: usize) -> &Board {
        &self.puzzles()[position].clues
    }

    /// How many of the puzzle's clues the grid lacks, if few enough.
    fn alterations(&self, position: usize, shown: &Board) -> Option<usize> {
        let clues = self.clues(position);
        let count = may_answer(shown, clues).then(|| clues.disagreements(shown).len())?;
        (count * CLUES_PER_ALTERATION <= clues.count()).then_some(count)
    }

    /// The puzzles of which the grid lacks the fewest clues.
    fn nearest(&self, shown: &Board) -> Vec<usize> {
        let is_short = self.puzzles().len() <= MOST_SEARCHED_WIDELY;
        let widest = is_short.then_some(shown.values().len() / CLUES_PER_ALTERATION);
        // Most grids have lost no clue and nearly all the rest a few, and a narrow search ends sooner.
        for limit in [0, MOST_LACKED].into_iter().chain(widest) {
            let mut near = self.kept_by(shown.values(), limit);
            let fewest = near.iter().filter_map(|&at| self.alterations(at, shown)).min();
            if fewest.is_some() {
                near.retain(|&position| self.alterations(position, shown) == fewest);
                return near;
            }
        }
        Vec::new()
    }

    /// Whether the grid's own colours set just these clues apart.
    fn looks_like(&self, position: usize, grid: &Found) -> bool {
        read(grid, Entries::Auto).clues.values() == self.clues(position).values()
    }

    /// Whether the grid's own looks show a sound puzzle with other clues, to which some of this one's are answers.
    fn looks_unlike(&self, position: usize, grid: &Found) -> bool {
        if !is_small(&grid.digits) {
            return false;
        }
        let (own, clues) = (read(grid, Entries::Auto), self.clues(position).filled());
        !(own.entries.filled() & clues).is_empty()
            && (own.clues.filled() - clues).len() > 1
            && own.entries.filled() != clues
            && only_solution(&own.clues).is_some()
    }

    fn likely_assignment(&self, grids: &[&Found], file: &str) -> Option<usize> {
        let mut answered: BTreeMap<usize, Vec<(usize, &Found)>> = BTreeMap::new();
        for &grid in grids {
            for position in self.nearest(&grid.digits) {
                answered.entry(self.assignment_of(position)).or_default().push((position, grid));
            }
        }
        if answered.len() <= 1 {
            return answered.into_keys().next().or_else(|| self.assignment_named_in(file));
        }
        let parts = Searchable::last_parts(file);
        let evidence = |&(&assignment, pairs): &(&usize, &Vec<(usize, &Found)>)| {
            let puzzles: HashSet<usize> = pairs.iter().map(|&(position, _)| position).collect();
            let alike = pairs.iter().filter(|&&(position, grid)| self.looks_like(position, grid));
            let mention = self.assignments()[assignment].mention_in(&parts);
            (puzzles.len(), alike.count(), mention, Reverse(assignment))
        };
        answered.iter().max_by_key(evidence).map(|(&assignment, _)| assignment)
    }
}

impl Matcher<'_> {
    /// The puzzle that the order leads one to expect. After an assignment's last comes its first.
    fn after(&self, last: Option<usize>) -> Option<usize> {
        let assignment = last.map(|last| self.key.assignment_of(last)).or(self.likely)?;
        let puzzles = &self.key.assignments()[assignment].puzzles;
        Some(
            last.map(|last| last + 1)
                .filter(|next| puzzles.contains(next))
                .unwrap_or(puzzles.start),
        )
    }

    fn choose(&self, grid: &Found, expected: Option<usize>) -> Option<usize> {
        let (key, shown) = (self.key, &grid.digits);
        let is_free = |position: &usize| !self.taken.contains(position);
        let is_own = |&position: &usize| Some(key.assignment_of(position)) == self.likely;
        let is_exact = |&position: &usize| key.alterations(position, shown) == Some(0);
        let is_plain =
            |it: &usize| is_exact(it) && (key.puzzles().len() == 1 || is_free(it) && is_own(it));
        if expected.is_some_and(|it| is_plain(&it) && !key.looks_unlike(it, grid)) {
            return expected;
        }
        let mut candidates = key.nearest(shown);
        // A pupil's own puzzle with a clue altered is likelier than another's that fits by chance.
        let owned =
            self.likely.map(|likely| &key.assignments()[likely]).filter(|it| it.owner.is_some());
        let own = owned.into_iter().flat_map(|assignment| assignment.puzzles.clone());
        let own = own.chain(expected.filter(|_| key.puzzles().len() > MOST_SEARCHED_WIDELY));
        candidates.extend(own.filter(|&position| key.alterations(position, shown).is_some()));
        candidates.retain(|&position| !key.looks_unlike(position, grid));
        candidates.into_iter().min_by_key(|position| {
            let is_due = is_own(position) && is_free(position);
            let ahead = position.wrapping_sub(expected.unwrap_or(0));
            (!is_due, key.alterations(*position, shown), !is_free(position), ahead)
        })
    }

    /// A grid that shows no clue to go by, such as an unreadable line or the answers alone, takes its turn.
    fn take_by_order(&mut self, grid: &Found, position: usize) -> Option<usize> {
        let (clues, shown) = (self.key.clues(position), &grid.digits);
        let agrees = (may_answer(shown, clues)
            || is_same_size(clues, shown) && shown.shape().sums().is_empty())
            && (clues.disagreements(shown) & shown.filled()).is_empty();
        (agrees && (self.taken.insert(position) || self.key.puzzles().len() == 1))
            .then_some(position)
    }
}

/// Its clues are so few that another puzzle's solution may have them.
fn is_small(board: &Board) -> bool {
    board.shape().size() < 8
}

/// A killer is known by its sums or, where a copy has lost them, by digits that are mostly its solution's.
fn may_answer(shown: &Board, puzzle: &Board) -> bool {
    let (sums, own) = (puzzle.shape().sums(), shown.shape().sums());

    is_same_size(shown, puzzle)
        && match (sums, own) {
            ([], _) => own.is_empty(),
            (_, []) => only_solution(puzzle).is_some_and(|solution| {
                shown.count() >= puzzle.shape().size()
                    && shown.disagreements(&solution).len() * 2 < shown.count()
            }),
            _ => sums.iter().filter(|sum| own.contains(sum)).count() * 2 > sums.len(),
        }
}

fn is_same_size(one: &Board, other: &Board) -> bool {
    one.values().len() == other.values().len()
}

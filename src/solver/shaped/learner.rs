//! Conflict-driven clause learning over groups of which exactly one member is true.

use super::clauses::Clauses;
use super::groups::{Groups, Seat};
use super::literal::Literal;
use super::trail::{DeadEnd, Reason, Trail};

/// How much more each dead end counts than the one before, in choosing where to guess.
const RECENCY: f32 = 1.05;
const DEAD_ENDS_PER_RESTART: u64 = 100;
const FIRST_CLAUSE_LIMIT: usize = 2000;

/// The search met more dead ends than it was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

pub struct Learner {
    groups: Groups,
    clauses: Clauses,
    trail: Trail,
    /// How many literals of the trail have had their conclusions drawn.
    propagated: usize,
    /// For each group, a bit for each member that may be true, or none once one is.
    open: Vec<u32>,
    /// `open` as it was before each guess.
    saved: Vec<u32>,
    /// For each variable, its part in recent dead ends.
    activity: Vec<f32>,
    bump: f32,
    seen: Vec<bool>,
    clause_limit: usize,
    is_exhausted: bool,
    pub guesses: u64,
    pub dead_ends: u64,
}

impl Learner {
    pub fn new(groups: Groups) -> Self {
        let variables = groups.variables();
        let mut trail = Trail::new(variables);
        let mut activity = vec![0.0; variables];
        let mut is_exhausted = false;
        for members in groups.all() {
            if let [only] = members {
                is_exhausted |= trail.conclude(*only, Reason::Guess).is_err();
            }
            let share = 0.1 / (members.len() * members.len()) as f32;
            members.iter().for_each(|member| activity[member.variable()] += share);
        }
        Self {
            open: groups.all().map(|members| (1 << members.len()) - 1).collect(),
            groups,
            clauses: Clauses::new(variables),
            trail,
            propagated: 0,
            saved: Vec::new(),
            activity,
            bump: 1.0,
            seen: vec![false; variables],
            clause_limit: FIRST_CLAUSE_LIMIT,
            is_exhausted,
            guesses: 0,
            dead_ends: 0,
        }
    }

    /// The true literals of a solution that has not been given yet, or `None` if none is left.
    pub fn next_solution(&mut self, most_dead_ends: u64) -> Result<Option<Vec<Literal>>, GaveUp> {
        let mut restart_at = self.dead_ends + DEAD_ENDS_PER_RESTART;
        while !self.is_exhausted {
            if let Err(dead_end) = self.propagate() {
                self.dead_ends += 1;
                self.learn(dead_end);
            } else if self.dead_ends > most_dead_ends {
                return Err(GaveUp);
            } else if self.dead_ends >= restart_at {
                restart_at = self.dead_ends + DEAD_ENDS_PER_RESTART;
                self.restart();
            } else if let Some(literal) = self.best_guess() {
                self.guesses += 1;
                self.saved.extend_from_slice(&self.open);
                self.trail.guess(literal);
            } else {
                let solution = self.trail.literals.clone();
                let other_way: Vec<Literal> =
                    self.trail.guesses.iter().rev().map(|&guess| !solution[guess]).collect();
                self.obey(&other_way, 0);
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    fn propagate(&mut self) -> Result<(), DeadEnd> {
        let Self { groups, clauses, trail, open, propagated, .. } = self;
        while let Some(&literal) = trail.literals.get(*propagated) {
            *propagated += 1;
            for &Seat { group, bit } in groups.seats(literal) {
                let mut rivals = std::mem::take(&mut open[group as usize]) & !bit;
                while rivals != 0 {
                    trail.conclude(!groups.member(group, rivals), Reason::Rival(literal))?;
                    rivals &= rivals - 1;
                }
            }
            for &Seat { group, bit } in groups.seats(!literal) {
                let left = open[group as usize] & !bit;
                open[group as usize] = left;
                if left.is_power_of_two() {
                    trail.conclude(groups.member(group, left), Reason::Group(group))?;
                }
            }
            clauses.propagate(!literal, trail)?;
        }
        Ok(())
    }

    fn best_guess(&self) -> Option<Literal> {
        let (mut best, mut highest) = (None, -1.0);
        for (variable, &activity) in self.activity.iter().enumerate() {
            if activity > highest && self.trail.value(Literal::of(variable)).is_none() {
                (best, highest) = (Some(Literal::of(variable)), activity);
            }
        }
        best
    }

    /// The false literals that make up a reason, and perhaps the literal that it is the reason for.
    #[inline]
    fn causes<'a>(&'a self, reason: Reason, rival: &'a mut Literal) -> &'a [Literal] {
        match reason {
            Reason::Guess => &[],
            Reason::Rival(literal) => {
                *rival = !literal;
                std::slice::from_ref(rival)
            }
            Reason::Group(group) => self.groups.members(group),
            Reason::Clause(clause) => self.clauses.literals(clause),
        }
    }

    /// Traces a dead end back to the one literal since the last guess that brought it about.
    fn learn(&mut self, DeadEnd(literal, mut reason): DeadEnd) {
        let depth = self.trail.depth();
        if depth == 0 {
            self.is_exhausted = true;
            return;
        }
        let mut seen = std::mem::take(&mut self.seen);
        let (mut lesson, mut involved) = (vec![literal], Vec::new());
        let (mut waiting, mut place, mut first) = (0, self.trail.literals.len(), Some(literal));
        loop {
            let mut rival = literal;
            for &cause in self.causes(reason, &mut rival).iter().chain(&first.take()) {
                if !seen[cause.variable()] && self.trail.depth_of(cause) > 0 {
                    seen[cause.variable()] = true;
                    involved.push(cause.variable());
                    match self.trail.depth_of(cause) == depth {
                        true => waiting += 1,
                        false => lesson.push(cause),
                    }
                }
            }
            place -= 1;
            while !seen[self.trail.literals[place].variable()] {
                place -= 1;
            }
            lesson[0] = !self.trail.literals[place];
            waiting -= 1;
            if waiting == 0 {
                break;
            }
            reason = self.trail.origins[lesson[0].variable()].reason;
        }
        lesson.retain(|&literal| {
            let reason = self.trail.origins[literal.variable()].reason;
            let is_new =
                |cause: &Literal| !seen[cause.variable()] && self.trail.depth_of(*cause) > 0;
            self.trail.depth_of(literal) == depth
                || reason == Reason::Guess
                || self.causes(reason, &mut { literal }).iter().any(is_new)
        });
        for variable in involved {
            seen[variable] = false;
            self.activity[variable] += self.bump;
        }
        self.seen = seen;
        self.bump *= RECENCY;
        if self.bump > 1e20 {
            self.activity
                .iter_mut()
                .for_each(|activity| *activity = (*activity * 1e-20).max(1e-15));
            self.bump *= 1e-20;
        }
        lesson.sort_by_key(|&literal| std::cmp::Reverse(self.trail.depth_of(literal)));
        let depths = lesson.chunk_by(|&a, &b| self.trail.depth_of(a) == self.trail.depth_of(b));
        self.obey(&lesson, depths.count() as u32);
    }

    /// Takes a clause of false literals, deepest first, and goes back to where it forces the first.
    fn obey(&mut self, clause: &[Literal], spread: u32) {
        match *clause {
            [] => self.is_exhausted = true,
            [only] => {
                self.back_to(0);
                self.trail.push(only, Reason::Guess);
            }
            [first, second, ..] => {
                self.back_to(self.trail.depth_of(second));
                self.trail.push(first, Reason::Clause(self.clauses.add(clause, spread)));
            }
        }
    }

    fn back_to(&mut self, depth: u32) {
        if depth < self.trail.depth() {
            self.trail.back_to(depth);
            self.propagated = self.trail.literals.len();
            let (start, length) = (depth as usize * self.open.len(), self.open.len());
            self.open.copy_from_slice(&self.saved[start..start + length]);
            self.saved.truncate(start);
        }
    }

    fn restart(&mut self) {
        self.back_to(0);
        if self.clauses.len() > self.clause_limit {
            self.clauses.forget_half(&self.trail);
            self.clause_limit += FIRST_CLAUSE_LIMIT / 10;
        }
    }
}

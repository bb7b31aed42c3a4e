//! What dead ends have taught: lists of literals of which at least one is true.

use std::ops::Range;

use super::literal::Literal;
use super::trail::{Antecedent, DeadEnd, Trail};

struct Clause {
    literals: Range<u32>,
    /// How many depths its literals came from. The fewer, the more use it is; 0 keeps it for good.
    spread: u32,
}

/// A clause is looked at only when one of its first two literals becomes false.
#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its literals. While that is true, there is no need to look.
    witness: Literal,
}

pub struct Clauses {
    literals: Vec<Literal>,
    clauses: Vec<Clause>,
    watches: Vec<Vec<Watch>>,
    /// Whether a literal may have watches, in a form that stays in the fastest cache.
    is_watched: Vec<bool>,
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        Self {
            literals: Vec::new(),
            clauses: Vec::new(),
            watches: vec![Vec::new(); 2 * variables],
            is_watched: vec![false; 2 * variables],
        }
    }

    pub fn len(&self) -> usize {
        self.clauses.len()
    }

    #[inline]
    pub fn literals(&self, clause: u32) -> &[Literal] {
        let Range { start, end } = self.clauses[clause as usize].literals;
        &self.literals[start as usize..end as usize]
    }

    /// Adds two or more literals, of which the first two must be the last to have become false.
    pub fn add(&mut self, literals: &[Literal], spread: u32) -> u32 {
        let (clause, start) = (self.clauses.len() as u32, self.literals.len() as u32);
        self.literals.extend_from_slice(literals);
        self.clauses.push(Clause { literals: start..self.literals.len() as u32, spread });
        for (watched, witness) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watches[watched.index()].push(Watch { clause, witness });
            self.is_watched[watched.index()] = true;
        }
        clause
    }

    #[inline]
    pub fn watches(&self, literal: Literal) -> bool {
        self.is_watched[literal.index()]
    }

    /// Draws the conclusions of a literal that has become false.
    pub fn propagate(&mut self, fallen: Literal, trail: &mut Trail) -> Result<(), DeadEnd> {
        let mut watches = std::mem::take(&mut self.watches[fallen.index()]);
        let mut outcome = Ok(());
        let mut next = 0;
        while let Some(watch) = watches.get_mut(next) {
            next += 1;
            if trail.is_true(watch.witness) {
                continue;
            }
            let Range { start, end } = self.clauses[watch.clause as usize].literals;
            let (pair, rest) = self.literals[start as usize..end as usize].split_at_mut(2);
            let other = if pair[0] == fallen { pair[1] } else { pair[0] };
            watch.witness = other;
            if trail.is_true(other) {
                continue;
            }
            if let Some(heir) = rest.iter_mut().find(|heir| !trail.is_false(**heir)) {
                self.watches[heir.index()].push(*watch);
                self.is_watched[heir.index()] = true;
                (pair[0], pair[1], *heir) = (other, *heir, fallen);
                next -= 1;
                watches.swap_remove(next);
            } else {
                outcome = trail.conclude(other, Antecedent::Clause(watch.clause));
                if outcome.is_err() {
                    break;
                }
            }
        }
        self.is_watched[fallen.index()] = !watches.is_empty();
        self.watches[fallen.index()] = watches;
        outcome
    }

    /// Forgets the less useful half. No guess may be in force, and no conclusion still to be drawn.
    pub fn forget_half(&mut self, trail: &Trail) {
        let (literals, mut clauses) =
            (std::mem::take(&mut self.literals), std::mem::take(&mut self.clauses));
        self.watches.iter_mut().for_each(Vec::clear);
        clauses.reverse();
        clauses.sort_by_key(|clause| clause.spread);
        let for_good = clauses.partition_point(|clause| clause.spread == 0);
        clauses.truncate(for_good.midpoint(clauses.len()));
        for Clause { literals: Range { start, end }, spread } in clauses.into_iter().rev() {
            let mut open = literals[start as usize..end as usize].to_vec();
            open.retain(|&literal| !trail.is_false(literal));
            if !open.iter().any(|&literal| trail.is_true(literal)) {
                self.add(&open, spread);
            }
        }
    }
}

//! Turning a dead end into a clause that keeps the search out of all like it.

use std::cmp::Reverse;

use super::clauses::Clauses;
use super::groups::Groups;
use super::literal::Literal;
use super::trail::{Antecedent, DeadEnd, Trail};
use super::worklist::Worklist;

/// What the reasons on a trail refer to.
#[derive(Clone, Copy)]
pub struct ReasonBook<'a> {
    pub groups: &'a Groups,
    pub clauses: &'a Clauses,
}

impl<'a> ReasonBook<'a> {
    /// The false literals behind a reason, and perhaps the literal that it is the reason for.
    #[inline(always)]
    fn causes(self, reason: &'a Antecedent) -> &'a [Literal] {
        match reason {
            Antecedent::Guess => &[],
            Antecedent::Rival(absence) => std::slice::from_ref(absence),
            Antecedent::Group(group) => self.groups.members(*group),
            Antecedent::Clause(clause) => self.clauses.literals(*clause),
        }
    }
}

pub struct Lesson<'a> {
    /// False literals of which one must be true, the deepest first.
    pub clause: Vec<Literal>,
    /// Every literal met on the way.
    pub involved: &'a [Literal],
}

pub struct ClauseBuilder {
    /// For each variable. None is set between two dead ends.
    seen: Vec<bool>,
    involved: Worklist<Literal>,
    earlier: Worklist<Literal>,
}

impl ClauseBuilder {
    pub fn new(variables: usize) -> Self {
        let list = || Worklist::new(variables + 1);
        Self { seen: vec![false; variables], involved: list(), earlier: list() }
    }

    /// Traces a dead end back to the one literal since the latest guess that brought it about.
    pub fn lesson(
        &mut self,
        dead_end: &DeadEnd,
        trail: &Trail,
        rules: ReasonBook<'_>,
    ) -> Lesson<'_> {
        let (seen, depth) = (&mut self.seen[..], trail.depth());
        let (mut involved, mut earlier) = (self.involved.refill(), self.earlier.refill());
        // Returns how many of the causes are new and date from the latest guess.
        let mut meet = |causes: &[Literal], seen: &mut [bool]| {
            let mut latest = 0;
            for &cause in causes {
                let since = trail.depth_of(cause);
                let is_new = !seen[cause.variable()] & (since > 0);
                seen[cause.variable()] |= is_new;
                involved.push_if(is_new, cause);
                earlier.push_if(is_new & (since < depth), cause);
                latest += usize::from(is_new & (since == depth));
            }
            latest
        };
        let mut waiting = meet(&[dead_end.0], seen) + meet(rules.causes(&dead_end.1), seen);
        let mut clause = Vec::with_capacity(32);
        for &literal in trail.literals().iter().rev() {
            if seen[literal.variable()] {
                if waiting == 1 {
                    clause.push(!literal);
                    break;
                }
                waiting += meet(rules.causes(trail.reason(literal)), seen);
                waiting -= 1;
            }
        }

        // One placement often stands for several of the candidates that it removed.
        for index in 0..earlier.items().len() {
            if let &Antecedent::Rival(absence) = trail.reason(earlier.items()[index]) {
                let is_new = !std::mem::replace(&mut seen[absence.variable()], true);
                involved.push_if(is_new, absence);
                earlier.push_if(is_new, absence);
            }
        }
        let is_needed = |literal: &Literal| {
            let is_new = |cause: &Literal| !seen[cause.variable()] & (trail.depth_of(*cause) > 0);
            let reason = trail.reason(*literal);
            *reason == Antecedent::Guess || rules.causes(reason).iter().any(is_new)
        };
        clause.extend(earlier.items().iter().copied().filter(is_needed));
        clause.sort_by_key(|&literal| Reverse(trail.depth_of(literal)));
        involved.items().iter().for_each(|literal| seen[literal.variable()] = false);
        Lesson { clause, involved: involved.into_items() }
    }
}

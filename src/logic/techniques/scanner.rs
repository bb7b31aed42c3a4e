//! Trying the techniques in an order.

use std::ops::ControlFlow;

use super::human::HUMAN;
use super::scale::SCALE;
use crate::logic::candidate::CandidateSet;
use crate::logic::inquiry::{Changes, Deduction, Inquiry, Limits, Offering, StepOrder, Taker};
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

/// Tries the techniques on one position after another, on the way to a solution.
pub(in crate::logic) struct Scanner {
    /// Each routine, with the index in `past` of the candidates when it last came up empty.
    routines: Vec<(&'static Offering, usize)>,
    /// Every candidate, and then those of each position so far.
    past: Vec<CandidateSet>,
}

impl Scanner {
    /// The routines of the limits' order, and after them any others that are asked for by name.
    pub fn new(limits: &Limits) -> Self {
        let (own, others) = match limits.order {
            StepOrder::Rating => (SCALE, HUMAN),
            StepOrder::Human => (HUMAN, SCALE),
        };
        let is_missing = |it: &Technique| limits.only.contains(it) && !limits.order.has(*it);
        let borrowed = others.iter().filter(|routine| routine.0.iter().any(is_missing));
        let routines = own.iter().chain(borrowed).map(|routine| (routine, 0)).collect();
        Self { routines, past: vec![CandidateSet::ALL] }
    }

    /// Leaves out the routines after the last that offers one of the techniques.
    pub fn up_to(mut self, techniques: &[Technique]) -> Self {
        let offers =
            |(routine, _): &(&Offering, _)| routine.0.iter().any(|it| techniques.contains(it));
        self.routines.truncate(self.routines.iter().rposition(offers).map_or(0, |last| last + 1));
        self
    }

    /// The first step, without its reason, unless it is rated above `ceiling`.
    pub fn first(&mut self, position: &Position, ceiling: Rating) -> Option<Deduction> {
        let mut first = None;
        let mut take = |found: &Deduction, _: &dyn Fn() -> Reason| {
            first = Some(*found);
            ControlFlow::Break(())
        };
        self.run(position, &Limits::default(), &mut take, ceiling);
        first.filter(|found| found.rating <= ceiling)
    }

    /// Goes on until `take` breaks or the techniques start above `ceiling`.
    pub fn run(&mut self, position: &Position, limits: &Limits, take: &mut Taker, ceiling: Rating) {
        let now = self.past.len();
        self.past.push(*position.candidates());
        let changes_since =
            |then: usize| (then, Changes::between(&self.past[then], &self.past[now]));
        // Neighbouring routines have mostly come up empty together.
        let mut latest = changes_since(now - 1);
        for ((techniques, find), fruitless) in &mut self.routines {
            if techniques[0].base_rating() > ceiling {
                return;
            }
            if latest.0 != *fruitless {
                latest = changes_since(*fruitless);
            }
            let mut inquiry = Inquiry::new(limits, take, latest.1);
            if techniques.iter().any(|&technique| inquiry.wants(technique)) {
                let flow = find(position, &mut inquiry);
                if flow.is_continue() || inquiry.has_caught_up {
                    *fruitless = now;
                }
                if flow.is_break() {
                    return;
                }
            }
        }
    }
}

impl StepOrder {
    /// Whether an explanation in this order may use the technique.
    pub(crate) fn has(self, technique: Technique) -> bool {
        let routines = if self == Self::Rating { SCALE } else { HUMAN };
        routines.iter().any(|routine| routine.0.contains(&technique))
    }
}

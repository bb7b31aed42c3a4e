//! Where to guess: at the variable with the greatest part in recent dead ends.

use super::literal::Literal;
use super::trail::Trail;

/// How much more each dead end counts than the one before.
const RECENCY: f32 = 1.03;
/// Worth this many dead ends, divided by the square of a group's size.
const HEAD_START: f32 = 20.0;
const CEILING: f32 = 1e20;
const VARIABLE_BITS: i32 = 0x7fff;

pub struct Activity {
    scores: Vec<f32>,
    bump: f32,
}

impl Activity {
    /// Until dead ends tell more, a variable counts for more the smaller its groups are.
    pub fn new<'a>(variables: usize, groups: impl Iterator<Item = &'a [Literal]>) -> Self {
        let mut scores = vec![0.0; variables];
        for members in groups {
            let share = HEAD_START / (members.len() * members.len()) as f32;
            members.iter().for_each(|member| scores[member.variable()] += share);
        }
        Self { scores, bump: 1.0 }
    }

    /// Takes the literals that one dead end involved.
    pub fn credit(&mut self, literals: &[Literal]) {
        literals.iter().for_each(|literal| self.scores[literal.variable()] += self.bump);
        self.bump *= RECENCY;
        if self.bump > CEILING {
            self.scores.iter_mut().for_each(|score| *score = (*score / CEILING).max(1.0 / CEILING));
            self.bump /= CEILING;
        }
    }

    pub fn best_guess(&self, trail: &Trail) -> Option<Literal> {
        // Positive floats are ordered as their bits are. With the variable in the lowest bits, the
        // choice is the greatest of some integers, which is found in vector lanes.
        let mut best = 0;
        for (variable, (score, is_unknown)) in
            self.scores.iter().zip(trail.are_unknown()).enumerate()
        {
            let rank = score.to_bits() as i32 & !VARIABLE_BITS | variable as i32;
            best = best.max(rank & -i32::from(is_unknown));
        }
        (best > 0).then(|| Literal::of((best & VARIABLE_BITS) as usize))
    }
}

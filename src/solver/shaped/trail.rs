//! What is taken to be true so far, in order, and why.

use super::literal::Literal;

/// Why a literal is true. As a dead end, the rule that is broken.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Guess,
    /// This true literal shares a group with its negation.
    Rival(Literal),
    /// The other members of this group are false.
    Group(u32),
    /// The other literals of this clause are false.
    Clause(u32),
}

/// A literal that is false, and a reason why it must be true.
pub struct DeadEnd(pub Literal, pub Reason);

#[derive(Clone, Copy)]
pub struct Origin {
    /// The number of guesses in force when it became known.
    pub depth: u32,
    pub reason: Reason,
}

pub struct Trail {
    /// For each literal.
    values: Vec<Option<bool>>,
    /// For each variable.
    pub origins: Vec<Origin>,
    pub literals: Vec<Literal>,
    /// Where each guess stands among the literals.
    pub guesses: Vec<usize>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        Self {
            values: vec![None; 2 * variables],
            origins: vec![Origin { depth: 0, reason: Reason::Guess }; variables],
            literals: Vec::with_capacity(variables),
            guesses: Vec::new(),
        }
    }

    #[inline]
    pub fn value(&self, literal: Literal) -> Option<bool> {
        self.values[literal.index()]
    }

    #[inline]
    pub fn depth(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline]
    pub fn depth_of(&self, literal: Literal) -> u32 {
        self.origins[literal.variable()].depth
    }

    #[inline(always)]
    pub fn conclude(&mut self, literal: Literal, reason: Reason) -> Result<(), DeadEnd> {
        match self.value(literal) {
            None => self.push(literal, reason),
            Some(true) => {}
            Some(false) => return Err(DeadEnd(literal, reason)),
        }
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, literal: Literal, reason: Reason) {
        self.values[literal.index()] = Some(true);
        self.values[(!literal).index()] = Some(false);
        self.origins[literal.variable()] = Origin { depth: self.depth(), reason };
        self.literals.push(literal);
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.push(literal, Reason::Guess);
    }

    /// Keeps `depth` guesses, which is fewer than there are, and what follows from them.
    pub fn back_to(&mut self, depth: u32) {
        for literal in self.literals.drain(self.guesses[depth as usize]..) {
            self.values[literal.index()] = None;
            self.values[(!literal).index()] = None;
        }
        self.guesses.truncate(depth as usize);
    }
}

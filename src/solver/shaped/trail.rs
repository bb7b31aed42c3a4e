//! What is taken to be true so far, in order, and why.

use std::hint::select_unpredictable;

use super::literal::Literal;

/// Why a literal is true. As a dead end, the rule that is broken.
#[derive(Clone, Copy, PartialEq)]
pub enum Antecedent {
    Guess,
    /// Its negation shares a group with a true member, of which this is the negation.
    Rival(Literal),
    /// The other members of this group are false.
    Group(u32),
    /// The other literals of this clause are false.
    Clause(u32),
}

/// A literal that is false, and a reason why it must be true.
pub struct DeadEnd(pub Literal, pub Antecedent);

#[derive(Clone, Copy)]
struct Origin {
    /// The number of guesses in force when it became known.
    depth: u32,
    reason: Antecedent,
}

const UNKNOWN: u8 = 0;
const TRUE: u8 = 1;
const FALSE: u8 = 2;

pub struct Trail {
    /// For each literal.
    values: Vec<u8>,
    /// For each variable, and one to spare.
    origins: Vec<Origin>,
    literals: Vec<Literal>,
    length: usize,
    /// Where each guess stands among the literals.
    guesses: Vec<usize>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        Self {
            values: vec![UNKNOWN; 2 * variables],
            origins: vec![Origin { depth: 0, reason: Antecedent::Guess }; variables + 1],
            literals: vec![Literal::default(); variables + 1],
            length: 0,
            guesses: Vec::new(),
        }
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.values[literal.index()] == TRUE
    }

    #[inline]
    pub fn is_false(&self, literal: Literal) -> bool {
        self.values[literal.index()] == FALSE
    }

    #[inline]
    pub fn depth(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline]
    pub fn depth_of(&self, literal: Literal) -> u32 {
        self.origins[literal.variable()].depth
    }

    #[inline]
    pub fn reason(&self, literal: Literal) -> &Antecedent {
        &self.origins[literal.variable()].reason
    }

    /// For each variable in turn.
    #[inline]
    pub fn are_unknown(&self) -> impl Iterator<Item = bool> + Clone {
        self.values.as_chunks().0.iter().map(|&pair| u16::from_ne_bytes(pair) == 0)
    }

    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = Literal> {
        self.guesses.iter().map(|&place| self.literals[place])
    }

    #[inline(always)]
    pub fn conclude(&mut self, literal: Literal, reason: Antecedent) -> Result<(), DeadEnd> {
        if self.is_false(literal) {
            return Err(DeadEnd(literal, reason));
        }
        self.push(literal, reason);
        Ok(())
    }

    /// Takes a literal that is not false. If it is known already, the writes go to spare places.
    #[inline(always)]
    pub fn push(&mut self, literal: Literal, reason: Antecedent) {
        let is_new = std::mem::replace(&mut self.values[literal.index()], TRUE) == UNKNOWN;
        self.values[(!literal).index()] = FALSE;
        let place = select_unpredictable(is_new, literal.variable(), self.origins.len() - 1);
        self.origins[place] = Origin { depth: self.depth(), reason };
        self.literals[self.length] = literal;
        self.length += usize::from(is_new);
    }

    #[inline]
    pub fn literals(&self) -> &[Literal] {
        &self.literals[..self.length]
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.length);
        self.push(literal, Antecedent::Guess);
    }

    /// Keeps `depth` guesses, which is fewer than there are, and what follows from them.
    pub fn back_to(&mut self, depth: u32) {
        let kept = self.guesses[depth as usize];
        for &literal in &self.literals[kept..self.length] {
            self.values[literal.index()] = UNKNOWN;
            self.values[(!literal).index()] = UNKNOWN;
        }
        self.length = kept;
        self.guesses.truncate(depth as usize);
    }
}

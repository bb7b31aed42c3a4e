//! What a stretch of a depth-first search found, and how stretches add up.

/// Past this many, a search that learns from its dead ends takes over. Even the hardest puzzles seldom need them all.
pub const MAX_GUESSES: u32 = 1024;

#[derive(Clone, Copy, Default)]
pub struct Stretch {
    pub guesses: u32,
    pub solutions: u8,
    /// Where the batch keeps the first solution.
    pub first_solution: Option<u32>,
    guesses_to_first: u32,
}

impl Stretch {
    #[inline(always)]
    pub fn record(&mut self, keep: impl FnOnce() -> u32) {
        if self.solutions == 0 {
            self.first_solution = Some(keep());
            self.guesses_to_first = self.guesses;
        }
        self.solutions += 1;
    }

    #[inline]
    pub fn is_out_of_guesses(&self) -> bool {
        self.guesses > MAX_GUESSES
    }

    /// Whether the search stops here, whatever is left untried.
    #[inline]
    pub fn is_final(&self) -> bool {
        self.solutions == 2 || self.is_out_of_guesses()
    }

    /// Adds the stretch that comes next, as far as one search would have gone into it.
    pub fn extend(&mut self, next: &Self) {
        if self.is_final() {
            return;
        }
        if self.solutions == 0 {
            self.first_solution = next.first_solution;
            self.guesses_to_first = self.guesses + next.guesses_to_first;
        }
        let stops_early = self.solutions == 1 && next.solutions > 0;
        self.guesses += if stops_early { next.guesses_to_first } else { next.guesses };
        self.solutions = (self.solutions + next.solutions).min(2);
    }
}

//! Rating a whole puzzle.

use std::ops::ControlFlow;

use super::position::Position;
use super::rating::{Level, Rating};
use super::reason::Reason;
use super::request::{Deduction, Limits, Request};
use super::technique::Technique;
use super::techniques::Scanner;
use crate::grid::Grid;

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of the hardest step: 0.0 for a full grid, and `None` if the puzzle is
    /// harder than 9.x, which is to say that the techniques run out.
    pub rating: Option<Rating>,
    /// The level of that rating.
    pub level: Level,
    /// The technique of the hardest step: `None` for a full grid, and [`Technique::Guess`] if the
    /// techniques run out.
    pub hardest: Option<Technique>,
    /// A sum over the steps, which measures the work where the rating measures the peak.
    pub score: u32,
    /// How often each technique is used, in the order of [`Technique::ALL`] and without zeros.
    /// This and the score stop at the first guess.
    pub counts: Vec<(Technique, u32)>,
}

/// Rates a puzzle by the steps that [`explain`](super::explain) would show.
pub fn rate(puzzle: &Grid) -> Difficulty {
    solve(puzzle, Rating::MAX)
}

/// As [`rate`], but gives up as soon as the rating is certain to exceed `ceiling`.
pub(crate) fn rate_up_to(puzzle: &Grid, ceiling: Rating) -> Option<Difficulty> {
    Some(solve(puzzle, ceiling)).filter(|difficulty| difficulty.rating.is_some())
}

/// A step above the ceiling counts as a guess.
fn solve(puzzle: &Grid, ceiling: Rating) -> Difficulty {
    let mut position = Position::new(puzzle);
    let mut scanner = Scanner::new();
    let mut uses = [0; Technique::ALL.len()];
    let (mut rating, mut hardest) = (Some(Rating::from_tenths(0)), None);
    while !position.is_full() {
        let Some(step) = easiest_deduction(&mut scanner, &position, ceiling) else {
            uses[Technique::Guess as usize] = 1;
            (rating, hardest) = (None, Some(Technique::Guess));
            break;
        };
        uses[step.technique as usize] += 1;
        if Some(step.rating) > rating {
            (rating, hardest) = (Some(step.rating), Some(step.technique));
        }
        position.apply(&step.effect);
    }
    let counts: Vec<_> = Technique::ALL.iter().copied().zip(uses).filter(|&(_, n)| n > 0).collect();
    let score = counts.iter().map(|&(technique, uses)| technique.score(uses)).sum();
    Difficulty { rating, level: rating.map_or(Level::Extreme, Level::of), hardest, score, counts }
}

fn easiest_deduction(
    scanner: &mut Scanner,
    position: &Position,
    ceiling: Rating,
) -> Option<Deduction> {
    let mut easiest = None;
    let mut take = |found: &Deduction, _: &dyn Fn() -> Reason| {
        easiest = Some(*found);
        ControlFlow::Break(())
    };
    scanner.run(position, &mut Request::new(&Limits::default(), &mut take), ceiling);
    easiest.filter(|found| found.rating <= ceiling)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ceiling_admits_its_own_rating_and_nothing_above() {
        let puzzle =
            "6...98.41.1.5.29..7............3..8.5.........26.5.4...943...7.....418..........."
                .parse()
                .unwrap();
        assert_eq!(rate_up_to(&puzzle, Rating::from_tenths(66)), Some(rate(&puzzle)));
        assert_eq!(rate_up_to(&puzzle, Rating::from_tenths(65)), None);
    }
}

//! Rating a whole puzzle.

use std::ops::ControlFlow;

use super::nested::{DeepProgress, Watch};
use super::position::{Effect, Position};
use super::rating::{Level, Rating};
use super::request::Limits;
use super::technique::Technique;
use super::techniques::{Scanner, first_hidden};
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
    /// The rating of the hardest step up to the first digit, which the scale calls EP. It is `None`
    /// if the techniques run out before then.
    pub pearl: Option<Rating>,
    /// The rating of the first step, which the scale calls ED. It is `None` if no technique applies.
    pub diamond: Option<Rating>,
}

/// Rates a puzzle by the steps that [`explain`](super::explain) would show.
pub fn rate(puzzle: &Grid) -> Difficulty {
    solve(puzzle, Rating::MAX, None)
}

/// As [`rate`], but goes on through nested chains, so that even the hardest puzzles get a number.
///
/// Those take up to some seconds, on all the threads of the current rayon pool. Meanwhile `watch` is
/// called many times a second, from any of them. If it breaks, the result is `None`.
///
/// ```
/// use std::ops::ControlFlow;
/// use sudoku_sheets::logic::{rate, rate_deep};
///
/// let puzzle =
///     "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..".parse()?;
/// assert_eq!(rate(&puzzle).rating, None);
/// let difficulty = rate_deep(&puzzle, |_| ControlFlow::Continue(())).unwrap();
/// assert_eq!(difficulty.rating, "10.5".parse().ok());
/// # Ok::<(), sudoku_sheets::ParseGridError>(())
/// ```
pub fn rate_deep(
    puzzle: &Grid,
    watch: impl Fn(DeepProgress) -> ControlFlow<()> + Sync,
) -> Option<Difficulty> {
    let mut watch = Watch::new(&watch);
    Some(solve(puzzle, Rating::MAX, Some(&mut watch))).filter(|_| !watch.has_stopped())
}

/// As [`rate`], but gives up as soon as the rating is certain to exceed `ceiling`.
pub(crate) fn rate_up_to(puzzle: &Grid, ceiling: Rating) -> Option<Difficulty> {
    Some(solve(puzzle, ceiling, None)).filter(|difficulty| difficulty.rating.is_some())
}

/// A step above the ceiling counts as a guess. Nested chains are sought only if there is a watch.
fn solve(puzzle: &Grid, ceiling: Rating, mut watch: Option<&mut Watch>) -> Difficulty {
    let mut position = Position::new(puzzle);
    let mut scanner = Scanner::new(&Limits::default());
    let mut uses = [0; Technique::ALL.len()];
    let mut highest = Rating::from_tenths(0);
    let (mut hardest, mut pearl, mut diamond) = (None, None, None);
    while !position.is_full() {
        let mut easiest = first_hidden(&position).filter(|single| single.rating <= ceiling);
        if easiest.is_none() {
            let nested = || Some(watch.as_mut()?.find(&position, None)?.deduction);
            easiest = scanner.first(&position, ceiling).or_else(nested);
        }
        let Some(step) = &easiest else {
            uses[Technique::Guess as usize] = 1;
            hardest = Some(Technique::Guess);
            break;
        };
        uses[step.technique as usize] += 1;
        if step.rating > highest {
            (highest, hardest) = (step.rating, Some(step.technique));
        }
        if let Some(watch) = &mut watch {
            watch.count(step.rating);
        }
        diamond.get_or_insert(step.rating);
        if matches!(step.effect, Effect::Place(_)) {
            pearl.get_or_insert(highest);
        }
        position.apply(&step.effect);
    }
    let rating = position.is_full().then_some(highest);
    let level = rating.map_or(Level::Extreme, Level::of);
    let counts: Vec<_> = Technique::ALL.iter().copied().zip(uses).filter(|&(_, n)| n > 0).collect();
    let score = counts.iter().map(|&(technique, uses)| technique.score(uses)).sum();
    // A full grid has no step, and is 0.0 throughout.
    Difficulty {
        rating,
        level,
        hardest,
        score,
        counts,
        pearl: pearl.or(rating),
        diamond: diamond.or(rating),
    }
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

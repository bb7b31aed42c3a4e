//! No step of any technique removes a true candidate, whichever false ones are already gone.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use sudoku_sheets::generator::Order;
use sudoku_sheets::words::{Language, Voice};
use sudoku_sheets::{DEFAULT_MAX_TRIES, Engine};

use super::candidate::{Candidate9, CandidateSet};
use super::explain;
use super::inquiry::{Deduction, GO_ON, Limits, StepOrder};
use super::names::Names;
use super::position::{Effect, Position};
use super::rating::{Level, Rating};
use super::reason::Reason;
use super::step::{Grounds, Step};
use super::technique::Technique;
use super::techniques::Scanner;
use crate::grid::{CellSet9, Grid};

fn grounds(step: &Step) -> (&Reason, CandidateSet) {
    let Grounds::Classic(reason, candidates) = &step.grounds else { panic!("{step:?}") };
    (reason, *candidates)
}

/// The position before a step, perhaps with further false candidates gone.
fn thinned(step: &Step, clues: CellSet9, solution: &Grid, rng: &mut Rng) -> Position {
    let mut position = Position::new(step.board.as_grid().unwrap()).with_clues(clues);
    let share = [0.0, 0.0, 0.05, 0.2][rng.usize(..4)];
    let is_gone = |it: &Candidate9| {
        !grounds(step).1.contains(*it) || !is_true(*it, solution) && rng.f64() < share
    };
    let gone = position.candidates().iter().filter(is_gone).collect();
    position.apply(&Effect::Remove(gone));
    position
}

fn is_true(candidate: Candidate9, solution: &Grid) -> bool {
    solution.digit(candidate.cell) == Some(candidate.digit)
}

/// Its sentences are whole in both languages, and each link that it draws holds.
fn assert_told_and_drawn(step: &Step, solution: &Grid) {
    let japanese = Voice { language: Language::Japanese, ..Voice::LIBRARY };
    let [english, japanese] = [Voice::LIBRARY, japanese].map(|it| step.say(&Names::default(), it));
    assert!(english.is_ascii() && english.ends_with('.'), "{english}");
    assert!(japanese.ends_with('。') && !japanese.contains(['.', 'e']), "{japanese}");
    let (reason, candidates) = grounds(step);
    assert!(!(reason.pattern.cells() | reason.backdrop).is_empty(), "{english}");
    assert_eq!(reason.pattern | candidates, candidates, "{english}");
    // The links of a forcing chain hold only under its supposition.
    for arrow in reason.links.iter().filter(|_| step.technique > Technique::Guess) {
        let truths = [arrow.from, arrow.to].map(|end| {
            assert_eq!(end.cells - candidates.places(end.digit), CellSet9::EMPTY, "{english}");
            end.cells.iter().any(|cell| is_true(Candidate9 { cell, digit: end.digit }, solution))
        });
        assert_ne!(truths, [!arrow.strong; 2], "{english}");
    }
}

/// Checks the technique's steps, which may be thousands, and says whether it had any.
fn check(position: &Position, technique: Technique, solution: &Grid) -> bool {
    let mut count = 0;
    let mut take = |found: &Deduction, reason: &dyn Fn() -> Reason| {
        let step =
            || Step::classic(position, technique, Some(found.rating), &found.effect, reason());
        let is_sound = match found.effect {
            Effect::Place(placed) => is_true(placed, solution),
            Effect::Remove(removed) => removed
                .iter()
                .all(|it| !is_true(it, solution) && position.candidates().contains(it)),
        };
        assert!(is_sound, "{}: {}", position.grid(), step().text(&Names::default()));
        if count % 50 == 0 {
            assert_told_and_drawn(&step(), solution);
        }
        count += 1;
        if count < 500 { GO_ON } else { ControlFlow::Break(()) }
    };
    let limits = Limits { only: vec![technique], order: StepOrder::Human, ..Limits::default() };
    Scanner::new(&limits).run(position, &limits, &mut take, Rating::MAX);
    count > 0
}

fn techniques_checked(puzzles: usize) -> BTreeSet<Technique> {
    let mut order = Order::new(18);
    order.rating = Some(*Level::Expert.rating_range().start()..=Rating::from_tenths(85));
    let (mut rng, mut met) = (Rng::with_seed(18), BTreeSet::new());
    for puzzle in order.puzzles().unwrap().take(puzzles) {
        let puzzle = *puzzle.as_grid().unwrap();
        let solution = Engine::Fast.search(&[puzzle], DEFAULT_MAX_TRIES)[0].solution.unwrap();
        let limits = Limits { order: StepOrder::Human, ..Limits::default() };
        for step in explain(&puzzle, &solution, &limits) {
            let position = thinned(&step, puzzle.filled(), &solution, &mut rng);
            // Avoidable rectangles are rare and cheap to look for, so they get every position.
            let is_chosen = !step.eliminations.is_empty() && rng.usize(..6) == 0;
            let techniques = Technique::ALL.iter().copied().filter(|&it| match it {
                Technique::AvoidableRectangle => true,
                _ => is_chosen && it != Technique::NestedChain,
            });
            met.extend(techniques.filter(|&it| check(&position, it, &solution)));
        }
    }
    met
}

#[test]
fn no_step_removes_a_true_candidate() {
    let met = techniques_checked(60);
    let named =
        Technique::ALL.iter().filter(|&&it| it > Technique::Guess && StepOrder::Human.has(it));
    assert_eq!(named.filter(|it| !met.contains(it)).collect::<Vec<_>>(), [&Technique::Guess; 0]);
}

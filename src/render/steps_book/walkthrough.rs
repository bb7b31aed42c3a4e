//! What the workbook tells and shows of one grid.

use super::picture::Picture;
use crate::grid::Grid;
use crate::jobs::Outcome;
use crate::logic::{Names, Step};
use crate::render::{Context, Reveal, words};

pub(crate) struct Walkthrough<'a> {
    pub(super) title: String,
    pub(super) names: Names,
    pub(super) clues: Grid,
    /// Sentences to go under the title.
    pub(super) notes: Vec<String>,
    pub(super) figures: Vec<Figure<'a>>,
}

/// A picture, with the words above and beside it.
pub(super) struct Figure<'a> {
    pub heading: String,
    pub text: String,
    pub picture: Picture<'a>,
}

impl<'a> Walkthrough<'a> {
    pub fn new(outcome: &'a Outcome, context: &Context<'_>) -> Self {
        let names = outcome.names();
        let mut notes: Vec<String> = words::findings(outcome, context.job)
            .into_iter()
            .chain(words::no_steps(outcome, context).map(Into::into))
            .map(|sentence| sentence + ".")
            .collect();
        let mut figures: Vec<_> = (outcome.steps.iter().zip(1..))
            .map(|(step, number)| Figure::of_step(step, number, &names, context.reveal))
            .collect();
        if figures.is_empty() && outcome.malformed().is_none() {
            figures.push(Figure {
                heading: "The grid as it stands".into(),
                text: std::mem::take(&mut notes).join("\n"),
                picture: Picture::Position {
                    grid: outcome.shown(),
                    mistakes: outcome.mistakes(),
                    repeated: outcome.magenta,
                },
            });
        }
        let title = words::place(outcome, context.file);
        Self { title, names, clues: outcome.clues, notes, figures }
    }
}

impl<'a> Figure<'a> {
    pub fn of_step(step: &'a Step, number: usize, names: &Names, reveal: Reveal) -> Self {
        let (heading, picture) = if reveal == Reveal::All {
            let rating = step.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
            (format!("Step {number}: {}{rating}", step.technique.title()), Picture::Step(step))
        } else {
            let picture = Picture::Area { grid: step.grid, area: step.reason.area.cells() };
            (format!("Step {number}"), picture)
        };
        Self { heading, text: words::step(step, names, reveal), picture }
    }
}

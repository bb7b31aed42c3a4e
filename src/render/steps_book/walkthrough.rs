//! What the workbook tells and shows of one grid.

use super::picture::Picture;
use crate::grid::Board;
use crate::jobs::{Reveal, Verdict};
use crate::logic::{Names, Step};
use crate::render::Context;
use crate::words::{Caption, Label, Say, Voice};

pub(crate) struct Walkthrough {
    pub(super) title: String,
    pub(super) names: Names,
    pub(super) clues: Board,
    /// Sentences to go under the title.
    pub(super) notes: Vec<String>,
    pub(super) figures: Vec<Illustration>,
    pub(super) voice: Voice,
}

/// A picture, with the words above and beside it.
pub(super) struct Illustration {
    pub heading: String,
    pub text: String,
    pub picture: Picture,
}

impl Walkthrough {
    pub fn new(verdict: &Verdict, context: &Context<'_>) -> Self {
        // The steps are drawn from left to right, however the source lies.
        let (grid, names, voice) =
            (&verdict.grid, verdict.grid.names().mirrored(false), context.voice);
        let no_steps = verdict.why_no_steps().map(|reason| reason.say(voice));
        let sentences = verdict.say_findings(context.reveal, voice).into_iter().chain(no_steps);
        let mut notes: Vec<String> = sentences.map(|text| text + voice.full_stop()).collect();
        let mut figures: Vec<_> = (verdict.steps().iter().zip(1..))
            .map(|(step, number)| Illustration::of_step(step, number, &names, context))
            .collect();
        if figures.is_empty() && grid.malformed().is_none() {
            figures.push(Illustration {
                heading: voice.label(Label::AsItStands).into(),
                text: std::mem::take(&mut notes).join("\n"),
                picture: Picture::of_position(grid.shown(), verdict.mistakes(), verdict.magenta()),
            });
        }
        let place = grid.location.say_in(context.file, voice);
        let title = voice.series([place].into_iter().chain(verdict.say_rules(voice)));
        let clues = grid.clues.clone();
        Self { title, names, clues, notes, figures, voice }
    }
}

impl Illustration {
    pub fn of_step(step: &Step, number: usize, names: &Names, context: &Context<'_>) -> Self {
        let Context { reveal, voice, .. } = *context;
        let number = Caption::StepNumber(number).say(voice);
        let (heading, picture) = if reveal == Reveal::All {
            let rating = step.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
            (
                format!("{number}: {}{rating}", step.technique.say_title(voice)),
                Picture::of_step(step.picture()),
            )
        } else {
            (number, Picture::of_area(step.picture()))
        };
        Self { heading, text: step.reveal(names, reveal, voice), picture }
    }
}

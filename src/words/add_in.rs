//! What the buttons and formulas of an add-in have to say.

use std::collections::BTreeMap;

use super::{Say, Voice, say};
use crate::jobs::Status;
use crate::sheet::Area;

/// Why a button or a formula does nothing.
#[derive(Debug)]
pub enum Rebuff {
    Protected,
    NothingSelected,
    NoRoom(Area),
    OffTheSheet,
    /// A cell that has one, where an answer would go.
    Formula(Area),
    NoneFound,
    NoGridGiven,
    /// With 0, or 2 for several.
    NotOneSolution(u8),
    NotWhole(String),
    /// A finding, in the reader's language.
    Said(String),
}

pub enum Prompt {
    /// A grid, and sentences about it.
    About(Area, Vec<String>),
    Counts(BTreeMap<Status, u64>),
    ReadAsGrid,
    /// With the technique.
    LookAt(String, Option<String>),
    WhichTechnique,
    ShowMe,
    Drawn(Area),
    Erased(Area),
    NothingErased(Area),
    Watching,
    Watched(u64),
    Stop,
}

impl Say for Rebuff {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Protected => say!(voice, "add-in-protected"),
            Self::NothingSelected => say!(voice, "add-in-nothing-selected"),
            Self::NoRoom(area) => say!(voice, "add-in-no-room", area = area.to_string()),
            Self::OffTheSheet => say!(voice, "add-in-off-the-sheet"),
            Self::Formula(area) => say!(voice, "add-in-formulas", area = area.to_string()),
            Self::NoneFound => say!(voice, "add-in-none-found"),
            Self::NoGridGiven => say!(voice, "add-in-no-grid-given"),
            Self::NotOneSolution(0) => say!(voice, "add-in-no-solution"),
            Self::NotOneSolution(_) => say!(voice, "add-in-several-solutions"),
            Self::NotWhole(text) => say!(voice, "add-in-not-whole", text),
            Self::Said(finding) => finding.clone(),
        }
    }
}

impl Say for Prompt {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::About(area, said) if said.is_empty() => {
                say!(voice, "add-in-done", area = area.to_string())
            }
            Self::About(area, said) => format!(
                "{area}: {}",
                Vec::from_iter(said.iter().map(|it| capitalised(it))).join(" ")
            ),
            Self::Counts(counts) => {
                let count =
                    |(status, &count): (&Status, &u64)| voice.tallied(count, &status.say(voice));
                Vec::from_iter(counts.iter().map(count)).join(" · ")
            }
            Self::ReadAsGrid => say!(voice, "add-in-read-as-grid"),
            Self::LookAt(area, None) => say!(voice, "add-in-look-at", area),
            Self::LookAt(area, Some(technique)) => say!(voice, "add-in-look-for", area, technique),
            Self::WhichTechnique => say!(voice, "add-in-which-technique"),
            Self::ShowMe => say!(voice, "add-in-show-me"),
            Self::Drawn(area) => say!(voice, "add-in-drawn", area = area.to_string()),
            Self::Erased(area) => say!(voice, "add-in-erased", area = area.to_string()),
            Self::NothingErased(area) => {
                say!(voice, "add-in-nothing-erased", area = area.to_string())
            }
            Self::Watching => say!(voice, "add-in-watching"),
            Self::Watched(tries) => say!(voice, "add-in-watched", tries = *tries),
            Self::Stop => say!(voice, "add-in-stop"),
        }
    }
}

/// A cell such as `r1c1` keeps its case.
fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if !text.get(1..2).is_some_and(|second| second.starts_with(char::is_numeric)) {
        text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    }
    text
}

impl Voice {
    /// Of a phrase that is written to follow a colon.
    pub fn as_sentence(self, phrase: &str) -> String {
        capitalised(phrase) + self.full_stop()
    }
}

//! Gathers the verdicts of which a marked copy tells its owner.

use super::CopyKind;
use super::sinks::Plan;
use crate::formats::Notes;
use crate::jobs::{Job, Verdict};
use crate::render::grades::feedback;
use crate::sheet::Location;

/// A file with more grids is no one person's work, and a report serves it better.
const MOST_GRIDS: usize = 200;

#[derive(Default)]
pub struct Feedback {
    verdicts: Vec<Verdict>,
    grids: usize,
}

impl Feedback {
    /// A list's rows are left out: they get fields of their own.
    pub fn of(verdicts: &[Verdict], plan: &Plan<'_>) -> Self {
        if plan.settings.task.job != Job::Check || !plan.kind.is_some_and(CopyKind::is_workbook) {
            return Self::default();
        }
        let is_drawn_work = |it: &Location| it.place.range().is_some() && !it.is_no_work;
        let drawn = verdicts.iter().filter(|verdict| is_drawn_work(&verdict.grid.location));
        let grids = drawn.clone().count();
        Self {
            verdicts: drawn.take(if grids <= MOST_GRIDS { grids } else { 0 }).cloned().collect(),
            grids,
        }
    }

    pub fn append(&mut self, later: Self) {
        self.grids += later.grids;
        if self.grids <= MOST_GRIDS {
            self.verdicts.extend(later.verdicts);
        }
    }

    pub fn notes(&self, Plan { settings, provenance, .. }: &Plan<'_>) -> Notes {
        match settings.task.job {
            Job::Check if (1..=MOST_GRIDS).contains(&self.grids) => Notes::Write(feedback(
                &self.verdicts,
                &settings.against,
                &provenance.name,
                settings.voice,
            )),
            // What an earlier check said no longer holds.
            Job::Check | Job::Solve | Job::Reset => Notes::Remove,
            _ => Notes::Keep,
        }
    }
}

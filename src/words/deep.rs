//! Deep ratings and explanations: the pointer to them, and their progress.

use super::voice::phrase;
use super::{Say, Voice, say};
use crate::jobs::Job;
use crate::logic::DeepProgress;

impl Voice {
    /// For a job that met a puzzle beyond its usual techniques.
    pub fn try_deep(self, job: Job) -> &'static str {
        if job.rates() {
            phrase!(self, "deep-for-a-number")
        } else {
            phrase!(self, "deep-for-a-proof")
        }
    }
}

impl Say for DeepProgress {
    fn say(&self, voice: Voice) -> String {
        let (step, rating) = (self.steps + 1, self.rating);
        if self.solutions > 0 {
            say!(voice, "deep-progress-counted", count = self.solutions)
        } else if self.steps == 0 {
            say!(voice, "deep-progress-step", step)
        } else {
            say!(voice, "deep-progress-step-rated", step, rating)
        }
    }
}

//! Deep ratings and explanations: the pointer to them, and their progress.

use super::{Say, Voice, say};
use crate::jobs::Job;
use crate::logic::DeepProgress;

impl Voice {
    /// For a job that met a puzzle beyond its usual techniques.
    pub fn try_deep(self, job: Job) -> &'static str {
        if job.rates() {
            self.pick(
                "Add --deep to get a number in place of \"harder than 9.x\"",
                "--deep を付けると、「9.x 超」の問題にも数値が付きます",
            )
        } else {
            self.pick(
                "Add --deep to get a proof in place of each guess",
                "--deep を付けると、仮置きの代わりに証明を示します",
            )
        }
    }
}

impl Say for DeepProgress {
    fn say(&self, voice: Voice) -> String {
        let (step, rating) = (self.steps + 1, self.rating);
        if self.steps == 0 {
            say!(voice, "step {step}", "{step}手目")
        } else {
            say!(voice, "step {step}, rated {rating} so far", "{step}手目、ここまでの難度 {rating}")
        }
    }
}

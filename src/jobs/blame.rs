//! Finds the fewest digits that can be at fault.

use super::{Job, Status, Verdict};
use crate::inspect::{fewest_slips, suspects};

impl Verdict {
    /// Blames as few digits as can be, where no solution keeps them all and so none shows which are wrong.
    pub(super) fn blaming_the_fewest(mut self) -> Self {
        let grid = &self.grid;
        let (board, changeable) = match self.status {
            _ if self.solution.is_some() || !grid.is_markable() => return self,
            Status::Multiple => (grid.clues.or(&grid.entries), grid.entries.filled()),
            Status::Conflict | Status::Unsolvable if self.job != Job::Solve => {
                (grid.clues.clone(), grid.clues.filled())
            }
            _ => return self,
        };
        let blame = self.blame.get_or_insert_default();
        if !board.has_clash() {
            blame.suspects = suspects(&board, changeable);
        } else if self.job == Job::Solve {
            blame.suspects = fewest_slips(&board, changeable);
        } else {
            let slips = fewest_slips(&board, changeable);
            blame.clashes = board.clashes(&[board.filled() - slips]);
            blame.clashes.red |= slips;
            blame.clashes.magenta -= slips;
        }
        self
    }
}

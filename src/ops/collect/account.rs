//! What became of all the puzzles.

use std::cmp::Reverse;

use crate::words::{LeftOut, Remark};

#[derive(Clone, Debug, Default)]
pub struct Account {
    pub kept: u64,
    pub repaired: u64,
    pub left_out: Vec<(LeftOut, u64)>,
}

impl Account {
    pub fn leave_out(&mut self, reason: LeftOut, count: u64) {
        match self.left_out.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, total)) => *total += count,
            None => self.left_out.extend((count > 0).then_some((reason, count))),
        }
    }

    pub fn has_broken(&self) -> bool {
        self.left_out.iter().any(|(reason, _)| matches!(reason, LeftOut::Broken(_)))
    }

    /// Each thing that the user should know.
    pub fn remarks(&self) -> impl Iterator<Item = Remark> + use<> {
        let mut reasons = self.left_out.clone();
        reasons.sort_by_key(|&(_, count)| Reverse(count));
        let repaired = (self.repaired > 0).then_some(Remark::Repaired(self.repaired));
        let left_out =
            (!reasons.is_empty()).then_some(Remark::LeftOut { reasons, kept: self.kept });
        [repaired, left_out, (self.kept == 0).then_some(Remark::NothingLeft)].into_iter().flatten()
    }
}

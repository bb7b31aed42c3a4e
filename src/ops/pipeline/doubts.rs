//! What the finder's doubts come to for a whole input.

use crate::find::Doubt;
use crate::words::{Failure, SheetDoubt, Warning};

/// The block that came closest to being a grid, to name if the input turns out to have none.
#[derive(Default)]
pub struct ClosestMiss(Option<((bool, usize), SheetDoubt)>);

impl ClosestMiss {
    /// Takes note of a doubt, and gives the warning or the failure that it deserves.
    pub fn weigh(&mut self, doubt: SheetDoubt) -> Result<Option<Warning>, Failure> {
        if doubt.doubt.is_error() {
            return Err(Failure::InDoubt(doubt.into()));
        }
        // A puzzle that is surely there comes closer than any block that may be one.
        let closeness @ (resembles_grid, _) = match doubt.doubt {
            Doubt::Rejected { digits, .. } => (false, digits),
            Doubt::Unsupported(..) | Doubt::OtherSize { .. } | Doubt::AllHidden => {
                (true, usize::MAX)
            }
            _ => return Ok(Some(Warning::Doubt(doubt))),
        };
        if self.0.as_ref().is_none_or(|(closest, _)| closeness > *closest) {
            self.0 = Some((closeness, doubt.clone()));
        }
        Ok(resembles_grid.then_some(Warning::Doubt(doubt)))
    }

    pub fn is_none(&self) -> bool {
        self.0.is_none()
    }

    pub fn into_failure(self) -> Failure {
        Failure::NoGrid(self.0.map(|(_, doubt)| doubt.into()))
    }
}

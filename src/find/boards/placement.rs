//! What has been made of one place on the sheet.

use super::evidence::Evidence;
use super::ruling::Proviso;
use crate::find::doubt::{Doubt, Flaw};
use crate::sheet::{Area, GridRange};

#[derive(Clone)]
pub struct Placement {
    pub finding: Recognised,
    /// The cells that no other grid may take.
    pub claim: Area,
    /// Also its labels, and any cell that it may take.
    pub extent: Area,
    /// How far below the grid above it a puzzle lies.
    pub pitch: Option<u32>,
}

#[derive(Clone)]
pub enum Recognised {
    Puzzle(Box<Evidence>, Proviso),
    /// With the other places where it may lie.
    InDoubt(Box<Evidence>, Flaw, Vec<GridRange>),
    /// One of several places, and all of them.
    Ambiguous(Box<Evidence>, Vec<GridRange>),
    Other(Doubt),
}

impl Placement {
    pub fn puzzle(&self) -> Option<&Evidence> {
        match &self.finding {
            Recognised::Puzzle(evidence, _) => Some(evidence),
            _ => None,
        }
    }

    pub fn puzzle_range(&self) -> Option<GridRange> {
        self.puzzle().map(|evidence| evidence.range)
    }
}

/// The rejected window with the most digits, to name where nothing is found.
#[derive(Default)]
pub struct RejectedWindow(Option<(GridRange, Flaw, usize)>);

impl RejectedWindow {
    pub fn note(&mut self, range: GridRange, flaw: Flaw, digits: usize) {
        let closeness = |range: GridRange, digits| {
            (range.size() == 9, range.rows.is_dense() && range.columns.is_dense(), digits)
        };
        if self.0.is_none_or(|(known, _, most)| closeness(range, digits) > closeness(known, most)) {
            self.0 = Some((range, flaw, digits));
        }
    }

    pub fn into_doubt(self) -> Option<Doubt> {
        self.0.map(|(range, flaw, digits)| Doubt::Rejected {
            range,
            flaw,
            digits,
            resembles_grid: false,
            line: None,
        })
    }
}

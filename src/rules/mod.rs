//! The rules that a board may have, a file for each. A rule is lowered to the units that it adds, and
//! says how it is drawn.

mod boxes;
mod diagonals;
mod lines;
mod regions;
mod unit;

pub use boxes::{box_map, usual_box_rows};
pub use unit::{Extent, Unit, UnitKind};

use crate::grid::Cells;

/// One of the rules of a [`Shape`](crate::Shape).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Each row and each column holds every digit.
    Lines,
    /// Each box does.
    Boxes {
        /// The height of a box.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// Each of a jigsaw's regions does. They are given by cell, and numbered from 0 in reading order.
    Regions(Vec<u8>),
    /// The two long diagonals do.
    Diagonals,
}

impl Rule {
    pub(crate) fn units(&self, extent: Extent) -> Vec<Unit> {
        match self {
            Self::Lines => lines::units(extent),
            Self::Boxes { rows, columns } => regions::units(extent, &box_map(*rows, *columns)),
            Self::Regions(map) => regions::units(extent, map),
            Self::Diagonals => diagonals::units(extent),
        }
    }

    /// The region of each cell, if the rule is drawn as thick borders.
    pub(crate) fn regions(&self) -> Option<Vec<u8>> {
        match self {
            Self::Boxes { rows, columns } => Some(box_map(*rows, *columns)),
            Self::Regions(map) => Some(map.clone()),
            Self::Lines | Self::Diagonals => None,
        }
    }

    /// The cells that are shaded to show the rule.
    pub(crate) fn shaded(&self, extent: Extent) -> Cells {
        if *self == Self::Diagonals { diagonals::shaded(extent) } else { Cells::EMPTY }
    }
}

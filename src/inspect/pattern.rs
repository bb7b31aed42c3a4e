//! The symmetries of a pattern of clues.

use crate::grid::{Board, Cells};
use crate::names::named;

named! {
    /// A way to turn or reflect a square board.
    pub enum Motion {
        /// Named `rotational`, as the generator's symmetry is.
        #[strum(serialize = "rotational")]
        #[cfg_attr(feature = "typescript", ts(rename = "rotational"))]
        HalfTurn,
        /// By a right angle.
        QuarterTurn,
        /// Named `mirror`, as the generator's symmetry is.
        #[strum(serialize = "mirror")]
        #[cfg_attr(feature = "typescript", ts(rename = "mirror"))]
        LeftRight,
        /// Upside down.
        TopBottom,
        /// About the diagonal from the top left.
        Diagonal,
        /// About the other diagonal.
        AntiDiagonal,
    }
}

impl Motion {
    /// Those that leave the pattern of the board's digits as it is.
    pub fn keeping(board: &Board) -> Vec<Self> {
        let (clues, size) = (board.filled(), board.shape().size());
        let keeps = |motion: &Self| clues.iter().all(|cell| clues.contains(motion.of(cell, size)));
        Self::ALL.iter().copied().filter(keeps).collect()
    }

    /// Where a cell goes.
    pub(super) fn of(self, cell: usize, size: usize) -> usize {
        let (row, column, last) = (cell / size, cell % size, size - 1);
        let (row, column) = match self {
            Self::HalfTurn => (last - row, last - column),
            Self::QuarterTurn => (column, last - row),
            Self::LeftRight => (row, last - column),
            Self::TopBottom => (last - row, column),
            Self::Diagonal => (column, row),
            Self::AntiDiagonal => (last - column, last - row),
        };
        row * size + column
    }
}

/// The cells, and all to which the motions take them.
pub fn closure(mut cells: Cells, motions: &[Motion], size: usize) -> Cells {
    loop {
        let before = cells;
        for motion in motions {
            cells |= cells.iter().map(|cell| motion.of(cell, size)).collect();
        }
        if cells == before {
            return cells;
        }
    }
}

//! The symmetries of a pattern of clues.

use crate::grid::{Board, Cells};

/// A way to turn or reflect a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motion {
    HalfTurn,
    QuarterTurn,
    LeftRight,
    TopBottom,
    /// About the diagonal from the top left.
    Diagonal,
    AntiDiagonal,
}

impl Motion {
    pub const ALL: [Self; 6] = [
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::Diagonal,
        Self::AntiDiagonal,
    ];

    /// The name in records, which is that of the generator's symmetry where it has one.
    pub const fn name(self) -> &'static str {
        match self {
            Self::HalfTurn => "rotational",
            Self::QuarterTurn => "quarter-turn",
            Self::LeftRight => "mirror",
            Self::TopBottom => "top-bottom",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
        }
    }

    /// Those that leave the pattern of the board's digits as it is.
    pub fn keeping(board: &Board) -> Vec<Self> {
        let (clues, size) = (board.filled(), board.shape().size());
        let keeps = |motion: &Self| clues.iter().all(|cell| clues.contains(motion.of(cell, size)));
        Self::ALL.into_iter().filter(keeps).collect()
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

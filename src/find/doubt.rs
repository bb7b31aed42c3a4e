//! What the finder has to say in place of a grid.

use crate::sheet::GridRange;

/// Something that the user should hear of in place of a grid.
#[derive(Clone, Debug)]
pub enum Doubt {
    /// One grid, which could lie at any of these.
    Ambiguous(Vec<GridRange>),
    /// A grid that was read, though it may have a row or column too many or too few.
    Ragged(GridRange),
    /// The block that came closest to being a grid. One that `resembles_grid` is worth a word even beside real grids.
    Rejected {
        range: GridRange,
        flaw: Flaw,
        digits: usize,
        resembles_grid: bool,
        line: Option<u64>,
    },
}

impl Doubt {
    /// Whether a grid is surely there and cannot be read.
    pub fn is_error(&self) -> bool {
        matches!(self, Self::Ambiguous(_))
    }

    /// The places where a grid may well be.
    pub fn ranges(&self) -> &[GridRange] {
        match self {
            Self::Ambiguous(ranges) => ranges,
            Self::Rejected { range, resembles_grid: true, .. } => std::slice::from_ref(range),
            Self::Ragged(_) | Self::Rejected { .. } => &[],
        }
    }

    /// Whether to mention it even where other grids were found.
    pub fn is_worth_a_word(&self) -> bool {
        !self.ranges().is_empty()
    }
}

/// Why a window is no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    FewDigits(usize),
    FewKinds(usize),
    Clashes(usize, usize),
    BadCells(usize),
    Narrow,
    PartOfLarger,
}

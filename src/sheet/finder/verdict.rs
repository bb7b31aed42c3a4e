//! Whether a window may be a grid, and how likely it is beside its rivals.

use std::fmt;

use super::evidence::Contents;
use super::slab::Slab;
use super::surroundings::{Neighbour, Side, Surroundings};
use crate::grid::Grid;
use crate::sheet::GridRange;

/// Scores are roughly log odds. Rivals closer than this are equally likely.
pub const MARGIN: f32 = 2.0;
/// What having exactly one solution adds.
pub const PROPER: f32 = 9.0;

/// Why a window is no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    FewDigits(usize),
    FewKinds(usize),
    Clashes(usize, usize),
    BadCells(usize),
    PartOfLarger,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FewDigits(digits) => write!(f, "there are only {digits} digits and no frame"),
            Self::FewKinds(1) => write!(f, "every digit is the same"),
            Self::FewKinds(kinds) => write!(f, "only {kinds} different digits occur"),
            Self::Clashes(clashes, digits) => write!(f, "{clashes} of {digits} digits clash"),
            Self::BadCells(cells) => write!(f, "{cells} cells are neither digits nor blanks"),
            Self::PartOfLarger => write!(f, "the numbers go on past nine rows or columns"),
        }
    }
}

pub struct Candidate {
    pub range: GridRange,
    pub grid: Grid,
    pub score: f32,
    pub clashes: usize,
    /// Cut out of something larger, so a grid only if it has exactly one solution.
    pub needs_proof: bool,
}

pub struct Rejection {
    pub flaw: Flaw,
    pub digits: usize,
    /// A block of its own with a Sudoku's variety of digits.
    pub lifelike: bool,
}

/// How a window lines up with the grids found so far.
#[derive(Clone, Copy, Default)]
pub struct Alignment {
    pub same_columns: bool,
    /// It is as far below the grid above as that is below its own.
    pub same_pitch: bool,
    pub touches_above: bool,
}

pub struct Window<'a> {
    slab: &'a Slab,
    range: GridRange,
    alignment: Alignment,
    contents: Contents,
    around: Surroundings,
}

impl<'a> Window<'a> {
    pub fn new(slab: &'a Slab, range: GridRange, alignment: Alignment) -> Self {
        let contents = Contents::of(slab, range);
        let around = Surroundings::of(slab, range, &contents);
        Self { slab, range, alignment, contents, around }
    }

    pub fn judge(&self) -> Result<Candidate, Rejection> {
        let Contents { grid, digits, distinct, clashes, .. } = self.contents;
        match self.admit() {
            Ok(needs_proof) => {
                Ok(Candidate { range: self.range, grid, score: self.score(), clashes, needs_proof })
            }
            Err(flaw) => {
                let stands_alone =
                    self.around.count(Neighbour::More) == 0 && self.contents.empty_lines() <= 1;
                let lifelike = stands_alone
                    && digits >= 17
                    && distinct >= 8
                    && clashes * 5 <= digits * 3
                    && self.contents.bad + self.contents.marks <= 12;
                Err(Rejection { flaw, digits, lifelike })
            }
        }
    }

    /// Whether the window needs proof, or else why it is no grid at all.
    fn admit(&self) -> Result<bool, Flaw> {
        let Contents {
            digits, distinct, clashes, blanks, marks, unordered_marks, teens, bad, ..
        } = self.contents;
        let around = &self.around;
        let boxed = around.has_boxes();
        let cuts = around.count(Neighbour::More);
        let alone = cuts + around.count(Neighbour::Stray) == 0;
        let framed = boxed
            || around.outlined_sides == 4
            || cuts == 0 && digits + blanks >= 78
            || self.alignment.touches_above && digits + blanks == 81;
        let fits_exactly = framed
            || !self.contents.has_empty_edge()
            || self.alignment.touches_above
            || self.range == GridRange::at(0, 0);

        let spans_alone =
            alone && !self.contents.has_empty_edge() && digits >= 9 && bad + marks + clashes == 0;
        if digits < 17 && !framed && !spans_alone {
            return Err(Flaw::FewDigits(digits));
        }
        if distinct < if framed { (digits / 5).clamp(2, 6) } else { (digits / 2).min(7) } {
            return Err(Flaw::FewKinds(distinct));
        }
        let (foreign, tolerated) = if boxed {
            (bad, digits * 3)
        } else {
            (bad + unordered_marks / 2, (digits / 3).min(6))
        };
        if foreign > tolerated {
            return Err(Flaw::BadCells(bad + unordered_marks));
        }
        let is_sixteen =
            !boxed && teens >= if alone { 5 } else { 2 } && teens * 4 > (marks + bad) * 3;
        if is_sixteen || !alone && self.contents.is_keypads() {
            return Err(Flaw::PartOfLarger);
        }
        let digits_per_clash = if boxed && cuts <= 1 {
            2
        } else if fits_exactly {
            3
        } else {
            6
        };
        if clashes * digits_per_clash > digits.max(6) && !(cuts == 0 && self.contents.is_latin()) {
            return Err(Flaw::Clashes(clashes, digits));
        }

        let continues_down = around.neighbour(Side::Bottom) == Neighbour::More;
        let continues_across =
            [Side::Left, Side::Right].iter().any(|&side| around.neighbour(side) == Neighbour::More);
        let is_embedded = match (cuts, continues_down) {
            (0, _) => false,
            _ if boxed || around.outlined_sides == 4 => {
                continues_across && (digits < 17 || !self.contents.is_convincing() && cuts > 1)
            }
            (1, true) => {
                !(self.alignment.touches_above
                    || self.contents.is_convincing()
                    || self.heads_a_stack())
            }
            _ => true,
        };
        match is_embedded {
            false => Ok(false),
            true if digits >= 45 && bad <= 2 && clashes * 16 <= digits => Ok(false),
            true if clashes + bad == 0 && digits >= 17 => Ok(true),
            true => Err(Flaw::PartOfLarger),
        }
    }

    /// Whether one of the next two windows down, with no gap, is plainly a grid.
    fn heads_a_stack(&self) -> bool {
        [1, 2].into_iter().any(|count| self.is_clean_below(count))
    }

    fn is_clean_below(&self, count: u32) -> bool {
        let height = self.range.bottom() + 1 - self.range.top;
        let below = Contents::of(
            self.slab,
            GridRange { top: self.range.top + count * height, ..self.range },
        );
        below.is_convincing() && below.clashes == 0
    }

    fn score(&self) -> f32 {
        let (contents, around) = (&self.contents, &self.around);
        let when = |holds: bool, weight: f32| if holds { weight } else { 0.0 };
        let continues_down =
            matches!(around.neighbour(Side::Bottom), Neighbour::Stray | Neighbour::More);

        // Whoever makes one mistake often makes more, so each further one weighs less.
        let mistakes = 4.5 * (contents.clashes as f32).ln_1p()
            + when(contents.bad > 0, 0.4)
            + 1.5 * contents.bad.min(8) as f32;
        let gaps = 2.5 * contents.empty_lines() as f32
            + when(self.range.spaced_rows, 1.5)
            + when(self.range.spaced_columns, 1.5);
        let cuts = 2.5 * around.count(Neighbour::Stray) as f32
            + 4.0 * around.count(Neighbour::More) as f32
            + 0.5 * self.orphans() as f32;
        let labels =
            2.5 * around.count(Neighbour::Adornment) as f32 - 3.0 * around.label_edges as f32;
        let frame =
            3.0 * around.outlined_sides as f32 + 6.0 * around.box_contrast.iter().sum::<f32>();
        let position = when(self.range == GridRange::at(0, 0), 1.5)
            + when(self.alignment.same_columns, 1.0)
            + when(self.alignment.same_pitch, 3.0)
            + when(continues_down && self.alignment.touches_above, 2.5)
            + when(continues_down && self.is_clean_below(1), 3.0);
        labels + frame + position - mistakes - gaps - cuts
    }

    /// The digits above the window and to its left that no grid has taken, up to 8 on each side.
    fn orphans(&self) -> usize {
        let (range, slab) = (self.range, self.slab);
        let lines = |edge: u32, side: Side| {
            let labels = u32::from(self.around.neighbour(side) == Neighbour::Adornment);
            (edge.saturating_sub(8)..edge.saturating_sub(labels))
                .flat_map(|line| (0..9).map(move |along| (line, along)))
        };
        let above = lines(range.top, Side::Top)
            .filter(|&(row, along)| slab.unclaimed(row, range.column(along)).is_digit());
        let left = lines(range.left, Side::Left)
            .filter(|&(column, along)| slab.unclaimed(range.row(along), column).is_digit());
        above.take(8).count() + left.take(8).count()
    }
}

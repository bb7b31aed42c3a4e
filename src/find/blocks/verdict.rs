//! Whether a window may be a grid.

use super::evidence::Contents;
use super::slab::Slab;
use super::surroundings::{Neighbour, Side, Surroundings};
use crate::find::Flaw;
use crate::grid::Grid;
use crate::sheet::GridRange;

pub const MOST_ORPHANS: usize = 8;

pub struct Candidate {
    pub range: GridRange,
    pub grid: Grid,
    pub score: f32,
    pub clashes: usize,
    pub digits: usize,
    /// Perhaps cut out of something larger, so a grid only if it has exactly one solution.
    pub needs_proof: bool,
    /// Whether a frame, written blanks or its one solution bear out where it lies.
    pub is_borne_out: bool,
    /// Whether little but its own faults speaks against it.
    stands_alone: bool,
}

impl Candidate {
    /// The rejection of a window that needed proof and has none.
    pub fn as_fragment(&self) -> Rejection {
        Rejection {
            flaw: Flaw::PartOfLarger,
            digits: self.digits,
            resembles_grid: self.stands_alone,
        }
    }
}

pub struct Rejection {
    pub flaw: Flaw,
    pub digits: usize,
    /// A block of its own with a Sudoku's variety of digits.
    pub resembles_grid: bool,
}

/// How a window lines up with the grids found so far.
#[derive(Clone, Copy, Default)]
pub struct Alignment {
    pub same_columns: bool,
    /// It is as far below the grid above as that is below its own.
    pub same_pitch: bool,
    pub touches_above: bool,
    /// The grid above has the same spacer rows and columns.
    pub same_spacers: bool,
    /// It shares its top row with a grid to its left.
    pub same_rows: bool,
}

pub struct Window<'a> {
    pub slab: &'a Slab,
    pub range: GridRange,
    pub alignment: Alignment,
    pub contents: Contents,
    pub around: Surroundings,
    pub orphans: [usize; 2],
}

impl<'a> Window<'a> {
    pub fn new(slab: &'a Slab, range: GridRange, contents: Contents, alignment: Alignment) -> Self {
        let around = Surroundings::of(slab, range, &contents);
        let orphans = orphans(slab, range, &around);
        Self { slab, range, alignment, contents, around, orphans }
    }

    pub fn judge(&self) -> Result<Candidate, Rejection> {
        let Contents { grid, digits, clashes, .. } = self.contents;
        let needs_proof = self.admit().map_err(|flaw| Rejection {
            flaw,
            digits,
            resembles_grid: self.resembles_grid(),
        })?;
        Ok(Candidate {
            range: self.range,
            grid,
            score: self.score(),
            clashes,
            digits,
            needs_proof,
            is_borne_out: self.is_outlined() || self.contents.is_written_out(),
            stands_alone: self.stands_alone(),
        })
    }

    /// Whether the window needs proof, or else why it is no grid at all.
    fn admit(&self) -> Result<bool, Flaw> {
        let Contents { digits, clashes, bad, .. } = self.contents;
        self.flaw().map_or(Ok(()), Err)?;
        let is_beyond_chance = digits >= 45 && bad <= 2 && clashes * 16 <= digits;
        Ok(!is_beyond_chance && self.may_be_fragment())
    }

    /// Whether lines or shading say where the grid is.
    fn is_outlined(&self) -> bool {
        self.around.has_boxes() || self.around.outlined_sides == 4
    }

    /// What is wrong with the window's own cells. The surer its edges, the more is forgiven.
    fn flaw(&self) -> Option<Flaw> {
        let contents = &self.contents;
        let Contents { digits, distinct, clashes, marks, unordered_marks, teens, bad, .. } =
            *contents;
        let boxed = self.around.has_boxes();
        let cuts = self.around.count(Neighbour::More);
        let alone = cuts + self.around.count(Neighbour::Stray) == 0;
        let is_written_out = contents.is_written_out()
            && (cuts == 0 || self.alignment.touches_above || self.range.top == 0);
        let framed = self.is_outlined() || is_written_out;
        let fits_exactly = framed
            || !contents.has_empty_edge()
            || self.alignment.touches_above
            || self.range == GridRange::at(0, 0);

        let spans_alone =
            alone && !contents.has_empty_edge() && digits >= 9 && bad + marks + clashes == 0;
        let fewest_kinds = if framed { (digits / 5).clamp(2, 6) } else { (digits / 2).min(7) };
        let (foreign, tolerated) = if boxed {
            (bad, digits * 3)
        } else {
            (bad + unordered_marks / 2, (digits / 3).min(6))
        };
        let is_larger_puzzle =
            !boxed && teens >= if alone { 5 } else { 2 } && teens * 4 > (marks + bad) * 3;
        let digits_per_clash = match (boxed && cuts <= 1, fits_exactly) {
            (true, _) => 2,
            (false, true) if !self.around.has_headings => 3,
            (false, _) => 6,
        };
        if digits < 17 && !framed && !spans_alone {
            Some(Flaw::FewDigits(digits))
        } else if distinct < fewest_kinds {
            Some(Flaw::FewKinds(distinct))
        } else if foreign > tolerated {
            Some(Flaw::BadCells(bad + unordered_marks))
        } else if is_larger_puzzle {
            Some(Flaw::PartOfLarger)
        } else if !framed
            && contents.empty_rows.count_ones().max(contents.empty_columns.count_ones()) > 3
        {
            Some(Flaw::Narrow)
        } else if clashes * digits_per_clash > digits.max(6)
            && (!contents.is_latin() || self.has_digits_nearby())
        {
            Some(Flaw::Clashes(clashes, digits))
        } else {
            None
        }
    }

    /// Whether the window could be a chance piece of a table, a lattice or a neighbouring grid.
    fn may_be_fragment(&self) -> bool {
        let (contents, around) = (&self.contents, &self.around);
        let continues = |side| around.neighbour(side) == Neighbour::More;
        let cuts = around.count(Neighbour::More);
        if contents.is_keypads(self.range) && self.has_digits_nearby() {
            return true;
        }
        if self.is_outlined() {
            return (continues(Side::Left) || continues(Side::Right))
                && (contents.digits < 17 || cuts > 1 && !contents.is_convincing());
        }
        // An empty line in a sparse table passes for an edge, but leaves the digits beyond it unexplained.
        let crowd = if contents.has_empty_edge() { MOST_ORPHANS / 2 } else { MOST_ORPHANS };
        let is_crowded = self.orphans.iter().any(|&orphans| orphans >= crowd);
        match cuts {
            _ if is_crowded
                && (contents.has_empty_edge()
                    || !contents.is_convincing()
                    || cuts + around.count(Neighbour::Stray) > 0) =>
            {
                true
            }
            0 => false,
            1 if continues(Side::Bottom) => {
                let is_on_another = self.slab.digits_in(self.below(1)) >= 12;
                !(self.alignment.touches_above
                    || is_on_another && contents.is_convincing()
                    || self.heads_a_stack())
            }
            _ => true,
        }
    }

    fn has_digits_nearby(&self) -> bool {
        let GridRange { top, left, .. } = self.range;
        let nearby = self.slab.digits(
            top.saturating_sub(3),
            left.saturating_sub(3),
            self.range.bottom() + 3,
            self.range.right() + 3,
        );
        nearby as usize > self.contents.digits
    }

    /// Whether one of the next two windows down, with no gap, is plainly a grid.
    fn heads_a_stack(&self) -> bool {
        [1, 2].into_iter().any(|count| self.is_clean_below(count))
    }

    fn below(&self, count: u32) -> GridRange {
        let height = self.range.bottom() + 1 - self.range.top;
        GridRange { top: self.range.top + count * height, ..self.range }
    }

    pub fn is_clean_below(&self, count: u32) -> bool {
        let below = Contents::of(self.slab, self.below(count));
        below.is_convincing() && below.clashes == 0
    }
}

/// Whether the window clashes too much for any grid, deep inside a table. It spares measuring the rest.
pub fn is_inside_table(slab: &Slab, range: GridRange, contents: &Contents) -> bool {
    let has_digits = |row: u32| slab.digits(row, range.left, row, range.right()) >= 2;
    contents.clashes * if slab.is_drawn { 2 } else { 3 } > contents.digits.max(6)
        && range.top >= 2
        && [range.top - 2, range.top - 1, range.bottom() + 1, range.bottom() + 2]
            .into_iter()
            .all(has_digits)
}

/// The digits above the window, and those to its left, that no grid has taken.
fn orphans(slab: &Slab, range: GridRange, around: &Surroundings) -> [usize; 2] {
    let lines = |edge: u32, side: Side| {
        let labels =
            u32::from(matches!(around.neighbour(side), Neighbour::Adornment | Neighbour::Counting));
        (edge.saturating_sub(8)..edge.saturating_sub(labels))
            .flat_map(|line| (0..9).map(move |along| (line, along)))
    };
    // A digit just under or after a grid may be one of its sums.
    let is_orphan = |&(row, column): &(u32, u32)| {
        slab.unclaimed(row, column).is_digit()
            && !slab.is_claimed(row.wrapping_sub(1), column)
            && !slab.is_claimed(row, column.wrapping_sub(1))
    };
    let above = lines(range.top, Side::Top)
        .map(|(row, along)| (row, range.column(along)))
        .filter(is_orphan);
    let left = lines(range.left, Side::Left)
        .map(|(column, along)| (range.row(along), column))
        .filter(is_orphan);
    [above.take(MOST_ORPHANS).count(), left.take(MOST_ORPHANS).count()]
}

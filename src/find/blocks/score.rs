//! How likely a window is beside its rivals.

use super::surroundings::{Neighbour, Side};
use super::verdict::{MOST_ORPHANS, Window};
use crate::sheet::{GridRange, Medium};

/// Scores are roughly log odds. Rivals closer than this are equally likely.
pub const MARGIN: f32 = 2.0;
/// The margin over a rival with no clash, for a window that nothing but its position speaks for.
pub const WIDE_MARGIN: f32 = 4.25;
/// What having exactly one solution adds.
pub const PROPER: f32 = 9.0;

impl Window<'_> {
    pub fn score(&self) -> f32 {
        let (contents, around) = (&self.contents, &self.around);
        let when = |holds: bool, weight: f32| if holds { weight } else { 0.0 };
        let continues_down = around.neighbour(Side::Bottom) == Neighbour::More;
        // Rows left over above a grid of a stack are too few to be another grid.
        let signs_of_stranding = [
            self.alignment.same_columns,
            around.neighbour(Side::Top) == Neighbour::More,
            self.orphans[0] == MOST_ORPHANS,
        ];
        let strands_rows = signs_of_stranding.into_iter().filter(|&sign| sign).count() >= 2;
        let is_island = !contents.has_empty_edge()
            && around.count(Neighbour::Stray) + around.count(Neighbour::More) == 0;
        // In text the only outline is where the fields end, which a title or a gap row blurs.
        let outline = if self.slab.medium == Medium::Workbook { 3.0 } else { 1.5 };

        // Whoever makes one mistake often makes more, so each further one weighs less.
        let mistakes = 4.5 * (contents.clashes as f32).ln_1p()
            + when(contents.bad > 0, 0.4)
            + 1.5 * contents.bad.min(8) as f32
            + 3.0 * contents.words.min(2) as f32;
        let (spaced_rows, spaced_columns) =
            (!self.range.rows.is_dense(), !self.range.columns.is_dense());
        let empty_line = if around.has_boxes() { 1.0 } else { 2.5 };
        let gaps = empty_line * contents.empty_lines() as f32
            + 1.2 * contents.holes().min(18) as f32
            + when((spaced_rows || spaced_columns) && !self.alignment.same_spacers, 2.2)
            + when(spaced_rows != spaced_columns, 1.0);
        let cuts = around.count(Neighbour::Stray) as f32
            + 4.0 * around.count(Neighbour::More) as f32
            + 0.5 * self.orphans.iter().sum::<usize>() as f32
            + when(strands_rows, 6.0);
        let labels = 2.5 * around.count(Neighbour::Adornment) as f32
            + around.count(Neighbour::Counting) as f32
            - 6.0 * around.label_edges as f32;
        let frame = when(is_island, 4.0)
            + outline * around.outlined_sides as f32
            + 6.0 * around.box_contrast.iter().sum::<f32>();
        let position = when(self.range == GridRange::at(0, 0), 1.5)
            + when(self.alignment.same_columns, 1.0)
            + when(self.alignment.same_pitch, 3.0)
            + when(self.alignment.same_rows, 1.5)
            + when(continues_down && self.alignment.touches_above, 2.0)
            + when(continues_down && self.is_clean_below(1), 1.5);
        labels + frame + position - mistakes - gaps - cuts
    }
}

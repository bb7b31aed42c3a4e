//! Which windows the user should be warned of, whether they were taken or passed over.

use super::evidence::Contents;
use super::surroundings::Neighbour;
use super::verdict::Window;
use crate::sheet::Medium;

impl Window<'_> {
    fn is_stacked(&self) -> bool {
        [self.range.top.wrapping_sub(1), self.range.bottom() + 1]
            .into_iter()
            .any(|row| self.slab.is_claimed(row, self.range.left))
    }

    /// Whether a window that lacks proof is still worth a warning.
    pub fn stands_alone(&self) -> bool {
        let contents = &self.contents;
        let is_beyond_chance = contents.clashes == 0 && contents.digits >= 20;
        let is_puzzle_like = contents.is_convincing()
            && (is_beyond_chance || contents.empty_lines() == 0)
            && !contents.is_keypads(self.range);
        is_puzzle_like && self.around.count(Neighbour::More) <= 1 || self.is_most_of_a_frame()
    }

    /// Whether a window that is too faulty is still worth a warning.
    pub fn resembles_grid(&self) -> bool {
        let Contents { digits, distinct, clashes, bad, marks, .. } = self.contents;
        let is_apart = self.around.count(Neighbour::More) == 0 && self.contents.empty_lines() <= 1;
        (is_apart || self.is_most_of_a_frame())
            && digits >= 17
            && distinct >= 8
            && clashes * 5 <= digits * 3
            && bad + marks <= 12
    }

    /// As what is left of a grid with boxes, once a row or column has been put into it.
    fn is_most_of_a_frame(&self) -> bool {
        self.around.outlined_sides >= 3
            && self.around.count(Neighbour::More) <= 1
            && self.around.box_contrast.iter().any(|&contrast| contrast >= 0.45)
            && self.contents.digits >= 17
            && !self.contents.is_keypads(self.range)
    }

    /// Whether digits or the frame run on past an edge, or written blanks stop short of one.
    pub fn is_ragged(&self) -> bool {
        let is_framed = self.slab.medium == Medium::Workbook && self.around.outlined_sides == 4;
        let strays = if is_framed { 0 } else { self.around.count(Neighbour::Stray) };
        let is_cut_off =
            self.contents.holes() >= 9 || self.orphans.iter().any(|&orphans| orphans > 0);
        self.around.count(Neighbour::More) + strays > 0
            || is_cut_off && self.contents.has_empty_edge()
            || self.is_most_of_a_frame() && !is_framed && !self.is_stacked()
    }
}

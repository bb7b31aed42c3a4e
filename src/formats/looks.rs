//! The looks of a workbook whose cells name their styles by number.

use crate::sheet::{Look, Rgb};

/// By style id: the look of anything but a number, and that of a number, which its format may colour.
pub struct Looks(Vec<[Look; 2]>);

impl Looks {
    /// Takes each style's look, and the colour that its number format gives.
    pub fn new(styles: impl Iterator<Item = (Look, Option<Rgb>)>) -> Self {
        Self(styles.map(|(look, font)| [look, Look { font: font.or(look.font), ..look }]).collect())
    }

    /// An id out of range counts as the default.
    #[inline]
    pub fn get(&self, id: u32, is_number: bool) -> Look {
        let looks = self.0.get(id as usize).or(self.0.first());
        looks.map_or_else(Look::default, |looks| looks[usize::from(is_number)])
    }
}

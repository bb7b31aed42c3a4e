//! Sizes and rules that were asked for and make no sense.

use super::{Say, Voice, say};
use crate::grid::{ShapeError, Variant};

#[derive(Debug)]
pub enum ShapeUsage {
    NotSize,
    NotBoxes,
    Map(ShapeError),
    /// The size that was named, and that of the boxes or regions.
    SizesDiffer(usize, usize),
    VariantDiffers(Variant),
}

impl Say for ShapeUsage {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::NotSize => say!(
                voice,
                "expected the number of cells on a side, such as 6",
                "6 のような一辺のマス数を指定してください"
            ),
            Self::NotBoxes => say!(
                voice,
                "expected a box's rows and columns, such as 2x3",
                "2x3 のようにブロックの行数と列数を指定してください"
            ),
            Self::Map(error) => error.say(voice),
            Self::SizesDiffer(size, other) => say!(
                voice,
                "--size is {size}, but the boxes or regions are those of a {other}x{other}",
                "--size は{size}ですが、ブロックや領域は {other}x{other} のものです"
            ),
            Self::VariantDiffers(Variant::Jigsaw) => say!(
                voice,
                "--variant jigsaw needs irregular regions, and these are boxes",
                "--variant jigsaw には不規則な領域が必要ですが、指定はふつうのブロックです"
            ),
            Self::VariantDiffers(variant) => say!(
                voice,
                "--regions makes a jigsaw, which cannot also be {name}",
                "--regions を指定するとジグソーになるので、{name} にはできません",
                name = variant.name()
            ),
        }
    }
}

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
            Self::NotSize => say!(voice, "shape-usage-not-size"),
            Self::NotBoxes => say!(voice, "shape-usage-not-boxes"),
            Self::Map(error) => error.say(voice),
            Self::SizesDiffer(size, other) => say!(voice, "shape-usage-sizes-differ", size, other),
            Self::VariantDiffers(Variant::Jigsaw) => {
                say!(voice, "shape-usage-variant-differs-jigsaw")
            }
            Self::VariantDiffers(variant) => {
                say!(voice, "shape-usage-variant-differs", name = variant.name())
            }
        }
    }
}

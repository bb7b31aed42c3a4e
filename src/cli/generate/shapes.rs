//! The flags that say what size and rules new puzzles have.

use crate::cli::shape_flags::{VariantFlag, boxes, regions, size};
use crate::generator::Shapes;
use crate::grid::{Shape, Variant};
use crate::ops::Error;
use crate::words::{ShapeUsage, Usage};

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzles")]
pub struct ShapeTerms {
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<Shape>,
    #[arg(long, id = "box", value_name = "2x3", value_parser = boxes)]
    r#box: Option<Shape>,
    #[arg(long, value_enum, value_name = "RULES")]
    variant: Option<VariantFlag>,
    #[arg(long, value_name = "MAP", conflicts_with = "box")]
    regions: Option<String>,
}

impl ShapeTerms {
    pub fn shapes(&self) -> Result<Shapes, Error> {
        let object = |usage| Error::general(Usage::Shape(usage));
        let named = self.regions.as_deref().map(regions).transpose()?.or(self.r#box.clone());
        let shape = named.or(self.size.clone()).unwrap_or_else(|| Shape::classic().clone());
        if let Some(size) = self.size.as_ref().map(Shape::size).filter(|&it| it != shape.size()) {
            return Err(object(ShapeUsage::SizesDiffer(size, shape.size())));
        }
        match (self.variant.map(Variant::from), shape.boxes()) {
            (Some(Variant::Jigsaw), Some(_)) => Ok(Shapes::Jigsaws(shape)),
            (Some(Variant::Diagonal), Some((rows, columns))) => Shape::diagonal(rows, columns)
                .map(Shapes::Exactly)
                .map_err(|error| object(ShapeUsage::Map(error))),
            (Some(variant @ (Variant::Classic | Variant::Diagonal)), None) => {
                Err(object(ShapeUsage::VariantDiffers(variant)))
            }
            _ => Ok(Shapes::Exactly(shape)),
        }
    }
}

//! The flags that say what size and rules the grids in a file have.

use std::path::Path;

use clap::ValueEnum;

use super::voices;
use crate::disk::Options;
use crate::find::region_labels;
use crate::grid::{Shape, Variant};
use crate::ops::Error;
use crate::words::{Say, ShapeUsage, Usage};

#[derive(Clone, Copy, ValueEnum)]
pub enum VariantFlag {
    Classic,
    Diagonal,
    Jigsaw,
}

impl From<VariantFlag> for Variant {
    fn from(flag: VariantFlag) -> Self {
        match flag {
            VariantFlag::Classic => Self::Classic,
            VariantFlag::Diagonal => Self::Diagonal,
            VariantFlag::Jigsaw => Self::Jigsaw,
        }
    }
}

#[derive(clap::Args)]
pub struct ShapeArgs {
    #[arg(long, value_name = "N|any", value_parser = sizes, help_heading = "Reading")]
    size: Option<std::option::Option<usize>>,
    #[arg(long, id = "box", value_name = "2x3", value_parser = boxes, help_heading = "Reading")]
    r#box: Option<Shape>,
    #[arg(long, value_name = "MAP", conflicts_with = "box", help_heading = "Reading")]
    regions: Option<String>,
    #[arg(long, value_enum, value_name = "RULES", help_heading = "Reading")]
    variant: Option<VariantFlag>,
}

impl ShapeArgs {
    pub fn apply(&self, options: &mut Options) -> Result<(), Error> {
        let object = |usage| Error::general(Usage::Shape(usage));
        options.size = self.size.flatten();
        options.shape = self.regions.as_deref().map(regions).transpose()?.or(self.r#box.clone());
        options.variant = self.variant.map(Variant::from);
        let Some(shape) = &options.shape else { return Ok(()) };
        if let Some(size) = options.size
            && size != shape.size()
        {
            return Err(object(ShapeUsage::SizesDiffer(size, shape.size())));
        }
        match options.variant {
            Some(variant)
                if (variant == Variant::Jigsaw) != (shape.variant() == Variant::Jigsaw) =>
            {
                Err(object(ShapeUsage::VariantDiffers(variant)))
            }
            _ => Ok(()),
        }
    }
}

fn objection(cause: impl Say) -> String {
    cause.say(voices::for_people())
}

/// The two numbers of `2x3`, or one number twice.
fn sides(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.trim().parse().ok().zip(columns.trim().parse().ok())
}

/// The usual shape of `6` or `6x6`.
pub fn size(text: &str) -> Result<Shape, String> {
    let (side, _) = sides(text)
        .filter(|(rows, columns)| rows == columns)
        .ok_or_else(|| objection(ShapeUsage::NotSize))?;
    Shape::of_size(side).map_err(objection)
}

fn sizes(text: &str) -> Result<Option<usize>, String> {
    match text.eq_ignore_ascii_case("any") {
        true => Ok(None),
        false => size(text).map(|shape| Some(shape.size())),
    }
}

pub fn boxes(text: &str) -> Result<Shape, String> {
    let (rows, columns) = sides(text).ok_or_else(|| objection(ShapeUsage::NotBoxes))?;
    Shape::boxed(rows, columns).map_err(objection)
}

/// `map` is a file, or else the labels themselves.
pub fn regions(map: &str) -> Result<Shape, Error> {
    let path = Path::new(map);
    let is_file = path.is_file()
        || path.extension().is_some_and(|extension| (2..=4).contains(&extension.len()))
            && map.matches('.').count() <= 2;
    let text = match is_file {
        true => std::fs::read(path)
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
            .map_err(|error| Error::at(path, error))?,
        false => map.to_owned(),
    };
    Shape::jigsaw(&region_labels(&text)).map_err(|error| {
        Error::at(if is_file { map } else { "--regions" }, Usage::Shape(ShapeUsage::Map(error)))
    })
}

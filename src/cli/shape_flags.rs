//! The flags that say what size and rules the grids in a file have.

use std::path::Path;

use clap::ValueEnum;

use super::voices;
use crate::files::Options;
use crate::find::{Sizes, region_labels};
use crate::grid::{Shape, Variant};
use crate::pipeline::Error;
use crate::words::{Say, ShapeUsage, Usage};

#[derive(Clone, Copy, ValueEnum)]
enum VariantFlag {
    Classic,
    Diagonal,
    Jigsaw,
}

#[derive(clap::Args)]
pub struct ShapeArgs {
    #[arg(long, value_name = "N|any", value_parser = sizes, help_heading = "Reading")]
    size: Option<Sizes>,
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
        options.sizes = self.size.unwrap_or_default();
        options.shape = self.regions.as_deref().map(regions).transpose()?.or(self.r#box.clone());
        options.variant = self.variant.map(|variant| match variant {
            VariantFlag::Classic => Variant::Classic,
            VariantFlag::Diagonal => Variant::Diagonal,
            VariantFlag::Jigsaw => Variant::Jigsaw,
        });
        let Some(shape) = &options.shape else { return Ok(()) };
        if let Sizes::Only(size) = options.sizes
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

fn sizes(text: &str) -> Result<Sizes, String> {
    match sides(text) {
        _ if text.eq_ignore_ascii_case("any") => Ok(Sizes::Any),
        Some((rows, columns)) if rows == columns => {
            Shape::of_size(rows).map(|_| Sizes::Only(rows)).map_err(objection)
        }
        _ => Err(objection(ShapeUsage::NotSize)),
    }
}

fn boxes(text: &str) -> Result<Shape, String> {
    let (rows, columns) = sides(text).ok_or_else(|| objection(ShapeUsage::NotBoxes))?;
    Shape::boxed(rows, columns).map_err(objection)
}

/// `map` is a file, or else the labels themselves.
fn regions(map: &str) -> Result<Shape, Error> {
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

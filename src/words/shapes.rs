//! Why some text or numbers make no grid or shape.

use super::{Say, Voice, errors, say};
use crate::grid::{ParseGridError, Shape, ShapeError};

errors!(ParseGridError, ShapeError);

impl Say for ParseGridError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Length(length) => say!(voice, "parse-grid-error-length", length),
            Self::Symbol(cell, symbol) => {
                say!(voice, "parse-grid-error-symbol", cell, symbol = format!("{symbol:?}"))
            }
        }
    }
}

impl Say for ShapeError {
    fn say(&self, voice: Voice) -> String {
        let sizes = voice.one_of(Shape::SIZES);
        match self {
            Self::Size(size) => say!(voice, "shape-error-size", size, sizes),
            Self::Boxes(rows, columns) => say!(voice, "shape-error-boxes", rows, columns, sizes),
            Self::MapLength(labels) => say!(voice, "shape-error-map-length", labels),
            Self::RegionSize { label, cells, size } => {
                say!(voice, "shape-error-region-size", label, cells, size)
            }
        }
    }
}

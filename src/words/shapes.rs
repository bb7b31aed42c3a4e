//! Why some text or numbers make no grid or shape.

use super::{Say, Voice, errors, say};
use crate::grid::{ParseGridError, Shape, ShapeError};

errors!(ParseGridError, ShapeError);

impl Say for ParseGridError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Length(length) => say!(
                voice,
                "a grid has 81 cells, but this has {length}",
                "盤面は81マスですが、これは{length}マスです"
            ),
            Self::Symbol(cell, symbol) => say!(
                voice,
                "{cell} holds {symbol:?}, which is neither a digit nor a blank",
                "{cell}の{symbol:?}は数字でも空欄でもありません"
            ),
        }
    }
}

impl Say for ShapeError {
    fn say(&self, voice: Voice) -> String {
        let sizes = voice.one_of(Shape::SIZES);
        match self {
            Self::Size(size) => say!(
                voice,
                "{size}x{size} is not supported; a side has {sizes} cells",
                "{size}x{size}には対応していません。一辺は{sizes}マスです"
            ),
            Self::Boxes(rows, columns) => say!(
                voice,
                "no grid has boxes of {rows}x{columns}; a box has {sizes} cells, in two rows and columns or more",
                "{rows}x{columns}のブロックは使えません。ブロックは縦横とも2以上で、{sizes}マスです"
            ),
            Self::MapLength(labels) => say!(
                voice,
                "the map of regions has {labels} labels, and needs one for each cell of a grid",
                "領域の図に記号が{labels}個あります。盤面の各マスに1個ずつ必要です"
            ),
            Self::RegionSize { label, cells, size } => say!(
                voice,
                "region {label} has {cells} cells, and each must have {size}",
                "領域{label}は{cells}マスです。各領域は{size}マスでなければなりません"
            ),
        }
    }
}

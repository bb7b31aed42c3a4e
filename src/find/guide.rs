//! What the user has said about the grids, which overrules what the cells suggest.

use super::columns::ColumnChoice;
use crate::grid::{Shape, Variant};
use crate::sheet::GridRange;

#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// Where the grids are, or empty to find them.
    pub ranges: Vec<GridRange>,
    /// The one size to read, if not all.
    pub size: Option<usize>,
    /// The boxes or regions of the grids of that size.
    pub shape: Option<Shape>,
    pub variant: Option<Variant>,
    pub columns: ColumnChoice,
    /// Whether anything will be written near the grids.
    pub writes: bool,
}

impl Guide {
    /// The one size that is wanted, whether by name or through a shape.
    pub fn size(&self) -> Option<usize> {
        self.size.or(self.shape.as_ref().map(Shape::size))
    }

    /// Whether a 9x9 is just a classic one, unless it is drawn otherwise.
    pub fn leaves_9x9_classic(&self) -> bool {
        self.variant.is_none_or(|variant| variant == Variant::Classic)
            && self.shape.as_ref().is_none_or(|shape| shape.size() != 9 || shape.is_classic())
    }
}

/// The labels in a map of regions: its words if there is one for each cell, and otherwise its characters.
pub fn region_labels(map: &str) -> Vec<String> {
    let rows = map.trim_start_matches('\u{feff}').lines();
    let words = rows.flat_map(|row| {
        row.split(|symbol: char| symbol.is_whitespace() || ",;|/\"".contains(symbol))
    });
    let words: Vec<&str> =
        words.filter(|word| !word.chars().all(|symbol| "-+=".contains(symbol))).collect();
    let is_one_each =
        words.len() > 25 || words.len() == 16 && words.iter().all(|word| word.len() != 16);
    match is_one_each && words.iter().map(|word| word.chars().count()).any(|length| length != 3) {
        true => words.into_iter().map(Into::into).collect(),
        false => words.into_iter().flat_map(str::chars).map(Into::into).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_may_be_a_string_rows_or_a_table() {
        let table = "10,10,10,2\n10,3,2,2\n3,3,4,2\n3,4,4,4\n";
        let shapes = [
            "aaabacbbccdbcddd",
            "aaab/acbb/ccdb/cddd",
            "aa|ab\r\nac|bb\r\n--+--\r\ncc|db\r\ncd|dd",
            table,
        ]
        .map(|map| Shape::jigsaw(&region_labels(map)).unwrap());
        assert!(
            shapes.iter().all(|shape| *shape == shapes[0] && shape.variant() == Variant::Jigsaw)
        );
    }
}

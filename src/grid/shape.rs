//! The rules of a board: its size, and which cells must differ.

use crate::names::named;
use std::fmt;
use std::sync::{Arc, LazyLock};

use super::Cells;

named! {
    /// Which rules hold besides those of rows and columns.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Variant {
        /// Each box holds every digit.
        #[default]
        Classic,
        /// Each box does, and so do the two long diagonals.
        Diagonal,
        /// Each of some irregular regions does.
        Jigsaw,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitKind {
    Row,
    Column,
    /// A box, or a jigsaw's region.
    Region,
    /// Number 0 falls from the top left, and number 1 from the top right.
    Diagonal,
}

/// Cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    pub kind: UnitKind,
    /// From 0. Regions go in the reading order of their first cells.
    pub number: usize,
    pub cells: Cells,
}

/// A shape without its map of regions, which is how people name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleSet {
    pub size: usize,
    pub variant: Variant,
    pub boxes: Option<(usize, usize)>,
}

/// The size and rules of a board. It is cheap to clone.
#[derive(Clone)]
pub struct Shape(Arc<Rules>);

struct Rules {
    size: usize,
    variant: Variant,
    boxes: Option<(usize, usize)>,
    regions: Vec<u8>,
    units: Vec<Unit>,
    peers: Vec<Cells>,
    all: Cells,
}

/// Why there is no such shape.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// No board has this many cells on a side.
    Size(usize),
    /// No board has boxes of this many rows and columns.
    Boxes(usize, usize),
    /// A map of regions has this many labels, which fill no board.
    MapLength(usize),
    /// A region has the wrong number of cells.
    RegionSize {
        /// Its label in the map.
        label: String,
        /// How many cells it has.
        cells: usize,
        /// How many it should have.
        size: usize,
    },
}

static CLASSIC: LazyLock<Shape> = LazyLock::new(|| Shape::with_boxes(3, 3, Variant::Classic));

impl Shape {
    /// The numbers of cells that a side may have.
    pub const SIZES: &[usize] = &[4, 6, 8, 9, 10, 12, 16, 25];

    /// The 9x9 with 3x3 boxes.
    pub fn classic() -> &'static Self {
        &CLASSIC
    }

    /// The usual board of this size, whose boxes are no taller than wide.
    ///
    /// # Errors
    ///
    /// If the size is not one of [`Shape::SIZES`].
    pub fn of_size(size: usize) -> Result<Self, ShapeError> {
        let rows = usual_box_rows(size)
            .filter(|_| Self::SIZES.contains(&size))
            .ok_or(ShapeError::Size(size))?;
        Self::boxed(rows, size / rows)
    }

    /// The board whose boxes have this many rows and columns.
    ///
    /// # Errors
    ///
    /// If that makes none of [`Shape::SIZES`], or a box is a mere line.
    pub fn boxed(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        match (rows, columns) {
            (3, 3) => Ok(CLASSIC.clone()),
            (2.., 2..) if Self::SIZES.contains(&rows.saturating_mul(columns)) => {
                Ok(Self::with_boxes(rows, columns, Variant::Classic))
            }
            _ => Err(ShapeError::Boxes(rows, columns)),
        }
    }

    /// As [`Shape::boxed`], and the two long diagonals hold every digit too.
    ///
    /// # Errors
    ///
    /// As for [`Shape::boxed`].
    pub fn diagonal(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        Self::boxed(rows, columns).map(|_| Self::with_boxes(rows, columns, Variant::Diagonal))
    }

    /// The board whose regions are the cells with equal labels, given in reading order.
    /// A map that draws regular boxes gives the same as [`Shape::boxed`].
    ///
    /// # Errors
    ///
    /// If the labels fill no board, or a region has too many cells or too few.
    pub fn jigsaw<T: PartialEq + fmt::Display>(labels: &[T]) -> Result<Self, ShapeError> {
        let size = labels.len().isqrt();
        if size * size != labels.len() || !Self::SIZES.contains(&size) {
            return Err(ShapeError::MapLength(labels.len()));
        }
        let mut distinct: Vec<&T> = Vec::new();
        for label in labels {
            let cells = labels.iter().filter(|&other| other == label).count();
            if cells != size {
                return Err(ShapeError::RegionSize { label: label.to_string(), cells, size });
            }
            if !distinct.contains(&label) {
                distinct.push(label);
            }
        }
        let number = |label| distinct.iter().position(|&known| known == label).unwrap_or(0) as u8;
        let regions: Vec<u8> = labels.iter().map(number).collect();
        let regular = (2..size)
            .filter(|&rows| size.is_multiple_of(rows))
            .find(|&rows| box_map(rows, size / rows) == regions);
        match regular {
            Some(rows) => Self::boxed(rows, size / rows),
            None => Ok(Self::new(size, Variant::Jigsaw, None, regions)),
        }
    }

    fn with_boxes(rows: usize, columns: usize, variant: Variant) -> Self {
        Self::new(rows * columns, variant, Some((rows, columns)), box_map(rows, columns))
    }

    fn new(size: usize, variant: Variant, boxes: Option<(usize, usize)>, regions: Vec<u8>) -> Self {
        let all: Cells = (0..size * size).collect();
        let unit = |kind, number| {
            let cells = all.filter(|cell| match (kind, cell / size, cell % size) {
                (UnitKind::Row, row, _) => row == number,
                (UnitKind::Column, _, column) => column == number,
                (UnitKind::Region, ..) => usize::from(regions[cell]) == number,
                (UnitKind::Diagonal, row, column) => column == [row, size - 1 - row][number],
            });
            Unit { kind, number, cells }
        };
        let diagonals = if variant == Variant::Diagonal { 2 } else { 0 };
        let units: Vec<Unit> = [UnitKind::Row, UnitKind::Column, UnitKind::Region]
            .into_iter()
            .flat_map(|kind| (0..size).map(move |number| (kind, number)))
            .chain((0..diagonals).map(|number| (UnitKind::Diagonal, number)))
            .map(|(kind, number)| unit(kind, number))
            .collect();
        let mut peers = vec![Cells::EMPTY; size * size];
        for unit in &units {
            for cell in unit.cells.iter() {
                peers[cell] |= unit.cells;
                peers[cell].remove(cell);
            }
        }
        Self(Arc::new(Rules { size, variant, boxes, regions, units, peers, all }))
    }

    /// The number of cells on a side, which is also the number of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.size
    }

    /// Which rules hold.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.0.variant
    }

    /// The rows and columns of a box, or `None` for a jigsaw.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        self.0.boxes
    }

    /// The box or region of each cell, in reading order and numbered from 0.
    pub fn regions(&self) -> &[u8] {
        &self.0.regions
    }

    /// A letter for the region of each cell, unless the size alone implies the regions.
    pub(crate) fn region_map(&self) -> Option<String> {
        let is_implied = self
            .boxes()
            .is_some_and(|(rows, columns)| Some(rows) == usual_box_rows(rows * columns));
        (!is_implied).then(|| self.regions().iter().map(|&it| char::from(b'a' + it)).collect())
    }

    pub(crate) fn rule_set(&self) -> RuleSet {
        RuleSet { size: self.size(), variant: self.variant(), boxes: self.boxes() }
    }

    #[inline]
    pub(crate) fn is_classic(&self) -> bool {
        self.size() == 9 && self.variant() == Variant::Classic
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.0.regions.len()
    }

    #[inline]
    pub(crate) fn all(&self) -> Cells {
        self.0.all
    }

    /// Rows, columns, regions, and then any diagonals.
    pub(crate) fn units(&self) -> &[Unit] {
        &self.0.units
    }

    /// The cells of the two long diagonals if they are units, and otherwise none.
    pub(crate) fn diagonals(&self) -> Cells {
        self.units()[3 * self.size()..].iter().fold(Cells::EMPTY, |all, unit| all | unit.cells)
    }

    /// The other cells that share a unit with this one.
    #[inline]
    pub(crate) fn peers(&self, cell: usize) -> Cells {
        self.0.peers[cell]
    }

    /// Such as `r4c12`, as records name a cell.
    pub(crate) fn cell_key(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.size() + 1, cell % self.size() + 1)
    }

    /// Whether the cell's region ends at its top, bottom, left and right.
    pub(crate) fn region_edges(&self, cell: usize) -> [bool; 4] {
        let (size, regions) = (self.size(), self.regions());
        let (row, column) = (cell / size, cell % size);
        [
            row == 0 || regions[cell - size] != regions[cell],
            row == size - 1 || regions[cell + size] != regions[cell],
            column == 0 || regions[cell - 1] != regions[cell],
            column == size - 1 || regions[cell + 1] != regions[cell],
        ]
    }
}

fn usual_box_rows(size: usize) -> Option<usize> {
    (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows))
}

fn box_map(rows: usize, columns: usize) -> Vec<u8> {
    let size = rows * columns;
    (0..size * size).map(|cell| (cell / size / rows * rows + cell % size / columns) as u8).collect()
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || self.variant() == other.variant() && self.regions() == other.regions()
    }
}

impl Eq for Shape {}

impl std::hash::Hash for Shape {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.variant(), self.regions()).hash(state);
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({0}x{0} {1}, {2:?})", self.size(), self.variant().name(), self.boxes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_boxes_are_wide() {
        let boxes = Shape::SIZES.iter().map(|&size| Shape::of_size(size).unwrap().boxes().unwrap());
        let expected = [(2, 2), (2, 3), (2, 4), (3, 3), (2, 5), (3, 4), (4, 4), (5, 5)];
        assert_eq!(boxes.collect::<Vec<_>>(), expected);
        assert_eq!(Shape::of_size(36), Err(ShapeError::Size(36)));
    }

    #[test]
    fn diagonals_add_peers() {
        assert_eq!(Shape::classic().peers(40).len(), 20);
        assert_eq!(Shape::diagonal(3, 3).unwrap().peers(40).len(), 32);
    }

    #[test]
    fn a_map_is_a_jigsaw_only_if_it_is_irregular() {
        let of = |map: &str| Shape::jigsaw(&map.chars().collect::<Vec<_>>());
        assert_eq!(of("aabbaabbccddccdd"), Shape::boxed(2, 2));
        assert_eq!(of("aaabacbbccdbcddd").unwrap().variant(), Variant::Jigsaw);
        let too_many = ShapeError::RegionSize { label: "a".into(), cells: 5, size: 4 };
        assert_eq!(of("aaabaabbccddccdd"), Err(too_many));
    }
}

//! The rules of a board: its size, and which cells must differ.

use crate::names::named;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::map::region_labels;
use super::{Cell, CellSet, Cells};
use crate::rules::{Extent, Rule, Unit, box_map, usual_box_rows};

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

/// A shape without its map of regions, which is how people name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleSet {
    pub size: usize,
    pub variant: Variant,
    pub boxes: Option<(usize, usize)>,
}

/// The extent and rules of a board. It is cheap to clone.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "ShapeData"))]
#[serde(try_from = "ShapeData", into = "ShapeData")]
pub struct Shape(Arc<Lowered>);

/// The rules, and what they come to.
struct Lowered {
    extent: Extent,
    rules: Vec<Rule>,
    variant: Variant,
    regions: Vec<u8>,
    units: Vec<Unit>,
    peers: Vec<Cells>,
    shaded: Cells,
    all: Cells,
}

/// A shape as data. The page stores it so.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShapeData {
    size: usize,
    #[serde(default)]
    variant: Variant,
    /// The box or region of each cell, or none for the usual boxes.
    #[serde(default)]
    regions: Vec<u8>,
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
    /// The first size was asked for, and the boxes or regions are those of the second.
    SizesDiffer(usize, usize),
    /// This variant was asked for, and the boxes or regions rule it out.
    VariantDiffers(Variant),
}

static CLASSIC: LazyLock<Shape> =
    LazyLock::new(|| Shape::new(9, &[Rule::Boxes { rows: 3, columns: 3 }]));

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
                Ok(Self::new(rows * columns, &[Rule::Boxes { rows, columns }]))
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
        let size = Self::boxed(rows, columns)?.size();
        Ok(Self::new(size, &[Rule::Boxes { rows, columns }, Rule::Diagonals]))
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
            None => Ok(Self::new(size, &[Rule::Regions(regions)])),
        }
    }

    /// The jigsaw of a map as people type one: a label for each cell, as one string, rows or a table.
    ///
    /// # Errors
    ///
    /// As for [`Shape::jigsaw`].
    pub fn of_map(map: &str) -> Result<Self, ShapeError> {
        Self::jigsaw(&region_labels(map))
    }

    /// These boxes or regions under the rules of `variant`, provided that they are of this `size`.
    ///
    /// # Errors
    ///
    /// If they are of another size, or boxes are asked of a jigsaw or the other way round.
    pub fn with(self, size: Option<usize>, variant: Option<Variant>) -> Result<Self, ShapeError> {
        match (size, variant, self.boxes()) {
            (Some(size), ..) if size != self.size() => {
                Err(ShapeError::SizesDiffer(size, self.size()))
            }
            (_, None, _) | (_, Some(Variant::Jigsaw), None) => Ok(self),
            (_, Some(Variant::Classic), Some((rows, columns))) => Self::boxed(rows, columns),
            (_, Some(Variant::Diagonal), Some((rows, columns))) => Self::diagonal(rows, columns),
            (_, Some(variant), _) => Err(ShapeError::VariantDiffers(variant)),
        }
    }

    /// A square with the rule of lines, and these too.
    fn new(size: usize, others: &[Rule]) -> Self {
        let (extent, rules) = (Extent::square(size), [&[Rule::Lines], others].concat());
        let all: Cells = (0..extent.width * extent.height).collect();
        let units: Vec<Unit> = rules.iter().flat_map(|rule| rule.units(extent)).collect();
        let regions = rules.iter().find_map(Rule::regions).unwrap_or_default();
        let shaded = rules.iter().fold(Cells::EMPTY, |cells, rule| cells | rule.shaded(extent));
        let variant = match rules.last() {
            Some(Rule::Diagonals) => Variant::Diagonal,
            Some(Rule::Regions(_)) => Variant::Jigsaw,
            _ => Variant::Classic,
        };
        let mut peers = vec![Cells::EMPTY; all.len()];
        for unit in &units {
            for cell in unit.cells.iter() {
                peers[cell] |= unit.cells;
                peers[cell].remove(cell);
            }
        }
        Self(Arc::new(Lowered { extent, rules, variant, regions, units, peers, shaded, all }))
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.0.extent.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.0.extent.height
    }

    /// The number of digits, by which a puzzle is called a 6x6 or a 9x9.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.extent.digits
    }

    /// The values of the digits.
    #[inline]
    pub fn digits(&self) -> RangeInclusive<u8> {
        1..=self.size() as u8
    }

    /// Every rule that holds.
    pub fn rules(&self) -> &[Rule] {
        &self.0.rules
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.all().iter().map(|index| self.cell(index))
    }

    /// The cell at this position in reading order.
    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::on_lines(index / self.width(), index % self.width())
    }

    /// The cell's position in reading order, if the board has it.
    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        let is_inside = cell.row() < self.height() && cell.column() < self.width();
        is_inside.then(|| cell.row() * self.width() + cell.column())
    }

    pub(crate) fn cell_set(&self, cells: Cells) -> CellSet {
        CellSet(cells.iter().map(|index| self.cell(index)).collect())
    }

    /// The name that its rules go by.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.0.variant
    }

    /// The rows and columns of a box, or `None` for a jigsaw.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        self.rules().iter().find_map(|rule| match *rule {
            Rule::Boxes { rows, columns } => Some((rows, columns)),
            _ => None,
        })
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

    /// Those of each rule in turn: rows, columns, regions, and then any others.
    pub(crate) fn units(&self) -> &[Unit] {
        &self.0.units
    }

    /// The cells that are shaded to show a rule.
    pub(crate) fn shaded(&self) -> Cells {
        self.0.shaded
    }

    /// The other cells that share a unit with this one.
    #[inline]
    pub(crate) fn peers(&self, cell: usize) -> Cells {
        self.0.peers[cell]
    }

    /// Such as `r4c12`, as records name a cell.
    pub(crate) fn cell_key(&self, cell: usize) -> String {
        self.cell(cell).to_string()
    }

    /// Whether the cell's region ends at its top, bottom, left and right.
    pub(crate) fn region_edges(&self, cell: usize) -> [bool; 4] {
        let (width, regions, place) = (self.width(), self.regions(), self.cell(cell));
        [
            place.row() == 0 || regions[cell - width] != regions[cell],
            place.row() == self.height() - 1 || regions[cell + width] != regions[cell],
            place.column() == 0 || regions[cell - 1] != regions[cell],
            place.column() == width - 1 || regions[cell + 1] != regions[cell],
        ]
    }
}

impl From<Shape> for ShapeData {
    fn from(shape: Shape) -> Self {
        Self { size: shape.size(), variant: shape.variant(), regions: shape.regions().into() }
    }
}

impl TryFrom<ShapeData> for Shape {
    type Error = ShapeError;

    fn try_from(ShapeData { size, variant, regions }: ShapeData) -> Result<Self, ShapeError> {
        let shape = if regions.is_empty() { Self::of_size(size) } else { Self::jigsaw(&regions) };
        shape?.with(Some(size), Some(variant))
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.extent, self.rules()) == (other.0.extent, other.rules())
    }
}

impl Eq for Shape {}

impl std::hash::Hash for Shape {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.0.extent, self.rules()).hash(state);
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

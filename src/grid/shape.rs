//! The rules of a board: its size, and which cells must differ.

use std::fmt;
use std::mem::discriminant;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::map::region_labels;
use super::{Cell, CellSet, Cells};
use crate::rules::{
    Balance, Extent, GAP, Lowering, Ornaments, Rule, Sum, Unit, Variant, balances, box_map,
    overlap, read_rules, usual_box_rows, write_rules,
};

/// A shape without its map of regions, which is how people name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleSet {
    pub size: usize,
    pub variant: Variant,
    pub boxes: Option<(usize, usize)>,
}

/// The extent and rules of a board. It is cheap to clone.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "super::shape_data::ShapeData"))]
#[serde(try_from = "super::shape_data::ShapeData", into = "super::shape_data::ShapeData")]
pub struct Shape(Arc<Lowered>);

/// The rules, and what they come to.
struct Lowered {
    extent: Extent,
    rules: Vec<Rule>,
    variant: Variant,
    regions: Vec<u8>,
    lowering: Lowering,
    /// Boards that are only solved in lanes never need them.
    peers: OnceLock<Vec<Cells>>,
    all: Cells,
    balances: OnceLock<Vec<Balance>>,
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
    /// This variant was asked for, and nothing says where its cages or marks are.
    Undrawn(Variant),
    /// A rule names this cell, which the board lacks.
    NoSuchCell(Cell),
    /// Grids overlap that are no 9x9s with boxes, or do not hang together box on box, or are too many.
    Arrangement,
    /// This text gives no rules.
    Unreadable(String),
}

static CLASSIC: LazyLock<Shape> =
    LazyLock::new(|| Shape::square(9, Rule::Boxes { rows: 3, columns: 3 }));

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
                Ok(Self::square(rows * columns, Rule::Boxes { rows, columns }))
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
        Self::boxed(rows, columns)?.and([Rule::Diagonals])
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
        let mut distinct: Vec<(&T, usize)> = Vec::with_capacity(size);
        let mut number = |label| {
            let known = distinct.iter().position(|it| it.0 == label).unwrap_or(distinct.len());
            distinct.resize(distinct.len().max(known + 1), (label, 0));
            distinct[known].1 += 1;
            known as u8
        };
        let regions: Vec<u8> = labels.iter().map(&mut number).collect();
        if let Some(&(label, cells)) = distinct.iter().find(|it| it.1 != size) {
            return Err(ShapeError::RegionSize { label: label.to_string(), cells, size });
        }
        let regular = (2..size)
            .filter(|&rows| size.is_multiple_of(rows))
            .find(|&rows| box_map(rows, size / rows).eq(regions.iter().copied()));
        match regular {
            Some(rows) => Self::boxed(rows, size / rows),
            None => Ok(Self::square(size, Rule::Regions(regions))),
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

    /// This shape under just the rules of `variant`, provided that it is of this `size`. What it has of
    /// those rules, such as cages, it keeps.
    ///
    /// # Errors
    ///
    /// If it is of another size, boxes are asked of a jigsaw or the other way round, or a rule needs cages
    /// or marks that it lacks.
    pub fn with(self, size: Option<usize>, variant: Option<Variant>) -> Result<Self, ShapeError> {
        if let Some(size) = size.filter(|&size| size != self.size()) {
            return Err(ShapeError::SizesDiffer(size, self.size()));
        }
        let Some(variant) = variant.map(Variant::in_full).filter(|&it| it != self.variant()) else {
            return Ok(self);
        };
        let is_jigsaw = self.boxes().is_none();
        if is_jigsaw && variant == Variant::Classic {
            return Err(ShapeError::VariantDiffers(variant));
        } else if !is_jigsaw && variant.has(Variant::Jigsaw) {
            return Err(ShapeError::VariantDiffers(Variant::Jigsaw));
        }
        let (kept, others) = self.rules().split_at(2);
        let others = others.iter().filter(|rule| variant.has(rule.variant()));
        let mut rules: Vec<Rule> = kept.iter().chain(others).cloned().collect();
        if variant.has(Variant::Samurai) && !self.overlaps() {
            rules.push(Rule::Grids(
                overlap::arrangement_of(variant).unwrap_or_else(overlap::samurai),
            ));
        }
        for rule in &mut rules {
            if let Rule::Cages { repeats, .. } = rule {
                *repeats |= variant.has(Variant::CageRepeats);
            }
        }
        let shape = Self::of_rules(self.size(), rules)?;
        let shape = shape.and(Rule::implied_by(variant - shape.variant(), shape.extent()))?;
        let mut drawn = [Variant::Killer, Variant::OddEven].into_iter();
        match drawn.find(|&rule| (variant - shape.variant()).has(rule)) {
            Some(rule) => Err(ShapeError::Undrawn(rule)),
            None => Ok(shape),
        }
    }

    /// This shape with more rules. Each takes the place of any that it has of the same kind.
    ///
    /// ```
    /// use sudoku_sheets::{Cage, Rule, Shape};
    ///
    /// let cages = vec![Cage { cells: vec!["r1c1".parse()?, "r1c2".parse()?], sum: 3 }];
    /// let shape = Shape::classic().and([Rule::Cages { cages, repeats: false }, Rule::AntiKing])?;
    /// assert_eq!(shape.variant().to_string(), "anti-king,killer");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a rule does not fit the board.
    pub fn and(&self, more: impl IntoIterator<Item = Rule>) -> Result<Self, ShapeError> {
        let mut more = more.into_iter().peekable();
        if more.peek().is_none() {
            return Ok(self.clone());
        }
        let mut rules = self.rules().to_vec();
        for rule in more {
            let parting = match &rule {
                Rule::Boxes { rows, columns } => Self::boxed(*rows, *columns)?,
                Rule::Regions(map) => Self::jigsaw(map)?,
                _ => {
                    rules.retain(|known| discriminant(known) != discriminant(&rule));
                    rules.push(rule);
                    continue;
                }
            };
            rules[1] = parting.with(Some(self.size()), None)?.rules()[1].clone();
        }
        Self::of_rules(self.size(), rules)
    }

    /// This shape with the `variant` and the `rules` of a record.
    ///
    /// # Errors
    ///
    /// If the text gives no rules, and as for [`Shape::and`] and [`Shape::with`].
    pub fn with_text(&self, variant: Variant, rules: &str) -> Result<Self, ShapeError> {
        let rules = match rules.trim() {
            "" => Vec::new(),
            text => read_rules(text)
                .ok_or_else(|| ShapeError::Unreadable(text.chars().take(24).collect()))?,
        };
        let shape = self.and(rules)?;
        let variant = variant | shape.variant();
        shape.with(None, Some(variant))
    }

    /// What [`Shape::variant`] leaves unsaid, such as where the cages are, as a record's `rules` has it.
    pub fn rules_text(&self) -> Option<String> {
        Some(write_rules(self.rules(), self.extent())).filter(|text| !text.is_empty())
    }

    /// The first two rules are those of the lines and of the regions.
    fn of_rules(size: usize, mut rules: Vec<Rule>) -> Result<Self, ShapeError> {
        if rules == CLASSIC.rules() {
            return Ok(CLASSIC.clone());
        }
        rules.iter_mut().for_each(Rule::tidy);
        rules.sort_unstable();
        let extent = match rules.last() {
            Some(Rule::Grids(grids)) => Some(Extent::of(size, grids.clone()))
                .filter(|it| it.width * it.height <= Cells::ROOM && rules[1] == CLASSIC.rules()[1])
                .filter(|it| it.width.max(it.height) <= 63 && overlap::is_sound(grids))
                .ok_or(ShapeError::Arrangement)?,
            _ => Extent::of(size, vec![Cell::on_lines(0, 0)]),
        };
        let all = extent.all();
        for rule in &mut rules {
            let is_of_regions = matches!(rule, Rule::ExtraRegions(_));
            let lists = rule.lists_mut();
            if lists.len() > all.len() {
                return Err(ShapeError::Arrangement);
            }
            for cells in lists {
                let is_off =
                    |it: &&Cell| it.column() >= extent.width || !all.contains(extent.index(**it));
                if let Some(&cell) = cells.iter().find(is_off) {
                    return Err(ShapeError::NoSuchCell(cell));
                } else if is_of_regions && cells.len() != size {
                    let label = cells.first().map(Cell::to_string).unwrap_or_default();
                    return Err(ShapeError::RegionSize { label, cells: cells.len(), size });
                }
            }
        }
        Ok(Self::lowered(extent, rules))
    }

    fn square(size: usize, regions: Rule) -> Self {
        Self::lowered(Extent::of(size, vec![Cell::on_lines(0, 0)]), vec![Rule::Lines, regions])
    }

    fn lowered(extent: Extent, rules: Vec<Rule>) -> Self {
        let units = Vec::with_capacity(3 * extent.digits + 2);
        let mut lowering = Lowering { units, ..Lowering::default() };
        rules.iter().for_each(|rule| rule.lower(&extent, &mut lowering));
        let regions = rules[1].regions(&extent).unwrap_or_default();

        let (variant, all) = (rules.iter().map(Rule::variant).collect(), extent.all());
        let (peers, balances) = Default::default();
        Self(Arc::new(Lowered { extent, rules, variant, regions, lowering, peers, all, balances }))
    }

    #[inline]
    pub(crate) fn extent(&self) -> &Extent {
        &self.0.extent
    }

    /// Whether it is several grids, which may leave gaps.
    #[inline]
    pub(crate) fn overlaps(&self) -> bool {
        self.0.extent.grids.len() > 1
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
        Some(self.extent().index(cell)).filter(|&index| is_inside && self.has(index))
    }

    /// Whether there is a cell at this position, and no gap.
    #[inline]
    pub(crate) fn has(&self, index: usize) -> bool {
        self.0.all.contains(index)
    }

    pub(crate) fn cell_set(&self, cells: Cells) -> CellSet {
        CellSet(self.listed(cells))
    }

    /// The names that its rules go by.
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

    /// The box or region of each cell, in reading order and numbered from 0. A gap has 255.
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

    /// The number of positions, gaps included.
    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.0.regions.len()
    }

    #[inline]
    pub(crate) fn all(&self) -> Cells {
        self.0.all
    }

    /// Each holds every digit. The rows and the columns of each grid come first, and then the regions.
    pub(crate) fn units(&self) -> &[Unit] {
        &self.0.lowering.units
    }

    /// The other sets of cells that must differ: cages, and cells a move apart.
    pub(crate) fn groups(&self) -> &[Unit] {
        &self.0.lowering.groups
    }

    #[inline]
    pub(crate) fn sums(&self) -> &[Sum] {
        &self.0.lowering.sums
    }

    /// What the rule of 45 makes of the sums.
    pub(crate) fn balances(&self) -> &[Balance] {
        let Lowered { extent, lowering, balances: known, .. } = &*self.0;
        known.get_or_init(|| {
            if lowering.sums.is_empty() { Vec::new() } else { balances(extent, lowering) }
        })
    }

    /// The digits that the cell may hold on an empty board, where bit 0 stands for 1.
    #[inline]
    pub(crate) fn allowed(&self, cell: usize) -> u32 {
        let limits = self.limits().iter().filter(|(cells, _)| cells.contains(cell));
        let every = if self.has(cell) { (1 << self.size()) - 1 } else { 0 };
        limits.fold(every, |left, (_, digits)| left & digits)
    }

    /// Cells, and the only digits that they may hold.
    pub(crate) fn limits(&self) -> &[(Cells, u32)] {
        &self.0.lowering.allowed
    }

    pub(crate) fn ornaments(&self) -> &Ornaments {
        &self.0.lowering.ornaments
    }

    /// The other cells that must differ from this one.
    #[inline]
    pub(crate) fn peers(&self, cell: usize) -> Cells {
        self.0.peers.get_or_init(|| self.all_peers())[cell]
    }

    #[cold]
    fn all_peers(&self) -> Vec<Cells> {
        let mut peers = vec![Cells::EMPTY; self.cell_count()];
        for unit in self.units().iter().chain(self.groups()) {
            unit.cells.iter().for_each(|cell| peers[cell] |= unit.cells);
        }
        peers.iter_mut().enumerate().for_each(|(cell, peers)| peers.remove(cell));
        peers
    }

    /// Whether a digit comes twice in a row, a column or a region. The grids must not overlap.
    pub(crate) fn has_plain_repeat(&self, values: &[u8]) -> bool {
        let (mut in_columns, mut in_regions) = ([0u32; 25], [0u32; 25]);
        values.chunks(self.size()).zip(self.regions().chunks(self.size())).any(
            |(values, regions)| {
                let (mut in_row, mut repeated) = (0, 0);
                for ((value, &region), in_column) in values.iter().zip(regions).zip(&mut in_columns)
                {
                    let (bit, in_region) = (1 << value >> 1, &mut in_regions[usize::from(region)]);
                    repeated |= (in_row | *in_column | *in_region) & bit;
                    (in_row, *in_column, *in_region) =
                        (in_row | bit, *in_column | bit, *in_region | bit);
                }
                repeated != 0
            },
        )
    }

    /// Such as `r4c12`, as records name a cell.
    pub(crate) fn cell_key(&self, cell: usize) -> String {
        self.cell(cell).to_string()
    }

    /// The cells above, below, left and right of this one, where there are any.
    pub(crate) fn neighbours(&self, cell: usize) -> [Option<usize>; 4] {
        let (width, column) = (self.width(), cell % self.width());
        let beside = [
            cell.checked_sub(width),
            Some(cell + width),
            (column > 0).then(|| cell - 1),
            (column + 1 < width).then_some(cell + 1),
        ];
        beside.map(|other| {
            other.filter(|&other| self.regions().get(other).is_some_and(|&it| it != GAP))
        })
    }

    /// Whether the cell's region ends at its top, bottom, left and right.
    pub(crate) fn region_edges(&self, cell: usize) -> [bool; 4] {
        let regions = self.regions();
        self.neighbours(cell).map(|other| other.is_none_or(|other| regions[other] != regions[cell]))
    }

    /// Whether a cage ends there.
    pub(crate) fn cage_edges(&self, cell: usize) -> [bool; 4] {
        let cage_of = |cell| self.ornaments().cage_of(cell);
        let own = cage_of(cell);
        self.neighbours(cell).map(|other| other.and_then(cage_of) != own)
    }

    /// The parts of `cells` that hang together, where `joins` is asked of a cell and of its neighbour
    /// on one of its sides. They are in reading order.
    pub(crate) fn pieces(
        &self,
        mut cells: Cells,
        joins: impl Fn(usize, usize, usize) -> bool,
    ) -> Vec<Cells> {
        let mut pieces = Vec::new();
        while let Some(start) = cells.first() {
            let (before, mut waiting) = (cells, vec![start]);
            cells.remove(start);
            while let Some(cell) = waiting.pop() {
                for (side, other) in self.neighbours(cell).into_iter().enumerate() {
                    if let Some(other) =
                        other.filter(|&it| cells.contains(it) && joins(cell, it, side))
                    {
                        cells.remove(other);
                        waiting.push(other);
                    }
                }
            }
            pieces.push(before - cells);
        }
        pieces
    }

    /// Whether the cells, or the others, are whole units.
    pub(crate) fn is_made_of_units(&self, cells: Cells) -> bool {
        [cells, self.all() - cells].into_iter().any(|cells| {
            let units = self.units().iter().filter(|unit| cells.includes(unit.cells));
            units.fold(Cells::EMPTY, |all, unit| all | unit.cells) == cells
        })
    }

    /// The cells as a rule lists them.
    pub(crate) fn listed(&self, cells: Cells) -> Vec<Cell> {
        cells.iter().map(|index| self.cell(index)).collect()
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.rules() == other.rules()
    }
}

impl Eq for Shape {}

impl std::hash::Hash for Shape {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.rules().hash(state);
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({0}x{0} {1}, {2:?})", self.size(), self.variant(), self.boxes())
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

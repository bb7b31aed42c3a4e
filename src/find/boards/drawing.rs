//! Evidence from the borders and shading inside a window: boxes, a jigsaw's regions, shaded diagonals.

use super::window::{Axis, Wall, Window};
use crate::find::rules::boxed_shapes;
use crate::grid::{Shape, ShapeError};
use crate::sheet::Line;

/// The boxes or regions that are drawn, if any. An error names a faulty region of what is plainly a jigsaw.
pub fn drawn_shape(window: &Window<'_>) -> Result<Option<Shape>, ShapeError> {
    if !window.region.is_drawn {
        return Ok(None);
    }
    let walls = Walls::of(window);
    let by_thick = walls.regions(|wall| wall.border == Line::Thick);
    let shape = shape_of(&by_thick)
        .or_else(|| shape_of(&walls.regions(|wall| wall.border != Line::None)))
        .or_else(|| shape_of(&walls.regions(|wall| wall.changes_fill)));
    match shape {
        Some(shape) => Ok(Some(shape)),
        None => faulty_region(window, &by_thick).map_or_else(|| Ok(walls.rough_boxes()), Err),
    }
}

/// Whether both long diagonals have a fill that few other cells have.
pub fn has_shaded_diagonals(window: &Window<'_>) -> bool {
    let size = window.size;
    if !window.region.is_drawn {
        return false;
    }
    let fills: Vec<_> = window.spots().map(|spot| spot.look.fill).collect();
    let (on, off): (Vec<usize>, Vec<usize>) = (0..size * size)
        .partition(|cell| cell / size == cell % size || cell / size + cell % size == size - 1);
    let is_common = |fill| off.iter().filter(|&&cell| fills[cell] == fill).count() * 4 > off.len();
    on.iter().all(|&cell| fills[cell].is_some() && !is_common(fills[cell]))
}

struct Walls {
    size: usize,
    /// For each cell, the walls below it and on its right.
    after: Vec<[Wall; 2]>,
}

impl Walls {
    fn of(window: &Window<'_>) -> Self {
        let (rows, columns) = (window.lines(Axis::Rows), window.lines(Axis::Columns));
        let wall = |axis, lines: &[u32], index: usize, across| {
            lines
                .get(index + 1)
                .map_or(Wall::default(), |&next| window.wall(axis, lines[index], next, across))
        };
        let mut after = Vec::with_capacity(window.size * window.size);
        for (down, &row) in rows.iter().enumerate() {
            after.extend(columns.iter().enumerate().map(|(across, &column)| {
                [wall(Axis::Rows, rows, down, column), wall(Axis::Columns, columns, across, row)]
            }));
        }
        Self { size: window.size, after }
    }

    /// The region of each cell, numbered in reading order, where such walls part them.
    fn regions(&self, parts: impl Fn(Wall) -> bool) -> Vec<u16> {
        let (size, mut waiting) = (self.size, Vec::new());
        let mut regions = vec![u16::MAX; self.after.len()];
        let mut count = 0;
        for start in 0..regions.len() {
            if regions[start] != u16::MAX {
                continue;
            }
            waiting.push(start);
            while let Some(cell) = waiting.pop() {
                if regions[cell] != u16::MAX {
                    continue;
                }
                regions[cell] = count;
                let (row, column) = (cell / size, cell % size);
                let is_open = |cell: usize, axis: Axis| !parts(self.after[cell][axis as usize]);
                waiting.extend((row + 1 < size && is_open(cell, Axis::Rows)).then(|| cell + size));
                waiting.extend((row > 0 && is_open(cell - size, Axis::Rows)).then(|| cell - size));
                waiting
                    .extend((column + 1 < size && is_open(cell, Axis::Columns)).then(|| cell + 1));
                waiting.extend((column > 0 && is_open(cell - 1, Axis::Columns)).then(|| cell - 1));
            }
            count += 1;
        }
        regions
    }

    /// Boxes whose lines stand out along most of their length, though they have gaps or highlights cross them.
    fn rough_boxes(&self) -> Option<Shape> {
        let size = self.size;
        let weight = |axis: Axis, line: usize| {
            let wall = |across| {
                let (row, column) = axis.place(line, across);
                self.after[row * size + column][axis as usize].weight()
            };
            let mut weights: Vec<u8> = (0..size).map(wall).collect();
            weights.sort_unstable();
            usize::from(weights[(size - 1) / 4])
        };
        let stands_out = |axis: Axis, side: usize| {
            let (between, inside): (Vec<usize>, Vec<usize>) =
                (0..size - 1).partition(|line| (line + 1) % side == 0);
            let faintest = between.iter().map(|&line| weight(axis, line)).min().unwrap_or(0);
            let inside_total: usize = inside.iter().map(|&line| weight(axis, line)).sum();
            (2 * faintest).saturating_sub(1) * inside.len() >= 2 * inside_total && faintest > 0
        };
        let is_drawn = |shape: &&Shape| {
            shape.boxes().is_some_and(|(rows, columns)| {
                stands_out(Axis::Rows, rows) && stands_out(Axis::Columns, columns)
            })
        };
        boxed_shapes(size).iter().find(is_drawn).cloned()
    }
}

fn sizes_of(regions: &[u16]) -> Vec<usize> {
    let mut sizes = vec![0; regions.iter().max().map_or(0, |&last| usize::from(last) + 1)];
    regions.iter().for_each(|&region| sizes[usize::from(region)] += 1);
    sizes
}

fn shape_of(regions: &[u16]) -> Option<Shape> {
    let size = regions.len().isqrt();
    if sizes_of(regions).iter().any(|&cells| cells != size) {
        return None;
    }
    let is_same = |shape: &&Shape| {
        shape.regions().iter().map(|&region| u16::from(region)).eq(regions.iter().copied())
    };
    // Ruled or striped rows and columns make no jigsaw.
    let are_lines = |line: fn(usize, usize) -> usize| {
        (0..regions.len()).all(|cell| usize::from(regions[cell]) == line(cell, size))
    };
    if are_lines(|cell, size| cell / size) || are_lines(|cell, size| cell % size) {
        return None;
    }
    boxed_shapes(size).iter().find(is_same).cloned().or_else(|| Shape::jigsaw(regions).ok())
}

/// A region of the wrong size, where at least half of a grid's regions are whole and no rectangles.
fn faulty_region(window: &Window<'_>, regions: &[u16]) -> Option<ShapeError> {
    let (size, sizes) = (window.size, sizes_of(regions));
    let cells = |region: usize| {
        (0..regions.len()).filter(move |&cell| usize::from(regions[cell]) == region)
    };
    let is_irregular = |&region: &usize| {
        let lines = |line: fn(usize, usize) -> usize| {
            cells(region).fold(0u32, |seen, cell| seen | 1 << line(cell, size)).count_ones()
                as usize
        };
        sizes[region] == size
            && lines(|cell, size| cell / size) * lines(|cell, size| cell % size) != size
    };
    let faulty = sizes.iter().position(|&cells| cells != size)?;
    let label = window.range.address(cells(faulty).next()?).to_string();
    ((0..sizes.len()).filter(is_irregular).count() * 2 >= size - 1)
        .then_some(ShapeError::RegionSize { label, cells: sizes[faulty], size })
}

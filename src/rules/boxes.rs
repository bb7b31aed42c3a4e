//! Boxes, which are the regions of a regular map.

use super::regions::GAP;
use super::unit::Extent;

/// The usual boxes are as near to square as can be, and no taller than wide.
pub fn usual_box_rows(size: usize) -> Option<usize> {
    (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows))
}

pub fn box_map(rows: usize, columns: usize) -> impl Iterator<Item = u8> {
    let size = rows * columns;
    (0..size * size).map(move |cell| (cell / size / rows * rows + cell % size / columns) as u8)
}

/// As [`box_map`], for any number of grids.
pub fn map_on(extent: &Extent, rows: usize, columns: usize) -> Vec<u8> {
    if extent.grids.len() == 1 {
        return box_map(rows, columns).collect();
    }
    let (mut map, mut count) = (vec![GAP; extent.width * extent.height], 0);
    for cell in extent.all().iter() {
        let first =
            cell - cell / extent.width % rows * extent.width - cell % extent.width % columns;
        map[cell] = if first == cell { count } else { map[first] };
        count += u8::from(first == cell);
    }
    map
}

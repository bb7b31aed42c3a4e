//! Boxes, which are the regions of a regular map.

/// The usual boxes are as near to square as can be, and no taller than wide.
pub fn usual_box_rows(size: usize) -> Option<usize> {
    (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows))
}

pub fn box_map(rows: usize, columns: usize) -> Vec<u8> {
    let size = rows * columns;
    (0..size * size).map(|cell| (cell / size / rows * rows + cell % size / columns) as u8).collect()
}

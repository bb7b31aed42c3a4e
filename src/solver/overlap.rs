//! Two units that share several cells, which is where candidates can be locked.

use crate::grid::Cells;

#[derive(Clone)]
pub struct UnitOverlap {
    pub shared: Vec<u16>,
    /// The other cells of one, and then as many of the other.
    pub rests: Vec<u16>,
}

impl UnitOverlap {
    /// Of each unit from the `first` on with those before it.
    pub fn among(units: &[Cells], first: usize) -> Vec<Self> {
        let mut overlaps = Vec::new();
        for (index, &one) in units.iter().enumerate().skip(first) {
            for &other in &units[..index] {
                let shared = one & other;
                if !shared.is_empty() && shared.iter().nth(1).is_some() {
                    let mut rests = listed(one - shared);
                    rests.extend((other - shared).iter().map(|cell| cell as u16));
                    overlaps.push(Self { shared: listed(shared), rests });
                }
            }
        }
        overlaps
    }
}

pub fn listed(cells: Cells) -> Vec<u16> {
    /// Room for most lists, so that they need not grow.
    const USUAL_CELLS: usize = 16;
    let mut list = Vec::with_capacity(USUAL_CELLS);
    list.extend(cells.iter().map(|cell| cell as u16));
    list
}

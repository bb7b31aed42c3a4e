//! A board's rules as groups of literals, of which exactly one is true.
//!
//! Each candidate is a variable. So is each statement that a digit lies in a segment, the cells
//! that a line shares with a region. A line then takes a digit in exactly one of its segments,
//! and so does a region. That finds locked candidates at no further cost, and lets one learnt
//! literal speak for several cells.

use super::groups::{GroupList, Groups};
use super::literal::Literal;
use super::narrow::{Narrowed, UnitLists};
use crate::grid::bits;

/// The groups, and the cell and digit that each of the first variables stands for. The
/// first groups are those of the blanks.
pub fn encode(layout: &UnitLists, narrowed: &Narrowed) -> (Groups, Vec<(u16, u8)>) {
    let (size, candidates) = (layout.size, &narrowed.candidates);
    let mut groups = GroupList::new();
    let mut meanings = Vec::new();
    let mut literals = vec![Literal::default(); candidates.len() * size];
    for (cell, &digits) in candidates.iter().enumerate() {
        for digit in bits(digits) {
            literals[cell * size + digit] = groups.new_variable();
            meanings.push((cell as u16, digit as u8 + 1));
        }
        groups.add(bits(digits).map(|digit| literals[cell * size + digit]));
    }
    let places = |cells: &[u16], digit: usize, into: &mut Vec<Literal>| {
        into.clear();
        let cells = cells.iter().map(|&cell| usize::from(cell));
        let open = cells.filter(|&cell| candidates[cell] >> digit & 1 != 0);
        into.extend(open.map(|cell| literals[cell * size + digit]));
    };

    let units: Vec<&[u16]> = layout.units().collect();
    let mut members = Vec::new();
    for lines in units[..2 * size].chunks(size) {
        let (mut of_lines, mut of_regions) = (Lists::new(size), Lists::new(size));
        for (line, cells) in lines.iter().enumerate() {
            let region_of = |cell: &u16| layout.region_of(usize::from(*cell));
            let mut blanks: Vec<u16> =
                cells.iter().copied().filter(|&cell| candidates[usize::from(cell)] != 0).collect();
            blanks.sort_by_key(region_of);
            for segment in blanks.chunk_by(|one, other| region_of(one) == region_of(other)) {
                let digits = segment.iter().fold(0, |all, &cell| all | candidates[cell as usize]);
                for digit in bits(digits) {
                    places(segment, digit, &mut members);
                    let mut in_segment = members[0];
                    if members.len() > 1 {
                        in_segment = groups.new_variable();
                        groups.add(members.iter().copied().chain([!in_segment]));
                    }
                    of_lines.push(line, digit, in_segment);
                    of_regions.push(region_of(&segment[0]), digit, in_segment);
                }
            }
        }
        of_lines.add_to(&mut groups);
        of_regions.add_to(&mut groups);
    }
    for diagonal in &units[3 * size..] {
        for digit in 0..size {
            places(diagonal, digit, &mut members);
            groups.add(members.iter().copied());
        }
    }
    (groups.indexed(), meanings)
}

/// A list of literals for each digit in each unit of one kind.
struct Lists {
    size: usize,
    lengths: Vec<usize>,
    literals: Vec<Literal>,
}

impl Lists {
    fn new(size: usize) -> Self {
        let literals = vec![Literal::default(); size * size * size];
        Self { size, lengths: vec![0; size * size], literals }
    }

    fn push(&mut self, unit: usize, digit: usize, literal: Literal) {
        let list = unit * self.size + digit;
        self.literals[list * self.size + self.lengths[list]] = literal;
        self.lengths[list] += 1;
    }

    fn add_to(&self, groups: &mut GroupList) {
        for (list, &length) in self.literals.chunks(self.size).zip(&self.lengths) {
            groups.add(list[..length].iter().copied());
        }
    }
}

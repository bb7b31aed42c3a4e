//! A random full grid.

use super::random::Random;
use crate::grid::{DigitSet, Grid};

/// A row that fails this often may have no way to be filled, so its band starts over.
const TRIES_PER_ROW: usize = 12;

/// Sets of digits, as bits, for the nine cells or columns of a row.
type Row = [u16; 9];

/// Fills the grid band by band. Starting a row or a band again is cheaper than backtracking.
pub fn random_solution(random: &mut Random) -> Grid {
    let mut rows = [[0; 9]; 9];
    let mut in_columns = [0; 9];
    for band in rows.as_chunks_mut::<3>().0 {
        while fill_band(band, in_columns, random).is_none() {}
        band.iter().for_each(|row| add(&mut in_columns, row));
    }
    let cells = rows.as_flattened();
    Grid::from_values(std::array::from_fn(|index| cells[index].trailing_zeros() as u8 + 1))
}

fn fill_band(band: &mut [Row; 3], mut taken: Row, random: &mut Random) -> Option<()> {
    for row in band {
        *row = (0..TRIES_PER_ROW).find_map(|_| random_row(&taken, random))?;
        let in_box = |first: usize| row[first] | row[first + 1] | row[first + 2];
        add(&mut taken, &std::array::from_fn(|column| in_box(column / 3 * 3)));
    }
    Some(())
}

/// Gives each cell a digit that is not `taken` there, the cell with the fewest choices first.
fn random_row(taken: &Row, random: &mut Random) -> Option<Row> {
    let mut row = [0; 9];
    let mut unused = DigitSet::ALL.bits();
    for _ in 0..9 {
        let choices = |column: usize| &MEMBERS[usize::from(unused & !taken[column] & 0x1ff)];
        // A filled cell's bit ranks it behind every empty one.
        let rank = |column: usize| {
            u32::from(row[column]) << 8 | u32::from(choices(column).count) << 4 | column as u32
        };
        let column = (0..9).map(rank).min()? as usize & 0xf;
        let Members { count, indexes } = choices(column);
        if *count == 0 {
            return None;
        }
        row[column] = 1 << indexes[random.below(usize::from(*count))];
        unused &= !row[column];
    }
    Some(row)
}

fn add(sets: &mut Row, more: &Row) {
    sets.iter_mut().zip(more).for_each(|(set, more)| *set |= more);
}

#[derive(Clone, Copy)]
struct Members {
    count: u8,
    indexes: [u8; 9],
}

/// Every set of digits as a list, to count and pick from without a loop.
static MEMBERS: [Members; 512] = {
    let mut table = [Members { count: 0, indexes: [0; 9] }; 512];
    let mut set = 1;
    while set < table.len() {
        let highest = set.ilog2();
        let mut members = table[set ^ 1 << highest];
        members.indexes[members.count as usize] = highest as u8;
        members.count += 1;
        table[set] = members;
        set += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solutions_are_full_and_sound_and_favour_no_digit_in_any_cell() {
        let mut counts = [[0; 9]; 81];
        for attempt in 0..9000 {
            let solution = random_solution(&mut Random::for_attempt(1, attempt));
            assert!(solution.count() == 81 && !solution.has_clash(), "{solution}");
            solution.digits().for_each(|(cell, digit)| counts[cell.index()][digit.index()] += 1);
        }
        assert!(counts.as_flattened().iter().all(|count| (850..1150).contains(count)));
    }
}

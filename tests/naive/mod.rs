//! A plain backtracking solver that shares no logic with the library, to judge it by.

use sudoku_sheets::{Cell, Digit, Grid};

/// The puzzle's solutions, up to `limit` of them.
pub fn solutions(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    let mut used = [0; 27];
    let mut blanks = Vec::new();
    for cell in Grid::cells() {
        match puzzle.get(cell) {
            None => blanks.push(cell),
            Some(digit) if taken(&used, cell) & 1 << digit.get() != 0 => return Vec::new(),
            Some(digit) => toggle(&mut used, cell, digit),
        }
    }
    let mut found = Vec::new();
    fill(&mut puzzle.clone(), &mut blanks, &mut used, limit, &mut found);
    found
}

/// For each row, column and box, bit `n` says that it holds the digit `n`.
type Used = [u16; 27];

fn fill(
    grid: &mut Grid,
    blanks: &mut [Cell],
    used: &mut Used,
    limit: usize,
    found: &mut Vec<Grid>,
) {
    if found.len() == limit {
        return;
    }
    let tightest = (0..blanks.len()).max_by_key(|&index| taken(used, blanks[index]).count_ones());
    let Some(tightest) = tightest else { return found.push(*grid) };
    blanks.swap(0, tightest);
    let (cell, taken) = (blanks[0], taken(used, blanks[0]));
    for digit in (1..=9).filter_map(Digit::new).filter(|digit| taken & 1 << digit.get() == 0) {
        grid.set(cell, Some(digit));
        toggle(used, cell, digit);
        fill(grid, &mut blanks[1..], used, limit, found);
        toggle(used, cell, digit);
    }
}

fn houses(cell: Cell) -> [usize; 3] {
    [cell.row(), 9 + cell.column(), 18 + cell.row() / 3 * 3 + cell.column() / 3]
}

fn taken(used: &Used, cell: Cell) -> u16 {
    let [row, column, square] = houses(cell);
    used[row] | used[column] | used[square]
}

fn toggle(used: &mut Used, cell: Cell, digit: Digit) {
    for house in houses(cell) {
        used[house] ^= 1 << digit.get();
    }
}

//! Seeded random puzzles with no solution, one and many.

use fastrand::Rng;
use sudoku_sheets::{Cell, Digit, Grid};

/// Arto Inkala's puzzle of 2012, which takes a deep search.
pub const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Peter Norvig's grid with no solution: 1, 5 and 6 have only two cells in the fifth column.
pub const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// The macro's cases, each as its puzzle, verdict, tries and grid afterwards.
pub fn macro_cases() -> impl Iterator<Item = (Grid, &'static str, u64, Grid)> {
    include_str!("../data/macro-cases.tsv").lines().skip(1).map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        let tries = if fields[2].is_empty() { 0 } else { fields[2].parse().unwrap() };
        (grid(fields[0]), fields[1], tries, grid(fields[3]))
    })
}

/// Puzzles that any engine gets through quickly.
pub fn ordinary(count: usize, seed: u64) -> Vec<Grid> {
    let originals = macro_cases().filter(|case| case.1 != "conflict").map(|case| case.0);
    variations(&originals.collect::<Vec<_>>(), count, seed)
}

/// Ordinary puzzles, some that keep many lanes busy and some that outlast the lanes.
pub fn mixed(seed: u64) -> Vec<Grid> {
    let hard = variations(&[grid(HARD)], 150, seed);
    let sparse = variations(&[grid(IMPOSSIBLE)], 20, seed);
    let mut puzzles = [ordinary(600, seed), hard, sparse].concat();
    Rng::with_seed(seed).shuffle(&mut puzzles);
    puzzles
}

/// The originals in disguise, each with up to three cells erased or overwritten.
pub fn variations(originals: &[Grid], count: usize, seed: u64) -> Vec<Grid> {
    let mut rng = Rng::with_seed(seed);
    let mut variation = || {
        let mut puzzle = disguised(rng.choice(originals).unwrap(), &mut rng);
        for _ in 0..rng.usize(0..4) {
            let cell = Cell::new(rng.usize(..9), rng.usize(..9)).unwrap();
            puzzle.set(cell, Digit::new(rng.u8(1..=40)));
        }
        puzzle
    };
    (0..count).map(|_| variation()).collect()
}

/// The same puzzle with its digits, bands, stacks and lines shuffled, and perhaps transposed.
pub fn disguised(puzzle: &Grid, rng: &mut Rng) -> Grid {
    let mut lines = || {
        let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut thirds);
        thirds.iter_mut().for_each(|third| rng.shuffle(third));
        thirds.concat()
    };
    let (rows, columns, transpose) = (lines(), lines(), rng.bool());
    let mut digits: Vec<_> = (1..=9).filter_map(Digit::new).collect();
    rng.shuffle(&mut digits);
    let mut result = Grid::EMPTY;
    for cell in Grid::cells() {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let source = if transpose { Cell::new(column, row) } else { Cell::new(row, column) };
        let digit = puzzle.get(source.unwrap());
        result.set(cell, digit.map(|digit| digits[usize::from(digit.get()) - 1]));
    }
    result
}

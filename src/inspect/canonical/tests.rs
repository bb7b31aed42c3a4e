use super::*;
use crate::generator::Order;
use crate::solver::solve_all;

/// The 1,296 orders of nine lines that keep each three together.
fn line_orders() -> Vec<[usize; 9]> {
    const THREE: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| {
        let choice = |place: usize| THREE[number / 6_usize.pow(place as u32) % 6];
        std::array::from_fn(|at| choice(3)[at / 3] * 3 + choice(at / 3)[at % 3])
    };
    (0..1296).map(order).collect()
}

fn source(at: usize, rows: &[usize; 9], columns: &[usize; 9], transposed: bool) -> usize {
    let (row, column) = (rows[at / 9], columns[at % 9]);
    if transposed { column * 9 + row } else { row * 9 + column }
}

/// Writes out every arrangement, each until it is seen to be greater than the least so far.
fn by_brute_force(grid: &Grid) -> Grid {
    let (orders, values, mut least) = (line_orders(), grid.values(), [9; 81]);
    for (rows, transposed) in orders.iter().flat_map(|rows| [(rows, false), (rows, true)]) {
        for columns in &orders {
            let (mut labels, mut last, mut is_less, mut at) = ([0; 10], 0, false, 0);
            while at < 81 {
                let digit = values[source(at, rows, columns, transposed)] as usize;
                if digit != 0 && labels[digit] == 0 {
                    last += 1;
                    labels[digit] = last;
                }
                is_less |= labels[digit] < least[at];
                if !is_less && labels[digit] > least[at] {
                    break;
                }
                least[at] = labels[digit];
                at += 1;
            }
        }
    }
    Grid::from_values(least)
}

/// Puzzles filled in to every degree, sparse ones, and ones with clashes.
fn assorted(count: usize) -> Vec<Grid> {
    let mut random = fastrand::Rng::with_seed(17);
    let vary = |(index, puzzle): (usize, crate::Board)| {
        let puzzle = *puzzle.as_grid().unwrap();
        let solution = *solve_all(&[puzzle])[0].solution.unwrap().values();
        let share = [0, 45, 100, 8, 0, 75, 20][index % 7];
        let mut values = solution.map(|digit| digit * u8::from(random.u8(..100) < share));
        if share == 0 {
            values = *puzzle.values();
        }
        if index % 7 == 4 {
            (values[0], values[4], values[80]) = (5, 5, random.u8(..10));
        }
        Grid::from_values(values)
    };
    Order::new(17).puzzles().unwrap().take(count).enumerate().map(vary).collect()
}

#[test]
fn it_is_the_least_of_all_arrangements() {
    let repeats: Grid = format!("{:.<81}", "112.21.3.2121..33.").parse().unwrap();
    for grid in assorted(14).into_iter().chain([repeats]) {
        assert_eq!(canonical(&grid), by_brute_force(&grid), "{grid}");
    }
    assert_eq!(canonical(&Grid::EMPTY), Grid::EMPTY);
}

#[test]
fn a_disguise_changes_nothing() {
    let (orders, mut random) = (line_orders(), fastrand::Rng::with_seed(3));
    for grid in assorted(140) {
        let (rows, columns) = (orders[random.usize(..1296)], orders[random.usize(..1296)]);
        let (transposed, mut digits) = (random.bool(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
        random.shuffle(&mut digits[1..]);
        let disguised = std::array::from_fn(|at| {
            digits[usize::from(grid.values()[source(at, &rows, &columns, transposed)])]
        });
        assert_eq!(canonical(&Grid::from_values(disguised)), canonical(&grid), "{grid}");
    }
}

//! A random full board.

use crate::generator::random::Random;
use crate::grid::{Board, Shape};
use crate::solver::Solutions;

const DEAD_ENDS: u64 = 1_000;
const TRIES: usize = 20;

/// `None` if every try fails, as it must for a map of regions that has no solution.
pub fn random_solution(shape: &Shape, random: &mut Random) -> Option<Board> {
    (0..TRIES).find_map(|_| one_try(shape, random))
}

/// Scatters a few random digits, and lets the solver fill the rest.
pub fn one_try(shape: &Shape, random: &mut Random) -> Option<Board> {
    // Irregular regions leave few solutions, and as many digits would seldom leave any.
    let sparseness = if shape.boxes().is_some() { 6 } else { 12 };
    let mut board = Board::empty(shape);
    for _ in 0..shape.cell_count() / sparseness {
        let cell = random.below(shape.cell_count());
        let digit = Some(random.below(shape.size()) as u8 + 1);
        if shape.peers(cell).iter().all(|peer| board.digit(peer) != digit) {
            board.put(cell, digit);
        }
    }
    let solution = Solutions::within(&board, DEAD_ENDS).next()?.ok()?;
    // The solver favours some digits.
    let mut digits: Vec<u8> = shape.digits().collect();
    random.shuffle(&mut digits);
    solution.digits().for_each(|(cell, it)| board.put(cell, Some(digits[usize::from(it) - 1])));
    Some(board)
}

//! Telling that two puzzles are one in disguise.

use crate::Puzzle;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::canonical::canonical;
use super::pattern::Motion;
use crate::grid::Board;

/// Equal for a puzzle and its disguises. At 128 bits, chance makes no others equal.
///
/// A classic 9x9 goes by its canonical form. Any other shape goes by relabelling, turning and
/// reflecting, which every rule allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    /// That of a puzzle of any shape.
    pub fn of(puzzle: &impl Puzzle) -> Self {
        let board = &puzzle.board();
        match board.as_grid() {
            Some(grid) => Self::hashing(canonical(grid)),
            None => Self::hashing((board.shape().variant(), least_view(board))),
        }
    }

    fn hashing(form: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        form.hash(&mut hasher);
        let first = hasher.finish();
        hasher.write_u8(1);
        Self([first, hasher.finish()])
    }
}

/// The least of the board's eight views, as its regions and its digits.
fn least_view(board: &Board) -> [Vec<u8>; 2] {
    let size = board.shape().size();
    let regions: Vec<u8> = board.shape().regions().iter().map(|region| region + 1).collect();
    let mut view = [regions, board.values().to_vec()];
    let next_view = |step: usize| {
        let motion = if step == 4 { Motion::Diagonal } else { Motion::QuarterTurn };
        view = view
            .each_ref()
            .map(|values| relabelled((0..values.len()).map(|cell| values[motion.of(cell, size)])));
        view.clone()
    };
    (0..8).map(next_view).min().unwrap_or_default()
}

/// Numbered from 1 in the order of their first appearance, with 0 left as it is.
fn relabelled(values: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut seen = vec![0];
    let label = |value| {
        let known = seen.iter().position(|&known| known == value);
        known.unwrap_or_else(|| {
            seen.push(value);
            seen.len() - 1
        }) as u8
    };
    values.map(label).collect()
}

//! How often each cell of each puzzle was answered wrongly.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::grid::Board;
use crate::jobs::Verdict;

/// A file with more grids than this is a list, whose later grids are counted together.
pub const MOST_PUZZLES: usize = 24;

/// By the puzzle's number on its sheet, and its size.
#[derive(Default)]
pub struct WrongCells(pub BTreeMap<(usize, usize), Counted>);

pub struct Counted {
    /// Blank if the grids answer different puzzles, so that only the places can be compared.
    pub clues: Board,
    pub grids: u64,
    /// By cell. A disguised grid counts at the cell that it stands for.
    pub wrong: Vec<u64>,
}

impl WrongCells {
    /// `place` is the grid's number in its file, from 1.
    pub fn count(&mut self, verdict: &Verdict, place: usize) {
        let (grid, shape) = (&verdict.grid, verdict.grid.shape());
        let number = grid.matched.as_ref().map_or(place, |matched| matched.number());
        let shuffle = grid.matched.as_ref().and_then(|matched| matched.puzzle().shuffle.as_ref());
        let clues = grid.matched.as_ref().and_then(|it| it.undisguised()).unwrap_or(&grid.clues);
        let counted =
            self.0.entry((number.min(MOST_PUZZLES + 1), shape.size())).or_insert_with(|| Counted {
                clues: clues.clone(),
                grids: 0,
                wrong: vec![0; shape.cell_count()],
            });
        if counted.clues != *clues {
            counted.clues = counted.clues.cleared();
        }
        counted.grids += 1;
        for cell in verdict.mistakes().iter() {
            counted.wrong[shuffle.map_or(cell, |shuffle| shuffle.source(cell))] += 1;
        }
    }

    /// Each puzzle's number with one of its cells, from the most often wrong down to once.
    pub fn ranked(&self) -> Vec<(usize, &Counted, usize)> {
        let mut cells = Vec::new();
        for (&(number, _), counted) in &self.0 {
            let missed = (0..counted.wrong.len()).filter(|&cell| counted.wrong[cell] > 0);
            cells.extend(missed.map(|cell| (number, counted, cell)));
        }
        cells.sort_by_key(|&(_, counted, cell)| Reverse(counted.wrong[cell]));
        cells
    }
}

//! Tells a grid's clues from its entries.

use super::marking::Match;
use super::{Entries, ReadGrid, Reading, colours};
use crate::grid::{Board, Cells};
use crate::sheet::{Block, Body, Found, Look, Rgb, Role};

#[inline(always)]
pub fn read(found: &Found, mode: Entries) -> ReadGrid {
    match &found.body {
        Body::Answered(answers) if mode != Entries::None => read_answered(found, answers),
        Body::Malformed(malformed) => match &malformed.readable {
            Some(answers) => read_answered(found, answers),
            None => ReadGrid::all_clues(found),
        },
        Body::Block(block) => read_block(found, block, mode),
        _ => ReadGrid::all_clues(found),
    }
}

/// Sets a filled-in grid against the puzzle that it answers, if there is one.
pub fn read_against(found: &Found, matched: Option<&Match>, mode: Entries) -> ReadGrid {
    let Some(matched) = matched else {
        let mut grid = read(found, mode);
        grid.reading = Reading::Unmatched;
        return grid;
    };
    let puzzle = &matched.puzzle().clues;
    let shown = match &found.body {
        // A line that could not be read has altered nothing.
        Body::Malformed(_) => read(found, Entries::Auto).shown().or(puzzle),
        Body::Answered(answers) => read_answered(found, answers).shown(),
        Body::Puzzle | Body::Block(_) => found.digits.clone(),
    };
    // A copy saved as CSV has lost the borders that showed its regions.
    let shown = match shown.shape() == puzzle.shape() {
        true => shown,
        false => Board::from_values(puzzle.shape(), shown.values()).expect("a match has its size"),
    };
    let mut grid = ReadGrid::new(found, puzzle.clone(), &shown, Reading::Against);
    grid.matched = Some(matched.clone().into());
    grid
}

fn read_answered(found: &Found, answers: &Board) -> ReadGrid {
    // The second field may hold the entries alone, and then its blanks erase nothing.
    let clues = found.digits.filled();
    let repeats_clues = (answers.filled() & clues).len() * 2 > clues.len();
    let shown = if repeats_clues { answers.clone() } else { answers.or(&found.digits) };
    ReadGrid::new(found, found.digits.clone(), &shown, Reading::SecondField)
}

fn read_block(found: &Found, block: &Block, mode: Entries) -> ReadGrid {
    let digits = &found.digits;

    let chosen = |test: &dyn Fn(&Look) -> bool| {
        let entries = (block.cells_where(test) - colours::macro_marks(digits, block))
            | with_role(block, Role::Answer)
            | with_role(block, Role::Pencil);
        (entries, Reading::Chosen(mode))
    };
    let (entries, reading) = match mode {
        Entries::Auto => automatic(digits, block),
        Entries::Blue => chosen(&|look| look.font == Some(Rgb::BLUE)),
        Entries::Coloured => chosen(&|look| look.font.is_some_and(Rgb::has_hue)),
        Entries::Filled => chosen(&|look| look.fill.is_some_and(Rgb::is_tinted)),
        Entries::NotBold => chosen(&|look| !look.bold),
        Entries::None => (Cells::EMPTY, Reading::Chosen(mode)),
    };
    let mut clues = digits.without(entries);
    for cell in altered(block).iter().filter(|_| mode == Entries::Auto) {
        if let Some(Role::Altered(digit)) = block.look(cell).paint.role
            && usize::from(digit) <= digits.shape().size()
        {
            clues.put(cell, Some(digit));
        }
    }
    ReadGrid::new(found, clues, digits, reading)
}

fn automatic(digits: &Board, block: &Block) -> (Cells, Reading) {
    let answers = with_role(block, Role::Answer);
    let pool = digits.filled() - answers - altered(block);
    let (by_colour, reading) = colours::entries(digits, block, pool);
    let recorded = answers | with_role(block, Role::Entry) | with_role(block, Role::Pencil);
    let entries = ((by_colour - with_role(block, Role::Clue)) | recorded) & digits.filled();
    (entries, if entries == by_colour { reading } else { Reading::Recorded })
}

pub fn with_role(block: &Block, role: Role) -> Cells {
    block.cells_where(|look| look.paint.role == Some(role))
}

fn altered(block: &Block) -> Cells {
    block.cells_where(|look| matches!(look.paint.role, Some(Role::Altered(_))))
}

/// The cells whose role a later run would get wrong, if it went by the colours of `pool` alone.
pub fn misleading(grid: &ReadGrid, digits: &Board, block: &Block, pool: Cells) -> Cells {
    let ((by_colour, _), entries) = (colours::entries(digits, block, pool), grid.entries.filled());
    ((by_colour - entries) | (entries - by_colour)) & digits.filled() & pool
}

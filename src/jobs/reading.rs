//! Tells a grid's clues from its entries.

use super::{Outcome, against, colours};
use crate::grid::{Cell, CellSet, Grid};
use crate::sheet::{Block, Body, Found, Look, Rgb, Role};

/// Which digits are answers and not clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entries {
    /// Read each grid as a person would.
    #[default]
    Auto,
    /// Those in the font colour 0000FF.
    Blue,
    /// Those in any font colour with a hue.
    Coloured,
    /// Those on any fill with a hue.
    Filled,
    /// Those that are not bold.
    NotBold,
    /// Every digit is a clue.
    None,
}

/// How the clues were told from the entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    AllClues,
    /// The digits differ in colour, but nothing says which are the clues.
    Undecided,
    ColouredEntries,
    FilledEntries,
    ColouredClues,
    FilledClues,
    /// By the styles of an earlier run.
    Recorded,
    Chosen(Entries),
    SecondField,
    Against,
}

pub fn read(found: &Found, mode: Entries) -> Outcome {
    let mut outcome = Outcome::of(found);
    read_into(&mut outcome, found, mode);
    outcome
}

/// Works in place, since an outcome is large and lists run to millions.
#[inline]
pub fn read_into(outcome: &mut Outcome, found: &Found, mode: Entries) {
    match &found.body {
        Body::Answered(answers) if mode != Entries::None => {
            // The second field may hold the entries alone, and then its blanks erase nothing.
            let clues = found.digits.filled();
            let repeats_clues = (answers.filled() & clues).len() * 2 > clues.len();
            against::compare(
                outcome,
                &found.digits,
                &if repeats_clues { **answers } else { answers.or(&found.digits) },
            );
            outcome.reading = Reading::SecondField;
        }
        Body::Block(block) => read_block(outcome, &found.digits, block, mode),
        _ => {}
    }
}

fn read_block(outcome: &mut Outcome, digits: &Grid, block: &Block, mode: Entries) {
    let has_hue = |colour: Option<Rgb>| colour.is_some_and(Rgb::has_hue);
    let chosen = |test: &dyn Fn(&Look) -> bool| {
        let entries = (block.cells_where(test) - colours::macro_marks(digits, block))
            | with_role(block, Role::Answer);
        (entries, Reading::Chosen(mode))
    };
    let (entries, reading) = match mode {
        Entries::Auto => automatic(digits, block),
        Entries::Blue => chosen(&|look| look.font == Some(Rgb::BLUE)),
        Entries::Coloured => chosen(&|look| has_hue(look.font)),
        Entries::Filled => chosen(&|look| has_hue(look.fill)),
        Entries::NotBold => chosen(&|look| !look.bold),
        Entries::None => (CellSet::EMPTY, Reading::Chosen(mode)),
    };
    outcome.reading = reading;
    let mut clues = digits.only(!entries);
    for cell in altered(block).iter().filter(|_| mode == Entries::Auto) {
        if let Some(Role::Altered(digit)) = block.look(cell).paint.role {
            clues.set(cell, Some(digit));
        }
    }
    against::compare(outcome, &clues, digits);
}

fn automatic(digits: &Grid, block: &Block) -> (CellSet, Reading) {
    let answers = with_role(block, Role::Answer);
    let (by_colour, reading) = colours::entries(digits, block, !answers - altered(block));
    let entries =
        ((by_colour - with_role(block, Role::Clue)) | answers | with_role(block, Role::Entry))
            & digits.filled();
    (entries, if entries == by_colour { reading } else { Reading::Recorded })
}

pub fn with_role(block: &Block, role: Role) -> CellSet {
    block.cells_where(|look| look.paint.role == Some(role))
}

fn altered(block: &Block) -> CellSet {
    block.cells_where(|look| matches!(look.paint.role, Some(Role::Altered(_))))
}

/// The cells whose role a later run would get wrong, if it went by the colours of `pool` alone.
pub fn misleading(outcome: &Outcome, digits: &Grid, block: &Block, pool: CellSet) -> CellSet {
    let (by_colour, _) = colours::entries(digits, block, pool);
    let is_misread = |cell: Cell| by_colour.contains(cell) != outcome.entries.get(cell).is_some();
    if by_colour == outcome.entries.filled() {
        CellSet::EMPTY
    } else {
        (digits.filled() & pool).filter(is_misread)
    }
}

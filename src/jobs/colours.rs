//! Reads a grid's colours as a person would. `docs/reading.md` gives the rules for users.

use super::Reading;
use crate::grid::{Board, Cells, Shape};
use crate::sheet::{Block, Look, Paint, Rgb};
use crate::solver::only_solution;

/// No classic 9x9 with fewer has one solution. For other shapes it is a bound that is easy to prove.
fn fewest_clues(shape: &Shape) -> usize {
    if shape.is_classic() { 17 } else { shape.size() - 1 }
}

/// The digits of one colour.
type Group = (Rgb, Cells);

/// The clues that the macro marked, which it always does in both colours.
pub fn macro_marks(digits: &Board, block: &Block) -> Cells {
    let [red, magenta] = [Rgb::RED, Rgb::MAGENTA].map(|colour| {
        block.cells_where(|look| look.font == Some(colour) && look.paint == Paint::NONE)
    });
    if red.is_empty()
        || (red & digits.filled()).is_empty()
        || (magenta & digits.filled()).is_empty()
    {
        return Cells::EMPTY;
    }
    (red | magenta) & digits.filled()
}

/// The entries among the digits in `pool`.
pub fn entries(digits: &Board, block: &Block, pool: Cells) -> (Cells, Reading) {
    let has_hue =
        |look: &Look| look.font.is_some_and(Rgb::has_hue) || look.fill.is_some_and(Rgb::is_tinted);
    if !block.palette().iter().any(has_hue) {
        return (Cells::EMPTY, Reading::AllClues);
    }
    let pool = pool & digits.filled();
    let differ = |groups: &[Group]| groups.first().is_some_and(|(_, cells)| *cells != pool);
    let within_pool = |groups: Vec<Group>| -> Vec<Group> {
        groups
            .into_iter()
            .map(|(colour, cells)| (colour, cells & pool))
            .filter(|(_, cells)| !cells.is_empty())
            .collect()
    };
    let fonts = within_pool(font_groups(digits, block));
    if differ(&fonts) {
        return Split { digits, pool, groups: &fonts, by_fill: false }.decide();
    }
    let fills = within_pool(fill_groups(digits.shape(), block));
    if differ(&fills) {
        return Split { digits, pool, groups: &fills, by_fill: true }.decide();
    }
    (Cells::EMPTY, Reading::AllClues)
}

fn groups_by(block: &Block, colour_of: impl Fn(&Look) -> Option<Rgb>) -> Vec<Group> {
    let mut colours: Vec<Rgb> = block.palette().iter().filter_map(&colour_of).collect();
    colours.sort_by_key(|colour| colour.hex());
    colours.dedup();
    colours
        .into_iter()
        .map(|colour| (colour, block.cells_where(|look| colour_of(look) == Some(colour))))
        .collect()
}

fn font_groups(digits: &Board, block: &Block) -> Vec<Group> {
    // Excel gives every coloured cell a style of its own, so beside one that has, a cell without is plain.
    let styles_own_cells =
        block.palette().iter().any(|look| !look.inherited && look.font.is_some_and(Rgb::has_hue));
    let marks = macro_marks(digits, block);
    let groups = groups_by(block, |look| {
        look.font.filter(|font| font.has_hue() && !(look.inherited && styles_own_cells))
    });
    groups.into_iter().map(|(colour, cells)| (colour, cells - marks)).collect()
}

/// The fills that do more than shade whole boxes, rows or columns.
fn fill_groups(shape: &Shape, block: &Block) -> Vec<Group> {
    let mut groups = groups_by(block, |look| look.fill.filter(|fill| fill.is_tinted()));
    let filled = groups.iter().fold(Cells::EMPTY, |all, (_, cells)| all | *cells);
    groups.retain(|&(_, cells)| {
        // Another fill may lie over part of a shaded house.
        let covered_by = |test: &dyn Fn(Cells) -> bool| {
            let units = shape.units().iter().map(|unit| unit.cells);
            units.filter(|&unit| test(unit)).fold(Cells::EMPTY, |all, unit| all | unit)
        };
        let shading = covered_by(&|unit| (unit - filled).is_empty() && (unit & cells).len() >= 3);
        let is_whole = covered_by(&|unit| (unit - cells).is_empty()) == cells;
        !(is_whole || filled != shape.all() && (cells - shading).is_empty())
    });
    groups
}

struct Split<'a> {
    digits: &'a Board,
    pool: Cells,
    groups: &'a [Group],
    by_fill: bool,
}

impl Split<'_> {
    fn solution(&self, cells: Cells) -> Option<Board> {
        only_solution(&self.digits.only(cells))
    }

    fn decide(&self) -> (Cells, Reading) {
        let coloured = self.groups.iter().fold(Cells::EMPTY, |all, (_, cells)| all | *cells);
        let plain = self.pool - coloured;
        let blue = self
            .groups
            .iter()
            .find(|(colour, _)| !self.by_fill && *colour == Rgb::BLUE)
            .map_or(Cells::EMPTY, |(_, cells)| *cells);
        let (as_entries, as_clues) = match self.by_fill {
            true => (Reading::FilledEntries, Reading::FilledClues),
            false => (Reading::ColouredEntries, Reading::ColouredClues),
        };

        let mut groups: Vec<Cells> = self
            .groups
            .iter()
            .map(|(_, cells)| *cells)
            .chain((self.groups.len() > 1).then_some(coloured))
            .collect();
        let shape = self.digits.shape();
        groups.retain(|&group| group.len() <= shape.cell_count() / 2 && group != self.pool);
        groups.sort_by_key(|&group| (group == blue, group.len()));
        for (group, solution) in
            groups.into_iter().filter_map(|group| Some((group, self.solution(group)?)))
        {
            // A stray third colour must not hide that the plain digits are a puzzle.
            let rival = [plain, self.pool - group]
                .into_iter()
                .find_map(|others| Some((others, self.solution(others)?)));
            match rival {
                None => return (self.pool - group, as_clues),
                Some(_) if group == blue => {}
                // Either could be the puzzle, and solving the one would overwrite the other.
                Some((others, theirs)) if theirs != solution && others != blue => {
                    return (Cells::EMPTY, Reading::Undecided);
                }
                Some((others, _)) if others.len() > group.len() || others == blue => {
                    return (self.pool - group, as_clues);
                }
                Some(_) => {}
            }
        }
        let plain_are_clues = if self.by_fill {
            self.solution(plain).is_some()
        } else {
            plain.len() >= fewest_clues(shape)
        };
        match plain_are_clues {
            true => (coloured, as_entries),
            false if !blue.is_empty() => (blue, as_entries),
            false => (Cells::EMPTY, Reading::Undecided),
        }
    }
}

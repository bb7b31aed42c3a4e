//! What lies round a window: its neighbours, and the lines drawn on it.

use super::buffer::{Spot, is_lone_pair};
use super::evidence::Contents;
use super::slab::Slab;
use crate::grid::{Cell, Digit};
use crate::sheet::{Content, Figure, Formula, GridRange};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

/// The nine cells that touch one side of a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbour {
    Clear,
    /// Labels, sums or checks.
    Adornment,
    /// The digits 1 to 9 in order, which would also fit as a line of the grid.
    Counting,
    /// One cell that could be part of a grid.
    Stray,
    /// Several: the window may cut through something larger.
    More,
}

pub struct Surroundings {
    neighbours: [Neighbour; 4],
    /// The sides along which the look of the sheet changes.
    pub outlined_sides: usize,
    /// From 0 to 1, how much more the lines between boxes stand out than those inside them, by axis.
    pub box_contrast: [f32; 2],
    /// The window's own edges that read as labels or sums.
    pub label_edges: usize,
    /// Whether a side is headed by words, as in a table.
    pub has_headings: bool,
}

const SIDES: [Side; 4] = [Side::Top, Side::Bottom, Side::Left, Side::Right];

/// A window turned so that rows and columns are treated alike.
#[derive(Clone, Copy)]
struct View<'a> {
    slab: &'a Slab,
    range: GridRange,
    /// Whether its lines are rows.
    by_rows: bool,
}

impl<'a> View<'a> {
    /// The sheet row or column of the window's line `index`.
    fn line(self, index: usize) -> u32 {
        if self.by_rows { self.range.row(index) } else { self.range.column(index) }
    }

    fn spots(self, line: u32, read: fn(&'a Slab, u32, u32) -> &'a Spot) -> [&'a Spot; 9] {
        std::array::from_fn(|along| match self.by_rows {
            true => read(self.slab, line, self.range.column(along)),
            false => read(self.slab, self.range.row(along), line),
        })
    }

    /// The window's digits in the line that crosses ours at `along`.
    fn crossing(self, contents: &Contents, along: usize) -> impl Iterator<Item = Digit> {
        (0..9).filter_map(move |index| {
            contents.grid.get(if self.by_rows {
                Cell::at(index, along)
            } else {
                Cell::at(along, index)
            })
        })
    }

    /// How heavily the boundary before `line` is drawn along most of the window: 0 to 3.
    fn weight_before(self, line: u32) -> u8 {
        if !self.slab.is_drawn {
            return 0;
        }
        let (before, after) =
            (self.spots(line.wrapping_sub(1), Slab::at), self.spots(line, Slab::at));
        let mut weights: [u8; 9] = std::array::from_fn(|along| {
            let (before, after) = (&before[along].look, &after[along].look);
            let border = if self.by_rows {
                before.bottom.max(after.top)
            } else {
                before.right.max(after.left)
            };
            border as u8 + u8::from(before.fill != after.fill)
        });
        weights.sort_unstable();
        weights[2]
    }

    fn box_contrast(self) -> f32 {
        let before = |index| f32::from(self.weight_before(self.line(index)));
        let between = (before(3) + before(6)) / 2.0;
        let outer = (before(0) + f32::from(self.weight_before(self.line(8).wrapping_add(1)))) / 2.0;
        let inside = [1, 2, 4, 5, 7, 8].into_iter().map(before).sum::<f32>() / 6.0;
        (between.min(outer + 0.5).max(between * 0.6) - inside).clamp(0.0, 1.0)
    }
}

impl Surroundings {
    pub fn of(slab: &Slab, range: GridRange, contents: &Contents) -> Self {
        let view = |by_rows| View { slab, range, by_rows };
        let (mut outlined_sides, mut label_edges, mut has_headings) = (0, 0, false);
        let neighbours = SIDES.map(|side| {
            let view = view(matches!(side, Side::Top | Side::Bottom));
            let leading = matches!(side, Side::Top | Side::Left);
            let edge = view.line(if leading { 0 } else { 8 });
            let beyond = if leading { edge.wrapping_sub(1) } else { edge + 1 };
            let (inside, outside) =
                (view.spots(edge, Slab::at), view.spots(beyond, Slab::unclaimed));

            let as_it_is = view.spots(beyond, Slab::at);
            let (boundary, next_boundary) =
                if leading { (edge, beyond) } else { (beyond, beyond + 1) };
            let steps = (0..9).filter(|&along| {
                inside[along].look.has_style
                    && (!as_it_is[along].look.has_style || as_it_is[along].ours)
            });
            outlined_sides += usize::from(
                steps.count() >= 7
                    || view.weight_before(boundary) > view.weight_before(next_boundary),
            );
            let large = inside
                .iter()
                .filter(|spot| spot.number.is_some_and(|number| number >= 10.0))
                .count();
            let holds_sums = large >= 4 && large * 2 >= contents.marks + contents.bad;
            label_edges += usize::from(
                holds_sums || counts_up(&inside) && repeats_across(view, contents, &inside, 1) >= 2,
            );
            has_headings |= outside
                .iter()
                .filter(|spot| spot.content == Content::Bad && spot.number.is_none())
                .count()
                >= 7;
            neighbour(view, contents, side, &outside)
        });
        // Shading marks only some of each edge, yet leaves no doubt where the grid is.
        let (outlined_sides, box_contrast) = match is_chequered(slab, range) {
            true => (4, [1.0; 2]),
            false => (outlined_sides, [view(true).box_contrast(), view(false).box_contrast()]),
        };
        Self { neighbours, outlined_sides, box_contrast, label_edges, has_headings }
    }

    pub fn neighbour(&self, side: Side) -> Neighbour {
        self.neighbours[side as usize]
    }

    pub fn count(&self, kind: Neighbour) -> usize {
        self.neighbours.iter().filter(|&&neighbour| neighbour == kind).count()
    }

    pub fn has_boxes(&self) -> bool {
        self.box_contrast.iter().all(|&contrast| contrast >= 0.45)
    }
}

/// Whether the boxes alternate between two fills, but for a few highlighted cells.
fn is_chequered(slab: &Slab, range: GridRange) -> bool {
    let fill = |cell: Cell| slab.at(range.row(cell.row()), range.column(cell.column())).look.fill;
    let fills = [fill(Cell::at(1, 1)), fill(Cell::at(1, 4))];
    let is_off = |cell: &Cell| fill(*cell) != fills[(cell.row() / 3 + cell.column() / 3) % 2];
    fills[0] != fills[1] && Cell::all().filter(is_off).nth(2).is_none()
}

fn neighbour(view: View<'_>, contents: &Contents, side: Side, line: &[&Spot; 9]) -> Neighbour {
    let count = |test: &dyn Fn(&Spot) -> bool| line.iter().filter(|spot| test(spot)).count();
    let grid_like = count(&Spot::is_grid_like);
    let written = count(&|spot| spot.content != Content::Empty && !spot.ours);
    if grid_like == 0 {
        return if written >= 7 { Neighbour::Adornment } else { Neighbour::Clear };
    }
    if counts_up(line) {
        // A true row may read 1 to 9, but then it repeats no digit of the columns.
        let could_be_a_row =
            count(&Spot::is_digit) == 9 && repeats_across(view, contents, line, 0) == 0;
        return if could_be_a_row { Neighbour::Counting } else { Neighbour::Adornment };
    }
    let is_sum = |along: usize| {
        let sum: u8 = view.crossing(contents, along).map(Digit::get).sum();
        line[along].number.unwrap_or(0.0) == f32::from(sum)
    };
    let is_count = |along: usize| {
        line[along].number.unwrap_or(0.0) == view.crossing(contents, along).count() as f32
    };
    let totals = |test: &dyn Fn(usize) -> bool| {
        grid_like >= 3 && (0..9).filter(|&along| test(along)).count() >= 8
    };
    let all_alike = line[0]
        .number
        .is_some_and(|first| first != 0.0 && count(&|spot| spot.number == Some(first)) >= 8);
    let computed = contents.formulas < 9 && count(&|spot| spot.formula == Formula::Live) >= 7;
    let mostly_words =
        count(&|spot| spot.content == Content::Bad && spot.number.is_none() && !spot.ours) >= 7;
    if all_alike || computed || mostly_words || totals(&is_sum) || totals(&is_count) {
        return Neighbour::Adornment;
    }
    let both_digits = Figure::columns(9).iter().all(|&column| line[column].is_digit());
    match grid_like {
        _ if side == Side::Bottom && is_lone_pair(line) && !both_digits => Neighbour::Clear,
        // A title such as "Puzzle" with its number in the next cell, or that number alone.
        1 | 2 if count(&|spot| spot.is_word) > 0 => Neighbour::Clear,
        1 if view.by_rows && line[0].is_grid_like() => Neighbour::Clear,
        1 => Neighbour::Stray,
        _ => Neighbour::More,
    }
}

/// Whether the line holds consecutive numbers, up or down.
fn counts_up(line: &[&Spot; 9]) -> bool {
    let steps_by = |step: f32| {
        line.windows(2).all(|pair| {
            pair[0].number.is_some() && pair[0].number.map(|number| number + step) == pair[1].number
        })
    };
    steps_by(1.0) || steps_by(-1.0)
}

/// How many digits of the line stand more than `own` times in the window's line that crosses them.
fn repeats_across(view: View<'_>, contents: &Contents, line: &[&Spot; 9], own: usize) -> usize {
    let repeats = |&along: &usize| {
        view.crossing(contents, along)
            .filter(|&digit| Some(digit) == line[along].content.digit())
            .count()
            > own
    };
    (0..9).filter(repeats).count()
}

//! Evidence from the four edges of a window: whether a grid could end there.

use super::buffer::Spot;
use super::contents::{Meaning, WindowContents};
use super::layouts::is_regular;
use super::window::{Axis, Wall, Window};
use crate::sheet::Alphabet;
use crate::sheet::{Address, Area, Content, Figure, Formula, GridRange, Line, Medium};

/// How many empty lines may lie between a table's headings and a window of it.
const FARTHEST_HEADINGS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub axis: Axis,
    /// The top or the left.
    pub is_leading: bool,
}

impl Side {
    pub const ALL: [Self; 4] = [
        Self { axis: Axis::Rows, is_leading: true },
        Self { axis: Axis::Rows, is_leading: false },
        Self { axis: Axis::Columns, is_leading: true },
        Self { axis: Axis::Columns, is_leading: false },
    ];

    /// The line this far outside the window; its own edge is at 0. It may wrap below zero.
    pub fn line(self, window: &Window<'_>, distance: u32) -> u32 {
        let span = window.span(self.axis);
        if self.is_leading { span.start.wrapping_sub(distance) } else { span.end - 1 + distance }
    }

    /// The same window, moved out past this side with `gap` lines between.
    fn next_to(self, window: &Window<'_>, gap: u32) -> Option<GridRange> {
        let span = window.span(self.axis);
        let start = if self.is_leading {
            span.start.checked_sub(span.len() as u32 + gap)?
        } else {
            span.end + gap
        };
        let (top, left) = self.axis.place(start, window.span(self.axis.other()).start);
        Some(GridRange { top, left, ..window.range })
    }
}

/// What lies just outside an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beyond {
    /// Nothing, or a title.
    Clear,
    /// Labels, sums or checks, which show where the grid is.
    Labels,
    /// The digits in order, which would also fit as a line of the grid.
    Counting,
    /// One cell that could be part of a grid.
    Stray,
    /// What looks like another grid.
    Grid,
    /// More of the same: the window cuts through something larger.
    More,
}

/// How the sheet itself marks an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Boundary {
    None,
    /// Styles, fields or written blanks end there.
    Implied,
    /// Borders or shading do.
    Drawn,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub side: Side,
    pub beyond: Beyond,
    pub limit: Boundary,
}

#[derive(Clone, Copy, Debug)]
pub struct Edges(pub [Edge; 4]);

impl Edges {
    /// `is_grid` says whether a neighbouring window looks like a grid.
    pub fn of(
        window: &Window<'_>,
        contents: &WindowContents,
        is_grid: impl Fn(GridRange) -> bool,
    ) -> Self {
        Self(Side::ALL.map(|side| {
            let limit = limit(window, contents, side);
            // Past a grid with spacers, an empty line is no sign of its end.
            let spacing = window.spacing(side.axis);
            let gap = if is_regular(window.range) { spacing.widest_gap() } else { 0 };
            let mut beyond = next_line(window, contents, side);
            if limit == Boundary::Drawn && matches!(beyond, Beyond::Stray | Beyond::More) {
                beyond = Beyond::Clear;
            }
            let looks_further =
                gap > 0 || limit != Boundary::Drawn && box_lines_go_on(window, side);
            let nearest = if beyond == Beyond::Counting { 2 } else { 1 };
            if beyond != Beyond::Labels
                && looks_further
                && loose_digits(window, side, nearest..=gap + 3) >= 3
            {
                beyond = Beyond::More;
            }
            let mut gaps = if looks_further { 0..=gap + 5 } else { 0..=0 };
            if matches!(beyond, Beyond::Stray | Beyond::More)
                && gaps.any(|gap| side.next_to(window, gap).is_some_and(&is_grid))
            {
                beyond = Beyond::Grid;
            }
            Edge { side, beyond, limit }
        }))
    }

    pub fn count(&self, beyond: Beyond) -> usize {
        self.0.iter().filter(|edge| edge.beyond == beyond).count()
    }

    /// The sides on which the window cuts through something.
    pub fn cuts(&self) -> usize {
        self.count(Beyond::More)
    }

    /// Whether every side has at least this limit, but for up to two that have labels.
    pub fn is_framed(&self, least: Boundary) -> bool {
        self.0.iter().all(|edge| edge.limit >= least || edge.beyond == Beyond::Labels)
            && self.0.iter().filter(|edge| edge.limit >= least).count() >= 2
    }

    /// Whether something holds the window in place along this axis.
    pub fn is_anchored(&self, axis: Axis) -> bool {
        let holds = |edge: &Edge| edge.limit != Boundary::None || edge.beyond == Beyond::Labels;
        self.0.iter().any(|edge| edge.side.axis == axis && holds(edge))
    }

    /// The window with its labels and sums.
    pub fn extent(&self, range: GridRange) -> Area {
        let [top, bottom, left, right] =
            self.0.map(|edge| u32::from(matches!(edge.beyond, Beyond::Labels | Beyond::Counting)));
        Area {
            first: Address {
                row: range.top.saturating_sub(top),
                column: range.left.saturating_sub(left),
            },
            last: Address { row: range.bottom() + bottom, column: range.right() + right },
        }
    }
}

/// Whether words head most of the rows or columns, as in a table.
pub fn has_headings(window: &Window<'_>) -> bool {
    Side::ALL.into_iter().filter(|side| side.is_leading).any(|side| {
        let words = |distance| {
            window
                .loose_along(side.axis, side.line(window, distance))
                .filter(|spot| spot.is_word)
                .count()
        };
        (1..=FARTHEST_HEADINGS).any(|distance| words(distance) * 3 >= window.size * 2)
    })
}

/// The digits in the lines at these distances from a side that neither a grid nor a title explains.
pub fn loose_digits(
    window: &Window<'_>,
    side: Side,
    distances: std::ops::RangeInclusive<u32>,
) -> usize {
    let in_line = |distance| {
        let line: Vec<&Spot> = window.loose_along(side.axis, side.line(window, distance)).collect();
        let digits = line.iter().filter(|spot| spot.is_digit_like()).count();
        if digits > 0 && is_title(&line, side) { 0 } else { digits }
    };
    distances.map(in_line).sum()
}

/// Such as "Puzzle" with its number in the next cell, or that number alone over the first column.
fn is_title(line: &[&Spot], side: Side) -> bool {
    match line.iter().filter(|spot| spot.is_written()).count() {
        1 if side.axis == Axis::Rows && line[0].is_written() => true,
        ..=2 => line.iter().any(|spot| spot.is_word),
        _ => false,
    }
}

/// How heavily the cells of a line outside or at the edge are parted from each other.
fn cross_walls(window: &Window<'_>, side: Side, distance: u32) -> impl Iterator<Item = u8> {
    let (other, line) = (side.axis.other(), side.line(window, distance));
    window
        .lines(other)
        .windows(2)
        .map(move |pair| window.wall(other, pair[0], pair[1], line).weight())
}

/// The distance to the first line outside the window, past what merged cells would cover.
fn outside(window: &Window<'_>, side: Side) -> u32 {
    if side.is_leading { 1 } else { window.spacing(side.axis).step() }
}

fn box_lines_go_on(window: &Window<'_>, side: Side) -> bool {
    let walls = |distance| cross_walls(window, side, distance);
    window.region.is_drawn
        && walls(0).min() != walls(0).max()
        && walls(0).eq(walls(outside(window, side)))
}

fn limit(window: &Window<'_>, contents: &WindowContents, side: Side) -> Boundary {
    let distance = outside(window, side);
    let (edge, beyond) = (side.line(window, 0), side.line(window, distance));
    let is_most = |count: usize| count * 4 >= window.size * 3;
    if window.region.is_drawn {
        let (before, after) = if side.is_leading { (beyond, edge) } else { (edge, beyond) };
        // Stripes change the fill at every line, so it must also differ a whole step away.
        let step = window.spacing(side.axis).step();
        let a_step_before = if side.is_leading { side.line(window, step) } else { before };
        let is_marked = |across: &&u32| {
            let wall = |before| window.wall(side.axis, before, after, **across);
            let Wall { border, changes_fill } = wall(before);
            border != Line::None || changes_fill && wall(a_step_before).changes_fill
        };
        let weight = |distance| cross_walls(window, side, distance).map(usize::from).sum::<usize>();
        if is_most(window.lines(side.axis.other()).iter().filter(is_marked).count())
            && weight(distance) * 2 <= weight(0)
        {
            return Boundary::Drawn;
        }
    }
    let ends = |(inside, outside): &(&Spot, &Spot)| {
        inside.look.has_style && (!outside.look.has_style || outside.is_ours)
            || contents.is_written_out() && inside.is_written() && !outside.is_written()
    };
    match is_most(
        window.along(side.axis, edge).zip(window.along(side.axis, beyond)).filter(ends).count(),
    ) {
        true => Boundary::Implied,
        false => Boundary::None,
    }
}

fn next_line(window: &Window<'_>, contents: &WindowContents, side: Side) -> Beyond {
    let size = window.size;
    let line: Vec<&Spot> = window.loose_along(side.axis, side.line(window, 1)).collect();
    let count = |test: &dyn Fn(&Spot) -> bool| line.iter().filter(|spot| test(spot)).count();
    let is_most = |count: usize| count * 4 >= size * 3;
    let written = count(&Spot::is_written);
    if written == 0 {
        return if is_most(count(&|spot| !spot.is_empty())) {
            Beyond::Labels
        } else {
            Beyond::Clear
        };
    }
    // The window's digits in the line that crosses this one at `along`.
    let crossing = |along: usize| {
        let value = move |index| {
            let (row, column) = side.axis.place(index, along);
            contents.values[row * size + column]
        };
        (0..size).map(value).filter(|&value| value != 0)
    };
    let fits_as_a_line = || {
        line.iter().enumerate().all(|(along, spot)| match Meaning::of(spot, &contents.alphabet) {
            Meaning::Digit(digit) => crossing(along).all(|other| other != digit),
            _ => false,
        })
    };
    if counts_on(&line) || side.is_leading && lists_letters(&line) {
        return if fits_as_a_line() { Beyond::Counting } else { Beyond::Labels };
    }
    let totals = |total: &dyn Fn(usize) -> usize| {
        let is_total =
            |(along, spot): &(usize, &&Spot)| spot.number.unwrap_or(0.0) == total(*along) as f32;
        count(&|spot| spot.number.is_some()) >= 3
            && line.iter().enumerate().filter(is_total).count() + 1 >= size
    };
    let all_alike = line[0]
        .number
        .is_some_and(|first| first != 0.0 && count(&|spot| spot.number == Some(first)) + 1 >= size);
    let are_checks =
        contents.computed < size && is_most(count(&|spot| spot.formula == Formula::Live));
    let are_foreign = is_most(count(&|spot| {
        !spot.is_ours && Meaning::of(spot, &contents.alphabet) == Meaning::Bad
    }));
    if all_alike
        || are_checks
        || are_foreign
        || totals(&|along| crossing(along).map(usize::from).sum())
        || totals(&|along| crossing(along).count())
    {
        return Beyond::Labels;
    }
    let are_macro_figures = side == Side::ALL[1]
        && is_lone_pair(&line)
        && count(&|spot| spot.content.digit().is_some()) < 2;
    match written {
        _ if are_macro_figures || is_title(&line, side) => Beyond::Clear,
        // In text, a line with a cell too many is the grid's own fault.
        1 if window.region.medium() == Medium::FreeText && side == Side::ALL[3] => Beyond::Clear,
        1 => Beyond::Stray,
        _ => Beyond::More,
    }
}

/// Whether the line holds consecutive numbers or letters, up or down.
fn counts_on(line: &[&Spot]) -> bool {
    let follows = |earlier: &Spot, later: &Spot| {
        earlier.number.is_some_and(|number| Some(number + 1.0) == later.number)
            || earlier
                .symbol
                .zip(later.symbol)
                .is_some_and(|(earlier, later)| later.follows(earlier))
    };
    line.windows(2).all(|pair| follows(pair[0], pair[1]))
        || line.windows(2).all(|pair| follows(pair[1], pair[0]))
}

/// Whether the line spells out the letters of a puzzle.
fn lists_letters(line: &[&Spot]) -> bool {
    let symbols: Option<Vec<_>> = line.iter().map(|spot| spot.symbol).collect();
    symbols
        .and_then(|symbols| Alphabet::listed(&symbols))
        .is_some_and(|listed| listed.is_all_letters())
}

/// Whether a row holds two typed numbers where the macro leaves its figures, and no others.
pub fn is_lone_pair(row: &[&Spot]) -> bool {
    let figures = Figure::columns(row.len());
    row.len() == 9
        && row.iter().enumerate().all(|(index, spot)| match figures.contains(&index) {
            true => spot.number.is_some() && spot.formula == Formula::None,
            false => spot.number.is_none() || spot.content == Content::Empty,
        })
}

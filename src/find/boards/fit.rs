//! How well a grid in one window would explain the sheet, in bits, against leaving those cells unexplained.
//!
//! The fits of windows that do not overlap add up, so whole readings of a sheet can be compared.

use super::buffer::Spot;
use super::contents::Meaning;
use super::edges::{Beyond, Boundary, Edge};
use super::evidence::{Evidence, Soundness};
use super::layouts::is_regular;
use super::window::{Side, Window};
use crate::find::guide::Guide;
use crate::grid::set_bits;
use crate::sheet::{Area, Axis, Spacing};

/// What it costs to say that there is a grid at all.
const A_GRID: f64 = 12.0;
const AN_UNUSUAL_SIZE: f64 = 3.0;
/// What a cell costs that belongs to nothing, and a whole line of such cells, as in a table.
const A_STRAY_CELL: f64 = 6.0;
const A_STRAY_RUN: f64 = 16.0;
const LONGEST_RUN: u8 = 12;
const A_TYPO: f64 = 3.0;
const A_WORD: f64 = 9.0;
/// A few low digits, scattered, are likelier to be smaller grids than one that lacks its high ones.
const NO_VARIETY: f64 = 14.0;
const BOXES: f64 = 16.0;
const A_WHOLE_FRAME: f64 = 8.0;
const A_DRAWN_EDGE: f64 = 6.0;
const AN_IMPLIED_EDGE: f64 = 3.0;
/// A line of the grid that lacks the style, or in text the fields, of the others.
const A_BARE_LINE: f64 = 8.0;
const A_HIDDEN_LINE: f64 = 10.0;
const A_RAGGED_EDGE: f64 = 3.0;
/// Along both axes together, or along one alone.
const SPACERS: f64 = 7.0;
const THE_FIRST_STRAY_LINE: f64 = 7.0;
const A_FURTHER_STRAY_LINE: f64 = 5.0;
/// What each empty line takes from the labels beyond it.
const A_GAP: f64 = 5.0;
/// For lying level with another grid of its size, on each axis.
pub const LEVEL_WITH_ANOTHER: f64 = 4.0;
pub const THE_SIZE_OF_ANOTHER: f64 = 2.0;

/// A window that has been weighed.
#[derive(Clone)]
pub struct Contender {
    pub evidence: Evidence,
    pub soundness: Soundness,
    pub fit: f64,

    area: Area,
    pub footprint: Area,
}

impl Contender {
    pub fn of(window: &Window<'_>, evidence: Evidence, guide: &Guide) -> Self {
        let soundness = evidence.soundness(window, guide);
        let is_usual = window.size == 9 || guide.expects_size(window.size);
        let fit = cells(window, &evidence)
            + soundness.bits
            + if evidence.has_boxes() { BOXES } else { 0.0 }
            + if evidence.edges.is_framed() { A_WHOLE_FRAME } else { 0.0 }
            + evidence.edges.0.iter().map(|it| edge(window, it)).sum::<f64>()
            + Axis::BOTH.into_iter().map(|axis| lines(window, axis)).sum::<f64>()
            + spacing(window)
            - if evidence.order.has_variety() || evidence.is_outlined() || window.size < 8 {
                0.0
            } else {
                NO_VARIETY
            }
            - A_GRID
            - if is_usual { 0.0 } else { AN_UNUSUAL_SIZE };
        let (area, footprint) = (window.range.area(), evidence.footprint());
        Self { evidence, soundness, fit, area, footprint }
    }

    /// Two grids may share labels, but the cells of the one are nothing to the other.
    #[inline]
    pub fn excludes(&self, other: &Self) -> bool {
        self.footprint.overlaps(other.area) || self.area.overlaps(other.footprint)
    }
}

/// What it would cost to leave the written cells of this line unexplained.
fn strays(window: &Window<'_>, axis: Axis, line: u32, counts: impl Fn(&Spot) -> bool) -> f64 {
    let cost = |&across: &u32| {
        let (row, column) = axis.place(line, across);
        let run = window.region.run_at(row, column).min(LONGEST_RUN);
        (run > 0 && counts(window.region.at(row, column)))
            .then(|| A_STRAY_CELL.min(A_STRAY_RUN / f64::from(run)))
    };
    window.lines(axis.other()).iter().filter_map(cost).sum()
}

/// The strays that it explains, less the cost of saying which cells are filled, and with which digits.
fn cells(window: &Window<'_>, evidence: &Evidence) -> f64 {
    let contents = &evidence.contents;
    let belongs = |spot: &Spot| contents.meaning(spot) != Meaning::Bad;
    let rows = window.lines(Axis::Rows).iter();
    let explained: f64 = rows.map(|&row| strays(window, Axis::Rows, row, belongs)).sum();
    let all = (contents.values.len() - contents.bad) as f64;
    let pattern = |count: f64| if count > 0.0 { count * (all / count).log2() } else { 0.0 };
    let filling = pattern(contents.empty as f64) + pattern(all - contents.empty as f64);
    // A stray number below 10 is one of nine, and a larger one is one of some forty.
    let small = contents.values.iter().filter(|value| (1..=9).contains(*value)).count() as f64;
    let digits = evidence.order.digits as f64;
    let values = small * 9f64.log2() + (digits - small) * 40f64.log2()
        - digits * (window.size as f64).log2();
    explained - filling + values
        - A_WORD * contents.words as f64
        - A_TYPO * (contents.bad - contents.words) as f64
}

fn edge(window: &Window<'_>, edge: &Edge) -> f64 {
    let line = edge.side.line(window.range, edge.distance);
    let explained = || strays(window, edge.side.axis, line, |_| true);
    let gaps = f64::from(edge.distance) - 1.0;
    let is_over_first_column =
        || edge.side == Side::TOP && !window.region.at(line, window.range.left).is_empty();
    let margin = match edge.beyond {
        Beyond::Labels => explained() + 2.0 * window.size as f64 - A_GAP * gaps,
        // They may as well be a neighbour's.
        Beyond::Foreign => explained() / 3.0,
        Beyond::Title if edge.side != Side::TOP => 0.0,
        Beyond::Title if is_over_first_column() => explained() + 4.0 - gaps,
        Beyond::Title => explained() - gaps,
        Beyond::Numbers => explained() - 1.0 - gaps,
        Beyond::Nothing | Beyond::Loose | Beyond::Hidden => 0.0,
    };
    let limit = match edge.limit {
        Boundary::Drawn => A_DRAWN_EDGE,
        Boundary::Implied => AN_IMPLIED_EDGE,
        Boundary::None if edge.side.is_leading && edge.side.line(window.range, 0) == 0 => 2.0,
        Boundary::None | Boundary::Crossed => 0.0,
    };
    margin.max(0.0) + limit - if edge.is_ragged() { A_RAGGED_EDGE } else { 0.0 }
}

/// A grid's lines are alike: all styled or all bare, and all seen or all hidden.
fn lines(window: &Window<'_>, axis: Axis) -> f64 {
    let odd_ones = |test: &dyn Fn(u32) -> bool| {
        let count = window.lines(axis).iter().filter(|&&line| test(line)).count();
        count.min(window.size - count) as f64
    };
    let is_bare = |line| window.along(axis, line).all(|spot| !spot.look.has_style);
    // Where only the digits have a style, an empty line is bare as a matter of course.
    let styles_blanks = || window.spots().iter().any(|spot| spot.is_empty() && spot.look.has_style);
    let bare = Some(odd_ones(&is_bare)).filter(|&bare| bare > 0.0 && styles_blanks());
    -A_BARE_LINE * bare.unwrap_or(0.0)
        - A_HIDDEN_LINE * odd_ones(&|line| window.region.buffer.is_hidden(axis, line))
}

fn spacing(window: &Window<'_>) -> f64 {
    let range = window.range;
    let along = |axis: Axis| {
        let spacing = range.spacing(axis);
        let skipped = set_bits(spacing.spacers()).map(|offset| range.span(axis).start + offset);
        let (hidden, seen): (Vec<u32>, Vec<u32>) =
            skipped.partition(|&line| window.region.buffer.is_hidden(axis, line));
        let is_like =
            |other: Spacing| is_regular(other) && other.widest_gap() == spacing.widest_gap();
        let cost = match seen.len() {
            0 => 0.0,
            _ if is_regular(spacing) && is_like(range.spacing(axis.other())) => SPACERS / 2.0,
            _ if is_regular(spacing) => SPACERS + A_GAP * f64::from(spacing.widest_gap() - 1),
            strays => THE_FIRST_STRAY_LINE + A_FURTHER_STRAY_LINE * (strays - 1) as f64,
        };
        hidden.into_iter().map(|line| strays(window, axis, line, |_| true)).sum::<f64>() - cost
    };
    Axis::BOTH.into_iter().map(along).sum()
}

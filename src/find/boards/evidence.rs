//! All that one window shows. Evidence is counted in bits: each doubles the odds.

use std::cell::OnceCell;

use super::choice::RuleChoice;
use super::contents::WindowContents;
use super::drawing::drawn_shape;
use super::edges::{Beyond, Edge, Edges};
use super::plot::{LikelyClues, Plot};
use super::window::Window;
use crate::find::guide::Guide;
use crate::find::order::{Orderliness, fewest_clues};
use crate::find::rules::fitting_shapes;
use crate::grid::{Board, Shape, ShapeError, Variant};
use crate::sheet::{Area, GridRange};
use crate::solver::solutions_at_a_glance;

/// Larger puzzles take too long to solve on a guess, and their order is proof enough.
const LARGEST_SOLVED: usize = 12;
/// What it costs to pick out some of the digits by their look.
const A_CHOICE_OF_LOOK: f64 = 3.0;
/// What it adds that a rule which is drawn or named leaves one solution.
const A_PROOF_BY_SIGNS: f64 = 8.0;

#[derive(Clone)]
pub struct Evidence {
    pub range: GridRange,
    pub contents: WindowContents,
    /// The shapes that fit it best: several where oblong boxes fit either way.
    pub shapes: Vec<Shape>,
    pub order: Orderliness,
    /// Whether boxes or regions are drawn, or what is wrong with them.
    pub drawn: Result<bool, ShapeError>,
    pub edges: Edges,
    /// Worked out only when it is needed, since it takes the solver.
    soundness: OnceCell<Soundness>,
}

/// How much the digits, or the likeliest clues among them, are like a puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Soundness {
    /// Against random digits.
    pub bits: f64,
    /// Against the table that is most like them, whose rows or columns may never repeat.
    pub bits_against_tables: f64,
    /// They have exactly one solution, or are the clues of a puzzle that is expected.
    pub is_proven: bool,
}

impl Evidence {
    pub fn of(window: &Window<'_>, guide: &Guide) -> Self {
        let contents = WindowContents::of(window);
        let drawn = drawn_shape(window);
        let (shapes, order) =
            fitting_shapes(&contents.values, drawn.as_ref().ok().and_then(Option::as_ref), guide);

        let drawn = match drawn {
            Err(_) if guide.shape.is_some() => Ok(true),
            drawn => drawn.map(|shape| shape.is_some()),
        };
        let (edges, soundness) = (Edges::of(window, &contents), OnceCell::new());
        Self { range: window.range, contents, shapes, order, drawn, edges, soundness }
    }

    pub fn size(&self) -> usize {
        self.range.size()
    }

    /// Its cells, with the labels and sums that touch them.
    pub fn footprint(&self) -> Area {
        self.edges
            .extent_with(self.range, |edge| edge.beyond == Beyond::Labels && edge.distance == 1)
    }

    /// Also its title and whatever else touches it. Labels further off may be chance, and another grid's line.
    pub fn near_extent(&self) -> Area {
        let is_near =
            |edge: &Edge| edge.has_margin() && edge.distance == 1 || edge.beyond == Beyond::Title;
        self.edges.extent_with(self.range, is_near)
    }

    /// Any two rules that cross would pass for the boxes of a small grid, so those need a frame.
    pub fn has_boxes(&self) -> bool {
        self.drawn != Ok(false) && (self.size() >= 8 || self.edges.is_framed())
    }

    /// Whether borders, shading or written blanks show how far it goes.
    pub fn is_outlined(&self) -> bool {
        self.has_boxes() || self.edges.is_framed() || self.contents.is_written_out()
    }

    /// Whether formulas work out most of its digits.
    pub fn is_computed(&self) -> bool {
        self.contents.computed * 2 > self.order.digits
    }

    pub fn plot<'a>(&self, window: &Window<'a>) -> Plot<'a> {
        Plot::new(window.region, self.range, &self.shapes[0])
    }

    pub fn choice<'a>(&'a self, plot: &'a Plot<'a>, guide: &'a Guide) -> RuleChoice<'a> {
        RuleChoice {
            drawing: plot,
            digits: plot,
            values: &self.contents.values,
            bases: &self.shapes,
            guide,
        }
    }

    /// Wrong answers take nothing away from the clues that lie among them.
    pub fn soundness(&self, window: &Window<'_>, guide: &Guide) -> Soundness {
        *self.soundness.get_or_init(|| {
            let mut best = self.soundness_of(&self.contents.values, &self.order, 0.0);
            if self.order.clashes() > 0 || !best.is_proven {
                let plot = self.plot(window);
                for LikelyClues { values: clues, .. } in
                    plot.likely_clues(&self.shapes[0], &self.contents.values)
                {
                    let orders = self.shapes.iter().map(|shape| Orderliness::of(&clues, shape));
                    let order = orders.min_by_key(Orderliness::clashes);
                    if let Some(order) = order.filter(Orderliness::has_enough_digits) {
                        best = best.or(self.soundness_of(&clues, &order, A_CHOICE_OF_LOOK));
                    }
                }
                // A puzzle with one solution lacks at most an odd and an even digit.
                let may_be_ruled = self.size() <= LARGEST_SOLVED.min(self.order.kinds + 2)
                    && (self.order.clashes() == 0 || self.is_outlined());
                if !best.is_proven && may_be_ruled && self.choice(&plot, guide).is_proven_by_signs()
                {
                    let [bits, bits_against_tables] =
                        [best.bits, best.bits_against_tables].map(|it| it + A_PROOF_BY_SIGNS);
                    best = Soundness { bits, bits_against_tables, is_proven: true };
                }
            }
            let bits = guide.expected.odds_of(&self.contents.values);
            best.or(Soundness { bits, bits_against_tables: bits, is_proven: bits > 0.0 })
        })
    }

    fn soundness_of(&self, values: &[u8], order: &Orderliness, cost: f64) -> Soundness {
        let size = self.size();
        let count = |shape: &Shape| match Board::from_values(shape, values) {
            _ if size > LARGEST_SOLVED => 2 - u8::from(order.is_overwhelming()),
            _ if order.digits < fewest_clues(size) && shape.variant() == Variant::Classic => 2,
            board => board.map_or(0, |board| solutions_at_a_glance(&board)),
        };
        let counts = self.shapes.iter().filter(|_| order.clashes() == 0).map(count);
        let solutions = counts.filter(|&count| count > 0).min();
        // The smaller the grid, the oftener random digits have a solution, or just one.
        let (solvable, proven) = match size {
            4 => (1.0, 3.0),
            6 => (2.0, 7.0),
            _ => (3.0, 11.0),
        };
        let proof = match solutions {
            Some(1) => proven,
            Some(_) if order.has_enough_digits() => solvable,
            _ => 0.0,
        };
        Soundness {
            bits: order.odds() + proof - cost,
            bits_against_tables: order.odds_against_tables() + proof - cost,
            is_proven: solutions == Some(1),
        }
    }
}

impl Soundness {
    fn or(self, other: Self) -> Self {
        Self {
            bits: self.bits.max(other.bits),
            bits_against_tables: self.bits_against_tables.max(other.bits_against_tables),
            is_proven: self.is_proven || other.is_proven,
        }
    }
}

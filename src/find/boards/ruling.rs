//! The three answers for a window: a puzzle, in doubt, or not a puzzle.

use super::edges::{Beyond, Boundary, Edges, has_headings};
use super::evidence::Evidence;
use super::layouts::is_regular;
use super::window::{Axis, Window};
use crate::find::doubt::Flaw;
use crate::find::guide::Guide;
use crate::find::order::{GOOD_ODDS, LONG_ODDS, SOME_ODDS};
use crate::sheet::{GridRange, Medium};

/// More empty rows or columns than this, and nothing but a frame makes a block a grid.
const MOST_EMPTY_LINES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Puzzle(Proviso),
    InDoubt(Flaw),
    NoPuzzle(Flaw),
}

/// What must hold of the rest of the sheet, once its grids are known, for a window to be a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proviso {
    None,
    /// Unexplained digits do not surround it.
    NotInTable,
    /// There are none near it.
    StandsApart,
    /// No more convincing grid shares the sheet, for which it could be a helper plane.
    NoBetterGrid,
    /// The sheet holds nothing but titles and grids of its size.
    FillsSheet,
}

/// How plainly the sheet shows where a grid is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plainness {
    None,
    /// Borders, styles or written blanks end on all four sides.
    Frame,
    /// Its boxes or regions are drawn.
    Boxes,
}

/// A window that is a puzzle, or in doubt.
#[derive(Clone)]
pub struct Contender {
    pub evidence: Evidence,
    pub edges: Edges,
    pub outline: Plainness,
    pub verdict: Ruling,
}

/// The candidate, or else why the window is no puzzle and how many digits it has.
pub fn judge(window: &Window<'_>, guide: &Guide) -> Result<Contender, (Flaw, usize)> {
    let evidence = Evidence::of(window, guide);
    let digits = evidence.order.digits;
    inner_flaw(window, &evidence).map_or(Ok(()), |flaw| Err((flaw, digits)))?;
    let is_grid = |range| {
        window.region.count_in(range).digits(window.size) * 3 >= digits.min(window.size * 3)
            && window.region.is_open(range)
            && Evidence::of(&Window::new(window.region, range), guide).is_grid_like()
    };
    let edges = Edges::of(window, &evidence.contents, is_grid);
    let is_framed =
        window.region.medium() == Medium::Workbook && edges.is_framed(Boundary::Implied);
    // Any two rules that cross would pass for the boxes of a small grid.
    let has_boxes = evidence.drawn != Ok(false)
        && (window.size >= 9 || is_framed || guide.size() == Some(window.size));
    let outline = match () {
        () if has_boxes => Plainness::Boxes,
        () if is_framed || evidence.contents.is_written_out() => Plainness::Frame,
        () => Plainness::None,
    };
    match (Case { window, guide, evidence: &evidence, edges: &edges, outline }).verdict() {
        Ruling::NoPuzzle(flaw) => Err((flaw, digits)),
        verdict => Ok(Contender { evidence, edges, outline, verdict }),
    }
}

/// What rules a window out, whatever lies round it.
fn inner_flaw(window: &Window<'_>, evidence: &Evidence) -> Option<Flaw> {
    let Evidence { contents, order, .. } = evidence;
    let is_boxed = evidence.drawn != Ok(false);
    let (foreign, tolerated) = match is_boxed {
        true if order.odds() >= GOOD_ODDS => (contents.bad, order.digits * 3),
        true => (contents.bad + contents.unordered_marks / 2, order.digits / 3 + 1),
        false => (
            contents.bad + contents.unordered_marks / 2,
            (order.digits / 3).min(window.size * 2 / 3),
        ),
    };
    let is_sound = order.clashes() == 0 && order.has_enough_digits();
    if !order.has_variety() && !evidence.has_proven_clues(window) {
        Some(Flaw::FewKinds(order.kinds))
    } else if foreign > tolerated && !(contents.bad <= tolerated && evidence.is_proven()) {
        Some(Flaw::BadCells(contents.bad + contents.unordered_marks))
    } else if evidence.is_computed() && !is_sound {
        Some(Flaw::Computed)
    } else if !order.has_enough_digits() && contents.marks > order.digits && !evidence.is_proven() {
        Some(Flaw::HelperPlane)
    } else if !is_boxed
        && !order.is_within(0.8)
        && !window.region.is_drawn_corner(window.range.top, window.range.left)
    {
        Some(Flaw::Clashes(order.clashes(), order.digits))
    } else if !is_boxed
        && !order.is_one_slip
        && order.odds() < SOME_ODDS
        && window.region.cut_sides(window.range) > 0
        && !window.region.is_drawn
    {
        Some(Flaw::PartOfLarger)
    } else {
        None
    }
}

struct Case<'a> {
    window: &'a Window<'a>,
    guide: &'a Guide,
    evidence: &'a Evidence,
    edges: &'a Edges,
    outline: Plainness,
}

impl Case<'_> {
    fn verdict(&self) -> Ruling {
        let Evidence { order, contents, .. } = self.evidence;
        let size = self.window.size;
        let missing = self.missing_lines();
        let is_asked_for = size == 9 || self.guide.size() == Some(size);
        if missing > 0 {
            // Spreadsheets leave a blank last row or column out of a CSV file.
            let is_left_out = missing == 1 && contents.holes(self.window.region.medium()) == 0;
            if !(is_left_out && self.evidence.is_proven()) {
                let is_rest_sound = order.is_one_slip && order.digits * 4 >= size * size * 3 / 4
                    || order.is_overwhelming();
                let is_worth_a_word =
                    is_asked_for && is_rest_sound && missing <= size / 2 && self.edges.cuts() == 0;
                return doubt_if(is_worth_a_word, Flaw::CutShort(missing));
            }
        }
        if self.outline == Plainness::Boxes {
            return self.of_boxed();
        }
        if !is_regular(self.window.range) && (self.edges.cuts() > 0 || !self.is_beyond_chance()) {
            return doubt_if(
                is_asked_for
                    && self.edges.cuts() == 0
                    && order.odds() >= GOOD_ODDS
                    && order.is_orderly(),
                Flaw::Gaps,
            );
        }
        match () {
            () if size < 9 && !is_asked_for => self.of_small(),
            () if !is_asked_for
                && (contents.most_empty_lines() > size / 6 || contents.bad > size / 3) =>
            {
                Ruling::NoPuzzle(Flaw::Narrow)
            }
            () if self.is_beyond_chance() => self.of_convincing(),
            () if !is_asked_for && order.odds() < LONG_ODDS => Ruling::NoPuzzle(Flaw::Unconfirmed),
            () if !order.has_enough_digits() => self.of_sparse(),
            () => self.of_unproven(),
        }
    }

    fn is_beyond_chance(&self) -> bool {
        self.evidence.order.is_overwhelming() || self.evidence.is_proven()
    }

    fn clashes(&self) -> Flaw {
        Flaw::Clashes(self.evidence.order.clashes(), self.evidence.order.digits)
    }

    fn is_at_origin(&self) -> bool {
        self.window.range == GridRange::at(0, 0)
    }

    /// The rows or columns that a text file does not have, or in which written blanks stop.
    fn missing_lines(&self) -> usize {
        let (window, contents) = (self.window, &self.evidence.contents);
        let medium = window.region.medium();
        if contents.holes(medium) + 1 >= window.size
            && contents.holes(medium) + contents.bad >= window.size
        {
            return contents.most_empty_lines();
        }
        let absent = |axis: Axis| {
            let is_absent =
                |line: &&u32| window.along(axis, **line).all(|spot| !spot.look.has_style);
            window.lines(axis).iter().filter(is_absent).count()
        };
        match medium {
            Medium::Workbook => 0,
            Medium::Delimited => absent(Axis::Rows).max(absent(Axis::Columns)),
            Medium::FreeText => absent(Axis::Rows),
        }
    }

    /// Drawn boxes say that it is a Sudoku, but helper planes are drawn in the same way.
    fn of_boxed(&self) -> Ruling {
        let Evidence { order, contents, .. } = self.evidence;
        let (cuts, is_small) = (self.edges.cuts(), self.window.size < 9);
        if !is_small && self.is_beyond_chance() || cuts == 0 && self.evidence.is_proven() {
            Ruling::Puzzle(Proviso::None)
        } else if cuts > usize::from(order.is_orderly())
            || !is_regular(self.window.range) && (cuts > 0 || !order.is_orderly())
        {
            Ruling::NoPuzzle(Flaw::PartOfLarger)
        } else if order.is_orderly()
            || order.odds() >= GOOD_ODDS
            || self.evidence.has_proven_clues(self.window)
        {
            Ruling::Puzzle(Proviso::None)
        } else if !order.has_enough_digits() {
            Ruling::Puzzle(if order.clashes() == 0 {
                Proviso::NoBetterGrid
            } else {
                Proviso::FillsSheet
            })
        } else if contents.blanks == 0 && order.is_within(1.25) && !has_headings(self.window) {
            Ruling::Puzzle(Proviso::NoBetterGrid)
        } else {
            doubt_if(order.is_within(0.8), self.clashes())
        }
    }

    /// So few cells are often orderly by chance.
    fn of_small(&self) -> Ruling {
        let Evidence { order, contents, .. } = self.evidence;
        let is_framed = self.edges.is_framed(Boundary::Drawn);
        if self.edges.cuts() + self.edges.count(Beyond::Stray) > 0 {
            return Ruling::NoPuzzle(Flaw::PartOfLarger);
        }
        if has_headings(self.window) && !order.is_overwhelming() {
            return Ruling::NoPuzzle(Flaw::Headings);
        }
        let is_sound = contents.bad + contents.unordered_marks == 0
            && (is_framed || contents.most_empty_lines() <= 1)
            && self.evidence.is_proven();
        let is_orderly = order.is_orderly()
            && order.odds() >= SOME_ODDS
            && (is_framed || !contents.has_empty_edge() && contents.bad <= 1);
        match is_sound || is_orderly || is_framed && self.evidence.has_proven_clues(self.window) {
            true => Ruling::Puzzle(if is_framed { Proviso::None } else { Proviso::FillsSheet }),
            false => Ruling::NoPuzzle(Flaw::Unconfirmed),
        }
    }

    /// One solution is no proof where a table offers thousands of windows.
    fn of_convincing(&self) -> Ruling {
        let Evidence { order, contents, .. } = self.evidence;
        match self.edges.cuts() {
            0 if order.is_overwhelming() || self.edges.is_framed(Boundary::Drawn) => {
                Ruling::Puzzle(Proviso::None)
            }
            1.. if contents.most_empty_lines() > 0 && !self.evidence.is_proven() => {
                Ruling::InDoubt(Flaw::Ragged)
            }
            _ if order.is_overwhelming() => Ruling::Puzzle(Proviso::None),
            0 | 1 => Ruling::Puzzle(Proviso::NotInTable),
            _ => Ruling::InDoubt(Flaw::PartOfLarger),
        }
    }

    /// Too few digits for a puzzle: the macro solved such a grid, but any table has them.
    fn of_sparse(&self) -> Ruling {
        let Evidence { order, contents, .. } = self.evidence;
        let is_clean = order.clashes() + contents.bad + contents.marks == 0
            && self.edges.cuts() + self.edges.count(Beyond::Stray) == 0
            && !has_headings(self.window);
        let is_workbook = self.window.region.medium() == Medium::Workbook;
        // A text file shows by its fields how far a blank edge goes, and a workbook cannot.
        let most_blank_edges = if is_workbook { 2 } else { 0 };
        let spans = order.digits >= self.window.size
            && Axis::BOTH.iter().all(|&axis| contents.empty_edges(axis) <= most_blank_edges);
        let has_all_fields = !is_workbook && self.edges.is_framed(Boundary::Implied);
        match is_clean
            && (self.outline == Plainness::Frame
                || self.is_at_origin() && (spans || has_all_fields))
        {
            true => Ruling::Puzzle(Proviso::FillsSheet),
            false => Ruling::NoPuzzle(Flaw::FewDigits(order.digits)),
        }
    }

    /// A grid with mistakes or several solutions, or a table.
    fn of_unproven(&self) -> Ruling {
        let Evidence { order, contents, .. } = self.evidence;
        let (odds, cuts, is_framed) =
            (order.odds(), self.edges.cuts(), self.outline == Plainness::Frame);
        let is_likely = order.is_orderly() && odds >= SOME_ODDS;
        if cuts > 0 {
            return if cuts == 1 && is_likely {
                Ruling::InDoubt(Flaw::Ragged)
            } else {
                Ruling::NoPuzzle(Flaw::PartOfLarger)
            };
        }
        if order.clashes() > 0 && self.evidence.has_proven_clues(self.window) {
            return Ruling::Puzzle(Proviso::NotInTable);
        }
        if order.is_lopsided() {
            return Ruling::NoPuzzle(self.clashes());
        }
        if !is_framed && contents.most_empty_lines() > MOST_EMPTY_LINES {
            return Ruling::NoPuzzle(Flaw::Narrow);
        }
        if has_headings(self.window) && !(odds >= LONG_ODDS && order.is_orderly()) {
            return doubt_if(is_likely, Flaw::Headings);
        }
        let is_placed = is_framed || self.is_at_origin() && contents.most_empty_lines() <= 1;
        let has_other_boxes = self.guide.shape.is_some() && order.suggests_other_regions();
        if !(odds >= GOOD_ODDS
            || has_other_boxes
            || is_placed && (order.is_one_slip || odds >= SOME_ODDS))
        {
            let is_lifelike =
                order.is_one_slip || order.is_within(0.6) && contents.most_empty_lines() <= 1;
            return doubt_if(
                is_lifelike,
                if order.clashes() == 0 { Flaw::Unconfirmed } else { self.clashes() },
            );
        }
        match self.edges.count(Beyond::Stray) {
            0 if self.edges.is_framed(Boundary::Drawn) => Ruling::Puzzle(Proviso::None),
            0 if is_framed => Ruling::Puzzle(Proviso::NotInTable),
            0 if self.window.range.rows != self.window.range.columns
                && contents.has_empty_edge() =>
            {
                Ruling::InDoubt(Flaw::Gaps)
            }
            0 => Ruling::Puzzle(Proviso::StandsApart),
            _ => Ruling::InDoubt(Flaw::Ragged),
        }
    }
}

fn doubt_if(is_worth_a_word: bool, flaw: Flaw) -> Ruling {
    if is_worth_a_word { Ruling::InDoubt(flaw) } else { Ruling::NoPuzzle(flaw) }
}

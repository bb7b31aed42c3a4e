//! Makes the strings or cells of a list's row into a grid that jobs can work on.

use std::borrow::Cow;

use super::guide::Guide;
use super::header::Header;
use super::rules::{choose, fitting_shapes, has_one_solution, under};
use crate::grid::{Board, Shape, ShapeError, Variant};
use crate::rules::Rule;
use crate::rules::title::Mentions;
use crate::sheet::{
    Body, Found, Location, Malformation, Malformed, Notation, PuzzleString, SheetCell,
};
use crate::solver::solutions_at_a_glance;

/// The columns in which a list says what rules each of its puzzles follows.
#[derive(Clone, Copy, Debug, Default)]
pub struct RowRules {
    variant: Option<u32>,
    regions: Option<u32>,
    rules: Option<u32>,
    size: Option<u32>,
}

impl RowRules {
    pub fn named_in(header: &Header) -> Self {
        let [variant, regions, rules, size] =
            ["variant", "regions", "rules", "size"].map(|name| header.column_of(&[name]));
        Self { variant, regions, rules, size }
    }

    /// Without a header that says so, the name of a variant may follow the puzzle, and then a map of regions and the rules.
    pub fn or_unnamed(self, cells: &[SheetCell<'_>]) -> Self {
        let is_long = |cell: &SheetCell<'_>| cell.value.text().is_some_and(|text| text.len() >= 16);
        let follows_puzzle = |pair: &[SheetCell<'_>]| {
            is_long(&pair[0]) && pair[1].value.text().and_then(variant_named).is_some()
        };
        // Rules say what they are, though the variant's name be mistyped or missing.
        let mut later = cells.iter().skip(1);
        let mut rules = || later.find(|it| it.value.text().is_some_and(is_of_rules));
        let known = Self { rules: self.rules.or_else(|| Some(rules()?.column)), ..self };
        let Some(at) = cells.windows(2).position(follows_puzzle).filter(|_| self.variant.is_none())
        else {
            return known;
        };
        let is_map = |cell: &&SheetCell<'_>| {
            is_long(cell) && cell.value.text().is_some_and(|text| text.starts_with(['a', 'A']))
        };
        let regions = self.regions.or(cells.get(at + 2).filter(is_map).map(|map| map.column));
        Self { variant: Some(cells[at + 1].column), regions, ..known }
    }

    pub fn has_any(self) -> bool {
        self.variant.or(self.rules).is_some()
    }

    pub fn takes(self, column: u32) -> bool {
        self.regions == Some(column) || self.rules == Some(column)
    }

    /// The user's word, or else the row's.
    pub fn guide_for<'a>(self, cells: &[SheetCell<'_>], guide: &'a Guide) -> Cow<'a, Guide> {
        let text = |column: Option<u32>| {
            cells.iter().find(|cell| Some(cell.column) == column)?.value.text()
        };
        let fields = [self.variant, self.regions, self.rules].map(|it| it.and_then(|_| text(it)));
        let mut own = guide_with_rules(fields, guide);
        // A 9x9 is believed without it.
        let stated =
            self.size.and_then(|at| cells.iter().find(|it| it.column == at)?.value.number());
        if let Some(size) = stated.filter(|&size| size != 9.0 && guide.size().is_none()) {
            own.to_mut().size = Some(size as usize);
        }
        own
    }
}

/// The user's word, or else that of a record's `variant`, `regions` and `rules`.
#[inline]
pub fn guide_with_rules<'a>(
    [name, regions, rules]: [Option<&str>; 3],
    guide: &'a Guide,
) -> Cow<'a, Guide> {
    // A name that is none of ours may still say which rules are meant.
    let sheet = name
        .filter(|it| variant_named(it).is_none())
        .into_iter()
        .fold(Mentions::default(), Mentions::and);
    let rules = rules.filter(|it| is_of_rules(it) && guide.variant != Some(Variant::Classic));
    let variant = name
        .map(|name| variant_named(name).unwrap_or(sheet.variant))
        .filter(|&variant| variant != Variant::Classic);
    let shape = regions.and_then(|map| Shape::jigsaw(&Vec::from_iter(map.trim().chars())).ok());
    match (variant, shape) {
        (None, None) if rules.is_none() && sheet.lacked.is_none() => Cow::Borrowed(guide),
        (variant, shape) => Cow::Owned(Guide {
            rules: rules.unwrap_or_default().into(),
            cage_repeats: guide.cage_repeats,
            sheet,
            variant: guide.variant.or(variant),
            shape: guide.shape.clone().or(shape),
            ..Guide::default()
        }),
    }
}

fn variant_named(name: &str) -> Option<Variant> {
    name.starts_with(|first: char| first.is_ascii_alphabetic()).then(|| name.parse().ok())?
}

/// A column of that name may as well hold words.
fn is_of_rules(text: &str) -> bool {
    let text = text.trim_start();
    let is_named =
        |name| text.strip_prefix(name).is_some_and(|rest| rest.trim_start().starts_with('='));
    ["extra", "even", "odd", "cages", "grids"].into_iter().any(is_named)
}

/// Whether a string of another size or in letters is a puzzle, and no code or id that happens to have its length.
pub fn is_plausible(string: &PuzzleString, guide: &Guide) -> bool {
    let values = string.values();
    if string.shape().is_some() || !guide.rules.is_empty() && values.len() >= 16 {
        return true;
    }
    let (shapes, order) = fitting_shapes(values, None, guide);
    let is_proven =
        || order.clashes() == 0 && shapes.iter().any(|shape| has_one_solution(values, shape));
    match values.len().isqrt() {
        size if guide.size() == Some(size) || guide.variant > Some(Variant::Classic) => {
            order.is_within(0.5)
        }
        ..=6 => {
            order.has_variety()
                && order.clashes() == 0
                && (order.has_enough_digits() || is_proven())
        }
        _ => order.is_orderly() || order.clashes() == 0 && order.digits >= 12,
    }
}

/// `ours` is the solution that an earlier run wrote.
pub fn found_of(
    location: Location,
    puzzle: PuzzleString,
    answers: Option<PuzzleString>,
    ours: Option<PuzzleString>,
    guide: &Guide,
) -> Found {
    let (shape, flaw) = match shape_of(&puzzle, guide) {
        Ok(shape) => (shape, None),
        Err(error) => {
            let usual = Shape::of_size(puzzle.size()).unwrap_or_else(|_| Shape::classic().clone());
            (Cow::Owned(puzzle.shape().cloned().unwrap_or(usual)), Some(error))
        }
    };
    let board = |string: &PuzzleString| match string {
        PuzzleString::Plain(grid) if shape.is_classic() => Board::from(*grid),
        _ => Board::from_values(&shape, string.values()).unwrap_or_else(|| Board::empty(&shape)),
    };
    let (mut digits, mut notation) = (board(&puzzle), None);
    let (mut shown, mut unread) = (answers.as_ref().map(board), guide.sheet.lacked);
    if let PuzzleString::Spelled(spelled) = &puzzle {
        unread = unread.or(spelled.unread);
        let symbols = spelled.symbols();
        notation =
            Notation { symbols, marks: spelled.marks.clone(), ..Notation::default() }.boxed();
        if !spelled.placed.is_empty() {
            shown = Some(shown.map_or(digits.clone(), |shown| shown.or(&digits)));
            digits = digits.without(spelled.placed);
        }
    }
    if let Some(ours) = ours.as_ref().map(board) {
        shown = Some(shown.map_or(ours.clone(), |theirs| theirs.or(&ours)));
    }
    let is_unsettled = |_: &&str| guide.variant.is_none() && solutions_at_a_glance(&digits) > 1;
    let flaw = match flaw {
        _ if guide.variant.is_some_and(|it| it.has(Variant::Jigsaw))
            && shape.boxes().is_some()
            && guide.shape.is_none() =>
        {
            Some(Malformation::NoRegions)
        }
        Some(error) => Some(Malformation::Rules(error)),
        None => unread.filter(is_unsettled).map(|name| Malformation::Lacked(name.into())),
    };
    let body = match (puzzle, answers) {
        (PuzzleString::Malformed(_, malformed), _) => Body::Malformed(malformed),
        (_, Some(PuzzleString::Malformed(_, malformed))) => Body::Malformed(Box::new(Malformed {
            text: digits.to_string(),
            is_in_answers: true,
            readable: shown.filter(|_| !malformed.bad_cells().is_empty()),
            ..*malformed
        })),
        _ if let Some(flaw) = flaw => Body::Malformed(Malformed::boxed(&digits.to_string(), flaw)),
        _ => shown.map_or(Body::Puzzle, |shown| Body::Answered(shown.into())),
    };
    Found { notation, ..Found::new(location, digits, body) }
}

fn shape_of(string: &PuzzleString, guide: &Guide) -> Result<Cow<'static, Shape>, ShapeError> {
    let values = string.values();
    if values.len() == 81 && guide.leaves_9x9_classic() && string.shape().is_none() {
        return Ok(Cow::Borrowed(Shape::classic()));
    }
    let given = guide.shape.as_ref().filter(|it| it.overlaps() && it.cell_count() == values.len());
    let mut shape = match given.or(string.shape()) {
        Some(shape) => shape.clone(),
        None if !guide.rules.is_empty() && guide.rules.contains("grids=") => {
            Shape::classic().clone()
        }
        None => choose(&fitting_shapes(values, None, guide).0, || vec![values.to_vec()]).clone(),
    };
    if !guide.rules.is_empty() {
        shape = shape.with_text(shape.variant(), &guide.rules)?;
    }
    if guide.cage_repeats {
        let cages = shape.rules().iter().filter_map(|rule| match rule {
            Rule::Cages { cages, .. } => Some(Rule::Cages { cages: cages.clone(), repeats: true }),
            _ => None,
        });
        shape = shape.and(cages)?;
    }
    let asked =
        guide.variant.map(|asked| if guide.cage_repeats { asked | shape.variant() } else { asked });
    let is_whole = |shape: &Shape| shape.cell_count() == values.len();
    Some(under(&shape, asked)?).filter(is_whole).map(Cow::Owned).ok_or(ShapeError::Arrangement)
}

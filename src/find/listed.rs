//! Makes the strings or cells of a list's row into a grid that jobs can work on.

use std::borrow::Cow;

use super::guide::Guide;
use super::header::Header;
use super::rules::{boxed_shapes, choose, fitting_shapes, has_one_solution};
use crate::grid::{Board, Shape, Variant};
use crate::sheet::{
    Body, Found, Location, Malformation, Malformed, Notation, PuzzleString, SheetCell,
};

/// The columns in which a list says what rules each of its puzzles follows.
#[derive(Clone, Copy, Debug, Default)]
pub struct RowRules {
    variant: Option<u32>,
    regions: Option<u32>,
}

impl RowRules {
    pub fn named_in(header: &Header) -> Self {
        Self { variant: header.column_of(&["variant"]), regions: header.column_of(&["regions"]) }
    }

    /// Without a header that says so, the name of a variant may follow the puzzle, and a map of regions the name.
    pub fn or_unnamed(self, cells: &[SheetCell<'_>]) -> Self {
        let is_long = |cell: &SheetCell<'_>| cell.value.text().is_some_and(|text| text.len() >= 16);
        let follows_puzzle = |pair: &[SheetCell<'_>]| {
            is_long(&pair[0]) && pair[1].value.text().and_then(variant_named).is_some()
        };
        match cells.windows(2).position(follows_puzzle).filter(|_| self.variant.is_none()) {
            Some(at) => {
                let map = cells
                    .get(at + 2)
                    .filter(|cell| cell.value.text().is_some_and(|text| text.starts_with('a')));
                Self {
                    variant: Some(cells[at + 1].column),
                    regions: self.regions.or(map.filter(|map| is_long(map)).map(|map| map.column)),
                }
            }
            None => self,
        }
    }

    pub fn takes(self, column: u32) -> bool {
        self.regions == Some(column)
    }

    /// The user's word, or else the row's.
    pub fn guide_for<'a>(self, cells: &[SheetCell<'_>], guide: &'a Guide) -> Cow<'a, Guide> {
        let text = |column: Option<u32>| {
            cells.iter().find(|cell| Some(cell.column) == column)?.value.text()
        };
        let variant = self
            .variant
            .and_then(|_| variant_named(text(self.variant)?))
            .filter(|&variant| variant != Variant::Classic);
        let shape = self.regions.and_then(|_| {
            Shape::jigsaw(&text(self.regions)?.trim().chars().collect::<Vec<_>>()).ok()
        });
        match (variant, shape) {
            (None, None) => Cow::Borrowed(guide),
            (variant, shape) => Cow::Owned(Guide {
                variant: guide.variant.or(variant),
                shape: guide.shape.clone().or(shape),
                ..Guide::default()
            }),
        }
    }
}

fn variant_named(name: &str) -> Option<Variant> {
    [Variant::Classic, Variant::Diagonal, Variant::Jigsaw]
        .into_iter()
        .find(|variant| variant.name().eq_ignore_ascii_case(name))
}

/// Whether a string of another size or in letters is a puzzle, and no code or id that happens to have its length.
pub fn is_plausible(string: &PuzzleString, guide: &Guide) -> bool {
    let values = string.values();
    let (shapes, order) = fitting_shapes(values, None, guide);
    let is_proven =
        || order.clashes() == 0 && shapes.iter().any(|shape| has_one_solution(values, shape));
    match values.len().isqrt() {
        size if guide.size() == Some(size) => order.is_within(0.5),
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
    let shape = shape_of(puzzle.values(), guide);
    let board = |string: &PuzzleString| match string {
        PuzzleString::Plain(grid) if shape.is_classic() => Board::from(*grid),
        _ => Board::from_values(&shape, string.values()).unwrap_or_else(|| Board::empty(&shape)),
    };
    let (mut digits, mut notation) = (board(&puzzle), None);
    let mut shown = answers.as_ref().map(board);
    if let PuzzleString::Spelled(spelled) = &puzzle {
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
    let body = match (puzzle, answers) {
        (PuzzleString::Malformed(_, malformed), _) => Body::Malformed(malformed),
        (_, Some(PuzzleString::Malformed(_, malformed))) => Body::Malformed(Box::new(Malformed {
            text: digits.to_string(),
            is_in_answers: true,
            readable: shown.filter(|_| !malformed.bad_cells().is_empty()),
            ..*malformed
        })),
        _ if guide.variant == Some(Variant::Jigsaw) && guide.shape.is_none() => {
            Body::Malformed(Malformed::boxed(&digits.to_string(), Malformation::NoRegions))
        }
        _ => shown.map_or(Body::Puzzle, |shown| Body::Answered(shown.into())),
    };
    Found { notation, ..Found::new(location, digits, body) }
}

fn shape_of<'a>(values: &[u8], guide: &Guide) -> Cow<'a, Shape> {
    if values.len() == 81 && guide.leaves_9x9_classic() {
        return Cow::Borrowed(&boxed_shapes(9)[0]);
    }
    let (shapes, _) = fitting_shapes(values, None, guide);
    Cow::Owned(choose(&shapes, || vec![values.to_vec()]).clone())
}

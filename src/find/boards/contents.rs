//! Evidence from what the cells of a window hold.

use super::buffer::Spot;
use super::window::{Axis, Window};
use crate::sheet::{Alphabet, Symbol, SymbolCounts};
use crate::sheet::{Content, Formula, Look, Medium, Rgb, Role};

/// What a cell means in a grid with a given alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Empty,
    Blank,
    Digit(u8),
    Marks { ascending: bool },
    Bad,
}

impl Meaning {
    #[inline]
    pub fn of(spot: &Spot, alphabet: &Alphabet) -> Self {
        if let Some(digit) = spot.symbol.and_then(|symbol| alphabet.digit(symbol)) {
            return Self::Digit(digit);
        }
        match spot.content {
            Content::Empty => Self::Empty,
            _ if spot.is_ours => Self::Bad,
            Content::Blank => Self::Blank,
            Content::Marks { ascending } if alphabet.is_up_to_nine() => Self::Marks { ascending },
            _ if spot.is_list && !alphabet.is_up_to_nine() => Self::Marks { ascending: true },
            _ => Self::Bad,
        }
    }
}

#[derive(Clone)]
pub struct WindowContents {
    pub alphabet: Alphabet,
    /// In reading order, with 0 for all but digits.
    pub values: Vec<u8>,
    /// Blanks written as a symbol.
    pub blanks: usize,
    pub empty: usize,
    pub marks: usize,
    /// Pencil marks out of order, which are more likely ordinary numbers.
    pub unordered_marks: usize,
    pub bad: usize,
    /// The digits that formulas work out.
    pub computed: usize,
    /// By axis, a bit for each line with nothing written in it.
    empty_lines: [u32; 2],
}

impl WindowContents {
    pub fn of(window: &Window<'_>) -> Self {
        let size = window.size;
        let mut contents = Self {
            alphabet: alphabet_of(window),
            values: Vec::with_capacity(size * size),
            blanks: 0,
            empty: 0,
            marks: 0,
            unordered_marks: 0,
            bad: 0,
            computed: 0,
            empty_lines: [(1 << size) - 1; 2],
        };
        for (index, row) in window.spots().chunks(size).enumerate() {
            for (column, spot) in row.iter().enumerate() {
                if contents.add(spot) {
                    contents.empty_lines[0] &= !(1 << index);
                    contents.empty_lines[1] &= !(1 << column);
                }
            }
        }
        contents
    }

    /// Says whether the cell holds something that belongs in a grid.
    #[inline]
    fn add(&mut self, spot: &Spot) -> bool {
        let meaning = Meaning::of(spot, &self.alphabet);
        self.values.push(if let Meaning::Digit(digit) = meaning { digit } else { 0 });
        match meaning {
            Meaning::Digit(_) => self.computed += usize::from(spot.formula == Formula::Live),
            Meaning::Blank => self.blanks += 1,
            Meaning::Marks { ascending } => {
                self.marks += 1;
                self.unordered_marks += usize::from(!ascending);
            }
            Meaning::Bad => self.bad += 1,
            Meaning::Empty => self.empty += 1,
        }
        !matches!(meaning, Meaning::Bad | Meaning::Empty)
    }

    /// The cells left empty although blanks are otherwise written out, as they always are in free text.
    pub fn holes(&self, medium: Medium) -> usize {
        if self.blanks > self.empty || medium == Medium::FreeText { self.empty } else { 0 }
    }

    /// Whether written blanks show where the grid is.
    pub fn is_written_out(&self) -> bool {
        self.blanks > 3 && self.empty + self.bad <= 3
    }

    pub fn empty_lines(&self, axis: Axis) -> usize {
        self.empty_lines[axis as usize].count_ones() as usize
    }

    /// The empty rows or the empty columns, whichever are more.
    pub fn most_empty_lines(&self) -> usize {
        self.empty_lines(Axis::Rows).max(self.empty_lines(Axis::Columns))
    }

    /// The empty lines before the first that holds something, and after the last.
    pub fn empty_edges(&self, axis: Axis) -> u32 {
        let lines = self.empty_lines[axis as usize];
        lines.trailing_ones() + (lines << (32 - self.alphabet.size())).leading_ones()
    }

    /// Whether the window could slide without losing anything.
    pub fn has_empty_edge(&self) -> bool {
        Axis::BOTH.into_iter().any(|axis| self.empty_edges(axis) > 0)
    }

    /// The digits that their looks set apart as clues, if any do, and then all the digits.
    pub fn likely_clues(&self, window: &Window<'_>) -> Vec<Vec<u8>> {
        let has_hue = |look: &Look| look.font.is_some_and(Rgb::has_hue);
        let tests: [&dyn Fn(&Look) -> bool; 5] = [
            &|look| !matches!(look.paint.role, Some(Role::Answer | Role::Entry)) && !has_hue(look),
            &|look| look.paint.role == Some(Role::Clue),
            &|look| look.bold,
            &has_hue,
            &|_| true,
        ];
        let mut sets: Vec<Vec<u8>> = Vec::new();
        for (number, is_clue) in tests.into_iter().enumerate() {
            let keep = |(spot, &value): (&Spot, &u8)| if is_clue(&spot.look) { value } else { 0 };
            let set: Vec<u8> = window.spots().into_iter().zip(&self.values).map(keep).collect();
            let is_part = set != self.values && set.iter().any(|&value| value != 0);
            if (is_part || number == 4) && !sets.contains(&set) {
                sets.push(set);
            }
        }
        sets
    }
}

fn alphabet_of(window: &Window<'_>) -> Alphabet {
    let size = window.size;
    if size <= 9 && window.region.count_in(window.range).beyond_nine() < 3 {
        return Alphabet::numbers(size);
    }
    let counts: SymbolCounts = window.spots().iter().filter_map(|spot| spot.symbol).collect();
    let inferred = Alphabet::infer(size, &counts, false);
    // A line above may list the symbols. One that merely numbers the columns explains nothing more.
    let above = window.along(Axis::Rows, window.range.top.wrapping_sub(1));
    let listed = above.map(|spot| spot.symbol).collect::<Option<Vec<Symbol>>>();
    let listed = listed.and_then(|symbols| Alphabet::listed(&symbols));
    listed.filter(|listed| listed.covers(&counts) && listed.is_all_letters()).unwrap_or(inferred)
}

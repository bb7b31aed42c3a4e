//! A cluster of digits and its margin, laid out densely so that any rectangle is counted at once.

use std::ops::Range;

use super::buffer::{Buffer, Spot};
use super::occupancy::Occupancy;
use crate::sheet::{Area, Content, GridRange, Line, Look, MAX_COLUMNS, MAX_ROWS, Medium};

/// How far past the digits a frame or a heading is looked for.
const MARGIN: u32 = 16;
/// A region with more digits than this is searched only where a table would not explain them.
const LARGE_REGION: usize = 700;

/// How many cells of each kind a rectangle holds: five counts of 12 bits, added and subtracted as one.
#[derive(Clone, Copy, Default)]
pub struct Counts(u64);

impl Counts {
    const UP_TO_SIX: u32 = 0;
    const UP_TO_NINE: u32 = 12;
    const LARGE: u32 = 24;
    const LETTERS: u32 = 36;
    const FILLERS: u32 = 48;

    fn of(spot: &Spot) -> u64 {
        match spot.symbol.filter(|_| spot.content != Content::Blank).map(|symbol| symbol.number()) {
            // No branch, which a table's digits would take at random.
            Some(Some(digit @ ..=9)) => 1 << (u32::from(digit > 6) * Self::UP_TO_NINE),
            Some(Some(_)) => 1 << Self::LARGE,
            Some(None) => 1 << Self::LETTERS,
            None => u64::from(spot.is_written()) << Self::FILLERS,
        }
    }

    fn field(self, shift: u32) -> usize {
        (self.0 >> shift & 0xfff) as usize
    }

    /// The digits 7 to 9.
    pub fn above_six(self) -> usize {
        self.field(Self::UP_TO_NINE)
    }

    /// The numbers from 10, and letters.
    pub fn beyond_nine(self) -> usize {
        self.field(Self::LARGE) + self.field(Self::LETTERS)
    }

    /// The cells that could be digits in a grid of this size.
    pub fn digits(self, size: usize) -> usize {
        let large = if size > 9 { self.field(Self::LARGE) } else { 0 };
        self.field(Self::UP_TO_SIX) + self.above_six() + self.field(Self::LETTERS) + large
    }

    /// Also written blanks and pencil marks.
    pub fn written(self) -> usize {
        self.digits(10) + self.field(Self::FILLERS)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// Some rows of a region, in which any columns are counted at once.
#[derive(Clone, Copy)]
pub struct Band<'a> {
    first_column: u32,
    above: &'a [u64],
    below: &'a [u64],
}

impl Band<'_> {
    #[inline]
    pub fn count(self, columns: Range<u32>) -> Counts {
        let before = |column: u32| {
            let at = (column.saturating_sub(self.first_column) as usize).min(self.above.len() - 1);
            self.below[at].wrapping_sub(self.above[at])
        };
        Counts(before(columns.end).wrapping_sub(before(columns.start)))
    }
}

/// What has been made of a cell so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellFate {
    Loose,
    /// A grid's label, sum or title, or a cell of a grid whose place is in doubt.
    Explained,
    /// It lies in the placement with this index.
    Claimed(u32),
}

pub struct Region<'a> {
    pub buffer: &'a Buffer,
    /// The area that holds the digits.
    pub cluster: Area,
    /// Whether any cell has a border or a fill.
    pub is_drawn: bool,
    /// How many cells could be digits.
    pub digits: usize,
    pub occupancy: Occupancy,
    nines: usize,
    /// Rows from this one on have not been read yet.
    known: u32,
    rows: Range<u32>,
    columns: Range<u32>,
    spots: Vec<&'a Spot>,
    /// For each cell, the bit of its digit from 1 to 9. Each row has room for a window past its end.
    digit_bits: Vec<u16>,
    /// Empty until something is marked, as in a table nothing is.
    standings: Vec<CellFate>,
    marked_rows: Vec<bool>,
    /// The [`Counts`] above and to the left of each corner between cells.
    sums: Vec<u64>,
}

impl<'a> Region<'a> {
    pub fn new(buffer: &'a Buffer, cluster: Area, known: u32) -> Self {
        let Area { first, last } = cluster;
        let rows = first.row.saturating_sub(MARGIN)..last.row + MARGIN + 1;
        let left = first.column.saturating_sub(MARGIN);
        let columns = left..(last.column + MARGIN + 1).min(buffer.width()).max(last.column + 1);
        let (height, width) = (rows.len(), columns.len());
        let mut spots = vec![&buffer.nothing; height * width];
        let mut digit_bits = vec![0; height * (width + 9)];
        let mut sums = vec![0u64; (height + 1) * (width + 1)];
        let (mut is_drawn, mut digits, mut nines) = (false, 0, 0);
        let mut occupancy = Occupancy::new(rows.clone(), columns.clone());
        let bare = drawing_of(&buffer.nothing.look);
        for row in buffer.rows().filter(|row| rows.contains(&row.index)) {
            let line = (row.index - rows.start) as usize;
            let spots = &mut spots[line * width..][..width];
            let digit_bits = &mut digit_bits[line * (width + 9)..][..width];
            let counts = &mut sums[(line + 1) * (width + 1) + 1..][..width];
            let mut mark = occupancy.marker(row.index);
            for spot in row.from(left).iter().take_while(|spot| spot.column < columns.end) {
                let at = (spot.column - left) as usize;
                is_drawn = is_drawn || drawing_of(&spot.look) != bare;
                digits += usize::from(spot.is_digit_like());
                nines += usize::from(spot.number == Some(9.0));
                spots[at] = spot;
                digit_bits[at] = spot.content.digit().map_or(0, |digit| 1 << digit.index());
                counts[at] = Counts::of(spot);
                mark(at, counts[at] != 0);
            }
        }
        for line in 0..height {
            let (above, here) = sums[line * (width + 1)..].split_at_mut(width + 1);
            let mut in_row = 0u64;
            for (sum, above) in here.iter_mut().zip(above) {
                in_row = in_row.wrapping_add(*sum);
                *sum = above.wrapping_add(in_row);
            }
        }
        Self {
            buffer,
            cluster,
            is_drawn,
            digits,
            occupancy,
            nines,
            known,
            rows,
            columns,
            spots,
            digit_bits,
            standings: Vec::new(),
            marked_rows: vec![false; height],
            sums,
        }
    }

    pub fn medium(&self) -> Medium {
        self.buffer.medium
    }

    /// Coordinates may have wrapped below zero; such cells are outside like any other.
    #[inline]
    fn index(&self, row: u32, column: u32) -> Option<usize> {
        (self.rows.contains(&row) && self.columns.contains(&column)).then(|| {
            (row - self.rows.start) as usize * self.columns.len()
                + (column - self.columns.start) as usize
        })
    }

    #[inline]
    pub fn at(&self, row: u32, column: u32) -> &'a Spot {
        self.index(row, column).map_or(&self.buffer.nothing, |index| self.spots[index])
    }

    /// Adds the cells of this row that lie in these columns.
    #[inline]
    pub fn gather(&self, row: u32, columns: &[u32], spots: &mut Vec<&'a Spot>) {
        let start = self.index(row, self.columns.start);
        let line = start.map_or(&[][..], |start| &self.spots[start..start + self.columns.len()]);
        spots.extend(columns.iter().map(|column| {
            let spot = line.get(column.wrapping_sub(self.columns.start) as usize);
            spot.copied().unwrap_or(&self.buffer.nothing)
        }));
    }

    /// Whether the 9x9 that starts at this cell of the region has at most so many repeats in its rows and columns.
    pub fn repeats_at_most(&self, top: u32, left: u32, most: usize) -> bool {
        let Some(index) = self.index(top, left) else { return true };
        let start = index + 9 * (top - self.rows.start) as usize;
        let rows = self.digit_bits[start..].chunks(self.columns.len() + 9).take(9);
        let (mut in_columns, mut repeats) = ([0u16; 9], 0);
        rows.filter_map(<[u16]>::first_chunk::<9>).all(|bits| {
            let mut in_row = 0;
            for (bit, in_column) in bits.iter().zip(&mut in_columns) {
                repeats += usize::from((in_row | *in_column) & bit != 0);
                (in_row, *in_column) = (in_row | bit, *in_column | bit);
            }
            repeats <= most
        })
    }

    #[inline]
    pub fn standing(&self, row: u32, column: u32) -> CellFate {
        let standing = self.index(row, column).and_then(|index| self.standings.get(index));
        standing.copied().unwrap_or(CellFate::Loose)
    }

    /// Whether any cell of these rows is other than loose.
    pub fn has_marks_in(&self, rows: Range<u32>) -> bool {
        self.marked_rows[self.line_of(rows.start)..self.line_of(rows.end)].contains(&true)
    }

    /// How many of the region's rows lie above this one.
    #[inline]
    fn line_of(&self, row: u32) -> usize {
        (row.min(self.rows.end).saturating_sub(self.rows.start)) as usize
    }

    #[inline]
    pub fn is_claimed(&self, row: u32, column: u32) -> bool {
        matches!(self.standing(row, column), CellFate::Claimed(_))
    }

    /// The cell, or nothing if some grid explains it.
    pub fn loose(&self, row: u32, column: u32) -> &'a Spot {
        match self.standing(row, column) {
            CellFate::Loose => self.at(row, column),
            _ => &self.buffer.nothing,
        }
    }

    /// Claims are never overruled.
    pub fn mark(&mut self, area: Area, standing: CellFate) {
        let columns =
            area.first.column.max(self.columns.start)..(area.last.column + 1).min(self.columns.end);
        self.standings.resize(self.spots.len(), CellFate::Loose);
        for row in area.first.row..=area.last.row {
            let Some(start) = self.index(row, columns.start) else { continue };
            self.marked_rows[(row - self.rows.start) as usize] = true;
            for known in &mut self.standings[start..start + columns.len()] {
                if !matches!(known, CellFate::Claimed(_)) {
                    *known = standing;
                }
            }
        }
    }

    /// Whether the window lies on the sheet, in rows already read, and clear of every claim.
    pub fn is_open(&self, range: GridRange) -> bool {
        let (bottom, right) = (range.bottom(), range.right());
        // A grid is at least 4 by 4, so one that overlaps the window covers one of these points.
        let points = |first: u32, last: u32| (first..last).step_by(4).chain([last]);
        let touches = |row| points(range.left, right).any(|column| self.is_claimed(row, column));
        (self.medium() != Medium::Workbook || bottom < MAX_ROWS && right < MAX_COLUMNS)
            && bottom + 4 < self.known
            && !points(range.top, bottom).any(touches)
    }

    /// What these rows and columns hold, which must be fewer than 4,096 of any kind.
    #[inline]
    pub fn count(&self, rows: Range<u32>, columns: Range<u32>) -> Counts {
        self.band(rows).count(columns)
    }

    #[inline]
    pub fn band(&self, rows: Range<u32>) -> Band<'_> {
        let stride = self.columns.len() + 1;
        let sums = |row| &self.sums[self.line_of(row) * stride..][..stride];
        Band { first_column: self.columns.start, above: sums(rows.start), below: sums(rows.end) }
    }

    pub fn count_in(&self, range: GridRange) -> Counts {
        self.count(range.top..range.bottom() + 1, range.left..range.right() + 1)
    }

    pub fn is_large(&self) -> bool {
        self.digits > LARGE_REGION
    }

    /// Whether it holds too much, and too many nines, for small grids to be all that there is.
    pub fn is_too_much_for_small_grids(&self) -> bool {
        self.is_large() && self.nines * 50 > self.digits
    }

    /// Whether borders, shading or styled blanks start here, as at the corner of a frame.
    pub fn is_drawn_corner(&self, top: u32, left: u32) -> bool {
        let differs = |inside: &Spot, outside: &Spot| {
            drawing_of(&inside.look) != drawing_of(&outside.look)
                || inside.look.has_style
                    && inside.content == Content::Empty
                    && !outside.look.has_style
        };
        // The first box of a chequered grid may be as bare as the sheet.
        let steps = [0, 3, 5];
        self.medium() == Medium::Workbook
            && steps.iter().any(|step| {
                differs(self.at(top, left + step), self.at(top.wrapping_sub(1), left + step))
            })
            && steps.iter().any(|step| {
                differs(self.at(top + step, left), self.at(top + step, left.wrapping_sub(1)))
            })
    }

    /// The sides of the window that several unexplained cells touch, though too few for labels or sums.
    pub fn cut_sides(&self, range: GridRange) -> usize {
        let (rows, columns) = (range.top..range.bottom() + 1, range.left..range.right() + 1);
        let is_cut = |rows: Range<u32>, columns: Range<u32>| {
            self.standing(
                rows.start + rows.len() as u32 / 2,
                columns.start + columns.len() as u32 / 2,
            ) == CellFate::Loose
                && (2..range.size() - 1).contains(&self.count(rows, columns).written())
        };
        let sides = [
            is_cut(rows.start.saturating_sub(1)..rows.start, columns.clone()),
            is_cut(rows.end..rows.end + 1, columns.clone()),
            is_cut(rows.clone(), columns.start.saturating_sub(1)..columns.start),
            is_cut(rows.clone(), columns.end..columns.end + 1),
        ];
        sides.into_iter().filter(|&is_cut| is_cut).count()
    }
}

fn drawing_of(look: &Look) -> (Option<crate::sheet::Rgb>, [Line; 4]) {
    (look.fill, [look.top, look.bottom, look.left, look.right])
}

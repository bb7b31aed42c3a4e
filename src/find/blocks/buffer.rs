//! The recent rows of a sheet, kept sparse.

use std::collections::VecDeque;

use crate::grid::{Cell, Grid};
use crate::sheet::{
    Address, Area, BadValue, Block, Body, Content, Figure, Formula, Found, GridColumns, GridRange,
    Line, Location, Look, Medium, Place, Role, SheetCell, Value,
};

const TRIES_COLUMN: usize = Figure::columns(9)[0];
const SECONDS_COLUMN: usize = Figure::columns(9)[1];

/// What the finder keeps of a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    pub content: Content,
    pub number: Option<f32>,
    pub formula: Formula,
    /// A figure or label of an earlier run.
    pub ours: bool,
    /// Text too long for a typo, such as a title.
    pub is_word: bool,
    pub look: Look,
}

impl Spot {
    /// Whether this could be part of a grid, as a figure of ours cannot.
    pub fn is_grid_like(&self) -> bool {
        self.content.is_grid_like() && !self.ours
    }

    pub fn is_digit(&self) -> bool {
        self.content.digit().is_some() && !self.ours
    }
}

pub struct Row {
    pub index: u32,
    pub spots: Vec<(u32, Spot)>,
    /// What the bad cells hold, by column.
    bad: Vec<(u32, BadValue)>,
}

impl Row {
    /// The spots from `column` on.
    pub fn from(&self, column: u32) -> &[(u32, Spot)] {
        &self.spots[self.spots.partition_point(|(at, _)| *at < column)..]
    }

    fn at(&self, column: u32) -> Option<&Spot> {
        let by_position = self.spots.get(column as usize).filter(|(at, _)| *at == column);
        by_position
            .or_else(|| self.from(column).first().filter(|(at, _)| *at == column))
            .map(|(_, spot)| spot)
    }

    fn bad_value(&self, column: u32) -> BadValue {
        let bad = self.bad.iter().find(|(at, _)| *at == column);
        bad.map_or(BadValue::Uncomputed, |(_, value)| value.clone())
    }
}

pub struct Buffer {
    pub medium: Medium,
    rows: VecDeque<Row>,
    cells: usize,
}

impl Buffer {
    pub fn new(medium: Medium) -> Self {
        Self { medium, rows: VecDeque::new(), cells: 0 }
    }

    pub fn first_row(&self) -> Option<u32> {
        self.rows.front().map(|row| row.index)
    }

    pub fn cells(&self) -> usize {
        self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter()
    }

    pub fn push(&mut self, index: u32, cells: &[SheetCell<'_>]) {
        let mut row = Row { index, spots: Vec::with_capacity(cells.len()), bad: Vec::new() };
        let mut follows_label = false;
        for cell in cells {
            let content = cell.value.content();
            let number = cell.value.number().map(|number| number as f32);
            let is_label =
                matches!(cell.value.text(), Some(Figure::TRIES_LABEL | Figure::SECONDS_LABEL));
            // Text has no styles, so there our figures are known by their labels.
            let ours = match self.medium {
                Medium::Workbook => {
                    matches!(cell.look.paint.role, Some(Role::Figure(_)))
                        && (is_label || number.is_some())
                }
                _ => is_label || follows_label && number.is_some(),
            } && cell.formula == Formula::None;
            follows_label = is_label;
            let is_word = content == Content::Bad
                && !ours
                && cell.value.text().is_some_and(|text| {
                    text.chars().filter(|symbol| symbol.is_alphabetic()).nth(2).is_some()
                });
            if content == Content::Bad {
                let bad = match &cell.value {
                    Value::Number(number) => BadValue::Number(*number),
                    Value::Text(text) => BadValue::Text(text.chars().take(24).collect()),
                    Value::Date(date) => BadValue::Text(date.to_string()),
                    _ => BadValue::Uncomputed,
                };
                row.bad.push((cell.column, bad));
            }
            row.spots.push((
                cell.column,
                Spot { content, number, formula: cell.formula, ours, is_word, look: cell.look },
            ));
        }
        if !row.spots.is_empty() {
            self.cells += row.spots.len();
            self.rows.push_back(row);
        }
    }

    pub fn drop_above(&mut self, index: u32) {
        while self.first_row().is_some_and(|first| first < index) {
            self.cells -= self.rows.pop_front().map_or(0, |row| row.spots.len());
        }
    }

    /// The areas that hold digits, split wherever a grid could not bridge the columns between them.
    pub fn clusters(&self) -> Vec<Area> {
        let mut by_column: Vec<Option<(Area, usize)>> = Vec::new();
        for row in &self.rows {
            for &(column, _) in row.spots.iter().filter(|(_, spot)| spot.is_digit()) {
                if by_column.len() <= column as usize {
                    by_column.resize(column as usize + 1, None);
                }
                let here = Area::of(Address { row: row.index, column });
                let (area, digits) = by_column[column as usize].get_or_insert((here, 0));
                area.last = here.last;
                *digits += 1;
            }
        }
        let mut clusters: Vec<(Area, usize)> = Vec::new();
        for (area, digits) in by_column.into_iter().flatten() {
            match clusters.last_mut() {
                Some((last, total)) if area.first.column <= last.last.column + 10 => {
                    *last = last.union(area);
                    *total += digits;
                }
                _ => clusters.push((area, digits)),
            }
        }
        clusters.into_iter().filter(|&(_, digits)| digits > 1).map(|(area, _)| area).collect()
    }

    fn row(&self, index: u32) -> Option<&Row> {
        self.rows
            .binary_search_by_key(&index, |row| row.index)
            .ok()
            .map(|position| &self.rows[position])
    }

    /// Reads the grid at `range`.
    pub fn capture(&self, range: GridRange) -> Found {
        let rows: [Option<&Row>; 9] = std::array::from_fn(|index| self.row(range.row(index)));
        let spot_at = |cell: Cell| {
            rows[cell.row()]
                .and_then(|row| row.at(range.column(cell.column())))
                .copied()
                .unwrap_or_default()
        };
        let mut block = Block::new(Cell::all().map(|cell| Look {
            top: Line::None,
            bottom: Line::None,
            left: Line::None,
            right: Line::None,
            has_style: false,
            ..spot_at(cell).look
        }));
        let (free, ours) = self.room_under(range);
        block.free_under = GridColumns::matching(9, |index| free[index]);
        block.ours_under = GridColumns::matching(9, |index| ours[index]);
        let mut digits = Grid::EMPTY;
        for cell in Cell::all() {
            let spot = spot_at(cell);
            digits.set(cell, spot.content.digit());
            let bad = match spot.content {
                Content::Bad => {
                    rows[cell.row()].map(|row| row.bad_value(range.column(cell.column())))
                }
                Content::Empty if self.medium == Medium::FreeText => Some(BadValue::LineTooShort),
                _ => None,
            };
            block.bad.extend(bad.map(|bad| (cell.index(), bad)));
            if spot.formula == Formula::Live {
                block.locked.insert(cell.index());
            }
        }
        if self.medium == Medium::FreeText {
            // One symbol too many shifts the rest of its line, while sums or labels adorn every line.
            let overhangs =
                |index: &usize| rows[*index].is_some_and(|row| row.at(range.right() + 1).is_some());
            let long: Vec<usize> = (0..9).filter(overhangs).collect();
            if long.len() < 5 {
                block
                    .bad
                    .extend(long.into_iter().map(|index| (index * 9 + 8, BadValue::LineTooLong)));
            }
        }
        Found::new(Location::new(Place::Block(range)), digits.into(), Body::Block(Box::new(block)))
    }

    /// Which cells under the grid may be written, and which hold figures of ours.
    fn room_under(&self, range: GridRange) -> ([bool; 9], [bool; 9]) {
        let row = self.row(range.bottom() + 1);
        let spots: [Spot; 9] = std::array::from_fn(|index| {
            row.and_then(|row| row.at(range.column(index))).copied().unwrap_or_default()
        });
        let mut free = spots.map(|spot| {
            spot.ours || spot.content == Content::Empty && spot.formula == Formula::None
        });
        let ours = spots.map(|spot| spot.ours);
        match self.medium {
            Medium::Workbook
                if range == GridRange::at(0, 0)
                    && is_lone_pair(&spots.each_ref())
                    && free.iter().filter(|&&free| !free).count() <= 2 =>
            {
                free[TRIES_COLUMN] = true;
                free[SECONDS_COLUMN] = true;
            }
            // Cells with lines between them belong to another frame, even an empty one.
            Medium::Workbook
                if spots
                    .iter()
                    .filter(|spot| spot.look.left.max(spot.look.right) != Line::None)
                    .count()
                    >= 6
                    && ours == [false; 9] =>
            {
                free = [false; 9];
            }
            Medium::Workbook => {}
            // Text must have room for the labels too, since they are all that marks the figures.
            Medium::Delimited => {
                let labelled = [TRIES_COLUMN, SECONDS_COLUMN].map(|column| [column - 1, column]);
                let as_we_write: [bool; 9] =
                    std::array::from_fn(|index| labelled.as_flattened().contains(&index));
                if ours != as_we_write {
                    return ([free == [true; 9] && ours == [false; 9]; 9], [false; 9]);
                }
                free = [free == [true; 9]; 9];
            }
            Medium::FreeText => free = [false; 9],
        }
        (free, ours)
    }
}

/// Whether a row holds two typed numbers where the macro leaves its figures, and no others.
pub fn is_lone_pair(row: &[&Spot; 9]) -> bool {
    row.iter().enumerate().all(|(index, spot)| match index {
        TRIES_COLUMN | SECONDS_COLUMN => spot.number.is_some() && spot.formula == Formula::None,
        _ => spot.number.is_none(),
    })
}

//! An array of cells or of rows as a puzzle's string.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use crate::grid::Shape;
use crate::sheet::{is_puzzle_text, narrow};

/// `None` unless the array has about the measures of a grid.
pub fn spelled_grid(array: &str) -> Option<String> {
    let items: Vec<Item> = serde_json::from_str(array).ok()?;
    let cells = items.iter().map(Item::cell).collect::<Option<String>>();
    let cells = cells.or_else(|| joined_rows(items))?;
    // Above 9x9 a zero may be a digit.
    let cells = if cells.len() < 100 { cells.replace('0', ".") } else { cells };
    is_puzzle_text(&cells).then_some(cells)
}

fn joined_rows(items: Vec<Item>) -> Option<String> {
    let size = Some(items.len()).filter(|count| Shape::SIZES.contains(count))?;
    let rows: Vec<String> = items.into_iter().map(|it| it.row(size)).collect::<Option<_>>()?;
    let widths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
    // Eight or ten rows of nine are a 9x9 with a slip.
    let size = if widths.iter().all(|&width| width == 9) { 9 } else { size };
    if rows.len().abs_diff(size) > 1 || widths.iter().filter(|&&it| it != size).count() * 2 > size {
        return None;
    }
    // A long row is cut, so that it cannot make up for a short one.
    Some(match widths.iter().any(|&width| width < size) {
        true => rows.iter().flat_map(|row| row.chars().take(size)).collect(),
        false => rows.concat(),
    })
}

enum Item {
    Cell(char),
    Cells(String),
    Text(String),
}

impl Item {
    fn cell(&self) -> Option<char> {
        if let Self::Cell(cell) = self { Some(*cell) } else { None }
    }

    fn row(self, size: usize) -> Option<String> {
        let text = match self {
            Self::Cell(_) => return None,
            Self::Cells(cells) => cells,
            Self::Text(text) if text.chars().count() == size => text.replace(' ', "."),
            Self::Text(text) => {
                let words = text.split([' ', ',', '|']).filter(|word| !word.is_empty());
                if size > 9 { words.map(of_text).collect::<Option<_>>()? } else { words.collect() }
            }
        };
        // Sixteen rows of sixteen may be as many small puzzles.
        let is_small_puzzle =
            size == 16 && !text.contains(|cell| cell > '4') && text.matches('1').count() > 1;
        (!is_small_puzzle).then_some(text)
    }
}

fn of_number(number: f64) -> Option<char> {
    let whole = Some(number as u32).filter(|&whole| f64::from(whole) == number);
    let digit = whole.and_then(|whole| char::from_digit(whole, 26));
    digit.map(|digit| digit.to_ascii_uppercase()).or((number == -1.0).then_some('.'))
}

fn of_text(text: &str) -> Option<char> {
    match text.trim() {
        "" => Some('.'),
        text => text.parse().ok().or_else(|| of_number(narrow(text).parse().ok()?)),
    }
}

impl<'de> Deserialize<'de> for Item {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ItemVisitor)
    }
}

struct ItemVisitor;

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell or a row")
    }

    fn visit_unit<E: Error>(self) -> Result<Item, E> {
        Ok(Item::Cell('.'))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Item, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Item, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Item, E> {
        of_number(number).map(Item::Cell).ok_or_else(|| E::custom("no digit"))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Item, E> {
        let cell = (text.chars().count() < 4).then(|| of_text(text)).flatten();
        Ok(cell.map_or_else(|| Item::Text(text.into()), Item::Cell))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        let mut cells = String::with_capacity(9);
        while let Some(item) = items.next_element::<Item>()? {
            cells.push(item.cell().ok_or_else(|| Error::custom("no cell"))?);
        }
        Ok(Item::Cells(cells))
    }
}

//! The JSON of f-puzzles, and the links that hold it packed, which SudokuPad plays too.

use serde_json::{Map, Value, json};

use super::Malformation;
use super::spellings::Spelled;
use crate::grid::{Board, Cell, Shape, ShapeError, Variant};
use crate::rules::{Cage, Rule, lacked, title::Mentions};

const ADDRESS: &str = "https://f-puzzles.com/?load=";
/// What stands before the packed puzzle in a link.
const MARKERS: [&str; 3] = ["load=", "/fpuzzles", "puzzleid=fpuzzles"];
/// Unpacking can square the length.
const LONGEST_LINK: usize = 16_384;

/// The keys that say nothing of the solution.
const HARMLESS: [&str; 13] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "negative",
    "fogofwar",
    "foglight",
    "metadata",
];
/// Those that only draw. What a drawing means is then said in words, which we cannot read.
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

pub(super) fn read(text: &str) -> Option<Result<Spelled, Malformation>> {
    let unreadable =
        || Malformation::Rules(ShapeError::Unreadable(text.chars().take(24).collect()));
    let is_link = !text.starts_with('{');
    let json = if is_link { unpacked(packed_in(text)?).unwrap_or_default() } else { text.into() };
    let puzzle = serde_json::from_str::<Map<String, Value>>(&json).ok();
    let puzzle = puzzle.filter(|it| it.get("grid").is_some_and(|grid| grid[0][0].is_object()));
    match puzzle {
        Some(puzzle) => Some(spelled(&puzzle).unwrap_or_else(|| Err(unreadable()))),
        None => is_link.then(|| Err(unreadable())),
    }
}

fn packed_in(link: &str) -> Option<&str> {
    memchr::memchr2(b'/', b'=', link.as_bytes())?;
    let host =
        link.trim_start_matches("https://").trim_start_matches("http://").split('/').next()?;
    ["f-puzzles.com", "sudokupad.app", "crackingthecryptic.com"]
        .iter()
        .find(|it| host.ends_with(**it))?;
    let (_, rest) = MARKERS.iter().find_map(|marker| link.split_once(marker))?;
    rest.split(['&', '?', '#', '\t', ',', ';'])
        .next()
        .filter(|it| it.len() == rest.len() || !rest.contains(['\t', ',', ';']))
}

fn unpacked(packed: &str) -> Option<String> {
    let escapes = [
        ("%2B", "+"),
        ("%2b", "+"),
        ("%2F", "/"),
        ("%2f", "/"),
        ("%3D", "="),
        ("%3d", "="),
        (" ", "+"),
    ];
    let packed = Some(packed).filter(|it| it.len() <= LONGEST_LINK)?.to_owned();
    let plain = escapes.iter().fold(packed, |text, (escape, sign)| text.replace(escape, sign));
    String::from_utf16(&lz_str::decompress_from_base64(&plain)?).ok()
}

/// `None` if a value is not of its key's type.
fn spelled(puzzle: &Map<String, Value>) -> Option<Result<Spelled, Malformation>> {
    let rows = puzzle["grid"].as_array()?;
    let usual = match Shape::of_size(rows.len()) {
        Ok(shape) => shape,
        Err(_) => return Some(Err(Malformation::UnsupportedSize(rows.len()))),
    };
    let rows = rows.iter().map(|row| row.as_array().filter(|row| row.len() == usual.size()));
    let cells: Vec<&Value> = rows.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
    let region = |(cell, &usual): (&&Value, &u8)| match cell.get("region") {
        Some(region) => region.as_u64()?.try_into().ok(),
        None => Some(usual),
    };
    let mut rules =
        vec![Rule::Regions(cells.iter().zip(usual.regions()).map(region).collect::<Option<_>>()?)];
    let (mut extra, mut even, mut odd) = (Vec::new(), Vec::new(), Vec::new());
    let is_set = |key: &str| puzzle.get(key).is_some_and(is_in_use);
    let size = usual.size();
    let diagonal = |is_rising| {
        (0..size)
            .map(|row| Cell::on_lines(row, if is_rising { size - 1 - row } else { row }))
            .collect()
    };
    for (key, value) in puzzle.iter().filter(|(_, value)| is_in_use(value)) {
        let items = || value.as_array().into_iter().flatten();
        match key.as_str() {
            "diagonal+" | "diagonal-" if is_set("diagonal+") && is_set("diagonal-") => {
                rules.push(Rule::Diagonals)
            }
            "diagonal+" | "diagonal-" => extra.push(diagonal(key == "diagonal+")),
            "antiknight" => rules.push(Rule::AntiKnight),
            "antiking" => rules.push(Rule::AntiKing),
            "extraregion" => extra.extend(items().map(cells_of).collect::<Option<Vec<_>>>()?),
            "disjointgroups" => extra.extend(places_in_boxes(&usual)),
            "even" => even = items().map(|it| cell_of(&it["cell"])).collect::<Option<_>>()?,
            "odd" => odd = items().map(|it| cell_of(&it["cell"])).collect::<Option<_>>()?,
            "killercage" => rules.push(Rule::Cages {
                cages: items().map(cage_of).collect::<Option<_>>()?,
                repeats: false,
            }),
            key if HARMLESS.contains(&key) || DRAWINGS.contains(&key) => {}
            key => {
                let known = lacked::ALL.iter().find(|(_, keys, _)| keys.contains(&key));
                return Some(Err(Malformation::Lacked(
                    known.map_or(key, |it| it.0).chars().take(24).collect(),
                )));
            }
        }
    }
    rules.extend((!extra.is_empty()).then_some(Rule::ExtraRegions(extra)));
    rules.extend((even.len() + odd.len() > 0).then_some(Rule::Parity { even, odd }));
    let digit = |cell: &&Value| {
        u8::try_from(cell["value"].as_u64().unwrap_or(0)).ok().filter(|&it| usize::from(it) <= size)
    };
    let values: Vec<u8> = cells.iter().map(digit).collect::<Option<_>>()?;
    let placed = (0..cells.len()).filter(|&cell| values[cell] != 0 && cells[cell]["given"] != true);
    let words = ["title", "ruleset"].iter().filter_map(|&key| puzzle.get(key)?.as_str());
    let drawing = DRAWINGS.into_iter().find(|key| is_set(key));
    let unread = words.fold(Mentions::default(), Mentions::and).lacked.or(drawing);
    let placed = placed.collect();
    let spelled = |shape| Spelled { placed, unread, ..Spelled::ruled(values, shape) };
    Some(usual.and(rules).map(spelled).map_err(Malformation::Rules))
}

fn is_in_use(value: &Value) -> bool {
    !(value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty))
}

fn cell_of(name: &Value) -> Option<Cell> {
    name.as_str()?.parse().ok()
}

fn cells_of(item: &Value) -> Option<Vec<Cell>> {
    item["cells"].as_array()?.iter().map(cell_of).collect()
}

fn cage_of(item: &Value) -> Option<Cage> {
    let sum = match &item["value"] {
        Value::Null => 0,
        Value::String(text) if text.trim().is_empty() => 0,
        Value::String(text) => text.trim().parse().ok()?,
        number => number.as_u64()?.try_into().ok()?,
    };
    Some(Cage { cells: cells_of(item)?, sum })
}

/// For each place in a box, the cells that have it.
fn places_in_boxes(shape: &Shape) -> Vec<Vec<Cell>> {
    let (rows, columns) = shape.boxes().unwrap_or((1, shape.size()));
    let place = |cell: &Cell| cell.row() % rows * columns + cell.column() % columns;
    (0..shape.size()).map(|at| shape.cells().filter(|cell| place(cell) == at).collect()).collect()
}

/// It has only square grids, up to 16x16, and its cages allow no repeat.
pub fn can_hold(shape: &Shape) -> bool {
    shape.size() <= 16 && !shape.variant().has(Variant::Samurai | Variant::CageRepeats)
}

pub fn link(puzzle: &Board) -> String {
    let shape = puzzle.shape();
    let usual = Shape::of_size(shape.size()).unwrap_or_else(|_| shape.clone());
    let cell = |cell: usize| {
        let mut object =
            puzzle.digit(cell).map_or(json!({}), |it| json!({"value": it, "given": true}));
        if shape.regions()[cell] != usual.regions()[cell] {
            object["region"] = shape.regions()[cell].into();
        }
        object
    };
    let cells: Vec<Value> = (0..shape.cell_count()).map(cell).collect();
    let mut json =
        json!({"size": shape.size(), "grid": Vec::from_iter(cells.chunks(shape.size()))});
    let name = |cell: &Cell| cell.to_string().to_uppercase();
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(name));
    for rule in shape.rules() {
        match rule {
            Rule::Diagonals => (json["diagonal+"], json["diagonal-"]) = (true.into(), true.into()),
            Rule::AntiKnight => json["antiknight"] = true.into(),
            Rule::AntiKing => json["antiking"] = true.into(),
            Rule::ExtraRegions(regions) => {
                json["extraregion"] = regions.iter().map(|it| json!({"cells": names(it)})).collect()
            }
            Rule::Parity { even, odd } => {
                for (key, cells) in
                    [("even", even), ("odd", odd)].into_iter().filter(|it| !it.1.is_empty())
                {
                    json[key] = cells.iter().map(|cell| json!({"cell": name(cell)})).collect();
                }
            }
            Rule::Cages { cages, .. } => {
                let cage = |Cage { cells, sum }: &Cage| match sum {
                    0 => json!({"cells": names(cells)}),
                    _ => json!({"cells": names(cells), "value": sum.to_string()}),
                };
                json["killercage"] = cages.iter().map(cage).collect();
            }
            _ => {}
        }
    }
    ADDRESS.to_owned() + &lz_str::compress_to_base64(&json.to_string())
}

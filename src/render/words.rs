//! An outcome in plain sentences.

use std::borrow::Cow;

use super::{Context, Reveal};
use crate::grid::{CellSet, Digit, Grid, House, HouseKind};
use crate::jobs::{Entries, Job, Outcome, Reading, Status};
use crate::logic::{Difficulty, Names, Step, Technique};

pub fn steers_terminal(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with anything that could steer a terminal or break a line shown as a visible sign.
pub fn printable(text: &str) -> Cow<'_, str> {
    let sign = |symbol: char| match symbol {
        _ if !steers_terminal(symbol) => symbol,
        '\t' | '\n' | '\r' => ' ',
        _ => '\u{fffd}',
    };
    if text.contains(steers_terminal) { text.chars().map(sign).collect() } else { text.into() }
}

/// Such as "1 grid" or "12,000 grids".
pub fn counted(count: u64, noun: &str) -> String {
    match (count, noun.strip_suffix('y').filter(|_| !noun.ends_with("ay"))) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{} {stem}ies", grouped(count)),
        (_, None) => format!("{} {noun}s", grouped(count)),
    }
}

pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

pub fn duration(seconds: f64) -> String {
    let (amount, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{amount:.*} {unit}", if amount < 10.0 { 2 } else { usize::from(amount < 100.0) })
}

/// Such as `book.xlsx, sheet "Week 1", B2:J10`.
pub fn place(outcome: &Outcome, file: Option<&str>) -> String {
    let location = &outcome.location;
    let sheet = location.sheet().map(|sheet| {
        format!("{}sheet \"{sheet}\"", if location.is_hidden() { "hidden " } else { "" })
    });
    let spot = location.range().or(location.line().map(|line| format!("line {line}")));
    let pieces: Vec<String> = [file.filter(|&file| file != "-").map(Into::into), sheet, spot]
        .into_iter()
        .flatten()
        .collect();
    if pieces.is_empty() { "The puzzle".into() } else { printable(&pieces.join(", ")).into() }
}

/// Such as "B3, C4 and F3".
pub fn cell_list(cells: CellSet, names: &Names) -> String {
    let mut names: Vec<String> = cells.iter().map(|cell| names.cell(cell)).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

/// How the clues were told from the entries, as a record names it and in words.
pub fn reading(reading: Reading) -> (&'static str, &'static str) {
    match reading {
        Reading::AllClues => ("all-clues", "the digits look alike, so all are clues"),
        Reading::Undecided => (
            "undecided",
            "the colours do not say which digits are answers, so all are clues (see --entries)",
        ),
        Reading::ColouredEntries => ("coloured-entries", "the coloured digits are the entries"),
        Reading::FilledEntries => {
            ("filled-entries", "the digits on a coloured fill are the entries")
        }
        Reading::ColouredClues => ("coloured-clues", "the coloured digits are the clues"),
        Reading::FilledClues => ("filled-clues", "the digits on a coloured fill are the clues"),
        Reading::Recorded => ("recorded", "the styles of an earlier run say which is which"),
        Reading::Chosen(Entries::None) => ("chosen", "all are clues, as --entries says"),
        Reading::Chosen(_) => ("chosen", "--entries says which is which"),
        Reading::SecondField => ("second-field", "the second field holds the entries"),
        Reading::Against => ("against", "the clues come from --against"),
    }
}

/// Everything that is wrong with the grid, one sentence each.
pub fn findings(outcome: &Outcome, job: Job) -> Vec<String> {
    if outcome.status.is_success() && (outcome.mistakes().is_empty() || job == Job::Rate) {
        return Vec::new();
    }
    let names = outcome.names();
    let shown = outcome.shown();
    let mut said: Vec<String> =
        outcome.malformed().map(|malformed| capitalised(&malformed.cause)).into_iter().collect();
    said.extend(outcome.bad_cells().iter().map(|(cell, text)| {
        match text.starts_with("nothing") || text.starts_with("more than") {
            true => format!("{} holds {text}", names.cell(*cell)),
            false => format!(
                "{} holds {text}, which is neither a digit from 1 to 9 nor a blank",
                names.cell(*cell)
            ),
        }
    }));
    said.extend(conflicts(
        &outcome.clues.only(outcome.red | outcome.magenta),
        &shown,
        outcome,
        &names,
    ));
    for (cell, clue) in outcome.clues.only(outcome.altered).digits() {
        let change = shown.get(cell).map_or("erased".into(), |digit| format!("changed to {digit}"));
        said.push(format!("The clue {clue} in {} was {change}", names.cell(cell)));
    }
    for (cell, digit) in outcome.entries.only(outcome.wrong).digits() {
        let (name, right) =
            (names.cell(cell), outcome.solution.and_then(|solution| solution.get(cell)));
        said.push(match (job, right) {
            (Job::Solve, Some(right)) => {
                format!("{name} held {digit}, which is replaced by {right}")
            }
            (Job::Check, Some(right)) => format!("{name} holds {digit} and should hold {right}"),
            _ => format!("The {digit} in {name} is wrong"),
        });
    }
    said.extend(verdict(outcome, job));
    if outcome.status == Status::Multiple
        && !outcome.entries.is_empty()
        && outcome.location.sheet().is_some()
    {
        said.push("If the entries are clues too, add --entries none".into());
    }
    if outcome.reading == Reading::ColouredClues && !outcome.wrong.is_empty() {
        said.push("If the plain digits are the clues, one of them may be mistyped: add --entries coloured".into());
    }
    said.iter().map(|sentence| printable(sentence).into()).collect()
}

fn capitalised(text: &str) -> String {
    let is_cell_name = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    text.chars()
        .enumerate()
        .map(
            |(index, symbol)| {
                if index == 0 && !is_cell_name { symbol.to_ascii_uppercase() } else { symbol }
            },
        )
        .collect()
}

/// Such as "B3 and F3 both hold 7 in row 3".
fn conflicts(clues: &Grid, shown: &Grid, outcome: &Outcome, names: &Names) -> Vec<String> {
    let marked = shown.only(outcome.red | outcome.magenta);
    // Clues that clash in the puzzle may have been altered on the sheet.
    let marked = if marked.has_clash() { marked } else { *clues };
    let mut groups: Vec<(CellSet, Digit, House)> = Vec::new();
    for house in [HouseKind::Row, HouseKind::Column, HouseKind::Box]
        .into_iter()
        .flat_map(House::of_kind)
        .filter(|_| !outcome.red.is_empty())
    {
        for digit in Digit::all() {
            let cells = house.cells().filter(|cell| marked.get(cell) == Some(digit));
            if cells.len() > 1 && !groups.iter().any(|(known, ..)| (cells - *known).is_empty()) {
                groups.push((cells, digit, house));
            }
        }
    }
    let sentence = |(cells, digit, house): (CellSet, Digit, House)| {
        format!(
            "{} {} hold {digit} in {}",
            cell_list(cells, names),
            if cells.len() == 2 { "both" } else { "all" },
            names.say_house(house, crate::words::Voice::LIBRARY)
        )
    };
    groups.into_iter().map(sentence).collect()
}

fn verdict(outcome: &Outcome, job: Job) -> Option<String> {
    Some(match (outcome.status, job, outcome.solution) {
        (Status::Multiple, Job::Solve, Some(_)) => "The clues allow more than one solution, and this is one of them".into(),
        (Status::Multiple, Job::Solve, None) => "The clues allow more than one solution, and none keeps the entries, so no digit is changed".into(),
        (Status::Multiple, ..) => "The clues allow more than one solution".into(),
        (Status::Unsolvable, ..) => "No digits clash, yet the clues have no solution".into(),
        (Status::Wrong, _, None) => "The clues allow more than one solution, and none keeps these entries".into(),
        (Status::GaveUp, ..) => format!("The engine gave up after {}; raise --max-tries or use the fast engine", counted(outcome.tries.unwrap_or(0), "try")),
        _ => return None,
    })
}

/// Whether `check` has found a mistake and cannot tell whose it is.
pub fn lacks_entries(outcome: &Outcome, job: Job) -> bool {
    job == Job::Check
        && matches!(outcome.status, Status::Conflict | Status::Unsolvable)
        && outcome.entries.is_empty()
        && outcome.reading != Reading::Against
}

pub const NO_ENTRIES: &str = "No entries were told from the clues, so the mistake may be in either; name the puzzles with --against, or the answers' look with --entries";

/// The technique's title as it stands within a sentence: "hidden single", but "XY-wing".
pub fn technique(technique: Technique) -> String {
    let title = technique.title();
    let starts_with_word = title.as_bytes().get(1).is_some_and(u8::is_ascii_lowercase)
        && technique != Technique::Nishio;
    if starts_with_word { title.to_lowercase() } else { title.into() }
}

/// A step, or as much of it as the user wants to know.
pub fn step(step: &Step, names: &Names, reveal: Reveal) -> String {
    match reveal {
        Reveal::Where => format!("Look at {}.", step.area(names)),
        Reveal::Technique => {
            format!("Look at {}: {}.", step.area(names), technique(step.technique))
        }
        Reveal::All => step.text(names),
    }
}

/// Why a grid that is in order has no steps.
pub fn no_steps(outcome: &Outcome, context: &Context<'_>) -> Option<&'static str> {
    let is_due = matches!(context.job, Job::Hint | Job::Explain)
        && outcome.status == Status::Solved
        && outcome.steps.is_empty();
    is_due.then(|| {
        if outcome.shown().count() == 81 {
            "The grid is full and right"
        } else {
            "That technique does not apply here"
        }
    })
}

/// The rating as a number, or the words for one off the scale.
pub fn rating(difficulty: &Difficulty) -> String {
    difficulty.rating.map_or("harder than 9.x".into(), |rating| rating.to_string())
}

/// How many of the user's cells are right, wrong and blank. A full grid with no entries counts as all theirs.
pub fn score(outcome: &Outcome) -> [usize; 3] {
    let (shown, mistakes) = (outcome.shown().filled(), outcome.mistakes());
    let theirs = if outcome.entries.is_empty() && shown == CellSet::ALL {
        shown
    } else {
        outcome.entries.filled()
    };
    let is_judged = outcome.solution.is_some() || outcome.status == Status::Conflict;
    match outcome.malformed() {
        Some(_) => [0, mistakes.len(), 0],
        None => [
            if is_judged { (theirs - mistakes).len() } else { 0 },
            mistakes.len(),
            (!shown - mistakes).len(),
        ],
    }
}

//! An outcome as named values, and those as JSON Lines or CSV.

use std::borrow::Cow;
use std::io::Write;

use super::{Context, Reveal, words};
use crate::formats::text::export::{inert, push_csv_field};
use crate::grid::{CellSet, Grid};
use crate::jobs::{Job, Outcome};
use crate::logic::{Candidate, Difficulty, Names, Step};
use crate::sheet::NewValue;

#[derive(Clone, Debug)]
pub enum Datum<'a> {
    Null,
    Flag(bool),
    Count(u64),
    /// Printed with this many decimals.
    Decimal(f64, usize),
    Seconds(f64),
    /// Text of ours or of the user's.
    Text(Cow<'a, str>),
    Grid(Grid),
    Cells(CellSet),
    List(Vec<Datum<'a>>),
    Object(Record<'a>),
}

pub type Record<'a> = Vec<(&'static str, Datum<'a>)>;

impl<'a> Datum<'a> {
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(text.into())
    }

    /// The datum for a value, or null for none.
    pub fn maybe<T>(value: Option<T>, datum: impl FnOnce(T) -> Self) -> Self {
        value.map_or(Self::Null, datum)
    }
}

/// Every outcome of one job has the same keys.
pub fn of_outcome<'a>(outcome: &'a Outcome, context: &Context<'a>) -> Record<'a> {
    let location = &outcome.location;
    let mut record = Vec::with_capacity(24);
    record.extend([
        ("file", Datum::maybe(context.file, Datum::text)),
        ("sheet", Datum::maybe(location.sheet(), Datum::text)),
        ("range", Datum::maybe(location.range(), Datum::text)),
        ("line", Datum::maybe(location.line(), Datum::Count)),
        ("clues", Datum::Grid(outcome.clues)),
        ("entries", Datum::Grid(outcome.entries)),
        ("status", Datum::text(outcome.status.name())),
        ("solutions", Datum::Count(outcome.solutions.into())),
        (
            "solution",
            Datum::maybe(outcome.solution.filter(|_| context.reveal == Reveal::All), Datum::Grid),
        ),
        ("tries", Datum::maybe(outcome.tries, Datum::Count)),
        ("seconds", Datum::maybe(outcome.seconds, Datum::Seconds)),
        ("red", Datum::Cells(outcome.red)),
        ("magenta", Datum::Cells(outcome.magenta)),
        ("wrong", Datum::Cells(outcome.wrong)),
        ("altered", Datum::Cells(outcome.altered)),
        ("bad", Datum::Cells(outcome.bad)),
    ]);
    match context.job {
        Job::Rate => record.extend(of_difficulty(outcome.difficulty())),
        Job::Hint | Job::Explain => {
            let names = outcome.names();
            record.push((
                "steps",
                Datum::List(
                    outcome
                        .steps
                        .iter()
                        .map(|step| of_step(step, &names, context.reveal))
                        .collect(),
                ),
            ));
        }
        Job::Solve | Job::Check => {}
    }
    record.extend([
        ("hidden", Datum::Flag(location.is_hidden())),
        ("reading", Datum::text(words::reading(outcome.reading).0)),
        (
            "findings",
            Datum::List(
                words::findings(outcome, context.job).into_iter().map(Datum::text).collect(),
            ),
        ),
    ]);
    record
}

pub fn of_difficulty(difficulty: Option<&Difficulty>) -> Record<'static> {
    let counts = |difficulty: &Difficulty| {
        difficulty
            .counts
            .iter()
            .map(|&(technique, count)| (technique.name(), Datum::Count(count.into())))
            .collect()
    };
    vec![
        (
            "rating",
            Datum::maybe(difficulty.and_then(|difficulty| difficulty.rating), |rating| {
                Datum::Decimal(rating.as_f64(), 1)
            }),
        ),
        ("level", Datum::maybe(difficulty, |difficulty| Datum::text(difficulty.level.name()))),
        ("score", Datum::maybe(difficulty, |difficulty| Datum::Count(difficulty.score.into()))),
        (
            "hardest",
            Datum::maybe(difficulty.and_then(|difficulty| difficulty.hardest), |hardest| {
                Datum::text(hardest.name())
            }),
        ),
        ("techniques", Datum::maybe(difficulty.map(counts), Datum::Object)),
    ]
}

fn of_step(step: &Step, names: &Names, reveal: Reveal) -> Datum<'static> {
    let candidate = |candidate: &Candidate| {
        Datum::Object(vec![
            ("cell", Datum::text(candidate.cell.to_string())),
            ("digit", Datum::Count(candidate.digit.get().into())),
        ])
    };
    let candidates = |candidates: &[Candidate]| {
        Datum::List(candidates.iter().filter(|_| reveal == Reveal::All).map(candidate).collect())
    };
    let is_named = reveal != Reveal::Where;
    Datum::Object(vec![
        ("technique", Datum::maybe(is_named.then(|| step.technique.name()), Datum::text)),
        (
            "rating",
            Datum::maybe(step.rating.filter(|_| is_named), |rating| {
                Datum::Decimal(rating.as_f64(), 1)
            }),
        ),
        ("text", Datum::text(words::step(step, names, reveal))),
        ("placements", candidates(&step.placements)),
        ("eliminations", candidates(&step.eliminations)),
    ])
}

pub fn push_json_line(record: &Record<'_>, out: &mut Vec<u8>) {
    push_json_object(record, out);
    out.push(b'\n');
}

fn push_json_object(record: &Record<'_>, out: &mut Vec<u8>) {
    out.push(b'{');
    push_joined(record, b",", out, |(key, datum), out| {
        out.push(b'"');
        out.extend_from_slice(key.as_bytes());
        out.extend_from_slice(b"\":");
        push_json(datum, out);
    });
    out.push(b'}');
}

fn push_json(datum: &Datum<'_>, out: &mut Vec<u8>) {
    let enclosed = |[open, close]: [u8; 2], out: &mut Vec<u8>, push: &dyn Fn(&mut Vec<u8>)| {
        out.push(open);
        push(out);
        out.push(close);
    };
    match datum {
        Datum::Null => out.extend_from_slice(b"null"),
        Datum::Text(text) => enclosed(*b"\"\"", out, &|out| push_json_text(text, out)),
        Datum::Grid(_) => enclosed(*b"\"\"", out, &|out| push_plain(datum, out)),
        Datum::Cells(cells) => enclosed(*b"[]", out, &|out| {
            push_joined(cells.iter(), b",", out, |cell, out| drop(write!(out, "\"{cell}\"")))
        }),
        Datum::List(items) => {
            enclosed(*b"[]", out, &|out| push_joined(items, b",", out, push_json))
        }
        Datum::Object(record) => push_json_object(record, out),
        Datum::Flag(_) | Datum::Count(_) | Datum::Decimal(..) | Datum::Seconds(_) => {
            push_plain(datum, out)
        }
    }
}

/// Escapes more than JSON demands, so that no control code reaches a terminal.
fn push_json_text(text: &str, out: &mut Vec<u8>) {
    for symbol in text.chars() {
        match symbol {
            '"' | '\\' => out.extend([b'\\', symbol as u8]),
            ' '..='~' => out.push(symbol as u8),
            _ if words::steers_terminal(symbol) => {
                drop(write!(out, "\\u{:04x}", u32::from(symbol)))
            }
            _ => out.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
}

/// The datum as one piece of text, without quotes.
fn push_plain(datum: &Datum<'_>, out: &mut Vec<u8>) {
    match datum {
        Datum::Null => {}
        Datum::Flag(flag) => out.extend_from_slice(if *flag { b"true" } else { b"false" }),
        Datum::Count(count) => NewValue::Count(*count).push_to(out),
        Datum::Decimal(number, decimals) => {
            drop(write!(out, "{:.decimals$}", if number.is_finite() { *number } else { 0.0 }))
        }
        Datum::Seconds(seconds) => NewValue::Seconds(*seconds).push_to(out),
        Datum::Text(text) => out.extend_from_slice(text.as_bytes()),
        Datum::Grid(grid) => NewValue::Grid(grid).push_to(out),
        Datum::Cells(cells) => {
            push_joined(cells.iter(), b" ", out, |cell, out| drop(write!(out, "{cell}")))
        }
        Datum::List(items) => push_joined(items, b"; ", out, push_plain),
        Datum::Object(record) => match record.iter().find(|(key, _)| *key == "text") {
            Some((_, text)) => push_plain(text, out),
            None => push_joined(record, b" ", out, |(key, datum), out| {
                let _ = write!(out, "{key}:");
                push_plain(datum, out);
            }),
        },
    }
}

pub fn plain(datum: &Datum<'_>) -> String {
    let mut bytes = Vec::new();
    push_plain(datum, &mut bytes);
    words::printable(&String::from_utf8_lossy(&bytes)).into()
}

pub fn push_csv_header(record: &Record<'_>, out: &mut Vec<u8>) {
    push_joined(record, b",", out, |(key, _), out| out.extend_from_slice(key.as_bytes()));
    out.push(b'\n');
}

pub fn push_csv_row(record: &Record<'_>, out: &mut Vec<u8>) {
    push_joined(record, b",", out, |(_, datum), out| match datum {
        Datum::Text(text) if text == "-" => out.push(b'-'),
        Datum::Text(_) | Datum::List(_) | Datum::Object(_) => {
            push_csv_field(&inert(&plain(datum)), b',', out)
        }
        // The quotes tell an importer that 81 digits are text.
        Datum::Grid(_) => push_json(datum, out),
        _ => push_plain(datum, out),
    });
    out.push(b'\n');
}

fn push_joined<T>(
    items: impl IntoIterator<Item = T>,
    separator: &[u8],
    out: &mut Vec<u8>,
    push: impl Fn(T, &mut Vec<u8>),
) {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.extend_from_slice(separator);
        }
        push(item, out);
    }
}

//! Checks the basic techniques against a public library of positions with pencil marks.

use super::candidate::{Candidate, CandidateSet};
use super::position::{Effect, Position};
use super::rating::Rating;
use super::reason::Reason;
use super::request::{Deduction, GO_ON, Limits, Request};
use super::technique::Technique;
use super::techniques::Scanner;
use crate::grid::{Cell, Digit};

/// The technique that the library means by a code.
fn technique(code: &str) -> Option<Technique> {
    Some(match code {
        "0000" => Technique::FullHouse,
        "0002" => Technique::HiddenSingle,
        "0003" => Technique::NakedSingle,
        "0100" => Technique::Pointing,
        "0101" => Technique::Claiming,
        "0200" | "0110-1" => Technique::NakedPair,
        "0201" | "0111-1" => Technique::NakedTriple,
        "0202" => Technique::NakedQuad,
        "0210" => Technique::HiddenPair,
        "0211" => Technique::HiddenTriple,
        "0212" => Technique::HiddenQuad,
        "0300" => Technique::XWing,
        "0301" => Technique::Swordfish,
        "0302" => Technique::Jellyfish,
        "0800" => Technique::XyWing,
        "0801" => Technique::XyzWing,
        _ => return None,
    })
}

/// Reads a list such as `436 257`, where each item is a digit, a row and a column.
fn candidates(list: &str) -> CandidateSet {
    let candidate = |item: &str| {
        let [digit, row, column] = [0, 1, 2].map(|index| item.as_bytes()[index] - b'0');
        let cell = Cell::at(usize::from(row) - 1, usize::from(column) - 1);
        Candidate { cell, digit: Digit::new(digit).unwrap() }
    };
    list.split_whitespace().map(candidate).collect()
}

/// What each step of the technique would place or remove.
fn all_steps(position: &Position, technique: Technique) -> Vec<CandidateSet> {
    let mut found = Vec::new();
    let mut take = |step: &Deduction, _: &dyn Fn() -> Reason| {
        found.push(match step.effect {
            Effect::Place(candidate) => CandidateSet::from_iter([candidate]),
            Effect::Remove(candidates) => candidates,
        });
        GO_ON
    };
    let limits = Limits { max_loop: None, only: vec![technique] };
    Scanner::new().run(position, &mut Request::new(&limits, &mut take), Rating::MAX);
    found
}

#[test]
#[ignore = "needs ../shared"]
fn the_expected_step_is_among_those_found() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/puzzles/technique-cases.txt");
    let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    let (mut checked, mut missed) = (0, Vec::new());
    for line in text.lines() {
        let fields: Vec<_> = line.split(':').collect();
        let ["", code, _, givens, deleted, removed, placed, ..] = fields[..] else { continue };
        let Some(technique) = technique(code) else { continue };
        let mut position = Position::new(&givens.replace('+', "").parse().unwrap());
        position.apply(&Effect::Remove(candidates(deleted)));
        let expected = candidates(&format!("{removed} {placed}"));
        let found = all_steps(&position, technique);
        // The library counts a subset that lies in both a box and a line as one step.
        let in_two_houses = |one: &CandidateSet| {
            found.iter().any(|other| expected == one.iter().chain(other.iter()).collect())
        };
        if !(found.contains(&expected) || code.ends_with("-1") && found.iter().any(in_two_houses)) {
            missed.push(line);
        }
        checked += 1;
    }
    assert!(checked > 300, "only {checked} cases were read");
    assert!(missed.is_empty(), "{} missed: {missed:#?}", missed.len());
}

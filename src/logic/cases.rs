//! Checks the techniques against a public library of positions with pencil marks.

use super::candidate::{Candidate9, CandidateSet};
use super::inquiry::{Deduction, GO_ON, Limits, StepOrder};
use super::position::{Effect, Position};
use super::rating::Rating;
use super::reason::Reason;
use super::technique::Technique::{self, *};
use super::techniques::Scanner;
use crate::grid::{Cell9, CellSet9, Digit9, Grid};

/// The lines of a grouped loop and an ALS chain that we do not find.
const OUT_OF_REACH: [usize; 2] = [1253, 1455];

/// How the library's step has to stand to ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Same,
    /// The library counts two steps that share cells as one.
    TwoSteps,
    /// Our loop, or our pair of doubly linked sets, removes more.
    PartOfOne,
}

/// The technique that the library means by a code. It is `None` for those that we lack.
fn meaning(code: &str) -> Option<(Technique, Likeness)> {
    let (code, variant) = code.split_once('-').unwrap_or((code, ""));
    let technique = match code {
        "0000" => FullHouse,
        "0002" => HiddenSingle,
        "0003" => NakedSingle,
        "0100" => Pointing,
        "0101" => Claiming,
        "0200" | "0110" => NakedPair,
        "0201" | "0111" => NakedTriple,
        "0202" => NakedQuad,
        "0210" => HiddenPair,
        "0211" => HiddenTriple,
        "0212" => HiddenQuad,
        "0300" => XWing,
        "0301" => Swordfish,
        "0302" => Jellyfish,
        "0310" => FinnedXWing,
        "0311" | "03111" => FinnedSwordfish,
        "0312" | "03121" => FinnedJellyfish,
        "0320" => SashimiXWing,
        "0321" | "03211" => SashimiSwordfish,
        "0322" | "03221" => SashimiJellyfish,
        "0400" => Skyscraper,
        "0401" | "0404" => TwoStringKite,
        "0402" | "0405" => EmptyRectangle,
        "0403" => TurbotFish,
        "0500" | "0501" => SimpleColouring,
        "0502" | "0503" => MultiColouring,
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => UniqueRectangle,
        "0606" => HiddenRectangle,
        "0607" | "0608" => AvoidableRectangle,
        "0610" => Bug,
        "0701" => XChain,
        "0702" => XyChain,
        "0703" => RemotePair,
        "0706" | "0707" | "0708" => Aic,
        "0709" | "0710" | "0711" => GroupedAic,
        "0800" => XyWing,
        "0801" => XyzWing,
        "0803" => WWing,
        "0901" => AlsXz,
        "0902" => AlsXyWing,
        "0903" => AlsChain,
        "0904" => DeathBlossom,
        "1101" => SueDeCoq,
        _ => return None,
    };
    let likeness = match (code, variant) {
        ("0110" | "0111" | "0404" | "0405" | "0502" | "0602", _) => Likeness::TwoSteps,
        ("03111" | "03121" | "03211" | "03221", _) => Likeness::TwoSteps,
        ("0706" | "0709", _) | ("0901", "2") => Likeness::PartOfOne,
        _ => Likeness::Same,
    };
    Some((technique, likeness))
}

/// Reads a list such as `436 257`, where each item is a digit, a row and a column.
fn candidates(list: &str) -> CandidateSet {
    let candidate = |item: &str| {
        let [digit, row, column] = [0, 1, 2].map(|index| item.as_bytes()[index] - b'0');
        let cell = Cell9::at(usize::from(row) - 1, usize::from(column) - 1);
        Candidate9 { cell, digit: Digit9::new(digit).unwrap() }
    };
    list.split_whitespace().map(candidate).collect()
}

/// Reads a grid in which a `+` comes before each entry.
fn position(digits: &str, deleted: &str) -> Position {
    let grid: Grid = digits.replace('+', "").parse().unwrap();
    let signs = digits.match_indices('+').enumerate();
    let entries: CellSet9 =
        signs.map(|(before, sign)| Cell9::from_index(sign.0 - before)).collect();
    let mut position = Position::new(&grid).with_clues(grid.filled() - entries);
    position.apply(&Effect::Remove(candidates(deleted)));
    position
}

/// The effect of every step of the technique.
fn all_effects(position: &Position, technique: Technique) -> Vec<Effect> {
    let mut found = Vec::new();
    let mut take = |step: &Deduction, _: &dyn Fn() -> Reason| {
        found.push(step.effect);
        GO_ON
    };
    let limits = Limits { only: vec![technique], order: StepOrder::Human, ..Limits::default() };
    Scanner::new(&limits).run(position, &limits, &mut take, Rating::MAX);
    found
}

/// The closest likeness of any of the steps to the expected one.
fn closest(position: &Position, found: &[Effect], removed: &str, placed: &str) -> Option<Likeness> {
    if let Some(placed) = candidates(placed).iter().next() {
        return found.contains(&Effect::Place(placed)).then_some(Likeness::Same);
    }
    let expected = candidates(removed);
    // The library places a digit by removing the cell's other candidates.
    let removal = |effect: &Effect| match *effect {
        Effect::Place(it) => {
            position.marks_in(CellSet9::of(it.cell)).iter().filter(|&mark| mark != it).collect()
        }
        Effect::Remove(removed) => removed,
    };
    let found: Vec<CandidateSet> = found.iter().map(removal).collect();
    let parts: Vec<_> = found.iter().filter(|&&step| step | expected == expected).collect();
    if found.contains(&expected) {
        Some(Likeness::Same)
    } else if found.iter().any(|&step| step | expected == step) {
        Some(Likeness::PartOfOne)
    } else {
        let joined = parts.iter().any(|&&one| parts.iter().any(|&&other| one | other == expected));
        joined.then_some(Likeness::TwoSteps)
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_expected_step_is_among_those_found() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/puzzles/technique-cases.txt");
    let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    let (mut checked, mut missed) = (0, Vec::new());
    for (line, number) in text.lines().zip(1..) {
        let fields: Vec<_> = line.split(':').collect();
        let ["", code, _, digits, deleted, removed, placed, ..] = fields[..] else { continue };
        let Some((technique, allowed)) = meaning(code) else { continue };
        let position = position(digits, deleted);
        let mut found = all_effects(&position, technique);
        // One of a Siamese pair of fish may be finned and the other sashimi.
        match code {
            "03111" => found.extend(all_effects(&position, SashimiSwordfish)),
            "03121" => found.extend(all_effects(&position, SashimiJellyfish)),
            _ => {}
        }
        let likeness = closest(&position, &found, removed, placed);
        let passes = match code.ends_with("-x") {
            true => found.is_empty(),
            false => likeness == Some(Likeness::Same) || likeness == Some(allowed),
        };
        if !passes {
            missed.push(number);
        }
        checked += 1;
    }
    assert_eq!(checked, 1053);
    assert_eq!(missed, OUT_OF_REACH);
}

//! Keeps what is no one's work out of hints and grades: hidden grids, stored solutions, and working.

use std::sync::LazyLock;

use super::Settings;
use crate::find::{Doubt, FoundGrids};
use crate::jobs::kinship::{given_solutions, has_entries, shuffled_copies, solved_puzzles};
use crate::jobs::{Job, Reveal};
use crate::sheet::Found;
use crate::words::words_of_any_language;

/// Takes the grids of each sheet of a workbook, or those of a stretch of text.
pub fn set_aside(sheets: &mut [&mut FoundGrids], settings: &Settings) {
    let copies = shuffled_copies(&all(sheets));
    drop_where(sheets, copies);
    let is_named = !settings.sheets.is_empty();
    let job = settings.task.job;
    if job == Job::Check && sheets.len() > 1 {
        mark_sheets_of_solutions(sheets);
    }
    let mut given =
        if job == Job::Check { given_solutions(&all(sheets)) } else { Vec::new() }.into_iter();
    for found in sheets.iter_mut().flat_map(|sheet| &mut sheet.found) {
        let location = &mut found.location;
        location.is_no_work |= given.next() == Some(true)
            || location.hidden && !(is_named && location.is_on_hidden_sheet);
    }
    if job == Job::Hint || job == Job::Check && settings.reveal != Reveal::All {
        withhold(sheets, job == Job::Hint);
    }
}

fn all<'a>(sheets: &'a [&mut FoundGrids]) -> Vec<&'a Found> {
    sheets.iter().flat_map(|sheet| &sheet.found).collect()
}

fn drop_where(sheets: &mut [&mut FoundGrids], is_dropped: Vec<bool>) {
    let mut is_dropped = is_dropped.into_iter();
    sheets.iter_mut().for_each(|sheet| sheet.found.retain(|_| is_dropped.next() == Some(false)));
}

/// Such as "Solutions 1-10" or "Answer key", and not "My answers".
fn names_solutions(sheet: &str) -> bool {
    static WORDS: LazyLock<Vec<&str>> =
        LazyLock::new(|| words_of_any_language("header-solutions-sheet"));
    let name = sheet.to_lowercase();
    let words =
        name.split(|it: char| !it.is_alphabetic()).filter(|&word| !matches!(word, "" | "sudoku"));
    words.clone().next().is_some() && words.into_iter().all(|word| WORDS.contains(&word))
}

/// A pupil may work on a sheet of their own, so only its name tells that a sheet came with the puzzles.
fn mark_sheets_of_solutions(sheets: &mut [&mut FoundGrids]) {
    let is_so_named = |found: &Found| found.location.sheet().is_some_and(names_solutions);
    if !sheets.iter().filter_map(|sheet| sheet.found.first()).any(is_so_named) {
        return;
    }
    let mut grids = all(sheets);
    // Wherever the sheet lies, its solutions are the later copies.
    grids.sort_by_key(|found| is_so_named(found));
    let solves_elsewhere = |(found, puzzle): (&&Found, Option<usize>)| {
        is_so_named(found).then(|| puzzle.is_some_and(|puzzle| !is_so_named(grids[puzzle])))
    };
    let solving: Vec<bool> =
        grids.iter().zip(solved_puzzles(&grids)).filter_map(solves_elsewhere).collect();
    let mut solving = solving.into_iter();
    // Where the work is plainly elsewhere, a slip in the solutions does not make them the pupil's.
    let is_done_elsewhere = grids.iter().any(|found| !is_so_named(found) && has_entries(found));
    for sheet in sheets.iter_mut().filter(|sheet| sheet.found.first().is_some_and(is_so_named)) {
        let count = solving.by_ref().take(sheet.found.len()).filter(|&solves| solves).count();
        let is_stored = |found: &Found| found.digits.is_full() && !has_entries(found);
        let is_key =
            count == sheet.found.len() || is_done_elsewhere && sheet.found.iter().all(is_stored);
        sheet.found.iter_mut().for_each(|found| found.location.is_no_work = is_key);
    }
}

/// For `hint`, a finished copy of a puzzle is a spoiler even if it is the user's own.
fn withhold(sheets: &mut [&mut FoundGrids], is_for_hint: bool) {
    let grids = all(sheets);
    let mut withheld: Vec<bool> = grids.iter().map(|found| found.location.is_no_work).collect();
    if is_for_hint {
        for (withheld, puzzle) in withheld.iter_mut().zip(solved_puzzles(&grids)) {
            *withheld |= puzzle.is_some_and(|puzzle| !grids[puzzle].location.is_no_work);
        }
    }
    let is_all = !withheld.is_empty() && !withheld.contains(&false);
    drop_where(sheets, withheld);
    if let Some(sheet) = sheets.first_mut().filter(|_| is_all) {
        sheet.doubts.push(Doubt::AllHidden);
    }
}

//! What the press of a button does to the selection, or else to the sheet.

use std::collections::{BTreeMap, BTreeSet};

use super::errand::{Heard, on_grids};
use super::terms::{Button, Next, Press, Reaction, corners_of};
use super::{hint, new_puzzle, watch};
use crate::formats::cells::{CellBlock, CellChange, CellData};
use crate::grid::Shape;
use crate::jobs::{Job, Reveal, Status};
use crate::logic::Level;
use crate::ops::session::Session;
use crate::ops::{Input, Output, Request};
use crate::render::Outcome;
use crate::sheet::{Address, Area, GridRange};
use crate::solver::Engine;
use crate::words::{Failure, Prompt, Rebuff, Say, Voice};

/// A bar above a sheet has room for no more.
const MOST_LINES: usize = 5;

/// A refusal is a reaction too.
pub fn press(session: &Session<'_>, press: &Press) -> Reaction {
    let voice = session.voice();
    let reaction = match (&press.watched, session.request.inputs.first()) {
        (Some(watched), _) => watch::next_frame(press, watched.clone(), voice),
        (None, Some(Input::Cells(block))) => {
            let reaction = match press.button {
                Button::New => new_puzzle::draw(press, block, voice),
                _ => on_sheet(session.request, press, block, voice),
            };
            reaction.map(|it| unless_protected(it, press, block, voice))
        }
        _ => Err(Failure::NoInput),
    };
    reaction.unwrap_or_else(|failure| warning(voice.as_sentence(&failure.say(voice))))
}

fn warning(text: String) -> Reaction {
    Reaction { text, is_warning: true, ..Reaction::default() }
}

/// What `check` has found can still be said.
fn unless_protected(
    reaction: Reaction,
    press: &Press,
    block: &CellBlock,
    voice: Voice,
) -> Reaction {
    if !block.is_protected || reaction.changes.is_empty() {
        return reaction;
    }
    let refusal = voice.as_sentence(&Rebuff::Protected.say(voice));
    warning(if press.button == Button::Check {
        format!("{}\n{refusal}", reaction.text)
    } else {
        refusal
    })
}

fn on_sheet(
    asked: &Request,
    press: &Press,
    block: &CellBlock,
    voice: Voice,
) -> Result<Reaction, Failure> {
    let mut request = Request {
        inputs: asked.inputs.clone(),
        language: asked.language,
        reveal: Reveal::Where,
        ..Request::default()
    };
    request.task.job = match press.button {
        Button::Check => Job::Check,
        Button::Hint => Job::Hint,
        Button::Pencil => Job::Pencil,
        Button::Rate => Job::Rate,
        Button::Reset => Job::Reset,
        _ => Job::Solve,
    };
    aim(&mut request, press, block)?;
    if press.button == Button::Watch {
        request.task.engine = Engine::Vba;
    }
    // Nested chains take seconds, which is too long for a whole list.
    request.task.limits.deep = press.button == Button::Hint;
    let mut heard = on_grids(request.clone());
    let is_extreme = |it: &Outcome| it.difficulty().is_some_and(|it| it.level == Level::Extreme);
    let is_short = heard.outcomes.len() <= MOST_LINES;
    if press.button == Button::Rate && is_short && heard.outcomes.iter().any(is_extreme) {
        request.task.limits.deep = true;
        heard = on_grids(request);
    }
    let fills_blanks = matches!(press.button, Button::Solve | Button::Pencil | Button::Watch);
    if fills_blanks && let Some(cell) = formula_in_a_blank(block, &heard.outcomes) {
        return Err(Rebuff::Formula(cell).into());
    }
    let in_stages = match (press.button, heard.outcomes.first()) {
        (Button::Hint, Some(outcome)) => hint::next_stage(press, outcome, voice),
        (Button::Watch, Some(outcome)) => watch::begin(press, outcome, &heard.changes, voice)?,
        _ => None,
    };
    Ok(in_stages.unwrap_or_else(|| report(heard, press, voice)))
}

/// It would leave a lone grid half written. Among several, it may be a mere view of another.
fn formula_in_a_blank(block: &CellBlock, outcomes: &[Outcome]) -> Option<Area> {
    let [outcome] = outcomes else { return None };
    let range = outcome.location.place.range()?;
    let empty = block.cells.iter().filter(|cell| cell.is_formula && cell.text.is_empty());
    let empty: BTreeSet<_> = empty.map(CellData::address).collect();
    let mut blanks = outcome.clues.blanks().iter().map(|cell| range.address(cell));
    blanks.find(|it| empty.contains(it)).map(Area::of)
}

/// Narrows the request to the grids that the user means.
fn aim(request: &mut Request, press: &Press, block: &CellBlock) -> Result<(), Failure> {
    let selection = Area::of_corners(press.selection);
    let is_on_one = matches!(press.button, Button::Hint | Button::Watch);
    let side = selection.height() as usize;
    let is_square =
        selection.width() == selection.height() && (Shape::SIZES.contains(&side) || side == 11);
    request.within = Some(selection).filter(|it| it.first != it.last);
    let mut found = Vec::new();
    if is_on_one || is_square {
        let mut looking = Request { output: Output::None, ..request.clone() };
        looking.task.job = if is_on_one { request.task.job } else { Job::Check };
        found = on_grids(looking).outcomes;
    }
    let is_found = found
        .iter()
        .map(|it| it.location.place.area())
        .any(|it| it.includes(selection) || selection.includes(it));
    if press.is_grid || is_square && !is_found {
        let is_written =
            |cell: &CellData| !cell.text.is_empty() && selection.contains(cell.address());
        if !block.cells.iter().any(is_written) {
            return Err(Rebuff::NothingSelected.into());
        }
        let range: GridRange = selection.to_string().parse().map_err(Failure::Unparsed)?;
        request.ranges = vec![range];
    } else if is_on_one {
        let under_cursor = found.iter().find(|it| it.location.place.area().overlaps(selection));
        let unfinished =
            found.iter().find(|it| it.clues.count() + it.entries.count() < it.clues.values().len());
        let chosen = under_cursor.or(unfinished).or(found.first());
        request.within = chosen.map(|it| it.location.place.area()).or(request.within);
    }
    Ok(())
}

fn line(outcome: &Outcome, press: &Press, changes: &[CellChange], voice: Voice) -> String {
    let area = outcome.location.place.area();
    if press.button == Button::Reset && outcome.status != Status::Invalid {
        let is_changed =
            changes.iter().any(|it| area.contains(Address { row: it.row, column: it.column }));
        return if is_changed { Prompt::Erased(area) } else { Prompt::NothingErased(area) }
            .say(voice);
    }
    let view = outcome.view();
    let sentences = view.findings.iter().chain(&view.facts).map(|it| it.text(voice.language));
    Prompt::About(area, sentences.collect()).say(voice)
}

/// What is amiss comes first. A doubt is put to the user.
fn report(heard: Heard, press: &Press, voice: Voice) -> Reaction {
    let Heard { mut outcomes, changes, warnings, failures } = heard;
    let is_amiss = |it: &Outcome| !it.status.is_success();
    let is_warning = !failures.is_empty() || outcomes.iter().any(is_amiss);
    let mut counts: BTreeMap<Status, u64> = BTreeMap::new();
    outcomes.iter().for_each(|it| *counts.entry(it.status).or_default() += 1);
    outcomes.sort_by_key(|it| !is_amiss(it));
    let mut lines: Vec<String> =
        failures.iter().map(|error| voice.as_sentence(&error.failure.say(voice))).collect();
    lines.extend((outcomes.len() > MOST_LINES).then(|| Prompt::Counts(counts).say(voice)));
    lines.extend(warnings.iter().map(|it| voice.as_sentence(&it.text(voice.language))));
    lines.extend(outcomes.iter().take(MOST_LINES).map(|it| line(it, press, &changes, voice)));
    lines.truncate(MOST_LINES);

    let doubt = failures.iter().flat_map(|error| error.places()).next().map(|it| it.range.area());
    let slip = outcomes.first().filter(|_| press.button == Button::Hint).and_then(hint::first_slip);
    let next = doubt.map(|_| Next {
        label: Prompt::ReadAsGrid.say(voice),
        delay: None,
        press: Press { is_grid: true, ..press.clone() },
    });
    let (text, select) = (lines.join("\n"), doubt.or(slip).map(corners_of));
    Reaction { changes, square: None, select, text, is_warning, next }
}

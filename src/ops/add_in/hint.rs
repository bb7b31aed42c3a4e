//! A hint in stages: where to look, which technique, and the whole step.

use super::terms::{Next, Press, Reaction, corners_of};
use crate::render::Outcome;
use crate::sheet::Area;
use crate::words::{Prompt, Say, Voice};

/// The least area of the sheet that holds these cells of the grid.
fn around(outcome: &Outcome, cells: impl IntoIterator<Item = usize>) -> Option<Area> {
    let place = outcome.location.place;
    let area = |cell| place.range().map_or(place.area(), |range| Area::of(range.address(cell)));
    cells.into_iter().map(area).reduce(Area::union)
}

pub fn first_slip(outcome: &Outcome) -> Option<Area> {
    let faults = outcome.view().faults;
    around(outcome, [faults.bad, faults.red, faults.wrong].concat().into_iter().take(1))
}

/// `None` if there is no step to take. A position that has changed starts again at the first stage.
pub fn next_stage(press: &Press, outcome: &Outcome, voice: Voice) -> Option<Reaction> {
    let view = outcome.view();
    let (first, last) = view.steps.first().zip(view.steps.last())?;
    let marks = first.candidates.iter().flat_map(|marks| marks.to_le_bytes());
    let position = crc32fast::hash(&Vec::from_iter(first.digits.iter().copied().chain(marks)));
    let stage = press.hinted.filter(|it| it.0 == position).map_or(0, |it| it.1);
    let (language, area) = (voice.language, first.area.text(voice.language));
    let mut lines: Vec<String> = view.findings.iter().map(|it| it.text(language)).collect();
    let (cells, label) = match stage {
        0 => {
            lines.push(Prompt::LookAt(area, None).say(voice));
            (first.area_cells.clone(), Some(Prompt::WhichTechnique))
        }
        1 => {
            lines.push(Prompt::LookAt(area, Some(first.technique.text(language))).say(voice));
            (first.area_cells.clone(), Some(Prompt::ShowMe))
        }
        _ => {
            lines.extend(view.steps.iter().map(|step| step.text.text(language)));
            (last.placements.iter().map(|it| it.cell).collect(), None)
        }
    };
    let press = Press {
        hinted: Some((position, stage.saturating_add(1))),
        is_grid: false,
        ..press.clone()
    };
    Some(Reaction {
        select: around(outcome, cells).map(corners_of),
        text: lines.join("\n"),
        next: label.map(|label| Next { label: label.say(voice), delay: None, press }),
        ..Reaction::default()
    })
}

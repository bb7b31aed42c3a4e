//! The macro's search, played in the cells.
//!
//! The grid is first solved as usual, which is the step that can be undone and marks its blanks as
//! answers. Each frame then changes only what they hold, so a search that is stopped spoils no clue.

use super::terms::{Next, Press, Reaction, Watching};
use crate::formats::cells::{CellChange, CellValue};
use crate::grid::{Board, Shape};
use crate::ops::peek::replayed;
use crate::render::Outcome;
use crate::sheet::Address;
use crate::words::{Failure, Prompt, Say, Voice};

const MOST_FRAMES_A_SECOND: u32 = 20;

fn frame(press: &Press, watched: Watching, delay: u32, voice: Voice) -> Next {
    let press = Press { watched: Some(watched), ..press.clone() };
    Next { label: Prompt::Stop.say(voice), delay: Some(delay), press }
}

/// `None` if the macro would find no solution.
pub fn begin(
    press: &Press,
    outcome: &Outcome,
    changes: &[CellChange],
    voice: Voice,
) -> Result<Option<Reaction>, Failure> {
    let range = outcome.location.place.range().filter(|_| outcome.clues.as_grid().is_some());
    let range = range.ok_or(Failure::OnlyClassic)?;
    let Some(solution) = &outcome.solution else { return Ok(None) };
    let (mut blanks, mut figures) = (Vec::new(), Vec::new());
    for &CellChange { row, column, ref value, .. } in changes {
        match (
            outcome
                .clues
                .blanks()
                .iter()
                .find(|&cell| range.address(cell) == Address { row, column }),
            value,
        ) {
            (Some(cell), Some(_)) => blanks.push((cell, row, column)),
            (None, Some(value)) => figures.push((row, column, value.clone())),
            _ => {}
        }
    }
    let (clues, shown) = (outcome.clues.values().into(), solution.values().into());
    let watched =
        Watching { clues, shown, symbols: outcome.board().symbols, blanks, figures, moves: 0 };
    Ok(Some(Reaction {
        changes: changes.into(),
        text: Prompt::Watching.say(voice),
        next: Some(frame(press, watched, 0, voice)),
        ..Reaction::default()
    }))
}

pub fn next_frame(press: &Press, mut watched: Watching, voice: Voice) -> Result<Reaction, Failure> {
    let clues =
        Board::from_values(Shape::classic(), &watched.clues).ok_or(Failure::DamagedBoard)?;
    let now = replayed(&clues, watched.moves)?;
    let holding =
        |row, column, value| CellChange { value: Some(value), ..CellChange::at(row, column) };
    let symbol = |cell: usize| {
        let symbol = watched.symbols.get(usize::from(*now.digits.get(cell)?).checked_sub(1)?)?;
        Some(CellValue::typed(symbol))
    };
    let changed =
        watched.blanks.iter().filter(|it| now.digits.get(it.0) != watched.shown.get(it.0));
    let mut changes: Vec<CellChange> = changed
        .map(|&(cell, row, column)| holding(row, column, symbol(cell).unwrap_or_default()))
        .collect();
    let is_over = now.end.is_some();
    if is_over || watched.moves == 0 {
        let figure = |(row, column, value): &(u32, u32, CellValue)| {
            holding(*row, *column, if is_over { value.clone() } else { CellValue::default() })
        };
        changes.extend(watched.figures.iter().map(figure));
    }
    let speed = press.speed.max(1);
    let stride = speed.div_ceil(MOST_FRAMES_A_SECOND);
    (watched.shown, watched.moves) = (now.digits, now.moves + u64::from(stride));
    let delay = (1000 * u64::from(stride) / u64::from(speed)) as u32;
    Ok(Reaction {
        changes,
        text: if is_over { Prompt::Watched(now.tries) } else { Prompt::Watching }.say(voice),
        next: (!is_over).then(|| frame(press, watched, delay, voice)),
        ..Reaction::default()
    })
}

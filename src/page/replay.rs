//! The macro's search after any number of moves.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use super::said::Answer;
use crate::grid::Grid;
use crate::jobs::Status;
use crate::solver::{Move, Replay};
use crate::words::PageProblem;

struct Watched {
    clues: Grid,
    replay: Replay,
    moves: u64,
    tries: u64,
    last: Option<Move>,
}

thread_local! {
    /// The search as it was last shown. Going on from there is quick, and going back starts it anew.
    static WATCHED: RefCell<Option<Watched>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
pub struct Wanted {
    puzzle: Puzzle,
    moves: u64,
}

#[derive(Serialize)]
pub struct Frame {
    moves: u64,
    tries: u64,
    digits: Vec<u8>,
    last: Option<LastMove>,
    end: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LastMove {
    cell: usize,
    digit: u8,
    is_written: bool,
}

pub fn replay(wanted: Wanted) -> Answer<Frame> {
    let clues = *wanted.puzzle.clues()?.as_grid().ok_or(PageProblem::OnlyClassic)?;
    let start = || Watched { clues, replay: Replay::new(&clues), moves: 0, tries: 0, last: None };
    let resumed = WATCHED.take().filter(|last| last.clues == clues && last.moves <= wanted.moves);
    let mut watched = resumed.unwrap_or_else(start);
    while watched.moves < wanted.moves
        && let Some(made) = watched.replay.next()
    {
        watched.moves += 1;
        watched.tries += u64::from(made.is_written);
        watched.last = Some(made);
    }
    let end = if watched.replay.is_solved() { Status::Solved } else { Status::Unsolvable };
    let frame = Frame {
        moves: watched.moves,
        tries: watched.tries,
        digits: watched.replay.grid().values().into(),
        last: watched.last.map(|Move { cell, digit, is_written }| LastMove {
            cell: cell.index(),
            digit: digit.get(),
            is_written,
        }),
        end: watched.replay.is_over().then_some(end.name()),
    };
    WATCHED.set(Some(watched));
    Ok(frame)
}

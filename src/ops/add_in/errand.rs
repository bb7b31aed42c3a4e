//! A request made on behalf of a button or a formula, with all that came of it.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use crate::formats::cells::CellChange;
use crate::generator::Order;
use crate::grid::Board;
use crate::ops::session::Session;
use crate::ops::{Error, Event, Generate, Memory, Request, Summary, generate, grids};
use crate::render::Outcome;
use crate::words::{Failure, Message, Rebuff};

/// A spreadsheet stands still meanwhile.
const MOST_SECONDS: f64 = 10.0;

#[derive(Default)]
pub struct Heard {
    pub outcomes: Vec<Outcome>,
    pub changes: Vec<CellChange>,
    pub warnings: Vec<Message>,
    pub failures: Vec<Error>,
}

fn hear(request: Request, work: impl FnOnce(&Session<'_>) -> Result<Summary, Error>) -> Heard {
    let heard = Mutex::new(Heard::default());
    let host = Memory::new(|event| {
        let mut heard = heard.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            Event::Records(records) => heard.outcomes.extend(records.into_outcomes()),
            Event::Edits { changes, .. } => heard.changes.extend(changes),
            Event::Warning { message, .. } => heard.warnings.push(message),
            Event::Failed(error) => heard.failures.push(error),
            _ => {}
        }
        ControlFlow::Continue(())
    });

    let failure = work(&Session::new(&Request { records: true, ..request }, &host)).err();
    let mut heard = heard.into_inner().unwrap_or_else(PoisonError::into_inner);
    heard.failures.extend(failure);
    heard
}

pub fn on_grids(request: Request) -> Heard {
    hear(request, grids::run)
}

/// The first that `generate` gives for the order.
pub fn new_puzzle(order: Order) -> Result<Board, Failure> {
    let terms = Generate { order, timeout: Some(MOST_SECONDS), ..Generate::default() };
    let mut heard = hear(Request::default(), |session| generate::run(session, &terms));
    let failure = heard.failures.pop().map_or(Rebuff::NoneFound.into(), |error| error.failure);
    heard.outcomes.pop().map(|made| made.clues).ok_or(failure)
}

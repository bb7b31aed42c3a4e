//! The back catalogue, whose puzzles a collection leaves out.

use crate::jobs::{Job, Ledger};
use crate::ops::listed::ListedInput;
use crate::ops::pipeline::{Settings, visit_puzzles};
use crate::ops::session::Session;
use crate::ops::{Error, shielded};
use crate::words::Warning;

const AT_ONCE: usize = 4096;

/// It is read whole, whatever sheets, ranges and columns are chosen of the inputs.
pub fn read_catalogue(session: &Session<'_>, files: &[ListedInput]) -> Result<Ledger, Error> {
    let (ledger, mut settings) = (Ledger::default(), Settings::default());
    settings.task.job = Job::Rate;
    let mut waiting = Vec::new();
    for file in files.iter().take_while(|_| !session.is_stopped()) {
        let enter = |grid| {
            waiting.push(grid);
            if waiting.len() == AT_ONCE {
                ledger.enter(&std::mem::take(&mut waiting));
            }
        };
        let spare = |failure| {
            session.warn(file.name().as_deref(), failure);
            Ok(())
        };
        match shielded(|| {
            visit_puzzles(file.open(session.host, &settings)?, &settings, spare, enter)
        }) {
            Err(failure) if file.is_bystander(&failure) => {
                session.warn(file.name().as_deref(), Warning::FilePassedOver(failure))
            }
            Err(failure) => return Err(file.error(failure, session.voice())),
            Ok(passed_over) => {
                passed_over.into_iter().for_each(|it| session.warn(file.name().as_deref(), it))
            }
        }
    }
    ledger.enter(&waiting);
    Ok(ledger)
}

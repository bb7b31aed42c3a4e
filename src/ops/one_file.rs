//! The short way to do a job on one file.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::{Error, Event, Host, Memory, NamedBytes, Request, run};
use crate::render::Outcome;
use crate::words::{Failure, Language};

/// What [`process_bytes`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Processed {
    /// One for each grid, by sheet and then in reading order.
    pub records: Vec<Outcome>,
    /// The copy with the answers or marks, if one was wanted.
    pub copy: Option<NamedBytes>,
    /// Such as a block of digits that was passed over.
    pub warnings: Vec<String>,
    /// The grids that were left alone while others were done, such as one whose place is in doubt.
    pub errors: Vec<Error>,
}

/// Finds the grids in a file's bytes, does the job on them, and makes the copy that `request` asks for.
///
/// The format comes from the bytes; `name` only names the records, the errors and the copy.
///
/// # Errors
///
/// If the bytes cannot be read, no grid in them can, or the copy cannot be made.
pub fn process_bytes(
    name: &str,
    bytes: impl Into<Vec<u8>>,
    request: &Request,
) -> Result<Processed, Error> {
    let gathered = Gathered::new(request.language);
    let host = Memory::new(|event| gathered.hear(event));
    host.add(name, bytes.into());
    let (mut processed, written) = gathered.run(name.into(), request, &host)?;
    let is_fatal = |error: &Error| {
        processed.records.is_empty() || matches!(error.failure, Failure::NotWritten(_))
    };
    if let Some(fatal) = processed.errors.iter().position(is_fatal) {
        return Err(processed.errors.swap_remove(fatal));
    }
    Ok(Processed { copy: written.and_then(|path| host.get(path)), ..processed })
}

/// The events of a run on one file.
pub struct Gathered(Mutex<Processed>, Language);

impl Gathered {
    pub fn new(language: Language) -> Self {
        Self(Mutex::default(), language)
    }

    pub fn hear(&self, event: Event<'_>) -> ControlFlow<()> {
        let mut processed = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            Event::Records(records) => processed.records.extend(records.into_outcomes()),
            Event::Note(message) | Event::Warning { message, .. } => {
                processed.warnings.push(message.text(self.1))
            }
            Event::Failed(error) => processed.errors.push(error),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    /// The host's events must come here. It also gives the first file that was written.
    pub fn run(
        &self,
        file: PathBuf,
        request: &Request,
        host: &dyn Host,
    ) -> Result<(Processed, Option<PathBuf>), Error> {
        let summary =
            run(&Request { inputs: vec![file.into()], records: true, ..request.clone() }, host)?;
        let processed = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        Ok((processed, summary.written.into_iter().next()))
    }
}

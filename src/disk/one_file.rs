//! The library's door for a file on disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Batch, Event, Inputs, Options, Outputs};
use crate::jobs::Outcome;
use crate::ops::Error;
use crate::render::Record;
use crate::threads::GO_ON;
use crate::words::{Remark, Say};

/// What [`process_file`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct FileReport {
    /// One for each classic 9x9 grid, by sheet and then in reading order.
    pub outcomes: Vec<Outcome>,
    /// One for each grid of any shape, in the same order.
    pub records: Vec<Record>,
    /// The file that was written, if any.
    pub output: Option<PathBuf>,
    /// Warnings, such as a block of digits that was passed over.
    pub notes: Vec<String>,
}

/// Finds the grids in a file, does the job on them, and writes the output that `options` asks for.
///
/// # Errors
///
/// If the file cannot be read, holds no grid or one whose place is in doubt, or the output cannot be written.
pub fn process_file(path: impl AsRef<Path>, options: &Options) -> Result<FileReport, Error> {
    let inputs = Inputs::one_file(path.as_ref(), options);

    let (file, voice) =
        (Some(Arc::from(path.as_ref().to_string_lossy())), options.request().voice());
    let (tell, told) = std::sync::mpsc::channel();
    let announce = Arc::new(move |remark: &Remark<'_>| drop(tell.send(remark.say(voice))));
    let outputs = Outputs::new(&inputs, options.force, announce);
    let (mut report, mut errors) = (FileReport::default(), Vec::new());
    Batch::new(&inputs, &outputs, options)?.run(&|_, judged| judged.verdicts, &mut |event| {
        match event {
            Event::Grids(_, verdicts) => {
                report.outcomes.extend(verdicts.iter().filter_map(Outcome::of));
                let record = |verdict| Record { verdict, file: file.clone(), voice };
                report.records.extend(verdicts.into_iter().map(record));
            }
            Event::Warning(_, warning) => report.notes.push(warning.say(voice)),
            Event::Finished(subject) => report.output.clone_from(&subject.copy),
            Event::Failed(error) => errors.push(error),
        }
        GO_ON
    });
    report.notes.extend(told.try_iter());
    errors.into_iter().next().map_or(Ok(report), Err)
}

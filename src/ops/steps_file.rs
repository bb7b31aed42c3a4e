//! The steps of `hint` and `explain`, drawn in one workbook or in one for each input.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::Naming;
use super::listed::{ListedInput, extension_of};
use super::outputs::{OutputFile, Outputs};
use crate::jobs::explain::with_steps;
use crate::jobs::{Job, Verdict};
use crate::ops::{Error, shielded};
use crate::render::Context;
use crate::render::steps_book::{StepsBook, Walkthrough};
use crate::words::{Failure, Purpose, Refusal};

pub struct StepsFile<'a> {
    outputs: &'a Outputs<'a>,
    path: PathBuf,
    /// `None` where the path is a folder.
    file: Option<OutputFile<'a>>,
    /// `None` until there is something to draw.
    book: Option<Result<StepsBook, Failure>>,
}

impl<'a> StepsFile<'a> {
    pub fn create(path: &Path, outputs: &'a Outputs<'a>) -> Result<Self, Error> {
        let claim = || outputs.claim(path, Purpose::Steps);
        let file = (!outputs.names_folder(path)).then(claim).transpose()?;
        if file.is_some() && extension_of(path) != "xlsx" {
            return Err(Error::at(path, Refusal::UnknownStepsFormat));
        }
        Ok(Self { outputs, path: path.to_owned(), file, book: None })
    }

    pub fn add(&mut self, verdicts: &[Verdict], context: &Context<'_>) {
        for verdict in verdicts {
            let Ok(book) = self.book.get_or_insert_with(|| Ok(StepsBook::new())) else { return };
            let whole = || {
                with_steps(verdict.clone(), &self.outputs.session.request.task, &|_| {
                    ControlFlow::Continue(())
                })
            };
            if let Err(failure) = shielded(|| book.add(&Walkthrough::new(&whole(), context))) {
                self.book = Some(Err(failure));
            }
        }
    }

    /// Saves the input's own workbook, if each has one, and gives its path.
    pub fn finish_input(&mut self, input: &ListedInput) -> Option<Result<PathBuf, Error>> {
        let book = self.book.take_if(|_| self.file.is_none())?;
        let mut path = self.path.join(&input.relative).into_os_string();
        let is_hint = self.outputs.session.request.task.job == Job::Hint;
        path.push(if is_hint { ".hint.xlsx" } else { ".explained.xlsx" });
        let file = self.outputs.claim_for(path.as_ref(), Purpose::Steps, Naming::Ours, Some(input));
        Some(file.and_then(|file| save(book, file)))
    }

    pub fn finish(self) -> Option<Result<PathBuf, Error>> {
        self.book.zip(self.file).map(|(book, file)| save(book, file))
    }
}

fn save(book: Result<StepsBook, Failure>, mut file: OutputFile<'_>) -> Result<PathBuf, Error> {
    file.write(|out| Ok(book?.save(out)?))?;
    file.commit()
}

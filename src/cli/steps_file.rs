//! `-o` for `hint` and `explain`: the steps drawn in one workbook, or in one for each input.

use std::path::{Path, PathBuf};

use super::report_file::{admit, refuse_if_same};
use crate::batch::{
    Error, Input, Inputs, Output, extension_of, is_signed, not_written, write_whole,
};
use crate::formats::{Fault, drawing, guarded};
use crate::jobs::{Job, Outcome};
use crate::render::Context;
use crate::render::steps_book::{StepsBook, Walkthrough};

pub struct StepsFile {
    path: PathBuf,
    is_folder: bool,
    /// `None` until there is something to draw.
    book: Option<Result<StepsBook, Fault>>,
}

impl StepsFile {
    pub fn create(path: &Path, inputs: &Inputs, report: Option<&Path>) -> Result<Self, Error> {
        let is_folder = Output::Path(path.to_owned()).folder().is_some();
        admit(path, inputs)?;
        if !is_folder && extension_of(path) != "xlsx" {
            let cause = "steps are drawn in a workbook, so the name must end in .xlsx";
            return Err(Error::at(path, Fault::Refused(cause.into())));
        }
        report.map_or(Ok(()), |report| refuse_if_same(path, report))?;
        Ok(Self { path: path.to_owned(), is_folder, book: None })
    }

    pub fn add(&mut self, outcomes: &[Outcome], context: &Context<'_>) {
        for outcome in outcomes {
            let Ok(book) = self.book.get_or_insert_with(|| Ok(StepsBook::new())) else { return };
            let walkthrough = Walkthrough::new(outcome, context);
            if let Err(fault) = guarded(|| Ok(book.add(&walkthrough)?)) {
                self.book = Some(Err(fault));
            }
        }
    }

    /// Saves the input's own workbook, if each has one, and gives its path.
    pub fn finish_input(&mut self, input: &Input, job: Job) -> Result<Option<PathBuf>, Error> {
        if !self.is_folder {
            return Ok(None);
        }
        let mut path = self.path.join(&input.relative).into_os_string();
        path.push(if job == Job::Hint { ".hint.xlsx" } else { ".explained.xlsx" });
        let (path, book) = (PathBuf::from(path), self.book.take());
        if path.exists() && !is_signed(&path) {
            return Err(not_written(
                &path,
                &Fault::Refused("another program has saved it, so it may hold your changes".into()),
            ));
        }
        save(book, path)
    }

    pub fn finish(self) -> Result<Option<PathBuf>, Error> {
        save(self.book.filter(|_| !self.is_folder), self.path)
    }
}

fn save(book: Option<Result<StepsBook, Fault>>, path: PathBuf) -> Result<Option<PathBuf>, Error> {
    let Some(book) = book else { return Ok(None) };
    write_whole(&path, |out| drawing::save(book?.finish(), out))?;
    Ok(Some(path))
}

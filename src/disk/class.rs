//! A class's files on disk: the roster, the sheets that go out, and the key.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::key::read_key;
use super::paths::resolved;
use super::{Input, Naming, Outputs, ReportFormat, SafeFile};
use crate::jobs::Job;
use crate::ops::class::{Handout, read_roster};
use crate::ops::{Error, Request, shielded};
use crate::render::book::Design;
use crate::words::{Failure, Purpose, Refusal};

pub fn read_names(roster: &Path) -> Result<Vec<String>, Error> {
    let input = Input::named(roster);
    let names = shielded(|| read_roster(input.document()?, &input.extension()));
    names.map_err(|failure| Error::at(roster, failure))
}

/// The places of a handout's files, which are all claimed before any puzzle is made.
pub struct HandoutFiles {
    sheets: Vec<SafeFile>,
    key: SafeFile,
    key_format: ReportFormat,
    /// Whether the key of other puzzles may be replaced.
    force: bool,
}

impl HandoutFiles {
    /// Without a path for the key, it goes beside the folder.
    pub fn claim(
        handout: &Handout,
        folder: &Path,
        key: Option<&Path>,
        outputs: &Outputs<'_>,
    ) -> Result<Self, Error> {
        if folder.is_file() || !folder.exists() && super::extension_of(folder) == "xlsx" {
            return Err(Error::at(folder, Refusal::RosterNeedsFolder));
        }
        let named = if folder.file_name().is_some() { folder.into() } else { resolved(folder) };
        let mut beside = named.file_name().unwrap_or_default().to_owned();
        beside.push(".key.xlsx");
        let key = key.map_or_else(|| named.with_file_name(beside), PathBuf::from);
        let (key_format, key) = ReportFormat::claim_for(Purpose::Grades, &key, outputs)?;
        let claim = |file| outputs.claim(&folder.join(file), Purpose::Puzzles, Naming::User);
        let sheets = handout.files.iter().map(claim).collect::<Result<_, _>>()?;
        Ok(Self { sheets, key, key_format, force: outputs.is_forced() })
    }

    pub fn holds_key_among_sheets(&self) -> bool {
        let folder = self.sheets.first().and_then(|sheet| sheet.path().parent());
        folder.is_some_and(|folder| resolved(self.key.path()).starts_with(resolved(folder)))
    }

    /// Gives the key's path. The key goes first, since a sheet without one cannot be marked.
    pub fn save(mut self, handout: &Handout, design: &Design) -> Result<PathBuf, Error> {
        if !self.force && self.would_lose_a_key(handout) {
            return Err(Error::not_written(self.key.path(), Refusal::KeyOfOtherPuzzles));
        }
        self.key.write(|out| match self.key_format {
            ReportFormat::Csv => Ok(out.write_all(&handout.key_csv())?),
            ReportFormat::Workbook => Ok(out.write_all(&handout.key_workbook(design)?)?),
        })?;
        let key = self.key.commit()?;
        self.sheets.into_par_iter().enumerate().try_for_each(|(pupil, mut file)| {
            file.write(|out| Ok::<_, Failure>(out.write_all(&handout.worksheet(pupil, design)?)?))?;
            file.commit().map(drop)
        })?;
        Ok(key)
    }

    /// The sheets that an older key belongs to may still be out with the class.
    fn would_lose_a_key(&self, handout: &Handout) -> bool {
        let old = read_key(&[Input::named(self.key.path())], &Request::new(Job::Check));
        old.is_ok_and(|old| !old.puzzles().iter().map(|it| &it.clues).eq(handout.puzzles()))
    }
}

//! A class's files: the sheets that go out, and the key.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::handout::Handout;
use super::{read_key, read_roster};
use crate::grid::Board;
use crate::ops::listed::{ListedInput, extension_of};
use crate::ops::outputs::{OutputFile, Outputs};
use crate::ops::pipeline::Settings;
use crate::ops::session::Session;
use crate::ops::{About, Class, Error, Measure, Output};
use crate::words::{Purpose, Refusal, Remark};

/// The places of a handout's files, which are all claimed before any puzzle is made.
pub struct HandoutFiles<'a> {
    session: &'a Session<'a>,
    handout: Handout,
    folder: &'a Path,
    sheets: Vec<OutputFile<'a>>,
    key: OutputFile<'a>,
}

impl<'a> HandoutFiles<'a> {
    pub fn claim(class: &Class, outputs: &Outputs<'a>) -> Result<Self, Error> {
        let (session, host) = (outputs.session, outputs.session.host);
        let Output::Path(folder) = &session.request.output else {
            return Err(Error::general(Refusal::RosterNeedsFolder));
        };
        let names =
            if class.names.is_empty() { read_roster(session)? } else { class.names.clone() };
        let handout = Handout::new(names, class.disguise);
        if host.about(folder).map_or(extension_of(folder) == "xlsx", |about| about != About::Folder)
        {
            return Err(Error::at(folder, Refusal::RosterNeedsFolder));
        }
        let beside = || {
            let named =
                if folder.file_name().is_some() { folder.into() } else { host.real_path(folder) };
            let mut name = named.file_name().unwrap_or_default().to_owned();
            name.push(".key.xlsx");
            named.with_file_name(name)
        };
        let key: PathBuf = class.key.clone().unwrap_or_else(beside);
        let key = outputs.claim_table(&key, Purpose::Grades)?;
        let claim = |file| outputs.claim(&folder.join(file), Purpose::Puzzles);
        let sheets = handout.files.iter().map(claim).collect::<Result<_, _>>()?;
        Ok(Self { session, handout, folder, sheets, key })
    }

    /// How many puzzles must be made for each one on a sheet.
    pub fn demand(&self) -> u64 {
        self.handout.demand() as u64
    }

    /// The key goes first, since a sheet without one cannot be marked.
    pub fn hand_out(mut self, puzzles: &[Board], seed: u64) -> Result<(), Error> {
        self.handout.deal(puzzles, seed);
        let (session, handout, design) = (self.session, &self.handout, &self.session.design());
        if !session.request.force && self.would_lose_a_key() {
            return Err(Error::not_written(&self.key.path, Refusal::KeyOfOtherPuzzles));
        }
        let key = self.key.save_table(|| handout.key_csv(), || handout.key_workbook(design))?;
        let progress = session.meter(Some(self.sheets.len() as u64), Measure::Work);
        self.sheets.into_par_iter().enumerate().try_for_each(|(pupil, mut file)| {
            file.write(|out| Ok(out.write_all(&handout.worksheet(pupil, design)?)?))?;
            file.commit().map(|_| progress(1))
        })?;
        let Handout { names, files, .. } = handout;
        session.note(Remark::HandedOut {
            names: names.clone(),
            folder: self.folder.to_string_lossy().into(),
        });
        session.note(Remark::Key(key.to_string_lossy().into()));
        for (pupil, (name, file)) in names.iter().zip(files).enumerate() {
            if names[..pupil].contains(name) {
                session.warn(None, Remark::SharedName { name: name.clone(), file: file.clone() });
            }
        }
        if session.host.real_path(&key).starts_with(session.host.real_path(self.folder)) {
            session.warn(None, Remark::KeyAmongSheets);
        }
        Ok(())
    }

    /// The sheets that an older key belongs to may still be out with the class.
    fn would_lose_a_key(&self) -> bool {
        let host = self.session.host;
        let old =
            read_key(host, &[ListedInput::file(host, self.key.path.clone())], &Settings::default());
        old.is_ok_and(|old| !old.puzzles().iter().map(|it| &it.clues).eq(self.handout.puzzles()))
    }
}

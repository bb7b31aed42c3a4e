//! A class's files: the sheets that go out, and the key.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::handout::Handout;
use super::{read_key, read_roster};
use crate::formats::Limit;
use crate::grid::Board;
use crate::jobs::marking::AnswerKey;
use crate::ops::listed::{ListedInput, extension_of};
use crate::ops::outputs::{OutputFile, Outputs};
use crate::ops::pipeline::Settings;
use crate::ops::{About, Class, Error, Measure, Naming, Output};
use crate::words::{Purpose, Refusal, Remark};

/// The places of a handout's files, which are all claimed before any puzzle is made.
pub struct HandoutFiles<'a> {
    outputs: &'a Outputs<'a>,
    handout: Handout,
    folder: &'a Path,
    sheets: Vec<OutputFile<'a>>,
    key: OutputFile<'a>,
}

impl<'a> HandoutFiles<'a> {
    /// `each` is how many puzzles a pupil gets.
    pub fn claim(class: &Class, each: u64, outputs: &'a Outputs<'a>) -> Result<Self, Error> {
        let (session, host) = (outputs.session, outputs.session.host);
        let Output::Path(folder) = &session.request.output else {
            return Err(Error::general(Refusal::RosterNeedsFolder));
        };
        let names =
            if class.names.is_empty() { read_roster(session)? } else { class.names.clone() };
        Limit::KeyRows
            .check(each.saturating_mul(names.len() as u64))
            .map_err(|it| Error::not_written(folder, it))?;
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
        let key = outputs.claim_table(&key, Purpose::Key)?;
        let claim = |file| claim_sheet(outputs, &folder.join(file));
        let sheets = handout.files.iter().map(claim).collect::<Result<_, _>>()?;
        Ok(Self { outputs, handout, folder, sheets, key })
    }

    /// How many puzzles must be made for each one on a sheet.
    pub fn demand(&self) -> u64 {
        self.handout.demand() as u64
    }

    /// The key lands first, since a sheet without one cannot be marked.
    pub fn hand_out(mut self, puzzles: &[Board], seed: u64) -> Result<(), Error> {
        self.handout.deal(puzzles, seed);
        let Self { outputs, handout, folder, mut sheets, mut key } = self;
        let (session, key_path) = (outputs.session, key.path.clone());
        let design = &session.design();
        key.write_table(|| handout.key_csv(), || handout.key_workbook(design))?;
        let progress = session.meter(Some(sheets.len() as u64), Measure::Work);
        sheets.par_iter_mut().enumerate().try_for_each(|(pupil, file)| {
            file.write(|out| Ok(out.write_all(&handout.worksheet(pupil, design)?)?))?;
            file.seal().map(|()| progress(1))
        })?;
        sheets.insert(0, key);
        if session.is_stopped() {
            return Ok(());
        }
        outputs.land(sheets, |set| make_way(outputs, &handout, folder, set))?;
        let key = key_path;
        let Handout { names, files, .. } = &handout;
        session.note(Remark::HandedOut {
            names: names.clone(),
            folder: folder.to_string_lossy().into(),
        });
        session.note(Remark::Key(key.to_string_lossy().into()));
        for (pupil, (name, file)) in names.iter().zip(files).enumerate() {
            if names[..pupil].contains(name) {
                session.warn(None, Remark::SharedName { name: name.clone(), file: file.clone() });
            }
        }
        if session.host.real_path(&key).starts_with(session.host.real_path(folder)) {
            session.warn(None, Remark::KeyAmongSheets);
        }
        Ok(())
    }
}

fn claim_sheet<'a>(outputs: &Outputs<'a>, path: &Path) -> Result<OutputFile<'a>, Error> {
    outputs.claim_for(path, Purpose::Worksheet, Naming::Ours, None)
}

/// The sheets of an older key may still be out with the class. If it is to go all the same, it is kept,
/// and so are those of its sheets that no new one replaces. The set starts with the key.
fn make_way<'a>(
    outputs: &Outputs<'a>,
    handout: &Handout,
    folder: &Path,
    set: &mut Vec<OutputFile<'a>>,
) -> Result<(), Error> {
    let host = outputs.session.host;
    let old = read_key(host, &[ListedInput::file(host, set[0].path.clone())], &Settings::default());
    let is_other =
        |old: &AnswerKey| !old.puzzles().iter().map(|it| &it.clues).eq(handout.puzzles());
    let Some(old) = old.ok().filter(is_other) else { return Ok(()) };
    if !outputs.session.request.force {
        return Err(Error::not_written(&set[0].path, Refusal::KeyOfOtherPuzzles));
    }
    set[0].keep_old();
    let names = old.assignments().iter().filter_map(|it| Path::new(&it.file).file_name());
    let sheets = names.map(|name| folder.join(name)).filter(|path| host.about(path).is_some());
    // The new sheets have been claimed already, and so drop out.
    for mut stale in sheets.filter_map(|path| claim_sheet(outputs, &path).ok()) {
        stale.keep_old();
        set.push(stale);
    }
    Ok(())
}

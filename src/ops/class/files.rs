//! A class's files: the sheets that go out, and the key.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::handout::{Cohort, Handout};
use super::{read_key, read_roster};
use crate::formats::Limit;
use crate::grid::Board;
use crate::jobs::marking::AnswerKey;
use crate::jobs::marking::names::{file_stems, told_apart};
use crate::ops::fonts::{add_installed_fonts, chosen_fonts};
use crate::ops::listed::{ListedInput, extension_of};
use crate::ops::outputs::{OutputFile, Outputs};
use crate::ops::pipeline::Settings;
use crate::ops::{About, Class, Error, Host, Measure, Naming, Output};
use crate::render::book::Fonts;
use crate::words::{Purpose, Refusal, Remark};

/// The places of a handout's files, which are all claimed before any puzzle is made.
pub struct HandoutFiles<'a> {
    outputs: &'a Outputs<'a>,
    handout: Handout,
    /// A folder of workbooks, or a PDF.
    place: &'a Path,
    purpose: Purpose,
    /// A workbook for each pupil, or the PDF of them all.
    sheets: Vec<OutputFile<'a>>,
    key: OutputFile<'a>,
    printed_key: Option<OutputFile<'a>>,
    fonts: Fonts,
}

fn is_pdf(path: &Path) -> bool {
    extension_of(path) == "pdf"
}

impl<'a> HandoutFiles<'a> {
    /// `each` is how many puzzles a pupil gets.
    pub fn claim(class: &Class, each: u64, outputs: &'a Outputs<'a>) -> Result<Self, Error> {
        let (session, host) = (outputs.session, outputs.session.host);
        let Output::Path(place) = &session.request.output else {
            return Err(Error::general(Refusal::RosterNeedsFolder));
        };
        let pupils = match &class.pupils[..] {
            [] => read_roster(session, class.name_column.as_deref())?,
            pupils => pupils.to_vec(),
        };
        let all = each.saturating_mul(pupils.len() as u64);
        Limit::KeyRows.check(all).map_err(|limit| Error::not_written(place, limit))?;
        let is_file = |about| about != About::Folder;
        if !is_pdf(place) && host.about(place).map_or(extension_of(place) == "xlsx", is_file) {
            return Err(Error::at(place, Refusal::RosterNeedsFolder));
        }
        // A key that is only printed could mark nothing later, so it always comes with a table.
        let named = class.key.clone().unwrap_or_else(|| key_beside(place, host));
        let key = if is_pdf(&named) { named.with_extension("xlsx") } else { named.clone() };
        let purpose = Purpose::Worksheet(crc32fast::hash(
            host.real_path(&key).as_os_str().as_encoded_bytes(),
        ));
        let key = outputs.claim_table(&key, Purpose::Key)?;
        let printed = (is_pdf(place) || is_pdf(&named)).then(|| named.with_extension("pdf"));
        let printed_key = printed.map(|path| outputs.claim(&path, purpose)).transpose()?;

        let names: Vec<String> = pupils.iter().map(|pupil| pupil.name.clone()).collect();
        let old = old_key(host, &key.path).unwrap_or_default();
        let own: HashSet<&str> = old.assignments().iter().map(|it| &*it.file).collect();
        let is_anothers = |stem: &str| {
            let file = format!("{stem}.xlsx");
            !is_pdf(place)
                && !own.contains(&*file)
                && host.about(&place.join(file)).is_some_and(is_file)
        };
        let files: Vec<String> =
            file_stems(&names, is_anothers).into_iter().map(|it| it + ".xlsx").collect();
        let sheets = match is_pdf(place) {
            true => vec![outputs.claim(place, purpose)?],
            false => {
                let claim =
                    |file| outputs.claim_for(&place.join(file), purpose, Naming::Ours, None);
                files.iter().map(claim).collect::<Result<_, _>>()?
            }
        };
        let handout = Handout::new(pupils, files, each as usize, class.disguise, session.design());
        let mut fonts = Fonts::default();
        if let Some(printed) = &printed_key {
            fonts = chosen_fonts(session)?;
            let found = add_installed_fonts(&mut fonts, host, &handout.user_texts());
            found.map_err(|cause| Error::not_written(&printed.path, cause))?;
        }
        Ok(Self { outputs, handout, place, purpose, sheets, key, printed_key, fonts })
    }

    pub fn groups(&self) -> &[Cohort] {
        &self.handout.groups
    }

    /// The key lands first, since a sheet without one cannot be marked.
    pub fn hand_out(mut self, puzzles: &[Board], seed: u64) -> Result<(), Error> {
        self.handout.deal(puzzles, seed);
        let Self { outputs, handout, place, purpose, mut sheets, mut key, mut printed_key, fonts } =
            self;
        let session = outputs.session;
        key.write_table(|| handout.key_csv(), || handout.key_workbook())?;
        if let Some(file) = &mut printed_key {
            file.write(|out| Ok(out.write_all(&handout.key_pdf(&fonts)?)?))?;
        }
        let progress = session.meter(Some(sheets.len() as u64), Measure::Work);
        sheets.par_iter_mut().enumerate().try_for_each(|(pupil, file)| {
            file.write(|out| {
                let bytes =
                    if is_pdf(place) { handout.pdf(&fonts)? } else { handout.worksheet(pupil)? };
                Ok(out.write_all(&bytes)?)
            })?;
            file.seal().map(|()| progress(1))
        })?;
        if session.is_stopped() {
            return Ok(());
        }
        let name = |file: &OutputFile<'_>| file.path.to_string_lossy().into_owned();
        let mut notes = vec![Remark::Key(name(&key))];
        notes.extend(printed_key.as_ref().map(name).map(Remark::PrintedKey));
        let is_among_sheets =
            session.host.real_path(&key.path).starts_with(session.host.real_path(place));
        let set = [key].into_iter().chain(printed_key).chain(sheets).collect();
        outputs.land(set, |set| make_way(outputs, &handout, place, purpose, set))?;

        let Handout { names, files, .. } = &handout;
        let folder = place.to_string_lossy().into();
        session.note(Remark::HandedOut { names: names.clone(), folder, is_printed: is_pdf(place) });
        notes.into_iter().for_each(|note| session.note(note));
        let (usual, labels) = (file_stems(names, |_| false), told_apart(names));
        for (pupil, (name, file)) in names.iter().cloned().zip(files.iter().cloned()).enumerate() {
            if names[..pupil].contains(&name) {
                let file = if is_pdf(place) { labels[pupil].clone() } else { file };
                session.warn(None, Remark::SharedName { name, file });
            } else if file != format!("{}.xlsx", usual[pupil]) {
                session.warn(None, Remark::NameInUse { name, file });
            }
        }
        if is_among_sheets {
            session.warn(None, Remark::KeyAmongSheets);
        }
        Ok(())
    }
}

/// `FOLDER.key.xlsx`, or for `class.pdf`, `class.key.xlsx`.
fn key_beside(place: &Path, host: &dyn Host) -> PathBuf {
    let named = if place.file_name().is_some() { place.into() } else { host.real_path(place) };
    let name = if is_pdf(place) { named.file_stem() } else { named.file_name() };
    let mut name = name.unwrap_or_default().to_owned();
    name.push(".key.xlsx");
    named.with_file_name(name)
}

fn old_key(host: &dyn Host, path: &Path) -> Option<AnswerKey> {
    read_key(host, &[ListedInput::file(host, path.into())], &Settings::default()).ok()
}

/// The sheets of an older key may still be out with the class. If it is to go all the same, it is kept,
/// and so are those of its sheets that no new one replaces. The set starts with the key.
fn make_way<'a>(
    outputs: &Outputs<'a>,
    handout: &Handout,
    folder: &Path,
    purpose: Purpose,
    set: &mut Vec<OutputFile<'a>>,
) -> Result<(), Error> {
    let host = outputs.session.host;
    let is_other =
        |old: &AnswerKey| !old.puzzles().iter().map(|it| &it.clues).eq(handout.puzzles());
    let Some(old) = old_key(host, &set[0].path).filter(is_other) else { return Ok(()) };
    if !outputs.session.request.force {
        return Err(Error::not_written(&set[0].path, Refusal::KeyOfOtherPuzzles));
    }
    set[0].keep_old();
    let names = old.assignments().iter().filter_map(|it| Path::new(&it.file).file_name());
    let sheets = names.map(|name| folder.join(name)).filter(|path| host.about(path).is_some());
    // The new sheets have been claimed already, and so drop out.
    for mut stale in
        sheets.filter_map(|path| outputs.claim_for(&path, purpose, Naming::Ours, None).ok())
    {
        stale.keep_old();
        set.push(stale);
    }
    Ok(())
}

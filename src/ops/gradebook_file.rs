//! The gradebook's file, to which each run adds.

use std::path::{Path, PathBuf};

use super::listed::ListedInput;
use super::outputs::{OutputFile, Outputs};
use super::session::Session;
use super::{About, Error, Input, shielded};
use crate::formats::kept::keep;
use crate::render::grades::{Grades, Term};
use crate::words::{Label, Purpose, Refusal};

pub struct GradebookFile<'a> {
    session: &'a Session<'a>,
    file: OutputFile<'a>,
}

impl<'a> GradebookFile<'a> {
    /// Fails now, and not after the marking, if the file is something else.
    pub fn claim(path: &Path, outputs: &Outputs<'a>) -> Result<Self, Error> {
        let file = outputs.claim_table(path, Purpose::Gradebook)?;
        read(outputs.session, path).map(|_| Self { session: outputs.session, file })
    }

    /// Enters the grades, which then tell of earlier runs too.
    pub fn finish(self, grades: &mut Grades) -> Result<PathBuf, Error> {
        let Self { session, file } = self;
        let (path, voice, title) = (file.path.clone(), session.voice(), title(session, grades));
        let (mut file, mut saved) = (Some(file), Ok(path.clone()));
        // Another run may have added to it meanwhile.
        session.host.alone(std::slice::from_ref(&path), &mut || {
            let Some(file) = file.take() else { return };
            saved = read(session, &path).and_then(|mut term| {
                term.add(grades, &title, session.request.force, voice);
                file.save_table(|| term.to_csv(), || term.to_workbook(grades, voice))
            });
        });
        saved
    }
}

fn read(session: &Session<'_>, path: &Path) -> Result<Term, Error> {
    let host = session.host;
    let sheets = match host.about(path) {
        Some(About::File { size: 1.., .. }) => {
            shielded(|| Ok(keep(ListedInput::file(host, path.into()).document(host)?)?)).ok()
        }
        _ => Some(Vec::new()),
    };
    let afresh = || Term::of(Vec::new()).filter(|_| session.request.force);
    let term = sheets.and_then(Term::of).or_else(afresh);
    term.ok_or_else(|| Error::not_written(path, Refusal::SavedElsewhere(Purpose::Gradebook)))
}

/// What a new assignment is called: after the key, or else after the folder or zip that was handed in.
fn title(session: &Session<'_>, grades: &Grades) -> String {
    let handed_in = || {
        let Input::File(path) = session.request.inputs.first()? else { return None };
        let is_loose = matches!(session.host.about(path), Some(About::File { .. }))
            && path.extension().is_none_or(|it| !it.eq_ignore_ascii_case("zip"));
        Some(if is_loose { path.parent()? } else { path }.file_stem()?.to_string_lossy().into())
    };
    let title = Some(grades.key.title().to_owned()).filter(|title| !title.is_empty());
    title.or_else(handed_in).unwrap_or_else(|| session.voice().label(Label::Assignment).into())
}

//! Which file an input's copy goes to.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::input::member_path;
use super::paths::names_folder;
use super::{Input, Inputs, Naming, Options, Origin, Output, Outputs, SafeFile, extension_of};
use crate::jobs::Job;
use crate::ops::{CopyKind, Error, InputKind, copy_word};
use crate::words::{Purpose, Refusal};

/// Where the copies of a run go.
pub enum Targets {
    Nowhere,
    Beside,
    InPlace,
    Folder(PathBuf),
    /// The one file that the user named, which is claimed before anything is read.
    File(PathBuf, Mutex<Option<SafeFile>>),
}

pub struct Target {
    pub path: PathBuf,
    pub kind: CopyKind,
}

impl Targets {
    pub fn new(options: &Options, inputs: &Inputs, outputs: &Outputs<'_>) -> Result<Self, Error> {
        let path = match &options.output {
            _ if !options.task.writes_copy() => return Ok(Self::Nowhere),
            Output::None => return Ok(Self::Nowhere),
            Output::Beside => return Ok(Self::Beside),
            Output::InPlace => return Ok(Self::InPlace),
            Output::Path(path) if names_folder(path) => return Ok(Self::Folder(path.clone())),
            Output::Path(path) => path.clone(),
        };
        let file = outputs.claim(&path, Purpose::Copy, Naming::User)?;
        if !inputs.several {
            Ok(Self::File(path, Mutex::new(Some(file))))
        } else if path.exists() || CopyKind::knows_extension(&extension_of(&path)) {
            Err(Error::at(path, Refusal::NeedsFolder))
        } else {
            Ok(Self::Folder(path))
        }
    }

    /// The copy to make of this input, if any.
    pub fn plan(
        &self,
        input: &Input,
        kind: InputKind,
        job: Job,
    ) -> Result<Option<Target>, Refusal> {
        let usual_name = |path: &Path| {
            let stem = path.file_stem().unwrap_or_default();
            path.with_file_name(kind.copy_name(stem, path.extension(), job))
        };
        let path = match (self, input.path().filter(|_| input.size.is_some())) {
            (Self::Nowhere, _) => return Ok(None),
            (Self::Beside, None) => match &input.origin {
                Origin::Zipped(zip, member) => {
                    zip.with_extension(copy_word(job)).join(usual_name(&member_path(member)))
                }
                _ => return Ok(None),
            },
            (Self::InPlace, None) => return Err(Refusal::InPlaceWithoutFile),
            (Self::InPlace, Some(path)) => {
                return Ok(Some(Target { path: path.into(), kind: kind.copy_in_place(job)? }));
            }
            (Self::Beside, Some(path)) => usual_name(path),
            (Self::Folder(folder), _) => folder.join(usual_name(&input.relative)),
            (Self::File(path, _), _) => path.clone(),
        };
        let kind =
            kind.copy_as(&path.to_string_lossy(), &extension_of(&path), &input.extension(), job)?;
        Ok(Some(Target { path, kind }))
    }

    pub fn claim(
        &self,
        input: &Input,
        target: &Target,
        outputs: &Outputs<'_>,
    ) -> Result<SafeFile, Error> {
        match self {
            Self::File(path, file) => (file.lock().unwrap_or_else(PoisonError::into_inner).take())
                .ok_or_else(|| Error::not_written(path, Refusal::SameAsAnother)),
            Self::InPlace => outputs.claim(&target.path, Purpose::Copy, Naming::InPlace(input)),
            _ => outputs.claim(&target.path, Purpose::Copy, Naming::After(input)),
        }
    }
}

//! Which file an input's copy goes to.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::inputs::Inputs;
use super::listed::{ListedInput, Origin, extension_of, member_path};
use super::outputs::{OutputFile, Outputs};
use super::pipeline::{CopyKind, InputKind, copy_word};
use super::{Error, Naming, Output};
use crate::jobs::Job;
use crate::words::{Purpose, Refusal};

/// Where the copies of a run go.
pub enum Targets<'a> {
    Nowhere,
    Usual,
    Beside,
    InPlace,
    Folder(PathBuf),
    /// The one file that the user named, which is claimed before anything is read.
    File(PathBuf, Mutex<Option<OutputFile<'a>>>),
}

pub enum Target {
    Nowhere,
    /// The host is told what to change.
    Cells,
    File(PathBuf, CopyKind),
}

impl<'a> Targets<'a> {
    pub fn new(output: &Output, inputs: &Inputs, outputs: &Outputs<'a>) -> Result<Self, Error> {
        let path = match output {
            Output::None => return Ok(Self::Nowhere),
            Output::Usual => return Ok(Self::Usual),
            Output::Beside => return Ok(Self::Beside),
            Output::InPlace => return Ok(Self::InPlace),
            Output::Path(path) if outputs.names_folder(path) => {
                return Ok(Self::Folder(path.clone()));
            }
            Output::Path(path) => path.clone(),
        };
        let file = outputs.claim_for(&path, Purpose::Copy, Naming::User, inputs.all.first())?;
        if !inputs.several {
            Ok(Self::File(path, Mutex::new(Some(file))))
        } else if outputs.session.host.about(&path).is_some()
            || CopyKind::knows_extension(&extension_of(&path))
        {
            Err(Error::at(path, Refusal::NeedsFolder))
        } else {
            Ok(Self::Folder(path))
        }
    }

    /// The copy to make of this input.
    pub fn plan(&self, input: &ListedInput, kind: InputKind, job: Job) -> Result<Target, Refusal> {
        let usual_name = |path: &Path| {
            let stem = path.file_stem().unwrap_or_default();
            path.with_file_name(kind.copy_name(stem, path.extension(), job))
        };
        let path = match (self, &input.origin) {
            (Self::Nowhere, _) | (Self::Usual | Self::Beside, Origin::Board(_)) => {
                return Ok(Target::Nowhere);
            }
            _ if matches!(job, Job::Hint | Job::Explain) => return Ok(Target::Nowhere),
            (Self::Usual, _) if !job.writes_copy() => return Ok(Target::Nowhere),
            (Self::Usual | Self::InPlace, Origin::Cells(_)) => return Ok(Target::Cells),
            (Self::InPlace, Origin::File(path)) if input.size.is_some() => {
                return Ok(Target::File(path.clone(), kind.copy_in_place(job)?));
            }
            (Self::InPlace, _) => return Err(Refusal::InPlaceWithoutFile),
            (Self::Folder(folder), _) => folder.join(usual_name(&input.relative)),
            (Self::File(path, _), _) => path.clone(),
            (_, Origin::File(path)) if input.size.is_some() => usual_name(path),
            (_, Origin::Zipped(zip, member)) => {
                zip.with_extension(copy_word(job)).join(usual_name(&member_path(member)))
            }
            (_, Origin::Cells(_)) => usual_name(&input.relative),
            _ => return Ok(Target::Nowhere),
        };
        let kind =
            kind.copy_as(&path.to_string_lossy(), &extension_of(&path), &input.extension(), job)?;
        Ok(Target::File(path, kind))
    }

    pub fn claim(
        &self,
        input: &ListedInput,
        path: &Path,
        outputs: &Outputs<'a>,
    ) -> Result<OutputFile<'a>, Error> {
        match self {
            Self::File(_, file) => (file.lock().unwrap_or_else(PoisonError::into_inner).take())
                .ok_or_else(|| Error::not_written(path, Refusal::SameAsAnother)),
            Self::InPlace => outputs.claim_for(path, Purpose::Copy, Naming::InPlace, Some(input)),
            _ => outputs.claim_for(path, Purpose::Copy, Naming::Ours, Some(input)),
        }
    }
}

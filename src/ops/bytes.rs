//! The door for a file that is already in memory. It needs no file system, and does without threads where there are none.

use std::ffi::OsStr;
use std::io::Cursor;
use std::sync::Arc;

use super::{
    CopyFormat, Delivery, Ending, Error, Event, Opened, Provenance, Request, Runner, WantedCopy,
    shielded,
};
use crate::formats::text::export::holds_long_number;
use crate::formats::{Document, Source};
use crate::render::Record;
use crate::threads::GO_ON;
use crate::words::{Failure, Remark, Say};

/// What [`process_bytes`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Processed {
    /// One for each grid, by sheet and then in reading order.
    pub records: Vec<Record>,
    /// The copy with the answers or marks, if one was wanted.
    pub copy: Option<NamedBytes>,
    /// Such as a block of digits that was passed over.
    pub warnings: Vec<String>,
    /// The grids that were left alone while others were done, such as one whose place is in doubt.
    pub errors: Vec<Error>,
    /// The warnings, for a reader of another language.
    #[cfg(feature = "page")]
    pub(crate) typed_warnings: Vec<crate::words::Warning>,
}

/// A file in memory.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NamedBytes {
    /// The name that the command would give it, such as `week 1.solved.xlsx`.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// Finds the grids in a file's bytes, does the job on them, and makes the copy that `request` asks for.
///
/// The format comes from the bytes; `name` only names the records, the errors and the copy. The work
/// runs on the current `rayon` pool.
///
/// # Errors
///
/// If the bytes cannot be read, no grid in them can, or the copy cannot be made.
pub fn process_bytes(
    name: &str,
    bytes: impl Into<Vec<u8>>,
    request: &Request,
) -> Result<Processed, Error> {
    Processed::of(name, bytes.into(), request, &|_| {})
}

impl Opened {
    pub fn of_bytes(name: &str, bytes: Vec<u8>, request: &Request) -> Result<Self, Failure> {
        let provenance = Provenance {
            name: name.into(),
            extension: split_name(name).1.unwrap_or_default().to_lowercase(),
            size: Some(bytes.len() as u64),
            delivery: Delivery::File,
        };
        shielded(|| {
            Self::new(Document::open(Source::new(Cursor::new(bytes)))?, provenance, request)
        })
    }
}

/// The stem, and the extension if there is one.
fn split_name(name: &str) -> (&str, Option<&str>) {
    match name.rsplit_once('.') {
        Some((stem, extension)) if !stem.is_empty() && !extension.contains(['/', '\\']) => {
            (stem, Some(extension))
        }
        _ => (name, None),
    }
}

fn copy_name(name: &str, opened: &Opened, request: &Request) -> Option<String> {
    let (job, (stem, extension)) = (request.task.job, split_name(name));
    let usual = opened.kind.copy_name(stem.as_ref(), extension.map(OsStr::new), job);
    let usual = usual.to_string_lossy();
    match &request.copy {
        _ if !request.task.writes_copy() => None,
        CopyFormat::None => None,
        CopyFormat::Usual => Some(usual.into()),
        CopyFormat::Extension(new) => {
            Some(format!("{}.{}", split_name(&usual).0, new.trim_start_matches('.')))
        }
    }
}

impl Processed {
    /// `progress` is called with each number of bytes dealt with.
    pub(crate) fn of(
        name: &str,
        bytes: Vec<u8>,
        request: &Request,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Self, Error> {
        let request = &request.clone().for_one_run();
        if let Some(ledger) = &request.ledger {
            ledger.begin(Some(name));
        }
        let run = || Self::run(name, Opened::of_bytes(name, bytes, request)?, request, progress);
        shielded(run).map_err(|failure| Error::at(name, failure))
    }

    fn run(
        name: &str,
        opened: Opened,
        request: &Request,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Self, Failure> {
        let copy_name = copy_name(name, &opened, request);
        let extension = copy_name.as_deref().and_then(|name| split_name(name).1);
        let extension = extension.unwrap_or_default().to_lowercase();
        let kind = |name: &str| {
            opened.kind.copy_as(name, &extension, &opened.provenance.extension, request.task.job)
        };
        let mut out = Cursor::new(Vec::new());
        let copy = copy_name.as_deref().map(kind).transpose()?.map(|kind| WantedCopy {
            kind,
            extension: &extension,
            is_in_place: false,
            destination: &mut out,
        });

        let (file, voice) = (Some(Arc::<str>::from(name)), request.voice());
        let (mut records, mut failures) = (Vec::new(), Vec::new());
        let runner = Runner {
            request,
            pool: None,
            lanes: 1,
            progress,
            summarise: &|judged| judged.verdicts,
            routine: &[],
        };
        let ending = runner.run(opened, copy, &mut |event| {
            match event {
                Event::Grids(verdicts) => {
                    records.extend(verdicts.into_iter().map(|verdict| Record {
                        verdict,
                        file: file.clone(),
                        voice,
                    }))
                }
                Event::Failed(failure) => failures.push(failure),
            }
            GO_ON
        })?;
        let Ending::Done { warnings, copied } = ending else {
            return Err(failures.into_iter().next().unwrap_or(Failure::NoGrid(None)));
        };
        copied.map_err(Failure::not_written)?;
        let is_rounded = extension == "csv" && holds_long_number(out.get_ref());
        let rounding = copy_name
            .as_deref()
            .filter(|_| is_rounded)
            .map(|name| Remark::ExcelRounds(name).say(voice));
        Ok(Self {
            records,
            copy: copy_name.map(|name| NamedBytes { name, bytes: out.into_inner() }),
            warnings: warnings.iter().map(|warning| warning.say(voice)).chain(rounding).collect(),
            #[cfg(feature = "page")]
            typed_warnings: warnings,
            errors: failures.into_iter().map(|failure| Error::at(name, failure)).collect(),
        })
    }
}

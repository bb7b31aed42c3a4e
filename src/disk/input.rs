//! One file, pipe or puzzle that a run reads.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use super::extension_of;
use crate::formats::text::TextReader;
use crate::formats::{Document, Fault, Limit, Member, Source};
use crate::ops::{Delivery, Error, Opened, Provenance, Request, is_workbook_extension, shielded};
use crate::sheet::is_puzzle_text;
use crate::words::{Failure, Remark, Say};

#[derive(Clone, Debug)]
pub enum Origin {
    File(PathBuf),
    /// A file in the zip at this path.
    Zipped(PathBuf, Member),
    Stdin,
    Literal(String),
    /// A folder or wildcard that yields no inputs.
    Barren(PathBuf, FolderProblem),
}

#[derive(Clone, Copy, Debug)]
pub enum FolderProblem {
    Empty,
    NoMatch,
    TooLarge,
    Unreadable(io::ErrorKind),
}

#[derive(Clone, Debug)]
pub struct Input {
    pub origin: Origin,
    /// `None` for a pipe.
    pub size: Option<u64>,
    /// Met in a folder and not named, so it may well hold no grid.
    pub walked: bool,
    /// Its path below the folder that holds all the inputs.
    pub relative: PathBuf,
}

impl Input {
    /// The input that an argument other than a folder names.
    pub fn named(argument: &Path) -> Self {
        let puzzle = argument.to_str().filter(|text| is_puzzle_text(text) && !argument.exists());
        match puzzle {
            _ if argument == Path::new("-") => Self::new(Origin::Stdin, None),
            Some(text) => Self::new(Origin::Literal(text.to_owned()), Some(81)),
            None => Self::file(argument),
        }
    }

    pub(super) fn file(path: &Path) -> Self {
        let size = path.metadata().map_or(Some(0), |about| about.is_file().then_some(about.len()));
        Self::new(Origin::File(path.to_owned()), size)
    }

    pub(super) fn new(origin: Origin, size: Option<u64>) -> Self {
        Self { origin, size, walked: false, relative: "puzzle".into() }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) => Some(path),
            _ => None,
        }
    }

    /// Its own file, or the zip that it lies in.
    pub(super) fn file_on_disk(&self) -> Option<&Path> {
        if let Origin::Zipped(zip, _) = &self.origin { Some(zip) } else { self.path() }
    }

    /// In lower case, or empty.
    pub fn extension(&self) -> String {
        self.name().map(|name| extension_of(Path::new(&*name))).unwrap_or_default()
    }

    /// What reports call it: its path, `-`, or nothing for a puzzle on the command line.
    pub fn name(&self) -> Option<Cow<'_, str>> {
        match &self.origin {
            Origin::File(path) | Origin::Barren(path, _) => Some(path.to_string_lossy()),
            Origin::Zipped(zip, member) => {
                Some(zip.join(member_path(member)).to_string_lossy().into_owned().into())
            }
            Origin::Stdin => Some("-".into()),
            Origin::Literal(_) => None,
        }
    }

    /// The failure, as one of this input.
    pub fn error(&self, failure: Failure, request: &Request) -> Error {
        match &self.origin {
            Origin::File(path) | Origin::Barren(path, _) => Error::at(path, failure),
            Origin::Zipped(zip, member) => Error::at(zip.join(member_path(member)), failure),
            Origin::Stdin => Error::at(Remark::StandardInput.say(request.voice()), failure),
            Origin::Literal(_) => Error::general(failure),
        }
    }

    /// Whether this failure only means that a folder holds other things besides puzzles.
    pub fn is_bystander(&self, failure: &Failure) -> bool {
        match failure {
            Failure::NoGrid(_) => self.walked,
            Failure::File(
                Fault::Empty | Fault::Foreign | Fault::Markup(_) | Fault::Limit(Limit::LineBytes),
            ) => self.walked && !is_workbook_extension(&self.extension()),
            _ => false,
        }
    }

    pub fn open(&self, request: &Request) -> Result<Opened, Failure> {
        let delivery = match self.origin {
            Origin::Stdin => Delivery::StandardInput,
            Origin::Literal(_) => Delivery::Argument,
            _ => Delivery::File,
        };
        let provenance = Provenance {
            name: self.name().unwrap_or_default().into(),
            extension: self.extension(),
            size: self.size,
            delivery,
        };
        shielded(|| Opened::new(self.document()?, provenance, request))
    }

    pub(super) fn document(&self) -> Result<Document, Failure> {
        Ok(match &self.origin {
            Origin::File(path) if path.is_dir() => return Err(Failure::IsFolder),
            Origin::File(path) => match File::open(path)? {
                file if file.metadata()?.is_file() => Document::open(Source::new(file))?,
                pipe => Document::open_stream(pipe)?,
            },
            Origin::Zipped(_, member) => Document::open(member.open()?)?,
            Origin::Stdin => match redirected_file() {
                Some(file) => Document::open(Source::new(file))?,
                None => Document::open_stream(io::stdin())?,
            },
            Origin::Literal(text) => {
                Document::Text(TextReader::of_file(io::Cursor::new(text.clone())))
            }
            Origin::Barren(_, FolderProblem::NoMatch) => return Err(Failure::NoMatch),
            Origin::Barren(_, FolderProblem::Empty) => return Err(Failure::EmptyFolder),
            Origin::Barren(_, FolderProblem::TooLarge) => return Err(Limit::FolderEntries.into()),
            Origin::Barren(_, FolderProblem::Unreadable(kind)) => {
                return Err(io::Error::from(*kind).into());
            }
        })
    }
}

pub(super) fn member_path(member: &Member) -> PathBuf {
    member.path.iter().collect()
}

/// Standard input as a file, if it is a whole one, which spares the thread that watches a pipe.
fn redirected_file() -> Option<File> {
    let mut file = same_file::Handle::stdin().ok()?.as_file().try_clone().ok()?;
    let about = file.metadata().ok()?;
    (about.is_file() && about.len() > 0 && file.stream_position().ok()? == 0).then_some(file)
}

//! A failure, with the file that it concerns.

use std::ffi::{OsStr, OsString};
use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::request::GridPlace;
use crate::formats::{Fault, guarded};
use crate::generator::ImpossibleOrder;
use crate::grid::ShapeError;
use crate::names::{ParseError, named};
use crate::words::Message;
use crate::words::{Failure, Language, Say, Voice};

/// Why a file could not be read or written. It prints as one line that names the file and the cause.
#[derive(Debug)]
pub struct Error {
    pub(crate) file: Option<OsString>,
    pub(crate) failure: Failure,
    /// Whether its reader has a command line.
    names_flags: bool,
}

named! {
    /// What kind of thing went wrong.
    #[non_exhaustive]
    pub enum ErrorKind {
        /// The system could not read or write; [`source`](std::error::Error::source) may say more.
        Io,
        /// The file is empty, or of a format that is not read.
        Unsupported,
        /// The workbook needs a password.
        Password,
        /// The file is damaged or truncated.
        Damaged,
        /// The input or the output is past a limit.
        TooLarge,
        /// No grid was found.
        NoGrid,
        /// A grid may be there, but its place is in doubt.
        InDoubt,
        /// Writing the output might have cost somebody's work.
        Refused,
        /// The settings do not fit the input, or each other.
        Usage,
        /// A fault in this library.
        Internal,
    }
}

impl Error {
    pub(crate) fn at(file: impl AsRef<OsStr>, failure: impl Into<Failure>) -> Self {
        Self::general(failure).about(file)
    }

    pub(crate) fn not_written(file: impl AsRef<OsStr>, cause: impl Into<Failure>) -> Self {
        Self::at(file, Failure::not_written(cause))
    }

    /// A failure that concerns no one file.
    pub(crate) fn general(failure: impl Into<Failure>) -> Self {
        Self { file: None, failure: failure.into(), names_flags: false }
    }

    pub(crate) fn for_reader(self, names_flags: bool) -> Self {
        Self { names_flags, ..self }
    }

    pub(crate) fn file_name(&self) -> std::borrow::Cow<'_, str> {
        self.file.as_deref().unwrap_or_default().to_string_lossy()
    }

    /// The same error, as one of this file.
    #[must_use]
    pub fn about(self, file: impl AsRef<OsStr>) -> Self {
        Self { file: Some(file.as_ref().into()), ..self }
    }

    /// The file concerned, if there is one.
    pub fn path(&self) -> Option<&std::path::Path> {
        self.file.as_deref().map(AsRef::as_ref)
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        kind_of(&self.failure)
    }

    /// Where a grid may be that was not read, likeliest first.
    pub fn places(&self) -> Vec<GridPlace> {
        let (Failure::InDoubt(doubt) | Failure::NoGrid(Some(doubt))) = &self.failure else {
            return Vec::new();
        };
        let place = |&range| GridPlace { sheet: doubt.sheet.clone(), range };
        doubt.doubt.ranges().iter().map(place).collect()
    }

    /// What went wrong, without the name of the file.
    pub fn cause(&self) -> Message {
        Message::now(|voice| self.failure.say(Voice { names_flags: self.names_flags, ..voice }))
    }

    /// The line that it prints as, in any language.
    pub fn message(&self, language: Language) -> String {
        self.say(Voice { language, names_flags: self.names_flags })
    }
}

fn kind_of(failure: &Failure) -> ErrorKind {
    match failure {
        Failure::NotWritten(cause) => kind_of(cause),
        Failure::File(Fault::Io(_) | Fault::TemporaryFolder(_)) | Failure::NoThreads(..) => {
            ErrorKind::Io
        }
        Failure::File(Fault::Password) => ErrorKind::Password,
        Failure::File(Fault::Damaged(_) | Fault::UnreadableXls(_)) => ErrorKind::Damaged,
        Failure::File(Fault::Limit(_) | Fault::Unwritable(_)) => ErrorKind::TooLarge,
        Failure::File(Fault::Panicked(_)) | Failure::WrongAnswer(_) => ErrorKind::Internal,
        Failure::File(_) => ErrorKind::Unsupported,
        Failure::NoGrid(_) | Failure::NoGridAnywhere | Failure::EmptyFolder => ErrorKind::NoGrid,
        Failure::InDoubt(_) => ErrorKind::InDoubt,
        Failure::Refused(_) => ErrorKind::Refused,
        _ => ErrorKind::Usage,
    }
}

impl Say for Error {
    fn say(&self, voice: Voice) -> String {
        let cause = self.failure.say(voice);
        self.file.as_ref().map_or(cause.clone(), |file| format!("{}: {cause}", file.display()))
    }
}

/// It serialises to its file, its kind, its cause in every language, and its places.
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut error = out.serialize_struct("Error", 4)?;
        error.serialize_field("file", &self.file.as_ref().map(|_| self.file_name()))?;
        error.serialize_field("kind", &self.kind())?;
        error.serialize_field("cause", &self.cause())?;
        error.serialize_field("places", &self.places())?;
        error.end()
    }
}

macro_rules! caused_by {
    ($($type:ty => $failure:expr),*) => {$(
        impl From<$type> for Error {
            fn from(cause: $type) -> Self {
                Self::general($failure(cause))
            }
        }
    )*};
}

caused_by!(std::io::Error => Fault::Io, ParseError => Failure::Unparsed, ShapeError => Failure::Shape, ImpossibleOrder => Failure::Order);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Voice::LIBRARY))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        let mut failure = &self.failure;
        while let Failure::NotWritten(cause) = failure {
            failure = cause;
        }
        if let Failure::File(Fault::Io(error)) = failure { Some(error) } else { None }
    }
}

/// Turns a library's panic on a damaged file or a full disk into a failure.
pub fn shielded<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    guarded(|| Ok(work()))?
}

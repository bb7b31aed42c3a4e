//! A failure, with the file that it concerns.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{Input, Origin};
use crate::formats::Fault;

/// Why a file could not be read or written. It prints as one line that names the file and the cause.
#[derive(Debug)]
pub struct Error {
    path: Option<PathBuf>,
    fault: Fault,
}

impl Error {
    /// The file concerned, if there is one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(crate) fn cause(&self) -> &Fault {
        &self.fault
    }

    pub(crate) fn at(path: &Path, fault: impl Into<Fault>) -> Self {
        Self { path: Some(path.to_owned()), fault: fault.into() }
    }

    pub(crate) fn about(input: &Input, fault: Fault) -> Self {
        match &input.origin {
            Origin::File(path) | Origin::Unreadable(path, _) => Self::at(path, fault),
            Origin::Stdin => Self::at(Path::new("standard input"), fault),
            Origin::Literal(_) => Self { path: None, fault },
        }
    }

    pub(crate) fn usage(message: impl Into<String>) -> Self {
        Self { path: None, fault: Fault::Refused(message.into()) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => write!(f, "{}: {}", path.display(), self.fault),
            None => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.fault {
            Fault::Io(error) => Some(error),
            _ => None,
        }
    }
}

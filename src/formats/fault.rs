//! Why a file cannot be read or written.

use std::cell::Cell;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{}", plain(.0))]
    Io(#[from] io::Error),
    #[error("the file is empty")]
    Empty,
    #[error("it is neither a workbook nor text")]
    Foreign,
    #[error("it is password-protected; save a copy without the password")]
    Password,
    #[error("it is damaged or truncated: {0}")]
    Damaged(String),
    #[error("it is over the limit of {}", describe_limit(*.0, .1))]
    Limit(usize, &'static str),
    #[error("no grid found; {0}")]
    NoGrid(String),
    #[error("{0}")]
    Refused(String),
}

impl Fault {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    /// Says which part or sheet is damaged.
    pub fn within(self, place: &str) -> Self {
        match self {
            Self::Damaged(cause) => Self::Damaged(format!("in {place}, {cause}")),
            other => other,
        }
    }

    /// Fails if `amount` is over the limit. A `unit` that starts with "bytes" prints as MiB.
    pub fn check(amount: usize, limit: usize, unit: &'static str) -> Result<(), Self> {
        if amount > limit { Err(Self::Limit(limit, unit)) } else { Ok(()) }
    }

    /// A failure while unpacking, which is the archive's fault and not the disk's.
    pub(super) fn unpacking(error: io::Error) -> Self {
        if error.raw_os_error().is_some() { Self::Io(error) } else { Self::damaged(error) }
    }
}

fn describe_limit(limit: usize, unit: &str) -> String {
    match unit.strip_prefix("bytes") {
        Some(rest) => format!("{} MiB{rest}", limit >> 20),
        None => format!("{limit} {unit}"),
    }
}

fn plain(error: &io::Error) -> String {
    if error.kind() == io::ErrorKind::NotFound {
        return "no such file or folder".into();
    }
    let text = error.to_string();
    let mut symbols = text.split(" (os error").next().unwrap_or_default().chars();
    symbols.next().into_iter().flat_map(char::to_lowercase).chain(symbols).collect()
}

impl From<zip::result::ZipError> for Fault {
    fn from(error: zip::result::ZipError) -> Self {
        use zip::result::ZipError;
        match error {
            ZipError::Io(error) => Self::unpacking(error),
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Self::Password,
            other => Self::damaged(other),
        }
    }
}

impl From<quick_xml::Error> for Fault {
    fn from(error: quick_xml::Error) -> Self {
        Self::damaged(error)
    }
}

impl From<rust_xlsxwriter::XlsxError> for Fault {
    fn from(error: rust_xlsxwriter::XlsxError) -> Self {
        match error {
            rust_xlsxwriter::XlsxError::IoError(error) => Self::Io(error),
            other => Self::Refused(other.to_string()),
        }
    }
}

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread would be turned into an error by [`guarded`].
pub fn is_guarded() -> bool {
    GUARDED.get()
}

/// Runs a library that may panic on a damaged file or a full disk, and makes that an error.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    let was_guarded = GUARDED.replace(true);
    let result = catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(was_guarded);
    result.unwrap_or_else(|payload| {
        let cause = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        let cause = cause.unwrap_or("unknown cause");
        // rust_xlsxwriter panics with the system's message when a temporary file cannot be written.
        Err(Fault::Refused(
            match cause.split_once("Os {").and_then(|(_, rest)| rest.split('"').nth(1)) {
                Some(message) => format!("{} in the temporary folder", message.to_lowercase()),
                None => format!("it could not be processed: {cause}"),
            },
        ))
    })
}

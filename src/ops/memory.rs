//! The host whose files are bytes in memory.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};
use std::ops::ControlFlow;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::{About, Claim, Contents, Draft, Error, Event, Host, Walked, WriteSeek};
use crate::formats::{self, Fault, Member, Source};

/// A [`Host`] that needs no file system or threads, and so also runs in a browser. What a run writes
/// joins its files, and replaces any of the same name.
pub struct Memory<L> {
    files: Mutex<Files>,
    listener: L,
}

/// Each with when it was saved.
type Files = BTreeMap<PathBuf, (Arc<[u8]>, u64)>;

/// A file in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedBytes {
    /// Such as `week 1.solved.xlsx`.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

impl<L: Fn(Event<'_>) -> ControlFlow<()> + Sync> Memory<L> {
    /// With no files yet. The listener is as [`Host::event`].
    pub fn new(listener: L) -> Self {
        Self { files: Mutex::default(), listener }
    }
}

impl<L> Memory<L> {
    /// Adds a file. A `/` in its name puts it in a folder.
    pub fn add(&self, name: impl AsRef<Path>, bytes: impl Into<Arc<[u8]>>) {
        self.add_saved(name, bytes, 0);
    }

    /// The same, with a number that is higher for a file that was saved later.
    pub fn add_saved(&self, name: impl AsRef<Path>, bytes: impl Into<Arc<[u8]>>, time: u64) {
        self.files().insert(normal(name.as_ref()), (bytes.into(), time));
    }

    /// The file of this name, such as one of [`Summary::written`](crate::Summary::written).
    pub fn get(&self, name: impl AsRef<Path>) -> Option<NamedBytes> {
        let bytes = self.files().get(&normal(name.as_ref()))?.0.to_vec();
        Some(NamedBytes { name: name.as_ref().to_string_lossy().into(), bytes })
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn normal(path: &Path) -> PathBuf {
    path.components().filter(|&part| part != Component::CurDir).collect()
}

impl<L: Fn(Event<'_>) -> ControlFlow<()> + Sync> Host for Memory<L> {
    fn event(&self, event: Event<'_>) -> ControlFlow<()> {
        (self.listener)(event)
    }

    fn about(&self, path: &Path) -> Option<About> {
        let (path, files) = (normal(path), self.files());
        let (next, (bytes, time)) =
            files.range(path.clone()..).next().filter(|(next, _)| next.starts_with(&path))?;
        Some(if *next == path {
            About::File { size: bytes.len() as u64, version: (*time).into() }
        } else {
            About::Folder
        })
    }

    fn open(&self, path: &Path) -> io::Result<Contents> {
        let (bytes, _) = self.files().get(&normal(path)).cloned().ok_or(io::ErrorKind::NotFound)?;
        Ok(Contents::File(Box::new(Cursor::new(bytes))))
    }

    fn create(&self, claim: &Claim<'_>) -> Result<Box<dyn Draft + '_>, Error> {
        Ok(Box::new(MemoryDraft { host: self, path: claim.path.into(), bytes: Cursor::default() }))
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        normal(path)
    }

    fn walk(&self, folder: &Path, skipped: &[PathBuf], most: usize) -> Option<Vec<Walked>> {
        let folder = normal(folder);
        let is_shut = |place: &Path| {
            place.file_name().is_some_and(|it| it.to_string_lossy().starts_with('.'))
                || skipped.iter().any(|it| it == place)
        };
        let is_reached = |path: &&PathBuf| {
            path.starts_with(&folder)
                && !path.ancestors().skip(1).take_while(|it| *it != folder).any(is_shut)
        };
        let files: Vec<Walked> =
            self.files().keys().filter(is_reached).map(|path| (path.clone(), None)).collect();
        (files.len() <= most).then_some(files)
    }
}

struct MemoryDraft<'a, L> {
    host: &'a Memory<L>,
    path: PathBuf,
    bytes: Cursor<Vec<u8>>,
}

impl<L: Sync> Draft for MemoryDraft<'_, L> {
    fn writer(&mut self) -> Result<&mut dyn WriteSeek, Error> {
        Ok(&mut self.bytes)
    }

    fn commit(&mut self) -> Result<Option<PathBuf>, Error> {
        self.host.add(&self.path, std::mem::take(self.bytes.get_mut()));
        Ok(None)
    }
}

impl NamedBytes {
    /// Some files as one zip of this name.
    ///
    /// # Errors
    ///
    /// If two have one name.
    pub fn zip(name: &str, files: impl IntoIterator<Item = Self>) -> Result<Self, Error> {
        let pack = || -> Result<_, Fault> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for Self { name, bytes } in files {
                zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1)))?;
                zip.write_all(&bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        Ok(Self {
            name: name.into(),
            bytes: pack().map_err(|fault| Error::not_written(name, fault))?,
        })
    }

    /// The files in a zip, in the order of their paths and each with its time, or `None` if it is really a
    /// workbook. One that cannot be unpacked is cut down to the start of a zip, and so is read as damaged.
    ///
    /// # Errors
    ///
    /// If the zip is damaged or past a limit.
    pub fn unzip(self) -> Result<Option<Vec<(Self, u64)>>, Error> {
        let unpack = |member: Member| {
            let mut bytes = Vec::new();
            if member.open().and_then(|mut file| Ok(file.read_to_end(&mut bytes)?)).is_err() {
                bytes = b"PK\x03\x04".into();
            }
            (Self { name: member.path.join("/"), bytes }, member.time.into())
        };
        let members = formats::unzip(Source::new(Cursor::new(self.bytes)));
        Ok(members
            .map_err(|fault| Error::at(self.name, fault))?
            .map(|all| all.into_iter().map(unpack).collect()))
    }
}

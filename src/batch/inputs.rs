//! From the user's arguments to a list of files, pipes and puzzles.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::safe_file::resolved;
use super::target::{FOREIGN_EXTENSIONS, WORKBOOK_EXTENSIONS};
use super::{Error, Options};
use crate::formats::text::TextReader;
use crate::formats::{Document, Fault, Limit, Source};
use crate::sheet::is_puzzle_text;

#[derive(Clone, Debug)]
pub enum Origin {
    File(PathBuf),
    Stdin,
    Literal(String),
    /// A folder that could not be walked, and why.
    Unreadable(PathBuf, String),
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

    fn file(path: &Path) -> Self {
        Self::new(
            Origin::File(path.to_owned()),
            path.metadata().map_or(Some(0), |about| about.is_file().then_some(about.len())),
        )
    }

    fn new(origin: Origin, size: Option<u64>) -> Self {
        Self { origin, size, walked: false, relative: "puzzle".into() }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) => Some(path),
            _ => None,
        }
    }

    /// The extension in lower case, or nothing.
    pub fn extension(&self) -> String {
        self.path().map(extension_of).unwrap_or_default()
    }

    /// What reports call it: its path, `-`, or nothing for a puzzle on the command line.
    pub fn name(&self) -> Option<Cow<'_, str>> {
        match &self.origin {
            Origin::File(path) | Origin::Unreadable(path, _) => Some(path.to_string_lossy()),
            Origin::Stdin => Some("-".into()),
            Origin::Literal(_) => None,
        }
    }

    /// Whether this failure only means that a folder holds other things besides puzzles.
    pub fn is_bystander(&self, fault: &Fault) -> bool {
        let is_named_workbook = WORKBOOK_EXTENSIONS
            .iter()
            .chain(&FOREIGN_EXTENSIONS)
            .any(|known| *known == self.extension());
        self.walked
            && match fault {
                Fault::NoGrid(_) => true,
                Fault::Empty | Fault::Foreign | Fault::Limit(Limit::LineBytes) => {
                    !is_named_workbook
                }
                _ => false,
            }
    }

    pub(super) fn open(&self) -> Result<Document, Fault> {
        match &self.origin {
            Origin::File(path) if path.is_dir() => {
                Err(Fault::Refused("it is a folder, and a file is needed here".into()))
            }
            Origin::File(path) => match File::open(path)? {
                file if file.metadata()?.is_file() => Document::open(Source::new(file)),
                pipe => Document::open_stream(pipe),
            },
            Origin::Stdin => redirected_file()
                .map(Source::new)
                .map_or_else(|| Document::open_stream(io::stdin()), Document::open),
            Origin::Literal(text) => {
                Ok(Document::Text(TextReader::of_file(io::Cursor::new(text.clone()))))
            }
            Origin::Unreadable(_, cause) => Err(Fault::Refused(cause.clone())),
        }
    }
}

/// Standard input as a file, if it is a whole one, which spares the thread that watches a pipe.
fn redirected_file() -> Option<File> {
    let mut file = same_file::Handle::stdin().ok()?.as_file().try_clone().ok()?;
    let about = file.metadata().ok()?;
    (about.is_file() && about.len() > 0 && file.stream_position().ok()? == 0).then_some(file)
}

pub fn is_signed(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| crate::formats::is_signed(Source::new(file)))
}

pub fn extension_of(path: &Path) -> String {
    path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).unwrap_or_default()
}

pub struct Inputs {
    all: Vec<Input>,
    /// The real paths of every file that is read, none of which may be written.
    read: HashSet<PathBuf>,
    /// The files in the folders that were left out because this run writes or consults them.
    skipped: Vec<PathBuf>,
    /// Whether the arguments could stand for more than one input.
    pub several: bool,
}

impl Inputs {
    /// Folders are walked, passing over `--against` and the files that the run has been told to write.
    pub fn expand(arguments: &[PathBuf], options: &Options, written: &[&Path]) -> Self {
        let wanted_out: Vec<PathBuf> =
            written.iter().copied().chain(options.against.as_deref()).map(resolved).collect();
        let (mut all, mut roots, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        for argument in arguments {
            if argument != Path::new("-") && argument.is_dir() {
                roots.push(resolved(argument));
                all.extend(walk(argument, &wanted_out, &mut skipped));
            } else {
                let mut input = Input::named(argument);
                if let Some(name) = input.path().and_then(Path::file_name) {
                    let folder = resolved(&argument.with_file_name("."));
                    input.relative = folder.join(name);
                    roots.push(folder);
                }
                all.push(input);
            }
        }
        let common = roots.first().and_then(|first| {
            first.ancestors().find(|folder| roots.iter().all(|root| root.starts_with(folder)))
        });
        for input in &mut all {
            // Inputs on different drives have no folder in common.
            let below = common
                .and_then(|common| input.relative.strip_prefix(common).ok())
                .unwrap_or(&input.relative);
            input.relative = below
                .components()
                .filter(|part| matches!(part, std::path::Component::Normal(_)))
                .collect();
        }
        Self {
            skipped,
            ..Self::of(
                all,
                options,
                arguments.len() > 1 || arguments.iter().any(|argument| argument.is_dir()),
            )
        }
    }

    pub(super) fn one_file(path: &Path, options: &Options) -> Self {
        Self::of(
            vec![Input {
                relative: path.file_name().unwrap_or_default().into(),
                ..Input::file(path)
            }],
            options,
            false,
        )
    }

    fn of(all: Vec<Input>, options: &Options, several: bool) -> Self {
        let read = all
            .iter()
            .filter_map(Input::path)
            .chain(options.against.as_deref())
            .map(resolved)
            .collect();
        Self { all, read, skipped: Vec::new(), several }
    }

    pub fn all(&self) -> &[Input] {
        &self.all
    }

    /// The total size, unless an input is a pipe.
    pub fn bytes(&self) -> Option<u64> {
        self.all.iter().map(|input| input.size).sum()
    }

    /// Whether the file would have been an input, had the run not been told to write it.
    pub fn passed_over(&self, path: &Path) -> bool {
        self.skipped.contains(&resolved(path))
    }

    pub(super) fn includes(&self, path: &Path) -> bool {
        self.read.contains(&resolved(path))
    }

    /// Fails if a file that the user wants written is an input under any name, hard links and redirection included.
    pub fn refuse_as_output(&self, path: &Path) -> Result<(), Error> {
        let real = resolved(path);
        let is_input = real.is_file()
            && same_file::Handle::from_path(&real).is_ok_and(|output| {
                let stdin = self
                    .all
                    .iter()
                    .any(|input| matches!(input.origin, Origin::Stdin))
                    .then(same_file::Handle::stdin);
                let files = self
                    .read
                    .iter()
                    .filter(|input| input.is_file())
                    .map(same_file::Handle::from_path);
                files.chain(stdin).flatten().any(|input| input == output)
            });
        if is_input { Err(Error::at(path, Fault::Refused(IS_INPUT.into()))) } else { Ok(()) }
    }
}

pub const IS_INPUT: &str = "it is one of the inputs, which only --in-place replaces";

/// Lock files, hidden files (our temporary ones among them) and our own outputs.
fn is_passed_over(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || name.contains(".solved.")
        || name.contains(".checked.")
}

fn walk(folder: &Path, wanted_out: &[PathBuf], skipped: &mut Vec<PathBuf>) -> Vec<Input> {
    let unreadable = |path: &Path, cause: String| {
        Input::new(Origin::Unreadable(path.to_owned(), cause), Some(0))
    };
    let root = resolved(folder);
    let mut seen = HashSet::from([root.clone()]);
    // Links are followed, but each folder is entered once.
    let is_wanted = |entry: &walkdir::DirEntry| match entry.file_type().is_dir() {
        _ if entry.depth() == 0 => true,
        true => {
            !entry.file_name().to_string_lossy().starts_with('.')
                && seen.insert(resolved(entry.path()))
        }
        false => {
            entry.file_type().is_file() && !is_passed_over(&entry.file_name().to_string_lossy())
        }
    };
    let mut inputs = Vec::new();
    for (count, entry) in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
        .enumerate()
    {
        match entry {
            _ if count > Limit::FolderEntries.most() => {
                return vec![unreadable(folder, Fault::Limit(Limit::FolderEntries).to_string())];
            }
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if !wanted_out.is_empty() && wanted_out.contains(&resolved(entry.path())) => {
                skipped.push(resolved(entry.path()))
            }
            Ok(entry) => {
                let relative = root.join(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
                inputs.push(Input { walked: true, relative, ..Input::file(entry.path()) });
            }
            // A link that leads in a circle or nowhere hides no file.
            Err(error)
                if error.loop_ancestor().is_some()
                    || error.path().is_some_and(|path| path.is_symlink() && !path.exists()) => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                inputs.push(unreadable(
                    &path,
                    Fault::Io(error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))
                        .to_string(),
                ));
            }
        }
    }
    if inputs.is_empty() {
        vec![unreadable(folder, "the folder holds no file to read".into())]
    } else {
        inputs
    }
}

//! From the user's arguments to a list of files, pipes and puzzles.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;
use walkdir::WalkDir;

use super::input::FolderProblem;
use super::paths::{is_same_file, resolved};
use super::wildcards;
use super::{Input, Options, Origin};
use crate::formats::Limit;
use crate::pipeline::Error;
use crate::words::Refusal;

pub struct Inputs {
    all: Vec<Input>,
    /// The real paths of every file that is read, none of which may be written.
    read: HashSet<PathBuf>,
    /// The files in the folders that were left out because this run writes or consults them.
    skipped: Vec<PathBuf>,
    /// Whether the arguments could stand for more than one input.
    pub several: bool,
    /// The file that standard output has been sent to, if any.
    pub(super) standard_output: Option<Handle>,
}

impl Inputs {
    /// Wildcards are expanded and folders walked, passing over `--against` and the files that the run has been told to write.
    pub fn expand(
        arguments: &[PathBuf],
        options: &Options,
        written: &[&Path],
    ) -> Result<Self, Error> {
        let wanted_out: Vec<PathBuf> =
            written.iter().copied().chain(options.against.as_deref()).map(resolved).collect();
        let (mut all, mut roots, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        let mut named = Vec::new();
        // A shell that expands wildcards itself takes in lock files too.
        for argument in
            arguments.iter().filter(|it| arguments.len() == 1 || !wildcards::is_lock_file(it))
        {
            match wildcards::matches(argument) {
                Some(none) if none.is_empty() => all.push(Input::new(
                    Origin::Barren(argument.clone(), FolderProblem::NoMatch),
                    Some(0),
                )),
                matches => named.extend(matches.unwrap_or_else(|| vec![argument.clone()])),
            }
        }
        for argument in &named {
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
        let several = arguments.len() > 1 || named.len() > 1 || named.iter().any(|it| it.is_dir());
        let is_file =
            |output: &Handle| output.as_file().metadata().is_ok_and(|about| about.is_file());
        let standard_output = Handle::stdout().ok().filter(is_file);
        // An empty file in a folder of inputs is one that the shell has just made for the output.
        let is_new_log = |input: &Input, output| {
            input.walked
                && input.size == Some(0)
                && input.path().is_some_and(|path| is_same_file(output, path))
        };
        all.retain(|input| {
            !standard_output.as_ref().is_some_and(|output| is_new_log(input, output))
        });
        let inputs = Self { skipped, standard_output, ..Self::of(all, options, several) };
        match inputs.standard_output.as_ref().and_then(|output| inputs.name_of(output)) {
            Some(input) => Err(Error::at(input, Refusal::IsStandardOutput)),
            None => Ok(inputs),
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
        Self { all, read, skipped: Vec::new(), several, standard_output: None }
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

    /// As [`Inputs::includes`], but sees through hard links and redirection, at the cost of opening every input.
    pub(super) fn includes_under_any_name(&self, path: &Path) -> bool {
        let real = resolved(path);
        real.is_file() && Handle::from_path(&real).is_ok_and(|file| self.name_of(&file).is_some())
    }

    /// The path under which the run reads this file, or `-`.
    fn name_of(&self, file: &Handle) -> Option<&Path> {
        let reads_stdin = self.all.iter().any(|input| matches!(input.origin, Origin::Stdin));
        let is_stdin = reads_stdin && Handle::stdin().is_ok_and(|stdin| stdin == *file);
        let path = self.read.iter().find(|path| is_same_file(file, path));
        path.map(PathBuf::as_path).or(is_stdin.then_some(Path::new("-")))
    }
}

/// Lock files, hidden files (our temporary ones among them) and our own outputs.
pub fn is_passed_over(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || name.contains(".rated.")
        || name.contains(".inspected.")
        || name.contains(".solved.")
        || name.contains(".checked.")
}

fn walk(folder: &Path, wanted_out: &[PathBuf], skipped: &mut Vec<PathBuf>) -> Vec<Input> {
    let barren =
        |path: &Path, problem| Input::new(Origin::Barren(path.to_owned(), problem), Some(0));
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
                return vec![barren(folder, FolderProblem::TooLarge)];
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
                let kind = error.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
                inputs
                    .push(barren(error.path().unwrap_or(folder), FolderProblem::Unreadable(kind)));
            }
        }
    }
    if inputs.is_empty() { vec![barren(folder, FolderProblem::Empty)] } else { inputs }
}

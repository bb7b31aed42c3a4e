//! From the user's arguments to a list of files, pipes and puzzles.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;
use walkdir::WalkDir;

use super::input::FolderProblem;
use super::paths::{is_same_file, resolved};
use super::wildcards;
use super::{Input, Options, Origin, zips};
use crate::formats::Limit;
use crate::jobs::Job;
use crate::ops::Error;
use crate::words::Refusal;

pub struct Inputs {
    all: Vec<Input>,
    /// The real paths of every file that is read, none of which may be written.
    read: HashSet<PathBuf>,
    /// What `--against` stands for.
    against: Vec<Input>,
    left_out: LeftOut,
    /// Whether the arguments could stand for more than one input.
    pub several: bool,
    /// The file that standard output has been sent to, if any.
    pub(super) standard_output: Option<Handle>,
}

/// The files in folders and zips that are not read.
#[derive(Default)]
struct LeftOut {
    /// Those that this run writes or consults, by their real paths.
    in_use: Vec<PathBuf>,
    for_their_names: Vec<String>,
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
        let (mut all, mut roots, mut left_out) = (Vec::new(), Vec::new(), LeftOut::default());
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
                let files = walk(argument, &wanted_out, &mut left_out);
                // Pupils zip their work, but to other jobs a zip in a folder is more likely a backup.
                let is_marking = options.task.job == Job::Check;
                all.extend(if is_marking { left_out.unzipped(files) } else { files });
            } else {
                let mut input = Input::named(argument);
                if let Some(name) = input.path().and_then(Path::file_name) {
                    let folder = resolved(&argument.with_file_name("."));
                    input.relative = folder.join(name);
                    roots.push(folder);
                }
                let place = input.relative.with_extension("");
                let files = left_out.unzipped(vec![input]);
                if named.len() == 1 && files.iter().any(|file| file.walked) {
                    roots = vec![place];
                }
                all.extend(files);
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
        let several = arguments.len() > 1
            || named.len() > 1
            || named.iter().any(|it| it.is_dir())
            || all.iter().any(|input| input.walked);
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
        let inputs = Self { left_out, standard_output, ..Self::of(all, options, several) };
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
        let against = options.against.as_deref().map_or_else(Vec::new, |path| {
            let mut unused = LeftOut::default();
            let files =
                if path.is_dir() { walk(path, &[], &mut unused) } else { vec![Input::named(path)] };
            unused.unzipped(files)
        });
        let read =
            all.iter().chain(&against).filter_map(Input::file_on_disk).map(resolved).collect();
        Self { all, read, against, left_out: LeftOut::default(), several, standard_output: None }
    }

    pub(super) fn against(&self) -> &[Input] {
        &self.against
    }

    pub fn passed_over_for_their_names(&self) -> Vec<String> {
        self.left_out.for_their_names.clone()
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
        self.left_out.in_use.contains(&resolved(path))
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

impl LeftOut {
    /// The inputs, with the files in each zip in its place.
    fn unzipped(&mut self, inputs: Vec<Input>) -> Vec<Input> {
        let mut all = Vec::new();
        for input in inputs {
            let Some(members) = zips::members(&input) else {
                all.push(input);
                continue;
            };
            let is_unread = |input: &Input| matches!(&input.origin, Origin::Zipped(_, member) if member.path.iter().any(|name| is_passed_over(name)));
            let (unread, read): (Vec<_>, Vec<_>) = members.into_iter().partition(is_unread);
            self.for_their_names.extend(unread.iter().filter_map(Input::name).map(String::from));
            match (read.is_empty(), input.path()) {
                (true, Some(zip)) => all.push(barren(zip, FolderProblem::Empty)),
                _ => all.extend(read),
            }
        }
        all
    }
}

fn barren(path: &Path, problem: FolderProblem) -> Input {
    Input::new(Origin::Barren(path.to_owned(), problem), Some(0))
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
        || name.contains(".reset.")
        || name.contains(".pencilled.")
}

fn walk(folder: &Path, wanted_out: &[PathBuf], left_out: &mut LeftOut) -> Vec<Input> {
    let root = resolved(folder);
    let mut seen = HashSet::from([root.clone()]);
    // A folder of puzzles to mark against may lie among the answers.
    seen.extend(wanted_out.iter().cloned());
    // Links are followed, but each folder is entered once.
    let is_wanted = |entry: &walkdir::DirEntry| match entry.file_type().is_dir() {
        _ if entry.depth() == 0 => true,
        true => {
            !entry.file_name().to_string_lossy().starts_with('.')
                && seen.insert(resolved(entry.path()))
        }
        false => entry.file_type().is_file(),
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
                left_out.in_use.push(resolved(entry.path()))
            }
            Ok(entry) if is_passed_over(&entry.file_name().to_string_lossy()) => {
                left_out.for_their_names.push(entry.path().to_string_lossy().into())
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

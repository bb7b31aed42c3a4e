//! From a request's inputs to a list of files, pipes, puzzles and cells.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use super::listed::{FolderProblem, ListedInput, Origin};
use super::session::Session;
use super::{About, Error, Host, Input};
use crate::formats::Limit;
use crate::sheet::is_puzzle_text;
use crate::words::Refusal;

#[derive(Default)]
pub struct Inputs {
    pub all: Vec<ListedInput>,
    /// The puzzles to check them against.
    pub against: Vec<ListedInput>,
    /// The real paths of every file that is read, none of which may be written.
    pub read: HashSet<PathBuf>,
    /// Those of the files in folders that are not read because the run writes or consults them.
    pub in_use: Vec<PathBuf>,
    /// The files in folders and zips that are not read because of their names.
    pub passed_over: Vec<String>,
    /// Those of them that are marked copies, which pupils may have mended.
    pub marked_copies: Vec<ListedInput>,
    /// Whether the request could stand for more than one input.
    pub several: bool,
    takes_marked_copies: bool,
}

impl Inputs {
    /// Wildcards are expanded and folders walked, passing over `against` and the files that are `written`.
    ///
    /// Pupils zip their work, but to other jobs a zip in a folder is more likely a backup, so those are
    /// opened only if `is_marking`.
    pub fn list(
        session: &Session<'_>,
        given: &[Input],
        against: &[Input],
        written: &[&Path],
        is_marking: bool,
    ) -> Result<Self, Error> {
        let Session { host, request, .. } = *session;
        let consulted = [&request.consulted, &request.book.fonts];
        let consulted = consulted.into_iter().flatten().map(PathBuf::as_path);
        let skipped = written.iter().copied().chain(against.iter().filter_map(path_of));
        let skipped = skipped.chain(consulted.clone());
        let skipped: Vec<PathBuf> = skipped.map(|path| host.real_path(path)).collect();
        let mut inputs = Self::of(host, given, &skipped, is_marking);
        inputs.against = Self::of(host, against, &[], true).all;
        // An empty file in a folder of inputs is one that the shell has just made for the output.
        let is_new_log = |it: &ListedInput| {
            it.walked && it.size == Some(0) && it.path().is_some_and(|path| host.prints_to(path))
        };
        inputs.all.retain(|input| !is_new_log(input));
        let real = |input: &ListedInput| match &input.origin {
            Origin::File(path) | Origin::Zipped(path, _) => Some(host.real_path(path)),
            Origin::Stdin => Some("-".into()),
            _ => None,
        };
        inputs.read = inputs.all.iter().chain(&inputs.against).filter_map(real).collect();
        inputs.read.extend(consulted.map(|path| host.real_path(path)));
        match inputs.read.iter().find(|path| host.prints_to(path)) {
            Some(input) => Err(Error::at(input, Refusal::IsStandardOutput)),
            None => Ok(inputs),
        }
    }

    fn of(host: &dyn Host, given: &[Input], skipped: &[PathBuf], is_marking: bool) -> Self {
        let mut inputs = Self { takes_marked_copies: is_marking, ..Self::default() };
        let mut named = Vec::new();
        for input in given {
            let Some(path) = path_of(input) else {
                named.push(input.clone());
                continue;
            };
            match host.matches(path).filter(|_| !path.to_str().is_some_and(is_puzzle_text)) {
                // A shell that expands wildcards itself takes in lock files too.
                _ if given.len() > 1 && is_lock_file(path) => {}
                None => named.push(input.clone()),
                Some(mut paths) => {
                    paths.retain(|path| !is_lock_file(path));
                    inputs.all.extend(
                        paths.is_empty().then(|| ListedInput::barren(path, FolderProblem::NoMatch)),
                    );
                    named.extend(paths.into_iter().map(Input::File));
                }
            }
        }
        let (mut roots, count) = (Vec::new(), named.len());
        inputs.several = given.len() > 1 || count > 1;
        for input in named {
            if let Some(folder) = path_of(&input)
                .filter(|&path| host.about(path) == Some(About::Folder) && path != "-")
            {
                roots.push(host.real_path(folder));
                inputs.several = true;
                for file in inputs.walk(host, folder, skipped) {
                    if is_marking { inputs.add_unzipped(host, file) } else { inputs.all.push(file) }
                }
                continue;
            }
            let mut input = ListedInput::named(host, input);
            if let Some((path, name)) =
                input.path().and_then(|path| Some((path, path.file_name()?)))
            {
                let folder = host.real_path(&path.with_file_name("."));
                input.relative = folder.join(name);
                roots.push(folder);
            }
            let place = input.relative.with_extension("");
            inputs.add_unzipped(host, input);
            if count == 1 && inputs.all.iter().any(|file| file.walked) {
                roots = vec![place];
            }
        }
        inputs.several |= inputs.all.iter().any(|input| input.walked);
        inputs.make_relative(&roots);
        inputs
    }

    /// To the folder that holds all the roots. Those on different drives have none.
    fn make_relative(&mut self, roots: &[PathBuf]) {
        let holds_all = |folder: &&Path| roots.iter().all(|root| root.starts_with(folder));
        let common = roots.first().and_then(|first| first.ancestors().find(holds_all));
        for ListedInput { relative, .. } in self.all.iter_mut().chain(&mut self.marked_copies) {
            let below =
                common.and_then(|common| relative.strip_prefix(common).ok()).unwrap_or(relative);
            *relative =
                below.components().filter(|part| matches!(part, Component::Normal(_))).collect();
        }
    }

    fn walk(&mut self, host: &dyn Host, folder: &Path, skipped: &[PathBuf]) -> Vec<ListedInput> {
        let Some(entries) = host.walk(folder, skipped, Limit::FolderEntries.most()) else {
            return vec![ListedInput::barren(folder, FolderProblem::TooLarge)];
        };
        let (root, mut files) = (host.real_path(folder), Vec::new());
        for (path, problem) in entries {
            if let Some(kind) = problem {
                files.push(ListedInput::barren(&path, FolderProblem::Unreadable(kind)));
            } else if !skipped.is_empty() && skipped.contains(&host.real_path(&path)) {
                self.in_use.push(host.real_path(&path));
            } else {
                let relative = root.join(path.strip_prefix(folder).unwrap_or(&path));
                let input = ListedInput { walked: true, relative, ..ListedInput::file(host, path) };
                files.extend(self.unless_passed_over(input));
            }
        }
        if files.is_empty() && self.marked_copies.is_empty() {
            vec![ListedInput::barren(folder, FolderProblem::Empty)]
        } else {
            files
        }
    }

    /// Adds the input or, in place of a zip, the files in it.
    fn add_unzipped(&mut self, host: &dyn Host, input: ListedInput) {
        let Some((members, zip)) = input.members(host).zip(input.path()) else {
            return self.all.push(input);
        };
        let read: Vec<_> =
            members.into_iter().filter_map(|it| self.unless_passed_over(it)).collect();
        self.all.extend(
            (read.is_empty() && self.marked_copies.is_empty())
                .then(|| ListedInput::barren(zip, FolderProblem::Empty)),
        );
        self.all.extend(read);
    }

    fn unless_passed_over(&mut self, input: ListedInput) -> Option<ListedInput> {
        let names: Vec<String> = match &input.origin {
            Origin::Zipped(_, member) => member.path.clone(),
            _ => Vec::from_iter(input.relative.file_name().map(|it| it.to_string_lossy().into())),
        };
        if !names.iter().any(|name| is_passed_over(name)) {
            return Some(input);
        }
        self.passed_over.extend(input.name().map(String::from));
        let is_only_checked = !names.iter().any(|it| is_passed_over(&it.replace(".checked", "")));
        self.marked_copies.extend((is_only_checked && self.takes_marked_copies).then_some(input));
        None
    }

    /// The total size, unless an input is a pipe or gzipped.
    pub fn bytes(&self) -> Option<u64> {
        self.all.iter().map(|input| input.size.filter(|_| input.extension() != "gz")).sum()
    }
}

pub fn path_of(input: &Input) -> Option<&Path> {
    if let Input::File(path) = input { Some(path) } else { None }
}

/// Whether a file of this name is left unread in a folder or zip: lock files, hidden files, backups and our own copies.
pub fn is_passed_over(name: &str) -> bool {
    let name = name.to_lowercase();
    let ours = [".rated.", ".inspected.", ".solved.", ".checked.", ".reset.", ".pencilled."];
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with(".bak")
        || ours.iter().any(|word| name.contains(word))
}

/// Excel's and LibreOffice's, which lie beside a workbook while it is open.
fn is_lock_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("~$") || name.starts_with(".~lock.")
}

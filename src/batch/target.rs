//! Which file an input's results go to, in what format, and whether that is allowed.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::inputs::{IS_INPUT, extension_of};
use super::safe_file::{not_written, refuse_if_open, resolved};
use super::{Error, Input, Inputs, Options, Output, is_signed};
use crate::formats::text::export::Layout;
use crate::formats::{Fault, Format};
use crate::jobs::Job;
use crate::sheet::Medium;

pub const WORKBOOK_EXTENSIONS: [&str; 4] = ["xlsx", "xlsm", "xltx", "xltm"];
pub const FOREIGN_EXTENSIONS: [&str; 3] = ["xls", "xlsb", "ods"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The input, patched.
    Patched,
    /// A new workbook with the input's cells where they were.
    Copied,
    /// A new workbook with the grids drawn one under another.
    Drawn,
    /// The input's text, with its edits.
    Text,
    Export(Layout),
}

pub struct Target {
    pub path: PathBuf,
    pub kind: Kind,
}

/// What the input turned out to be.
#[derive(Clone, Copy)]
pub struct Shape {
    pub format: Format,
    pub medium: Medium,
    pub has_macros: bool,
}

pub struct Outputs<'a> {
    inputs: &'a Inputs,
    options: &'a Options,
    /// The folder that `-o` names, if it names one.
    folder: Option<&'a Path>,
    /// Each output so far, and the input that it is for.
    taken: Mutex<HashMap<PathBuf, Option<PathBuf>>>,
}

impl Output {
    /// The folder that the path names: one that exists, ends in a slash, or has no extension.
    pub(crate) fn folder(&self) -> Option<&Path> {
        let Self::Path(path) = self else { return None };
        let has_slash = path.to_string_lossy().ends_with(std::path::is_separator);
        (path.is_dir() || !path.exists() && (has_slash || path.extension().is_none()))
            .then_some(path)
    }
}

impl<'a> Outputs<'a> {
    pub fn new(inputs: &'a Inputs, options: &'a Options) -> Result<Self, Error> {
        let mut folder = options.output.folder();
        if let (Output::Path(path), None, Job::Solve | Job::Check) =
            (&options.output, folder, options.task.job)
        {
            inputs.refuse_as_output(path)?;
            let extension = extension_of(path);
            let is_known = WORKBOOK_EXTENSIONS.contains(&extension.as_str())
                || Layout::of_extension(&extension).is_some();
            if inputs.several && (is_known || path.exists()) {
                return Err(Error::at(
                    path,
                    Fault::Refused("several inputs need a folder after -o, not a file".into()),
                ));
            }
            folder = inputs.several.then_some(path);
        }
        Ok(Self { inputs, options, folder, taken: Mutex::default() })
    }

    /// The file to write for this input, if any. Nothing is checked on disk until [`Outputs::admit`].
    pub fn plan(&self, input: &Input, shape: Shape) -> Result<Option<Target>, Fault> {
        let job = self.options.task.job;
        let path = match (
            &self.options.output,
            self.folder,
            input.path().filter(|_| input.size.is_some()),
        ) {
            _ if !matches!(job, Job::Solve | Job::Check) => return Ok(None),
            (Output::None, ..) | (Output::Beside, _, None) => return Ok(None),
            (Output::InPlace, _, path) => return in_place(path, shape, job).map(Some),
            (_, Some(folder), _) => folder.join(default_name(&input.relative, shape, job)),
            (Output::Path(path), None, _) => path.clone(),
            (Output::Beside, None, Some(path)) => default_name(path, shape, job),
        };
        let kind = kind_for(&extension_of(&path), &input.extension(), shape)
            .map_err(|cause| Fault::Refused(format!("cannot write {}: {cause}", path.display())))?;
        Ok(Some(Target { path, kind }))
    }

    /// Fails if writing the target would cost the user anything.
    pub fn admit(&self, input: &Input, target: &Target) -> Result<(), Error> {
        let path = &target.path;
        let real = resolved(path);
        let refuse = |cause: &str| Err(not_written(path, &Fault::Refused(cause.into())));
        let is_default = self.options.output == Output::Beside || self.folder.is_some();
        if self.options.output != Output::InPlace && self.inputs.includes(path) {
            return refuse(IS_INPUT);
        }
        refuse_if_open(path).map_err(|fault| not_written(path, &fault))?;
        let is_workbook = matches!(target.kind, Kind::Patched | Kind::Copied | Kind::Drawn);
        if is_default && is_workbook && !self.options.force && real.is_file() && !is_signed(&real) {
            return refuse(
                "another program has saved it since it was written, so it may hold your changes; run on that file itself, or add --force to replace it",
            );
        }
        let mine = input.path().map(resolved);
        let mut taken = self.taken.lock().unwrap_or_else(PoisonError::into_inner);
        match taken.insert(real, mine.clone()) {
            Some(theirs) if theirs != mine || mine.is_none() => {
                refuse("another input of this run has the same output")
            }
            _ => Ok(()),
        }
    }
}

fn in_place(path: Option<&Path>, shape: Shape, job: Job) -> Result<Target, Fault> {
    let refuse = |cause: &str| {
        Err(Fault::Refused(format!("--in-place {cause}; leave it out to get a new .xlsx")))
    };
    match (path, shape.format) {
        (None, _) => Err(Fault::Refused("--in-place needs a file".into())),
        (Some(path), Format::Xlsx) => Ok(Target { path: path.to_owned(), kind: Kind::Patched }),
        (Some(path), Format::Text) if job == Job::Solve => {
            Ok(Target { path: path.to_owned(), kind: Kind::Text })
        }
        (_, Format::Text) => refuse("cannot show marks in CSV or text"),
        _ => refuse("cannot write .xls, .xlsb or .ods back"),
    }
}

/// `NAME.solved.EXT`, or `NAME.EXT.solved.xlsx` where the format changes or the old extension was untrue.
fn default_name(path: &Path, shape: Shape, job: Job) -> PathBuf {
    let old = extension_of(path);
    let is_workbook = WORKBOOK_EXTENSIONS.contains(&old.as_str());
    let new = match shape.format {
        Format::Xlsx if is_workbook => None,
        Format::Xlsx if shape.has_macros => Some("xlsm"),
        Format::Text
            if job == Job::Solve
                && (is_workbook
                    || old.is_empty()
                    || FOREIGN_EXTENSIONS.contains(&old.as_str())) =>
        {
            Some(if shape.medium == Medium::Delimited { "csv" } else { "txt" })
        }
        Format::Text if job == Job::Solve => None,
        _ => Some("xlsx"),
    };
    let mut name: OsString =
        if new.is_some() { path.file_name() } else { path.file_stem() }.unwrap_or_default().into();
    name.push(if job == Job::Solve { ".solved." } else { ".checked." });
    name.push(new.map_or(path.extension().unwrap_or_default(), std::ffi::OsStr::new));
    path.with_file_name(name)
}

fn kind_for(new: &str, old: &str, shape: Shape) -> Result<Kind, &'static str> {
    let layout = Layout::of_extension(new);
    let is_text_of = |medium| shape.format == Format::Text && shape.medium == medium;
    let keeps_text = new == old && !FOREIGN_EXTENSIONS.contains(&new)
        || is_text_of(Medium::Delimited) && new == "csv" && old != "tsv"
        || is_text_of(Medium::FreeText) && new == "txt";
    match shape.format {
        Format::Xlsx if shape.has_macros && new != old && matches!(new, "xlsx" | "xltx") => {
            Err("that would lose the macros; name it .xlsm")
        }
        Format::Xlsx
            if new == old && WORKBOOK_EXTENSIONS.contains(&new)
                || matches!(new, "xlsx" | "xlsm") =>
        {
            Ok(Kind::Patched)
        }
        _ if matches!(new, "xlsx" | "xlsm") => {
            Ok(if is_text_of(Medium::FreeText) { Kind::Drawn } else { Kind::Copied })
        }
        Format::Text if keeps_text && !WORKBOOK_EXTENSIONS.contains(&new) => Ok(Kind::Text),
        _ => layout
            .map(Kind::Export)
            .ok_or("the extension must be .xlsx, .xlsm, .csv, .tsv, .txt, .sdm, .sdk or .ss"),
    }
}

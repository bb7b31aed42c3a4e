//! What an input's copy is called, and how it is made.

use std::ffi::{OsStr, OsString};

use crate::formats::Format;
use crate::formats::text::export::TextLayout;
use crate::jobs::Job;
use crate::sheet::Medium;
use crate::words::Refusal;

/// The workbooks whose copy keeps their extension.
const PATCHABLE: [&str; 4] = ["xlsx", "xlsm", "xltx", "xltm"];
const OTHER_WORKBOOKS: [&str; 4] = ["xls", "xlsb", "ods", "fods"];

const JSON: [&str; 3] = ["json", "jsonl", "ndjson"];

/// Extensions are in lower case throughout.
pub fn is_workbook_extension(extension: &str) -> bool {
    PATCHABLE.contains(&extension) || OTHER_WORKBOOKS.contains(&extension)
}

/// What the name of a job's copy gains.
pub fn copy_word(job: Job) -> &'static str {
    match job {
        Job::Solve => "solved",
        Job::Rate => "rated",
        Job::Inspect => "inspected",
        Job::Reset => "reset",
        Job::Pencil => "pencilled",
        _ => "checked",
    }
}

/// What an input turned out to be.
#[derive(Clone, Copy)]
pub struct InputKind {
    pub format: Format,
    pub medium: Medium,
    pub has_macros: bool,
    pub is_json: bool,
    /// XML, which fields beside the puzzles would spoil.
    pub is_markup: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyKind {
    /// The workbook, patched.
    Patched,
    /// A new workbook with the input's cells where they were.
    Copied,
    /// A new workbook with the grids drawn one under another.
    Drawn,
    /// The input's text, with its edits.
    Text,
    /// The grids alone, as text.
    Export(TextLayout),
}

impl CopyKind {
    /// Whether a copy of some input can have this extension.
    pub fn knows_extension(extension: &str) -> bool {
        PATCHABLE.contains(&extension)
            || JSON.contains(&extension)
            || extension == "ods"
            || TextLayout::of_extension(extension).is_some()
    }

    pub fn is_workbook(self) -> bool {
        matches!(self, Self::Patched | Self::Copied | Self::Drawn)
    }
}

impl InputKind {
    /// `NAME.solved.EXT`, or `NAME.EXT.solved.xlsx` where the format changes or the old extension was untrue.
    pub fn copy_name(self, stem: &OsStr, extension: Option<&OsStr>, job: Job) -> OsString {
        let old = extension.unwrap_or_default().to_string_lossy().to_lowercase();
        // `a.csv.gz` becomes `a.solved.csv.gz`.
        if let ("gz", Format::Text, Some((stem, inner))) =
            (&*old, self.format, stem.to_str().and_then(|stem| stem.rsplit_once('.')))
        {
            let mut name = self.copy_name(stem.as_ref(), Some(inner.as_ref()), job);
            name.push(if matches!(job, Job::Solve | Job::Reset) && !self.is_markup {
                ".gz"
            } else {
                ""
            });
            return name;
        }
        let has_fields = job.rates() && self.medium == Medium::Delimited && !self.is_markup;
        let stays_text = self.format == Format::Text
            && (matches!(job, Job::Solve | Job::Reset | Job::Pencil) || has_fields);
        let new = match self.format {
            Format::Xlsx if PATCHABLE.contains(&&*old) => None,
            Format::Xlsx if self.has_macros => Some("xlsm"),
            Format::Ods if old == "ods" => None,
            Format::Ods => Some("ods"),
            _ if !stays_text => Some("xlsx"),
            _ if self.is_markup => Some("txt"),
            _ if !old.is_empty() && !is_workbook_extension(&old) => None,
            _ if self.is_json => Some("json"),
            _ => Some(if self.medium == Medium::Delimited { "csv" } else { "txt" }),
        };
        let done = OsStr::new(copy_word(job));
        let pieces = match new {
            Some(new) => [Some(stem), extension, Some(done), Some(OsStr::new(new))],
            None => [Some(stem), None, Some(done), extension],
        };
        pieces.into_iter().flatten().collect::<Vec<_>>().join(OsStr::new("."))
    }

    /// How to make the copy called `name`, whose extension is `new` where the input's is `old`.
    pub fn copy_as(self, name: &str, new: &str, old: &str, job: Job) -> Result<CopyKind, Refusal> {
        let is_text_of = |medium| self.format == Format::Text && self.medium == medium;
        let keeps_text = new == old && !is_workbook_extension(new)
            // One document under the name of JSON Lines would mislead.
            || self.is_json && JSON.contains(&new) && old != "json"
            || is_text_of(Medium::Delimited) && !self.is_json && new == "csv" && old != "tsv"
            || is_text_of(Medium::FreeText) && new == "txt";
        match (self.format, new) {
            (Format::Xlsx, "xlsx" | "xltx") if self.has_macros && new != old => {
                Err(Refusal::WouldLoseMacros(name.into()))
            }
            (Format::Xlsx, "xlsx" | "xlsm") | (Format::Ods, "ods") => Ok(CopyKind::Patched),
            (Format::Xlsx, _) if new == old && PATCHABLE.contains(&new) => Ok(CopyKind::Patched),
            (_, "xlsx" | "xlsm") if is_text_of(Medium::FreeText) => Ok(CopyKind::Drawn),
            (_, "xlsx" | "xlsm") => Ok(CopyKind::Copied),
            (_, "ods") => Err(Refusal::OdsFromAnother(name.into())),
            // Text that has a character for each cell has no room for marks.
            _ if job == Job::Pencil && is_text_of(Medium::FreeText) && keeps_text => {
                Ok(CopyKind::Export(TextLayout::of_extension(new).unwrap_or(TextLayout::Blocks)))
            }
            (Format::Text, _) if (keeps_text || new == "gz") && !self.is_markup => {
                Ok(CopyKind::Text)
            }
            _ => (TextLayout::of_extension(new).map(CopyKind::Export))
                .ok_or_else(|| Refusal::UnknownCopyFormat(name.into())),
        }
    }

    /// How to make a copy that takes the input's place.
    pub fn copy_in_place(self, job: Job) -> Result<CopyKind, Refusal> {
        match self.format {
            Format::Xlsx | Format::Ods => Ok(CopyKind::Patched),
            Format::Text if self.is_markup => Err(Refusal::InPlaceMarkup),
            Format::Text if matches!(job, Job::Solve | Job::Reset) || job.rates() => {
                Ok(CopyKind::Text)
            }
            Format::Text if job == Job::Pencil => match self.medium {
                Medium::Delimited => Ok(CopyKind::Text),
                _ => Err(Refusal::InPlacePencilInText),
            },
            Format::Text => Err(Refusal::InPlaceMarksInText),
            _ => Err(Refusal::InPlaceForeignFormat),
        }
    }
}

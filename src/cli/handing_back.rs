//! Where `rate` and `inspect` write, which is nowhere unless they are asked.

use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::arguments::Common;
use crate::disk::{Options, Output, extension_of};
use crate::jobs::Job;
use crate::ops::Error;

#[derive(clap::Args)]
pub struct HandingBack {
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    output: Option<PathBuf>,
    #[arg(long, conflicts_with = "output")]
    in_place: bool,
    #[arg(long)]
    force: bool,
}

/// What `-o` stands for.
#[derive(Debug, PartialEq, Eq)]
enum Meaning {
    Copy,
    Report,
    /// A copy of a workbook, with the report as its first sheet.
    Both,
}

impl HandingBack {
    /// Makes `-o` the report in `common` where it stands for that.
    pub fn options(self, common: &mut Common, job: Job) -> Result<Options, Error> {
        let mut options = Options { force: self.force, ..common.options(job)? };
        let meaning = self.output.as_deref().map(|path| meaning(path, common, job));
        options.output = match self.output {
            report if meaning == Some(Meaning::Report) => {
                common.report = report;
                Output::None
            }
            _ if common.dry_run => Output::None,
            Some(path) => Output::Path(path),
            None if self.in_place => Output::InPlace,
            None => Output::None,
        };
        options.task.annotates = options.output != Output::None;

        Ok(options)
    }
}

/// Scripts rely on `rate -o` for the report in any .csv or .xlsx file.
fn meaning(output: &Path, common: &Common, job: Job) -> Meaning {
    let only_file = match &common.reading.inputs[..] {
        [input] if input.is_file() => Some(extension_of(input)),
        _ => None,
    };
    match (job, &*extension_of(output), only_file.as_deref()) {
        _ if common.report.is_some() || output.is_dir() => Meaning::Copy,
        (_, "csv", Some("csv")) | (_, "xlsx", Some(_)) => Meaning::Copy,
        (_, "xlsx" | "csv", _) => Meaning::Report,
        _ => Meaning::Copy,
    }
}

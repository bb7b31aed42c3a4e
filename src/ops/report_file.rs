//! A report with a row for each grid, as a workbook or CSV.

use std::path::{Component, Path, PathBuf};

use super::Host;
use super::listed::extension_of;
use super::outputs::{OutputFile, Outputs};
use crate::formats::{drawing, new_workbook};
use crate::jobs::{Job, Verdict};
use crate::ops::{Error, shielded};
use crate::render::report_book::{CopyLink, ERROR, ReportBook};
use crate::render::{Context, Datum, Fields, encode, record};
use crate::words::{Failure, Purpose, Say, Voice};

const PASSED_OVER: &str = "passed-over";

pub struct ReportFile<'a> {
    file: OutputFile<'a>,
    host: &'a dyn Host,
    job: Job,
    voice: Voice,
    /// `None` for CSV, which is written as it comes.
    book: Option<ReportBook>,
    /// The fields of the first row, which get columns of their own in CSV. `None` until its header is written.
    row_fields: Option<Vec<String>>,
    /// The first one, which is reported at the end.
    error: Option<Error>,
}

impl<'a> ReportFile<'a> {
    /// A workbook is for people, and CSV for programs.
    pub fn create(path: &Path, outputs: &Outputs<'a>, job: Job) -> Result<Self, Error> {
        let (session, file) = (outputs.session, outputs.claim_table(path, Purpose::Report)?);
        let voice = if file.is_csv() { session.record_voice() } else { session.voice() };
        let mut report = Self {
            file,
            host: session.host,
            job,
            voice,
            book: None,
            row_fields: None,
            error: None,
        };
        if !report.file.is_csv() {
            let book = shielded(|| Ok(ReportBook::new(job, voice)?));
            report.book = Some(book.map_err(|cause| Error::not_written(path, cause))?);
        }
        Ok(report)
    }

    fn begin_csv(&mut self, first: Option<&Verdict>) {
        if self.book.is_some() || self.row_fields.is_some() {
            return;
        }
        let fields = first.into_iter().flat_map(|it| it.grid.location.fields());
        let names = self.row_fields.insert(fields.map(|(name, _)| name.into()).collect());
        let keys = || record::report_keys(self.job);
        let apart = |name: &String| {
            if keys().any(|key| key == name) { format!("input_{name}") } else { name.clone() }
        };
        let header = keys().map(Datum::text).chain(names.iter().map(apart).map(Datum::text));
        let mut row = Vec::new();
        encode::push_csv_rows([Fields(header.map(|name| ("", name)).collect())], &mut row);
        self.error = self.file.write_all(&row).err();
    }

    /// `copy` is the file that the rows link to.
    pub fn add(&mut self, copy: Option<&Path>, verdicts: &[Verdict], context: &Context<'_>) {
        self.begin_csv(verdicts.first());
        let names = self.row_fields.clone().unwrap_or_default();
        let context = Context { voice: self.voice, ..*context };

        let way = copy.map(|copy| {
            relative(&self.host.real_path(&self.file.path), &self.host.real_path(copy))
        });
        let is_workbook = copy.is_some_and(|copy| extension_of(copy).starts_with("xl"));
        let link = |verdict: &Verdict| {
            let location = &verdict.grid.location;
            let sheet = location.sheet().unwrap_or(new_workbook::SHEET_NAME).to_owned();
            let place = location.range().filter(|_| is_workbook).map(|range| (sheet, range));
            way.clone().map(|path| CopyLink { path, place })
        };
        self.add_rows(
            |book| {
                Ok(verdicts.iter().try_for_each(|it| book.add(it, &context, link(it).as_ref()))?)
            },
            verdicts.iter().map(|verdict| {
                let mut row = record::report_fields(verdict, &context);
                let field = |name: &String| {
                    ("", Datum::maybe(verdict.grid.location.field(name), Datum::text))
                };
                row.0.extend(names.iter().map(field));
                row
            }),
        );
    }

    pub fn add_failure(&mut self, error: &Error) {
        self.add_unread(&error.file_name(), ERROR, &error.failure);
    }

    pub fn add_passed_over(&mut self, file: &str, cause: &dyn Say) {
        self.add_unread(file, PASSED_OVER, cause);
    }

    fn add_unread(&mut self, file: &str, status: &str, cause: &dyn Say) {
        let cause = cause.say(self.voice);
        self.begin_csv(None);
        let mut row = record::failure_fields(self.job, file, status, &cause);
        row.0.extend(self.row_fields.iter().flatten().map(|_| ("", Datum::Null)));
        self.add_rows(|book| Ok(book.add_unread(file, status, &cause)?), [row]);
    }

    fn add_rows<'r>(
        &mut self,
        to_book: impl FnOnce(&mut ReportBook) -> Result<(), Failure>,
        as_csv: impl IntoIterator<Item = Fields<'r>>,
    ) {
        self.error = match &mut self.book {
            _ if self.error.is_some() => return,
            Some(book) => {
                shielded(|| to_book(book)).map_err(|it| Error::not_written(&self.file.path, it))
            }
            None => {
                let mut rows = Vec::new();
                encode::push_csv_rows(as_csv, &mut rows);
                self.file.write_all(&rows)
            }
        }
        .err();
    }

    pub fn finish(mut self) -> Result<PathBuf, Error> {
        self.begin_csv(None);
        self.error.map_or(Ok(()), Err)?;
        if let Some(book) = self.book {
            self.file.write(|out| Ok(drawing::save(book.finish()?, out)?))?;
        }
        self.file.commit()
    }
}

/// The way from the report to a file, so that links hold when the two are moved together.
fn relative(report: &Path, file: &Path) -> String {
    let folder: Vec<Component<'_>> =
        report.parent().into_iter().flat_map(Path::components).collect();
    let shared = folder.iter().zip(file.components()).take_while(|(a, b)| *a == b).count();
    if shared == 0 && file.has_root() {
        return file.to_string_lossy().trim_start_matches(r"\\?\").to_owned();
    }
    let steps = std::iter::repeat_n(Component::ParentDir, folder.len() - shared)
        .chain(file.components().skip(shared));
    steps.map(|step| step.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

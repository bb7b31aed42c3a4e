//! What comes back of the open files: their copies, the report, or the records.

use std::collections::HashSet;
use std::io::{Cursor, Write};
use std::rc::Rc;

use serde::Deserialize;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::opened::{Done, Source, file_name, results};
use super::said::Answer;
use super::verdict::PageJob;
use super::worker::Download;
use crate::formats::Fault;
use crate::jobs::Job;
use crate::render::grades::Accuracy;
use crate::render::report_book::{ERROR, Link, ReportBook};
use crate::render::{Context, encode, record};
use crate::words::{Say, Voice};

const REPORT: &str = "report.xlsx";

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Copies,
    Report,
    Records,
    Summary,
}

#[derive(Deserialize)]
pub struct Wanted {
    sources: Vec<Source>,
    kind: Kind,
}

struct File<'a> {
    name: &'a str,
    result: Answer<Rc<Done>>,
    /// The path of its copy in the zip, if there is one.
    copy: Option<String>,
}

pub fn download(Wanted { sources, kind }: Wanted, voice: Voice) -> Answer<Download> {
    let all = sources.iter().zip(results(&sources, voice));
    let files: Vec<_> = all
        .map(|(source, result)| File { name: &source.upload.name, result, copy: None })
        .collect();
    match (kind, &files[..]) {
        (Kind::Records, _) => Ok(records(&files, voice)),
        (Kind::Summary, _) => {
            let all =
                files.iter().flat_map(|file| &file.result).flat_map(|done| &done.processed.records);
            let accuracy = Accuracy::of(all.map(|record| &record.verdict));
            Download::of_workbook("summary.xlsx", accuracy.to_workbook(voice).map_err(Fault::from)?)
        }
        (Kind::Report, _) => report(&files, voice),
        (Kind::Copies, [File { result: Ok(done), .. }])
            if let Some(copy) = &done.processed.copy =>
        {
            Ok(Download { name: file_name(&copy.name).into(), bytes: copy.bytes.clone() })
        }
        (Kind::Copies, _) => zip(files, voice),
    }
}

fn context<'a>(file: &File<'a>, voice: Voice) -> Context<'a> {
    Context { file: Some(file.name), voice, ..Context::default() }
}

fn records(files: &[File<'_>], voice: Voice) -> Download {
    let mut bytes = Vec::new();
    for file in files {
        let all = file.result.iter().flat_map(|done| &done.processed.records);
        let context = context(file, voice);
        encode::push_json_lines(
            all.map(|each| record::fields(&each.verdict, &context)),
            &mut bytes,
        );
    }
    Download { name: "records.jsonl".into(), bytes }
}

/// Where some files were checked and the others solved, checking has the more to tell.
fn main_job(files: &[File<'_>]) -> Job {
    let mut jobs = files.iter().flat_map(|file| &file.result).map(|done| done.job);
    let checks = jobs.clone().find(|&job| job == PageJob::Check);
    checks.or_else(|| jobs.next()).map_or(Job::Solve, Job::from)
}

fn report(files: &[File<'_>], voice: Voice) -> Answer<Download> {
    let mut book = ReportBook::new(main_job(files), voice)?;
    for file in files {
        let processed = match &file.result {
            Ok(done) => &done.processed,
            Err(reason) => {
                book.add_unread(file.name, ERROR, reason.in_voice(voice))?;
                continue;
            }
        };
        for record in &processed.records {
            let location = record.location();
            let place = location.sheet().map(String::from).zip(location.range());
            let link = file.copy.clone().map(|path| Link { path, place });
            book.add(&record.verdict, &context(file, voice), link.as_ref())?;
        }
        for error in &processed.errors {
            book.add_unread(file.name, ERROR, &error.failure.say(voice))?;
        }
    }
    Download::of_workbook(REPORT, book.finish()?)
}

/// Files in a zip. One whose name is taken goes into a numbered folder.
pub struct Archive {
    writer: ZipWriter<Cursor<Vec<u8>>>,
    taken: HashSet<String>,
}

impl Archive {
    pub fn new() -> Self {
        Self { writer: ZipWriter::new(Cursor::default()), taken: HashSet::new() }
    }

    /// Gives the path that the file got.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<String, Fault> {
        let (mut path, mut number) = (name.to_owned(), 1);
        while !self.taken.insert(path.to_lowercase()) {
            number += 1;
            path = format!("{number}/{name}");
        }
        self.writer.start_file(&path, SimpleFileOptions::default().compression_level(Some(1)))?;
        self.writer.write_all(bytes)?;
        Ok(path)
    }

    pub fn finish(self, name: &str) -> Result<Download, Fault> {
        Ok(Download { name: name.into(), bytes: self.writer.finish()?.into_inner() })
    }
}

fn zip(mut files: Vec<File<'_>>, voice: Voice) -> Answer<Download> {
    let mut archive = Archive::new();
    for file in &mut files {
        if let Some(copy) = file.result.as_ref().ok().and_then(|done| done.processed.copy.as_ref())
        {
            file.copy = Some(archive.add(&copy.name, &copy.bytes)?);
        }
    }
    archive.add(REPORT, &report(&files, voice)?.bytes)?;
    Ok(archive.finish("sudoku-sheets.zip")?)
}

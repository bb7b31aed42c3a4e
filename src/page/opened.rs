//! Files through a job. The results stay here, and the page asks for a few verdicts at a time.
//!
//! Every call names its source in full, so a worker that has been restarted just reads the file again.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::said::{Answer, Said};
use super::sheet::Place;
use super::verdict::{PageJob, VerdictView};
use super::worker::{Upload, report_share};
use crate::disk::is_passed_over;
use crate::grid::Variant;
use crate::jobs::marking::AnswerKey;
use crate::jobs::{Entries, Job, PointedRoles};
use crate::ops::class::KeyReader;
use crate::ops::{Error, Opened, Processed, Request};
use crate::render::Record;
use crate::words::{Language, Say, Voice};

#[derive(Clone, PartialEq, Deserialize)]
pub struct Source {
    pub upload: Upload,
    settings: Settings,
    pointing: Pointing,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    job: Option<PageJob>,
    against: Vec<Upload>,
    #[serde(with = "EntryRule")]
    entries: Entries,
    engine: String,
    figures: bool,
    puzzle_column: Option<String>,
    answer_columns: Vec<String>,
    variant: Option<String>,
}

#[derive(Deserialize)]
#[serde(remote = "Entries", rename_all = "kebab-case")]
enum EntryRule {
    Auto,
    Blue,
    Coloured,
    Filled,
    NotBold,
    None,
}

#[derive(Clone, PartialEq, Deserialize)]
struct Pointing {
    places: Vec<Place>,
    roles: Vec<Roles>,
}

#[derive(Clone, PartialEq, Deserialize)]
struct Roles {
    sheet: Option<String>,
    range: Option<String>,
    line: Option<u64>,
    entries: Vec<usize>,
}

pub struct Done {
    source: Source,
    /// That of the labels in the copy.
    language: Language,
    pub job: PageJob,
    pub processed: Processed,
}

impl Done {
    /// The grids that were left alone, and then the lesser doubts.
    pub fn warnings(&self) -> Vec<Said> {
        let Processed { typed_warnings, errors, .. } = &self.processed;
        let errors = errors.iter().map(|error| Said::by(|voice| error.failure.say(voice)));
        errors
            .chain(typed_warnings.iter().map(|warning| Said::by(|voice| warning.say(voice))))
            .collect()
    }
}

pub type Results = Vec<Answer<Rc<Done>>>;

thread_local! {
static KEY: RefCell<(Vec<Upload>, AnswerKey)> = RefCell::default();
static INSPECTED: RefCell<Option<(Vec<Source>, Language, Results)>> = RefCell::default();
    static DONE: RefCell<HashMap<u32, Rc<Done>>> = RefCell::default();
}

impl Source {
    /// The puzzles to check against, which are read once for all the files that share them.
    pub fn key(&self) -> Answer<AnswerKey> {
        let against = &self.settings.against;
        if let Some(key) = KEY.with_borrow(|(files, key)| (files == against).then(|| key.clone())) {
            return Ok(key);
        }
        let (mut reader, mut plain) = (KeyReader::default(), Request::new(Job::Solve));
        for upload in against {
            let opened = Opened::of_bytes(&upload.name, upload.bytes()?, &plain);
            let read = opened.and_then(|opened| reader.add(&upload.name, opened, &plain));
            read.map_err(|cause| Error::at(&upload.name, cause))?;
        }
        let key = reader.finish();
        KEY.set((against.clone(), key.clone()));
        Ok(key)
    }

    fn request(&self, job: PageJob, voice: Voice) -> Answer<Request> {
        let (settings, mut request) = (&self.settings, Request::new(job.into()));
        request.language = voice.language;
        request.may_start_threads = false;
        request.puzzle_column.clone_from(&settings.puzzle_column);
        request.answer_columns.clone_from(&settings.answer_columns);
        let is_chosen = |variant: &Variant| settings.variant.as_deref() == Some(variant.name());
        request.variant = [Variant::Classic, Variant::Diagonal].into_iter().find(is_chosen);
        request.task.entries = settings.entries;
        request.task.engine = settings.engine.parse()?;
        request.task.stats = settings.figures;
        request.task.annotates = matches!(job, PageJob::Rate | PageJob::Inspect);
        if matches!(job, PageJob::Check | PageJob::Reset) {
            request.against = self.key()?;
        }
        for place in &self.pointing.places {
            match place.sheet.clone() {
                Some(sheet) => {
                    request.sheets.push(sheet.clone());
                    request.places.push((sheet, place.grid_range()?));
                }
                None => request.ranges.push(place.grid_range()?),
            }
        }
        for Roles { sheet, range, line, entries } in self.pointing.roles.clone() {
            let entries = entries.into_iter().collect();
            request.task.pointed.push(PointedRoles { sheet, range, line, entries });
        }
        Ok(request)
    }

    fn run(&self, job: PageJob, voice: Voice) -> Answer<Done> {
        self.run_with(job, self.request(job, voice)?)
    }

    fn run_with(&self, job: PageJob, request: Request) -> Answer<Done> {
        let bytes = self.upload.bytes()?;
        let (done, total) = (AtomicU64::new(0), bytes.len() as u64);
        let progress = |bytes| report_share(done.fetch_add(bytes, Ordering::Relaxed), total);
        let processed = Processed::of(&self.upload.name, bytes, &request, &progress);
        let processed = processed.map_err(|error| error.failure)?;
        Ok(Done { source: self.clone(), language: request.language, job, processed })
    }

    /// Without a job, it is checked if it has answers and else solved.
    fn run_likely(&self, voice: Voice) -> Answer<Done> {
        let checks = (!self.settings.against.is_empty()).then_some(PageJob::Check);
        if let Some(job) = self.settings.job.or(checks) {
            return self.run(job, voice);
        }
        let solved = self.run(PageJob::Solve, voice)?;
        let records = &solved.processed.records;
        let has_answers = records.iter().any(|record| !record.entries().is_empty())
            || records.iter().all(|record| record.clues().is_full());
        if has_answers { self.run(PageJob::Check, voice) } else { Ok(solved) }
    }

    /// The result, worked out anew unless one is kept that `fits`.
    fn done(&self, voice: Voice, fits: impl Fn(&Done) -> bool) -> Answer<Rc<Done>> {
        let kept = DONE.with_borrow_mut(|all| all.remove(&self.upload.id));
        let kept = kept.filter(|kept| kept.source == *self && fits(kept));
        let done = kept.map_or_else(|| self.run_likely(voice).map(Rc::new), Ok)?;
        DONE.with_borrow_mut(|all| all.insert(self.upload.id, done.clone()));
        Ok(done)
    }
}

/// The result of each source, with its copy in the voice's language.
pub fn results(sources: &[Source], voice: Voice) -> Results {
    if sources.iter().all(|source| source.settings.job == Some(PageJob::Inspect)) {
        return inspected(sources, voice);
    }
    let result = |(index, source): (usize, &Source)| {
        report_share(index as u64, sources.len() as u64);
        source.done(voice, |kept| kept.language == voice.language)
    };
    sources.iter().enumerate().map(result).collect()
}

/// Each file is held against those before it, so a change to any means a new run of all.
fn inspected(sources: &[Source], voice: Voice) -> Results {
    let kept = INSPECTED
        .take()
        .filter(|(kept, language, _)| kept == sources && *language == voice.language);
    let results = kept.map(|(.., results)| results).unwrap_or_else(|| {
        let ledger = Request::new(Job::Inspect).for_one_run().ledger;
        let run = |source: &Source| {
            let request =
                Request { ledger: ledger.clone(), ..source.request(PageJob::Inspect, voice)? };
            source.run_with(PageJob::Inspect, request).map(Rc::new)
        };
        sources.iter().map(run).collect()
    });
    INSPECTED.set(Some((sources.to_vec(), voice.language, results.clone())));
    results
}

#[derive(Serialize)]
pub struct Summary {
    job: PageJob,
    counts: BTreeMap<&'static str, u64>,
    warnings: Vec<Said>,
    copy: Option<String>,
}

pub fn open(source: &Source, voice: Voice) -> Answer<Summary> {
    let done = source.done(voice, |_| true)?;
    let Processed { records, copy, .. } = &done.processed;
    let mut counts = BTreeMap::new();
    for record in records {
        *counts.entry(record.status().name()).or_default() += 1;
    }

    let copy = copy.as_ref().map(|copy| file_name(&copy.name).into());
    Ok(Summary { job: done.job, counts, warnings: done.warnings(), copy })
}

/// The last part of a path from the browser.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

#[derive(Deserialize)]
pub struct Wanted {
    source: Source,
    status: Option<String>,
    skip: usize,
    take: usize,
}

pub fn verdicts(wanted: Wanted, voice: Voice) -> Answer<Vec<VerdictView>> {
    let done = wanted.source.done(voice, |_| true)?;
    let has_status =
        |record: &&Record| wanted.status.as_ref().is_none_or(|name| name == record.status().name());
    let some = done.processed.records.iter().filter(has_status).skip(wanted.skip).take(wanted.take);
    Ok(some.map(VerdictView::from).collect())
}

pub fn close(ids: Vec<u32>) -> Answer<()> {
    DONE.with_borrow_mut(|all| all.retain(|id, _| !ids.contains(id)));
    Ok(())
}

/// A file that was chosen by itself is wanted. In a folder, it is unless the command would pass over it.
pub fn sift(paths: Vec<String>) -> Answer<Vec<bool>> {
    let is_wanted = |path: &String| {
        let Some((_, below)) = path.split_once('/') else { return true };
        !below.split('/').any(|part| part.starts_with('.')) && !is_passed_over(file_name(below))
    };
    Ok(paths.iter().map(is_wanted).collect())
}

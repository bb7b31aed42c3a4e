//! An editor's calls. They take all the files together, since a duplicate may lie in any of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::make::Made;
use super::opened::{Source, results};
use super::said::{Answer, Said};
use super::verdict::VerdictView;
use super::worker::{Download, report_share};
use crate::logic::{Rating, Technique};
use crate::ops::collect::{Collection, Item, Selection, Sieve, SortKey};
use crate::render::{Context, ListFormat, Record};
use crate::words::{Say, Voice};

const DUPLICATE: &str = "duplicate";
const MOST_NOTICES: usize = 200;

/// The record's status and, if it is one, [`DUPLICATE`].
fn kinds(record: &Record) -> impl Iterator<Item = &'static str> {
    let duplicate = record.verdict.inspection().and_then(|it| it.duplicate_of.as_ref());
    [record.status().name()].into_iter().chain(duplicate.map(|_| DUPLICATE))
}

#[derive(Default, Serialize)]
pub struct Inspected {
    counts: BTreeMap<&'static str, u64>,
    warnings: Vec<Said>,
}

pub fn inspect(sources: Vec<Source>, voice: Voice) -> Answer<Inspected> {
    let mut all = Inspected::default();
    for (source, result) in sources.iter().zip(results(&sources, voice)) {
        let warnings =
            result.as_ref().map_or_else(|reason| vec![reason.clone()], |it| it.warnings());
        all.warnings.extend(warnings.iter().map(|warning| warning.about(&source.upload.name)));
        for kind in result.iter().flat_map(|done| &done.processed.records).flat_map(kinds) {
            *all.counts.entry(kind).or_default() += 1;
        }
    }
    Ok(all)
}

#[derive(Deserialize)]
pub struct Wanted {
    sources: Vec<Source>,
    kind: Option<String>,
    skip: usize,
    take: usize,
}

pub fn inspected(wanted: Wanted, voice: Voice) -> Answer<Vec<VerdictView>> {
    let results = results(&wanted.sources, voice);
    let is_wanted = |record: &&Record| {
        wanted.kind.as_ref().is_none_or(|wanted| kinds(record).any(|kind| kind == wanted))
    };
    let all = results.iter().flatten().flat_map(|done| &done.processed.records);
    Ok(all.filter(is_wanted).skip(wanted.skip).take(wanted.take).map(VerdictView::from).collect())
}

#[derive(Deserialize)]
#[serde(remote = "SortKey", rename_all = "lowercase")]
enum SortName {
    Rating,
    Clues,
    Score,
}

#[derive(Deserialize)]
struct Sort(#[serde(with = "SortName")] SortKey);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Terms {
    level: Option<String>,
    technique: Option<String>,
    lowest_rating: Option<f64>,
    highest_rating: Option<f64>,
    fewest_clues: Option<usize>,
    most_clues: Option<usize>,
    sort: Option<Sort>,
    first: Option<u64>,
    unique: bool,
    repair: bool,
    minimise: bool,
}

impl Terms {
    fn selection(self) -> Answer<Selection> {
        let rating = |value: f64| Rating::from_tenths((value * 10.0).round() as u8);
        let ratings = self.lowest_rating.or(self.highest_rating).map(|_| {
            rating(self.lowest_rating.unwrap_or(0.0))
                ..=self.highest_rating.map_or(Rating::MAX, rating)
        });
        let technique = self.technique.as_deref().map(str::parse::<Technique>).transpose()?;
        Ok(Selection {
            level: self.level.as_deref().map(str::parse).transpose()?,
            rating: ratings,
            techniques: technique.into_iter().collect(),
            clues: Some(self.fewest_clues.unwrap_or(0)..=self.most_clues.unwrap_or(usize::MAX)),
            unique: self.unique,
            sort: self.sort.map(|Sort(key)| key),
            first: self.first,
            repair: self.repair,
            minimise: self.minimise,
        })
    }
}

#[derive(Deserialize)]
pub struct Export {
    sources: Vec<Source>,
    terms: Terms,
    /// The extension of a list, or none for a book.
    list: Option<String>,
}

#[derive(Serialize)]
pub struct Collected {
    made: Vec<Made>,
    list: Option<Download>,
    kept: u64,
    /// What was left out and why, and then each repair and broken puzzle.
    account: Vec<Said>,
}

pub fn collect(Export { sources, terms, list }: Export, voice: Voice) -> Answer<Collected> {
    let selection = terms.selection()?;
    let sieve =
        Sieve { selection: &selection, list: list.as_deref().and_then(ListFormat::of_extension) };
    let mut collection = Collection::new(&selection);
    let (mut items, mut notices, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (source, result)) in sources.iter().zip(results(&sources, voice)).enumerate() {
        let name = &source.upload.name;
        unread.extend(result.as_ref().err().map(|reason| reason.about(name)));
        let records = result.as_ref().map_or(&[][..], |done| &done.processed.records);
        let context = Context { file: Some(name), voice, ..Context::default() };
        for (done, Record { verdict, .. }) in records.iter().enumerate() {
            report_share(
                (index * records.len() + done) as u64,
                (sources.len() * records.len()) as u64,
            );
            if collection.is_full() {
                collection.pass_over(1);
            } else {
                items.extend(
                    collection.take(vec![sieve.sift(verdict.clone(), &context)], &mut notices),
                );
            }
        }
    }
    let (sorted, account) = collection.finish();
    let (mut made, mut bytes) = (Vec::new(), sieve.header());
    for item in items.into_iter().chain(sorted) {
        match item {
            Item::Entry(entry) => made.push(Made::new(*entry, None)),
            Item::Text(text) => bytes.extend(text),
        }
    }
    let told = notices.iter().take(MOST_NOTICES).map(|notice| Said::by(|voice| notice.say(voice)));
    let untold = notices.len().saturating_sub(MOST_NOTICES) as u64;
    let more = (untold > 0).then(|| Said::by(|voice| voice.more_notices(untold)));
    let totals = Said::each(|voice| account.sentences(voice));
    Ok(Collected {
        made,
        list: list.map(|extension| Download { name: format!("puzzles.{extension}"), bytes }),
        kept: account.kept,
        account: totals.into_iter().chain(unread).chain(told).chain(more).collect(),
    })
}

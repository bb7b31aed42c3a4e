//! What the worker threads make of some verdicts, ready to print.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::TextFormat;
use super::session::Session;
use crate::jobs::explain::shed_steps;
use crate::jobs::{Judged, Status, Verdict};
use crate::render::grades::Accuracy;
use crate::render::tally::Tally;
use crate::render::{Context, encode, human, line, record};
use crate::sheet::PlainRows;

// Routine rows are never drawn in full.
const _: () = assert!(PlainRows::FEWEST > human::FEW);

#[derive(Default)]
pub struct Digest {
    pub tally: Tally,
    pub accuracy: Accuracy,
    pub text: Vec<u8>,
    /// For people: where the text of each grid ends, if it has any.
    pub ends: Vec<usize>,
    /// For people: the grids drawn, while they may turn out to be few.
    pub in_full: Option<String>,
    pub lacks_entries: bool,
    /// The verdicts themselves, if they are kept.
    pub verdicts: Vec<Verdict>,
}

/// What a run wants of each verdict.
pub struct Wishes<'a> {
    pub session: &'a Session<'a>,
    pub keeps_verdicts: bool,
    /// Steps take a hundred times the room of their grid, and are found again in a small part of
    /// the time that it takes to draw them.
    pub sheds_steps: bool,
    /// How many verdicts the run has had.
    pub count: AtomicUsize,
}

impl Wishes<'_> {
    /// The statuses of which nothing is wanted but a grid's digits.
    pub fn routine(&self) -> &'static [Status] {
        match self.session.request.print {
            _ if self.keeps_verdicts || self.session.request.summary.is_some() => &[],
            None | Some(TextFormat::Line) => &[Status::Solved, Status::Correct, Status::Multiple],
            Some(TextFormat::Human) => &[Status::Solved, Status::Correct],
            Some(TextFormat::Jsonl | TextFormat::Csv) => &[],
        }
    }

    pub fn digest(&self, file: Option<&str>, judged: Judged) -> Digest {
        let (Judged { verdicts, routine }, request) = (&judged, self.session.request);
        let mut digest = Digest::default();
        routine.iter().for_each(|it| digest.tally.count_status(it.status));
        verdicts.iter().for_each(|verdict| digest.tally.count(verdict));
        let for_people = Context { file, reveal: request.reveal, voice: self.session.voice() };
        let for_records = Context { voice: self.session.record_voice(), ..for_people };
        let records = verdicts.iter().map(|verdict| record::fields(verdict, &for_records));
        match request.print {
            None => {}
            Some(TextFormat::Line) => line::push_all(&judged, request.reveal, &mut digest.text),
            Some(TextFormat::Jsonl) => encode::push_json_lines(records, &mut digest.text),
            Some(TextFormat::Csv) => encode::push_csv_rows(records, &mut digest.text),
            Some(TextFormat::Human) => {
                let mut in_brief = String::new();
                let before = self.count.fetch_add(verdicts.len(), Relaxed);
                let mut in_full = (before + verdicts.len() <= human::FEW).then(String::new);
                for verdict in verdicts {
                    // Writing to a string cannot fail.
                    let _ = human::in_brief(verdict, &for_people, &mut in_brief);
                    digest.ends.extend(
                        Some(in_brief.len()).filter(|end| end > digest.ends.last().unwrap_or(&0)),
                    );
                    if let Some(in_full) = &mut in_full {
                        let _ = human::in_full(verdict, &for_people, in_full);
                    }
                    digest.lacks_entries |= verdict.lacks_entries();
                }
                (digest.text, digest.in_full) = (in_brief.into(), in_full);
            }
        }
        if request.summary.is_some() {
            digest.accuracy = Accuracy::of(verdicts);
        }
        if self.keeps_verdicts {
            digest.verdicts = judged.verdicts;
        }
        if self.sheds_steps {
            digest.verdicts.iter_mut().for_each(shed_steps);
        }
        digest
    }
}

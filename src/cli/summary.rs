//! What the worker threads make of some verdicts, ready to print.

use super::arguments::Format;
use super::voices;
use crate::jobs::{Judged, Reveal, Status, Verdict};
use crate::render::grades::Accuracy;
use crate::render::tally::Tally;
use crate::render::{Context, encode, human, line, record};
use crate::sheet::PlainRows;

// Routine rows are never drawn in full.
const _: () = assert!(PlainRows::FEWEST > human::FEW);

/// How a run reports on standard output, and what it keeps for files.
#[derive(Clone, Copy)]
pub struct Style {
    pub format: Format,
    pub reveal: Reveal,
    pub keeps_verdicts: bool,
    pub measures_accuracy: bool,
}

#[derive(Default)]
pub struct Summary {
    pub tally: Tally,
    pub accuracy: Accuracy,
    pub text: Vec<u8>,
    /// For people: the grids drawn, in case they turn out to be few.
    pub in_full: String,
    pub lacks_entries: bool,
    /// The verdicts themselves, if a file needs them.
    pub verdicts: Vec<Verdict>,
}

impl Style {
    pub fn context(self, file: Option<&str>) -> Context<'_> {
        Context { file, reveal: self.reveal, voice: voices::for_people() }
    }

    /// The statuses of which this says no more than a grid's digits.
    pub fn routine(self) -> &'static [Status] {
        match self.format {
            _ if self.keeps_verdicts || self.measures_accuracy => &[],
            Format::Line => &[Status::Solved, Status::Correct, Status::Multiple],
            Format::Human => &[Status::Solved, Status::Correct],
            Format::Jsonl | Format::Csv => &[],
        }
    }

    pub fn summarise(self, file: Option<&str>, judged: Judged) -> Summary {
        let Judged { verdicts, routine } = &judged;
        let mut summary = Summary::default();
        routine.iter().for_each(|it| summary.tally.count_status(it.status));
        verdicts.iter().for_each(|verdict| summary.tally.count(verdict));
        let for_people = self.context(file);
        let for_records = Context { voice: voices::for_records(), ..for_people };
        let records = verdicts.iter().map(|verdict| record::fields(verdict, &for_records));
        match self.format {
            Format::Line => line::push_all(&judged, self.reveal, &mut summary.text),
            Format::Jsonl => encode::push_json_lines(records, &mut summary.text),
            Format::Csv => encode::push_csv_rows(records, &mut summary.text),
            Format::Human => {
                let mut in_brief = String::new();
                for verdict in verdicts {
                    // Writing to a string cannot fail.
                    let _ = human::in_brief(verdict, &for_people, &mut in_brief);
                    if verdicts.len() <= human::FEW {
                        let _ = human::in_full(verdict, &for_people, &mut summary.in_full);
                    }
                    summary.lacks_entries |= verdict.lacks_entries();
                }
                summary.text = in_brief.into();
            }
        }
        if self.measures_accuracy {
            summary.accuracy = Accuracy::of(verdicts);
        }
        if self.keeps_verdicts {
            summary.verdicts = judged.verdicts;
        }
        summary
    }
}

//! What the worker threads make of some verdicts, ready to print.

use super::arguments::Format;
use super::voices;
use crate::jobs::{Reveal, Verdict};
use crate::report::grades::Accuracy;
use crate::report::tally::Tally;
use crate::report::{Context, encode, human, line, record};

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

    pub fn summarise(self, file: Option<&str>, verdicts: Vec<Verdict>) -> Summary {
        let mut summary = Summary::default();
        verdicts.iter().for_each(|verdict| summary.tally.count(verdict));
        let for_people = self.context(file);
        let for_records = Context { voice: voices::for_records(), ..for_people };
        let records = verdicts.iter().map(|verdict| record::fields(verdict, &for_records));
        match self.format {
            Format::Line => {
                summary.text.reserve(verdicts.len() * 92);
                verdicts.iter().for_each(|it| line::push(it, self.reveal, &mut summary.text));
            }
            Format::Jsonl => encode::push_json_lines(records, &mut summary.text),
            Format::Csv => encode::push_csv_rows(records, &mut summary.text),
            Format::Human => {
                let mut in_brief = String::new();
                for verdict in &verdicts {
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
            summary.accuracy = Accuracy::of(&verdicts);
        }
        if self.keeps_verdicts {
            summary.verdicts = verdicts;
        }
        summary
    }
}

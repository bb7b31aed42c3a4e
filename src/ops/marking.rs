//! What `check` gathers over a whole run: the gradebook, the accuracy, and who has handed nothing in.

use std::path::PathBuf;

use super::Error;
use super::batch::News;
use super::digest::Digest;
use super::gradebook_file::GradebookFile;
use super::inputs::Inputs;
use super::outputs::{OutputFile, Outputs};
use super::session::Session;
use crate::formats::Fault;
use crate::jobs::Job;
use crate::jobs::marking::AnswerKey;
use crate::render::grades::{Accuracy, Gradebook, Grades, key_book};
use crate::words::{Failure, GradeNote, Purpose, Say, Standing, Voice, Warning};

#[derive(Default)]
pub struct Marking<'a> {
    gradebook: Option<Gradebook>,
    gradebook_file: Option<GradebookFile<'a>>,
    accuracy: Accuracy,
    summary_file: Option<OutputFile<'a>>,
    /// Whether the run is on a class's work, and not on one pupil's file.
    pub is_of_class: bool,
    /// Whether the latest file has given grids, and has yet to be finished.
    is_amid_file: bool,
    pub passed_over: Option<GradeNote>,
}

/// How marking ended.
pub struct Marked {
    pub saved: Vec<Result<PathBuf, Error>>,
    pub grades: Option<Grades>,
    pub is_of_class: bool,
}

impl<'a> Marking<'a> {
    pub fn new(key: &AnswerKey, inputs: &Inputs, outputs: &Outputs<'a>) -> Result<Self, Error> {
        let request = outputs.session.request;
        if request.task.job != Job::Check {
            return Ok(Self::default());
        }
        let (gradebook, summary) = (request.gradebook.as_deref(), request.summary.as_deref());
        let passed_over = [&request.passed_over[..], &inputs.passed_over].concat();
        let is_wanted = request.gradebook.is_some() || key.puzzles().len() > 1;
        Ok(Self {
            gradebook_file: gradebook
                .map(|path| GradebookFile::claim(path, outputs))
                .transpose()?,
            summary_file: summary
                .map(|path| outputs.claim_table(path, Purpose::Summary))
                .transpose()?,
            is_of_class: request.gradebook.is_some() || inputs.several && !key.is_empty(),
            passed_over: GradeNote::of_passed_over(&passed_over),
            gradebook: is_wanted.then(|| Gradebook::new(key.clone(), passed_over)),
            ..Self::default()
        })
    }

    pub fn write_nothing(&mut self) {
        (self.gradebook_file, self.summary_file) = (None, None);
    }

    pub fn needs_verdicts(&self) -> bool {
        self.gradebook.is_some()
    }

    pub fn take(&mut self, news: &News<Digest>, voice: Voice) {
        if let News::Grids(_, digest) = news {
            self.accuracy.add(&digest.accuracy);
        }
        let Some(gradebook) = &mut self.gradebook else { return };
        match news {
            // Its solutions would give full marks to every pupil.
            News::Grids(_, digest)
                if digest.verdicts.iter().any(|it| key_book::is_row(&it.grid.location)) => {}
            News::Grids(subject, digest) => {
                gradebook.add(
                    &subject.input.name().unwrap_or_default(),
                    subject.input.time,
                    &digest.verdicts,
                );
                self.is_amid_file = true;
            }
            News::Warning(subject, Warning::FilePassedOver(cause)) => {
                gradebook.add_problem(
                    &subject.input.name().unwrap_or_default(),
                    for_teacher(cause, voice),
                );
            }
            News::Warning(..) | News::Failed(Error { failure: Failure::EmptyFolder, .. }) => {}
            // A mistyped name is no one's work.
            News::Failed(Error { failure: Failure::NoMatch, .. }) => {}
            News::Failed(Error { failure: Failure::File(Fault::Io(error)), .. })
                if error.kind() == std::io::ErrorKind::NotFound => {}
            News::Finished(..) => self.is_amid_file = false,
            // The grids have been marked, and only their copy has failed.
            News::Failed(Error { failure: Failure::NotWritten(_), .. }) if self.is_amid_file => {
                self.is_amid_file = false
            }
            News::Failed(error) => {
                gradebook.add_problem(&error.file_name(), for_teacher(&error.failure, voice))
            }
        }
    }

    pub fn finish(self, voice: Voice) -> Marked {
        let (accuracy, mut grades) = (&self.accuracy, self.gradebook.map(Gradebook::finish));
        let gradebook = self.gradebook_file.zip(grades.as_mut()).map(|(file, it)| file.finish(it));
        let summary = self
            .summary_file
            .map(|it| it.save_table(|| accuracy.to_csv(), || accuracy.to_workbook(voice)));
        Marked {
            saved: gradebook.into_iter().chain(summary).collect(),
            grades,
            is_of_class: self.is_of_class,
        }
    }
}

fn for_teacher(failure: &Failure, voice: Voice) -> String {
    match failure {
        Failure::File(Fault::Foreign) => GradeNote::NoSheet.say(voice),
        Failure::File(Fault::Damaged(_)) => GradeNote::Damaged.say(voice),
        other => other.say(voice),
    }
}

impl Marked {
    /// Such as "28 marked, 2 missing; 91.5% right on average".
    pub fn headline(&self, voice: Voice) -> Option<String> {
        let grades = self.grades.as_ref().filter(|it| self.is_of_class && it.rows.len() > 1)?;
        Some(voice.standings(grades.standings(), grades.mean_percent()))
    }

    /// Tells of the work that did not come back or came twice, and gives whether any is lacking.
    pub fn warn(&self, session: &Session<'_>) -> bool {
        let Some(grades) = &self.grades else { return false };
        let missing =
            grades.rows.iter().filter(|it| it.standing == Standing::Missing && self.is_of_class);
        let missing: Vec<String> = missing.map(|grade| grade.name.clone()).collect();
        let mut is_lacking = !missing.is_empty();
        for grade in &grades.rows {
            let whose =
                if grades.key.has_owners() { Some(&grade.name) } else { grade.files.first() };
            for note in grade.notes().into_iter().filter(GradeNote::is_news) {
                is_lacking |= matches!(note, GradeNote::NoGridFor(_));
                session.warn(whose.map(String::as_str), note);
            }
        }
        if grades.seem_of_another_key {
            session.warn(None, GradeNote::OtherKey);
        }
        if !missing.is_empty() {
            session.warn(None, GradeNote::NothingFrom(missing));
        }
        is_lacking
    }
}

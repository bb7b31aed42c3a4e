//! What `check` gathers over a whole run: the gradebook, the summary, and who has handed nothing in.

use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::summary::Summary;
use super::{console, voices};
use crate::disk::{Event, GradesFile, Inputs, Outputs};
use crate::jobs::marking::AnswerKey;
use crate::ops::Error;
use crate::render::grades::{Accuracy, Gradebook, Grades};
use crate::words::{Failure, GradeNote, Say, Standing, Warning};

#[derive(clap::Args, Default)]
pub struct MarkingArgs {
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    gradebook: Option<PathBuf>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub summary: Option<PathBuf>,
}

impl MarkingArgs {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.gradebook.as_deref().into_iter().chain(self.summary.as_deref())
    }
}

#[derive(Default)]
pub struct Marking {
    gradebook: Option<Gradebook>,
    gradebook_file: Option<GradesFile>,
    accuracy: Accuracy,
    summary_file: Option<GradesFile>,
    /// Whether the run is on a class's work, and not on one pupil's file.
    pub is_of_class: bool,
    /// Whether the latest file has given grids, and has yet to be finished.
    is_amid_file: bool,
    pub passed_over: Option<GradeNote>,
}

/// How marking ended.
#[derive(Default)]
pub struct Marked {
    pub saved: Vec<Result<PathBuf, Error>>,
    grades: Option<Grades>,
    is_of_class: bool,
}

impl Marking {
    pub fn new(
        args: &MarkingArgs,
        key: &AnswerKey,
        inputs: &Inputs,
        outputs: &Outputs<'_>,
    ) -> Result<Self, Error> {
        let claim = |path: &Option<PathBuf>| {
            path.as_deref().map(|it| GradesFile::claim(it, outputs)).transpose()
        };
        let passed_over = inputs.passed_over_for_their_names();
        let is_wanted = args.gradebook.is_some() || key.puzzles().len() > 1;
        Ok(Self {
            gradebook_file: claim(&args.gradebook)?,
            summary_file: claim(&args.summary)?,
            is_of_class: args.gradebook.is_some() || inputs.several && !key.is_empty(),
            passed_over: GradeNote::of_passed_over(&passed_over),
            gradebook: is_wanted.then(|| Gradebook::new(key.clone(), passed_over)),
            ..Self::default()
        })
    }

    pub fn needs_verdicts(&self) -> bool {
        self.gradebook.is_some()
    }

    pub fn take(&mut self, event: &Event<Summary>) {
        if let Event::Grids(_, summary) = event {
            self.accuracy.add(&summary.accuracy);
        }
        let (Some(gradebook), voice) = (&mut self.gradebook, voices::for_people()) else { return };
        match event {
            Event::Grids(subject, summary) => {
                gradebook.add(&subject.input.name().unwrap_or_default(), &summary.verdicts);
                self.is_amid_file = true;
            }
            Event::Warning(subject, Warning::FilePassedOver(cause)) => {
                gradebook.add_problem(&subject.input.name().unwrap_or_default(), cause.say(voice));
            }
            Event::Warning(..) => {}
            Event::Finished(_) => self.is_amid_file = false,
            // The grids have been marked, and only their copy has failed.
            Event::Failed(Error { failure: Failure::NotWritten(_), .. }) if self.is_amid_file => {
                self.is_amid_file = false;
            }
            Event::Failed(Error { failure: Failure::EmptyFolder, .. }) => {}
            Event::Failed(Error { file, failure }) => {
                let file = file.as_deref().unwrap_or_default().to_string_lossy();
                gradebook.add_problem(&file, failure.say(voice));
            }
        }
    }

    pub fn finish(self) -> Marked {
        let (voice, accuracy) = (voices::for_people(), &self.accuracy);
        let grades = self.gradebook.map(Gradebook::finish);
        let gradebook = self.gradebook_file.zip(grades.as_ref());
        let gradebook =
            gradebook.map(|(file, it)| file.save(|| it.to_csv(), || it.to_workbook(voice)));
        let summary = self
            .summary_file
            .map(|it| it.save(|| accuracy.to_csv(), || accuracy.to_workbook(voice)));
        Marked {
            saved: gradebook.into_iter().chain(summary).collect(),
            grades,
            is_of_class: self.is_of_class,
        }
    }
}

impl Marked {
    /// Such as "28 marked, 2 missing; 91.5% right on average".
    pub fn headline(&self) -> Option<String> {
        let grades = self.grades.as_ref().filter(|it| self.is_of_class && it.rows.len() > 1)?;
        Some(voices::for_people().standings(grades.standings(), grades.mean_percent()))
    }

    /// Tells of the work that did not come back or came twice, and gives whether any is lacking.
    pub fn warn(&self) -> bool {
        let Some(grades) = &self.grades else { return false };
        let missing =
            grades.rows.iter().filter(|it| it.standing == Standing::Missing && self.is_of_class);
        let missing: Vec<String> = missing.map(|grade| grade.name.clone()).collect();
        let mut is_lacking = !missing.is_empty();
        for grade in &grades.rows {
            let whose = if grades.has_pupils { Some(&grade.name) } else { grade.files.first() };
            for note in grade.notes.iter().filter(|note| note.is_news()) {
                is_lacking |= matches!(note, GradeNote::NoGridFor(_));
                console::warning(whose.map(String::as_str), note);
            }
        }
        if !missing.is_empty() {
            console::warning(None, &GradeNote::NothingFrom(missing));
        }
        is_lacking
    }
}

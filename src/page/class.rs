//! A teacher's calls: the roster, the sheets to hand out, and the gradebook.

use std::io::{Cursor, Read};

use serde::{Deserialize, Serialize};

use super::book::Layout;
use super::download::Archive;
use super::opened::{Source, results};
use super::puzzle::Puzzle;
use super::said::{Answer, Said};
use super::worker::{Download, Upload, report_share};
use crate::formats::{self, Document, Fault, Member};
use crate::grid::Board;
use crate::ops::class::{Handout, read_roster};
use crate::render::grades::{Grade, Gradebook, Grades};
use crate::words::{GradeNote, PageProblem, Say, Voice};

fn source_of(upload: &Upload) -> Answer<formats::Source> {
    Ok(formats::Source::new(Cursor::new(upload.bytes()?)))
}

/// The files in a zip, or none if it is really a workbook.
pub fn unzip(upload: Upload) -> Answer<Option<Vec<Download>>> {
    let unpack = |member: Member| {
        let mut bytes = Vec::new();
        // A member that cannot be unpacked stays empty, and so gets its message as a file.
        if member.open().and_then(|mut file| Ok(file.read_to_end(&mut bytes)?)).is_err() {
            bytes.clear();
        }
        Download { name: member.path.join("/"), bytes }
    };
    let members = formats::unzip(source_of(&upload)?)?;
    Ok(members.map(|members| members.into_iter().map(unpack).collect()))
}

pub fn roster(upload: Upload) -> Answer<Vec<String>> {
    let extension = upload.name.rsplit('.').next().unwrap_or_default().to_lowercase();
    Ok(read_roster(Document::open(source_of(&upload)?)?, &extension)?)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Deal {
    names: Vec<String>,
    puzzles: Vec<Puzzle>,
    is_disguised: bool,
    seed: String,
    layout: Layout,
}

/// The key is no part of the zip, so that it is not handed out by mistake.
#[derive(Serialize)]
pub struct Dealt {
    sheets: Download,
    key: Download,
}

pub fn hand_out(deal: Deal, voice: Voice) -> Answer<Dealt> {
    let puzzles: Vec<Board> = deal.puzzles.iter().map(Puzzle::clues).collect::<Answer<_>>()?;
    let mut handout = Handout::new(deal.names, deal.is_disguised);
    handout.deal(&puzzles, deal.seed.parse().map_err(|_| PageProblem::Seed)?);
    let (design, mut archive) = (deal.layout.design(voice), Archive::new());
    for (pupil, file) in handout.files.iter().enumerate() {
        report_share(pupil as u64, handout.files.len() as u64);
        archive.add(file, &handout.worksheet(pupil, &design)?)?;
    }
    let key = Download { name: "key.xlsx".into(), bytes: handout.key_workbook(&design)? };
    Ok(Dealt { sheets: archive.finish("sheets.zip")?, key })
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Marking {
    sources: Vec<Source>,
    passed_over: Vec<String>,
}

impl Marking {
    fn grades(self, voice: Voice) -> Answer<Grades> {
        let key = self.sources.first().map(Source::key).transpose()?.unwrap_or_default();
        let mut book = Gradebook::new(key, self.passed_over);
        for (source, result) in self.sources.iter().zip(results(&self.sources, voice)) {
            let file = &source.upload.name;
            match result {
                Ok(done) => {
                    book.add(file, done.processed.records.iter().map(|record| &record.verdict));
                    for error in &done.processed.errors {
                        book.add_problem(file, error.failure.say(voice));
                    }
                }
                Err(reason) => book.add_problem(file, reason.in_voice(voice).into()),
            }
        }
        Ok(book.finish())
    }
}

#[derive(Serialize)]
struct Row {
    name: String,
    files: Vec<String>,
    standing: &'static str,
    /// Right, wrong and blank.
    cells: Option<[usize; 3]>,
    percent: Option<f64>,
    notes: Vec<Said>,
}

#[derive(Serialize)]
pub struct Graded {
    rows: Vec<Row>,
    mean: Option<f64>,
    notes: Vec<Said>,
    workbook: Download,
    csv: Download,
}

pub fn gradebook(marking: Marking, voice: Voice) -> Answer<Graded> {
    let grades = marking.grades(voice)?;
    let row = |grade: &Grade| Row {
        name: grade.name.clone(),
        files: grade.files.clone(),
        standing: grade.standing.name(),
        cells: grade.score.map(|score| [score.right, score.wrong, score.blank]),
        percent: grade.percent(),
        notes: grade.notes.iter().cloned().map(Said::from).collect(),
    };
    let workbook = grades.to_workbook(voice).map_err(Fault::from)?;
    Ok(Graded {
        rows: grades.rows.iter().map(row).collect(),
        mean: grades.mean_percent(),
        notes: GradeNote::of_passed_over(&grades.passed_over).into_iter().map(Said::from).collect(),
        workbook: Download::of_workbook("gradebook.xlsx", workbook)?,
        csv: Download { name: "gradebook.csv".into(), bytes: grades.to_csv() },
    })
}

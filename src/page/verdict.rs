//! A verdict as the page shows it.

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use super::said::Said;
use crate::grid::Cells;
use crate::jobs::{Job, Status, Verdict};
use crate::logic::Names;
use crate::render::Record;
use crate::sheet::Mark;
use crate::words::{Say, printable};

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PageJob {
    Solve,
    Check,
    Rate,
    Inspect,
    Reset,
}

impl From<PageJob> for Job {
    fn from(job: PageJob) -> Self {
        match job {
            PageJob::Solve => Self::Solve,
            PageJob::Check => Self::Check,
            PageJob::Rate => Self::Rate,
            PageJob::Inspect => Self::Inspect,
            PageJob::Reset => Self::Reset,
        }
    }
}

pub fn listed(cells: Cells) -> Vec<usize> {
    cells.iter().collect()
}

#[derive(Default, Serialize)]
pub struct Faults {
    pub red: Vec<usize>,
    pub magenta: Vec<usize>,
    pub wrong: Vec<usize>,
    pub altered: Vec<usize>,
    pub bad: Vec<usize>,
    pub ambiguous: Vec<usize>,
}

#[derive(Serialize)]
pub struct VerdictView {
    file: Option<String>,
    sheet: Option<String>,
    range: Option<String>,
    line: Option<u64>,
    puzzle: Puzzle,
    status: &'static str,
    solution: Option<Vec<u8>>,
    faults: Faults,
    reading: Said,
    findings: Vec<Said>,
    facts: Vec<Said>,
}

impl VerdictView {
    pub fn new(verdict: &Verdict, names: &Names) -> Self {
        let (grid, is_solving) = (&verdict.grid, verdict.job == Job::Solve);
        let solution = verdict.solution.as_ref().filter(|_| is_solving);
        let marked =
            |mark| listed(grid.shape().all().filter(|cell| verdict.mark(cell) == Some(mark)));
        let findings = verdict.findings().into_iter().map(|finding| {
            Said::sentence(|voice| printable(&finding.say(names, grid.shape(), voice)).into())
        });
        Self {
            file: None,
            sheet: grid.location.sheet().map(Into::into),
            range: grid.location.range(),
            line: grid.location.line(),
            puzzle: Puzzle::of_grid(grid),
            status: verdict.status.name(),
            solution: solution.map(|solution| solution.values().into()),
            faults: Faults {
                red: marked(Mark::Red),
                magenta: marked(Mark::Magenta),
                wrong: marked(Mark::Wrong),
                altered: listed(grid.altered()),
                bad: marked(Mark::Bad),
                ambiguous: marked(Mark::Ambiguous),
            },
            reading: Said::sentence(|voice| verdict.say_reading(voice)),
            findings: findings.collect(),
            facts: facts(verdict),
        }
    }
}

impl From<&Record> for VerdictView {
    fn from(Record { verdict, file, .. }: &Record) -> Self {
        let mut view = Self::new(verdict, &verdict.grid.names());
        let defects = Said::each(|voice| verdict.say_defects(file.as_deref(), voice));
        let spare = Said::each(|voice| Vec::from_iter(verdict.say_spare_clues(voice)));
        view.findings.extend(defects.into_iter().chain(spare).map(Said::ended));
        view.findings.extend(Said::each(|voice| Vec::from_iter(verdict.say_canonical(voice))));
        Self { file: file.as_deref().map(Into::into), ..view }
    }
}

fn facts(verdict: &Verdict) -> Vec<Said> {
    let rated = verdict.difficulty().map(|rated| {
        Said::sentence(|voice| {
            rated.level.say(voice) + &rated.say_figures(verdict.grid.shape(), voice)
        })
    });
    let solved = verdict.figures.filter(|_| verdict.status == Status::Solved).map(|figures| {
        Said::sentence(|voice| verdict.status.meaning(voice).to_owned() + &figures.say(voice))
    });
    let unfinished = (verdict.status == Status::Incomplete)
        .then(|| Said::sentence(|voice| verdict.say_nothing_wrong(voice)));
    let correct = (verdict.status == Status::Correct)
        .then(|| Said::sentence(|voice| verdict.status.meaning(voice).into()));
    let stuck = verdict.why_no_steps().map(|why| Said::sentence(|voice| why.say(voice)));
    let unclear = verdict.lacks_entries().then(|| Said::sentence(|voice| voice.no_entries(false)));
    let shape = verdict.grid.shape();
    let rules = (!shape.is_classic()).then(|| Said::sentence(|voice| shape.rule_set().say(voice)));
    let pattern =
        Said::each(|voice| Vec::from_iter(verdict.say_pattern(voice))).pop().map(Said::ended);
    [rules, rated, pattern, solved, unfinished, correct, stuck, unclear]
        .into_iter()
        .flatten()
        .collect()
}

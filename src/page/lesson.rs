//! Hints and explanations, with all that the page draws of each step.

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use super::said::{Answer, Said};
use super::verdict::{VerdictView, listed};
use crate::grid::Cells;
use crate::jobs::{Job, Task};
use crate::logic::picture::Marks;
use crate::logic::{BoardCandidate, Step, Names, StepOrder, StepPicture};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Wanted {
    puzzle: Puzzle,
    to_the_end: bool,
    /// In the order of the rating scale, and not that in which a person would look.
    by_rating: bool,
}

#[derive(Serialize)]
pub struct Lesson {
    verdict: VerdictView,
    steps: Vec<StepView>,
}

#[derive(Serialize)]
struct Candidate {
    cell: usize,
    digit: u8,
}

#[derive(Serialize)]
struct Link {
    from: Vec<Candidate>,
    to: Vec<Candidate>,
    strong: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StepView {
    technique: Said,
    rating: Option<String>,
    area: Said,
    area_cells: Vec<usize>,
    text: Said,
    digits: Vec<u8>,
    candidates: Vec<u32>,
    backdrop: Vec<usize>,
    contradiction: Vec<usize>,
    forcing: Vec<usize>,
    pattern: Vec<Candidate>,
    parts: Vec<Vec<Candidate>>,
    ruled_out: Vec<Candidate>,
    links: Vec<Link>,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
}

fn step_view(step: &Step, names: &Names) -> StepView {
    let StepPicture { board, marks, placed, removed, area, highlights, .. } = step.picture();
    let size = board.shape().size() as u8;
    let spelt = |marks: &Marks| -> Vec<Candidate> {
        let cells = listed(marks.cells()).into_iter();
        let all = cells.flat_map(|cell| (1..=size).map(move |digit| Candidate { cell, digit }));
        all.filter(|&Candidate { cell, digit }| marks.contains(BoardCandidate { cell, digit }))
            .collect()
    };
    let end =
        |(digit, cells): (u8, Cells)| cells.iter().map(|cell| Candidate { cell, digit }).collect();
    let links = highlights.links.iter();
    StepView {
        technique: Said::by(|voice| step.technique.say_title(voice).into()),
        rating: step.rating.map(|rating| rating.to_string()),
        area: Said::by(|voice| step.say_area(names, voice)),
        area_cells: listed(area),
        text: Said::by(|voice| step.say(names, voice)),
        digits: board.values().into(),
        candidates: (0..board.values().len()).map(|cell| marks.of(cell)).collect(),
        backdrop: listed(highlights.backdrop),
        contradiction: listed(highlights.contradiction),
        forcing: listed(highlights.forcing),
        pattern: spelt(&highlights.pattern),
        parts: highlights.colours.iter().map(spelt).collect(),
        ruled_out: spelt(&highlights.ruled_out),
        links: links
            .map(|it| Link { from: end(it.from), to: end(it.to), strong: it.strong })
            .collect(),
        placements: spelt(&placed),
        eliminations: spelt(&removed),
    }
}

pub fn teach(Wanted { puzzle, to_the_end, by_rating }: Wanted) -> Answer<Lesson> {
    let mut task = Task::new(if to_the_end { Job::Explain } else { Job::Hint });
    task.limits.order = if by_rating { StepOrder::Rating } else { StepOrder::Human };
    (task.limits.next, task.limits.deep) = (true, true);
    let verdict = puzzle.through(&task)?;
    let names = puzzle.names(verdict.grid.shape());
    Ok(Lesson {
        verdict: VerdictView::new(&verdict, &names),
        steps: verdict.steps().iter().map(|step| step_view(step, &names)).collect(),
    })
}

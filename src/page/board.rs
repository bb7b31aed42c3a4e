//! The calls of the live board.

use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, with_variant};
use super::said::{Answer, Said};
use super::verdict::{Faults, PageJob, VerdictView, listed};
use super::worker::report_at_times;
use crate::grid::{Board, Shape, ShapeError, Variant};
use crate::jobs::onlooker::Onlooker;
use crate::jobs::{Job, Task};
use crate::logic::Difficulty;

#[derive(Deserialize)]
pub struct Blank {
    size: usize,
    variant: String,
    /// A jigsaw's label for each cell.
    regions: String,
}

pub fn blank(Blank { size, variant, regions }: Blank) -> Answer<Puzzle> {
    let shape = if variant == Variant::Jigsaw.name() {
        let labels: Vec<char> = regions.chars().filter(|label| !label.is_whitespace()).collect();
        if labels.len() != size * size {
            return Err(ShapeError::MapLength(labels.len()).into());
        }
        Shape::jigsaw(&labels)?
    } else {
        with_variant(Shape::of_size(size)?, &variant)?
    };
    Ok(Puzzle::of_clues(&Board::empty(&shape)))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    candidates: Vec<u32>,
    faults: Faults,
    is_done: bool,
}

/// What anyone can see without solving: it gives nothing away.
pub fn look(puzzle: Puzzle) -> Answer<Look> {
    let (clues, digits) = (puzzle.clues()?, puzzle.digits()?);
    let shape = digits.shape();
    let candidates = |cell| {
        let seen = shape.peers(cell).iter().filter_map(|peer| digits.get(peer));
        seen.fold((1 << shape.size()) - 1, |free: u32, digit| free & !(1 << (digit - 1)))
    };
    let clashes = digits.clashes(&[clues.filled()]);
    let (red, magenta) = (listed(clashes.red), listed(clashes.magenta));
    Ok(Look {
        candidates: (0..shape.cell_count()).map(candidates).collect(),
        faults: Faults { red, magenta, ..Faults::default() },
        is_done: digits.solves(&clues),
    })
}

#[derive(Deserialize)]
pub struct Judge {
    puzzle: Puzzle,
    job: PageJob,
}

pub fn judge(Judge { puzzle, job }: Judge) -> Answer<VerdictView> {
    let verdict = puzzle.through(&Task::new(job.into()))?;
    Ok(VerdictView::new(&verdict, &puzzle.names(verdict.grid.shape())))
}

#[derive(Serialize)]
pub struct Rated {
    status: &'static str,
    difficulty: Option<DifficultyView>,
}

#[derive(Serialize)]
struct DifficultyView {
    level: Said,
    rating: Option<String>,
    techniques: Vec<Use>,
}

#[derive(Serialize)]
struct Use {
    said: Said,
    count: u32,
}

/// Goes on through nested chains where the usual scale ends.
pub fn rate(puzzle: Puzzle) -> Answer<Rated> {
    let clues = puzzle.clues()?;
    let mut task = Task::new(Job::Rate);
    task.limits.deep = true;
    task.onlooker = Onlooker::new(|progress| report_at_times(|| Said::from(progress)));
    let verdict = task.judge(&clues, &clues.cleared());
    let view = |Difficulty { level, rating, counts, .. }: &Difficulty| {
        let techniques = counts.iter().map(|&(technique, count)| Use {
            said: Said::by(|voice| technique.say_title(voice).into()),
            count,
        });
        let rating = rating.map(|rating| rating.to_string());
        DifficultyView { level: (*level).into(), rating, techniques: techniques.collect() }
    };
    Ok(Rated { status: verdict.status.name(), difficulty: verdict.difficulty().map(view) })
}

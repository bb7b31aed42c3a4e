//! Puzzles to order.

use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, with_variant};
use super::said::{Answer, Said};
use super::worker::report;
use crate::generator::{BoardOrder, Shapes, Symmetry};
use crate::grid::{Board, Shape, Variant};
use crate::jobs::{Job, Task, Verdict};
use crate::logic::{Level, Rating, Technique};
use crate::render::book::{Credits, Entry};
use crate::solver::Engine;
use crate::words::PageProblem;

/// How many puzzles the page hears of at a time, at most.
const MOST_TOGETHER: usize = 100;

#[derive(Serialize)]
pub struct Named {
    name: &'static str,
    said: Said,
}

#[derive(Serialize)]
pub struct Choices {
    version: &'static str,
    sizes: &'static [usize],
    levels: Vec<Named>,
    techniques: Vec<Named>,
    engines: Vec<&'static str>,
}

pub fn choices((): ()) -> Answer<Choices> {
    let named = |technique: &Technique| Named {
        name: technique.name(),
        said: Said::by(|voice| technique.say_title(voice).into()),
    };
    Ok(Choices {
        version: env!("CARGO_PKG_VERSION"),
        sizes: Shape::SIZES,
        levels: Level::ALL
            .iter()
            .map(|&level| Named { name: level.name(), said: level.into() })
            .collect(),
        techniques: Technique::ALL.iter().map(named).collect(),
        engines: Engine::ALL.iter().map(|engine| engine.name()).collect(),
    })
}

#[derive(Deserialize)]
#[serde(remote = "Symmetry", rename_all = "lowercase")]
enum SymmetryName {
    None,
    Rotational,
    Mirror,
    Diagonal,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleOrder {
    pub count: usize,
    size: usize,
    variant: String,
    level: Option<String>,
    technique: Option<String>,
    #[serde(with = "SymmetryName")]
    symmetry: Symmetry,
    fewest_clues: Option<usize>,
    most_clues: Option<usize>,
    seed: String,
}

impl PuzzleOrder {
    pub fn terms(&self) -> Answer<BoardOrder> {
        let shape = with_variant(Shape::of_size(self.size)?, &self.variant)?;
        let is_jigsaw = self.variant == Variant::Jigsaw.name();
        let shapes = if is_jigsaw { Shapes::Jigsaws(shape) } else { Shapes::Exactly(shape) };
        let mut order = BoardOrder::new(self.seed.parse().map_err(|_| PageProblem::Seed)?, shapes);
        order.terms.symmetry = self.symmetry;
        order.terms.clues = self.fewest_clues.unwrap_or(0)..=self.most_clues.unwrap_or(usize::MAX);
        order.terms.level = self.level.as_deref().map(str::parse).transpose()?;
        order
            .terms
            .techniques
            .extend(self.technique.as_deref().map(str::parse::<Technique>).transpose()?);
        Ok(order)
    }
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Credits")]
struct CreditsData {
    id: String,
    title: String,
    author: String,
}

/// A puzzle with one solution, ready for a book.
#[derive(Deserialize, Serialize)]
pub struct Made {
    puzzle: Puzzle,
    solution: Vec<u8>,
    level: String,
    rating: Option<String>,
    #[serde(with = "CreditsData")]
    credits: Credits,
}

impl Made {
    pub fn new(Entry { clues, solution, level, credits }: Entry, rating: Option<Rating>) -> Self {
        let (puzzle, solution) = (Puzzle::of_clues(&clues), solution.values().into());
        Self {
            puzzle,
            solution,
            level: level.name().into(),
            rating: rating.map(|rating| rating.to_string()),
            credits,
        }
    }

    fn of(rated: &Verdict) -> Option<Self> {
        Some(Self::new(Entry::of(rated, Credits::default())?, rated.difficulty()?.rating))
    }

    pub fn into_entry(self) -> Answer<Entry> {
        let (clues, solution) = (self.puzzle.clues()?, self.puzzle.board(&self.solution)?);
        Ok(Entry { clues, solution, level: self.level.parse()?, credits: self.credits })
    }
}

/// Reports the puzzles as they come. It never gives up on a rare order, which the user can stop.
pub fn generate(order: PuzzleOrder) -> Answer<()> {
    let (mut boards, mut left, task) =
        (order.terms()?.boards()?, order.count, Task::new(Job::Rate));
    while left > 0 {
        let found = boards.next_few(left.min(MOST_TOGETHER) as u64);
        left -= found.len();
        let made = |clues: &Board| Made::of(&task.judge(clues, &clues.cleared()));
        if !found.is_empty() {
            report(&found.iter().filter_map(made).collect::<Vec<_>>());
        }
    }
    Ok(())
}

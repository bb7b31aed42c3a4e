//! The columns of the report, and what each says of a grid.

use crate::jobs::{Job, Outcome};
use crate::render::record::Datum;
use crate::render::{Context, words};

pub const WIDEST: usize = 70;

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    File,
    Sheet,
    Range,
    Status,
    Right,
    Wrong,
    Blank,
    Mistakes,
    Tries,
    Seconds,
    Rating,
    Level,
    Score,
    Hardest,
    Techniques,
    Notes,
}

impl Column {
    pub fn of(job: Job) -> Vec<Self> {
        use Column::*;
        let own: &[Self] = match job {
            Job::Solve => &[Right, Wrong, Blank, Mistakes, Tries, Seconds],
            Job::Rate => &[Rating, Level, Score, Hardest, Techniques],
            Job::Check | Job::Hint | Job::Explain => &[Right, Wrong, Blank, Mistakes],
        };
        [&[File, Sheet, Range, Status], own, &[Notes]].concat()
    }

    pub fn heading(self) -> (&'static str, usize) {
        match self {
            Self::File => ("File", 12),
            Self::Sheet => ("Sheet", 10),
            Self::Range => ("Range", 12),
            Self::Status => ("Status", 13),
            Self::Right => ("Right", 9),
            Self::Wrong => ("Wrong", 10),
            Self::Blank => ("Blank", 9),
            Self::Mistakes => ("Mistakes", 20),
            Self::Tries => ("Tries", 12),
            Self::Seconds => ("Seconds", 12),
            Self::Rating => ("Rating", 10),
            Self::Level => ("Level", 10),
            Self::Score => ("Score", 10),
            Self::Hardest => ("Hardest", 22),
            Self::Techniques => ("Techniques", WIDEST),
            Self::Notes => ("Notes", 12),
        }
    }

    pub fn datum<'a>(self, outcome: &'a Outcome, context: &Context<'a>) -> Datum<'a> {
        let (location, difficulty) = (&outcome.location, outcome.difficulty());
        let score = |index: usize| Datum::Count(words::score(outcome)[index] as u64);
        match self {
            Self::File => Datum::maybe(context.file, Datum::text),
            Self::Sheet => Datum::maybe(location.sheet(), |sheet| {
                Datum::text(format!(
                    "{sheet}{}",
                    if location.is_hidden() { " (hidden)" } else { "" }
                ))
            }),
            Self::Range => Datum::maybe(
                location.range().or(location.line().map(|line| format!("line {line}"))),
                Datum::text,
            ),
            Self::Status => Datum::text(outcome.status.name()),
            Self::Right => score(0),
            Self::Wrong => score(1),
            Self::Blank => score(2),
            Self::Mistakes => Datum::text(mistakes(outcome)),
            Self::Tries => Datum::maybe(outcome.tries, Datum::Count),
            Self::Seconds => Datum::maybe(outcome.seconds, Datum::Seconds),
            Self::Rating => Datum::maybe(difficulty, |rated| {
                rated.rating.map_or(Datum::text(words::rating(rated)), |rating| {
                    Datum::Decimal(rating.as_f64(), 1)
                })
            }),
            Self::Level => Datum::maybe(difficulty, |rated| Datum::text(rated.level.name())),
            Self::Score => Datum::maybe(difficulty, |rated| Datum::Count(rated.score.into())),
            Self::Hardest => Datum::maybe(difficulty.and_then(|rated| rated.hardest), |hardest| {
                Datum::text(hardest.title())
            }),
            Self::Techniques => Datum::maybe(difficulty, |rated| {
                Datum::List(
                    rated
                        .counts
                        .iter()
                        .map(|(technique, count)| {
                            Datum::text(format!("{count} × {}", words::technique(*technique)))
                        })
                        .collect(),
                )
            }),
            Self::Notes => {
                let steps = outcome.steps.iter().take(if context.job == Job::Hint { 9 } else { 0 });
                let steps = steps.map(|step| words::step(step, &outcome.names(), context.reveal));
                let length = (context.job == Job::Explain && !outcome.steps.is_empty())
                    .then(|| words::counted(outcome.steps.len() as u64, "step"));
                Datum::List(
                    words::findings(outcome, context.job)
                        .into_iter()
                        .chain(steps)
                        .chain(length)
                        .map(Datum::text)
                        .collect(),
                )
            }
        }
    }
}

/// The addresses of the cells to blame, such as `B3, F7`.
pub fn mistakes(outcome: &Outcome) -> String {
    if outcome.mistakes().is_empty() {
        return String::new();
    }
    let names = outcome.names();
    outcome.mistakes().iter().map(|cell| names.cell(cell)).collect::<Vec<_>>().join(", ")
}

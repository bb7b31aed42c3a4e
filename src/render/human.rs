//! The report for people.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};

use super::picture::{self, DIM};
use super::tally::Tally;
use super::words::{self, counted};
use super::{Context, Reveal};
use crate::jobs::{Job, Outcome, Reading, Status};

/// Up to this many grids are drawn one by one.
pub const FEW: usize = 8;
const BOLD: Style = Style::new().bold();

fn status_style(status: Status) -> Style {
    let colour = match status {
        Status::Solved | Status::Correct => AnsiColor::Green,
        Status::Incomplete => AnsiColor::Cyan,
        Status::Multiple | Status::GaveUp => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    colour.on_default().bold()
}

fn heading(outcome: &Outcome, context: &Context<'_>, out: &mut String) -> fmt::Result {
    write!(out, "{BOLD}{}{BOLD:#}", words::place(outcome, context.file))?;
    let style = status_style(outcome.status);
    match (outcome.difficulty(), context.job, outcome.status) {
        (Some(difficulty), ..) => {
            write!(
                out,
                ": {style}{}{style:#}, rated {}",
                difficulty.level,
                words::rating(difficulty)
            )?;
            difficulty
                .hardest
                .map_or(Ok(()), |hardest| write!(out, " ({})", words::technique(hardest)))?;
            write!(out, ", score {}", words::grouped(difficulty.score.into()))
        }
        (None, Job::Hint | Job::Explain, Status::Solved) => Ok(()),
        (None, ..) => write!(out, ": {style}{}{style:#}", outcome.status),
    }
}

/// One of a few grids: drawn, with all that is known of it.
pub fn in_full(outcome: &Outcome, context: &Context<'_>, out: &mut String) -> fmt::Result {
    heading(outcome, context, out)?;
    if let (Some(tries), Some(seconds)) = (outcome.tries, outcome.seconds) {
        write!(out, " ({}, {})", counted(tries, "try"), words::duration(seconds))?;
    }
    writeln!(out)?;
    if outcome.malformed().is_none() {
        write!(out, "  {DIM}{}", counted(outcome.clues.count() as u64, "clue"))?;
        if outcome.reading != Reading::AllClues {
            write!(out, " and {}", counted(outcome.entries.count() as u64, "entry"))?;
        }
        if outcome.reading != Reading::AllClues || outcome.location.sheet().is_some() {
            write!(out, ": {}", words::reading(outcome.reading).1)?;
        }
        writeln!(out, "{DIM:#}")?;
        picture::draw(outcome, context.job, out)?;
    }
    details(outcome, context, out)?;
    if words::lacks_entries(outcome, context.job) {
        writeln!(out, "  {}.", words::NO_ENTRIES)?;
    }
    if outcome.status == Status::Incomplete {
        writeln!(
            out,
            "  Nothing is wrong so far, with {} to go.",
            counted(81 - outcome.shown().count() as u64, "cell")
        )?;
    }
    for (technique, count) in outcome.difficulty().iter().flat_map(|difficulty| &difficulty.counts)
    {
        writeln!(out, "  {count:>4} × {}", words::technique(*technique))?;
    }
    writeln!(out)
}

/// One of many grids: only what the summary does not say.
#[inline]
pub fn in_brief(outcome: &Outcome, context: &Context<'_>, out: &mut String) -> fmt::Result {
    let is_routine = matches!(context.job, Job::Solve | Job::Check)
        && outcome.status.is_success()
        && outcome.mistakes().is_empty();
    if is_routine && outcome.status != Status::Incomplete {
        return Ok(());
    }
    heading(outcome, context, out)?;
    if outcome.status == Status::Incomplete {
        write!(out, ", {} to go", counted(81 - outcome.shown().count() as u64, "cell"))?;
    }
    writeln!(out)?;
    details(outcome, context, out)
}

fn details(outcome: &Outcome, context: &Context<'_>, out: &mut String) -> fmt::Result {
    let findings = words::findings(outcome, context.job);
    findings
        .iter()
        .map(String::as_str)
        .chain(words::no_steps(outcome, context))
        .try_for_each(|sentence| writeln!(out, "  {sentence}."))?;
    if outcome.steps.is_empty() {
        return Ok(());
    }
    let names = outcome.names();
    for (step, number) in outcome.steps.iter().zip(1..) {
        write!(out, "  {number:>3}. ")?;
        if context.reveal == Reveal::All {
            let rating = step.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
            write!(out, "{BOLD}{}{BOLD:#}{rating}. ", step.technique.title())?;
        }
        writeln!(out, "{}", words::step(step, &names, context.reveal).replace('\n', "\n       "))?;
    }
    Ok(())
}

/// Such as "14 grids in 2 files: 12 solved, 2 conflict".
pub fn summary(tally: &Tally, files: u64) -> String {
    let statuses = tally
        .statuses()
        .filter(|&(status, _)| tally.by_level.is_empty() || status != Status::Solved);
    let statuses = statuses.map(|(status, count)| {
        format!("{} {style}{status}{style:#}", words::grouped(count), style = status_style(status))
    });
    let levels =
        tally.by_level.iter().map(|(level, &count)| format!("{} {level}", words::grouped(count)));
    let files = if files > 1 { format!(" in {}", counted(files, "file")) } else { String::new() };
    format!(
        "{}{files}: {}\n",
        counted(tally.grids(), "grid"),
        levels.chain(statuses).collect::<Vec<_>>().join(", ")
    )
}

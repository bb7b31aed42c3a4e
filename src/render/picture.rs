//! A grid drawn in the terminal, in the sheet's colours and with a sign for each, to read without them.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::grid::{Cell, HouseKind};
use crate::jobs::{Job, Outcome, edits};
use crate::sheet::Mark;

pub const DIM: Style = Style::new().dimmed();
const ANSWER: Style = AnsiColor::BrightBlue.on_default();

/// The style, sign and meaning of a marked cell.
fn marking(outcome: &Outcome, job: Job, cell: Cell) -> Option<(Style, char, &'static str)> {
    match edits::mark(outcome, job, cell) {
        Some(Mark::Bad) => Some((AnsiColor::BrightWhite.on(AnsiColor::Red), '#', "not a digit")),
        Some(Mark::Red) => Some((AnsiColor::BrightRed.on_default().bold(), '!', "repeats a digit")),
        Some(Mark::Magenta) => {
            Some((AnsiColor::BrightMagenta.on_default().bold(), '*', "is repeated"))
        }
        Some(Mark::Wrong) => Some((AnsiColor::Black.on(AnsiColor::Yellow), '?', "wrong")),
        None => outcome.altered.contains(cell).then_some((
            AnsiColor::BrightWhite.on(AnsiColor::Magenta),
            '~',
            "altered clue",
        )),
    }
}

pub fn draw(outcome: &Outcome, job: Job, out: &mut String) -> std::fmt::Result {
    let names = outcome.names();
    let grid = outcome
        .solution
        .filter(|_| job == Job::Solve)
        .unwrap_or_else(|| if job == Job::Rate { outcome.clues } else { outcome.shown() });
    let label = |kind, index| {
        if kind == HouseKind::Row { names.row_label(index) } else { names.column_label(index) }
    };
    let margin = label(HouseKind::Row, 8).len() + 2;
    let rule = |out: &mut String, [left, middle, right]: [char; 3]| {
        let bar = "─".repeat(9);
        writeln!(out, "{:margin$} {DIM}{left}{bar}{middle}{bar}{middle}{bar}{right}{DIM:#}", "")
    };

    let heading = |column| {
        format!("{}{:^3}", if column % 3 == 0 { " " } else { "" }, label(HouseKind::Column, column))
    };
    writeln!(
        out,
        "{:margin$} {DIM}{}{DIM:#}",
        "",
        (0..9).map(heading).collect::<String>().trim_end()
    )?;
    rule(out, ['┌', '┬', '┐'])?;
    let mut legend = Vec::new();
    for row in 0..9 {
        write!(out, "{DIM}{:>margin$} {DIM:#}", label(HouseKind::Row, row))?;
        for cell in (0..9).map(|column| Cell::at(row, column)) {
            if cell.column() % 3 == 0 {
                write!(out, "{DIM}│{DIM:#}")?;
            }
            let marking = marking(outcome, job, cell)
                .filter(|_| job != Job::Rate || !outcome.status.is_success());
            let plain = if outcome.clues.get(cell).is_some() {
                Style::new()
            } else if grid.get(cell).is_some() {
                ANSWER
            } else {
                DIM
            };
            let (style, sign) = marking.map_or((plain, ' '), |(style, sign, _)| (style, sign));
            let symbol = grid.get(cell).map_or('.', |digit| char::from(b'0' + digit.get()));
            write!(out, " {style}{symbol}{sign}{style:#}")?;
            legend.extend(marking.filter(|marking| !legend.contains(marking)));
        }
        writeln!(out, "{DIM}│{DIM:#}")?;
        match row {
            2 | 5 => rule(out, ['├', '┼', '┤'])?,
            8 => rule(out, ['└', '┴', '┘'])?,
            _ => {}
        }
    }
    if !legend.is_empty() {
        let entries: Vec<String> = legend
            .iter()
            .map(|(style, sign, meaning)| format!("{style}{sign}{style:#} {meaning}"))
            .collect();
        writeln!(out, "{:margin$} {}", "", entries.join("   "))?;
    }
    Ok(())
}

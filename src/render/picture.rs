//! A grid drawn in the terminal, in the sheet's colours and with a sign for each, to read without them.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::jobs::Verdict;
use crate::logic::Names;
use crate::sheet::Mark;
use crate::words::Voice;

pub const DIM: Style = Style::new().dimmed();
const ANSWER: Style = AnsiColor::BrightBlue.on_default();

/// The style and sign of a mark, or of an altered clue.
fn sign(mark: Option<Mark>) -> (Style, char) {
    match mark {
        Some(Mark::Bad) => (AnsiColor::BrightWhite.on(AnsiColor::Red), '#'),
        Some(Mark::Red) => (AnsiColor::BrightRed.on_default().bold(), '!'),
        Some(Mark::Magenta) => (AnsiColor::BrightMagenta.on_default().bold(), '*'),
        Some(Mark::Ambiguous) => (AnsiColor::Black.on(AnsiColor::BrightYellow), '+'),
        Some(Mark::Wrong) => (AnsiColor::Black.on(AnsiColor::Yellow), '?'),
        None => (AnsiColor::BrightWhite.on(AnsiColor::Magenta), '~'),
    }
}

/// The lines between a shape's regions. They run along the rows and columns where any region ends.
struct Walls<'a> {
    names: &'a Names,
    size: usize,
}

impl Walls<'_> {
    /// The cell that is seen at this place.
    fn cell(&self, row: usize, column: usize) -> usize {
        row * self.size + self.names.on_screen(column, self.size)
    }

    fn region(&self, row: usize, column: usize) -> Option<u8> {
        (row < self.size && column < self.size)
            .then(|| self.names.shape().regions()[self.cell(row, column)])
    }

    fn is_above(&self, row: usize, column: usize) -> bool {
        self.region(row.wrapping_sub(1), column) != self.region(row, column)
    }

    fn is_left_of(&self, row: usize, column: usize) -> bool {
        self.region(row, column.wrapping_sub(1)) != self.region(row, column)
    }

    fn has_gutter(&self, column: usize) -> bool {
        (0..self.size).any(|row| self.is_left_of(row, column))
    }

    /// The line above a row, if any region ends there.
    fn rule(&self, row: usize) -> Option<String> {
        let mut rule = String::new();
        for column in 0..=self.size {
            let arms = [
                self.is_left_of(row.wrapping_sub(1), column),
                self.is_left_of(row, column),
                self.is_above(row, column.wrapping_sub(1)),
                self.is_above(row, column),
            ];
            let index = arms.into_iter().fold(0, |index, arm| index * 2 + usize::from(arm));
            rule.extend(" ───│┌┐┬│└┘┴│├┤┼".chars().nth(index).filter(|_| self.has_gutter(column)));
            rule.push_str(if self.is_above(row, column) { "───" } else { "   " });
        }
        rule.contains('─').then(|| rule.trim_end().into())
    }
}

pub fn draw(verdict: &Verdict, voice: Voice, out: &mut String) -> fmt::Result {
    let (grid, names) = (&verdict.grid, verdict.grid.names());
    let size = grid.shape().size();
    let walls = Walls { names: &names, size };
    let board = if verdict.job.rates() { grid.clues.clone() } else { verdict.final_board() };
    let shows_marks = !verdict.job.rates() || !verdict.status.is_success();
    let margin = names.row_label(size - 1).len() + 2;
    let heading = |column| {
        let gutter = if walls.has_gutter(column) { " " } else { "" };
        format!("{gutter}{:^3}", names.column_label(names.on_screen(column, size)))
    };
    let headings: String = (0..size).map(heading).collect();
    writeln!(out, "{:margin$} {DIM}{}{DIM:#}", "", headings.trim_end())?;
    let mut legend = Vec::new();
    for row in 0..=size {
        if let Some(rule) = walls.rule(row) {
            writeln!(out, "{:margin$} {DIM}{rule}{DIM:#}", "")?;
        }
        if row == size {
            break;
        }
        write!(out, "{DIM}{:>margin$} {DIM:#}", names.row_label(row))?;
        for column in 0..size {
            let cell = walls.cell(row, column);
            if walls.has_gutter(column) {
                write!(
                    out,
                    "{DIM}{}{DIM:#}",
                    if walls.is_left_of(row, column) { '│' } else { ' ' }
                )?;
            }
            let mark = verdict.mark(cell);
            let is_marked = shows_marks && (mark.is_some() || grid.altered().contains(cell));
            let (style, sign) = match (grid.clues.digit(cell), board.digit(cell)) {
                _ if is_marked => sign(mark),
                (Some(_), _) => (Style::new(), ' '),
                (None, Some(_)) => (ANSWER, ' '),
                (None, None) => (DIM, ' '),
            };
            let symbol = board.digit(cell).map_or(".".into(), |digit| names.symbol(digit));
            write!(out, "{style}{symbol:>2}{sign}{style:#}")?;
            if is_marked && !legend.contains(&mark) {
                legend.push(mark);
            }
        }
        writeln!(out, "{DIM}│{DIM:#}")?;
    }
    if legend.is_empty() {
        return Ok(());
    }
    let entry = |mark| {
        let (style, sign) = sign(mark);
        format!("{style}{sign}{style:#} {}", voice.sign_meaning(mark))
    };
    writeln!(
        out,
        "{:margin$} {}",
        "",
        legend.into_iter().map(entry).collect::<Vec<_>>().join("   ")
    )
}

//! The report of a run as a workbook: a row for each grid, then totals and a legend.

use std::fmt::Write;

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Url, Workbook, Worksheet};

use super::record::{self, Datum};
use super::tally::Tally;
use super::{Context, words};
use crate::formats::Fault;
use crate::formats::new_workbook::{clip, mark_as_ours};
use crate::jobs::{Job, Outcome, Status};
use crate::sheet::{MAX_ROWS, Rgb};

/// The rows under the table that the totals and the legend may need.
const FOOT_ROWS: u32 = 32;
/// Excel refuses a sheet with more than 65,530 links.
const MOST_LINKS: u32 = 65_000;
const LINE_POINTS: f64 = 15.0;
const WIDEST: usize = 70;

#[derive(Clone, Copy, PartialEq)]
enum Column {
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
    fn of(job: Job) -> Vec<Self> {
        use Column::*;
        let own: &[Self] = match job {
            Job::Solve => &[Right, Wrong, Blank, Mistakes, Tries, Seconds],
            Job::Rate => &[Rating, Level, Score, Hardest, Techniques],
            Job::Check | Job::Hint | Job::Explain => &[Right, Wrong, Blank, Mistakes],
        };
        [&[File, Sheet, Range, Status], own, &[Notes]].concat()
    }

    fn heading(self) -> (&'static str, usize) {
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

    fn datum<'a>(self, outcome: &'a Outcome, context: &Context<'a>) -> Datum<'a> {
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

/// The file that a row links to, as a path from the report's folder, and the place in it.
pub struct Link {
    pub path: String,
    pub place: Option<(String, String)>,
}

impl Link {
    fn url(&self) -> String {
        let mut url = format!("file:///{}", self.path.replace('%', "%25").replace('#', "%23"));
        if let Some((sheet, range)) = &self.place {
            let _ = write!(url, "#'{}'!{range}", sheet.replace('\'', "''"));
        }
        url
    }
}

struct Formats {
    text: Format,
    link: Format,
    count: Format,
    rating: Format,
    seconds: Format,
    /// By [`Status`], and last for a file that could not be read.
    statuses: Vec<Format>,
}

impl Formats {
    fn new() -> Self {
        let base = Format::new()
            .set_align(FormatAlign::Top)
            .set_border_bottom(FormatBorder::Thin)
            .set_border_bottom_color(0xe3e3e3);
        let centred = base.clone().set_align(FormatAlign::Center);
        let status = |(fill, font)| {
            centred.clone().set_background_color(fill).set_font_color(font).set_bold()
        };
        let colours = Status::ALL.map(|status| match status {
            Status::Solved | Status::Correct => (0xc6efce, 0x006100),
            Status::Incomplete => (0xddebf7, 0x1f4e79),
            Status::Multiple | Status::GaveUp => (0xffeb9c, 0x7f6000),
            Status::Wrong => (0xffd9a0, 0x833c00),
            _ => (0xffc7ce, 0x9c0006),
        });
        Self {
            link: base
                .clone()
                .set_font_color(0x0563c1)
                .set_underline(rust_xlsxwriter::FormatUnderline::Single),
            count: centred.clone().set_num_format("#,##0"),
            rating: centred.clone().set_num_format("0.0"),
            seconds: centred.clone().set_num_format("0.0000000"),
            statuses: colours.into_iter().chain([(0x595959, 0xffffff)]).map(status).collect(),
            text: base.set_text_wrap(),
        }
    }
}

pub struct ReportBook {
    workbook: Workbook,
    job: Job,
    columns: Vec<Column>,
    widths: Vec<usize>,
    totals: Vec<f64>,
    formats: Formats,
    tally: Tally,
    failures: u64,
    sheets: usize,
    next_row: u32,
    rows_per_sheet: u32,
}

impl ReportBook {
    pub fn new(job: Job) -> Result<Self, Fault> {
        Self::with_rows_per_sheet(job, MAX_ROWS - FOOT_ROWS)
    }

    fn with_rows_per_sheet(job: Job, rows_per_sheet: u32) -> Result<Self, Fault> {
        let columns = Column::of(job);
        let (widths, totals) =
            (columns.iter().map(|column| column.heading().1).collect(), vec![0.0; columns.len()]);
        let (workbook, formats, tally) = (Workbook::new(), Formats::new(), Tally::default());
        let mut book = Self {
            workbook,
            job,
            columns,
            widths,
            totals,
            formats,
            tally,
            failures: 0,
            sheets: 0,
            next_row: 0,
            rows_per_sheet,
        };
        book.open_sheet()?;
        Ok(book)
    }

    fn open_sheet(&mut self) -> Result<(), Fault> {
        self.sheets += 1;
        let name =
            if self.sheets == 1 { "Report".into() } else { format!("Report {}", self.sheets) };
        let sheet = self.workbook.add_worksheet_with_constant_memory()?.set_name(&name)?;
        sheet.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?.set_row_height(0, 22)?;
        sheet
            .set_landscape()
            .set_print_fit_to_pages(1, 0)
            .set_screen_gridlines(false)
            .set_footer("&CPage &P of &N");
        let heading = Format::new()
            .set_bold()
            .set_font_color(0xffffff)
            .set_background_color(0x1f3864)
            .set_align(FormatAlign::VerticalCenter);
        for (column, index) in self.columns.iter().zip(0..) {
            let is_centred = !matches!(
                column,
                Column::File
                    | Column::Sheet
                    | Column::Range
                    | Column::Mistakes
                    | Column::Level
                    | Column::Hardest
                    | Column::Techniques
                    | Column::Notes
            );
            sheet.write_string_with_format(
                0,
                index,
                column.heading().0,
                &heading.clone().set_align(if is_centred {
                    FormatAlign::Center
                } else {
                    FormatAlign::Left
                }),
            )?;
        }
        self.next_row = 1;
        mark_as_ours(&mut self.workbook, &name)
    }

    fn close_sheet(&mut self) -> Result<(), Fault> {
        let sheet = self.workbook.worksheet_from_index(self.sheets - 1)?;
        sheet.autofilter(0, 0, self.next_row - 1, self.columns.len() as u16 - 1)?;
        self.widths.iter().zip(0..).try_for_each(|(&width, index)| {
            sheet.set_column_width(index, width as f64).map(drop)
        })?;
        Ok(())
    }

    pub fn add(
        &mut self,
        outcome: &Outcome,
        context: &Context<'_>,
        link: Option<&Link>,
    ) -> Result<(), Fault> {
        self.tally.count(outcome);
        let data: Vec<Datum<'_>> =
            self.columns.iter().map(|column| column.datum(outcome, context)).collect();
        self.write_row(&data, outcome.status as usize, link)
    }

    pub fn add_failure(&mut self, file: &str, cause: &str) -> Result<(), Fault> {
        self.failures += 1;
        let datum = |column: &Column| match column {
            Column::File => Datum::text(file),
            Column::Status => Datum::text("error"),
            Column::Notes => Datum::text(cause),
            _ => Datum::Null,
        };
        self.write_row(&self.columns.iter().map(datum).collect::<Vec<_>>(), Status::ALL.len(), None)
    }

    fn write_row(
        &mut self,
        data: &[Datum<'_>],
        status: usize,
        link: Option<&Link>,
    ) -> Result<(), Fault> {
        if self.next_row == self.rows_per_sheet {
            self.close_sheet()?;
            self.open_sheet()?;
        }
        let (sheet, formats, row) =
            (self.workbook.worksheet_from_index(self.sheets - 1)?, &self.formats, self.next_row);
        let mut lines = 1;
        for (index, (datum, &column)) in data.iter().zip(&self.columns).enumerate() {
            let number = match *datum {
                Datum::Count(count) => Some((count as f64, &formats.count)),
                Datum::Decimal(rating, _) => Some((rating, &formats.rating)),
                Datum::Seconds(seconds) => Some((seconds, &formats.seconds)),
                _ => None,
            };
            if let Some((number, format)) = number {
                self.totals[index] += number;
                sheet.write_number_with_format(row, index as u16, number, format)?;
                continue;
            }
            let text = record::plain(datum);
            let length = text.chars().count();
            if matches!(column, Column::File | Column::Sheet | Column::Range | Column::Notes) {
                self.widths[index] = self.widths[index].max(length + 3).min(WIDEST);
            }
            // A column fits somewhat more letters than digits, by which its width counts.
            lines = lines.max((length * 9 / 10).div_ceil(self.widths[index]));
            let link =
                link.filter(|_| column == Column::Range && row <= MOST_LINKS && !text.is_empty());
            // A path too long for a link still gets its row.
            if link.is_none_or(|link| {
                sheet
                    .write_url_with_format(
                        row,
                        index as u16,
                        Url::new(link.url()).set_text(&text),
                        &formats.link,
                    )
                    .is_err()
            }) {
                sheet.write_string_with_format(
                    row,
                    index as u16,
                    clip(&text),
                    if column == Column::Status {
                        &formats.statuses[status]
                    } else {
                        &formats.text
                    },
                )?;
            }
        }
        if lines > 1 {
            sheet.set_row_height(row, (lines as f64 * LINE_POINTS).min(400.0))?;
        }
        self.next_row += 1;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Workbook, Fault> {
        self.close_sheet()?;
        let sheet = self.workbook.worksheet_from_index(self.sheets - 1)?;
        let mut row = self.next_row + 1;
        let total = Format::new().set_bold().set_border_top(FormatBorder::Thin);
        for (index, (column, &sum)) in (0..).zip(self.columns.iter().zip(&self.totals)) {
            let number = |code| total.clone().set_align(FormatAlign::Center).set_num_format(code);
            match column {
                Column::File => sheet.write_string_with_format(row, index, "Total", &total)?,
                Column::Status => sheet.write_string_with_format(
                    row,
                    index,
                    words::counted(self.tally.grids(), "grid"),
                    &number("@"),
                )?,
                Column::Right | Column::Wrong | Column::Blank | Column::Tries => {
                    sheet.write_number_with_format(row, index, sum, &number("#,##0"))?
                }
                Column::Seconds => {
                    sheet.write_number_with_format(row, index, sum, &number("0.0000000"))?
                }
                _ => sheet.write_blank(row, index, &total)?,
            };
        }
        row += 2;
        sheet.write_string_with_format(row, 0, "Legend", &Format::new().set_bold())?;
        let statuses = self
            .tally
            .statuses()
            .map(|(status, count)| (status.name(), status as usize, count, meaning(status)));
        let failures = (self.failures > 0).then_some((
            "error",
            Status::ALL.len(),
            self.failures,
            "The file could not be read or written",
        ));
        for (name, format, count, meaning) in statuses.chain(failures) {
            legend_row(
                sheet,
                &mut row,
                name,
                &self.formats.statuses[format],
                Some(count),
                meaning,
            )?;
        }
        for (level, &count) in &self.tally.by_level {
            let range = level.rating_range();
            let meaning = if range.end().as_f64() > 20.0 {
                format!("Rated {} or more", range.start())
            } else {
                format!("Rated up to {}", range.end())
            };
            legend_row(sheet, &mut row, level.name(), &self.formats.count, Some(count), &meaning)?;
        }
        if matches!(self.job, Job::Solve | Job::Check) {
            row += 1;
            for (name, format, meaning) in marks() {
                legend_row(
                    sheet,
                    &mut row,
                    name,
                    &format.set_align(FormatAlign::Center),
                    None,
                    meaning,
                )?;
            }
        }
        Ok(self.workbook)
    }
}

fn legend_row(
    sheet: &mut Worksheet,
    row: &mut u32,
    name: &str,
    format: &Format,
    count: Option<u64>,
    meaning: &str,
) -> Result<(), Fault> {
    sheet.write_string_with_format(*row, 3, name, format)?;
    if let Some(count) = count {
        sheet.write_number_with_format(
            *row,
            4,
            count as f64,
            &Format::new().set_align(FormatAlign::Center).set_num_format("#,##0"),
        )?;
    }
    sheet.write_string(*row, 5, meaning)?;
    *row += 1;
    Ok(())
}

fn meaning(status: Status) -> &'static str {
    match status {
        Status::Solved => "The clues have one solution",
        Status::Correct => "Full and right",
        Status::Incomplete => "Blanks remain and nothing is wrong",
        Status::Multiple => "The clues have two or more solutions",
        Status::Wrong => "Nothing clashes, but an entry is wrong or a clue was altered",
        Status::Conflict => "Some digits clash",
        Status::Unsolvable => "The clues do not clash, yet have no solution",
        Status::Invalid => "A cell is neither a digit nor a blank",
        Status::GaveUp => "The engine ran out of tries",
    }
}

fn marks() -> [(&'static str, Format, &'static str); 6] {
    let font = |colour: Rgb| Format::new().set_font_color(colour.hex()).set_bold();
    let fill = |colour: Rgb| Format::new().set_background_color(colour.hex());
    [
        ("blue", font(Rgb::BLUE), "In the marked copies: an answer"),
        ("red", font(Rgb::RED), "Repeats a digit in its row, column or box"),
        ("magenta", font(Rgb::MAGENTA), "The digit that a red one repeats"),
        ("orange", fill(Rgb::ORANGE), "Clashes with nothing, but is wrong"),
        ("violet", fill(Rgb::VIOLET), "A clue that was changed or erased"),
        ("pink", fill(Rgb::PINK), "Neither a digit nor a blank"),
    ]
}

#[cfg(test)]
mod tests {
    use calamine::{Reader, Xlsx};

    use super::*;
    use crate::grid::Grid;
    use crate::jobs::Task;
    use crate::render::Reveal;

    #[test]
    fn rows_past_the_limit_continue_on_another_sheet() {
        let outcome = Task::new(Job::Check).run_on(&Grid::EMPTY, &Grid::EMPTY);
        let mut book = ReportBook::with_rows_per_sheet(Job::Check, 4).unwrap();
        for number in 1..=5 {
            let file = format!("file {number}");
            book.add(
                &outcome,
                &Context { job: Job::Check, reveal: Reveal::All, file: Some(&file) },
                None,
            )
            .unwrap();
        }
        let mut saved =
            Xlsx::new(std::io::Cursor::new(book.finish().unwrap().save_to_buffer().unwrap()))
                .unwrap();
        let mut files = |sheet| {
            saved
                .worksheet_range(sheet)
                .unwrap()
                .rows()
                .map(|row| row[0].to_string())
                .take(5)
                .collect::<Vec<_>>()
        };
        assert_eq!(files("Report"), ["File", "file 1", "file 2", "file 3"]);
        assert_eq!(files("Report 2"), ["File", "file 4", "file 5", "", "Total"]);
    }
}

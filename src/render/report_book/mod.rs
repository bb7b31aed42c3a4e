//! The report of a run as a workbook: a row for each grid, then totals and a legend.

mod column;
mod formats;
mod legend;

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Url, Workbook};
use unicode_width::UnicodeWidthStr;

use super::tally::Tally;
use super::{Context, Datum};
use crate::formats::drawing::{A4, add_sheet, clip, mark_as_ours};
use crate::formats::{Fault, links};
use crate::jobs::{Job, Status, Verdict};
use crate::sheet::MAX_ROWS;
use crate::words::{Label, Noun, Voice};

use column::{Column, WIDEST};
use formats::Formats;

/// The rows under the table that the totals and the legend may need.
const FOOT_ROWS: u32 = 32;
/// Excel refuses a sheet with more than 65,530 links.
const MOST_LINKS: u32 = 65_000;
pub const ERROR: &str = "error";
const LINE_POINTS: f64 = 15.0;

/// The file that a row links to, as a path from the report's folder, and the place in it.
pub struct Link {
    pub path: String,
    pub place: Option<(String, String)>,
}

impl Link {
    fn url(&self) -> String {
        links::url(&self.path, self.place.as_ref().map(|(sheet, range)| (&**sheet, &**range)))
    }
}

pub struct ReportBook {
    workbook: Workbook,
    job: Job,
    voice: Voice,
    columns: Vec<Column>,
    headings: Vec<String>,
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
    pub fn new(job: Job, voice: Voice) -> Result<Self, Fault> {
        Self::with_rows_per_sheet(job, voice, MAX_ROWS - FOOT_ROWS)
    }

    fn with_rows_per_sheet(job: Job, voice: Voice, rows_per_sheet: u32) -> Result<Self, Fault> {
        let columns = Column::of(job);
        let (widths, totals) =
            (columns.iter().map(|column| column.heading().1).collect(), vec![0.0; columns.len()]);
        let (workbook, formats, tally) = (Workbook::new(), Formats::new(), Tally::default());
        let mut book = Self {
            workbook,
            job,
            voice,
            headings: columns.iter().map(|it| voice.label(it.heading().0).into()).collect(),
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
        let title = self.voice.label(Label::Report);
        let name = if self.sheets == 1 { title.into() } else { format!("{title} {}", self.sheets) };
        let sheet = add_sheet(&mut self.workbook, true)?.set_name(&name)?;
        sheet.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?.set_row_height(0, 22)?;
        sheet
            .set_landscape()
            .set_paper_size(A4)
            .set_print_fit_to_pages(1, 0)
            .set_screen_gridlines(false)
            .set_footer(self.voice.label(Label::PageFooter));
        self.next_row = 1;
        self.write_headings()?;
        Ok(mark_as_ours(&mut self.workbook, &name)?)
    }

    fn write_headings(&mut self) -> Result<(), Fault> {
        let sheet = self.workbook.worksheet_from_index(self.sheets - 1)?;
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
                    | Column::Pupil
                    | Column::Answers
                    | Column::Field(_)
            );
            sheet.write_string_with_format(
                0,
                index,
                clip(&self.headings[usize::from(index)]),
                &heading.clone().set_align(if is_centred {
                    FormatAlign::Center
                } else {
                    FormatAlign::Left
                }),
            )?;
        }
        Ok(())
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
        verdict: &Verdict,
        context: &Context<'_>,
        link: Option<&Link>,
    ) -> Result<(), Fault> {
        if self.tally.grids() == 0 && self.next_row == 1 {
            for (column, heading) in Column::called_for(verdict, self.voice) {
                self.columns.push(column);
                self.headings.push(heading);
                self.widths.push(column.heading().1);
                self.totals.push(0.0);
            }
            self.write_headings()?;
        }
        self.tally.count(verdict);
        let data: Vec<Datum<'_>> =
            self.columns.iter().map(|column| column.datum(verdict, context)).collect();
        self.write_row(&data, verdict.status as usize, link)
    }

    /// A row for a file that gave no grid.
    pub fn add_unread(&mut self, file: &str, status: &str, cause: &str) -> Result<(), Fault> {
        self.failures += u64::from(status == ERROR);
        let datum = |column: &Column| match column {
            Column::File => Datum::text(file),
            Column::Status => Datum::text(status),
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
            let text = datum.to_string();
            let length = text.width();
            if matches!(
                column,
                Column::File | Column::Sheet | Column::Range | Column::Notes | Column::Field(_)
            ) {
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
        let row = self.next_row + 1;
        let total = Format::new().set_bold().set_border_top(FormatBorder::Thin);
        for (index, (column, &sum)) in (0..).zip(self.columns.iter().zip(&self.totals)) {
            let number = |code| total.clone().set_align(FormatAlign::Center).set_num_format(code);
            match column {
                Column::File => sheet.write_string_with_format(
                    row,
                    index,
                    self.voice.label(Label::Total),
                    &total,
                )?,
                Column::Status => sheet.write_string_with_format(
                    row,
                    index,
                    self.voice.counted(self.tally.grids(), Noun::Grid),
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
        legend::write(
            sheet,
            row + 2,
            self.job,
            &self.tally,
            self.failures,
            &self.formats,
            self.voice,
        )?;
        Ok(self.workbook)
    }
}

#[cfg(test)]
mod tests {
    use calamine::{Reader, Xlsx};

    use super::*;
    use crate::grid::Grid;
    use crate::jobs::Task;

    #[test]
    fn rows_past_the_limit_continue_on_another_sheet() {
        let verdict = Task::new(Job::Check).judge(&Grid::EMPTY.into(), &Grid::EMPTY.into());
        let mut book = ReportBook::with_rows_per_sheet(Job::Check, Voice::LIBRARY, 4).unwrap();
        for number in 1..=5 {
            let file = format!("file {number}");
            book.add(&verdict, &Context { file: Some(&file), ..Context::default() }, None).unwrap();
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

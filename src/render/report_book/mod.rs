//! The report of a run as a workbook: a row for each grid, then totals and a legend.

mod legend;
mod topic;

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook};

use super::table::{Accent, COUNT, SECONDS, TableWriter, number};
use super::tally::Tally;
use super::{Context, Datum};
use crate::formats::drawing::{add_sheet, mark_as_ours};
use crate::formats::{Fault, links};
use crate::jobs::{Job, Status, Verdict};
use crate::sheet::MAX_ROWS;
use crate::words::{Label, Noun, Voice};

use topic::Topic;

/// The rows under the table that the totals and the legend may need.
const FOOT_ROWS: u32 = 32;
/// Excel refuses a sheet with more than 65,530 links.
const MOST_LINKS: u32 = 65_000;
pub const ERROR: &str = "error";

/// The file that a row links to, as a path from the report's folder, and the place in it.
pub struct CopyLink {
    pub path: String,
    pub place: Option<(String, String)>,
}

impl CopyLink {
    fn url(&self) -> String {
        links::url(&self.path, self.place.as_ref().map(|(sheet, range)| (&**sheet, &**range)))
    }
}

pub struct ReportBook {
    workbook: Workbook,
    job: Job,
    voice: Voice,
    topics: Vec<Topic>,
    table: TableWriter,
    totals: Vec<f64>,
    tally: Tally,
    failures: u64,
    sheets: usize,
    rows_per_sheet: u32,
}

impl ReportBook {
    pub fn new(job: Job, voice: Voice) -> Result<Self, Fault> {
        Self::with_rows_per_sheet(job, voice, MAX_ROWS - FOOT_ROWS)
    }

    fn with_rows_per_sheet(job: Job, voice: Voice, rows_per_sheet: u32) -> Result<Self, Fault> {
        let topics = Topic::of(job);
        let table = TableWriter::new(topics.iter().map(|it| it.column(None, voice)).collect(), 0);
        let (totals, workbook, tally) =
            (vec![0.0; topics.len()], Workbook::new(), Tally::default());
        let mut book = Self {
            workbook,
            job,
            voice,
            topics,
            table,
            totals,
            tally,
            failures: 0,
            sheets: 0,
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
        self.table.begin(sheet.set_footer(self.voice.label(Label::PageFooter)))?;
        Ok(mark_as_ours(&mut self.workbook, &name)?)
    }

    pub fn add(
        &mut self,
        verdict: &Verdict,
        context: &Context<'_>,
        link: Option<&CopyLink>,
    ) -> Result<(), Fault> {
        if self.tally.grids() == 0 && self.table.next_row == 1 {
            for (topic, heading) in Topic::called_for(verdict, self.voice) {
                self.topics.push(topic);
                self.table.columns.push(topic.column(Some(heading), self.voice));
                self.totals.push(0.0);
            }
            self.table.begin(self.workbook.worksheet_from_index(0)?)?;
        }
        self.tally.count(verdict);
        let data: Vec<_> = self.topics.iter().map(|topic| topic.datum(verdict, context)).collect();
        self.write_row(&data, Some(verdict.status), link)
    }

    /// A row for a file that gave no grid.
    pub fn add_unread(&mut self, file: &str, status: &str, cause: &str) -> Result<(), Fault> {
        self.failures += u64::from(status == ERROR);
        let datum = |topic: &Topic| match topic {
            Topic::File => Datum::text(file),
            Topic::Status => Datum::text(status),
            Topic::Notes => Datum::text(cause),
            _ => Datum::Null,
        };
        self.write_row(&self.topics.iter().map(datum).collect::<Vec<_>>(), None, None)
    }

    fn write_row(
        &mut self,
        data: &[Datum<'_>],
        status: Option<Status>,
        link: Option<&CopyLink>,
    ) -> Result<(), Fault> {
        if self.table.next_row == self.rows_per_sheet {
            self.table.finish(self.workbook.worksheet_from_index(self.sheets - 1)?)?;
            self.open_sheet()?;
        }
        for (total, datum) in self.totals.iter_mut().zip(data) {
            *total += number(datum).map_or(0.0, |(number, _)| number);
        }
        let url = link.filter(|_| self.table.next_row <= MOST_LINKS).map(CopyLink::url);
        let accent_of = |index: usize| match self.topics[index] {
            Topic::Range => url.as_deref().map(Accent::Link),
            Topic::Status => Some(Accent::Badge(legend::colours(status))),
            _ => None,
        };
        Ok(self.table.row(self.workbook.worksheet_from_index(self.sheets - 1)?, data, accent_of)?)
    }

    pub fn finish(mut self) -> Result<Workbook, Fault> {
        let sheet = self.workbook.worksheet_from_index(self.sheets - 1)?;
        self.table.finish(sheet)?;
        let row = self.table.next_row + 1;
        let total = Format::new().set_bold().set_border_top(FormatBorder::Thin);
        for (index, (topic, &sum)) in (0..).zip(self.topics.iter().zip(&self.totals)) {
            let number = |code| total.clone().set_align(FormatAlign::Center).set_num_format(code);
            match topic {
                Topic::File => sheet.write_string_with_format(
                    row,
                    index,
                    self.voice.label(Label::Total),
                    &total,
                )?,
                Topic::Status => sheet.write_string_with_format(
                    row,
                    index,
                    self.voice.counted(self.tally.grids(), Noun::Grid),
                    &number("@"),
                )?,
                Topic::Right | Topic::Wrong | Topic::Blank | Topic::Tries => {
                    sheet.write_number_with_format(row, index, sum, &number(COUNT))?
                }
                Topic::Seconds => {
                    sheet.write_number_with_format(row, index, sum, &number(SECONDS))?
                }
                _ => sheet.write_blank(row, index, &total)?,
            };
        }
        legend::write(sheet, row + 2, self.job, &self.tally, self.failures, self.voice)?;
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

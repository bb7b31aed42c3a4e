//! The sheet with a pupil to a row and an assignment to a column.

use std::collections::HashMap;

use rust_xlsxwriter::{Chart, ChartSolidFill, Worksheet, XlsxError};

use super::gradebook::mean;
use super::marks_table::{Heading, MarksTable};
use crate::formats::kept::KeptSheet;
use crate::jobs::marking::names::Searchable;
use crate::render::Datum;
use crate::render::table::{Accent, Column, TableWriter, number_format};
use crate::sheet::{Address, Value};
use crate::words::{Label, Voice};

const NAME: &str = "name";
const MEAN: &str = "mean";
const FIRST_ASSIGNMENT: u32 = 2;

/// A checksum of a name, and which of its bearers.
type Pupil = (u32, usize);

/// What the table of marks says of each pupil in each assignment.
#[derive(Default)]
struct Results {
    pupils: Vec<(Pupil, String)>,
    assignments: Vec<String>,
    /// A percentage, or else the status.
    cells: HashMap<(Pupil, String), Result<f64, String>>,
    /// The percentages as the last run drew them.
    drawn: HashMap<(Pupil, String), f64>,
}

impl Results {
    fn of(marks: &MarksTable) -> Self {
        let (mut results, mut places) = (Self::default(), HashMap::new());
        for row in marks.rows() {
            let [name, assignment] =
                [Heading::Name, Heading::Assignment].map(|it| marks.text(row, it));
            if name.is_empty() || assignment.is_empty() {
                continue;
            }
            let mut bearers = (0..).map(|nth| (Searchable::new(&name).checksum(), nth));
            let is_free =
                |pupil: &Pupil| !results.cells.contains_key(&(*pupil, assignment.clone()));
            let pupil = bearers.find(is_free).unwrap_or_default();
            results.pupils.extend(places.insert(pupil, ()).is_none().then_some((pupil, name)));
            if !results.assignments.contains(&assignment) {
                results.assignments.push(assignment.clone());
            }
            let result =
                marks.number(row, Heading::Percent).ok_or_else(|| marks.text(row, Heading::Status));
            let drawn = marks.trace(row).and_then(|trace| trace.tenths);
            results
                .drawn
                .extend(drawn.map(|tenths| ((pupil, assignment.clone()), tenths as f64 / 10.0)));
            results.cells.insert((pupil, assignment), result);
        }
        results
    }
}

/// Pupils and assignments keep their places, so whatever the teacher has added stays beside them.
pub struct Overview {
    pub old: KeptSheet,
    /// What the old sheet was drawn from. Where it says something else, the teacher has typed that.
    before: Results,
}

impl Overview {
    pub fn is_on(sheet: &KeptSheet) -> bool {
        sheet.text(0, 0) == NAME && sheet.text(0, 1) == MEAN
    }

    pub fn new(old: KeptSheet, marks: &MarksTable) -> Self {
        Self { old, before: Results::of(marks) }
    }

    fn is_means(&self, row: u32) -> bool {
        Label::ClassMean.in_any_language().contains(&&*self.old.text(row, 0))
    }

    /// By row from 1: a pupil, or `None` for a row of the teacher's or the means. The second is the row of the means.
    fn rows(&self, now: &Results) -> (Vec<Option<(Pupil, String)>>, u32) {
        let (mut waiting, bottom) = (now.pupils.clone(), self.old.extent().0.max(1));
        // The means move down past new pupils, unless the teacher has put something under them.
        let bottom = bottom - u32::from(bottom > 1 && self.is_means(bottom - 1));
        let pupil = |row: u32| {
            let name = Searchable::new(&self.old.text(row, 0)).checksum();
            waiting.iter().position(|(pupil, _)| pupil.0 == name).map(|at| waiting.remove(at))
        };
        let mut rows: Vec<_> = (1..bottom).map(pupil).collect();
        rows.extend(waiting.into_iter().map(Some));
        let means = (1..bottom).find(|&row| self.is_means(row)).unwrap_or(rows.len() as u32 + 1);
        rows.resize(rows.len().max(means as usize), None);
        (rows, means)
    }

    /// By column from the first assignment's: its heading, and whether that is an assignment's.
    fn columns(&self, now: &Results) -> Vec<(String, bool)> {
        let old = (FIRST_ASSIGNMENT..self.old.extent().1).map(|column| self.old.text(0, column));
        let mut headings: Vec<String> = old.collect();
        let new: Vec<String> =
            now.assignments.iter().filter(|it| !headings.contains(it)).cloned().collect();
        headings.extend(new);
        headings.into_iter().map(|it| (it.clone(), now.assignments.contains(&it))).collect()
    }

    /// What the teacher has typed over a result.
    fn typed_over(&self, at: Address, key: &(Pupil, String)) -> Option<Result<f64, String>> {
        let typed = match &self.old.cells.get(&at)?.value {
            Value::Empty => return None,
            Value::Number(number) => Ok(*number),
            other => Err(other.to_string()),
        };
        let listed = self.before.cells.get(key).and_then(|it| it.as_ref().ok());
        let is_ours = match &typed {
            Ok(typed) => self
                .before
                .drawn
                .get(key)
                .or(listed)
                .is_some_and(|ours| (typed - ours).abs() < 0.051),
            Err(typed) => typed.parse::<crate::words::Standing>().is_ok(),
        };
        (!is_ours).then_some(typed)
    }

    pub fn draw(
        &self,
        sheet: &mut Worksheet,
        marks: &MarksTable,
        voice: Voice,
    ) -> Result<(), XlsxError> {
        let now = Results::of(marks);
        let ((rows, means_row), columns) = (self.rows(&now), self.columns(&now));
        let result = |row: u32, column: u32| {
            let (pupil, _) = rows.get(row as usize - 1)?.as_ref()?;
            let (assignment, _) =
                columns.get(column.checked_sub(FIRST_ASSIGNMENT)? as usize).filter(|it| it.1)?;
            let key = (*pupil, assignment.clone());
            self.typed_over(Address { row, column }, &key).or_else(|| now.cells.get(&key).cloned())
        };
        let (all_rows, end) = (1..=rows.len() as u32, FIRST_ASSIGNMENT + columns.len() as u32);
        let of_pupil =
            |row| mean((FIRST_ASSIGNMENT..end).filter_map(|column| result(row, column)?.ok()));
        let of_assignment =
            |column| mean(all_rows.clone().filter_map(|row| result(row, column)?.ok()));
        let percent = |number: Option<f64>| Datum::maybe(number, |it| Datum::Decimal(it, 1));

        let heads =
            [Column { widest: 36, ..Column::new(NAME, 18, false) }, Column::new(MEAN, 10, true)];
        let head = |(heading, _): &(String, bool)| Column::fitted(heading, 12..=24, true);
        let mut writer =
            TableWriter::new(heads.into_iter().chain(columns.iter().map(head)).collect(), 0);
        writer.begin(sheet)?;
        for (pupil, row) in rows.iter().zip(1..) {
            let mut data = match pupil {
                Some((_, name)) => vec![Datum::text(name), percent(of_pupil(row))],
                None if row == means_row => {
                    let all = mean(all_rows.clone().filter_map(of_pupil));
                    vec![Datum::text(voice.label(Label::ClassMean)), percent(all)]
                }
                None => vec![Datum::Null; 2],
            };
            data.extend((FIRST_ASSIGNMENT..end).map(|column| match result(row, column) {
                Some(Err(status)) => Datum::text(status),
                _ if row == means_row => percent(of_assignment(column)),
                result => percent(result.and_then(Result::ok)),
            }));
            let badge = |column: usize| (column > 0).then_some(Accent::Badge((0xffeb9c, 0x7a5200)));
            writer.row(sheet, &data, badge)?;
        }
        let strong = number_format("0.0").set_bold().set_background_color(0xe8edf5);
        sheet.set_range_format(1, 1, rows.len() as u32, 1, &strong)?;
        sheet.set_range_format(means_row, 1, means_row, end as u16 - 1, &strong)?;
        sheet.set_cell_format(
            means_row,
            0,
            &strong.set_align(rust_xlsxwriter::FormatAlign::Left),
        )?;
        writer.set_up(sheet)?;
        sheet.set_freeze_panes(1, 1)?.set_repeat_columns(0, 0)?;
        if columns.len() <= 6 {
            sheet.set_portrait();
        }

        let is_teachers_column = |column: u32| {
            column >= FIRST_ASSIGNMENT
                && columns.get((column - FIRST_ASSIGNMENT) as usize).is_none_or(|it| !it.1)
        };
        self.old.restore(sheet, |at, cell| {
            let is_pupil = |row: u32| rows.get(row as usize - 1).is_some_and(Option::is_some);
            let is_moved = at.row > 0 && self.is_means(at.row) && at.row != means_row;
            let is_theirs = is_teachers_column(at.column)
                || at.row > 0 && !is_pupil(at.row) && !self.is_means(at.row);
            at.row > 0
                && !is_moved
                && (is_theirs && (cell.value != Value::Empty || cell.look.fill.is_some())
                    || self.old.annex.formulas.contains_key(&at))
        })?;
        self.old.restore_widths(sheet, is_teachers_column)?;

        let (name, mut chart) = (sheet.name(), Chart::new_column());
        let (first, last) =
            (FIRST_ASSIGNMENT as u16, (end as u16 - 1).max(FIRST_ASSIGNMENT as u16));
        chart
            .add_series()
            .set_categories((&*name, 0, first, 0, last))
            .set_values((&*name, means_row, first, means_row, last))
            .set_format(ChartSolidFill::new().set_color(0x2e7d6b))
            .set_gap(60);
        chart.title().set_name(voice.label(Label::ClassMean));
        chart.legend().set_hidden();
        chart.y_axis().set_min(0).set_max(100);
        sheet.insert_chart(rows.len() as u32 + 2, 0, chart.set_width(560).set_height(260)).map(drop)
    }
}

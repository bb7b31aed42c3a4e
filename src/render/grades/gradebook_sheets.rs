//! The gradebook as a workbook: the marks, the term, and of the latest assignment a chart and the cells most often wrong.

use rust_xlsxwriter::{
    Chart, ChartSolidFill, ChartType, ConditionalFormatCell, ConditionalFormatCellRule, Format,
    Workbook, Worksheet, XlsxError,
};

use super::gradebook::Grades;
use super::marks_table::{Heading, MarksTable};
use super::term::Term;
use super::wrong_cells::Counted;
use crate::formats::drawing::{A4, SheetNames, clip, mark_as_ours};
use crate::formats::painter::{Dress, GridRow, Painter, Writing};
use crate::render::Datum;
use crate::render::table::{Column, Table, TableWriter, ruled};
use crate::sheet::{Address, Rgb, SheetCell, Value};
use crate::words::{GradeNote, Label, Say, Standing, Voice};

/// A bar for each of more would be unreadable, so the chart then counts them by their tens of percent.
const MOST_BARS: usize = 60;
const MOST_RANKED: usize = 30;
const MAP_COLUMN: u16 = 5;
/// The first of the hidden columns that the bars are drawn from.
const BAR_DATA: u16 = 20;
const CELL_PIXELS: u32 = 26;
const ROWS_ON_A_PAGE: u32 = 36;

impl Term {
    pub fn to_workbook(&self, grades: &Grades, voice: Voice) -> Result<Workbook, XlsxError> {
        let (mut workbook, mut names) = (Workbook::new(), SheetNames::default());
        // The teacher's formulas may name any sheet that was there.
        let theirs: Vec<String> =
            self.others.iter().map(|sheet| names.claim(&sheet.name)).collect();
        let ours = [
            (&*self.marks.old.name, Label::Gradebook),
            (&self.overview.old.name, Label::Term),
            ("", Label::Chart),
            ("", Label::OftenWrong),
        ];
        let ours = ours
            .map(|(old, label)| names.claim(if old.is_empty() { voice.label(label) } else { old }));
        draw_marks(workbook.add_worksheet().set_name(&ours[0])?, &self.marks)?;
        self.overview.draw(workbook.add_worksheet().set_name(&ours[1])?, &self.marks, voice)?;
        grades.draw_chart(workbook.add_worksheet().set_name(&ours[2])?, &self.assignment, voice)?;
        grades.draw_wrong_cells(
            workbook.add_worksheet().set_name(&ours[3])?,
            &self.assignment,
            voice,
        )?;
        for (old, name) in self.others.iter().zip(theirs) {
            let sheet = workbook.add_worksheet().set_name(name)?.set_hidden(old.is_hidden);
            old.restore(sheet, |_, _| true)?;
            old.restore_widths(sheet, |_| true)?;
        }
        ours.iter().try_for_each(|name| mark_as_ours(&mut workbook, name))?;
        Ok(workbook)
    }
}

fn draw_marks(sheet: &mut Worksheet, marks: &MarksTable) -> Result<(), XlsxError> {
    // Narrow enough for the table to print in type that can be read.
    let column = |column: u32| {
        let heading = marks.datum(Address { row: marks.top, column }).to_string();
        let (widths, is_centred) = match marks.heading(column) {
            Some(Heading::Right | Heading::Wrong | Heading::Blank | Heading::Percent) => {
                (8..=11, true)
            }
            Some(Heading::Status | Heading::Record) => (11..=12, false),
            Some(Heading::Name) => (8..=20, false),
            Some(Heading::Assignment | Heading::File) => (8..=14, false),
            _ => (8..=24, false),
        };
        Column::fitted(&heading, widths, is_centred)
    };
    let mut writer = TableWriter::new((0..marks.width).map(column).collect(), marks.top);
    let [record, file] = [Heading::Record, Heading::File].map(|it| marks.column(it));
    writer.begin(sheet)?;
    for row in marks.rows() {
        let shown = |column| {
            if column == record || column == file {
                Datum::Null
            } else {
                marks.datum(Address { row, column })
            }
        };
        writer.row(sheet, &Vec::from_iter((0..marks.width).map(shown)), |_| None)?;
        sheet.write_string(row, record as u16, clip(&marks.text(row, Heading::Record)))?;
        // A platform's paths are long, and would take several lines.
        sheet.write_string_with_format(
            row,
            file as u16,
            clip(&marks.text(row, Heading::File)),
            &ruled(),
        )?;
    }
    writer.finish(sheet)?;
    let is_teachers = |at: Address, cell: &SheetCell<'_>| {
        let is_dressed =
            cell.look.fill.is_some() || cell.look.bold || cell.look.font.is_some_and(Rgb::has_hue);
        let is_own =
            at.row < marks.top || marks.heading(at.column).is_none() && cell.value != Value::Empty;
        at.row != marks.top
            && !marks.is_written(at)
            && (is_own || is_dressed || marks.old.annex.formulas.contains_key(&at))
    };
    marks.old.restore(sheet, is_teachers)?;
    sheet.set_column_hidden(record as u16)?.set_margins(0.4, 0.4, 0.6, 0.6, 0.3, 0.3);
    let (status, rows) = (marks.column(Heading::Status) as u16, marks.rows());
    for (standing, fill) in [
        (Standing::Missing, 0xffeb9c),
        (Standing::Unreadable, 0xffc7ce),
        (Standing::Duplicate, 0xffd9a0),
    ] {
        let rule = ConditionalFormatCell::new()
            .set_rule(ConditionalFormatCellRule::EqualTo(standing.name()))
            .set_format(Format::new().set_bold().set_background_color(fill));
        sheet.add_conditional_format(rows.start, status, rows.end, status, &rule)?;
    }
    Ok(())
}

impl Grades {
    /// The sentences that sum the class up stand over the chart, so that the marks remain a plain table.
    fn draw_chart(
        &self,
        sheet: &mut Worksheet,
        assignment: &str,
        voice: Voice,
    ) -> Result<(), XlsxError> {
        let percents: Vec<f64> = self.rows.iter().filter_map(|grade| grade.percent()).collect();
        let passed_over = GradeNote::of_passed_over(&self.passed_over).map(|note| note.say(voice));
        let lines = [Some(voice.standings(self.standings(), self.mean_percent())), passed_over];
        sheet.write_string_with_format(0, 0, clip(assignment), &Format::new().set_bold())?;
        for (line, row) in lines.into_iter().flatten().zip(1..) {
            sheet.write_string(row, 0, line)?;
        }
        sheet.set_screen_gridlines(false).set_paper_size(A4).set_print_fit_to_pages(1, 1);
        match self.rows.len() {
            0 => Ok(()),
            1..=MOST_BARS => self.draw_bar_for_each(sheet, voice),
            _ => draw_spread(sheet, &percents, voice),
        }
    }

    fn draw_bar_for_each(&self, sheet: &mut Worksheet, voice: Voice) -> Result<(), XlsxError> {
        let (name, last) = (sheet.name(), self.rows.len() as u32 - 1);
        for (grade, row) in self.rows.iter().zip(0..) {
            let counts = grade.score().into_iter().flat_map(|it| [it.right, it.wrong, it.blank]);
            sheet.write_string(row, BAR_DATA, clip(&grade.name))?;
            sheet.write_row(row, BAR_DATA + 1, counts.map(|count| count as f64))?;
        }
        let mut chart = Chart::new(ChartType::BarPercentStacked);
        let parts = [(Label::Right, 0x2e7d6b), (Label::Wrong, 0xf0a030), (Label::Blank, 0xd0d0d0)];
        for ((label, colour), column) in parts.into_iter().zip(BAR_DATA + 1..) {
            chart
                .add_series()
                .set_name(voice.label(label))
                .set_categories((&*name, 0, BAR_DATA, last, BAR_DATA))
                .set_values((&*name, 0, column, last, column))
                .set_format(ChartSolidFill::new().set_color(colour))
                .set_gap(40);
        }
        chart.title().set_name(voice.label(Label::MarksTitle));
        chart.y_axis().set_reverse();
        chart.show_hidden_data().set_width(720).set_height(180 + 22 * last);
        sheet.set_column_range_hidden(BAR_DATA, BAR_DATA + 3)?.set_print_area(
            0,
            0,
            14 + last * 11 / 10,
            11,
        )?;
        sheet.insert_chart(3, 0, &chart).map(drop)
    }

    fn draw_wrong_cells(
        &self,
        sheet: &mut Worksheet,
        assignment: &str,
        voice: Voice,
    ) -> Result<(), XlsxError> {
        let shared = self.wrong_cells.shared();
        // Pupils at other levels have other puzzles under one number.
        let caption = |counted: &Counted| {
            let has_twin = shared.iter().filter(|it| it.number == counted.number).count() > 1;
            let number = voice.puzzle_number(counted.number);
            if has_twin && !counted.whose.is_empty() {
                format!("{number} · {}", counted.whose)
            } else {
                number
            }
        };
        let ranked = self.wrong_cells.ranked().into_iter().take(MOST_RANKED);
        let rows = ranked.map(|(counted, cell)| {
            let place = [caption(counted), counted.clues.shape().cell_key(cell)].map(Datum::text);
            [place, [counted.wrong[cell], counted.grids].map(Datum::Count)].concat()
        });
        let headers = [Label::Puzzle, Label::Cell, Label::TimesWrong, Label::Grids];
        Table { headers: headers.map(|it| voice.label(it)).into(), rows: rows.collect() }
            .draw(sheet)?;
        let (bold, legend) = (
            Format::new().set_bold(),
            if shared.is_empty() { Label::NoneShared } else { Label::MeansHeat },
        );
        sheet.set_portrait().write_string_with_format(1, MAP_COLUMN, clip(assignment), &bold)?;
        sheet.write_string(2, MAP_COLUMN, voice.label(legend))?;
        let (mut top, mut page_top, mut breaks) = (4, 0, Vec::new());
        for counted in shared.iter().filter(|it| it.wrong.iter().any(|&count| count > 0)) {
            if top + counted.clues.shape().height() as u32 - page_top > ROWS_ON_A_PAGE {
                breaks.push(top);
                page_top = top;
            }
            sheet.write_string_with_format(top, MAP_COLUMN, caption(counted), &bold)?;
            draw_map(sheet, top + 1, counted)?;
            top += counted.clues.shape().height() as u32 + 2;
        }
        sheet.set_page_breaks(&breaks).map(drop)
    }
}

fn draw_spread(sheet: &mut Worksheet, percents: &[f64], voice: Voice) -> Result<(), XlsxError> {
    let name = voice.label(Label::Chart);
    for tens in 0..=10 {
        let count = percents.iter().filter(|&&percent| (percent / 10.0) as u32 == tens).count();
        let band =
            if tens == 10 { "100%".into() } else { format!("{}–{}%", tens * 10, tens * 10 + 9) };
        sheet.write_string(3 + tens, 0, band)?.write_number(3 + tens, 1, count as f64)?;
    }
    let mut chart = Chart::new_column();
    let series = chart.add_series().set_gap(20);
    series.set_categories((name, 3, 0, 13, 0)).set_values((name, 3, 1, 13, 1));
    chart.title().set_name(voice.label(Label::SpreadTitle));
    chart.legend().set_hidden();
    sheet.insert_chart(3, 3, chart.set_width(720)).map(drop)
}

/// The grid with the count in each cell, on a fill that deepens with it, and the other clues in grey.
fn draw_map(sheet: &mut Worksheet, top: u32, counted: &Counted) -> Result<(), XlsxError> {
    let (shape, size) = (counted.clues.shape(), counted.clues.shape().width());
    let most = counted.wrong.iter().copied().max().unwrap_or(0).max(1);
    for line in 0..size as u16 {
        sheet
            .set_row_height_pixels(top + u32::from(line), CELL_PIXELS)?
            .set_column_width_pixels(MAP_COLUMN + line, CELL_PIXELS)?;
    }
    let of_cell = |cell: usize| match counted.wrong[cell] {
        0 => (
            Writing::of_digit(counted.clues.digit(cell)),
            Dress { font: Some(Rgb::new(0xa0a0a0)), ..Dress::default() },
        ),
        count => {
            let depth = (count * 100 / most) as u32;
            let fill = Some(Rgb::new(0xff0000 | (235 - depth) << 8 | (200 - depth * 3 / 2)));
            (
                Writing::Number(count as f64),
                Dress { fill, is_bold: true, number_format: Some("0\"×\""), ..Dress::default() },
            )
        }
    };
    let mut painter = Painter::new(Format::new(), None);
    (0..shape.height()).try_for_each(|down| {
        let start = Address { row: top + down as u32, column: MAP_COLUMN.into() };
        painter.grid_row(sheet, GridRow { start, shape, down }, of_cell)
    })
}

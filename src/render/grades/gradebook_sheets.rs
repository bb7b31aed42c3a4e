//! The gradebook as a workbook: the marks, a chart of them, and the cells most often wrong.

use rust_xlsxwriter::{
    Chart, ChartSolidFill, ChartType, ConditionalFormatCell, ConditionalFormatCellRule, Format,
    Workbook, Worksheet, XlsxError,
};

use super::gradebook::Grades;
use super::wrong_cells::{Counted, MOST_PUZZLES};
use crate::formats::drawing::mark_as_ours;
use crate::formats::painter::{Dress, Painter, Writing};
use crate::render::Datum;
use crate::render::table::Table;
use crate::sheet::{Address, Rgb};
use crate::words::{GradeNote, Label, Say, Standing, Voice};

/// A bar for each of more would be unreadable, so the chart then counts them by their tens of percent.
const MOST_BARS: usize = 60;
const MOST_RANKED: usize = 30;
const MAP_COLUMN: u16 = 5;
const CELL_PIXELS: u32 = 26;

impl Grades {
    pub fn to_workbook(&self, voice: Voice) -> Result<Workbook, XlsxError> {
        let mut workbook = Workbook::new();
        let names = [Label::Gradebook, Label::Chart, Label::OftenWrong].map(|it| voice.label(it));
        self.draw_marks(workbook.add_worksheet().set_name(names[0])?, voice)?;
        self.draw_chart(workbook.add_worksheet().set_name(names[1])?, voice)?;
        self.draw_wrong_cells(workbook.add_worksheet().set_name(names[2])?, voice)?;
        names.iter().try_for_each(|name| mark_as_ours(&mut workbook, name))?;
        Ok(workbook)
    }

    fn draw_marks(&self, sheet: &mut Worksheet, voice: Voice) -> Result<(), XlsxError> {
        let mut table = self.table();
        table.headers.push("notes");
        for (row, grade) in table.rows.iter_mut().zip(&self.rows) {
            row.push(Datum::list(&grade.notes, |note| Datum::text(note.say(voice))));
        }
        table.draw(sheet)?;
        for (standing, fill) in [
            (Standing::Missing, 0xffeb9c),
            (Standing::Unreadable, 0xffc7ce),
            (Standing::Duplicate, 0xffd9a0),
        ] {
            let rule = ConditionalFormatCell::new()
                .set_rule(ConditionalFormatCellRule::EqualTo(standing.name()))
                .set_format(Format::new().set_bold().set_background_color(fill));
            sheet.add_conditional_format(1, 2, (self.rows.len() as u32).max(1), 2, &rule)?;
        }
        Ok(())
    }

    /// The sentences that sum the class up stand over the chart, so that the marks remain a plain table.
    fn draw_chart(&self, sheet: &mut Worksheet, voice: Voice) -> Result<(), XlsxError> {
        let percents: Vec<f64> = self.rows.iter().filter_map(|grade| grade.percent()).collect();
        let passed_over = GradeNote::of_passed_over(&self.passed_over).map(|note| note.say(voice));
        let lines = [Some(voice.standings(self.standings(), self.mean_percent())), passed_over];
        for (line, row) in lines.into_iter().flatten().zip(0..) {
            sheet.write_string(row, 0, line)?;
        }
        sheet.set_screen_gridlines(false).set_print_fit_to_pages(1, 1);
        match self.rows.len() {
            0 => Ok(()),
            1..=MOST_BARS => sheet.insert_chart(3, 0, &self.bar_for_each(voice)).map(drop),
            _ => draw_spread(sheet, &percents, voice),
        }
    }

    fn bar_for_each(&self, voice: Voice) -> Chart {
        let (marks, last) = (voice.label(Label::Gradebook), self.rows.len() as u32);
        let mut chart = Chart::new(ChartType::BarPercentStacked);
        for (column, label, colour) in
            [(3, Label::Right, 0x2e7d6b), (4, Label::Wrong, 0xf0a030), (5, Label::Blank, 0xd0d0d0)]
        {
            chart
                .add_series()
                .set_name(voice.label(label))
                .set_categories((marks, 1, 0, last, 0))
                .set_values((marks, 1, column, last, column))
                .set_format(ChartSolidFill::new().set_color(colour))
                .set_gap(40);
        }
        chart.title().set_name(voice.label(Label::MarksTitle));
        chart.y_axis().set_reverse();
        chart.set_width(720).set_height(160 + 22 * last);
        chart
    }

    fn draw_wrong_cells(&self, sheet: &mut Worksheet, voice: Voice) -> Result<(), XlsxError> {
        let caption = |number: usize| voice.puzzle_or_later(number, number > MOST_PUZZLES);
        let ranked = self.wrong_cells.ranked().into_iter().take(MOST_RANKED);
        let rows = ranked.map(|(number, counted, cell)| {
            let place = [caption(number), counted.clues.shape().cell_key(cell)].map(Datum::text);
            [place, [counted.wrong[cell], counted.grids].map(Datum::Count)].concat()
        });
        let headers = [Label::Puzzle, Label::Cell, Label::TimesWrong, Label::Grids];
        Table { headers: headers.map(|it| voice.label(it)).into(), rows: rows.collect() }
            .draw(sheet)?;
        sheet.set_portrait().write_string(1, MAP_COLUMN, voice.label(Label::MeansHeat))?;
        let mut top = 3;
        for (&(number, size), counted) in &self.wrong_cells.0 {
            sheet.write_string_with_format(
                top,
                MAP_COLUMN,
                caption(number),
                &Format::new().set_bold(),
            )?;
            draw_map(sheet, top + 1, counted)?;
            top += size as u32 + 2;
        }
        Ok(())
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
    let (shape, size) = (counted.clues.shape(), counted.clues.shape().size());
    let most = counted.wrong.iter().copied().max().unwrap_or(0).max(1);
    for line in 0..size as u16 {
        sheet
            .set_row_height_pixels(top + u32::from(line), CELL_PIXELS)?
            .set_column_width_pixels(MAP_COLUMN + line, CELL_PIXELS)?;
    }
    let corner = Address { row: top, column: MAP_COLUMN.into() };
    Painter::new(Format::new(), None).grid(sheet, corner, shape, |cell| match counted.wrong[cell] {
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
    })
}

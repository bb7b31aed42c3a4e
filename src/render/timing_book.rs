//! Timings as a workbook: tables down the left, each with its chart beside it.

use rust_xlsxwriter::{
    Chart, ChartAxisCrossing, ChartLegendPosition, ChartType, Format, Workbook, Worksheet,
};
use unicode_width::UnicodeWidthStr;

use super::Datum;
use super::table::{Column, TableWriter};
use super::timing::{Conditions, FIGURES, Timed};
use crate::formats::Fault;
use crate::formats::drawing::{A4, mark_as_ours};
use crate::jobs::timing::{STATUSES, Statistics, Timing};
use crate::words::{Caption, Label, Noun, Say, Voice, printable};

/// The input and the engine come before the figures.
const LABEL_COLUMNS: u16 = 2;
const WIDEST_LABEL: usize = 62;
const FIGURE_WIDTH: usize = 13;
const CHART_ROWS: u32 = 15;
const ROW_PIXELS: u32 = 20;
/// Figures further apart than this factor get a logarithmic axis.
const LINEAR_RANGE: f64 = 30.0;
/// Excel draws no more series in one chart.
const MOST_SERIES: usize = 255;

/// Figures with a row for each input and solver.
struct Figures {
    title: &'static str,
    /// Headings with their number formats.
    columns: Vec<(String, &'static str)>,
    /// How many of the first columns are drawn.
    charted: usize,
    /// A figure that is not known leaves its cell empty.
    rows: Vec<Vec<Option<f64>>>,
}

pub fn draw(all: &[Timed], conditions: &Conditions, voice: Voice) -> Result<Workbook, Fault> {
    let (labels, timings): (Vec<[String; 2]>, Vec<&Timing>) = all
        .iter()
        .flat_map(|timed| timed.timings.iter().map(move |timing| (timed, timing)))
        .map(|(timed, timing)| ([timed.name(voice), solver(timing, voice)], timing))
        .unzip();
    let tables = tables(&timings, voice);
    let name = voice.label(Label::Timings);
    let widest = tables.iter().map(|table| table.columns.len()).max().unwrap_or(0);
    let gap_column = LABEL_COLUMNS + widest as u16;

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(name)?;
    sheet.set_screen_gridlines(false).set_paper_size(A4).set_print_fit_to_pages(1, 0);
    sheet.set_column_width(gap_column, 3)?;
    sheet.write_with_format(0, 0, name, &Format::new().set_bold().set_font_size(16))?;
    sheet.write(1, 0, conditions.sentence(voice))?;

    let mut top = 3;
    for table in &tables {
        table.write(sheet, top, &labels, voice)?;
        if table.charted > 0 {
            sheet.insert_chart(top, gap_column + 1, &table.chart(name, top + 1, &labels))?;
        }
        top += CHART_ROWS.max(labels.len() as u32 + 2) + 1;
    }
    mark_as_ours(&mut workbook, name)?;
    Ok(workbook)
}

fn solver(timing: &Timing, voice: Voice) -> String {
    let name = printable(&timing.solver);
    match &timing.counts {
        Ok(_) => name.into(),
        Err(mishap) => format!("{name} ({})", mishap.in_brief(voice)),
    }
}

fn tables(timings: &[&Timing], voice: Voice) -> Vec<Figures> {
    let rows = |row: fn(&Timing) -> Vec<_>| timings.iter().map(|timing| row(timing)).collect();
    let figures = |format| FIGURES.map(|name| (voice.label(name).to_owned(), format)).to_vec();
    let speeds = timings.first().map_or(&[][..], |timing| &timing.speeds);
    let by_threads = |format| {
        speeds.iter().map(move |it| (voice.counted(it.threads as u64, Noun::Thread), format))
    };
    let spreads =
        speeds.iter().map(|it| (Caption::SpreadOn { threads: it.threads }.say(voice), "0.0%"));
    let mut tables = vec![
        Figures {
            title: voice.label(Label::SpeedTitle),
            columns: by_threads("#,##0").chain(spreads).collect(),
            charted: speeds.len().min(MOST_SERIES),
            rows: rows(|timing| {
                let medians = timing.speeds.iter().map(|it| Some(it.per_second?.median));
                let spreads = timing.speeds.iter().map(|it| Some(it.per_second?.spread()));
                medians.chain(spreads).collect()
            }),
        },
        Figures {
            title: voice.label(Label::TriesTitle),
            columns: figures("#,##0"),
            charted: FIGURES.len(),
            rows: rows(|timing| {
                timing.tries.iter().flat_map(Statistics::figures).map(Some).collect()
            }),
        },
        Figures {
            title: voice.label(Label::TimeTitle),
            columns: figures("#,##0.0"),
            charted: FIGURES.len(),
            rows: rows(|timing| {
                timing
                    .seconds
                    .iter()
                    .flat_map(Statistics::figures)
                    .map(|it| Some(it * 1e6))
                    .collect()
            }),
        },
        Figures {
            title: voice.label(Label::StatusTitle),
            columns: STATUSES.map(|status| (status.name().to_owned(), "#,##0")).to_vec(),
            charted: 0,
            rows: rows(|timing| {
                timing.counts.iter().flatten().map(|&it| Some(it as f64)).collect()
            }),
        },
    ];
    if timings.iter().any(|timing| timing.has_start_up()) {
        tables.push(Figures {
            title: voice.label(Label::StartUpTitle),
            columns: by_threads("#,##0.0").collect(),
            charted: 0,
            rows: rows(|timing| timing.speeds.iter().map(|it| Some(it.start_up? * 1e3)).collect()),
        });
    }
    tables
}

impl Figures {
    fn write(
        &self,
        sheet: &mut Worksheet,
        top: u32,
        labels: &[[String; 2]],
        voice: Voice,
    ) -> Result<(), Fault> {
        sheet.write_with_format(top, 0, self.title, &Format::new().set_bold().set_font_size(12))?;
        let named = [Label::Input, Label::Engine]
            .map(|it| Column { widest: WIDEST_LABEL, ..Column::new(voice.label(it), 14, false) });
        let figures = self.columns.iter().map(|(heading, code)| Column {
            number_format: Some(code),
            ..Column::new(heading, FIGURE_WIDTH, true)
        });
        let mut writer = TableWriter::new(named.into_iter().chain(figures).collect(), top + 1);
        writer.begin(sheet)?;
        for (labels, figures) in labels.iter().zip(&self.rows) {
            let figure = |index| {
                Datum::maybe(figures.get(index).copied().flatten(), |it| Datum::Decimal(it, 6))
            };
            let data = labels.iter().map(Datum::text).chain((0..self.columns.len()).map(figure));
            writer.row(sheet, &Vec::from_iter(data), |_| None)?;
        }
        Ok(writer.set_widths(sheet)?)
    }

    fn chart(&self, sheet: &str, heading_row: u32, labels: &[[String; 2]]) -> Chart {
        let (first, last) = (heading_row + 1, heading_row + self.rows.len() as u32);
        let mut chart = Chart::new(ChartType::Column);
        for column in (LABEL_COLUMNS..).take(self.charted) {
            chart
                .add_series()
                .set_name((sheet, heading_row, column))
                .set_categories((sheet, first, 0, last, LABEL_COLUMNS - 1))
                .set_values((sheet, first, column, last, column));
        }
        chart.title().set_name(self.title);
        chart.legend().set_position(ChartLegendPosition::Right);
        chart.set_height(CHART_ROWS * ROW_PIXELS);
        // A command that does not fit under its columns is turned on end, and crowds them out.
        let longest = labels.iter().map(|[_, solver]| solver.width()).max().unwrap_or(0);
        let pixels_per_row = (6 * longest).clamp(70, 240);
        chart.set_width((200 + pixels_per_row * self.rows.len()).clamp(480, 2400) as u32);
        chart.y_axis().set_num_format("#,##0");

        let drawn =
            || self.rows.iter().flat_map(|row| row.iter().take(self.charted)).flatten().copied();
        let (least, most) = (drawn().fold(f64::MAX, f64::min), drawn().fold(0.0, f64::max));
        if least > 0.0 && most > least * LINEAR_RANGE {
            // Columns must rise from below the least figure, or it would not show.
            let floor = 10_f64.powf((least / 2.0).log10().floor());
            chart.y_axis().set_log_base(10).set_min(floor);
            chart.y_axis().set_num_format("[<1]General;#,##0");
            chart.x_axis().set_crossing(ChartAxisCrossing::Min);
        } else {
            chart.y_axis().set_min(0);
        }
        chart
    }
}

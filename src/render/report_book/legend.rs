//! The counts by status and level under the report's table, and what its colours mean.

use rust_xlsxwriter::{Format, FormatAlign, Worksheet};

use super::formats::Formats;
use crate::formats::Fault;
use crate::jobs::{Job, Status};
use crate::logic::Rating;
use crate::render::tally::Tally;
use crate::sheet::Rgb;

pub fn write(
    sheet: &mut Worksheet,
    mut row: u32,
    job: Job,
    tally: &Tally,
    failures: u64,
    formats: &Formats,
) -> Result<(), Fault> {
    sheet.write_string_with_format(row, 0, "Legend", &Format::new().set_bold())?;
    let statuses = tally
        .statuses()
        .map(|(status, count)| (status.name(), status as usize, count, meaning(status)));
    let errors = (failures > 0).then_some((
        "error",
        Status::ALL.len(),
        failures,
        "The file could not be read or written",
    ));
    for (name, format, count, meaning) in statuses.chain(errors) {
        legend_row(sheet, &mut row, name, &formats.statuses[format], Some(count), meaning)?;
    }
    for (level, &count) in &tally.by_level {
        let range = level.rating_range();
        let meaning = if *range.end() == Rating::MAX {
            format!("Rated {} or more", range.start())
        } else {
            format!("Rated up to {}", range.end())
        };
        legend_row(sheet, &mut row, level.name(), &formats.count, Some(count), &meaning)?;
    }
    if matches!(job, Job::Solve | Job::Check) {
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
    Ok(())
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

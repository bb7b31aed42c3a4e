//! The counts by status and level under the report's table, and what its colours mean.

use rust_xlsxwriter::{Format, FormatAlign, FormatUnderline, Worksheet};

use crate::formats::Fault;
use crate::jobs::{Job, Status};
use crate::render::table::{COUNT, badge_format, number_format};
use crate::render::tally::Tally;
use crate::sheet::Rgb;
use crate::words::{Caption, Label, Say, Voice};

/// The fill and the font of a status, or of a file that could not be read.
pub fn colours(status: Option<Status>) -> (u32, u32) {
    match status {
        Some(Status::Solved | Status::Correct) => (0xc6efce, 0x006100),
        Some(Status::Incomplete) => (0xddebf7, 0x1f4e79),
        Some(Status::Multiple | Status::GaveUp) => (0xffeb9c, 0x7f6000),
        Some(Status::Wrong) => (0xffd9a0, 0x833c00),
        Some(_) => (0xffc7ce, 0x9c0006),
        None => (0x595959, 0xffffff),
    }
}

pub fn write(
    sheet: &mut Worksheet,
    mut row: u32,
    job: Job,
    tally: &Tally,
    failures: u64,
    voice: Voice,
) -> Result<(), Fault> {
    sheet.write_string_with_format(
        row,
        0,
        voice.label(Label::Legend),
        &Format::new().set_bold(),
    )?;
    let statuses = tally
        .statuses()
        .map(|(status, count)| (status.name(), Some(status), count, status.meaning(voice)));
    let errors =
        (failures > 0).then_some(("error", None, failures, voice.label(Label::MeansError)));
    for (name, status, count, meaning) in statuses.chain(errors) {
        legend_row(sheet, &mut row, name, &badge_format(colours(status)), Some(count), meaning)?;
    }
    for (level, &count) in &tally.by_level {
        let meaning = Caption::RatingsOf(*level).say(voice);
        legend_row(
            sheet,
            &mut row,
            &level.say(voice),
            &number_format(COUNT),
            Some(count),
            &meaning,
        )?;
    }
    if job.writes_copy() {
        row += 1;
        for (name, format, meaning) in marks() {
            legend_row(
                sheet,
                &mut row,
                voice.label(name),
                &format.set_align(FormatAlign::Center),
                None,
                voice.label(meaning),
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

fn marks() -> [(Label, Format, Label); 6] {
    let font = |colour: Rgb| Format::new().set_font_color(colour.hex()).set_bold();
    let fill = |colour: Rgb| Format::new().set_background_color(colour.hex());
    [
        (Label::Blue, font(Rgb::BLUE), Label::MeansBlue),
        (Label::Red, font(Rgb::RED).set_underline(FormatUnderline::Double), Label::MeansRed),
        (
            Label::Magenta,
            font(Rgb::MAGENTA).set_underline(FormatUnderline::Single),
            Label::MeansMagenta,
        ),
        (Label::Orange, fill(Rgb::ORANGE), Label::MeansOrange),
        (Label::Violet, fill(Rgb::VIOLET), Label::MeansViolet),
        (Label::Pink, fill(Rgb::PINK), Label::MeansPink),
    ]
}

//! How the cells of the report look.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder};

use crate::jobs::Status;

pub struct Formats {
    pub text: Format,
    pub link: Format,
    pub count: Format,
    pub rating: Format,
    pub seconds: Format,
    /// By [`Status`], and last for a file that could not be read.
    pub statuses: Vec<Format>,
}

impl Formats {
    pub fn new() -> Self {
        let base = Format::new()
            .set_align(FormatAlign::Top)
            .set_border_bottom(FormatBorder::Thin)
            .set_border_bottom_color(0xe3e3e3);
        let centred = base.clone().set_align(FormatAlign::Center);
        let status = |(fill, font)| {
            centred.clone().set_background_color(fill).set_font_color(font).set_bold()
        };
        let colours = Status::ALL.iter().map(|status| match status {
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
            statuses: colours.chain([(0x595959, 0xffffff)]).map(status).collect(),
            text: base.set_text_wrap(),
        }
    }
}

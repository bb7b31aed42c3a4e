//! The parts of a cell's style that tell nothing of a puzzle, and that a copy in another format keeps.

use rust_xlsxwriter::{Format, FormatAlign, FormatUnderline};

/// A look names one by its place in its workbook's list, from 1.
#[derive(Clone, Default)]
pub struct Finish {
    pub number: NumberFormat,
    pub typeface: Option<String>,
    /// 0, 1 or 2.
    pub underlines: u8,
    pub is_struck: bool,
    pub across: Option<Anchor>,
    pub down: Option<Anchor>,
    pub wraps: bool,
}

#[derive(Clone, Default)]
pub enum NumberFormat {
    #[default]
    General,
    /// By Excel's number for it.
    BuiltIn(u8),
    Code(String),
}

/// Where in a cell its text stands.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    pub const ALL: [Self; 3] = [Self::Start, Self::Middle, Self::End];
}

impl Finish {
    /// The cells of a grid are centred, like the answers that join them.
    pub fn put_on(&self, format: Format, is_in_grid: bool) -> Format {
        use FormatAlign::{Bottom, Center, Left, Right, Top, VerticalCenter};
        let mut format = match &self.number {
            NumberFormat::BuiltIn(index @ 1..=49) => format.set_num_format_index(*index),
            NumberFormat::Code(code) if !code.eq_ignore_ascii_case("General") => {
                format.set_num_format(code)
            }
            _ => format,
        };
        if let Some(name) =
            self.typeface.as_ref().filter(|name| (1..32).contains(&name.chars().count()))
        {
            format = format.set_font_name(name);
        }
        let sides =
            [(self.across, [Left, Center, Right]), (self.down, [Top, VerticalCenter, Bottom])];
        for (anchor, aligns) in sides.into_iter().filter(|_| !is_in_grid) {
            format =
                anchor.into_iter().fold(format, |format, at| format.set_align(aligns[at as usize]));
        }
        format = match self.underlines {
            1 => format.set_underline(FormatUnderline::Single),
            2 => format.set_underline(FormatUnderline::Double),
            _ => format,
        };
        format = if self.is_struck { format.set_font_strikethrough() } else { format };
        if self.wraps { format.set_text_wrap() } else { format }
    }
}

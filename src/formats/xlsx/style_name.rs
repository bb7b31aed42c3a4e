//! The names of our cell styles, which record a cell's role, mark and former look.
//!
//! An example: `Sudoku entry, red (font 0000FF index 12; style Input)`. Users keep workbooks
//! that hold these names, so every name once written must stay readable.

use super::colour::{Colour, ColourTable};
use crate::formats::paint_policy::Typesetting;
use crate::sheet::{Field, Figure, Look, Mark, Paint, Rgb, Role, Underline, WrittenBlank};

#[derive(Clone, Debug, Default)]
pub struct StyleName {
    pub paint: Paint,
    /// What the paint replaced, where it replaced anything.
    pub font: Option<Colour>,
    pub fill: Option<FormerFill>,
    pub underline: Option<Underline>,
    pub lettering: Option<Lettering>,
    /// The named style that the cell had, other than the default.
    pub parent: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FormerFill {
    /// `Colour::Unset` for no fill.
    Solid(Colour),
    /// A pattern or gradient, by its position among the fills.
    Other(usize),
}

/// How a cell set its text before pencil marks made it small.
#[derive(Clone, Debug)]
pub struct Lettering {
    /// As the file's format writes it.
    pub size: Option<String>,
    pub wraps: bool,
}

const PREFIX: &str = "Sudoku ";
const MARKS: [(Mark, &str); 5] = [
    (Mark::Red, "red"),
    (Mark::Magenta, "magenta"),
    (Mark::Wrong, "wrong"),
    (Mark::Bad, "bad"),
    (Mark::Ambiguous, "ambiguous"),
];

/// As a font's `u` element names them.
const UNDERLINES: [(Underline, &str); 5] = [
    (Underline::None, "none"),
    (Underline::Single, "single"),
    (Underline::Double, "double"),
    (Underline::SingleAccounting, "singleAccounting"),
    (Underline::DoubleAccounting, "doubleAccounting"),
];

pub fn underline_name(underline: Underline) -> &'static str {
    UNDERLINES[underline as usize].1
}

pub fn underline_of(name: &str) -> Underline {
    UNDERLINES.iter().find(|(_, known)| *known == name).map_or(Underline::Single, |known| known.0)
}

fn role_name(role: Option<Role>) -> String {
    match role {
        None => "cell".into(),
        Some(Role::Clue) => "clue".into(),
        Some(Role::Altered(digit)) => format!("altered clue {digit}"),
        Some(Role::Entry) => "entry".into(),
        Some(Role::Note) => "note".into(),
        Some(Role::Answer) => "answer".into(),
        Some(Role::Pencil) => "pencil marks".into(),
        Some(Role::Figure(Figure::Label)) => "label".into(),
        Some(Role::Figure(Figure::Remark)) => "remark".into(),
        Some(Role::Figure(Figure::Tries)) => "tries".into(),
        Some(Role::Figure(Figure::Seconds)) => "seconds".into(),
        Some(Role::Field(field)) => field.name().replace("sudoku_", "list "),
    }
}

fn roles() -> impl Iterator<Item = Option<Role>> {
    let figures = [Figure::Label, Figure::Tries, Figure::Seconds, Figure::Remark].map(Role::Figure);
    let named = [Role::Clue, Role::Entry, Role::Answer, Role::Pencil]
        .into_iter()
        .chain(figures)
        .chain([Role::Note])
        .chain(Field::ALL.map(Role::Field));
    named.chain((1..=25).map(Role::Altered)).map(Some).chain([None])
}

/// For a format that has no theme or palette.
fn plain_palette() -> ColourTable {
    ColourTable::of_palette([])
}

impl StyleName {
    pub fn parse_plain(name: &str) -> Option<Self> {
        name.starts_with(PREFIX).then(|| Self::parse(name, &plain_palette()))?
    }

    /// The name for this paint over a look of plain colours.
    pub fn plain_text(
        paint: Paint,
        own: Look,
        underline: Underline,
        lettering: Option<Lettering>,
        parent: Option<String>,
    ) -> String {
        let colour = |rgb: Option<Rgb>| rgb.map_or(Colour::Unset, Colour::from);
        let font = paint.font(own.font, own.fill).map(|_| colour(own.font));
        let fill = paint.fill().map(|_| FormerFill::Solid(colour(own.fill)));
        let underline = paint.underline().map(|_| underline);
        Self { paint, font, fill, underline, lettering, parent }.to_text(&plain_palette())
    }

    /// The look under our paint, for a name of plain colours.
    pub fn former_look(&self, shown: Look) -> Look {
        let palette = plain_palette();
        let fill = self.fill.as_ref().map_or(shown.fill, |fill| match fill {
            FormerFill::Solid(colour) => palette.resolve(colour),
            FormerFill::Other(_) => None,
        });
        let font = self.font.as_ref().map_or(shown.font, |font| palette.resolve(font));
        Look { font, fill, size: self.former_size(shown.size), paint: self.paint, ..shown }
    }

    /// The size under our paint, or 0 where the name does not record it.
    pub fn former_size(&self, shown: u16) -> u16 {
        match &self.lettering {
            Some(Lettering { size, .. }) => size
                .as_ref()
                .and_then(|size| size.trim_end_matches("pt").parse().ok())
                .map_or(0, Look::size_of),
            None if Typesetting::of(self.paint).fitted_points.is_some() => 0,
            None => shown,
        }
    }

    pub fn parse(name: &str, palette: &ColourTable) -> Option<Self> {
        // A program may append a number to a name that it meets twice.
        let (head, former) = name.strip_prefix(PREFIX)?.rsplit_once(')')?.0.split_once(" (")?;
        let (role, mark) =
            head.split_once(", ").map_or((head, None), |(role, mark)| (role, Some(mark)));
        let mark = match mark {
            Some(mark) => Some(MARKS.iter().find(|(_, name)| *name == mark)?.0),
            None => None,
        };
        let paint = Paint::new(roles().find(|&known| role_name(known) == role)?, mark);
        let (colours, parent) = former
            .split_once("style ")
            .map_or((former, None), |(colours, parent)| (colours, Some(parent.into())));
        let mut parsed = Self { paint, parent, ..Self::default() };
        for item in colours.split("; ") {
            match item.split_once(' ') {
                Some(("font", words)) => parsed.font = Some(palette.parse(words)),
                Some(("fill", words)) => {
                    parsed.fill = Some(FormerFill::Solid(palette.parse(words)))
                }
                Some(("blank", code)) => parsed.paint.blank = WrittenBlank::of_code(code),
                Some(("underline", name)) => parsed.underline = Some(underline_of(name)),
                Some(("size", words)) => {
                    let size = words.split(' ').next().filter(|&size| size != "unset");
                    let wraps = words.ends_with(" wrapped");
                    parsed.lettering = Some(Lettering { size: size.map(Into::into), wraps })
                }
                Some(("pattern", index)) => {
                    parsed.fill = Some(FormerFill::Other(index.parse().ok()?))
                }
                _ => {}
            }
        }
        Some(parsed)
    }

    pub fn to_text(&self, palette: &ColourTable) -> String {
        let mark = MARKS
            .iter()
            .find(|(mark, _)| Some(*mark) == self.paint.mark)
            .map(|(_, name)| format!(", {name}"));
        let font = self.font.as_ref().map(|font| format!("font {}", palette.describe(font)));
        let fill = self.fill.as_ref().map(|fill| match fill {
            FormerFill::Solid(colour) => format!("fill {}", palette.describe(colour)),
            FormerFill::Other(index) => format!("pattern {index}"),
        });
        // Excel allows 255 characters in all.
        let parent = self
            .parent
            .as_ref()
            .filter(|parent| parent.len() <= 80)
            .map(|parent| format!("style {parent}"));
        let underline =
            self.underline.map(|underline| format!("underline {}", underline_name(underline)));
        let lettering = self.lettering.as_ref().map(|Lettering { size, wraps }| {
            let size = size.as_deref().filter(|size| size.len() <= 20).unwrap_or("unset");
            format!("size {size}{}", if *wraps { " wrapped" } else { "" })
        });
        let blank = self.paint.blank.map(|blank| format!("blank {}", blank.code()));
        let former: Vec<String> =
            [font, fill, underline, lettering, blank, parent].into_iter().flatten().collect();
        let former = if former.is_empty() { "own colours".into() } else { former.join("; ") };
        format!("{PREFIX}{}{} ({former})", role_name(self.paint.role), mark.unwrap_or_default())
    }
}
